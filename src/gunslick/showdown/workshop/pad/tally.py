"""What the pad knows of a game, worked out from its entries by the game's own rules."""

import random
from collections.abc import Sequence
from copy import copy

from gunslick.core.errors import IllegalMove, reported_as
from gunslick.core.game import Json, pick
from gunslick.core.wording import opening, quoted, unknown
from gunslick.showdown.board import board
from gunslick.showdown.rules.ending import finish
from gunslick.showdown.rules.events import Event
from gunslick.showdown.rules.geometry import NOWHERE
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.gunfire import HIGHEST_ROLL
from gunslick.showdown.rules.knowledge import SPECTATOR
from gunslick.showdown.rules.move import Action, Move
from gunslick.showdown.rules.state import Ending, Phase, sack
from gunslick.showdown.rules.town import GoalKind, has_gold
from gunslick.showdown.rules.turns import pass_on
from gunslick.showdown.scenario.document import Document
from gunslick.showdown.text import chance
from gunslick.showdown.text.narration import Narrator
from gunslick.showdown.view import view
from gunslick.showdown.workshop.pad import deeds, errands, gunplay, prospects, witnesses
from gunslick.showdown.workshop.pad.choices import choices
from gunslick.showdown.workshop.pad.gunplay import Aim
from gunslick.showdown.workshop.pad.shooting_range import on_the_range
from gunslick.showdown.workshop.pad.slate import Slate

ON_HIS_CARD = dict.fromkeys(deeds.VERBS, deeds.do) | {"fire": gunplay.fire, "leave": errands.leave}
ON_THE_MOVE = {"snap": gunplay.snap, "bring": errands.bring}
ANSWERS = {"witnesses": witnesses.name, "held": errands.held}
NOTES = "gold", "winner"
VERBS = (*sorted(chance.VERBS), *ON_HIS_CARD, *ON_THE_MOVE, *ANSWERS, *NOTES, "done")

OF_THE_BOARD = "format name rules sides men horses decks weapons steeds loot goals"
OF_A_MAN = "side rounds wounds down dead prone deaf out captive awaited weapon stowed aim"


class Tally:
    def __init__(self, document: Document, entries: Sequence[str] = ()) -> None:
        self.scenario = on_the_range(document)
        self.entries: list[str] = []
        self._town, self._cast = self.scenario.town, self.scenario.cast
        self._slate = Slate(self.scenario)
        self._slate.unhorse_all()
        errands.hold_the_bound_open(self._slate.state)
        for number, entry in enumerate(entries, start=1):
            with reported_as(IllegalMove, f"entry {number} ({quoted(entry)})"):
                self._replay(entry)

    def enter(self, entry: str, rng: random.Random | None = None) -> None:
        """With `rng`, a bare `deck`, `card`, `roll`, `wound` or `nerve` is left to chance."""
        state, (verb, *named) = self._slate.state, entry.lower().split() or [""]
        if verb == "winner" and named and state.phase != Phase.OVER and has_gold(self._town):
            side = self._cast.sides.find(" ".join(named))
            if cause := prospects.why_it_cannot_win(self._town, state, side):
                raise IllegalMove(f"{self._cast.sides.names[side]} cannot win: {cause}")
        self._replay(entry, rng)

    def _replay(self, entry: str, rng: random.Random | None = None) -> None:
        """A winner that is on the pad already stands: an earlier release took any side."""
        slate, words = self._slate, entry.lower().split() or [""]
        noted = len(slate.log)
        if words[0] not in VERBS:
            raise IllegalMove(unknown("entry", words[0], VERBS))
        if slate.state.phase == Phase.OVER:
            raise IllegalMove("The game is over")
        if words[0] in NOTES:
            self._note(words)
        elif words[0] in ANSWERS:
            ANSWERS[words[0]](slate, words)
        elif slate.state.phase == Phase.ACT:
            self._act(words)
        elif slate.state.phase == Phase.RIDE:
            self._ride(words)
        else:
            words = self._throw(words, rng)
        witnesses.note_a_killing(slate, noted)
        errands.end_the_bound_if_told(slate)
        slate.unhorse_all()
        self.entries.append(" ".join(words))

    def _note(self, words: list[str]) -> None:
        """What happens to the gold, which the cards and dice cannot tell."""
        slate = self._slate
        if not has_gold(self._town):
            raise IllegalMove("This scene has no gold: it is won by its goals")
        if words == ["gold", "moved"]:  # after which no posse is sent for
            sack(slate.state).at = NOWHERE
        elif words[0] == "winner" and words[1:]:
            side = self._cast.sides.find(" ".join(words[1:]))
            ending = Ending.GOLD if side < self._town.gangs else Ending.SEIZED
            finish(slate.state, side, ending, slate.log)
        else:
            raise IllegalMove("This should read 'gold moved' or 'winner SIDE'")

    def _act(self, words: list[str]) -> None:
        slate, verb = self._slate, words[0]
        man = self._cast.men.names[slate.state.active]
        if verb in ON_THE_MOVE:
            ON_THE_MOVE[verb](slate, words)
        elif slate.has_moved and verb != "wait":
            raise IllegalMove(f"{opening(man)} has made his move; end his card with 'wait'")
        elif verb in ON_HIS_CARD:
            ON_HIS_CARD[verb](slate, words)
        else:
            raise IllegalMove(f"{man} has yet to act, or to 'wait'")

    def _ride(self, words: list[str]) -> None:
        slate = self._slate
        if words[0] in ON_THE_MOVE:
            ON_THE_MOVE[words[0]](slate, words)
        elif slate.has_moved and words == ["wait"]:
            gunplay.end_the_move(slate)
        elif slate.has_moved:
            raise IllegalMove("Enter any other aimed shot at this rider, and then 'wait'")
        elif words == ["done"]:
            slate.play(slate.state, Move(Action.DONE))
        else:
            raise IllegalMove("This is a Horse Card; when all have ridden, it is 'done'")

    def _throw(self, words: list[str], rng: random.Random | None) -> list[str]:
        slate, state = self._slate, self._slate.state
        if witnesses.possible(slate):
            raise IllegalMove("Say first who saw the killing, as in 'witnesses MAN MAN'")
        if dispute := errands.in_dispute(slate):
            zone = self._cast.zones.ids[dispute[0]]
            raise IllegalMove(f"Say first who holds the zone, as in 'held {zone} SIDE'")
        if rng and words == [chance.AWAITED[state.phase][0]]:
            words = pick(chance.chances(self._cast, state), rng).split()
        if words == ["roll", "00"]:  # as a pair of ten-sided dice shows it
            words = ["roll", str(HIGHEST_ROLL)]
        # The rules stop at a Horse Card only if somebody is in the saddle.
        stops = state.phase == Phase.CARD and self._riding_matters()
        state.men[0].horse = 0 if stops else NONE
        try:
            return chance.apply(self.scenario, state, words, slate.log).split()
        finally:
            state.men[0].horse = NONE

    def _riding_matters(self) -> bool:
        """Whether a ride could bring loot or draw fire."""
        slate = self._slate
        aimed = any(man.aim for man in slate.state.men)
        return bool(self._town.horses and (aimed or errands.zones_for(slate, GoalKind.BRING)))

    def odds(self, aim: Aim) -> list[Json]:
        return gunplay.odds(self._slate, aim)

    def choices(self) -> Json:
        return choices(self._slate) | {"draws_on": self._draws_on()}

    def _draws_on(self) -> bool:
        """Whether a card of this bound comes next, if no more is entered on this one."""
        slate, state = copy(self._slate), self._slate.staged()
        slate.log, phase = [], state.phase
        if phase == Phase.ACT:
            slate.play(state, Move(Action.WAIT))
        elif phase == Phase.RIDE and not slate.has_moved:
            pass_on(self._town, state, None)
        else:
            return False
        return state.phase == Phase.CARD and any(state.decks[state.deck].cards)

    def board(self) -> Json:
        """The game's own board, less the map."""
        whole, zones = board(self.scenario), self._cast.zones
        names = dict(zip(zones.ids, zones.names, strict=True))
        return {key: whole[key] for key in OF_THE_BOARD.split()} | {"zones": names}

    def view(self) -> Json:
        """The game's own view, less all that only the table can show."""
        town, cast, slate = self._town, self._cast, self._slate
        seen = view(self.scenario, slate.state, SPECTATOR)
        coaches = {
            cast.men.ids[man]: cast.horses.ids[horse]
            for man, horse in slate.seats.items()
            if town.steeds[horse].cover
        }
        men = {
            key: {fact: man[fact] for fact in OF_A_MAN.split()} | {"coach": coaches.get(key)}
            for key, man in seen["men"].items()
        }
        loot = {key: piece | {"at": None} for key, piece in seen["loot"].items()}
        rest = {key: seen[key] for key in seen if key not in ("horses", "sack", "exit")}
        moved = has_gold(town) and sack(slate.state).at != town.gold
        return {**rest, "men": men, "loot": loot, "gold_moved": moved}

    def events(self, most: int) -> list[Json]:
        """The latest. A wait is not told, since he may have done anything on the table."""
        noted = [event for event in self._slate.log if event[0] != Event.WAIT][-most:]
        return Narrator(self.scenario, SPECTATOR).tell(noted)
