"""A game to start from: two even gangs and a sheriff, the gold and the exit, fitted to an arena.

Each spot is the one of least cost. Costs are in tenths of an inch, like all lengths here.
"""

import numpy as np

from gunslick.core.game import Json
from gunslick.showdown.inches import to_inches, to_tenths, write_length
from gunslick.showdown.scenario import reading
from gunslick.showdown.scenario.tuning import Rules
from gunslick.showdown.workshop.maps.arena import Arena, Numbers

GANGS = {
    "butters": ("The Butters Bunch", ("Jim Blue", "Texas Red", "Kid Grey")),
    "doud": ("The Doud Gang", ("Two Gun Brown", "Jim Pierce", "Bad Bob")),
}
CARDS = (5, 4, 4)
STORY = "Two gangs have come for one sack of gold. The She'ff means to keep it here until sundown."
EXIT = "Exit"

# The haul is the way from the gold to the exit.
LONGEST_RIDE, SHORTEST_RIDE, LONGEST_WALK = 280, 180, 160
MOVES_A_HAUL = 4  # a shorter haul shortens the pace, or the first man to move would win
WIDEST_EXIT = 36
ELBOW_ROOM = 12
GROUND_FOR_A_MAN = 600  # square tenths


def starter_game(arena: Arena, notes: list[str]) -> Json:
    placer, usual = Placer(arena), Rules()
    ranks = int(np.clip(len(arena.spots) // GROUND_FOR_A_MAN // len(GANGS), 1, len(CARDS)))
    gangs = [
        {"id": key, "name": name, "men": _gunmen(men, spots, mounted=placer.riding)}
        for (key, (name, men)), spots in zip(GANGS.items(), placer.line_up(ranks), strict=True)
    ]
    sheff = {"id": "sheff", "name": "The She'ff", "cards": ranks + 1, "weapon": "rifle"}
    walk = int(np.clip(5 * round(placer.haul / MOVES_A_HAUL / 5), 10, to_tenths(usual.walk)))
    if walk < to_tenths(usual.walk):
        notes.append(f"The ground is small, so a man walks {write_length(walk)} on his card.")
    if len(arena.spots) < GROUND_FOR_A_MAN:
        notes.append("There is hardly room for a gunfight; a larger size for a square would help.")
    weapons = reading.shipped(reading.DEFAULT).document.weapons
    return {
        "story": STORY,
        "rules": {
            "horse_cards": usual.horse_cards if placer.riding else 0,
            "walk": to_inches(walk),
            "drag": to_inches(walk // 2),
            "seize": False,  # there is no indoor zone, so he could seize it where it lies
        },
        "weapons": {key: weapon.model_dump() for key, weapon in weapons.items()},
        "gold": {"at": placer.gold, "exit": EXIT},
        "gangs": gangs,
        "law": {"id": "law", "name": "The law", "men": [sheff | {"at": placer.post()}]},
        "zones": [{"name": EXIT, "rect": placer.exit}],
    }


def _gunmen(names: tuple[str, ...], spots: list[list[float]], *, mounted: bool) -> list[Json]:
    return [
        {"name": name, "cards": cards, "weapon": "revolver", "at": at, "mounted": mounted}
        for name, cards, at in zip(names, CARDS, spots, strict=False)
    ]


class Placer:
    """Sets the exit and the gold, then hands out spots that are clear of walls and each other."""

    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        way_out, half = self._way_out()
        corners = (arena.spots[way_out] + [[-half], [half]]).clip(0, arena.table)
        self.exit = [to_inches(tenths) for tenths in corners.ravel().tolist()]
        in_the_exit = abs(arena.spots - arena.spots[way_out]).max(axis=1) <= half
        self._from_exit = arena.walk_from(way_out)
        longest = float(self._from_exit.max()) * 0.85
        self.riding = longest >= SHORTEST_RIDE and not arena.indoors[way_out]
        # Nobody should start against a wall, nor on horseback in a room.
        self._unfit = 5.0 * np.maximum(6 - arena.room, 0) + self.riding * arena.indoors * longest
        haul = min(longest, LONGEST_RIDE if self.riding else LONGEST_WALK)
        # Best of all in a room and round a corner, with space about it.
        detour = self._from_exit - arena.crow_flies(way_out)
        shelter = arena.indoors * haul * 0.3 + detour / 4 + 3 * np.minimum(arena.room, 10)
        gold = _least(np.where(in_the_exit, np.inf, abs(self._from_exit - haul) - shelter))
        self.gold, self.haul = self._inches(gold), float(self._from_exit[gold])
        self._from_gold, self._from_anybody = arena.walk_from(gold), arena.crow_flies(gold)

    def line_up(self, ranks: int) -> list[list[list[float]]]:
        """Two camps near the exit, well apart. Man for man, they are as far from the gold."""
        arena = self._arena
        off_the_mark = abs(self._from_gold - self.haul * 0.85)
        astray = 4 * off_the_mark + 2 * np.maximum(self._from_exit - self.haul * 0.6, 0)
        astray += self._unfit
        one = _least(astray - arena.crow_flies(_least(astray)))
        camps = [arena.walk_from(one), arena.walk_from(_least(astray - arena.crow_flies(one)))]
        rows: list[list[int]] = [[], []]
        for rank in range(ranks):
            first, second = rank % 2, 1 - rank % 2
            rows[first].append(self._take(camps[first] + off_the_mark))
            unfair = abs(self._from_gold - self._from_gold[rows[first][-1]])
            rows[second].append(self._take(camps[second] + 4 * unfair))
        return [[self._inches(spot) for spot in row] for row in rows]

    def post(self) -> list[float]:
        """The sheriff's, on the way from the gold to the exit."""
        cost = abs(self._from_gold - self.haul * 0.3) + abs(self._from_exit - self.haul * 0.7)
        return self._inches(self._take(cost))

    def _way_out(self) -> tuple[int, int]:
        """The middle of a square of open ground at one end of the arena, and half of its side."""
        arena = self._arena
        half = int(min(len(arena.spots) ** 0.5 / 9, WIDEST_EXIT / 2, arena.room.max() * 0.6))
        middle = _least(np.hypot(*(arena.spots - arena.spots.mean(axis=0)).T))
        # Out of doors and at the table's edge if it can be; of two like spots, the nearer to us.
        inland = 3 * np.minimum(arena.from_the_edge, 3 * half) + 100 * arena.indoors
        cost = inland - arena.walk_from(middle) - arena.spots[:, 1] / 100
        # It may reach into the clearance along the walls, which is no part of the arena.
        return _least(np.where(arena.room > half, cost, np.inf)), half + (2 if half else 1)

    def _take(self, cost: Numbers) -> int:
        spot = _least(cost + self._unfit + 20 * np.maximum(ELBOW_ROOM - self._from_anybody, 0))
        self._from_anybody = np.minimum(self._from_anybody, self._arena.crow_flies(spot))
        return spot

    def _inches(self, spot: int) -> list[float]:
        return [to_inches(tenths) for tenths in self._arena.spots[spot].tolist()]


def _least(cost: Numbers) -> int:
    return int(np.argmin(cost))
