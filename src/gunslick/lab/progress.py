"""How far a run has come."""

from dataclasses import dataclass

COMPILING = "First run: compiling the rules and bots, which can take a minute."


@dataclass(frozen=True)
class Progress:
    games: int
    total: int
    seconds: float
    compiling: bool = False

    @property
    def seconds_left(self) -> float | None:
        return self.seconds * (self.total - self.games) / self.games if self.games else None
