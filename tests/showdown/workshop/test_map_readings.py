"""Open portals and objects, as Dungeondraft and Arkenforge each mean them."""

import pytest
import shapely

from gunslick.showdown.inches import to_point
from gunslick.showdown.rules.geometry import xy
from gunslick.showdown.rules.ground import in_sight
from gunslick.showdown.scenario import reading
from gunslick.showdown.scenario.enclosures import Enclosures
from gunslick.showdown.workshop.maps import import_map
from tests.showdown.workshop.charts import chart, line, portal, room

pytestmark = pytest.mark.slow

HOUSE, BARN = room(2, 2, 8, 8), room(11, 2, 17, 8)
DOOR, OPEN = portal((4, 8), (5, 8)), portal((4, 2), (5, 2), False)
OPEN_BARN = portal((13, 2), (14, 2), [False])
TABLE = room(3, 3, 4, 4)
STREET = to_point([1, 15])


def imported(walls=(), portals=(), things=(), **choices):
    return import_map(chart((20, 16), walls, portals, objects_line_of_sight=things), **choices)


def can_walk_to(made, spot):
    enclosures = Enclosures(reading.from_mapping(made.document).town.ground)
    here, street = (enclosures.of(shapely.Point(xy(at))) for at in (to_point(spot), STREET))
    return here == street


@pytest.mark.parametrize(
    ("walls", "portals", "reading"),
    [
        ([HOUSE], [DOOR, OPEN], "windows"),
        ([HOUSE], [OPEN], "doors"),
        ([HOUSE, BARN], [DOOR, OPEN_BARN], "doors"),
        ([HOUSE, line((2, 4), (8, 4))], [OPEN, portal((4, 4), (5, 4))], "doors"),
        ([line((4, 2.004), (2, 2), (2, 8), (8, 8), (8, 2), (5.01, 2))], [OPEN], "doors"),
    ],
    ids=["beside a door", "alone", "one house of two", "an inner door", "in a gap"],
)
def test_open_portals_are_doors_if_windows_would_seal_a_room(walls, portals, reading):
    made = imported(walls, portals)
    assert made.readings == {"open_portals": reading}
    assert any(f"read as {reading}" in note and "instead" in note for note in made.notes)
    assert can_walk_to(made, [6, 6])
    assert can_walk_to(made, [14, 6])
    assert made == imported(walls, portals, open_portals=reading)


@pytest.mark.parametrize(
    ("walls", "portals", "things", "reading"),
    [
        ([HOUSE], [DOOR], [TABLE], "cover"),
        ([], [], [TABLE], "cover"),
        ([HOUSE], [DOOR], [BARN], "cover"),
        ([], [DOOR], [HOUSE], "walls"),
        ([room(0, 0, 20, 16)], [DOOR], [HOUSE], "walls"),
        ([], [], [line((4, 8), (2, 8), (2, 2), (8, 2), (8, 8), (5, 8))], "walls"),
    ],
    ids=["furniture", "a rock", "a pen", "a house", "within a border", "an open doorway"],
)
def test_objects_are_walls_if_they_are_the_houses(walls, portals, things, reading):
    made = imported(walls, portals, things)
    assert made.readings == {"objects": reading}
    assert can_walk_to(made, [6, 6])
    assert made == imported(walls, portals, things, objects=reading)


def test_either_can_be_read_the_other_way():
    def ground(made):
        return reading.from_mapping(made.document).town.ground

    usual = imported([], [OPEN], [HOUSE])
    assert usual.readings == {"objects": "walls", "open_portals": "doors"}
    assert not in_sight(ground(usual), STREET, to_point([6, 6]))
    other = imported([], [OPEN], [HOUSE], objects="cover", open_portals="windows")
    assert in_sight(ground(other), STREET, to_point([6, 6]))
    assert not can_walk_to(other, [6, 6])


def test_a_map_without_either_leaves_no_choice():
    assert imported([HOUSE], [DOOR], open_portals="doors", objects="walls").readings == {}
