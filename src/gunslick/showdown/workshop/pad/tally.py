"""What the pad knows of a game, worked out from its entries by the game's own rules."""

import random
import re
from collections.abc import Sequence
from decimal import ROUND_CEILING, Decimal
from typing import NamedTuple

from gunslick.core import events
from gunslick.core.errors import IllegalMove, reported_as
from gunslick.core.game import Json, pick
from gunslick.core.wording import quoted, unknown
from gunslick.showdown.bots.choices import bare_moves
from gunslick.showdown.rules import turns
from gunslick.showdown.rules.ending import finish
from gunslick.showdown.rules.events import Event
from gunslick.showdown.rules.geometry import NOWHERE, TENTHS
from gunslick.showdown.rules.ground import MAX_INCHES
from gunslick.showdown.rules.gunfire import HIGHEST_ROLL, volley_terms
from gunslick.showdown.rules.knowledge import SPECTATOR
from gunslick.showdown.rules.legality import allowed, refusal
from gunslick.showdown.rules.move import ROWS, Action, Move
from gunslick.showdown.rules.refusal import Refusal
from gunslick.showdown.rules.start import begin
from gunslick.showdown.rules.state import Ending, Phase, State, blank_state, sack
from gunslick.showdown.rules.targets import target_refusal
from gunslick.showdown.scenario.document import Document
from gunslick.showdown.text import chance
from gunslick.showdown.text.narration import Narrator
from gunslick.showdown.text.notation import label, write_move
from gunslick.showdown.text.refusals import explain
from gunslick.showdown.view import view
from gunslick.showdown.workshop.odds import reckoning
from gunslick.showdown.workshop.pad import prospects
from gunslick.showdown.workshop.pad.shooting_range import on_the_range, stage

DEEDS = {action.name.lower(): action for action, row in ROWS.items() if row.pad == "button"}
VERBS = (*sorted(chance.VERBS), *DEEDS, "fire", "gold", "winner")
VOLLEY = re.compile(r"fire (.+) ([0-9]{1,3}) at (\S+)( prone)?( cover)?")
INCHES = re.compile(r"[0-9]{1,9}(\.[0-9]{0,9})?|\.[0-9]{1,9}")


class Aim(NamedTuple):
    target: str
    inches: str  # as it was typed
    prone: bool = False
    cover: bool = False


class Tally:
    def __init__(self, document: Document, entries: Sequence[str] = ()) -> None:
        self.scenario = on_the_range(document)
        self.entries: list[str] = []
        self._town, self._cast = self.scenario.town, self.scenario.cast
        self._state = blank_state(self._town)
        self._deeds = {
            write_move(self._cast, move): move
            for move in bare_moves(self._town, Phase.ACT)
            if move.action in DEEDS.values()
        }
        self._log: list[events.Event] = []
        begin(self._town, self._state)
        self._state.phase = Phase.DECK
        # Whose gun is out and whom the law may shoot is for the umpire to judge.
        for man in self._state.men:
            man.drawn = man.wanted = man.dander = True
        for number, entry in enumerate(entries, start=1):
            with reported_as(IllegalMove, f"entry {number} ({quoted(entry)})"):
                self._replay(entry)

    def enter(self, entry: str, rng: random.Random | None = None) -> None:
        """With `rng`, a bare `deck`, `card`, `roll` or `wound` is left to chance."""
        verb, *named = entry.lower().split() or [""]
        if verb == "winner" and named and self._state.phase != Phase.OVER:
            side = self._cast.sides.find(" ".join(named))
            if cause := prospects.why_it_cannot_win(self._town, self._state, side):
                raise IllegalMove(f"{self._cast.sides.names[side]} cannot win: {cause}")
        self._replay(entry, rng)

    def _replay(self, entry: str, rng: random.Random | None = None) -> None:
        """A winner that is on the pad already stands: an earlier release took any side."""
        state, words = self._state, entry.lower().split() or [""]
        if words[0] not in VERBS:
            raise IllegalMove(unknown("entry", words[0], VERBS))
        if state.phase == Phase.OVER:
            raise IllegalMove("The game is over")
        if words[0] in ("gold", "winner"):
            self._note(words)
        elif state.phase != Phase.ACT:
            if rng and words == [chance.AWAITED[state.phase][0]]:
                words = pick(chance.chances(self._cast, state), rng).split()
            if words == ["roll", "00"]:  # as a pair of ten-sided dice shows it
                words = ["roll", str(HIGHEST_ROLL)]
            words = chance.apply(self.scenario, state, words, self._log).split()
        else:
            self._act(words)
        self.entries.append(" ".join(words))

    def _note(self, words: list[str]) -> None:
        """What happens on the table that the cards and dice cannot tell."""
        if words == ["gold", "moved"]:  # after which no posse is sent for
            sack(self._state).at = NOWHERE
        elif words[0] == "winner" and words[1:]:
            side = self._cast.sides.find(" ".join(words[1:]))
            ending = Ending.GOLD if side < self._town.gangs else Ending.SEIZED
            finish(self._state, side, ending, self._log)
        else:
            raise IllegalMove("This should read 'gold moved' or 'winner SIDE'")

    def _act(self, words: list[str]) -> None:
        state = self._state
        if words[0] in chance.VERBS:
            raise IllegalMove(f"{self._cast.men.names[state.active]} has yet to act, or to 'wait'")
        if move := self._deeds.get(" ".join(words)):
            state = prospects.at_arms_length(state, move)
        elif volley := VOLLEY.fullmatch(" ".join(words)):
            target, rounds, inches, prone, cover = volley.groups()
            state = prospects.to_stage_on(state)
            move = self._staged(state, Aim(target, inches, bool(prone), bool(cover)))
            move.rounds = int(rounds)
        else:
            raise IllegalMove(
                "This should read like 'reload' or 'fire bad-bob 3 at 7.5 prone cover'"
            )
        if reason := refusal(self._town, state, move):
            raise IllegalMove(explain(self.scenario, state, move, reason))
        turns.play(self._town, state, move, self._log)
        self._state = state

    def _staged(self, state: State, aim: Aim) -> Move:
        if not INCHES.fullmatch(aim.inches) or Decimal(aim.inches) > MAX_INCHES:
            raise IllegalMove(f"A range is 0 to {MAX_INCHES} inches, not {quoted(aim.inches)}")
        tenths = int((Decimal(aim.inches) * TENTHS).to_integral_value(ROUND_CEILING))
        move = Move(Action.FIRE, self._cast.men.find(aim.target))
        stage(state, move.named, tenths, prone=aim.prone, cover=aim.cover)
        return move

    def odds(self, aim: Aim) -> list[Json]:
        """For each size of volley that his gun holds."""
        if self._state.phase != Phase.ACT:
            raise IllegalMove("Nobody can fire until a man's card is drawn")
        state = prospects.to_stage_on(self._state)
        move, volleys = self._staged(state, aim), []
        for move.rounds in range(1, state.men[state.active].rounds + 1):
            terms = volley_terms(self._town, state, state.active, move.named, move.rounds)
            odds = reckoning(terms, allowed=allowed(self._town, state, move))
            volleys.append({"rounds": move.rounds, **odds})
        return volleys

    def choices(self) -> Json:
        """What can be entered now."""
        town, state = self._town, self._state
        acting, by_chance = state.phase == Phase.ACT, state.phase in chance.AWAITED
        armed = acting and state.men[state.active].rounds > 0
        labels = {
            entry: label(self._cast, state.active, move)
            for entry, move in self._deeds.items()
            if acting and allowed(town, prospects.at_arms_length(state, move), move)
        }
        return {
            "chance": list(chance.chances(self._cast, state)) if by_chance else [],
            "deeds": list(labels),
            "labels": labels,
            "targets": [
                key
                for man, key in enumerate(self._cast.men.ids)
                if armed and target_refusal(town, state, state.active, man) == Refusal.NONE
            ],
            "untapped": prospects.untapped(town, state) if acting else [],
            "notes": [] if state.phase == Phase.OVER else self._notes(),
        }

    def _notes(self) -> list[str]:
        """Those that would change anything."""
        town, state = self._town, self._state
        winners = [
            f"winner {key}"
            for side, key in enumerate(self._cast.sides.ids)
            if not prospects.why_it_cannot_win(town, state, side)
        ]
        return ["gold moved"] * prospects.posse_could_come(town, state) + winners

    def view(self) -> Json:
        """The game's own view, less all that only the table can show."""
        seen = view(self.scenario, self._state, SPECTATOR)
        kept = ("side", "rounds", "wounds", "down", "dead", "prone", "deaf")
        men = {key: {fact: man[fact] for fact in kept} for key, man in seen["men"].items()}
        rest = {key: seen[key] for key in seen if key not in ("horses", "sack", "exit", "loot")}
        return {**rest, "men": men, "gold_moved": sack(self._state).at != self._town.gold}

    def events(self, most: int) -> list[Json]:
        """The latest. A wait is not told, since he may have done anything on the table."""
        noted = [event for event in self._log if event[0] != Event.WAIT][-most:]
        return Narrator(self.scenario, SPECTATOR).tell(noted)
