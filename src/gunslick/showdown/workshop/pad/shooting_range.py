"""The pad has no map, so it restages each volley on bare ground, where the usual rules judge it.

      0              the measured range
 open T  . . . . . . F
cover T| . . . . . . F
"""

from gunslick.showdown.rules.geometry import TENTHS, point
from gunslick.showdown.rules.ground import MAX_INCHES
from gunslick.showdown.rules.state import State
from gunslick.showdown.scenario import reading
from gunslick.showdown.scenario.document import Document
from gunslick.showdown.scenario.prepared import Scenario

OPEN_LANE, COVERED_LANE = 0, 2  # inches down the table
KEPT = {"format", "name", "rules", "gunfire", "wounds", "weapons", "gangs", "law"}
GROUND = {
    "table": {"width": MAX_INCHES, "height": 6},
    "walls": [{"kind": "fence", "points": [[0.1, COVERED_LANE - 1], [0.1, COVERED_LANE + 1]]}],
    "zones": [{"name": "exit", "rect": [0, 5, 1, 6]}],
    "gold": {"at": [0, 4], "exit": "exit"},
}


def on_the_range(document: Document) -> Scenario:
    """The same men, cards and weapons, without the town, the horses and the hiding."""
    bare = document.model_dump(include=KEPT, exclude_none=True, warnings=False)
    for side in [*bare["gangs"], *([bare["law"]] if "law" in bare else [])]:
        for man in side["men"]:
            man |= {"at": [0, OPEN_LANE], "mounted": False, "hides": False}
    return reading.from_mapping(bare | GROUND)


def stage(state: State, target: int, tenths: int, *, prone: bool, cover: bool) -> None:
    """Stands the man whose card it is and his target as the umpire sees them."""
    lane = (COVERED_LANE if cover else OPEN_LANE) * TENTHS
    mark = state.men[target]
    mark.at, mark.prone = point(0, lane), prone or mark.down > 0
    state.men[state.active].at = point(tenths, lane)
