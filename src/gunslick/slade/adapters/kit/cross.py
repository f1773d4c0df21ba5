"""Where the holes lie, for a track of any length. It is the cross of web/slade/cross.js."""

import math

from gunslick.printing.box import Spot
from gunslick.slade.rules.state import SEATS, Rules

ARM = 7.0  # from the centre to the tip of an arm; red's points down
JAIL_ENDS = 2.65


class Cross:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.quarter = rules.track // SEATS
        steps = math.ceil(self.quarter / 2)
        half, step = int(steps * 0.3 + 0.5), ARM / steps
        corner = _quarter_of(steps, half, odd=self.quarter % 2 == 1)
        # Clockwise from red's entrance, which is always the middle of his arm's tip.
        self.holes = [turned((x * step, y * step), n) for n in range(SEATS) for x, y in corner]
        self.pitch = min(step, 1.2, (ARM - JAIL_ENDS) / rules.marbles)
        self.radius = 0.42 * self.pitch
        self.half_width = half * step
        self._bevel = self.quarter % 2 * step / 2  # how far a cut corner reaches towards a pen

    def at(self, colour: int, hole: int) -> Spot:
        """By the colour's own count, which runs on into its jail."""
        track, entrance = self.rules.track, self.rules.entrance
        if hole > entrance:
            return turned((0, ARM - (hole - entrance) * self.pitch), colour)
        return self.holes[(colour * self.quarter + hole - entrance) % track]

    def pen(self, colour: int) -> tuple[Spot, float]:
        """The middle and the side of the corner nearest its Start, where its marbles wait."""
        inner, outer = self.half_width + self.radius + max(0.6, self._bevel), ARM + 0.45
        corners = [turned((-(inner + outer) / 2, (inner + outer) / 2), n) for n in range(SEATS)]
        nearest = min(corners, key=lambda corner: math.dist(corner, self.at(0, 0)))
        return turned(nearest, colour), outer - inner


def turned(at: Spot, quarters: int) -> Spot:
    """Clockwise."""
    return turned((-at[1], at[0]), quarters - 1) if quarters else at


def _quarter_of(steps: int, half: int, *, odd: bool) -> list[tuple[int, int]]:
    """From the bottom arm's tip to just short of the left arm's. If odd, the corner is cut."""
    length = steps - half
    return [
        *((-n, steps) for n in range(half)),
        *((-half, steps - n) for n in range(length)),
        *((-half - n, half) for n in range(odd, length)),
        *((-steps, half - n) for n in range(half)),
    ]
