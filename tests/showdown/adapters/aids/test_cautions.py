"""What a player is told before a move gets his man into trouble, and what threatens him."""

import pytest

from gunslick.showdown.adapters.aids.cautions import threats
from tests.showdown.adapters.aids.asking import knowledge, prompt, way
from tests.showdown.scene import BARN, NO_GUNS, SIDES, Scene, horse, rider, wall

SCREEN = [wall(0, 12, 12, 12)]  # between Ned and Lee


def street(**keys):
    return Scene(
        **{"ned": (10, 10), "sam": (20, 10), "lee": (10, 15), "ordinances": [NO_GUNS]} | keys
    )


def caution(scene, move, man="ned"):
    shown = prompt(scene.deal(man))
    if move.startswith("fire"):
        return shown["targets"][move.split()[1]]["caution"]
    return next(action["caution"] for action in shown["actions"] if action["move"] == move)


def threats_to(scene, man):
    scenario, known = knowledge(scene, SIDES[man[0]])
    return threats(scenario, known, scenario.cast.men.find(man))


def test_breaking_an_ordinance_in_sight_and_out_of_it():
    assert caution(street(), "draw") == "This breaks the Gun Law, and the law will see it."
    assert caution(street(walls=SCREEN), "draw") == "This breaks the Gun Law, if the law sees it."
    assert caution(street(), "prone") is None


def test_a_shot_that_could_bring_a_posse():
    scene = street(drawn="ned", rules={"posse": 2})
    assert caution(scene, "fire lee 1").endswith("before the gold has been moved brings a posse.")
    assert "posse" not in caution(street(drawn="ned", rules={"posse": 2}), "fire sam 1")


def test_there_is_nothing_to_fear_from_a_dead_law_or_for_a_wanted_man():
    assert caution(street(drawn="sam").hit("sam", "lee", 6), "draw") is None
    assert caution(street(drawn="ned").act("ned", "wait", "holster"), "draw") is None


def test_defying_a_warning():
    defiance = "He has been warned: this makes him wanted."
    assert caution(street(drawn="ned"), "wait") == defiance
    assert caution(street(drawn="ned"), "holster") is None


def test_a_shot_that_nobody_notices_still_defies_a_warning():
    scene = street(sam=(10, 16), sid=(20, 10), drawn="ned sam").miss("sam", "lee")
    scene.hit("sam", "lee", 1)  # deaf, and down
    assert caution(scene, "fire sid") == "He has been warned: this makes him wanted."
    assert scene.play("fire sid 1", "roll 100")["ned"]["wanted"]


def test_a_shot_that_the_law_will_hear():
    scene = street(drawn="ned", walls=SCREEN)
    assert caution(scene, "fire sam") == "The law will know of the shot: this makes him wanted."


@pytest.mark.parametrize("walls", [[], SCREEN])
def test_handling_the_gold(walls):
    scene = street(gold=(10, 9), horses=[horse(11, 10)], walls=walls)
    theft = "The law will see him with the gold: this makes him wanted."
    assert caution(scene, "sling dobbin") == (None if walls else theft)
    assert way(scene, "ned", (8, 10), drag=True)["caution"] == (None if walls else theft)


def test_riding_into_sight_with_a_drawn_gun():
    scene = street(ned=rider(12, 10), drawn="ned", walls=SCREEN).deal("horse")
    assert way(scene, "ned", (16, 10))["caution"] == "The law will see him there, and warn him."
    assert way(scene, "ned", (8, 10))["caution"] is None


def test_giving_a_hiding_place_away():
    scene = Scene(hide={"ned": (21, 25)}, sam=(10, 25), buildings=[BARN], drawn="ned")
    assert caution(scene, "fire sam") == "This gives his hiding place away."
    assert way(scene, "ned", (19, 25))["caution"] == "This gives his hiding place away."
    assert way(scene, "ned", (23, 25))["caution"] is None


def test_walking_into_a_house_says_nothing_of_who_hides_there():
    scene = Scene(hide={"ned": (25, 25)}, sam=(18, 25), buildings=[BARN]).deal("sam")
    step = way(scene, "sam", (22, 25))
    assert (step["move"], step["caution"]) == ("move 22,25", None)


def test_threats_grow_as_the_trouble_does():
    scene = street()
    assert threats_to(scene, "ned") == []
    assert threats_to(scene.act("sam", "draw"), "ned") == ["Sam has a gun on him"]
    assert threats_to(scene, "sam") == ["He has been warned"]
    assert threats_to(scene.act("sam", "wait"), "sam") == ["He is wanted", "Lee has a gun on him"]
    assert threats_to(scene, "lee") == ["Sam has a gun on him", "He has Sam in his sights"]
    assert threats_to(scene.hit("lee", "sam", 1), "ned") == []
    assert "He has taken wound number 1" in threats_to(scene, "sam")
    assert threats_to(scene.hit("lee", "sam", 6), "sam") == []


@pytest.mark.parametrize("keys", [{"sam": (59, 59)}, {"walls": [wall(15, 0, 15, 20)]}])
def test_a_gun_that_cannot_hit_him_is_no_threat(keys):
    assert threats_to(street(drawn="sam", **keys), "ned") == []


def test_a_rival_who_has_the_sack():
    scene = street(gold=(20, 9), horses=[horse(21, 10)])
    assert "Sam has the sack" in threats_to(scene.act("sam", "sling dobbin", "mount dobbin"), "ned")


def test_a_hidden_man_is_no_threat_but_is_told_of_his_chance():
    scene = Scene(hide={"ned": (21, 25)}, sam=(10, 25), buildings=[BARN], drawn="ned sam")
    assert threats_to(scene, "sam") == []
    assert threats_to(scene, "ned") == ["He has Sam in his sights"]
    assert prompt(scene.deal("ned"))["threats"] == {"ned": ["He has Sam in his sights"]}
