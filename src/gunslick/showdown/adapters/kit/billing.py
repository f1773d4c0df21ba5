"""How a scenario's men, sides and places are named and coloured on paper."""

from typing import NamedTuple

from gunslick.core.wording import counted, listed, quoted
from gunslick.printing import fonts, inks
from gunslick.printing.inks import Colours
from gunslick.showdown.rules.town import MANS_CARD
from gunslick.showdown.scenario.people import Man
from gunslick.showdown.scenario.prepared import Scenario

MOST_NAMED = 3


class Party(NamedTuple):
    name: str
    colours: Colours


class Player(NamedTuple):
    """A man. His number is on his cards, his counter, the roster and the map."""

    number: int
    name: str
    weapon: str
    side: Party
    man: Man


class Billing:
    """Every user's text that is printed passes through here, and so can be set."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        document, cast = scenario.document, scenario.cast
        self._replaced: list[str] = []
        self._borrows_a_font = False
        self.title = self._shown(document.name, "Showdown")
        self.story = self._shown(document.story)
        self.sides = [
            Party(
                self._shown(side.name, side.key, f"Side {number + 1}"),
                inks.LAW if side is document.law else inks.GANGS[number],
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
        self.horses = [
            self._shown(horse.name, horse.key, f"Horse {number}")
            for number, horse in enumerate(document.horses, 1)
        ]
        self.areas = [
            self._shown(area.name, area.key, f"Place {number}")
            for number, area in enumerate(document.areas, 1)
        ]
        self.ordinances = [
            self._shown(ordinance.name, f"Ordinance {number}")
            for number, ordinance in enumerate(document.ordinances, 1)
        ]

    def holder(self, card: int) -> Player | None:
        return self.men[card - MANS_CARD] if card >= MANS_CARD else None

    def card_name(self, card: int) -> str:
        holder = self.holder(card)
        return holder.name if holder else self.scenario.cast.cards.names[card]

    def notes(self) -> list[str]:
        notes = []
        if self.scenario.document.story and not self.story:
            notes.append("The kit's fonts lack some letters of the story, so it is left out.")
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
