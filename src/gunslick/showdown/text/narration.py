"""Events as words for the log, with the facts that a table needs to animate them."""

from collections.abc import Sequence

from gunslick.core import events
from gunslick.core.game import Json
from gunslick.core.wording import counted, sentence, wins, within
from gunslick.showdown.inches import to_spot, write_length
from gunslick.showdown.rules.events import Crime, Event
from gunslick.showdown.rules.geometry import Point
from gunslick.showdown.rules.ground import NONE, house_at
from gunslick.showdown.rules.state import Ending
from gunslick.showdown.rules.town import Offence
from gunslick.showdown.scenario.prepared import Scenario

DEEDS = {
    Event.READY: "{man} starts with his gun drawn.",
    Event.DRAW: "{man} draws his gun.",
    Event.HOLSTER: "{man} holsters his gun.",
    Event.RELOAD: "{man} reloads.",
    Event.PRONE: "{man} goes prone.",
    Event.STAND: "{man} stands up.",
    Event.SEIZE: "{man} seizes the sack in the name of the law.",
    Event.WAIT: "{man} waits.",
    Event.DEAFENED: "{man} is deafened by the blast.",
    Event.DANDER: "{man} has his dander up, and may now fire at anyone.",
}
WITH_A_HORSE = {
    Event.MOUNT: "{man} mounts {horse}.",
    Event.DISMOUNT: "{man} dismounts.",
    Event.SLING: "{man} slings the sack onto {horse}.",
    Event.UNSLING: "{man} takes the sack off {horse}.",
}
CRIMES = {
    Crime.DEFIANCE: "for defying a warning",
    Crime.GUNFIRE: "for firing a gun",
    Crime.THEFT: "for making off with the gold",
    Crime.NAMED: "as a gold thief",
}
OFFENCES = {Offence.DRAWN_GUN: "a drawn gun", Offence.PRONE: "lying prone"}
ENDINGS = {
    Ending.GOLD: "The gold is out of town.",
    Ending.SEIZED: "The gold is safe.",
    Ending.WIPED_OUT: "No gunman is left alive.",
    Ending.SUNDOWN: "The sun goes down with the gold still in town.",
    Ending.POSSE: "The posse rides in with the gold still in town.",
}


class Narrator:
    def __init__(self, scenario: Scenario, side: int) -> None:
        self.town, self.cast, self.document = scenario.town, scenario.cast, scenario.document
        self.side = side

    def tell(self, noted: Sequence[events.Event]) -> list[Json]:
        """The gate: a secret of another side becomes one event that says nothing of it."""
        told: list[Json] = []
        path: list[Point] = []
        shut = False
        for number, a, b, c, d in noted:
            kind = Event(number)
            if kind == Event.SECRET and self.town.profiles[a].side != self.side:
                shut = True
                deed = "hides somewhere in town" if b else "stays hidden"
                text = f"{self.cast.men.names[a]} {deed}."
                told.append({"kind": "secret", "man": self.cast.men.ids[a], "text": text})
            elif kind in (Event.SECRET, Event.END_SECRET):
                shut = False
            elif kind == Event.LEG and not shut:
                path = [*(path or [a]), b]
            elif not shut:
                facts = self._of_the_game(kind, a, b) or self._of_a_man(kind, a, b, c, d, path)
                told.append({"kind": kind.name.lower(), **facts, "text": sentence(facts["text"])})
        return told

    def _of_the_game(self, kind: Event, a: int, b: int) -> Json | None:
        sides = self.cast.sides
        match kind:
            case Event.FIRST_DECK:
                text = f"The first card comes from the deck of {within(sides.names[a])}."
                return {"deck": sides.ids[a], "text": text}
            case Event.BOUND:
                last = ", the last before sundown" if a == self.town.bounds else ""
                return {"bound": a, "text": f"The decks are shuffled for bound {a}{last}."}
            case Event.CARD:  # what is done on it says enough
                return {"deck": sides.ids[a], "card": self.cast.cards.ids[b], "text": ""}
            case Event.END:
                result = "Nobody wins" if a == NONE else wins(sides.names[a])
                return {
                    "winner": None if a == NONE else sides.ids[a],
                    "ending": ending_name(Ending(b)),
                    "text": f"{ENDINGS[Ending(b)]} {result}!",
                }
        return None

    def _of_a_man(self, kind: Event, man: int, a: int, b: int, c: int, path: list[Point]) -> Json:
        who = self._name(man)
        if kind in DEEDS:
            facts = {"text": DEEDS[kind].format(man=who)}
        elif kind in WITH_A_HORSE:
            own = self.town.profiles[man].horse == a
            horse = "his horse" if own else within(self.cast.horses.names[a])
            text = WITH_A_HORSE[kind].format(man=who, horse=horse)
            facts = {"horse": self.cast.horses.ids[a], "text": text}
        elif kind in (Event.MOVE, Event.DRAG, Event.RIDE):
            facts = self._travel(kind, who, a, b, bool(c), path)
        else:
            facts = self._gunplay(kind, who, a, b, c) or self._other(kind, who, a, b)
        return {"man": self.cast.men.ids[man], **facts}

    def _travel(
        self, kind: Event, who: str, length: int, horse: int, laden: bool, path: list[Point]
    ) -> Json:
        verb = {Event.MOVE: "moves", Event.DRAG: "drags the sack", Event.RIDE: "rides"}[kind]
        left, entered = (house_at(self.town.ground, at) for at in (path[0], path[-1]))
        where = " with the gold" if laden else ""
        if entered != left:
            way, house = ("out of", left) if entered == NONE else ("into", entered)
            where = f", {way} {within(self.cast.zones.names[house])}"
        facts: Json = {"path": [to_spot(at) for at in path]}
        if kind == Event.RIDE:
            facts |= {"horse": self.cast.horses.ids[horse], "gold": laden}
        return {**facts, "text": f"{who} {verb} {write_length(length)}{where}."}

    def _gunplay(self, kind: Event, who: str, a: int, b: int, c: int) -> Json | None:
        match kind:
            case Event.FIRE:
                text = f"{who} fires {counted(b, 'round')} at {self._name(a)} ({c}% to hit)."
                return {"target": self.cast.men.ids[a], "rounds": b, "percent": c, "text": text}
            case Event.HIT | Event.MISS:
                text = f"A roll of {b}: {'a hit!' if kind == Event.HIT else 'a miss.'}"
                return {"target": self.cast.men.ids[a], "roll": b, "percent": c, "text": text}
            case Event.DOWN | Event.KILLED:
                roll = f"{a} + {b - a}" if b > a else a
                fate = "is killed" if kind == Event.KILLED else f"is down for {counted(c, 'card')}"
                return {"die": a, "total": b, "text": f"{who} {fate} (wound roll {roll})."}
            case Event.STAYS_DOWN:
                return {"cards": a, "text": f"{who} {'is still down' if a else 'comes round'}."}
        return None

    def _other(self, kind: Event, who: str, a: int, b: int) -> Json:
        match kind:
            case Event.HIDE | Event.REVEALED:
                house = within(self.cast.zones.names[house_at(self.town.ground, a)])
                deed = "hides in" if kind == Event.HIDE else "comes out of hiding in"
                return {"at": to_spot(a), "text": f"{who} {deed} {house}."}
            case Event.POSSE:
                text = f"A posse sets out to avenge {who}. It will be here when bound {a} ends."
                return {"bound": a, "text": text}
            case Event.YELL:
                text = f"{who} yells that {self._name(a)} has the gold"
                text += "." if b else ", but no lawman hears it."
                return {"named": self.cast.men.ids[a], "heard": bool(b), "text": text}
            case Event.WARNED:
                ordinance = self.document.ordinances[b].name
                offence = OFFENCES[self.town.ordinances[b].forbids]
                text = f"{self._name(a)} warns {who}: {offence} is against {ordinance}."
                return {"lawman": self.cast.men.ids[a], "ordinance": ordinance, "text": text}
        return {"crime": Crime(a).name.lower(), "text": f"{who} is wanted {CRIMES[Crime(a)]}."}

    def _name(self, man: int) -> str:
        return within(self.cast.men.names[man])


def ending_name(ending: Ending) -> str:
    return ending.name.lower().replace("_", "-")
