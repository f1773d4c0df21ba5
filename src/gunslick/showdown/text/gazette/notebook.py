"""The game as a bystander saw it. Nothing hidden is read, so the paper gives no secret away."""

from collections import defaultdict
from itertools import pairwise
from math import dist
from typing import Any, Literal

from gunslick.core.timeline import Timeline
from gunslick.showdown.rules.events import Event
from gunslick.showdown.rules.geometry import Point
from gunslick.showdown.rules.ground import in_sight
from gunslick.showdown.rules.knowledge import SPECTATOR, known_to
from gunslick.showdown.rules.loot import burden
from gunslick.showdown.rules.state import Status, in_play, sack
from gunslick.showdown.rules.town import has_gold, is_lawman
from gunslick.showdown.scenario.prepared import Scenario
from gunslick.showdown.text.gazette.deeds import (
    A_WHILE,
    Arrival,
    Caution,
    Deed,
    Emergence,
    Haul,
    Seizure,
    Volley,
    Yell,
)
from gunslick.showdown.text.gazette.ledger import Ledger
from gunslick.showdown.text.landmarks import Spot, spot
from gunslick.showdown.text.narration import Seen, seen_by

AT_THE_GOLD = 2  # inches
ATTACKS = (Event.FIRE, Event.STRIKE)
MENDS_HIS_WAYS = (Event.HOLSTER, Event.STAND)
RESULTS: dict[Event, Literal["miss", "wound", "kill"]] = {
    Event.MISS: "miss",
    Event.DOWN: "wound",
    Event.KILLED: "kill",
}


def length(path: list[Spot]) -> float:
    return sum(dist(a, b) for a, b in pairwise(path))


class Notebook:
    def __init__(self, timeline: Timeline[Any], scenario: Scenario) -> None:
        town = scenario.town
        self.timeline, self.scenario, self.board = timeline, scenario, timeline.game.board()
        self.for_gold, self.ledger = has_gold(town), Ledger(town)
        self.deeds: list[Deed] = []
        self.travelled: dict[int, float] = defaultdict(float)
        self.day = 0.0
        self._card = 1 / (town.bounds * sum(deck.size for deck in town.decks))
        self._walked: dict[int, float] = defaultdict(float)
        self._warned: dict[int, list[Caution]] = defaultdict(list)
        self._volley: Volley | None = None
        self._haul: Haul | None = None
        self._gold_reached = False
        for noted, state in zip(timeline.events, timeline.states(), strict=True):
            self.state = known_to(town, state, SPECTATOR)
            events = list(seen_by(town, SPECTATOR, noted))
            self.ledger.follow_the_loot(self.state, events)
            for event in events:
                self._note(event, events)
                if feat := self.ledger.feat(event, self.state, self.day):
                    self.deeds.append(feat)
        self.points = dict(zip(scenario.cast.sides.ids, self.state.points, strict=True))
        self.volleys = [deed for deed in self.deeds if isinstance(deed, Volley)]
        self.rounds = sum(volley.rounds for volley in self.volleys)
        self.hauls = [deed for deed in self.deeds if isinstance(deed, Haul)]

    def men(self, side: str | None = None, **marks: bool) -> list[int]:
        """Those of a side, or of all, who end the day so: `men("law", dead=False)`."""
        return [
            number
            for number in range(self.scenario.town.men)
            if side in (None, self.side_of(number))
            if all(self._is(number, mark) == marks[mark] for mark in marks)
        ]

    def _is(self, number: int, mark: str) -> bool:
        man = self.state.men[number]
        if mark.upper() in Status.__members__:
            return man.status == Status[mark.upper()]
        derived = {"in_play": in_play(man), "hurt": self.wounds(number)}
        return bool(derived[mark] if mark in derived else getattr(man, mark))

    def wounds(self, man: int) -> int:
        """Of this day."""
        return self.state.men[man].wounds - self.scenario.town.profiles[man].wounds

    def side_of(self, man: int) -> str:
        return self.scenario.cast.sides.ids[self.scenario.town.profiles[man].side]

    def is_lawman(self, man: int) -> bool:
        return is_lawman(self.scenario.town, man)

    def _note(self, event: Seen, together: list[Seen]) -> None:
        """An event that has no case here is not news."""
        kind = event.kind
        if kind in (*MENDS_HIS_WAYS, *ATTACKS, Event.WANTED):
            for caution in self._warned.pop(event.man, []):
                caution.obeyed = kind in MENDS_HIS_WAYS
        match kind:
            case Event.CARD:
                self.day, self._volley = self.day + self._card, None
            case Event.MOVE | Event.RIDE | Event.DRAG:
                self._travel(event, [spot(at) for at in event.path])
            case Event.SLING | Event.UNSLING if self.for_gold:
                self._handle_the_sack(event, [spot(sack(self.state).at)])
            case Event.FIRE | Event.STRIKE:
                self._fire(event, _of_the_same_man(event, together))
            case Event.DANDER | Event.DEAFENED | Event.MISS | Event.DOWN | Event.KILLED:
                self._settle(event)
            case Event.WARNED:
                ordinance = self.scenario.document.ordinances[event.ordinance]
                caution = Caution(**self._by(event), lawman=event.lawman, ordinance=ordinance)
                self._warned[event.man].append(caution)
                self.deeds.append(caution)
            case Event.YELL:
                self.deeds.append(Yell(**self._by(event), named=event.named, heard=event.heard))
            case Event.REVEALED:
                self._emerge(event, together)
            case Event.SEIZE:
                self.deeds.append(Seizure(**self._by(event, sack(self.state).at)))

    def _by(self, event: Seen, at: Point | None = None) -> dict[str, Any]:
        at = self.state.men[event.man].at if at is None else at
        return {"man": event.man, "at": spot(at), "day": self.day}

    def _travel(self, event: Seen, path: list[Spot]) -> None:
        self.travelled[event.man] += length(path)
        if event.kind == Event.MOVE:
            self._walked[event.man] += length(path)
        if not self.for_gold:
            return
        if event.kind == Event.DRAG or (event.kind == Event.RIDE and event.gold):
            self._handle_the_sack(event, path)
            return
        man, gold = event.man, sack(self.state).at
        near = not self._gold_reached and dist(path[-1], spot(gold)) <= AT_THE_GOLD
        ground = self.scenario.town.ground
        if near and not self.is_lawman(man) and in_sight(ground, event.path[-1], gold):
            self._gold_reached = True
            self.deeds.append(Arrival(**self._by(event)))

    def _handle_the_sack(self, event: Seen, path: list[Spot]) -> None:
        """A haul that goes on moves to the end of the notes: it is told once it is done."""
        how: Any = event.kind.name.lower()
        self._gold_reached, haul = True, self._haul
        if haul and haul.man == event.man and self._goes_on(haul, how):
            self._strike_out(haul)
            haul.how = how if how == haul.how else "drag_and_sling"
        else:
            wounded = self.state.men[event.man].wounds > 0
            haul = Haul(**self._by(event), how=how, began=self.day, wounded=wounded)
        haul.path += path
        haul.at, haul.day = path[-1], self.day
        self.deeds.append(haul)
        self._haul = haul

    def _goes_on(self, haul: Haul, how: str) -> bool:
        """A drag is told with its sling only if nothing worth a note came between them."""
        loading = (haul.how, how) == ("drag", "sling") and haul is self.deeds[-1]
        return (haul.how == how or loading) and self.day - haul.day < A_WHILE

    def _strike_out(self, deed: Deed) -> None:
        from_the_end = next(n for n, other in enumerate(reversed(self.deeds), 1) if other is deed)
        del self.deeds[-from_the_end]

    def _fire(self, event: Seen, with_it: set[Event]) -> None:
        firer, mark = self.state.men[event.man], self.state.men[event.target]
        hauling = self._haul is not None and self._haul.man == event.target
        hauling = hauling and dist(spot(mark.at), spot(sack(self.state).at)) <= AT_THE_GOLD
        town, struck = self.scenario.town, event.kind == Event.STRIKE
        pieces = 0 if self.for_gold else burden(town, self.state, event.target)
        self._volley = Volley(
            **self._by(event, mark.at),
            target=event.target,
            origin=spot(firer.at),
            firer=firer,
            mark=mark,
            rounds=0 if struck else event.rounds,
            percent=event.percent,
            walked=self._walked.pop(event.man, 0),
            ambush=Event.REVEALED in with_it,
            at_thief=hauling or pieces != 0,
            loot=[piece for piece in range(town.pieces) if pieces >> piece & 1],
            aimed=Event.SNAP in with_it,
            blade=self.scenario.cast.weapons.names[event.weapon] if struck else "",
        )

    def _settle(self, event: Seen) -> None:
        """A volley is noted once its dice are down. With none in the air, no shot did this."""
        if (volley := self._volley) is None:
            return
        volley.at_the_law |= event.kind == Event.DANDER
        volley.deafened |= event.kind == Event.DEAFENED
        if event.kind in RESULTS:
            volley.result = RESULTS[event.kind]
            self.deeds.append(volley)
        if event.kind in (Event.DOWN, Event.KILLED):
            self._warned.pop(volley.target, None)
            if self._haul and self._haul.man == volley.target:
                self._haul = None

    def _emerge(self, event: Seen, together: list[Seen]) -> None:
        """A man's own move gives him away just before he makes it."""
        then = together[1] if event is together[0] and len(together) > 1 else None
        doing = then.kind if then and getattr(then, "man", None) == event.man else None
        if _of_the_same_man(event, together).isdisjoint(ATTACKS):
            found = doing in (None, Event.WARNED)
            self.deeds.append(Emergence(**self._by(event, event.at), found=found))


def _of_the_same_man(event: Seen, together: list[Seen]) -> set[Event]:
    return {other.kind for other in together if getattr(other, "man", None) == event.man}
