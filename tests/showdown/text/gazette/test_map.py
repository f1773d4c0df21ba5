from itertools import combinations
from math import dist

import pytest
import shapely

from gunslick.showdown.text.gazette.article import article, outcome_of
from gunslick.showdown.text.gazette.pen import Pen
from gunslick.showdown.text.gazette.townmap import PIN, TownMap
from tests.showdown.scene import Scene
from tests.showdown.text.gazette.reader import many_games, notes_of, reported_game


def map_of(record):
    notes = notes_of(record)
    return TownMap(notes, article(Pen(notes), notes, outcome_of(notes)).moments)


def check_pins(plan):
    radius = PIN * plan.unit
    assert all(dist(a, b) >= 2 * radius for a, b in combinations(plan.pins, 2))
    assert all(plan.sheet.contains(shapely.Point(pin).buffer(radius)) for pin in plan.pins)


def test_a_moment_is_marked_where_it_happened():
    ambush, *_, getaway = map_of(reported_game()).moments
    assert (ambush.fired_from, ambush.at) == ((25.5, 14.2), (23.5, 10))
    assert getaway.at == (18, 34.2)


@pytest.mark.slow
def test_numbers_and_labels_neither_overlap_nor_leave_the_sheet():
    for record in many_games()[:8]:
        check_pins(plan := map_of(record))
        assert not any(a.box.intersects(b.box) for a, b in combinations(plan.labels, 2))


@pytest.mark.parametrize("table", [(360, 360), (360, 2), (2, 2)], ids=str)
def test_a_fight_in_the_corner_of_any_table_fills_the_sheet(table):
    scene = Scene(
        ned=(0.2, 0.2),
        sam=(0.4, 0.2),
        gold=(0.1, 0.1),
        drawn="ned",
        set_up=False,
    ).match.record()
    town = scene["options"]["scenario"]
    town["table"] = {"width": table[0], "height": table[1]}
    town["zones"][0]["rect"] = [1, 1, 2, 2]
    scene["moves"] = ["ready ned", "done", "done", "deck north"]
    for die in (1, 1, 1, 6):
        scene["moves"] += ["card ned", "fire sam 1", "roll 1", f"wound {die}", "card horse"]
    check_pins(plan := map_of(scene))
    assert len(plan.pins) == 5
    assert max(plan.view_box[2:]) < 60
