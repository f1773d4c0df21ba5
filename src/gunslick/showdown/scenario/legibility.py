"""Names that would mislead at the table. A town that has them still opens, with others shown."""

from collections.abc import Iterator
from typing import Any

from gunslick.core.names import TURNING, legible
from gunslick.showdown.scenario.draft import Draft, Problem
from gunslick.showdown.scenario.naming import names_in, subject_of


def invisible_names(given: Any) -> Iterator[Problem]:
    for path, name in names_in(given):
        if name.strip() and not legible(name):
            subject = subject_of(given, path).name or "The town"
            yield Problem(f"{subject}: Its name has only characters that cannot be seen", path)


def misleading_names(given: Any, draft: Draft) -> Iterator[Problem]:
    for path, name in names_in(given):
        if legible(name) and TURNING.search(name):
            subject = subject_of(given, path).name or "The town"
            cause = "Its name has a character that would turn the text round, which is left out"
            yield Problem(f"{subject}: {cause}", path)
    keys: dict[str, str] = {}
    for path, area in draft.areas:
        if keys.setdefault(area.name, area.key) != area.key:
            text = f"More than one building or zone is called {area.name}"
            yield Problem(text, (*path, "name"), area.corners[0])
