"""What the side that is asked is shown."""

import json

from tests.showdown.adapters.aids.asking import prompt
from tests.showdown.scene import BARN, HIDES, Scene, horse, rider, wall

TAKE_POINTS = ("move", "drag", "ride", "hide")


def offered(scene):
    shown = prompt(scene)
    volleys = (volley for target in shown["targets"].values() for volley in target["volleys"])
    return {choice["move"] for choice in (*shown["actions"], *volleys)} - {None}


def paths(scene):
    return [(path["man"], path["action"]) for path in prompt(scene)["paths"]]


def test_it_offers_exactly_the_legal_moves_that_take_no_point():
    men = {"ned": (10, 10), "nat": rider(5, 5), "sam": (11, 10), "lee": (10.5, 11)}
    town = {**men, "gold": (10.5, 10.5), "horses": [horse(10, 11)], "drawn": "ned"}
    scenes = [Scene(**town).deal(card) for card in (*men, "horse")]
    scenes += Scene(**town, set_up=False), Scene(**town).act("ned", "sling dobbin").deal("ned")
    for scene in scenes:
        legal = {move for move in scene.match.legal() if not move.startswith(TAKE_POINTS)}
        assert offered(scene) == legal
        json.dumps(prompt(scene))


def test_an_action_is_split_into_its_verb_and_what_it_names():
    actions = prompt(Scene(ned=(10, 10), horses=[horse(10, 11)]).deal("ned"))["actions"]
    assert {
        "move": "mount dobbin",
        "action": "mount",
        "named": "dobbin",
        "label": "Mount Dobbin",
        "caution": None,
        "things": ["horse:dobbin"],
        "cargo": [],
    } in actions
    waiting = {"move": "wait", "action": "wait", "named": None, "caution": None}
    assert waiting | {"label": "Wait this card", "things": [], "cargo": []} in actions


def test_a_label_calls_only_his_own_horse_his():
    scene = (
        Scene(ned=rider(10, 10), nat=rider(10, 11)).act("ned", "dismount").act("nat", "dismount")
    )
    labels = [each["label"] for each in prompt(scene.deal("nat"))["actions"] if each["named"]]
    assert labels == ["Mount Ned's horse", "Mount his horse"]


def test_the_set_up_asks_in_secret_for_a_hiding_place():
    scene = Scene(ned=HIDES, buildings=[BARN], set_up=False)
    shown = prompt(scene)
    assert (shown["secret"], shown["hider"], len(shown["hideouts"])) == (True, "ned", 3)
    assert all(scene.allows(f"hide ned {x},{y}") for x, y in shown["hideouts"])
    shown = prompt(scene.play("hide ned 25,25"))
    assert (shown["secret"], shown["hider"], shown["hideouts"]) == (False, None, [])


def test_only_a_hidden_mans_own_card_is_secret():
    scene = Scene(hide={"ned": (25, 25)}, nat=(1, 1), buildings=[BARN])
    assert prompt(scene.deal("ned"))["secret"]
    assert not prompt(scene.play("wait").deal("nat"))["secret"]


def test_who_may_go_somewhere():
    assert paths(Scene().deal("ned")) == [("ned", "move")]
    assert paths(Scene(gold=(5, 6)).deal("ned")) == [("ned", "move"), ("ned", "drag")]
    assert paths(Scene().act("ned", "prone").deal("ned")) == []
    assert paths(Scene(ned=rider(5, 5)).deal("ned")) == []
    riders = Scene(ned=rider(5, 5), nat=rider(9, 9), sam=rider(20, 20)).deal("horse")
    assert paths(riders) == [("ned", "ride"), ("nat", "ride")]
    assert paths(riders.play("ride ned-horse 6,6")) == [("nat", "ride")]


def test_each_volley_has_the_sum_that_is_then_rolled_for():
    scene = Scene(ned=(10, 10), sam=(20, 10), drawn="ned").act("sam", "prone")
    percents = [scene.percent("ned", "sam", rounds) for rounds in range(1, 7)]
    volleys = prompt(scene.deal("ned"))["targets"]["sam"]["volleys"]
    assert [volley["percent"] for volley in volleys] == percents
    assert volleys[2] == {
        "rounds": 3,
        "terms": [39, -10, 9, -20, 0],
        "percent": 18,
        "move": "fire sam 3",
    }


def test_a_volley_too_small_to_hit_is_shown_but_not_offered():
    aim = prompt(Scene(ned=(0, 10), sam=(45, 10), drawn="ned").deal("ned"))["targets"]["sam"]
    shown = [(volley["percent"], volley["move"]) for volley in aim["volleys"][:3]]
    assert (shown, aim["refusal"]) == ([(-3, None), (0, None), (3, "fire sam 3")], None)


def test_a_holstered_gun_has_odds_to_plan_by():
    aim = prompt(Scene(ned=(10, 10), sam=(20, 10)).deal("ned"))["targets"]["sam"]
    assert (aim["volleys"][0]["percent"], aim["volleys"][0]["move"]) == (32, None)
    assert aim["refusal"] == "Ned has his gun in its holster"


def test_a_man_who_cannot_be_shot_has_a_reason_and_no_odds():
    scene = Scene(ned=(10, 10), sam=(20, 10), lee=(10, 15), walls=[wall(15, 0, 15, 20)])
    for man, target, reason in (
        ("ned", "sam", "Ned cannot see Sam"),
        ("lee", "ned", "The law fires only at wanted men, and Ned is not wanted"),
    ):
        aim = prompt(scene.deal(man))["targets"][target]
        assert (aim["refusal"], aim["volleys"]) == (reason, [])
        scene.play("wait")


def test_an_empty_gun_is_told_to_reload():
    scene = Scene(ned=(10, 10), sam=(20, 10), drawn="ned").miss("ned", "sam", 6).deal("ned")
    assert prompt(scene)["targets"]["sam"]["refusal"] == "Ned has an empty gun, and must reload"


def test_friends_the_dead_and_the_hidden_are_no_targets():
    scene = Scene(
        nat=(1, 1), sam=(9, 5), lee=(1, 9), hide={"sid": (25, 25)}, buildings=[BARN], drawn="ned"
    )
    assert list(prompt(scene.hit("ned", "sam", 6).deal("ned"))["targets"]) == ["lee"]
