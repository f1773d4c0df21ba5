"""Who is who: the ids and names behind the numbers that the rules use."""

from dataclasses import dataclass

from gunslick.core.errors import IllegalMove
from gunslick.core.wording import listed, quoted, unknown, within
from gunslick.showdown.scenario.document import Document
from gunslick.showdown.scenario.goals import Parties, for_each_side, goals_of, loot_of
from gunslick.showdown.scenario.ids import id_of, loosely
from gunslick.showdown.scenario.people import Man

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
        self.riders = [number for number, (_, man) in enumerate(self.roster) if man.mounted is True]
        mounts = [(horse_of(men[man][0]), f"{men[man][1]}'s horse") for man in self.riders]
        self.sides = Roster.of("side", [(side.key, side.name) for side in document.sides])
        self.decks = Roster.of("deck", [(gang.key, gang.name) for gang in document.gangs])
        self.men = Roster.of("man", men)
        self.horses = Roster.of("horse", mounts + [(h.key, h.name) for h in document.horses])
        self.cards = Roster.of("card", [*PLAIN_CARDS, *men])
        self.zones = Roster.of("zone", [(area.key, area.name) for area in document.areas])
        self.weapons = Roster.of(
            "weapon", [(key, key.replace("-", " ")) for key in document.weapons]
        )
        gold, parties = document.gold, Parties(document.sides, len(document.gangs))
        self.for_gold = gold is not None
        self.pieces = loot_of(gold) if gold else document.loot
        self.loot = Roster.of("loot", [(piece.key, piece.name) for piece in self.pieces])
        goals = goals_of(gold, document.gangs, document.law) if gold else document.goals
        self.goals = list(for_each_side(goals, parties, self.pieces))
        # What a sentence calls any loot, and whatever is dragged or slung.
        heavy = [within(piece.name) for piece in self.pieces if piece.heavy]
        self.gold = "the gold" if gold else "the loot"
        self.sack = heavy[0] if len(heavy) == 1 else "the loot"
