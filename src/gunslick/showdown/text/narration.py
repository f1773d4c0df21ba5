"""One row for each event, from which come its line in the log, its JSON and its effect."""

from collections.abc import Iterator, Sequence
from string import Formatter
from types import SimpleNamespace
from typing import NamedTuple

from gunslick.core import events
from gunslick.core.game import Json
from gunslick.core.wording import counted, fill, wins, within
from gunslick.showdown.inches import to_spot, write_length
from gunslick.showdown.rules.events import Crime, Event
from gunslick.showdown.rules.geometry import Point
from gunslick.showdown.rules.ground import NONE, house_at
from gunslick.showdown.rules.state import Ending
from gunslick.showdown.rules.town import Offence, Town
from gunslick.showdown.scenario.prepared import Scenario
from gunslick.showdown.text.endings import ENDINGS, ending_name


class Row(NamedTuple):
    # The numbers that the rules note, in order. `_value` knows each, unless _ keeps it out of JSON.
    fields: str
    # `_words` knows each slot. Without a sentence, the event is not sent to the table at all.
    sentence: str | None
    # What is called out over the man, for how many milliseconds, and with which sound if any.
    # `python -m scripts.callouts` hands it to the client.
    effect: tuple[str, int, str | None] | None = None


ROWS = {
    # Other sides are told this one in place of all that follows it, up to END_SECRET.
    Event.SECRET: Row("man _hiding", "{Man} {hides}."),
    Event.END_SECRET: Row("", None),
    Event.HIDE: Row("man at", "{Man} hides in {house}."),
    Event.READY: Row("man", "{Man} starts with his gun drawn.", ("Gun out", 350, "click")),
    Event.FIRST_DECK: Row("deck", "The first card comes from the deck of {deck}."),
    Event.BOUND: Row("bound", "The decks are shuffled for bound {bound}{if_last}."),
    Event.CARD: Row("deck card", ""),  # what is done on it says enough
    Event.STAYS_DOWN: Row("man cards", "{Man} {stirs}."),
    # The legs of a path come before the event that has its length.
    Event.LEG: Row("_start _end", None),
    Event.MOVE: Row("man _length", "{Man} moves {length}{way}{stop}."),
    Event.DRAG: Row("man _length", "{Man} drags the sack {length}{way}{stop}."),
    Event.RIDE: Row("man _length horse gold", "{Man} rides {length}{way}{stop}."),
    Event.DRAW: Row("man", "{Man} draws his gun.", ("Draws!", 500, "click")),
    Event.HOLSTER: Row("man", "{Man} holsters his gun.", ("Holsters", 400, "card")),
    Event.RELOAD: Row("man", "{Man} reloads.", ("Reloads", 500, "click")),
    Event.PRONE: Row("man", "{Man} goes prone.", ("Goes prone", 400, "step")),
    Event.STAND: Row("man", "{Man} stands up.", ("Stands up", 400, "step")),
    Event.MOUNT: Row("man horse", "{Man} mounts {horse}.", ("Mounts", 400, "hooves")),
    Event.DISMOUNT: Row("man horse", "{Man} dismounts.", ("Dismounts", 400, "step")),
    Event.SLING: Row(
        "man horse", "{Man} slings the sack onto {horse}.", ("Slings the gold", 800, "coins")
    ),
    Event.UNSLING: Row(
        "man horse", "{Man} takes the sack off {horse}.", ("Takes the gold off", 800, "coins")
    ),
    Event.YELL: Row(
        "man named heard",
        "{Man} yells that {named} has the gold{if_unheard}.",
        ("Thief!", 900, "bell"),
    ),
    Event.SEIZE: Row(
        "man",
        "{Man} seizes the sack in the name of the law.",
        ("In the name of the law!", 1100, "coins"),
    ),
    Event.WAIT: Row("man", "{Man} waits."),
    Event.FIRE: Row(
        "man target rounds percent", "{Man} fires {rounds} at {target} ({percent}% to hit)."
    ),
    Event.HIT: Row("man target roll percent", "A roll of {roll}: a hit!"),
    Event.MISS: Row("man target roll percent", "A roll of {roll}: a miss."),
    Event.DEAFENED: Row("man", "{Man} is deafened by the blast.", ("Deafened!", 800, None)),
    Event.DOWN: Row(
        "man die total _cards",
        "{Man} is down for {cards} (wound roll {wound}).",
        ("Down!", 800, "thud"),
    ),
    Event.KILLED: Row(
        "man die total", "{Man} is killed (wound roll {wound}).", ("Killed!", 1100, "thud")
    ),
    Event.REVEALED: Row("man at", "{Man} comes out of hiding in {house}."),
    Event.WARNED: Row(
        "man lawman ordinance",
        "{Lawman} warns {man}: {offence} is against {ordinance}.",
        ("Warned!", 650, "bell"),
    ),
    Event.WANTED: Row("man crime", "{Man} is wanted {crime}.", ("Wanted!", 900, "tough")),
    Event.DANDER: Row(
        "man", "{Man} has his dander up, and may now fire at anyone.", ("Dander up!", 800, None)
    ),
    Event.END: Row("winner ending", "{ending} {result}!"),
    Event.POSSE: Row(
        "man bound", "A posse sets out to avenge {man}. It will be here when bound {bound} ends."
    ),
}
CRIMES = {
    Crime.DEFIANCE: "for defying a warning",
    Crime.GUNFIRE: "for firing a gun",
    Crime.THEFT: "for making off with the gold",
    Crime.NAMED: "as a gold thief",
}
OFFENCES = {Offence.DRAWN_GUN: "a drawn gun", Offence.PRONE: "lying prone"}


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
            case "bound" | "cards" | "die" | "percent" | "roll" | "rounds" | "total":
                return number
            case "gold" | "heard":
                return bool(number)
            case "man" | "lawman" | "named" | "target":
                return cast.men.ids[number]
            case "deck" | "winner":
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
            case "bound" | "die" | "ordinance" | "percent" | "roll" | "total":
                return str(self._value(slot, getattr(event, slot)))
            case "cards" | "rounds":
                return counted(getattr(event, slot), slot.removesuffix("s"))
            case "man" | "lawman" | "named" | "target":
                return within(cast.men.names[getattr(event, slot)])
            case "deck":
                return within(cast.sides.names[event.deck])
            case "horse":
                own = town.profiles[event.man].horse == event.horse
                return "his horse" if own else within(cast.horses.names[event.horse])
            case "house":
                return within(cast.zones.names[house_at(town.ground, event.at)])
            case "length":
                return write_length(event.length)
            case "way":
                return self._way(event)
            case "hides":
                return "hides somewhere in town" if event.hiding else "stays hidden"
            case "stirs":
                return "is still down" if event.cards else "comes round"
            case "if_last":
                return ", the last before sundown" if event.bound == town.bounds else ""
            case "if_unheard":
                return "" if event.heard else ", but no lawman hears it"
            case "wound":
                bonus = event.total - event.die
                return f"{event.die} + {bonus}" if bonus > 0 else str(event.die)
            case "offence":
                return OFFENCES[town.ordinances[event.ordinance].forbids]
            case "crime":
                return CRIMES[event.crime]
            case "ending":
                return ENDINGS[event.ending].told
            case "result":
                nobody = event.winner == NONE
                return "Nobody wins" if nobody else wins(cast.sides.names[event.winner])
        raise LookupError(f"No words for the slot {slot!r}")

    def _way(self, event: Seen) -> str:
        left, entered = (house_at(self.town.ground, event.path[end]) for end in (0, -1))
        if entered == left:
            return " with the gold" if event.kind == Event.RIDE and event.gold else ""
        way, house = ("out of", left) if entered == NONE else ("into", entered)
        return f", {way} {within(self.cast.zones.names[house])}"
