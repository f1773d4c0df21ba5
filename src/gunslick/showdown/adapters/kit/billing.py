"""How a scenario's men, sides and places are named and coloured on paper."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace
from string import ascii_uppercase
from typing import NamedTuple

from gunslick.core.wording import counted, listed, quoted, within
from gunslick.printing import art, fonts, inks
from gunslick.printing.box import Spot
from gunslick.printing.inks import Colours
from gunslick.printing.pen import Pen
from gunslick.showdown.rules.town import MANS_CARD, Loot, Steed
from gunslick.showdown.scenario.cast import Cast
from gunslick.showdown.scenario.people import Man
from gunslick.showdown.scenario.prepared import Scenario

MOST_NAMED = 3
LETTERS = [first + last for first in ("", "A") for last in ascii_uppercase]
MOUNTS = {"horse": art.horseshoe, "mule": art.mule, "coach": art.coach}

Picture = Callable[[Pen, Spot, float], None]


class Party(NamedTuple):
    name: str
    colours: Colours
    briefing: str


class Player(NamedTuple):
    """A man. His number is on his cards, his counter, the roster and the map."""

    number: int
    name: str
    weapon: str
    side: Party
    man: Man


class Mount(NamedTuple):
    name: str
    look: str
    steed: Steed

    @property
    def picture(self) -> Picture:
        return MOUNTS[self.look]


class Prize(NamedTuple):
    """A piece of loot. Its letter is on its counter, the map and the score sheet."""

    letter: str
    name: str
    picture: Picture
    piece: Loot

    @property
    def remark(self) -> str:
        return f"{'heavy' if self.piece.heavy else 'light'}, value {self.piece.value:,}"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


class Billing:
    """Every user's text that is printed passes through here, and so can be set."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        document, cast = scenario.document, scenario.cast
        self.classic = document.format == 1  # whose kit has no briefings, and one page of rules
        self._replaced: list[str] = []
        self._borrows_a_font = False
        self.title = self._shown(document.name, "Showdown")
        self.story = self._shown(document.story)
        self.sides = [
            Party(
                self._shown(side.name, side.key, f"Side {number + 1}"),
                inks.LAW if side is document.law else inks.GANGS[number],
                self._shown(side.briefing),
            )
            for number, side in enumerate(document.sides)
        ]
        carried = {key for _, man in cast.roster for key in man.arms}
        self.weapons = {
            key: self._shown(key.replace("-", " "), f"weapon {number}")
            for number, key in enumerate(document.weapons, 1)
            if key in carried
        }
        self.men = [
            Player(
                number,
                self._shown(man.name, man.key, f"Man {number}"),
                ", ".join(self.weapons[key] for key in man.arms) or "unarmed",
                self.sides[side],
                man,
            )
            for number, (side, man) in enumerate(cast.roster, 1)
        ]
        own = [(f"Horse of No. {man + 1}", "horse") for man in cast.riders]
        loose = [
            (self._shown(horse.name, horse.key, f"Horse {number}"), horse.look)
            for number, horse in enumerate(document.horses, 1)
        ]
        steeds = zip([*own, *loose], scenario.town.steeds, strict=True)
        self.mounts = [Mount(name, look, steed) for (name, look), steed in steeds]
        self.loot = self._prizes()
        self.areas = [
            self._shown(area.name, area.key, f"Place {number}")
            for number, area in enumerate(document.areas, 1)
        ]
        self.ordinances = [
            self._shown(ordinance.name, f"Ordinance {number}")
            for number, ordinance in enumerate(document.ordinances, 1)
        ]
        self.cast = self._printable_cast()

    def _prizes(self) -> list[Prize]:
        document, loot = self.scenario.document, self.scenario.town.loot
        if document.gold:
            return [Prize("", "The gold", art.sack, loot[0])]
        return [
            Prize(
                letter,
                self._shown(written.name, written.key, f"Loot {letter}"),
                art.strongbox if piece.heavy else art.pouch,
                piece,
            )
            for letter, written, piece in zip(LETTERS, document.loot, loot, strict=False)
        ]

    def _printable_cast(self) -> Cast:
        """For the game's own sentences."""
        cast = copy(self.scenario.cast)
        cast.sides = replace(cast.sides, names=tuple(side.name for side in self.sides))
        cast.men = replace(cast.men, names=tuple(player.name for player in self.men))
        cast.loot = replace(cast.loot, names=tuple(prize.name for prize in self.loot))
        cast.zones = replace(cast.zones, names=tuple(self.areas))
        return cast

    def holder(self, card: int) -> Player | None:
        return self.men[card - MANS_CARD] if card >= MANS_CARD else None

    def card_name(self, card: int) -> str:
        holder = self.holder(card)
        return holder.name if holder else self.scenario.cast.cards.names[card]

    def notes(self) -> list[str]:
        notes = []
        if self.scenario.document.story and not self.story:
            notes.append("The kit's fonts lack some letters of the story, so it is left out.")
        for side, written in zip(self.sides, self.scenario.document.sides, strict=True):
            if written.briefing and not side.briefing:
                whose = f"the briefing of {within(side.name)}"
                notes.append(f"The kit's fonts lack some letters of {whose}, so it is left out.")
        if self._replaced:
            named, more = self._replaced[:MOST_NAMED], len(self._replaced) - MOST_NAMED
            named += [counted(more, "other")] if more > 0 else []
            notes.append(
                f"The kit's fonts lack letters of some names, so it prints {listed(named)} in "
                "their place. To choose what is printed for one, give it an id in Latin letters."
            )
        if self._borrows_a_font:
            notes.append(
                "Chinese, Japanese and Korean letters are set in your PDF reader's own fonts. "
                "See that they show before you print."
            )
        return notes

    def _shown(self, text: str, *stand_ins: str) -> str:
        """The first of them that the fonts can set."""
        choices = map(fonts.visible, (text, *stand_ins))
        shown = next((choice for choice in choices if choice and fonts.can_set(choice)), "")
        if shown and shown != fonts.visible(text):
            self._replaced.append(quoted(shown))
        self._borrows_a_font |= not fonts.is_embedded(shown)
        return shown
