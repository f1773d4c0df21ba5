"""The men, sides and horses of a scenario, as its author writes them."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from gunslick.core.checking import Folded, Whole
from gunslick.showdown.rules.town import MAX_MEN, MAX_WEAPONS
from gunslick.showdown.scenario.values import (
    A_SPOT,
    Cards,
    FlagOrId,
    Named,
    Pace,
    Prose,
    Spot,
    SpotOrId,
    WeaponId,
    of_format_2,
)

MOST_WOUNDS = 30


class Man(Named):
    cards: Cards = Field(title="Cards", description="His cards in a bound: how quick he is.")
    weapon: WeaponId | None = Field(
        default=None, title="Weapon", description="One of the town's weapons."
    )
    at: SpotOrId | None = Field(
        default=None,
        title="Place",
        description=f"{A_SPOT} Or a zone, in which his player picks the spot.",
    )
    mounted: FlagOrId = Field(
        default=False,
        title="Mounted",
        description="Whether he starts on a horse of his own. Or the horse that he starts on.",
    )
    hides: bool = Field(
        default=False,
        title="Hidden",
        description="Instead of `at`: his player picks a spot in a house. Only for a gang's man "
        "on foot.",
    )
    weapons: Annotated[list[WeaponId], Field(max_length=MAX_WEAPONS)] | None = of_format_2(
        None, "Weapons", "Instead of `weapon`. He holds the first. With neither he is unarmed."
    )
    skill: Annotated[Whole, Field(ge=-100, le=100)] = of_format_2(
        0, "Skill", "Added to his chance to hit."
    )
    nerve: Annotated[Whole, Field(ge=1, le=5)] | None = of_format_2(
        None,
        "Nerve",
        "When he is hit or sees a friend killed, a die above this breaks him. Else none does.",
    )
    wounds: Annotated[Whole, Field(ge=0, le=MOST_WOUNDS)] = of_format_2(
        0, "Wounds", "Those that he starts with."
    )
    rounds: Annotated[Whole, Field(ge=0, le=30)] | None = of_format_2(
        None, "Rounds loaded", "In his first weapon, at the start. Without this it is full."
    )
    prone: bool = of_format_2(False, "Prone", "Whether he starts lying down.")
    drawn: bool = of_format_2(False, "Gun drawn", "Whether he starts with his weapon out.")
    wanted: bool = of_format_2(False, "Wanted", "Whether the law may fire at him from the start.")
    captive: bool = of_format_2(
        False, "Captive", "He is out of play until a friend in reach frees him."
    )
    arrives: Annotated[Whole, Field(ge=1, le=20)] = of_format_2(
        1, "Arrives in bound", "The bound at whose start he enters."
    )

    @property
    def arms(self) -> list[str]:
        return [self.weapon] if self.weapon else self.weapons or []

    @property
    def spot(self) -> list[float] | None:
        return self.at if isinstance(self.at, list) else None

    @property
    def zone(self) -> str | None:
        return self.at if isinstance(self.at, str) else None

    @property
    def horse(self) -> str | None:
        """One of `[[horses]]`, as against a horse of his own."""
        return self.mounted if isinstance(self.mounted, str) else None

    @model_validator(mode="after")
    def _starts_in_one_way(self) -> Self:
        if self.hides and (self.at or self.mounted):
            raise ValueError("A man who hides has no horse and no `at`: his player picks the spot")
        if not (self.hides or self.at or self.horse):
            raise ValueError("A man needs either `at = [x, y]` or `hides = true`")
        if self.weapon and self.weapons is not None:
            raise ValueError("Give him either `weapon` or `weapons`")
        if self.prone and self.mounted:
            raise ValueError("A man cannot start both prone and mounted")
        if self.captive and (self.hides or self.mounted or self.arrives > 1):
            raise ValueError("A captive is on the table from the start, on foot and not hidden")
        return self


class Side(Named):
    men: Annotated[list[Man], Field(min_length=1, max_length=MAX_MEN)] = Field(
        title="Men", description="The side's men."
    )
    briefing: Prose = of_format_2(
        "", "Briefing", "What the side is told before the game, above the list of its goals."
    )


class Absentee(Named):
    wounds: Annotated[Whole, Field(ge=0, le=MOST_WOUNDS)] = Field(
        default=0, title="Wounds", description="Those that he will come back with."
    )
    out: Annotated[Literal["dead", "arrested"], Folded] | None = Field(
        default=None, title="Gone for good", description="Why he will not come back."
    )


class Horse(Named):
    at: Spot = Field(title="Place", description=A_SPOT)
    pace: Pace | None = of_format_2(
        None, "Pace, in inches", "Inches on a Horse Card, if it differs from the town's."
    )
    cover: bool = of_format_2(False, "Gives cover", "Whether its rider counts as in cover.")
    look: Annotated[Literal["horse", "mule", "coach"], Folded] = of_format_2(
        "horse", "Drawn as", "Only paint: `pace` and `cover` make it a mule or a coach."
    )
