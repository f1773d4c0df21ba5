"""Rectangles on paper, in points from the top left corner."""

from typing import NamedTuple

INCH = 72.0

Spot = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, middle: Spot, width: float, height: float) -> "Box":
        return cls(middle[0] - width / 2, middle[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> Spot:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box.around(self.middle, self.width - 2 * across, self.height - 2 * down)

    def band(self, down: float, height: float) -> "Box":
        """A strip of the full width, so far below the top."""
        return Box(self.x, self.y + down, self.width, height)

    def below(self, y: float) -> "Box":
        return Box(self.x, y, self.width, self.bottom - y)

    def columns(self, *shares: float) -> list["Box"]:
        unit = self.width / sum(shares)
        return [
            Box(self.x + sum(shares[:place]) * unit, self.y, share * unit, self.height)
            for place, share in enumerate(shares)
        ]

    def cells(self, columns: int, rows: int) -> list["Box"]:
        """Row by row."""
        width, height = self.width / columns, self.height / rows
        return [
            Box(self.x + column * width, self.y + row * height, width, height)
            for row in range(rows)
            for column in range(columns)
        ]
