"""Why a man cannot do what a player would expect of him where he stands."""

from collections.abc import Iterator

from gunslick.core.game import Json
from gunslick.core.wording import within
from gunslick.showdown.adapters.aids.places import Place, Places
from gunslick.showdown.rules.geometry import distance
from gunslick.showdown.rules.ground import NONE, house_at
from gunslick.showdown.rules.legality import refusal, seizable
from gunslick.showdown.rules.loot import bearer_of, cargo, piece_at_hand
from gunslick.showdown.rules.move import Action, Move
from gunslick.showdown.rules.refusal import Refusal
from gunslick.showdown.rules.state import Phase, State, in_the_open, sack
from gunslick.showdown.rules.town import are_rivals, has_gold, in_reach, is_lawman, may_handle
from gunslick.showdown.scenario.prepared import Scenario
from gunslick.showdown.text.refusals import explain

NEAR = 70  # tenths of an inch, within which he is taken to be after a thing


class Hindrances:
    """One that is `pressing` is told unasked, and the others when their thing is picked."""

    def __init__(self, scenario: Scenario, known: State, man: int) -> None:
        self.scenario, self.known, self.man = scenario, known, man
        self.town, self.cast, self.me = scenario.town, scenario.cast, known.men[man]

    def as_json(self) -> list[Json]:
        found = [*self._at_a_door()]
        if self.known.phase == Phase.ACT:
            found += [*self._seizing(), *self._arresting(), *self._lifting(), *self._mounting()]
        return [hindrance for hindrance in found if hindrance]

    def _refused(self, thing: str, move: Move, *, pressing: bool) -> Json:
        if not (reason := refusal(self.town, self.known, move)):
            return {}
        text = explain(self.scenario, self.known, move, reason)
        return {"thing": thing, "text": f"{text}.", "pressing": pressing, "cure": _cure(reason)}

    def _at_a_door(self) -> Iterator[Json]:
        """No rule refuses him anything: his route just ends at the threshold."""
        name = within(self.cast.men.names[self.man])
        places = Places(self.scenario, self.known, self.man).all() if self.me.horse != NONE else []
        for place in filter(self._is_indoors, places):
            when = "" if self.known.phase == Phase.ACT else ", on his own card"
            yield {
                "thing": f"{place.kind}:{place.id}",
                "text": f"To reach {place.label} indoors, {name} must dismount{when}.",
                "pressing": distance(self.me.at, place.at) <= NEAR,
                "cure": "dismount",
            }

    def _is_indoors(self, place: Place) -> bool:
        return place.kind != "zone" and house_at(self.town.ground, place.at) != NONE

    def _seizing(self) -> Iterator[Json]:
        town, known = self.town, self.known
        if not (has_gold(town) and is_lawman(town, self.man)):
            return
        thing, move = f"loot:{self.cast.loot.ids[0]}", Move(Action.SEIZE)
        if reason := seizable(town, known):  # however near he came
            text = explain(self.scenario, known, move, reason)
            near = town.seize and distance(self.me.at, sack(known).at) <= NEAR
            yield {"thing": thing, "text": f"{text}.", "pressing": bool(near), "cure": None}
        elif in_reach(town, self.me.at, sack(known).at):
            yield self._refused(thing, move, pressing=True)

    def _arresting(self) -> Iterator[Json]:
        town = self.town
        if not (is_lawman(town, self.man) and town.actions >> Action.ARREST & 1):
            return
        for number, other in enumerate(self.known.men):
            suspect = are_rivals(town, self.man, number) and in_the_open(other)
            if suspect and in_reach(town, self.me.at, other.at):
                move = Move(Action.ARREST, number)
                yield self._refused(f"man:{self.cast.men.ids[number]}", move, pressing=other.wanted)

    def _lifting(self) -> Iterator[Json]:
        town, known = self.town, self.known
        for number, piece in enumerate(known.loot):
            there = piece.gone_with == NONE and in_reach(town, self.me.at, piece.at)
            if not there or bearer_of(known, number) != NONE:
                continue
            thing, his = f"loot:{self.cast.loot.ids[number]}", may_handle(town, self.man, number)
            if not town.loot[number].heavy:
                yield self._refused(thing, Move(Action.TAKE, number), pressing=his)
            elif piece.horse == NONE:
                yield self._refused(thing, Move(Action.DRAG), pressing=his)
                yield self._slinging(thing)

    def _slinging(self, thing: str) -> Json:
        town, known = self.town, self.known
        free = [horse.at for horse in known.horses[: town.horses] if horse.rider == NONE]
        at_hand = piece_at_hand(town, known, self.man, NONE) != NONE
        if not at_hand or not free or any(in_reach(town, self.me.at, at) for at in free):
            return {}
        text = "No free horse is in his reach to sling it on."
        return {"thing": thing, "text": text, "pressing": False, "cure": None}

    def _mounting(self) -> Iterator[Json]:
        town, known = self.town, self.known
        for number, horse in enumerate(known.horses[: town.horses]):
            if horse.rider == NONE and in_reach(town, self.me.at, horse.at):
                laden = bool(cargo(town, known, number) & town.handled[known.side])
                move = Move(Action.MOUNT, number)
                yield self._refused(f"horse:{self.cast.horses.ids[number]}", move, pressing=laden)


def _cure(reason: Refusal) -> str | None:
    """The action that would put it right."""
    return {Refusal.MOUNTED: "dismount", Refusal.LYING: "stand"}.get(reason)
