"""Each style can be told from a deputy by what it does."""

import random
from itertools import islice
from math import dist

import pytest

import gunslick
from tests.showdown.bots.test_bots import played
from tests.showdown.generated import any_scene
from tests.showdown.scene import BARN, CAMP, NO_GUNS, Scene, at, goal, rider, wall

STYLES = ("hothead", "camper", "sheff")
SCREEN = wall(30, 0, 30, 45)


def move_of(bot, scene, man):
    return scene._aside(man).match.suggest(bot, seed=1)


def test_the_hothead_starts_with_his_guns_out_under_the_laws_nose():
    match = Scene(lee=(9, 9), ordinances=[NO_GUNS], set_up=False).match
    assert (match.suggest("deputy"), match.suggest("hothead")) == ("done", "ready ned")


def test_he_shoots_a_peaceful_man_and_ignores_a_warning():
    scene = Scene(ned=(10, 10), sam=(14, 10), lee=(10, 50), ordinances=[NO_GUNS])
    assert move_of("hothead", scene, "ned") == "draw"
    scene.act("ned", "draw")
    assert scene["ned"]["warned"]
    assert move_of("deputy", scene, "ned") == "holster"
    assert move_of("hothead", scene, "ned").startswith("fire sam")


def test_where_a_deputy_waits_he_goes_looking_for_trouble():
    scene = Scene(nat=(50, 6), ned=(47, 5), sam=(5, 55), lee=(5, 50), drawn="ned")
    assert move_of("deputy", scene, "ned") == "wait"
    assert move_of("hothead", scene, "ned").startswith("move")


def test_the_camper_makes_for_the_exit_and_for_the_gold_only_when_the_day_is_half_gone():
    def heading():
        x, y = map(float, move_of("camper", scene, "ned").split()[-1].split(","))
        return "exit" if dist((x, y), (2, 57)) < dist((30, 30), (2, 57)) else "gold"

    scene = Scene(ned=(30, 30), sam=(55, 55), sid=(55, 50), lee=(5, 5), rules={"bounds": 2})
    assert heading() == "exit"
    scene.end_bound()
    assert heading() == "gold"


def test_in_camp_he_lies_down_and_aims():
    men = {"ned": (5, 5), "sam": (55, 55), "walls": [SCREEN], "drawn": "ned"}
    scene = Scene(**men, zones=[CAMP], goals=[goal("gangs", "hold", "camp")], rules={"aim": 10})
    assert move_of("camper", scene, "ned") == "prone"
    assert move_of("camper", scene.act("ned", "prone"), "ned") == "aim 6"


def test_the_sheff_knows_nothing_of_a_theft_that_he_neither_saw_nor_heard():
    scene = Scene(sam=(40, 10), gold=(40, 10), lee=(27, 10), walls=[SCREEN]).act(
        "sam", "drag 40,12"
    )
    assert move_of("deputy", scene, "lee").startswith("move")
    assert move_of("sheff", scene, "lee") == "wait"


@pytest.mark.parametrize("spot", [(40, 10), (50, 30), (33, 40)])
def test_nor_does_it_matter_to_him_where_unseen_men_and_gold_are(spot):
    scene = Scene(sam=spot, gold=spot, ned=(15, 10), lee=(20, 10), walls=[SCREEN], drawn="ned")
    assert move_of("sheff", scene.miss("ned", "lee"), "lee") == "fire ned 3"


def test_he_runs_to_a_shot_that_he_heard_but_not_once_he_is_deaf():
    men = {"ned": (40, 10), "sam": (45, 10), "sid": (20, 10.5), "lee": (20, 10), "walls": [SCREEN]}
    scene = Scene(**men, drawn="ned sid").miss("ned", "sam")
    assert move_of("sheff", scene, "lee").startswith("move")
    scene.miss("sid", "lee").hit("lee", "sid", 6)
    assert scene["lee"]["deaf"]
    assert move_of("sheff", scene, "lee") == "reload"


def test_with_his_dander_up_he_fires_at_the_innocent_while_the_thief_rides_off():
    men = {"ned": (45, 10), "nat": (12, 10), "sam": (20, 20), "lee": (10, 10)}
    scene = Scene(**men, gold=(20, 20), drawn="ned").act("sam", "drag 20,22")
    assert move_of("sheff", scene, "lee").startswith("fire sam")
    scene.miss("ned", "lee", 6)
    assert not scene["nat"]["wanted"]
    assert move_of("sheff", scene, "lee").startswith("fire nat")


def test_he_goes_for_a_sack_that_he_sees_in_the_street_and_gets_down_to_seize_it():
    scene = Scene(sam=(21, 25), gold=(21, 25), lee=rider(10, 25), buildings=[BARN])
    scene.act("sam", "drag 19,25").hit("lee", "sam", 6).horse_card(lee="14,25")
    scene.horse_card(lee="18,25")
    assert move_of("sheff", scene, "lee") in ("dismount", "reload")
    while scene.match.to_act:
        scene.play(scene.deal("lee").match.suggest("sheff"))
    assert scene.result == (("law",), "seized")


def test_in_a_gangs_seat_he_is_a_deputy_until_a_friend_is_hit():
    men = {"ned": at(10, 10), "nat": at(10, 14), "sam": at(16, 10), "lee": at(12, 10)}
    scene = Scene(**men, drawn="ned sam")
    assert move_of("sheff", scene, "ned") == move_of("deputy", scene, "ned")
    assert move_of("sheff", scene.hit("sam", "nat", 1), "ned").startswith("fire lee")


@pytest.mark.parametrize("seed", range(9))
def test_the_styles_play_any_scene_lawfully(seed):
    match = gunslick.new("showdown", scenario=any_scene(seed))
    bots = random.Random(seed).choices(STYLES, k=len(match.seats))
    assert list(islice(played(match, seed, bots), 300))


@pytest.mark.xdist_group("showdown")
@pytest.mark.parametrize("scenario", ["gunslick-club", "stagecoach"])
def test_a_compiled_game_between_styles_is_the_one_that_a_table_plays(scenario):
    seats = len(gunslick.new("showdown", scenario=scenario).seats)
    for turn in range(3):
        bots = [STYLES[(turn + seat) % 3] for seat in range(seats)]
        report = gunslick.simulate("showdown", 1, bots, workers=1, scenario=scenario)
        match = gunslick.load(report.record(0))
        cards = sum(move.startswith("card") for move in match.record()["moves"])
        assert cards == report.as_json()["length"]["longest"]["length"]
        assert set(match.winners) == {seat for seat, wins in report.wins.items() if wins}
