"""What happened, as integers. Each game names its kinds, and makes the words elsewhere."""

from typing import TypeAlias

from gunslick.core.rule import rule

Event: TypeAlias = tuple[int, int, int, int, int]
# Playouts that want no events pass None, and the compiler then drops every `note`.
Log: TypeAlias = list[Event] | None


@rule
def note(log: Log, kind: int, a: int = 0, b: int = 0, c: int = 0, d: int = 0) -> None:
    if log is not None:
        log.append((int(kind), int(a), int(b), int(c), int(d)))
