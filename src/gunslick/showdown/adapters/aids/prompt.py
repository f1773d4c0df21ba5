"""All that a table shows to the side that is asked: its moves, their odds and their costs."""

from gunslick.core.game import Json
from gunslick.core.wording import within
from gunslick.showdown.adapters.aids import regions
from gunslick.showdown.adapters.aids.cautions import caution, guns_on, threats
from gunslick.showdown.adapters.aids.hindrances import Hindrances
from gunslick.showdown.adapters.aids.places import Places
from gunslick.showdown.adapters.aids.things import cargo_of, piece_in, things_in
from gunslick.showdown.adapters.aids.wins import winning_move
from gunslick.showdown.bots.choices import bare_moves
from gunslick.showdown.inches import to_spot
from gunslick.showdown.rules.geometry import NOWHERE
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.gunfire import volley_terms
from gunslick.showdown.rules.hiding import acts_in_secret, hideout_refusal
from gunslick.showdown.rules.legality import allowed, refusal, still_to_place
from gunslick.showdown.rules.move import A_PATH, NOTHING, Action, Move, mover
from gunslick.showdown.rules.refusal import Refusal
from gunslick.showdown.rules.state import Phase, State, Status, in_the_open
from gunslick.showdown.rules.targets import most_rounds, target_refusal
from gunslick.showdown.rules.town import are_rivals
from gunslick.showdown.scenario.prepared import Scenario
from gunslick.showdown.text.notation import label, roster_for, write_move
from gunslick.showdown.text.odds import told
from gunslick.showdown.text.refusals import explain

GOING = {Action.MOVE: "Walk there", Action.DRAG: "Drag it there", Action.RIDE: "Ride {man} there"}


class Prompt:
    def __init__(self, scenario: Scenario, known: State) -> None:
        self.scenario, self.known = scenario, known
        self.town, self.cast = scenario.town, scenario.cast
        self.ours = [n for n, man in enumerate(self.town.profiles) if man.side == known.side]

    def as_json(self) -> Json:
        known, ids = self.known, self.cast.men.ids
        man = still_to_place(self.town, known, known.side) if known.phase == Phase.SETUP else NONE
        hider = man if man != NONE and known.men[man].hidden else NONE
        late = man != NONE and known.men[man].status == Status.AWAITED
        paths = self._paths()
        goers = sorted({known.active, *(ids.index(path["man"]) for path in paths)} - {NONE})
        return {
            "secret": hider != NONE or late or acts_in_secret(known),
            "hider": None if hider == NONE else ids[hider],
            "hideouts": [] if hider == NONE else self._hideouts(),
            "actions": [self._action(move) for move in self._allowed(NOTHING)],
            "paths": paths,
            "targets": self._targets() if known.phase == Phase.ACT else {},
            "threats": {ids[man]: threats(self.scenario, known, man) for man in self.ours},
            "placing": None if man == hider else self._placing(man),
            "aims": self._aims() if known.phase == Phase.ACT else [],
            "places": {ids[n]: Places(self.scenario, known, n).as_json() for n in goers},
            "hindrances": {ids[n]: Hindrances(self.scenario, known, n).as_json() for n in goers},
            "guns": {ids[n]: guns_on(self.scenario, known, n) for n in goers},
            "win": self._win(),
        }

    def has_no_choice(self) -> bool:
        known = self.known
        setting_up = known.phase == Phase.SETUP
        if setting_up and still_to_place(self.town, known, known.side) != NONE:
            return False
        return not self._allowed(A_PATH) and self._allowed(NOTHING) == [Move(Action.DONE)]

    def _hideouts(self) -> list[list[float] | None]:
        return [to_spot(at) for at in self.town.hideouts if not hideout_refusal(self.town, at)]

    def _win(self) -> Json | None:
        if not (move := winning_move(self.scenario, self.known)):
            return None
        man, text = mover(self.known, move), write_move(self.cast, move)
        if not move.waypoints:
            return {"move": text, "label": self._action(move)["label"], "path": []}
        verb = GOING[Action(move.action)].format(man=within(self.cast.men.names[man]))
        path = [self.known.men[man].at, *move.path[: move.waypoints]]
        return {"move": text, "label": verb, "path": [to_spot(at) for at in path]}

    def _placing(self, man: int) -> Json:
        profile = self.town.profiles[man]
        return {
            "man": self.cast.men.ids[man],
            "zone": self.cast.zones.ids[profile.zone],
            "spots": [to_spot(at) for at in dict.fromkeys(profile.spots) if at != NOWHERE],
        }

    def _aims(self) -> list[Json]:
        """At all comers first. To aim costs the same with the law, whoever it is at."""
        found, first = [], None
        for target in range(NONE, self.town.men):
            most = most_rounds(self.town, self.known, self.known.active)
            moves = (Move(Action.AIM, target, rounds) for rounds in range(1, most + 1))
            if lawful := [move for move in moves if allowed(self.town, self.known, move)]:
                first = first or lawful[0]
                key = None if target == NONE else self.cast.men.ids[target]
                found.append({"target": key, "moves": [write_move(self.cast, m) for m in lawful]})
        cost = first and caution(self.scenario, self.known, self.known.active, first)
        return [aim | {"caution": cost} for aim in found]

    def _piece(self, move: Move) -> str | None:
        piece = piece_in(self.scenario, self.known, move)
        return None if piece == NONE else self.cast.loot.ids[piece]

    def _allowed(self, takes: int) -> list[Move]:
        moves = bare_moves(self.town, self.known.phase, takes)
        return [move for move in moves if allowed(self.town, self.known, move)]

    def _action(self, move: Move) -> Json:
        scenario, known = self.scenario, self.known
        man, roster = known.active, roster_for(self.cast, move)
        return {
            "move": write_move(self.cast, move),
            "action": Action(move.action).name.lower(),
            "named": roster.ids[move.named] if roster else None,
            "label": label(self.cast, man, move, piece_in(scenario, known, move)),
            "caution": None if man == NONE else caution(scenario, known, man, move),
            "things": things_in(scenario, known, move),
            "cargo": cargo_of(scenario, known, move.named) if move.action == Action.MOUNT else [],
        }

    def _paths(self) -> list[Json]:
        """Who may go somewhere on this card, and how far."""
        known = self.known
        movers = [(mover(known, move), move) for move in self._allowed(A_PATH)]
        movers.sort(key=lambda each: (each[0], each[1].action))
        ways = [(move, known.men[man].at) for man, move in movers]
        reaches = regions.reaches(self.town, self.scenario.roads, ways)
        return [
            {
                "man": self.cast.men.ids[man],
                "action": Action(move.action).name.lower(),
                "reach": reach,
                "loot": self._piece(move),
            }
            for (man, move), reach in zip(movers, reaches, strict=True)
        ]

    def _targets(self) -> Json:
        man = self.known.active
        return {
            self.cast.men.ids[target]: self._target(man, target)
            for target, rival in enumerate(self.known.men)
            if are_rivals(self.town, man, target) and in_the_open(rival)
        }

    def _target(self, man: int, target: int) -> Json:
        """The sum for each size of volley; with his gun in its holster too, to plan by."""
        town, known = self.town, self.known
        full = Move(Action.FIRE, target, most_rounds(town, known, man))
        unseen = target_refusal(town, known, man, target)
        reason = unseen or refusal(town, known, full)
        volleys = []
        for rounds in range(1, 1 + (0 if unseen else most_rounds(town, known, man))):
            move = Move(Action.FIRE, target, rounds)
            terms = list(told(volley_terms(town, known, man, target, rounds)).values())
            text = write_move(self.cast, move) if allowed(town, known, move) else None
            volleys.append({"rounds": rounds, "terms": terms, "percent": sum(terms), "move": text})
        lawful = reason == Refusal.NONE
        return {
            "volleys": volleys,
            "refusal": None if lawful else explain(self.scenario, known, full, reason),
            "caution": caution(self.scenario, known, man, full) if lawful else None,
        }
