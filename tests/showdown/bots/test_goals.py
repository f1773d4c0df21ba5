"""What the deputies do for each kind of goal, and how well they do it in whole games."""

from functools import cache

import pytest

from benchmarks import showdown_goals
from tests.showdown.bots.test_bots import deeds, deputy, gallop
from tests.showdown.scene import BARN, CAMP, HIDES, SHED, Scene, at, goal, piece, rider

FAR = at(55, 55, weapons=[])
SOUTH_HUNTS = goal("south", "defeat")
CAPTIVE = {"captive": True, "weapons": []}


def verbs(scene, man, cards):
    """Until the game ends, with each run of one verb counted once."""
    done = []
    while scene.match.to_act and len(done) < cards:
        done += deeds(scene, man, 1)
    return [verb for verb, last in zip(done, [None, *done], strict=False) if verb != last]


def for_loot(*loot, **keys):
    goals = [goal("north", "bring", "camp"), SOUTH_HUNTS]
    return Scene(**{"sam": FAR} | keys, loot=list(loot), zones=[CAMP], goals=goals)


def test_he_fetches_loot_to_the_zone_that_pays():
    scene = for_loot(piece("Purse", 20, 5), ned=(12, 5))
    assert verbs(scene, "ned", 10) == ["move", "take", "move"]
    assert scene.points == {"north": 1}


def test_of_two_pieces_as_far_off_he_goes_for_the_richer():
    for rich, poor in ((20, 13), (20, 1)), ((20, 1), (20, 13)):
        scene = for_loot(piece("Purse", *poor), piece("Payroll", *rich, value=9), ned=(20, 7))
        moves = [deputy(scene, "ned") for _ in range(3)]
        assert [move for move in moves if move.startswith("take")] == ["take payroll"]


def test_two_men_do_not_go_for_the_same_piece():
    scene = for_loot(piece("Purse", 20, 2), piece("Payroll", 20, 14), ned=(20, 7), nat=(20, 9))
    moves = [deputy(scene, man) for _ in range(3) for man in ("ned", "nat")]
    assert {move for move in moves if move.startswith("take")} == {"take purse", "take payroll"}


def test_he_frees_a_captive_who_then_runs():
    goals = [goal("north", "escape", "camp", who=["nat"], wins=True), SOUTH_HUNTS]
    scene = Scene(ned=(26, 5), nat=at(18, 5, **CAPTIVE), sam=FAR, zones=[CAMP], goals=goals)
    assert verbs(scene, "ned", 3) == ["move", "free"]
    assert verbs(scene, "nat", 6) == ["move", "leave"]
    assert scene.result == (("north",), "goal")


def test_a_rider_makes_for_the_way_out_on_horse_cards():
    goals = [goal("north", "escape", "camp", wins=True), SOUTH_HUNTS]
    scene = gallop(Scene(ned=rider(25, 5), sam=FAR, zones=[CAMP], goals=goals), 5)
    assert deputy(scene, "ned") == "leave"


def test_he_walks_into_a_zone_to_hold_it_and_stays():
    goals = [goal("north", "hold", "camp", points=5), SOUTH_HUNTS]
    scene = Scene(ned=(18, 5), sam=FAR, zones=[CAMP], goals=goals)
    deeds(scene, "ned", 12)
    assert scene.end_bound().points == {"north": 5}


def test_he_hunts_the_man_who_pays_rather_than_the_nearer():
    goals = [goal("north", "defeat", who=["sid"], wins=True), SOUTH_HUNTS]
    men = {"ned": (30, 30), "sam": at(34, 30, weapons=[]), "sid": at(30, 36, weapons=[])}
    assert deputy(Scene(**men, drawn="ned", goals=goals), "ned").startswith("fire sid")


def test_a_guard_aims_while_nobody_is_in_sight():
    goals = [goal("north", "hold", "barn", points=5), SOUTH_HUNTS]
    town = {"buildings": [BARN], "rules": {"aim": 10}, "goals": goals}
    assert "aim" in deeds(Scene(ned=(22, 22), sam=(55, 55), drawn="ned", **town), "ned", 3)


def test_a_lawman_arrests_rather_than_shoots_a_man_who_cannot_resist():
    goals = [goal("north", "escape", "exit"), goal("law", "defeat", who=["ned"])]
    men = {"ned": at(30, 30, weapons=[], wanted=True), "sam": FAR, "lee": (34, 30)}
    scene = Scene(**men, rules={"arrest": True}, goals=[*goals, SOUTH_HUNTS])
    assert verbs(scene, "lee", 2) == ["move", "arrest"]


def test_he_does_not_hide_under_a_rivals_roof():
    town = {"buildings": [BARN, SHED], "loot": [piece("Purse", 18, 25)], "zones": [CAMP]}
    goals = [goal("north", "bring", "camp"), SOUTH_HUNTS]
    scene = Scene(ned=HIDES, sam=(28, 28), goals=goals, set_up=False, **town)
    for seed in range(10):
        x, y = map(float, scene.match.suggest("deputy", seed=seed).split()[2].split(","))
        assert min(x, y) > 40


# Whole games, compiled.

scenes = cache(showdown_goals.scenes)
KNOWN = {
    "last-men": pytest.mark.xfail(
        reason="only a death counts, and a quarter of the games are level at sundown", strict=True
    )
}


@pytest.mark.slow
@pytest.mark.xdist_group("goals")
@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=KNOWN.get(name, ())) for name in scenes()]
)
def test_each_gangs_deputy_beats_random_rivals(name):
    game = scenes()[name]
    assert min(showdown_goals.against_random(game, gang) for gang in range(game.town.gangs)) >= 0.7


@pytest.mark.slow
@pytest.mark.xdist_group("goals")
@pytest.mark.parametrize("name", showdown_goals.BOOK)
def test_a_scene_of_the_book_is_fair_between_deputies(name):
    game = scenes()[name]
    wins = showdown_goals.shares(game, ["deputy"] * game.town.sides)
    assert max(wins) <= 1.5 * min(wins)
    assert sum(wins) > 0.9
