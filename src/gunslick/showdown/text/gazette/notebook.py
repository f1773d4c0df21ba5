"""The game as a bystander saw it. Nothing hidden is read, so the paper gives no secret away."""

from collections import defaultdict
from itertools import pairwise
from math import dist
from typing import Any

from gunslick.core.game import Json
from gunslick.core.timeline import Timeline
from gunslick.showdown.inches import to_point
from gunslick.showdown.rules.ground import in_sight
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
from gunslick.showdown.text.landmarks import Spot

AT_THE_GOLD = 2  # inches
MENDS_HIS_WAYS = ("holster", "stand")
RESULTS = {"miss": "miss", "down": "wound", "killed": "kill"}


def spot(at: list[float]) -> Spot:
    return at[0], at[1]


def length(path: list[Spot]) -> float:
    return sum(dist(a, b) for a, b in pairwise(path))


class Notebook:
    def __init__(self, timeline: Timeline[Any], scenario: Scenario) -> None:
        game = timeline.game
        self.timeline, self.scenario, self.board = timeline, scenario, game.board()
        self.deeds: list[Deed] = []
        self.travelled: dict[str, float] = defaultdict(float)
        self.day = 0.0
        self._card = 1 / (scenario.town.bounds * sum(deck.size for deck in scenario.town.decks))
        self._walked: dict[str, float] = defaultdict(float)
        self._warned: dict[str, list[Caution]] = defaultdict(list)
        self._volley: Volley | None = None
        self._haul: Haul | None = None
        self._gold_reached = False
        for events, state in zip(timeline.told(None), timeline.states(), strict=True):
            if any(event["kind"] != "card" for event in events):
                self.view: Json = game.view(state, None)
            for event in events:
                self._note(event, events)
        self.view = game.view(timeline.state, None)
        self.volleys = [deed for deed in self.deeds if isinstance(deed, Volley)]
        self.hauls = [deed for deed in self.deeds if isinstance(deed, Haul)]

    def men(self, side: str | None = None, **marks: bool) -> list[str]:
        """Those of a side, or of all, who end the day so: `men("law", dead=False)`."""
        return [
            key
            for key, man in self.view["men"].items()
            if side in (None, man["side"]) and all(bool(man[m]) == marks[m] for m in marks)
        ]

    def side_of(self, man: str) -> str:
        return str(self.board["men"][man]["side"])

    def is_lawman(self, man: str) -> bool:
        return bool(self.board["men"][man]["lawman"])

    def _note(self, event: Json, together: list[Json]) -> None:
        kind, man = event["kind"], event.get("man", "")
        if kind in (*MENDS_HIS_WAYS, "fire", "wanted"):
            for caution in self._warned.pop(man, []):
                caution.obeyed = kind in MENDS_HIS_WAYS
        match kind:
            case "card":
                self.day += self._card
            case "move" | "ride" | "drag":
                self._travel(event, [spot(at) for at in event["path"]])
            case "sling" | "unsling":
                self._handle_the_sack(man, kind, [spot(self.view["sack"]["at"])])
            case "fire":
                self._fire(event, ambush=together[0]["kind"] == "revealed")
            case "dander" | "deafened" | "miss" | "down" | "killed":
                self._settle(kind)
            case "warned":
                facts = {"lawman": event["lawman"], "ordinance": event["ordinance"]}
                self._warned[man].append(caution := Caution(**self._by(man), **facts))
                self.deeds.append(caution)
            case "yell":
                self.deeds.append(Yell(**self._by(man), named=event["named"], heard=event["heard"]))
            case "revealed":
                self._emerge(event, together)
            case "seize":
                self.deeds.append(Seizure(**self._by(man, self.view["sack"]["at"])))

    def _by(self, man: str, at: list[float] | None = None) -> Json:
        return {"man": man, "at": spot(at or self.view["men"][man]["at"]), "day": self.day}

    def _travel(self, event: Json, path: list[Spot]) -> None:
        man, sack = event["man"], self.view["sack"]["at"]
        self.travelled[man] += length(path)
        if event["kind"] == "drag" or event.get("gold"):
            self._handle_the_sack(man, event["kind"], path)
            return
        if event["kind"] == "move":
            self._walked[man] += length(path)
        near = not self._gold_reached and dist(path[-1], sack) <= AT_THE_GOLD
        ends = to_point(list(path[-1])), to_point(sack)
        if near and not self.is_lawman(man) and in_sight(self.scenario.town.ground, *ends):
            self._gold_reached = True
            self.deeds.append(Arrival(**self._by(man)))

    def _handle_the_sack(self, man: str, how: Any, path: list[Spot]) -> None:
        """A haul that goes on moves to the end of the notes: it is told once it is done."""
        self._gold_reached, haul = True, self._haul
        if haul and haul.man == man and self._goes_on(haul, how):
            self._strike_out(haul)
            haul.how = how if how == haul.how else "drag_and_sling"
        else:
            wounded = self.view["men"][man]["wounds"] > 0
            haul = Haul(**self._by(man), how=how, began=self.day, wounded=wounded)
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

    def _fire(self, event: Json, *, ambush: bool) -> None:
        man, target, men = event["man"], event["target"], self.view["men"]
        hauling = self._haul is not None and self._haul.man == target
        self._volley = Volley(
            **self._by(man, men[target]["at"]),
            target=target,
            origin=spot(men[man]["at"]),
            firer=men[man],
            mark=men[target],
            rounds=event["rounds"],
            percent=event["percent"],
            walked=self._walked.pop(man, 0),
            ambush=ambush,
            at_thief=hauling and dist(men[target]["at"], self.view["sack"]["at"]) <= AT_THE_GOLD,
        )

    def _settle(self, kind: str) -> None:
        """A volley is noted once its dice are down."""
        volley: Any = self._volley
        volley.at_the_law |= kind == "dander"
        volley.deafened |= kind == "deafened"
        if kind in RESULTS:
            volley.result = RESULTS[kind]
            self.deeds.append(volley)
        if kind in ("down", "killed"):
            self._warned.pop(volley.target, None)
            if self._haul and self._haul.man == volley.target:
                self._haul = None

    def _emerge(self, event: Json, together: list[Json]) -> None:
        """A man's own move gives him away just before he makes it."""
        man, then = event["man"], together[1] if len(together) > 1 else {}
        own = event is together[0] and then.get("man") == man and then["kind"] != "warned"
        if not (own and then["kind"] == "fire"):
            self.deeds.append(Emergence(**self._by(man, event["at"]), found=not own))
