"""How far a run has come."""

from dataclasses import dataclass

COMPILING = "First run: compiling the rules and bots, which can take a minute."


@dataclass(frozen=True)
class Progress:
    games: int
    total: int
    seconds: float
    seconds_left: float | None  # None until some games are in
    compiling: bool = False
