"""The options of a race as users give them, and the three presets of house rules."""

from collections.abc import Mapping
from numbers import Integral
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from gunslick.core import fields
from gunslick.core.checking import Checked, Folded, KeyFault, Numeric, Whole, as_key, fold
from gunslick.core.wording import listed, unknown
from gunslick.slade.rules.money import BILLS, DOLLARS_A_BILL
from gunslick.slade.rules.state import COLOURS, MAX_MARBLES, MAX_TRACK, SEATS, SIX

USUAL_TRACK = 56
# The default of a field that follows from an earlier one. A default factory would add an error of
# its own to any error in the fields before it.
IMPLIED: Any = None
USUAL_COLOURS = {2: ("red", "green"), 3: ("red", "blue", "green"), 4: COLOURS}
PRESETS: dict[str, dict[str, Any]] = {
    "slade": {},
    "quick": {"marbles": 2},
    "maedn": {
        "track": 40,
        "entrance": 39,
        "enter_on": [6],
        "must_enter": True,
        "must_clear_start": True,
        "jump_own": True,
        "six_limit": None,
    },
}

Colour = Annotated[Literal["red", "blue", "green", "yellow"], Folded]
Spin = Annotated[Whole, Field(ge=1, le=SIX)]
Dollars = Annotated[Whole, Field(ge=0, multiple_of=DOLLARS_A_BILL)]
# Checked when the marbles are placed. NumPy's integers would not go into a record as they are.
Hole = Annotated[Any, BeforeValidator(lambda v: int(v) if isinstance(v, Integral) else v), Numeric]
SixLimit = Annotated[
    Annotated[Whole, Field(ge=1, le=100)] | None,
    BeforeValidator(lambda value: None if fold(value) == "none" else value),
]


class Switches(Checked):
    track: Annotated[Whole, Field(ge=24, le=MAX_TRACK, multiple_of=SEATS)] = Field(
        default=USUAL_TRACK, title="Holes in the track", description="A multiple of four."
    )
    entrance: Whole = Field(
        default=IMPLIED,
        validate_default=True,
        title="Last hole before jail",
        description="From half the track to one short of it.",
    )
    marbles: Annotated[Whole, Field(ge=1, le=MAX_MARBLES)] = Field(default=4, title="Marbles each")
    enter_on: list[Spin] = Field(
        default=[1, SIX], min_length=1, max_length=SIX, title="Spins that start a marble"
    )
    must_enter: bool = Field(default=False, title="You must start a marble when you can")
    must_clear_start: bool = Field(default=False, title="You must clear Start while marbles wait")
    jump_own: bool = Field(default=False, title="You may jump your own marbles")
    six_limit: SixLimit = Field(
        default=3, title="Which 6 in a row is void", description="Leave it blank for none."
    )
    partner_safe: bool = Field(default=False, title="Partners cannot send each other back")

    @field_validator("entrance", mode="before")
    @classmethod
    def _two_short_of_a_lap(cls, value: Any, so_far: ValidationInfo) -> Any:
        return so_far.data.get("track", USUAL_TRACK) - 2 if value is IMPLIED else value

    @field_validator("enter_on", mode="before")
    @classmethod
    def _one_spin_needs_no_list(cls, value: Any) -> Any:
        return [value] if isinstance(value, Integral) else value

    @model_validator(mode="after")
    def _playable(self) -> Self:
        if not self.track // 2 <= self.entrance < self.track:
            raise KeyFault(
                "entrance",
                f"On a track of {self.track} holes the entrance must be from {self.track // 2} "
                f"to {self.track - 1}, not {self.entrance}",
            )
        if self.six_limit == 1 and set(self.enter_on) == {SIX}:
            raise KeyFault(
                "six_limit", "No marble could enter: only a 6 starts one, and every 6 is void"
            )
        return self


def form_fields() -> dict[str, fields.Schema]:
    """The label and the range of each switch."""
    return fields.for_forms(Switches)


def amended(switches: Switches, changes: Mapping[str, Any]) -> dict[str, Any]:
    """Not yet checked. Unless it is changed too, the entrance stays as far short of a lap."""
    kept, changed = switches.model_dump(), {as_key(key): value for key, value in changes.items()}
    if isinstance(track := changed.get("track"), Integral):
        kept["entrance"] += int(track) - switches.track
    return kept | changed


class Options(Checked):
    players: Annotated[Whole, Field(ge=2, le=SEATS)] | None = None
    colours: Annotated[list[Colour], Field(min_length=2, max_length=SEATS)] | None = None
    rules: Switches = Field(default_factory=Switches, title="House rules")
    partners: bool = Field(default=False, title="Partners")
    purses: dict[Colour, Dollars] | None = None
    money: bool = Field(default=IMPLIED, validate_default=True)
    first: Colour | None = None
    position: dict[Colour, Annotated[list[Hole], Field(max_length=MAX_MARBLES)]] | None = None

    @property
    def seats(self) -> tuple[str, ...]:
        if self.colours:
            return tuple(colour for colour in COLOURS if colour in self.colours)
        return USUAL_COLOURS[self.players or SEATS]

    @field_validator("rules", mode="before")
    @classmethod
    def _preset(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        if fold(value) not in PRESETS:
            raise ValueError(unknown("preset", value, PRESETS))
        return PRESETS[fold(value)]

    @field_validator("money", mode="before")
    @classmethod
    def _purses_imply_money(cls, value: Any, so_far: ValidationInfo) -> Any:
        return so_far.data.get("purses") is not None if value is IMPLIED else value

    @field_validator("purses", "position", mode="before")
    @classmethod
    def _each_colour_once(cls, value: Any) -> Any:
        colours = [fold(key) for key in value] if isinstance(value, Mapping) else []
        for colour in COLOURS:
            if colours.count(colour) > 1:
                raise ValueError(f"The colour {colour} is given twice")
        return value

    @model_validator(mode="after")
    def _seats_agree(self) -> Self:
        seats = self.seats
        if self.colours and len(self.colours) != len(seats):
            raise KeyFault("colours", "No two players can take the same colour")
        if self.players and self.players != len(seats):
            raise KeyFault("colours", f"{len(seats)} colours are given for {self.players} players")
        if self.partners and len(seats) != SEATS:
            raise KeyFault("partners", f"Partners need four players, not {len(seats)}")
        named = {"first": [self.first], "purses": self.purses, "position": self.position}
        for option, colours in named.items():
            for colour in colours or ():
                if colour and colour not in seats:
                    raise KeyFault(option, f"Only {listed(seats)} play, not {colour}")
        return self

    @model_validator(mode="after")
    def _purses_fit_the_box(self) -> Self:
        if self.purses is None:
            return self
        if not self.money:
            raise KeyFault("purses", "There are no purses in a game without money")
        if missing := [seat for seat in self.seats if seat not in self.purses]:
            raise KeyFault("purses", f"A purse is missing for {listed(missing)}")
        total, box = sum(self.purses.values()), BILLS * DOLLARS_A_BILL
        if total > box:
            raise KeyFault("purses", f"They add up to ${total:,}, but the box holds ${box:,}")
        return self
