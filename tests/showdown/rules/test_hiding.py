"""Rule 12: the hidden man."""

import json

import pytest

from tests.showdown.scene import BARN, HIDES, NO_GUNS, SHED, Scene, horse, wall


def ambush(at=(21, 25), **keys):
    """Ned hides just inside the barn's door, in line with Sam outside."""
    usual = {"hide": {"ned": at}, "sam": (10, 25), "buildings": [BARN, SHED]}
    return Scene(**usual | keys)


def received(match, seat):
    legal = match.legal() if match.to_act in (seat, "chance") else []
    return json.dumps([match.to_act, match.view(seat), match.log(seat), legal])


def test_rule_12_a_hidden_man_cannot_be_shot():
    assert ambush(drawn="sam").refusal("fire ned 1", "sam") == "Ned is hidden"


def test_rule_12_the_law_does_not_see_him():
    scene = ambush(lee=(15, 25), drawn="ned", ordinances=[NO_GUNS]).act("ned", "wait", "wait")
    assert not scene["ned"]["warned"]
    assert not scene["ned"]["wanted"]
    assert scene.act("ned", "move 19,25")["ned"]["warned"]


@pytest.mark.parametrize(
    "moves", [["draw", "holster"], ["prone", "stand"], ["draw", "prone"], ["move 24,27", "wait"]]
)
@pytest.mark.parametrize("seat", ["south", "law", None])
def test_rule_12_whatever_he_does_the_others_learn_only_that_he_stays_hidden(moves, seat):
    busy = ambush(lee=(15, 25)).act("ned", *moves).match
    idle = ambush(lee=(15, 25)).act("ned", "wait", "wait").match
    assert received(busy, seat) == received(idle, seat)
    assert busy.log(seat)[-1] == "Ned stays hidden."
    assert busy.log("north") != idle.log("north")


def test_rule_12_what_the_others_may_not_know_is_null():
    known = ambush(drawn="ned").match.view("south")["men"]["ned"]
    assert [known[key] for key in ("at", "prone", "drawn", "hidden")] == [None, None, None, True]


@pytest.mark.parametrize("seat", ["south", "law", None])
def test_rule_12_two_different_houses_look_the_same(seat):
    barn, shed = (ambush(at, lee=(15, 25), drawn="sam") for at in [(21, 25), (43, 43)])
    for move in "card ned", "draw", "card sam", "move 14,25", "card lee", "wait", "card sam":
        assert received(barn.play(move).match, seat) == received(shed.play(move).match, seat)
    for move in "fire ned 1", "yell ned":
        assert barn.refusal(move) == shed.refusal(move)


@pytest.mark.parametrize(
    "move", ["fire sam 1", "yell sam", "drag 21,25", "sling dobbin", "mount dobbin", "move 19,25"]
)
def test_rule_12_what_gives_him_away(move):
    scene = ambush(
        (20.2, 25), sam=(19, 25), lee=(1, 1), gold=(19.5, 25), horses=[horse(19.6, 25)], drawn="ned"
    )
    assert scene["ned"]["hidden"]
    known = scene.act("ned", move).view["men"]["ned"]
    assert (known["hidden"], known["at"]) == (False, scene["ned"]["at"])


def test_rule_12_unslinging_gives_him_away():
    scene = ambush((20.2, 25), sam=(19, 25), gold=(19, 25), horses=[horse(19.6, 25)])
    assert scene.act("sam", "sling dobbin")["ned"]["hidden"]
    assert not scene.act("ned", "unsling dobbin")["ned"]["hidden"]


def test_rule_12_stepping_out_and_back_is_leaving_the_house():
    assert ambush().act("ned", "move 20,25 21,25")["ned"]["hidden"]
    assert not ambush().act("ned", "move 19.5,25 21,25")["ned"]["hidden"]


def test_rule_12_cutting_across_a_yard_is_leaving_the_house():
    corners = [[20, 20], [30, 20], [30, 25], [25, 25], [25, 30], [20, 30]]
    scene = ambush((26, 24.5), buildings=[], zones=[{"name": "L", "outline": corners, "indoor": 1}])
    assert not scene.act("ned", "move 24.5,26")["ned"]["hidden"]


def test_rule_12_once_revealed_he_stays_so():
    assert not ambush().act("ned", "move 19,25", "move 22,25")["ned"]["hidden"]


@pytest.mark.parametrize(("man", "hidden"), [("sam", False), ("lee", False), ("nat", True)])
def test_rule_12_a_man_of_another_side_who_enters_finds_him(man, hidden):
    scene = ambush((29, 29), **{man: (17, 25)}, walls=[wall(25, 20, 25, 30)])
    assert scene.act(man, "move 19.9,25")["ned"]["hidden"]
    assert scene.act(man, "move 21,25")["ned"]["hidden"] == hidden


def test_rule_12_a_path_that_only_passes_through_finds_him():
    assert not ambush(sam=(19, 25)).act("sam", "move 20.5,25 19,25")["ned"]["hidden"]


def test_rule_12_a_search_reveals_only_the_rivals_who_hide_there():
    cave = {"name": "Cave", "rect": [10, 40, 16, 46], "indoor": True}
    hide = {"ned": (15, 45), "sam": (43, 43)}
    scene = Scene(hide=hide, nat=(9, 43), lee=(55, 55), buildings=[SHED], zones=[cave])
    told = len(scene.deal("nat").match.log())
    assert scene.play("move 11,43").match.log()[told:] == ["Nat moves 2 inches, into Cave."]


def test_rule_12_entering_another_house_does_not():
    assert ambush(sam=(39, 43)).act("sam", "move 42,43")["ned"]["hidden"]


def test_rule_12_a_rival_who_starts_in_his_house_finds_him_at_once():
    assert not ambush(sam=(28, 28))["ned"]["hidden"]


def test_rule_12_two_hidden_men_do_not_find_each_other_until_one_shows_himself():
    scene = Scene(hide={"ned": (22, 25), "sam": (28, 25)}, nat=(35, 25), buildings=[BARN])
    scene.act("sam", "move 26,25", "draw")
    assert (scene["ned"]["hidden"], scene["sam"]["hidden"]) == (True, True)
    scene.miss("sam", "nat")
    assert (scene["ned"]["hidden"], scene["sam"]["hidden"]) == (False, False)


def test_rule_12_what_follows_his_card_is_no_secret():
    men = {"ned": HIDES | {"cards": 1}, "sam": {"at": [9, 9], "cards": 1}}
    scene = Scene(**men, buildings=[BARN], rules={"horse_cards": 0}, set_up=False)
    scene.play("hide ned 25,25", "done", "done", "deck south", "card sam", "wait", "card ned")
    told = scene.play("draw").match.log("south")[-2:]
    assert told == ["Ned stays hidden.", "The decks are shuffled for bound 2."]


def test_rule_12_a_yell_cannot_find_out_whether_he_is_at_the_sack():
    near, far = (ambush(at, lee=(1, 1), gold=(19.5, 25)) for at in [(20.2, 25), (25, 25)])
    assert near.refusal("yell ned", "sam") == far.refusal("yell ned", "sam") == "Ned is hidden"


def searched_by(scene):
    """For the barn and the shed, a mask of the sides that have been through."""
    timeline = scene.match._timeline
    zones = timeline.game.scenario.cast.zones
    return [timeline.state.searched[zones.find(house)] for house in ("barn", "shed")]


@pytest.mark.parametrize(
    ("start", "path"),
    [((36, 43), "40,43"), ((42, 50), "42,46"), ((42, 36), "42,40"), ((50, 43), "46,43")],
)
def test_rule_12_all_know_which_houses_were_searched_from_whichever_side(start, path):
    doors = [[40, 42, 40, 44], [41, 46, 43, 46], [41, 40, 43, 40], [46, 42, 46, 44]]
    scene = ambush(sam=start, buildings=[BARN, SHED | {"doors": doors}])
    assert searched_by(scene) == [0, 0]
    assert searched_by(scene.act("sam", f"move {path}")) == [0, 0b10]


def test_rule_12_a_visit_is_no_search_while_no_rival_hides():
    assert searched_by(ambush(nat=(39, 43)).act("nat", "move 41,43")) == [0, 0]


def test_rule_12_walking_past_a_house_is_no_search():
    assert searched_by(ambush(sam=(39, 41)).act("sam", "move 39,45")) == [0, 0]


def test_rule_12_open_ground_is_never_searched():
    assert not any(ambush(sam=(2, 53)).act("sam", "move 2,56").match._timeline.state.searched)
