"""Towns that are hard to measure and to find ways through, each within the format's limits."""

import math
import random
from collections.abc import Callable
from typing import Any

from gunslick.showdown.rules.ground import MAX_INCHES, MAX_SEGMENTS, MAX_ZONES
from gunslick.showdown.rules.town import MAX_GANGS, MAX_GOALS, MAX_MEN

Keys = dict[str, Any]
Trail = list[tuple[float, float]]
LOW, HIGH = 10, MAX_INCHES - 10  # the gold and the exit lie outside this square
MIDDLE = MAX_INCHES / 2


def town(keys: Keys) -> Keys:
    """48 fast riders along the top, the gold at the bottom, and the map between them."""
    rider = {"cards": 4, "weapon": "revolver", "mounted": True}
    men = [rider | {"name": f"Man {n}", "at": [100 + 3 * n, 4]} for n in range(MAX_MEN)]
    return {
        "format": 1,
        "name": "At the limits",
        "table": {"width": MAX_INCHES, "height": MAX_INCHES},
        "rules": {"ride": 36},
        "weapons": {"revolver": {"accuracy": 39, "rounds": 6}},
        "gangs": [{"name": f"Gang {n}", "men": men[n::MAX_GANGS]} for n in range(MAX_GANGS)],
        **({} if "goals" in keys else {"gold": {"at": [180, MAX_INCHES - 4], "exit": "exit"}}),
        **keys,
        "zones": [{"name": "Exit", "rect": [0, 0, 5, 5]}, *keys.get("zones", [])],
    }


def spots(path: Trail) -> list[list[float]]:
    return [[round(x, 1), round(y, 1)] for x, y in path]


def lines(*paths: Trail) -> Keys:
    return {"walls": [{"points": spots(path)} for path in paths]}


def about(x: float, y: float, radius: float, turns: float) -> tuple[float, float]:
    return x + radius * math.cos(turns * math.tau), y + radius * math.sin(turns * math.tau)


def posts(rng: random.Random, count: int = MAX_SEGMENTS, high: float = HIGH) -> Keys:
    ends = [(rng.uniform(LOW, HIGH), rng.uniform(LOW, high)) for _ in range(count)]
    return lines(*([(x, y), (x + rng.uniform(0.2, 1), y + rng.uniform(-1, 1))] for x, y in ends))


def maze(rng: random.Random) -> Keys:
    """Every cell is walled to the north or to the west."""
    side, size = math.isqrt(MAX_SEGMENTS), 4
    cells = [(2 + size * x, LOW + 3.8 * y) for x in range(side) for y in range(side)]
    return lines(*([(x, y), rng.choice([(x + size, y), (x, y + 3.8)])] for x, y in cells))


def caves(rng: random.Random) -> Keys:
    """Ragged outlines of short pieces, as map makers export them."""

    def rock(x: float, y: float) -> Trail:
        ring = [about(x, y, 20 + rng.uniform(-0.3, 0.3), n / 320) for n in range(320)]
        return [*ring, ring[0]]

    return lines(*(rock(50 + 65 * (n % 5), 50 + 65 * (n // 5)) for n in range(25)))


def _plots() -> list[tuple[int, int, int]]:
    return [(n, LOW + 15 * (n % 23), LOW + 15 * (n // 23)) for n in range(MAX_ZONES - 1)]


def houses(_: random.Random) -> Keys:
    def house(n: int, x: int, y: int) -> Keys:
        doors = [[x + 2, y, x + 4, y], [x + 2, y + 9, x + 4, y + 9]]
        windows = [
            [x + side, y + down, x + side, y + down + 1] for side in (0, 9) for down in (2, 6)
        ]
        return {"name": f"H{n}", "rect": [x, y, x + 9, y + 9], "doors": doors, "windows": windows}

    return {"buildings": [house(*plot) for plot in _plots()]}


def doors(_: random.Random) -> Keys:
    """Twelve to a house."""

    def house(n: int, x: int, y: int) -> Keys:
        across = [[x + a, y + b, x + a + 1, y + b] for a in (1, 4, 7) for b in (0, 9)]
        down = [[x + b, y + a, x + b, y + a + 1] for a in (1, 4, 7) for b in (0, 9)]
        return {"name": f"H{n}", "rect": [x, y, x + 9, y + 9], "doors": across + down}

    return {"buildings": [house(*plot) for plot in _plots()]}


def roofs(_: random.Random) -> Keys:
    """Star-shaped zones that only a horse must go round."""

    def roof(n: int, x: int, y: int) -> Keys:
        star = [about(x + 5, y + 6, 3 + 3 * (k % 2), k / 32) for k in range(32)]
        return {"name": f"R{n}", "outline": spots(star), "indoor": True}

    return {"zones": [roof(*plot) for plot in _plots()]}


def furrows(count: int, gap: float = 0.2) -> Keys:
    """Long, slanting and close together, but never crossing."""
    return lines(*([(LOW + n * gap, LOW), (LOW + n * gap + 140, HIGH)] for n in range(count)))


def comb(teeth: int) -> Keys:
    """From either edge by turns, so that the only way winds between them all."""
    rows = [LOW + (HIGH - LOW) * n / teeth for n in range(teeth)]
    return lines(*([(2 * (n % 2), y), (358 + 2 * (n % 2), y)] for n, y in enumerate(rows)))


def spiral(turns: int, pieces: int) -> Keys:
    """With the gold in the middle."""
    path = [about(MIDDLE, MIDDLE, 5 + 165 * n / pieces, turns * n / pieces) for n in range(pieces)]
    return lines(path) | {"gold": {"at": [MIDDLE, MIDDLE], "exit": "exit"}}


def spokes(count: int) -> Keys:
    return lines(*([about(MIDDLE, MIDDLE, r, n / count) for r in (20, 170)] for n in range(count)))


def trellis(count: int) -> Keys:
    """Two sets of furrows, each across the other."""
    starts = [LOW + 170 * n / count for n in range(count)]
    down = [[(at, 190 - at), (at + 170, 360 - at)] for at in starts]
    return lines(*down, *([(360 - x, y) for x, y in path] for path in down))


def crossing(rng: random.Random, count: int) -> Keys:
    return lines(
        *([(rng.uniform(LOW, HIGH), rng.uniform(LOW, HIGH)) for _ in "ab"] for _ in range(count))
    )


def thicket(rng: random.Random) -> Keys:
    """Short pieces, each of which crosses a few others."""
    ends = [(rng.uniform(LOW, HIGH - 6), rng.uniform(LOW + 6, HIGH - 6)) for _ in range(8000)]
    return lines(*([(x, y), (x + rng.uniform(0, 6), y + rng.uniform(-6, 6))] for x, y in ends))


def grit(rng: random.Random) -> Keys:
    """All the segments that a town may have, on ten square inches before the riders."""
    ends = [(170 + n % 90 / 9, 6 + n // 90 / 9) for n in range(MAX_SEGMENTS)]
    return lines(*([(x, y), (x + 0.1, y + rng.choice([0, 0.1]))] for x, y in ends))


def two_gangs(first: int, **keys: Any) -> Keys:
    """So many against the rest, in a row, with guns of 30 rounds."""
    men = [
        {"name": f"Man {n}", "cards": 4, "weapon": "rifle", "at": [163 + n / 2, 5.5], **keys}
        for n in range(MAX_MEN)
    ]
    gangs = [{"name": "West", "men": men[:first]}, {"name": "East", "men": men[first:]}]
    return {"gangs": gangs, "weapons": {"rifle": {"accuracy": 60, "rounds": 30}}}


def patrolled(_: random.Random) -> Keys:
    """The longest outlines, round the men, under every ordinance."""
    path = [about(MIDDLE, MIDDLE, 179 - n % 2 / 2, n / 7990) for n in range(7990)]
    laws = [{"name": f"Law {n}", "forbids": "drawn-gun", "zone": f"z{n % 2}"} for n in range(16)]
    keys = two_gangs(24)
    law = {"name": "Law", "men": keys["gangs"][1]["men"][1:]}
    del keys["gangs"][1]["men"][1:]
    zones = [{"name": f"Z{n}", "outline": spots(path[n:])} for n in range(2)]
    return keys | {"law": law, "zones": zones, "ordinances": laws}


def covering(keys: Keys) -> Keys:
    """One rider against 47 who can aim, but never hit: so each tries all of his path."""
    men = two_gangs(1, skill=-100)
    men["gangs"][0]["men"][0] |= {"at": [175, 17], "mounted": True}
    return keys | men | {"format": 2, "rules": {"ride": 36, "aim": 1}}


def ringed(kind: str, goals: int, corners: int, **keys: Any) -> Keys:
    """So many goals for each of two gangs, about one zone that lies round them."""
    path = [about(MIDDLE, MIDDLE, 179 - n % 2 / 2, n / corners) for n in range(corners)]
    return two_gangs(24, **keys) | {
        "format": 2,
        "zones": [{"name": "Ring", "outline": spots(path)}],
        "goals": [{"side": "gangs", "kind": kind, "zone": "ring"}] * goals,
    }


TOWNS: dict[str, Callable[[random.Random], Keys]] = {
    "furrows-50": lambda _: furrows(50),
    "furrows-100": lambda _: furrows(100),
    "furrows-200": lambda _: furrows(200),
    "furrows-1000": lambda _: furrows(1000),
    "lanes-60": lambda _: furrows(60, 3),
    "lanes-240": lambda _: furrows(240, 0.8),
    "posts-60": lambda rng: posts(rng, 60, 40),
    "posts-3000": lambda rng: posts(rng, 3000),
    "posts": posts,
    "posts-close": lambda rng: posts(rng, high=60),
    "maze": maze,
    "caves": caves,
    "houses": houses,
    "doors": doors,
    "roofs": roofs,
    "comb-60": lambda _: comb(60),
    "comb-400": lambda _: comb(400),
    "spiral": lambda _: spiral(100, MAX_SEGMENTS),
    "spiral-square": lambda _: spiral(120, 480),
    "spokes": lambda _: spokes(2000),
    "trellis": lambda _: trellis(140),
    "thicket": thicket,
    "grit": grit,
    "grit-gunfight": lambda rng: grit(rng) | two_gangs(24),
    "grit-riders": lambda rng: grit(rng) | two_gangs(47, mounted=True),
    "posts-riders": lambda rng: posts(rng, high=60) | two_gangs(47, mounted=True),
    "patrolled": patrolled,
    "covering": lambda _: covering({}),
    "grit-covering": lambda rng: covering(grit(rng)),
    "held-40": lambda _: ringed("hold", MAX_GOALS, 24),
    "held-ring": lambda _: ringed("hold", 2, 7990),
    "placed": lambda _: ringed("escape", MAX_GOALS, 7990, at="ring", mounted=True),
    "roofs-posts": lambda rng: roofs(rng) | posts(rng),
    "crossing-400": lambda rng: crossing(rng, 400),
    "crossing-8000": lambda rng: crossing(rng, MAX_SEGMENTS),
    "posts-30000": lambda rng: posts(rng, 30_000),
}


def hard_town(name: str) -> Keys:
    return town(TOWNS[name](random.Random(1)))
