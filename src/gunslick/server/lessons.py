"""Lessons: short games whose every move is written down, the learner's with a word on it.

Each is a file in its game's `lessons` folder. docs/recipes.md has the keys.
"""

import tomllib
from collections.abc import Sequence
from functools import cache
from importlib import resources
from typing import Any

from gunslick import catalog
from gunslick.core.checking import Checked


class Step(Checked):
    say: str
    press: tuple[str, ...] = ()  # the buttons that make the move, in order
    tap: str | None = None  # the thing on the map that is picked before them
    move: str
    then: tuple[str, ...] = ()  # of chance and the rivals, and the learner's passes


class Lesson(Checked):
    name: str
    game: str
    number: int
    title: str
    about: str
    seat: str
    options: dict[str, Any]
    opening: tuple[str, ...] = ()
    steps: list[Step]
    closing: str

    @property
    def script(self) -> list[str]:
        return [*self.opening, *(move for step in self.steps for move in (step.move, *step.then))]

    def steps_made(self, moves: Sequence[str]) -> int | None:
        """None if the game has gone another way, as it may while a bot stands in."""
        script, ply = self.script, len(self.opening)
        if moves[: len(script)] != script[: len(moves)]:
            return None
        for number, step in enumerate(self.steps):
            if len(moves) <= ply:
                return number if len(moves) == ply else None
            ply += 1 + len(step.then)
        return len(self.steps)


@cache
def shipped() -> dict[str, Lesson]:
    """In the order in which they are best taken."""
    lessons = (
        Lesson(name=file.name.removesuffix(".toml"), game=game, **tomllib.loads(text))
        for game in catalog.GAMES
        for file in (resources.files("gunslick") / game / "lessons").iterdir()
        if (text := file.read_text(encoding="utf-8"))
    )
    return {lesson.name: lesson for lesson in sorted(lessons, key=lambda each: each.number)}


def step_due(name: str | None, moves: Sequence[str]) -> Step | None:
    if not name or not (lesson := shipped().get(name)):
        return None
    made = lesson.steps_made(moves)
    return None if made is None or made == len(lesson.steps) else lesson.steps[made]
