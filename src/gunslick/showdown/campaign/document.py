"""The campaign as its author writes it, checked key by key."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from gunslick.core.checking import Checked, Name, Whole, printable
from gunslick.core.wording import quoted
from gunslick.showdown.rules.town import MAX_SIDES
from gunslick.showdown.scenario.values import Id, Named, Prose

FORMAT = 1
MOST_SCENES = 20
MOST_ENDINGS = 40
MOST_SIDES = 10  # in all the scenes together
LONGEST_FILE_NAME = 200


def _named_or_whole(given: Any) -> Any:
    if isinstance(given, str) and 0 < len(given.strip()) <= LONGEST_FILE_NAME:
        return printable(given.strip())
    if not isinstance(given, Mapping):
        raise ValueError(f"Should be a scenario's file or name, not {quoted(given)}")
    return given


class Scene(Checked):
    """It leads to a later scene or to an ending, by the first of its last three keys that fits."""

    id: Id
    scenario: Annotated[Any, AfterValidator(_named_or_whole)]
    won: dict[Id, Id] = Field(default={}, max_length=MAX_SIDES)
    drawn: Id | None = None
    next: Id | None = None

    @property
    def leads(self) -> Iterator[tuple[tuple[str, ...], str]]:
        """The scenes and endings that it names, each with the key that does."""
        yield from ((("won", side), target) for side, target in self.won.items())
        for key, target in (("drawn", self.drawn), ("next", self.next)):
            if target:
                yield (key,), target


class Ending(Named):
    epilogue: Prose
    without: Id | None = None  # it also comes when this side has nobody for the next scene


class Campaign(Checked):
    format: Annotated[Whole, Field(ge=1)]
    name: Name
    story: Prose = ""
    scenes: Annotated[list[Scene], Field(min_length=1, max_length=MOST_SCENES)]
    endings: Annotated[list[Ending], Field(min_length=1, max_length=MOST_ENDINGS)]

    def part(self, key: str) -> Scene | Ending | None:
        scene = next((scene for scene in self.scenes if scene.id == key), None)
        return scene or next((ending for ending in self.endings if ending.key == key), None)

    def after(self, scene: Scene, winner: str | None) -> Scene | Ending | None:
        """None only in a campaign that has a problem."""
        if key := (scene.won.get(winner) if winner else scene.drawn) or scene.next:
            return self.part(key)
        later = self.scenes[[each.id for each in self.scenes].index(scene.id) + 1 :]
        return later[0] if later else None
