"""Rules 8 to 11: the chance to hit, wounds and deafness."""

import pytest

import gunslick
from tests.showdown.scene import NO_GUNS, Scene, horse, rider, wall


def duel(**keys):
    """Ned and Sam, 10 inches apart with their guns out."""
    return Scene(**{"ned": (10, 10), "sam": (20, 10), "drawn": "ned sam"} | keys)


def test_rule_8_the_articles_weapons():
    town = gunslick.new("showdown").record()["options"]["scenario"]
    assert town["weapons"]["revolver"] == {"accuracy": 39, "rounds": 6}
    assert town["weapons"]["rifle"] == {"accuracy": 59, "rounds": 10}
    assert town["gunfire"]["per_round"] == 3


@pytest.mark.parametrize(("weapon", "accuracy"), [("revolver", 39), ("rifle", 59)])
@pytest.mark.parametrize(("inches", "rounds"), [(0, 1), (10, 1), (10, 3), (25, 6)])
def test_rule_8_accuracy_less_range_plus_3_a_round(weapon, accuracy, inches, rounds):
    scene = duel(ned={"at": [10, 10], "weapon": weapon}, sam=(10 + inches, 10))
    assert scene.percent("ned", "sam", rounds) == accuracy - inches + 3 * rounds


@pytest.mark.parametrize(("sam", "inches"), [((19.1, 10), 10), ((20, 10.1), 11), ((16, 18), 10)])
def test_rule_8_range_is_rounded_up_to_a_whole_inch(sam, inches):
    assert duel(sam=sam).percent("ned", "sam") == 42 - inches


@pytest.mark.parametrize(("roll", "phase"), [(1, "wound"), (38, "wound"), (39, "card")])
def test_rule_8_one_roll_of_the_percentage_or_less_hits(roll, phase):
    scene = duel().act("ned", "fire sam 3")
    assert scene.match.chances() == {f"roll {number}": 0.01 for number in range(1, 101)}
    assert scene.play(f"roll {roll}").view["phase"] == phase


def test_rule_8_a_volley_makes_one_wound_at_most():
    scene = duel().act("ned", "fire sam 6").play("roll 1", "wound 1")
    assert (scene["sam"]["wounds"], scene.view["phase"], scene.view["volley"]) == (1, "card", None)


def test_rule_8_a_hopeless_shot_is_not_allowed():
    assert duel(sam=(51, 10)).percent("ned", "sam") == 1
    assert not duel(sam=(52, 10)).allows("fire sam 1", "ned")
    assert duel(sam=(52, 10)).percent("ned", "sam", rounds=2) == 3


def test_rule_8_horses_cannot_be_shot():
    assert "There is no man 'dobbin'" in duel(horses=[horse(9, 9)]).refusal("fire dobbin 1", "ned")


def test_rule_9_a_prone_man_is_20_harder_to_hit():
    assert duel().act("sam", "prone").percent("ned", "sam") == 32 - 20


def test_rule_9_cover_is_30_and_only_the_larger_applies():
    scene = duel(walls=[wall(19, 5, 19, 15, kind="fence")])
    assert scene.percent("ned", "sam") == 32 - 30
    assert scene.percent("sam", "ned") == 32
    assert scene.act("sam", "prone").percent("ned", "sam") == 32 - 30


def test_rule_9_each_of_the_firers_wounds_costs_10():
    scene = duel().hit("sam", "ned", wound=1).deal("ned")
    assert scene.percent("ned", "sam") == 32 - 10
    scene.hit("sam", "ned", wound=1).deal("ned").deal("ned")
    assert scene.percent("ned", "sam") == 32 - 20


def test_rule_9_the_numbers_come_from_the_scenario():
    gunfire = {"per_round": 7, "prone": 9, "cover": 4, "cover_within": 5}
    scene = duel(gunfire=gunfire, walls=[wall(15, 5, 15, 15, kind="fence")])
    assert scene.percent("ned", "sam", rounds=2) == 29 + 14 - 4
    assert scene.act("sam", "prone").percent("ned", "sam", rounds=2) == 29 + 14 - 9


def test_rule_10_a_hit_rolls_one_die():
    scene = duel().act("ned", "fire sam 1").play("roll 1")
    assert scene.match.chances() == {f"wound {face}": 1 / 6 for face in range(1, 7)}


@pytest.mark.parametrize(("die", "cards"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3)])
def test_rule_10_his_cards_pass_while_he_is_down_and_then_he_acts_prone(die, cards):
    scene = duel().hit("ned", "sam", wound=die)
    for left in range(cards, 0, -1):
        assert scene["sam"]["down"] == left
        assert scene.deal("sam").match.to_act == "chance"
    assert scene.deal("sam").match.to_act == "south"
    assert scene["sam"]["prone"]


def test_rule_10_a_total_of_6_kills():
    assert duel().hit("ned", "sam", wound=6)["sam"]["dead"]


@pytest.mark.parametrize(
    ("dice", "down"), [((1, 1), 2), ((1, 3), 3), ((1, 4), None), ((1, 1, 1), 3), ((1, 1, 2), None)]
)
def test_rule_10_each_earlier_wound_adds_2(dice, down):
    scene = duel()
    for die in dice:
        scene.hit("ned", "sam", wound=die)
    assert scene["sam"]["wounds"] == len(dice)
    assert (None if scene["sam"]["dead"] else scene["sam"]["down"]) == down


def test_rule_10_hit_again_he_keeps_the_longer_count():
    assert duel().hit("ned", "sam", wound=5).hit("ned", "sam", wound=1)["sam"]["down"] == 3


def test_rule_10_a_rider_falls_off_and_the_sack_stays_on_the_saddle():
    scene = duel(sam=rider(20, 10), gold=(20, 10))
    scene.act("sam", "dismount", "sling sam-horse", "mount sam-horse").hit("ned", "sam", wound=1)
    assert [scene["sam"][key] for key in ("at", "horse", "prone")] == [[20, 10], None, True]
    assert scene.view["horses"]["sam-horse"]["rider"] is None
    assert scene.view["sack"] == {"at": [20, 10], "on": "sam-horse"}


def test_rule_10_a_dragged_sack_stays_on_the_ground():
    scene = duel(gold=(21, 10)).act("sam", "drag 19,10").hit("ned", "sam", wound=6)
    assert scene.view["sack"] == {"at": [19, 10], "on": None}


def test_rule_10_the_wound_table_comes_from_the_scenario():
    scene = duel(wounds={"per_earlier_wound": 0, "cards_down": [7]})
    assert scene.hit("ned", "sam", wound=1).hit("ned", "sam", wound=1)["sam"]["down"] == 7
    assert scene.hit("ned", "sam", wound=2)["sam"]["dead"]


@pytest.mark.parametrize(("x", "deaf"), [(11, True), (11.1, False)])
def test_rule_11_a_miss_from_1_inch_or_less_deafens(x, deaf):
    scene = duel(sam=(x, 10)).miss("ned", "sam")
    assert (scene["sam"]["deaf"], scene["ned"]["deaf"]) == (deaf, False)


def test_rule_11_a_hit_does_not_deafen():
    assert not duel(sam=(11, 10)).hit("ned", "sam", wound=1)["sam"]["deaf"]


def test_rule_11_deafness_outlasts_the_bound():
    men = {"ned": {"at": [10, 10], "cards": 1}, "sam": {"at": [11, 10], "cards": 1}}
    scene = duel(**men, rules={"horse_cards": 0}).miss("ned", "sam").act("sam", "wait")
    assert (scene.view["bound"], scene["sam"]["deaf"]) == (2, True)


def test_rule_11_a_deaf_lawman_hears_neither_shots_nor_yells():
    scene = duel(
        nat=(10, 31), lee=(10, 30), gold=(10, 10), walls=[wall(0, 20, 60, 20)], drawn="nat sam"
    )
    scene.miss("nat", "lee").miss("sam", "ned").act("sam", "yell ned")
    assert not scene["sam"]["wanted"]
    assert not scene["ned"]["wanted"]


def test_rule_11_a_deaf_lawman_still_sees():
    scene = duel(lee=(11, 10), drawn="ned", ordinances=[NO_GUNS]).miss("ned", "lee")
    assert scene["lee"]["deaf"]
    assert scene.act("sam", "draw")["sam"]["warned"]


def test_rule_10_a_man_killed_while_down_is_down_no_longer():
    scene = Scene(ned=(10, 10), sam=(12, 10), drawn="ned").hit("ned", "sam", 5).hit("ned", "sam", 6)
    assert (scene["sam"]["dead"], scene["sam"]["down"]) == (True, 0)
