"""The prompt in scenes of format 2."""

import random

import pytest
from pydantic import TypeAdapter

import gunslick
from gunslick.showdown.adapters.schema import ShowdownPrompt
from tests.showdown.adapters.aids.asking import prompt, way
from tests.showdown.generated import any_scene
from tests.showdown.scene import BARN, Scene, goal, horse, piece, wall

FIGHT = [goal("gangs", "defeat")]
FETCH = [goal("north", "bring", "exit"), goal("south", "defeat")]
AIMING = {"goals": FIGHT, "rules": {"aim": 10}, "drawn": "ned sam"}


def deeds(scene):
    return {deed["move"]: deed for deed in prompt(scene)["actions"]}


def places(scene, man="ned"):
    return {place["label"]: place for place in prompt(scene.deal(man))["places"][man]}


@pytest.mark.parametrize("seed", range(12))
def test_every_legal_move_without_a_spot_is_offered_and_no_other(seed):
    scene, dice = object.__new__(Scene), random.Random(seed)
    match = scene.match = gunslick.new("showdown", scenario=any_scene(seed))
    for ply in range(50):
        if match.to_act in (None, "chance"):
            match.to_act and match.roll(dice)
            continue
        asked = TypeAdapter(ShowdownPrompt).validate_python(prompt(scene))
        shots = (volley for target in asked["targets"].values() for volley in target["volleys"])
        offered = {each["move"] for each in (*asked["actions"], *shots)} - {None}
        offered |= {move for aim in asked["aims"] for move in aim["moves"]}
        assert offered == {move for move in match.legal() if "," not in move}
        verbs = {move.split()[0] for move in match.legal() if "," in move}
        assert not asked["placing"] or "place" in verbs
        assert verbs - {"hide", "place"} <= {path["action"] for path in asked["paths"]}
        match.play(match.suggest("random", ply))


@pytest.mark.parametrize(("arrives", "secret"), [(1, False), (2, True)])
def test_a_man_is_placed_in_his_zone_and_a_latecomer_in_secret(arrives, secret):
    scene = Scene(nat={"at": "exit", "arrives": arrives}, goals=FIGHT, set_up=False)
    asked = prompt(scene)
    placing = asked["placing"]
    assert (placing["man"], placing["zone"], asked["hider"]) == ("nat", "exit", None)
    assert asked["secret"] == secret
    assert placing["spots"]
    assert all(scene.allows(f"place nat {x},{y}") for x, y in placing["spots"])


def test_the_odds_have_skill_and_aim_and_keep_to_the_volley_and_the_range():
    ned = {"at": [10, 10], "weapon": "shotgun", "skill": 5}
    scene = Scene(ned=ned, sam=(14, 10), sid=(40, 10), **AIMING).act("ned", "aim 1").deal("ned")
    targets = prompt(scene)["targets"]
    [volley] = targets["sam"]["volleys"]
    assert volley["terms"][-2:] == [5, 10]
    assert volley["percent"] == scene.play(volley["move"]).view["volley"]["percent"]
    assert targets["sid"]["volleys"] == []
    assert targets["sid"]["refusal"]


def test_to_move_or_draw_under_an_open_aim_says_who_will_fire():
    keys = AIMING | {"drawn": "sam sid"}
    scene = Scene(ned=(10, 10), sam=(20, 10), sid=(10, 30), **keys)
    scene.act("sam", "aim 2").act("sid", "aim ned 1").deal("ned")
    assert deeds(scene)["draw"]["caution"] == "This draws the fire of Sam (45%) and Sid (32%)."
    assert deeds(scene)["prone"]["caution"] is None
    assert "Sid is aiming at him" in prompt(scene)["threats"]["ned"]
    step = way(scene, "ned", [12, 10])
    assert f"Sam ({scene.play(step['move']).view['volley']['percent']}%)" in step["caution"]


def test_a_hidden_mans_aim_and_a_latecomers_spot_are_in_no_prompt():
    def asked(order, spot):
        late = {"sid": {"at": "exit", "arrives": 2}, "place": {"sid": spot}}
        scene = Scene(ned=(40, 25), hide={"sam": (28, 25)}, buildings=[BARN], **late, **AIMING)
        scene.act("sam", order).deal("ned")
        return prompt(scene), way(scene, "ned", [38, 25])

    assert asked("aim ned 6", (1, 56)) == asked("wait", (4, 59))


def test_the_last_card_of_a_bound_is_cautioned_though_a_rival_will_come_who_knows_where():
    men = {"ned": {"at": [5, 5], "cards": 1}, "lee": {"at": [9, 5], "cards": 1}}
    late = {"sam": {"at": "exit", "arrives": 2, "cards": 1}, "place": {"sam": (1, 56)}}
    scene = Scene(**men, **late, goals=FIGHT, rules={"horse_cards": 0}, drawn="ned")
    while scene.view["bound"] == 1:
        if scene.match.to_act == "chance":
            scene.play(max(scene.match.chances(), key=lambda card: card != "card ned"))
            continue
        if scene.view["active"] == "ned":
            assert "wanted" in prompt(scene)["targets"]["lee"]["caution"]
        scene.play("wait")


def test_the_piece_that_he_would_drag_or_sling_is_named():
    loot = [piece("The safe", 10.9, 10, heavy=True), piece("The crate", 10.3, 10, heavy=True)]
    scene = Scene(ned=(10, 10), loot=loot, horses=[horse(10, 10.5)], goals=FETCH).deal("ned")
    assert [path["loot"] for path in prompt(scene)["paths"]] == [None, "the-crate"]
    assert deeds(scene)["sling dobbin"]["label"] == "Sling the crate on Dobbin"


def test_he_is_sent_onto_a_piece_that_lies_by_another_and_only_up_to_one_alone():
    heavy = [piece(name, x, 10, heavy=True) for name, x in (("A", 10), ("B", 11), ("C", 20))]
    found = places(Scene(loot=heavy, goals=FETCH))
    assert [found[name]["up_to"] for name in "ABC"] == [False, False, True]


def test_the_places_follow_what_he_has_and_what_his_side_wants():
    loot, nat = [piece("Bag", 3, 40), piece("Purse", 30, 30)], {"at": [9, 9], "captive": True}
    scene = Scene(ned=(3, 40), nat=nat, loot=loot, goals=FETCH)
    assert list(places(scene)) == ["Nat", "Bag", "Purse", "Sam"]
    found = places(scene.play("take bag"))
    assert list(found) == ["Exit", "Nat", "Sam"]
    assert found["Exit"]["at"] == [3, 55.4]
    assert list(places(scene.play("wait"), "sam")) == ["Ned"]
    assert "Ned has Bag" in prompt(scene)["threats"]["sam"]


def test_the_way_into_a_zone_goes_round_a_wall_that_shuts_off_its_nearest_part():
    pen = wall(0, 54, 6, 54, 6, 56.5, 0, 56.5)
    scene = Scene(ned=(3, 40), walls=[pen], goals=[goal("gangs", "escape", "exit")])
    assert way(scene, "ned", places(scene)["Exit"]["at"])["cards"] > 0


def test_to_leave_says_what_it_gives_up():
    goals = [goal("north", "escape", "exit"), goal("south", "keep", what=["bag"])]
    keys = {"ned": (2, 57), "loot": [piece("Bag", 2, 57)], "goals": goals}
    assert deeds(Scene(nat=(9, 9), **keys).deal("ned"))["leave"]["caution"] is None
    alone = deeds(Scene(**keys).act("ned", "take bag").deal("ned"))["leave"]["caution"]
    assert alone == "He takes Bag along, unbrought. He is the last of his side in play."


def test_without_gold_nothing_speaks_of_it():
    scene = Scene(ned=(10, 10), lee=(15, 10), loot=[piece("Bag", 10, 10)], goals=FETCH).deal("ned")
    assert "with the loot" in deeds(scene)["take bag"]["caution"]
    words = str(prompt(scene))
    assert "gold" not in words
    assert "sack" not in words
