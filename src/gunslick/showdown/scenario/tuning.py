"""The numbers by which a scenario tunes the rules."""

from typing import Annotated

from pydantic import Field

from gunslick.core.checking import Checked, Whole
from gunslick.showdown.rules.town import MAX_WOUND_TABLE
from gunslick.showdown.scenario.values import Inches, Pace, Points, of_format_2

Rounds = Annotated[Whole, Field(ge=1, le=30)]


class Rules(Checked):
    bounds: Annotated[Whole, Field(ge=1, le=20)] = Field(
        default=6,
        title="Bounds until sundown",
        description="Times through the decks before sundown.",
    )
    horse_cards: Annotated[Whole, Field(ge=0, le=100)] = Field(
        default=18, title="Horse Cards", description="Horse Cards in all the decks together."
    )
    walk: Pace = Field(default=4, title="Walk, in inches", description="Inches on a man's card.")
    ride: Pace = Field(default=4, title="Ride, in inches", description="Inches on a Horse Card.")
    drag: Pace = Field(
        default=2, title="Drag, in inches", description="Inches on a man's card, with the sack."
    )
    reach: Pace = Field(
        default=1,
        title="Reach, in inches",
        description="Inches at which a man can handle the sack or a horse.",
    )
    seize: bool = Field(
        default=True,
        title="The law can seize the sack",
        description="Whether the law can win by seizing the sack out of doors.",
    )
    posse: Annotated[Whole, Field(ge=0, le=20)] = Field(
        default=0,
        title="Bounds until a posse",
        description="Bounds until the law wins, if it is killed with the gold unmoved. 0 is never.",
    )
    aim: Points = of_format_2(
        0, "Added for aiming", "Added to an aimed shot. With 0, nobody can aim."
    )
    arrest: bool = of_format_2(
        False,
        "The law can arrest",
        "Whether a lawman can arrest a wanted man who cannot fight back.",
    )


class Gunfire(Checked):
    per_round: Points = Field(
        default=3, title="Added for a round", description="Added for each round fired."
    )
    prone: Points = Field(
        default=20,
        title="Off if prone",
        description="Taken off against a prone man, unless cover takes off more.",
    )
    cover: Points = Field(
        default=30,
        title="Off for cover",
        description="Taken off against a man in cover, unless lying prone takes off more.",
    )
    per_wound: Points = Field(
        default=10, title="Off for a wound", description="Taken off for each of the firer's wounds."
    )
    cover_within: Annotated[Inches, Field(le=10)] = Field(
        default=2,
        title="Cover within, inches",
        description="Cover counts this many inches from the target.",
    )
    deafens_within: Inches = Field(
        default=1,
        title="Deafens within, inches",
        description="A miss from this many inches deafens.",
    )


class Wounds(Checked):
    per_earlier_wound: Annotated[Whole, Field(ge=0, le=20)] = Field(
        default=2,
        title="Added to the die for each earlier wound",
        description="Added to the wound die.",
    )
    cards_down: list[Annotated[Whole, Field(ge=0, le=20)]] = Field(
        default=[1, 1, 2, 2, 3],
        max_length=MAX_WOUND_TABLE,
        title="Cards down for a total of 1, 2, …",
        description="Cards down for a total of 1, 2 and so on. A total past the end kills.",
    )


class Weapon(Checked):
    accuracy: Points = Field(
        title="Accuracy",
        description="The chance to hit in per cent, before the range is taken off.",
    )
    rounds: Rounds | None = Field(
        default=None,
        title="Rounds",
        description="How many it holds. Without any it is a knife or a fist.",
        exclude_if=lambda rounds: rounds is None,
    )
    per_inch: Annotated[Inches, Field(le=100)] = of_format_2(
        1, "Off for an inch", "Taken off the chance for each inch of range."
    )
    range: Annotated[Inches, Field(gt=0)] | None = of_format_2(
        None, "Range, in inches", "The farthest that it carries, if there is a limit."
    )
    volley: Rounds | None = of_format_2(
        None, "Rounds at a time", "The most in one volley. Without this, all that it holds."
    )
    wound: Annotated[Whole, Field(ge=-20, le=20)] = of_format_2(
        0, "Added to the wound die", "Added to the wound die."
    )
