"""What a town will cost a server, reckoned before the work is done.

It counts, and never times, so that every machine gives the same verdict. The weights are seconds
of CPU, fitted to benchmarks/scenario_limits.py.
"""

from typing import NamedTuple

import numpy as np
import shapely

from gunslick.core.errors import BadScenario
from gunslick.showdown.pathfinding.clearance import Clearance
from gunslick.showdown.pathfinding.outlines import CLEARANCE, lots, thickened
from gunslick.showdown.pathfinding.roads import MAX_CORNERS
from gunslick.showdown.pathfinding.shapes import as_lines
from gunslick.showdown.rules.geometry import NOWHERE, xy
from gunslick.showdown.rules.ground import NONE, STOPS_HORSES, WALL, Ground
from gunslick.showdown.rules.town import Town
from gunslick.showdown.scenario.prepared import Scenario

LONGEST_SURVEY, LONGEST_PROMPT = 5, 2
A_SEGMENT, A_CORNER, A_LINKED_CORNER = 0.065e-3, 0.03e-3, 0.025e-3
A_TEST, AN_EDGE, A_SHADOW = 0.4e-6, 0.2e-6, 6e-6
OTHER_MOVES = 8  # than shots, that a prompt tries out
SAMPLE = 150  # segments whose corners are looked at


class Cost(NamedTuple):
    survey: float
    # The parts of a prompt and of its list of legal moves, with the men where they start.
    aiming: float
    riding: float
    policing: float

    @property
    def prompt(self) -> float:
        return self.aiming + self.riding + self.policing


def refuse_if_too_costly(scenario: Scenario) -> None:
    cost = estimate(scenario)
    if cost.survey > LONGEST_SURVEY:
        raise BadScenario(
            "This town has too many corners for a server to find the ways round them. Draw "
            "fewer walls, or give the buildings and indoor zones plainer outlines and fewer doors"
        )
    if cost.prompt > LONGEST_PROMPT:
        cures = {
            cost.aiming: "Too many walls lie close to the lines of fire. Draw fewer between the "
            "sides, or have fewer men or fewer rounds in a gun",
            cost.riding: "One side has too many riders among too many walls. Mount fewer men, "
            "shorten the ride or draw fewer walls",
            cost.policing: "The ordinances' zones have too many corners. Give them plainer "
            "outlines, or have fewer ordinances",
        }
        raise BadScenario(
            f"Each turn in this town would take a server too long. {cures[max(cures)]}"
        )


def estimate(scenario: Scenario) -> Cost:
    town = scenario.town
    return Cost(_survey(town.ground), _aiming(town), _riding(town), _policing(town))


def _survey(ground: Ground) -> float:
    lines = as_lines(ground.segments)
    merged = [lines[lot] for lot in lots(ground)]
    corners = sum(map(_corners, merged))
    linked = min(corners, MAX_CORNERS)
    return A_SEGMENT * sum(map(len, merged)) + A_CORNER * corners + A_LINKED_CORNER * linked


def _corners(lines: np.ndarray) -> float:
    """Those of the thickened lines that no other covers, judging by a sample."""
    if not len(lines):
        return 0
    # Drawn with a fixed seed, since every nth could fall on the same part of every house.
    sample = thickened(lines[np.random.RandomState(0).permutation(len(lines))[:SAMPLE]])
    spots = shapely.points(shapely.get_coordinates(shapely.simplify(sample, 0.5)))
    _, gaps = shapely.STRtree(lines).query_nearest(spots, return_distance=True, all_matches=False)
    return 4 * len(lines) * float(np.mean(gaps > 1.1 * CLEARANCE))


def _aiming(town: Town) -> float:
    """Each size of volley is measured, at every rival in sight; and so are all men's threats."""
    men = [man for man in town.profiles if man.start != NOWHERE]
    spots = np.array([xy(man.start) for man in men], np.int64).reshape(-1, 2)
    sides = np.array([man.side for man in men], np.int64)
    firer, target = np.nonzero(sides[:, None] != sides)
    seen = ~Clearance(town.ground, WALL).too_near(spots[firer], spots[target])
    firer, target = firer[seen], target[seen]
    tests = Clearance(town.ground, STOPS_HORSES).tests(spots[firer], spots[target])
    a_man = np.bincount(firer, tests, len(men))
    volleys = 3 * a_man * [max(weapon.volley for weapon in man.weapons) for man in men]
    return A_TEST * float(volleys.max(initial=0) + 2 * np.bincount(sides, a_man).max(initial=0))


def _riding(town: Town) -> float:
    """A rider's reach is shaded by every segment about him, and his ways are tested on them."""
    tree, shadows = shapely.STRtree(as_lines(town.ground.segments)), [0] * town.sides
    for man in town.profiles:
        if man.horse != NONE:
            (x, y), pace = xy(man.start), town.steeds[man.horse].pace
            about = shapely.box(x - pace, y - pace, x + pace, y + pace)
            shadows[man.side] += len(tree.query(about))
    return A_SHADOW * max(shadows)


def _policing(town: Town) -> float:
    """A prompt tries each move, and the law then holds every gunman against every zone."""
    zones = [town.ground.zones[law.zone] for law in town.ordinances if law.zone != NONE]
    gunmen = [xy(man.start) for man in town.profiles if man.side < town.gangs]
    edges = sum(
        zone.last_edge - zone.first_edge
        for zone in zones
        for x, y in gunmen
        if zone.left <= x <= zone.right and zone.top <= y <= zone.bottom
    )
    smallest_side = int(np.bincount([man.side for man in town.profiles]).min())
    return AN_EDGE * edges * (town.men - smallest_side + OTHER_MOVES)
