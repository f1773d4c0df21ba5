"""Tells a side what happened: each event as JSON, with its line in the log."""

from collections.abc import Iterator, Sequence
from string import Formatter
from types import SimpleNamespace

from gunslick.core import events
from gunslick.core.game import Json
from gunslick.core.wording import counted, fill, wins, within
from gunslick.showdown.inches import to_spot, write_length
from gunslick.showdown.rules.events import Crime, Event
from gunslick.showdown.rules.geometry import NOWHERE, Point
from gunslick.showdown.rules.ground import NONE, hideout_at, house_at
from gunslick.showdown.rules.state import Ending
from gunslick.showdown.rules.town import Town, has_gold, is_gun
from gunslick.showdown.scenario.cast import Roster
from gunslick.showdown.scenario.prepared import Scenario
from gunslick.showdown.text.endings import ending_name, ending_told
from gunslick.showdown.text.sentences import CRIMES, FEATS, OFFENCES, ROWS, SECRETS


class Seen(SimpleNamespace):
    """An event with its numbers under their names: `event.target`."""

    kind: Event
    path: list[Point]  # of the legs just before it


def seen_by(town: Town, side: int, noted: Sequence[events.Event]) -> Iterator[Seen]:
    """The gate: a secret of another side becomes one event that says nothing of it."""
    path: list[Point] = []
    shut = False
    for number, *numbers in noted:
        kind = Event(number)
        names = (field.lstrip("_") for field in ROWS[kind].fields.split())
        event = Seen(kind=kind, path=path, **dict(zip(names, numbers, strict=False)))
        path = [*(path or [event.start]), event.end] if kind == Event.LEG else []
        if kind in (Event.SECRET, Event.END_SECRET):
            shut = kind == Event.SECRET and town.profiles[event.man].side != side
        if ROWS[kind].sentence is not None and shut == (kind == Event.SECRET):
            yield event


class Narrator:
    def __init__(self, scenario: Scenario, side: int) -> None:
        self.town, self.cast, self.document = scenario.town, scenario.cast, scenario.document
        self.side = side

    def tell(self, noted: Sequence[events.Event]) -> list[Json]:
        return [self.as_json(event) for event in seen_by(self.town, self.side, noted)]

    def as_json(self, event: Seen) -> Json:
        told: Json = {"kind": event.kind.name.lower()}
        for field in ROWS[event.kind].fields.split():
            if field == "_length":
                told["path"] = [to_spot(at) for at in event.path]
            elif not field.startswith("_"):
                told[field] = self._value(field, getattr(event, field))
        return told | {"text": self.line(event)}

    def line(self, event: Seen, stop: str = "") -> str:
        """`stop` is a clause on where a path ends, for those who have no map."""
        sentence = ROWS[event.kind].sentence or ""
        slots = {slot.lower() for _, slot, _, _ in Formatter().parse(sentence) if slot} - {"stop"}
        return fill(sentence, stop=stop, **{slot: self._words(slot, event) for slot in slots})

    def _value(self, field: str, number: int) -> object:
        cast = self.cast
        match field:
            case (
                "bound"
                | "cards"
                | "die"
                | "goal"
                | "nerve"
                | "percent"
                | "points"
                | "roll"
                | "rounds"
                | "total"
            ):
                return number
            case "gold" | "heard":
                return bool(number)
            case "man" | "lawman" | "named" | "target":
                return None if number == NONE else cast.men.ids[number]
            case "loot" | "weapon" | "zone":
                return self._things(field).ids[number]
            case "deck" | "side" | "winner":
                return None if number == NONE else cast.sides.ids[number]
            case "horse":
                return cast.horses.ids[number]
            case "card":
                return cast.cards.ids[number]
            case "at":
                return to_spot(number)
            case "ordinance":
                return self.document.ordinances[number].name
            case "crime":
                return Crime(number).name.lower()
            case "ending":
                return ending_name(Ending(number))
        raise LookupError(f"No JSON for the field {field!r}")

    def _words(self, slot: str, event: Seen) -> str:
        town, cast = self.town, self.cast
        match slot:
            case "bound" | "die" | "nerve" | "ordinance" | "percent" | "roll" | "total":
                return str(self._value(slot, getattr(event, slot)))
            case "cards" | "points" | "rounds":
                return counted(getattr(event, slot), slot.removesuffix("s"))
            case "man" | "lawman" | "named" | "target":
                return within(cast.men.names[getattr(event, slot)])
            case "deck" | "side":
                return within(cast.sides.names[getattr(event, slot)])
            case "loot" | "weapon" | "zone":
                return within(self._things(slot).names[getattr(event, slot)])
            case "gold":
                return cast.gold
            case "his_zone":
                return within(cast.zones.names[town.profiles[event.man].zone])
            case "arm" | "puts_away":
                weapon = town.profiles[event.man].weapons[event.hand]
                arm = "gun" if is_gun(weapon) else cast.weapons.names[weapon.number]
                away = "holsters his gun" if is_gun(weapon) else f"puts his {arm} away"
                return arm if slot == "arm" else away
            case "arrives":
                way = "arrives" if town.profiles[event.man].horse == NONE else "rides in"
                return "arrives, and hides" if event.at == NOWHERE else way
            case "takes_aim":
                anyone = event.target == NONE
                return (
                    "covers all that he can see"
                    if anyone
                    else f"takes aim at {self._words('target', event)}"
                )
            case "feat":
                return self._feat(event)
            case "horse":
                own = town.profiles[event.man].horse == event.horse
                return "his horse" if own else within(cast.horses.names[event.horse])
            case "house":
                return within(cast.zones.names[hideout_at(town.ground, event.at)])
            case "length":
                return write_length(event.length)
            case "way":
                return self._way(event)
            case "hides":
                return SECRETS[event.hiding]
            case "stirs":
                return "is still down" if event.cards else "comes round"
            case "if_last":
                return ", the last before sundown" if event.bound == town.bounds else ""
            case "if_laden":
                return ", and takes loot with him" if event.laden else ""
            case "if_unheard":
                return "" if event.heard else ", but no lawman hears it"
            case "wound":
                bonus = event.total - event.die
                return (
                    f"{event.die} {'+' if bonus > 0 else '-'} {abs(bonus)}"
                    if bonus
                    else str(event.die)
                )
            case "offence":
                return OFFENCES[town.ordinances[event.ordinance].forbids]
            case "crime":
                thief = "gold thief" if has_gold(town) else "thief"
                return CRIMES[event.crime].format(gold=cast.gold, thief=thief)
            case "ending":
                return ending_told(town, event.ending) or ""
            case "result":
                nobody = event.winner == NONE
                return "Nobody wins" if nobody else wins(cast.sides.names[event.winner])
        raise LookupError(f"No words for the slot {slot!r}")

    def _things(self, kind: str) -> Roster:
        return {"loot": self.cast.loot, "weapon": self.cast.weapons, "zone": self.cast.zones}[kind]

    def _feat(self, event: Seen) -> str:
        goal = self.town.goals[event.goal]
        roster = self.cast.loot if goal.loot else self.cast.men if goal.men else self.cast.zones
        subject = goal.zone if event.subject == NONE else event.subject
        return FEATS[goal.kind].format(within(roster.names[subject]))

    def _way(self, event: Seen) -> str:
        left, entered = (house_at(self.town.ground, event.path[end]) for end in (0, -1))
        if entered == left:
            return f" with {self.cast.gold}" if event.kind == Event.RIDE and event.gold else ""
        way, house = ("out of", left) if entered == NONE else ("into", entered)
        return f", {way} {within(self.cast.zones.names[house])}"
