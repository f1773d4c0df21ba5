"""Drafts: every problem at once, each with its key and its spot, and no false alarm."""

import pytest

import gunslick
from gunslick.showdown.scenario import reading
from gunslick.showdown.scenario.inspection import inspect
from tests.showdown.scene import BARN, HIDES, Scene, horse, rider, scenario, wall

VAULT = {"name": "Vault", "rect": [45, 2, 55, 8]}  # round the gold
PEN = wall(50, 50, 58, 50, 58, 58, 50, 58, 50, 50, kind="fence")  # round Sam


def texts(town):
    return [problem.text for problem in inspect(town).problems]


@pytest.mark.parametrize("name", reading.shipped_names())
def test_a_shipped_town_has_no_problem_and_the_decks_that_it_is_played_with(name):
    found = inspect(reading.parse((reading.SHIPPED / f"{name}.toml").read_bytes()))
    assert found.problems == found.warnings == []
    assert found.scenario.document == reading.shipped(name).document
    assert found.decks == gunslick.new("showdown", scenario=name).view()["decks"]


def test_problems_of_keys_cast_and_map_come_together_with_their_places():
    town = scenario(
        ned={"at": [5, 30], "crads": 3},
        nat=HIDES | {"weapon": "bow"},
        sam={"at": [9, 9], "cards": 0},
        sid={"at": [70, 9], "name": "Sam"},
        buildings=[VAULT | {"doors": [[1, 1, 1, 2]]}],
        walls=[wall(1, 1, 2, 2, kind="hedge"), wall(0, 30, 9, 30)],
    )
    found = inspect(town)
    assert [(problem.path, problem.at) for problem in found.problems] == [
        (("gangs", 0, "men", 0, "crads"), [5, 30]),
        (("gangs", 1, "men", 0, "cards"), [9, 9]),
        (("walls", 0, "kind"), None),
        (("gangs", 1, "men", 1), [70, 9]),
        (("gangs", 0, "men", 1, "weapon"), None),
        (("gangs", 1, "men", 1, "at"), [70, 9]),
        (("buildings", 0, "doors", 0), [1, 1]),
        (("gangs", 0, "men", 0, "at"), [5, 30]),
        (("gangs", 0, "men", 1, "hides"), None),
        (("gold", "exit"), [2.5, 57.5]),
    ]
    assert found.scenario is found.document is None


@pytest.mark.parametrize(
    ("keys", "beginnings"),
    [
        ({"buildings": [VAULT]},
         ["The gold cannot be reached", "The gold cannot be carried out"]),
        ({"buildings": [VAULT | {"windows": [[48, 8, 52, 8]]}], "gold": (50, 7.9)},
         ["The gold cannot be reached", "The gold cannot be carried out"]),
        ({"walls": [PEN]}, ["South: This gang is walled in"]),
        ({"walls": [wall(0, 50, 10, 50, 10, 60, kind="bank")]},
         ["The gold cannot be carried out: "
          "walls, fences or banks cut it off from Exit"]),
        ({"walls": [wall(0, 55, 5, 55, 5, 60)]}, ["The gold cannot be carried out"]),
        ({"walls": [wall(40, 47, 60, 51), wall(47, 40, 51, 60)]}, ["South: This gang is walled"]),
        ({"sam": HIDES, "buildings": [BARN | {"doors": []}]}, ["South: This gang is walled in"]),
        ({"rules": {"bounds": 1, "drag": 0.5, "reach": 0.5}},
         ["The gold cannot be carried out before sundown: the exit is 67.2 inches off"]),
    ],
)  # fmt: skip
def test_a_town_that_cannot_be_won_fails_the_check_but_still_opens(keys, beginnings):
    found = inspect(scenario(**keys))
    assert len(found.problems) == len(beginnings)
    assert all(map(str.startswith, [problem.text for problem in found.problems], beginnings))
    assert found.scenario is None
    match = gunslick.new("showdown", scenario=scenario(**keys))
    assert gunslick.load(match.record()).view() == match.view()


@pytest.mark.parametrize(
    ("keys", "path"),
    [
        ({"ned": (50, 9), "buildings": [VAULT | {"doors": [[50, 8, 50.1, 8]]}]}, "50.1,7"),
        ({"ned": (1, 31), "walls": [wall(0.1, 30, 60, 30)]}, "0,30.5 0,29"),
    ],
)
def test_the_narrowest_gap_that_the_rules_allow_is_a_way(keys, path):
    assert Scene(**keys).allows(f"move {path}", "ned")
    assert texts(scenario(**keys)) == []


@pytest.mark.parametrize(
    "keys",
    [
        {"walls": [wall(0, 57, 9, 57, 9, 60)]},  # half of the exit is open
        {"walls": [wall(0, 0, 60, 0, 60, 60, 0, 60, 0, 0)]},
        {"sam": (60, 60), "gold": (60, 0)},
        {"sam": HIDES, "buildings": [BARN]},
        {"sam": rider(9, 9), "rules": {"bounds": 1, "drag": 0.5, "reach": 0.5}},
        {"horses": [horse(9, 9)], "rules": {"bounds": 1, "drag": 0.5, "reach": 0.5}},
    ],
)
def test_no_false_alarm(keys):
    assert inspect(scenario(**keys)).scenario


def test_one_man_cut_off_is_only_a_warning():
    found = inspect(scenario(sid=(9, 9), lee=(52, 52), walls=[PEN]))
    assert found.scenario
    assert [(warning.text[:4], warning.at) for warning in found.warnings] == [
        ("Sam:", [55, 55]),
        ("Lee:", [52, 52]),
    ]


def test_the_decks_of_a_half_made_town():
    north = {"Name": "North", "MEN": [{"name": "Ned", "cards": 3}]}
    draft = {"gangs": [north, {"name": "South", "men": []}], "rules": {"horse_cards": 2}}
    assert inspect(draft).decks == {"north": {"ned": 3}, "south": {"horse": 2, "blank": 1}}
    north["MEN"].append({"name": "Nat"})
    assert inspect(draft).decks is None


def test_a_zone_that_cannot_be_read_is_not_also_called_missing():
    town = scenario() | {"zones": [{"name": "Exit", "rect": [0, 55, 5]}]}
    assert texts(town) == ["Exit, Corners: Should be [x1, y1, x2, y2], not [0, 55, 5]"]


@pytest.mark.parametrize("draft", [{}, None, [], {"format": 2}, {1: 2}, {"gangs": [1, {}]}])
def test_what_is_no_town_raises_nothing(draft):
    assert inspect(draft).problems


def test_a_very_long_list_says_how_many_are_left_out():
    found = inspect(scenario(walls=[wall(1, 1, 1, 61)] * 250))
    assert (len(found.problems), found.unlisted) == (200, 50)
