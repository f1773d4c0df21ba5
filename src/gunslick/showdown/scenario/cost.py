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
from gunslick.showdown.rules.aiming import GLIMPSE
from gunslick.showdown.rules.geometry import NOWHERE, Point, xy
from gunslick.showdown.rules.ground import NONE, STOPS_HORSES, WALL, Ground, Zone
from gunslick.showdown.rules.town import GoalKind, Profile, Town, has_gold
from gunslick.showdown.scenario.prepared import Scenario

LONGEST_SURVEY, LONGEST_PROMPT = 5, 2
A_SEGMENT, A_CORNER, A_LINKED_CORNER = 0.065e-3, 0.03e-3, 0.025e-3
A_TEST, AN_EDGE, A_SHADOW, A_GLIMPSE = 0.4e-6, 0.2e-6, 6e-6, 20e-6
OTHER_MOVES = 8  # than shots, that a prompt tries out
SAMPLE = 150  # segments whose corners are looked at


class Cost(NamedTuple):
    survey: float
    # The parts of a prompt and of its list of legal moves, with the men where they start.
    aiming: float
    riding: float
    policing: float
    covering: float
    scoring: float
    placing: float

    @property
    def prompt(self) -> float:
        return sum(self[1:])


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
            cost.covering: "Too many men can aim among too many walls. Have fewer men, shorter "
            "paces or fewer walls, or let nobody aim",
            cost.scoring: "The goals' zones have too many corners. Give them plainer outlines, "
            "or have fewer goals",
            cost.placing: "The zones in which men are placed have too many corners. Give them "
            "plainer outlines, or give the men spots",
        }
        raise BadScenario(
            f"Each turn in this town would take a server too long. {cures[max(cures)]}"
        )


def estimate(scenario: Scenario) -> Cost:
    town = scenario.town
    parts = _aiming, _riding, _policing, _covering, _scoring, _placing
    return Cost(_survey(town.ground), *(part(town) for part in parts))


def _start(man: Profile) -> Point:
    return man.spots[0] if man.spots else man.start


def _edges(zone: Zone) -> int:
    """To look at a zone at all costs as much as a dozen of them."""
    return zone.last_edge - zone.first_edge + 12


def _moves_tried(town: Town) -> int:
    smallest_side = int(np.bincount([man.side for man in town.profiles]).min())
    return town.men - smallest_side + OTHER_MOVES


def _lines_of_fire(town: Town) -> tuple[list[Profile], np.ndarray, np.ndarray, np.ndarray]:
    """The men whose spots are known, those spots, and each pair of rivals among them."""
    men = [man for man in town.profiles if _start(man) != NOWHERE]
    spots = np.array([xy(_start(man)) for man in men], np.int64).reshape(-1, 2)
    sides = np.array([man.side for man in men], np.int64)
    firer, target = np.nonzero(sides[:, None] != sides)
    return men, spots, firer, target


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
    men, spots, firer, target = _lines_of_fire(town)
    sides = np.array([man.side for man in men], np.int64)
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
            (x, y), pace = xy(_start(man)), town.steeds[man.horse].pace
            about = shapely.box(x - pace, y - pace, x + pace, y + pace)
            shadows[man.side] += len(tree.query(about))
    return A_SHADOW * max(shadows)


def _policing(town: Town) -> float:
    """A prompt tries each move, and the law then holds every gunman against every zone."""
    zones = [town.ground.zones[law.zone] for law in town.ordinances if law.zone != NONE]
    gunmen = [xy(_start(man)) for man in town.profiles if man.side < town.gangs]
    edges = sum(
        zone.last_edge - zone.first_edge
        for zone in zones
        for x, y in gunmen
        if zone.left <= x <= zone.right and zone.top <= y <= zone.bottom
    )
    return AN_EDGE * edges * _moves_tried(town)


def _covering(town: Town) -> float:
    """Every rival who aims looks for a shot at each point of a man's path."""
    _, spots, firer, target = _lines_of_fire(town)
    if not (town.gunfire.aim and len(firer)):
        return 0
    tests = Clearance(town.ground, STOPS_HORSES).tests(spots[firer], spots[target])
    a_point = np.bincount(target, A_GLIMPSE + 3 * A_TEST * tests)
    pace = max([town.walk, town.drag, *(steed.pace for steed in town.steeds)])
    return float(a_point.max()) * (pace // GLIMPSE + 1)


def _scoring(town: Town) -> float:
    """Any move that a prompt tries may end the bound, with every man at a zone that is held."""
    times = {
        GoalKind.HOLD: town.men * _moves_tried(town),
        GoalKind.BRING: town.pieces * OTHER_MOVES,
        GoalKind.ESCAPE: OTHER_MOVES,
    }
    zoned = [] if has_gold(town) else [goal for goal in town.goals if goal.zone != NONE]
    return AN_EDGE * sum(times[goal.kind] * _edges(town.ground.zones[goal.zone]) for goal in zoned)


def _placing(town: Town) -> float:
    """Each spot on offer is held against his zone, and a rider's against the houses there."""
    zones, edges = town.ground.zones, [0] * town.sides
    for man in town.profiles:
        houses = [zone for zone in zones if zone.indoor and man.horse != NONE and man.spots]
        for x, y in map(xy, man.spots):
            near = (z for z in houses if z.left <= x <= z.right and z.top <= y <= z.bottom)
            edges[man.side] += _edges(zones[man.zone]) + sum(map(_edges, near))
    return 2 * AN_EDGE * max(edges)
