"""What becomes of a map's walls, portals and picture, and the game that is set up on it."""

import random
from collections import Counter
from itertools import pairwise

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

import gunslick
from gunslick.showdown.scenario import picture, reading
from gunslick.showdown.scenario.enclosures import Enclosures
from gunslick.showdown.scenario.inspection import inspect
from gunslick.showdown.workshop.maps import import_map
from gunslick.showdown.workshop.writing import to_toml
from tests.showdown.workshop.charts import KINDS, chart, line, painted, portal, room


def imported(*shape, **parts):
    return import_map(chart(*shape, **parts)).document


def segments(document, kind="wall"):
    lines = [line["points"] for line in document["walls"] if line["kind"] == kind]
    return sorted(sorted(map(tuple, pair)) for points in lines for pair in pairwise(points))


def background(document):
    return picture.opened(picture.to_bytes(document["picture"])).convert("RGB")


def test_the_origin_shifts_the_walls_and_not_the_size():
    town = imported((10, 8), [line((7, 2), (7, 5))], origin=(2, 1))
    assert town["table"] == {"width": 10, "height": 8}
    assert segments(town) == [[(5, 1), (5, 4)]]


def test_a_square_may_be_any_size():
    town = import_map(chart((10, 8), [line((1, 1), (1, 3))]), inches_per_square=1.5).document
    assert town["table"] == {"width": 15, "height": 12}
    assert segments(town) == [[(1.5, 1.5), (1.5, 4.5)]]


def test_walls_are_clipped_and_none_is_added():
    crossing, outside = line((-5, -2), (5, 3)), room(20, 20, 30, 30)
    around, at_a_corner = room(-1, -1, 11, 11), line((9, -1), (11, 1))
    along_the_edge = line((10.004, 2), (10.004, 50))
    town = imported(walls=[crossing, outside, around, at_a_corner, along_the_edge])
    assert segments(town) == [[(0, 0.5), (5, 3)], [(10, 2), (10, 10)]]


def test_empty_and_repeated_segments_are_dropped():
    walls = [[], line((1, 1)), line((2, 2), (2, 2), (2.01, 2), (4, 2)), line((4, 2), (2, 2))]
    assert segments(imported(walls=walls)) == [[(2, 2), (4, 2)]]


@pytest.mark.parametrize(
    "wall",
    [
        [line((5, 0), (5, 9))],
        [line((5, 0), (5, 2)), line((5, 3), (5, 6)), line((5, 7), (5, 9))],
    ],
    ids=["drawn through", "with gaps"],
)
def test_a_closed_portal_is_a_door_and_an_open_one_beside_it_a_window(wall):
    town = imported(walls=wall, portals=[portal((5, 3), (5, 2)), portal((5, 6), (5, 7), False)])
    assert segments(town) == [[(5, 0), (5, 2)], [(5, 3), (5, 6)], [(5, 7), (5, 9)]]
    assert segments(town, "door") == [[(5, 2), (5, 3)]]
    assert segments(town, "window") == [[(5, 6), (5, 7)]]


def test_a_polyline_that_ends_at_a_door_stays_one_line():
    town = imported(walls=[line((5, 2), (2, 2), (2, 8), (5, 8))], portals=[portal((5, 2), (6, 2))])
    assert [len(wall["points"]) for wall in town["walls"]] == [4, 2]


def test_a_door_cuts_no_wall_that_only_meets_it():
    town = imported(walls=[line((1, 2), (9, 2))], portals=[portal((5, 2), (5, 3))])
    assert segments(town) == [[(1, 2), (9, 2)]]


@pytest.mark.parametrize(
    "walls",
    [
        [line((2.048, 2), (2.048, 8), (8, 8), (8, 2), (2.052, 2))],
        [line((2, 2), (2, 8), (8, 9)), line((2, 2), (6.1, 2), (6.1, 8.64 + 0.04))],
        [line((2, 2), (2, 8), (8, 9)), line((2, 2), (5.8, 2), (5.8, 8.633))],
    ],
    ids=["an outline that misses", "past a slanting wall", "short of a slanting wall"],
)
def test_rounding_leaves_no_chink_in_a_closed_room(walls):
    enclosures = Enclosures(reading.from_mapping(imported(walls=walls)).town.ground)
    assert enclosures.of(shapely.Point(40, 40)) != enclosures.of(shapely.Point(10, 10))


def test_objects_give_cover():
    town, notes, _ = import_map(chart(objects_line_of_sight=[line((4, 4), (5, 4))]))
    assert (segments(town), segments(town, "cover")) == ([], [[(4, 4), (5, 4)]])
    assert any("give cover" in note for note in notes)


@pytest.mark.parametrize(
    ("kind", "mode", "colour", "seen"),
    [
        ("png", "RGBA", (0, 0, 200, 255), (0, 0, 200)),
        ("png", "RGBA", (0, 0, 0, 0), (216, 180, 118)),
        ("png", "P", (0, 0, 200), (0, 0, 200)),
        ("png", "I;16", 0x4000, (64, 64, 64)),
        ("webp", "RGB", (0, 0, 200), (0, 0, 200)),
        ("jpeg", "L", 64, (64, 64, 64)),
    ],
)
def test_the_picture_is_the_background(kind, mode, colour, seen):
    town = imported(image=painted(kind=kind, mode=mode, colour=colour))
    assert background(town).getpixel((30, 30)) == pytest.approx(seen, abs=4)


def test_a_large_picture_is_shrunk():
    town = imported((40, 4), image=painted((6000, 600)))
    assert background(town).size == (2560, 256)
    assert background(town).getpixel((2559, 255)) == pytest.approx((0, 0, 128), abs=4)


@pytest.mark.parametrize(
    ("image", "cause"),
    [
        (None, "has no picture"),
        ("", "has no picture"),
        (7, "has no picture"),
        (painted()[:80], "damaged"),
        ("A" * 3001, "damaged"),
        ("AAAA", "not a JPEG"),
    ],
    ids=["null", "empty", "number", "cut off", "not base64", "unknown"],
)
def test_it_goes_on_without_a_picture(image, cause):
    town, notes, _ = import_map(chart(image=image))
    assert "picture" not in town
    assert any(cause in note for note in notes)


def test_a_picture_that_is_only_named_is_never_opened(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "town.png").write_bytes(picture.to_bytes("," + painted()))
    town, notes, _ = import_map(chart(image="town.png"))
    assert "picture" not in town
    assert any("only names its picture, 'town.png'" in note for note in notes)


def played(town, seed):
    match, rng = gunslick.new("showdown", scenario=town), random.Random(seed)
    while match.to_act:
        match.roll(rng) if match.to_act == "chance" else match.play(match.suggest(seed=seed))
    return match


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_any_kind_of_map_makes_a_game(kind):
    town = imported(**KINDS[kind])
    found = inspect(reading.parse(to_toml(town).encode()))
    assert (found.problems, found.warnings) == ([], [])
    games = [played(town, seed).record()["moves"] for seed in range(2)]
    verbs = Counter(move.split()[0] for moves in games for move in moves)
    assert verbs["fire"]
    assert verbs["drag"] + verbs["sling"]


def test_a_map_of_nothing_but_closets_is_playable_and_says_what_would_help():
    closets = [room(x, y, x + 1, y + 1) for x in range(3) for y in range(3)]
    town, notes, _ = import_map(chart((3, 3), closets))
    assert played(town, 1).view()["ending"]
    assert any("larger size for a square" in note for note in notes)


def test_a_dungeon_is_played_in_its_rooms_and_not_in_the_rock():
    town = imported(**KINDS["dungeon"])
    rooms = shapely.Polygon([(at["x"], at["y"]) for at in KINDS["dungeon"]["walls"][0]])
    men = [man for side in [*town["gangs"], town["law"]] for man in side["men"]]
    assert rooms.contains(shapely.MultiPoint([town["gold"]["at"], *(man["at"] for man in men)]))
    assert not any(man["mounted"] for man in men)


def test_in_a_street_they_ride_in_and_the_gold_is_in_a_house():
    town = imported(**KINDS["street"])
    rings = KINDS["street"]["walls"]
    houses = shapely.MultiPolygon([shapely.Polygon([(p["x"], p["y"]) for p in r]) for r in rings])
    riders = [man for gang in town["gangs"] for man in gang["men"] if man["mounted"]]
    assert len(riders) == 6
    assert houses.contains(shapely.Point(town["gold"]["at"]))
    assert not houses.intersects(shapely.MultiPoint([man["at"] for man in riders]))


spots = st.tuples(st.floats(-2, 10), st.floats(-2, 10)) | st.tuples(*[st.integers(-1, 9)] * 2)


@pytest.mark.slow
@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    st.lists(st.lists(spots, max_size=5), max_size=5),
    st.lists(st.tuples(spots, spots, st.booleans()), max_size=3),
)
def test_any_walls_give_a_playable_town_with_no_wall_of_our_own(walls, portals):
    town = imported((8, 8), [line(*wall) for wall in walls], [portal(*one) for one in portals])
    found = inspect(town)
    assert (found.problems, found.warnings) == ([], [])
    drawn = shapely.MultiLineString([wall for wall in walls if len(wall) > 1]).buffer(0.25)
    assert all(drawn.covers(shapely.LineString(wall)) for wall in segments(town))


def test_an_imported_map_is_of_format_1_and_so_plays_in_showdown_v0():
    assert import_map(chart((20, 20))).document["format"] == 1
