"""Damaged input is read or clearly refused. `python -m tests.support.fuzz` tries far more of it."""

import random

import pytest
import shapely

from gunslick.showdown.rules.geometry import point, xy
from gunslick.showdown.rules.ground import STOPS_MEN, clear, on_table
from gunslick.showdown.scenario import reading
from gunslick.showdown.scenario.enclosures import Enclosures
from tests.showdown.scene import scenario, wall
from tests.support.fuzz import run_case


@pytest.mark.slow
@pytest.mark.parametrize(
    ("reader", "cases"), [("scenario", 60), ("record", 200), ("move", 800), ("map", 60)]
)
def test_damaged_input_is_read_or_clearly_refused(reader, cases):
    assert {run_case(reader, seed) for seed in range(cases)} == {"read", "refused"}


def test_no_lawful_step_leaves_an_enclosure():
    """So the check never calls a man walled in who can walk out."""
    rng, parted = random.Random(1), 0
    for _ in range(40):
        # On so few tenths, walls often meet end to end, overlap, and end on each other.
        walls = [wall(*(rng.randrange(13) / 10 for _ in range(6))) for _ in range(4)]
        ground = reading.from_mapping(scenario(walls=walls)).town.ground
        enclosures = Enclosures(ground)
        spots = [point(x, y) for x in range(14) for y in range(14) if on_table(ground, x, y)]
        homes = {
            at: enclosures.of(shapely.Point(xy(at)))
            for at in spots
            if clear(ground, at, at, STOPS_MEN)
        }
        for a, b in zip(*(rng.choices(list(homes), k=500) for _ in "ab"), strict=True):
            if homes[a].isdisjoint(homes[b]):
                parted += 1
                assert not clear(ground, a, b, STOPS_MEN)
    assert parted > 1000
