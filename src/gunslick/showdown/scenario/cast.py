"""Who is who: the ids and names behind the numbers that the rules use."""

from dataclasses import dataclass

from gunslick.core.errors import IllegalMove
from gunslick.core.wording import listed, quoted, unknown
from gunslick.showdown.scenario.document import Document, Man
from gunslick.showdown.scenario.ids import id_of, loosely

PLAIN_CARDS = (("horse", "Horse Card"), ("blank", "Blank"))


def horse_of(man: str) -> str:
    return f"{man}-horse"


@dataclass(frozen=True)
class Roster:
    """The members of one kind, by number."""

    kind: str
    ids: tuple[str, ...]
    names: tuple[str, ...]

    @classmethod
    def of(cls, kind: str, members: list[tuple[str, str]]) -> "Roster":
        return cls(kind, tuple(key for key, _ in members), tuple(name for _, name in members))

    def find(self, text: str) -> int:
        """By id or by name, as people type them."""
        key = id_of(text)
        if key in self.ids:
            return self.ids.index(key)
        named = [number for number, name in enumerate(self.names) if id_of(name) == key]
        if not named:
            loose, spellings = loosely(text), enumerate(zip(self.ids, self.names, strict=True))
            named = [number for number, both in spellings if loose in map(loosely, both)]
        if len(named) > 1 and key:
            ids = listed((self.ids[number] for number in named), "or")
            raise IllegalMove(f"More than one {self.kind} is called {quoted(text)}; say {ids}")
        if len(named) != 1 or not key:
            raise IllegalMove(unknown(self.kind, text, self.ids))
        return named[0]


class Cast:
    def __init__(self, document: Document) -> None:
        self.roster: list[tuple[int, Man]] = [
            (side, man) for side, party in enumerate(document.sides) for man in party.men
        ]
        men = [(man.key, man.name) for _, man in self.roster]
        self.riders = [number for number, (_, man) in enumerate(self.roster) if man.mounted]
        mounts = [(horse_of(men[man][0]), f"{men[man][1]}'s horse") for man in self.riders]
        self.sides = Roster.of("side", [(side.key, side.name) for side in document.sides])
        self.decks = Roster.of("deck", [(gang.key, gang.name) for gang in document.gangs])
        self.men = Roster.of("man", men)
        self.horses = Roster.of("horse", mounts + [(h.key, h.name) for h in document.horses])
        self.cards = Roster.of("card", [*PLAIN_CARDS, *men])
        self.zones = Roster.of("zone", [(area.key, area.name) for area in document.areas])
