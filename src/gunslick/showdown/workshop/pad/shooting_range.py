"""The pad has no map, so it restages what the umpire sees on bare ground, for the rules to judge.

      0              the measured range
 open T  . . . . . . F
cover T| . . . . . . F
zones  [1] [2] [3]

Each zone that a goal names has a plot of its own. Its outline takes in the plots of those that lie
within it on the real table, so that a man in the one is in the other here too.
"""

import shapely

from gunslick.core.game import Json
from gunslick.showdown.rules.geometry import TENTHS, Point, point
from gunslick.showdown.rules.ground import MAX_INCHES
from gunslick.showdown.rules.state import State
from gunslick.showdown.scenario import reading
from gunslick.showdown.scenario.document import Document
from gunslick.showdown.scenario.prepared import Scenario

OPEN_LANE, COVERED_LANE, STORE, PLOTS = 0, 2, 4, 6  # inches down the table
HERE, A_STEP_AWAY = point(100, 0), point(101, 0)
KEPT = {"format", "name", "rules", "gunfire", "wounds", "weapons", "gangs", "law"}
STAKES = {"horses", "loot", "goals"}
FENCE = {"kind": "fence", "points": [[0.1, COVERED_LANE - 1], [0.1, COVERED_LANE + 1]]}
FOR_THE_GOLD = {
    "table": {"width": MAX_INCHES, "height": 6},
    "zones": [{"name": "exit", "rect": [0, 5, 1, 6]}],
    "gold": {"at": [0, STORE], "exit": "exit"},
}


def on_the_range(document: Document) -> Scenario:
    """The same men, cards, weapons and goals, without the town and the hiding."""
    horses = document.format > 1  # before which they are all alike
    kept = KEPT | STAKES if horses else KEPT
    bare = document.model_dump(include=kept, exclude_none=True, warnings=False)
    for side in [*bare["gangs"], *([bare["law"]] if "law" in bare else [])]:
        for man in side["men"]:
            man |= {"at": [0, OPEN_LANE], "mounted": horses and man["mounted"], "hides": False}
    for thing in [*bare.get("horses", ()), *bare.get("loot", ())]:
        if "at" in thing:
            thing["at"] = [0, STORE]
    ground = FOR_THE_GOLD if document.gold else _for_goals(document)
    return reading.from_mapping(bare | ground | {"walls": [FENCE]})


def _for_goals(document: Document) -> Json:
    named = {goal.zone for goal in document.goals}
    areas = [area for area in document.areas if area.key in named]
    shapes = [shapely.make_valid(shapely.Polygon(area.corners)) for area in areas]
    zones, end = [], 2 * len(areas) + 1
    for area, shape in zip(areas, shapes, strict=True):
        outline = [[end, PLOTS + 2], [end, PLOTS + 3], [0, PLOTS + 3], [0, PLOTS + 2]]
        for x in (2 * n + 1 for n, other in enumerate(shapes) if shape.covers(other)):
            outline += [[x, PLOTS + 2], [x, PLOTS], [x + 1, PLOTS], [x + 1, PLOTS + 2]]
        zones.append({"name": area.name, "id": area.key, "outline": outline})
    return {"table": {"width": MAX_INCHES, "height": PLOTS + 3}, "zones": zones}


def plot_of(zone: int) -> Point:
    return point((2 * zone + 1) * TENTHS + TENTHS // 2, (PLOTS + 1) * TENTHS)


def stand_apart(state: State, firer: int, target: int, tenths: int, *, cover: bool) -> None:
    lane = (COVERED_LANE if cover else OPEN_LANE) * TENTHS
    state.men[target].at, state.men[firer].at = point(0, lane), point(tenths, lane)
