"""What a scenario is fought for, as its author writes it: the gold, or loot and goals."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from gunslick.core.checking import Checked, Folded, KeyFault, Whole
from gunslick.showdown.scenario.values import A_SPOT, Id, IdOrIds, Ids, Named, Spot

Worth = Annotated[Whole, Field(ge=0, le=1_000_000)]
# The keys that each kind of goal takes beside `side`, `kind` and `points`.
KEYS = {
    "bring": ("zone", "what", "wins"),
    "escape": ("zone", "who", "wins"),
    "defeat": ("who", "wins"),
    "hold": ("zone",),
    "keep": ("what", "who"),
}


class Gold(Checked):
    at: Spot = Field(title="Place", description=A_SPOT)
    exit: Id = Field(
        title="Must be brought to", description="The zone or building that the sack must reach."
    )


class Loot(Named):
    at: Spot | None = Field(default=None, title="Place", description=A_SPOT)
    on: Id | None = Field(
        default=None,
        title="On the horse",
        description="Instead of `at`: the horse that carries it.",
    )
    value: Worth = Field(default=1, title="Value", description="A goal's points are times this.")
    heavy: bool = Field(
        default=True,
        title="Heavy",
        description="Heavy loot is dragged or slung on a horse. A light piece is carried.",
    )

    @model_validator(mode="after")
    def _lies_somewhere(self) -> Self:
        if (self.at is None) == (self.on is None):
            raise ValueError("Loot needs either `at = [x, y]` or `on` a horse")
        return self


class Goal(Checked):
    side: IdOrIds = Field(
        title="Side", description="A side, a list of sides, or 'gangs' for each gang."
    )
    kind: Annotated[Literal["bring", "escape", "defeat", "hold", "keep"], Folded] = Field(
        title="Kind", description="What the side scores for."
    )
    points: Worth = Field(
        default=1, title="Points", description="For each piece, each man, or each bound held."
    )
    zone: Id | None = Field(
        default=None, title="Zone", description="Where to bring, to escape by, or to hold."
    )
    what: Ids | None = Field(
        default=None, title="Loot", description="The pieces to bring (all, without this) or keep."
    )
    who: Ids | None = Field(
        default=None,
        title="Men",
        description="Men or sides: to escape (its own, without this), defeat (all rivals) or keep.",
    )
    wins: bool = Field(
        default=False, title="Wins at once", description="Whether meeting it in full ends the game."
    )

    @property
    def sides(self) -> list[str]:
        return [self.side] if isinstance(self.side, str) else self.side

    def misfits(self) -> Iterator[tuple[str | None, str]]:
        """The keys that its kind does not take or cannot do without, each with the cause."""
        taken = KEYS[self.kind]
        for key in ("zone", "what", "who", "wins"):
            if getattr(self, key) and key not in taken:
                yield key, f"A goal to {self.kind} takes no `{key}`"
        if "zone" in taken and not self.zone:
            yield "zone", f"A goal to {self.kind} needs a zone"
        if self.kind == "keep" and bool(self.what) == bool(self.who):
            yield None, "A goal to keep needs either `what`, for loot, or `who`, for men"

    @model_validator(mode="after")
    def _has_the_keys_of_its_kind(self) -> Self:
        for key, cause in self.misfits():
            raise KeyFault(key, cause) if key else ValueError(cause)
        return self
