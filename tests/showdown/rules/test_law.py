"""Rules 13 to 15: ordinances, warnings, wanted men and what the law may do."""

import pytest

import gunslick
from tests.showdown.scene import NO_GUNS, Scene, horse, rider, wall

CENTRE = {"name": "Centre", "rect": [8, 8, 12, 12]}
NO_LYING = {"name": "the Loafing Law", "forbids": "prone", "zone": "centre"}
BLINDFOLD = [wall(0, 15, 60, 15)]  # between Lee and everybody else


def town(**keys):
    """Ned stands in the centre and Sam outside it, both in sight of Lee."""
    men = {"ned": (10, 10), "sam": (20, 10), "lee": (10, 20)}
    return Scene(**men | {"zones": [CENTRE], "ordinances": [NO_GUNS, NO_LYING]} | keys)


def standing(scene, man):
    return "wanted" if scene[man]["wanted"] else "warned" if scene[man]["warned"] else "clear"


def test_rule_13_the_articles_ordinances():
    assert gunslick.new("showdown").record()["options"]["scenario"]["ordinances"] == [
        {"name": "Ordinance 24, Section 44", "forbids": "drawn-gun"},
        {"name": "Ordinance 32, Section 67", "forbids": "prone", "zone": "centre"},
    ]


def test_rule_13_no_drawn_gun_anywhere_in_town_but_the_laws():
    scene = town(sam=(59, 59), lou=(11, 20)).act("sam", "draw")
    assert [standing(scene, man) for man in ("sam", "ned", "lee")] == ["warned", "clear", "clear"]


def test_rule_13_no_going_prone_in_the_centre():
    scene = town().act("ned", "prone").act("sam", "prone")
    assert (standing(scene, "ned"), standing(scene, "sam")) == ("warned", "clear")


def test_rule_13_without_an_ordinance_there_is_no_offence():
    assert standing(town(ordinances=[]).act("ned", "draw", "prone", "wait"), "ned") == "clear"


@pytest.mark.parametrize(("offence", "remedy"), [("draw", "holster"), ("prone", "stand")])
def test_rule_13_a_warned_man_may_put_it_right_on_his_next_card(offence, remedy):
    scene = town().act("ned", offence)
    assert not scene.allows("fire ned 1", "lee")
    assert standing(scene.act("ned", remedy), "ned") == "clear"
    assert standing(scene.act("ned", offence), "ned") == "warned"


@pytest.mark.parametrize("offence", ["draw", "prone"])
def test_rule_13_the_penalty_is_death(offence):
    assert town().act("ned", offence, "wait").hit("lee", "ned", wound=6)["ned"]["dead"]


def test_rule_14_every_offender_in_sight_is_warned_at_no_cost():
    scene = town(drawn="ned sam")
    assert (standing(scene, "ned"), standing(scene, "sam")) == ("warned", "warned")
    assert scene.view["decks"] == town().view["decks"]


def test_rule_14_an_offender_is_warned_when_he_rides_into_sight():
    scene = town(ned=rider(10, 10), drawn="ned", walls=[wall(0, 15, 11, 15)])
    assert standing(scene.act("ned", "wait", "wait"), "ned") == "clear"
    assert standing(scene.play("card horse", "ride ned-horse 14,10"), "ned") == "warned"


@pytest.mark.parametrize("wound", [1, 6], ids=["down", "dead"])
def test_rule_14_a_lawman_who_is_down_or_dead_warns_nobody(wound):
    scene = town(drawn="sam").hit("sam", "lee", wound).act("ned", "draw")
    assert standing(scene, "ned") == "clear"
    assert standing(scene.deal("lee"), "ned") == ("warned" if wound == 1 else "clear")


def test_rule_14_being_hit_clears_a_warning_and_a_man_who_is_down_breaks_no_ordinance():
    scene = town(drawn="ned sam").hit("sam", "ned", wound=3)
    assert standing(scene, "ned") == "clear"
    assert standing(scene.deal("ned"), "ned") == "clear"
    assert standing(scene.deal("ned"), "ned") == "warned"


def test_rule_14_a_hit_that_does_not_keep_him_down_earns_a_fresh_warning():
    scene = town(drawn="ned sam", wounds={"cards_down": [0]}).hit("sam", "ned", wound=1)
    assert sum("warns Ned: a drawn gun" in line for line in scene.match.log()) == 2


def test_rule_14_only_his_own_card_calls_the_warning_in():
    scene = town(ned=rider(10, 10), nat=(5, 5), drawn="ned")
    scene.horse_card(ned="12,10").act("nat", "wait").act("sam", "wait").act("lee", "wait")
    assert standing(scene, "ned") == "warned"
    assert standing(scene.act("ned", "wait"), "ned") == "wanted"


def test_rule_14_slipping_out_of_sight_does_not_put_it_right():
    scene = town(drawn="ned", walls=[wall(11, 15, 20, 15)]).act("ned", "move 14,10")
    assert standing(scene, "ned") == "wanted"


def test_rule_14_each_ordinance_has_its_own_warning():
    scene = town(zones=[CENTRE], ordinances=[NO_GUNS | {"zone": "centre"}, NO_GUNS], ned=(7, 10))
    scene.act("ned", "draw")
    assert sum("warns" in line for line in scene.match.log()) == 1
    assert standing(town().act("ned", "draw", "prone"), "ned") == "wanted"


def test_rule_14_wanted_is_for_good():
    scene = town(drawn="ned sam").act("ned", "wait", "holster").hit("sam", "ned", wound=1)
    assert standing(scene, "ned") == "wanted"


def test_rule_14_a_shot_that_the_law_hears():
    scene = town(drawn="ned", walls=BLINDFOLD).miss("ned", "sam")
    assert (standing(scene, "ned"), standing(scene, "sam")) == ("wanted", "clear")


def test_rule_14_a_shot_that_a_deaf_lawman_sees():
    scene = town(nat=(10, 21), drawn="nat ned", ordinances=[]).miss("nat", "lee")
    assert standing(scene.miss("ned", "sam"), "ned") == "wanted"


@pytest.mark.parametrize(("wound", "result"), [(5, "wanted"), (6, "clear")], ids=["down", "dead"])
def test_rule_14_a_lawman_who_is_down_hears_but_a_dead_one_does_not(wound, result):
    scene = town(nat=(10, 25), gold=(20, 10), drawn="nat ned", ordinances=[])
    scene.hit("nat", "lee", wound).miss("ned", "sam").act("ned", "yell sam")
    assert (standing(scene, "ned"), standing(scene, "sam")) == (result, result)


@pytest.mark.parametrize("move", ["drag 11,10", "sling dobbin"])
@pytest.mark.parametrize(("walls", "result"), [([], "wanted"), (BLINDFOLD, "clear")])
def test_rule_14_a_man_seen_dragging_or_slinging_the_gold(move, walls, result):
    scene = town(gold=(10, 10), horses=[horse(10, 10)], walls=walls)
    assert standing(scene, "ned") == "clear"
    assert standing(scene.act("ned", move), "ned") == result


@pytest.mark.parametrize("path", ["14,10", "12,10 10,10"], ids=["stops", "turns"])
def test_rule_14_a_man_seen_riding_with_the_gold(path):
    scene = town(gold=(10, 10), horses=[horse(10, 10)], walls=[wall(0, 15, 10.5, 15)])
    assert standing(scene.act("ned", "sling dobbin", "mount dobbin"), "ned") == "clear"
    assert standing(scene.horse_card(ned=path), "ned") == "wanted"


def test_rule_14_a_man_seen_dragging_the_gold_out_of_sight():
    scene = town(gold=(10, 10), walls=[wall(10.5, 15, 20, 15)]).act("ned", "drag 12,10")
    assert standing(scene, "ned") == "wanted"


def test_rule_14_sitting_on_the_laden_horse_is_riding_with_the_gold():
    scene = town(nat=(10, 10), gold=(10, 10), horses=[horse(10, 10)]).act("nat", "sling dobbin")
    assert standing(scene.act("ned", "mount dobbin"), "ned") == "wanted"


def test_rule_14_unslinging_is_no_crime():
    scene = town(nat=(10, 10), gold=(10, 10), horses=[horse(10, 10)]).act("nat", "sling dobbin")
    assert standing(scene.act("ned", "unsling dobbin"), "ned") == "clear"


def test_rule_14_a_man_named_in_a_yell_that_the_law_hears():
    scene = town(gold=(10, 10), lee=(59, 59), walls=BLINDFOLD).act("sam", "yell ned")
    assert (standing(scene, "ned"), standing(scene, "sam")) == ("wanted", "clear")


def test_rule_15_the_law_fires_only_at_wanted_men():
    scene = town(drawn="ned").miss("ned", "sam")
    assert scene.allows("fire ned 1", "lee")
    assert not scene.allows("fire sam 1", "lee")
    assert standing(scene.miss("lee", "ned"), "lee") == "clear"


def test_rule_15_the_lawman_who_is_fired_at_may_fire_at_anyone_but_the_law():
    scene = town(lou=(12, 20), drawn="ned").miss("ned", "lee")
    assert (scene["lee"]["dander"], scene["lou"]["dander"]) == (True, False)
    assert scene.allows("fire sam 1", "lee")
    assert not scene.allows("fire sam 1", "lou")
    assert not scene.allows("fire lou 1", "lee")


def test_rule_15_the_law_never_carries_the_gold():
    scene = town(lee=(10, 10), gold=(10, 10), horses=[horse(10, 10), horse(10, 10, "Bess")])
    assert not scene.allows("drag 11,10", "lee")
    assert not scene.allows("sling dobbin", "lee")
    scene.act("ned", "sling dobbin")
    assert not scene.allows("unsling dobbin", "lee")
    assert not scene.allows("mount dobbin", "lee")
    assert scene.allows("mount bess", "lee")


def test_rule_15_the_law_is_a_full_seat():
    match = town().deal("lee").match
    assert match.to_act == "law"
    assert {"wait", "prone"} < set(match.legal())
    assert match.suggest("random", seed=1) in match.legal()


def test_rule_14_a_wanted_man_is_past_warning():
    scene = Scene(lee=(1, 1), drawn="ned", ordinances=[NO_GUNS]).act("ned", "wait")
    assert (scene["ned"]["wanted"], scene["ned"]["warned"]) == (True, False)
