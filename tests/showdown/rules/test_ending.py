"""Rules 16 and 17: who wins, and when."""

import pytest

from gunslick.showdown.game import Showdown
from gunslick.showdown.rules.ending import brings_a_posse
from tests.showdown.scene import Scene, horse, rider, scenario

# The exit's corner is at 5,55.
BY_THE_EXIT = {"ned": (7, 57), "gold": (7, 57), "horses": [horse(7, 57)]}


def result(scene):
    assert (scene.match.to_act, scene.match.legal()) == (None, [])
    assert scene.view["winners"] == list(scene.match.winners)
    return scene.match.winners, scene.view["ending"]


def test_rule_16_dragging_the_sack_into_the_exit_wins():
    scene = Scene(**BY_THE_EXIT).act("ned", "drag 5.1,57")
    assert (scene.match.to_act, scene.match.winners) == ("chance", ())
    assert result(scene.act("ned", "drag 5,57")) == (("north",), "gold")


def test_rule_16_the_winner_is_the_side_of_the_man_who_rides_it_out():
    scene = Scene(**BY_THE_EXIT, sam=(7, 57)).act("ned", "sling dobbin").act("sam", "mount dobbin")
    assert result(scene.horse_card(sam="3,57")) == (("south",), "gold")


def test_rule_16_a_path_that_only_touches_the_exit_wins():
    scene = Scene(ned=(4.5, 54.5), gold=(4.5, 54.5)).act("ned", "drag 5.5,55.5")
    assert result(scene) == (("north",), "gold")


def test_rule_16_one_man_left_is_enough():
    scene = Scene(**BY_THE_EXIT, nat=(50, 55), drawn="sam").hit("sam", "nat", wound=6)
    assert result(scene.act("ned", "drag 5,57")) == (("north",), "gold")


def test_rule_16_reaching_the_exit_without_the_sack_wins_nothing():
    scene = Scene(**BY_THE_EXIT, nat=rider(7, 57)).act("ned", "move 4,57").horse_card(nat="4,57")
    assert (scene.match.to_act, scene.match.winners) == ("chance", ())


def test_rule_16_a_sack_slung_into_the_exit_must_still_be_ridden():
    scene = Scene(ned=(5.5, 57), gold=(5.5, 57), horses=[horse(4.8, 57)])
    assert scene.act("ned", "sling dobbin", "mount dobbin").match.winners == ()
    assert result(scene.horse_card(ned="4,57")) == (("north",), "gold")


def test_rule_17_the_law_wins_by_seizing_the_sack():
    assert result(Scene(lee=(50, 6)).act("lee", "seize")) == (("law",), "seized")


def test_rule_17_the_law_wins_when_every_gang_man_is_dead():
    scene = Scene(ned=(10, 10), sam=(20, 10), lee=(10, 20), drawn="ned").hit("ned", "sam", wound=6)
    assert scene.hit("lee", "ned", wound=1).match.to_act == "chance"
    assert result(scene.hit("lee", "ned", wound=6)) == (("law",), "wiped-out")


def test_rule_17_the_last_gang_alive_must_still_fetch_the_gold():
    scene = Scene(ned=(10, 10), sam=(20, 10), drawn="ned").hit("ned", "sam", wound=6)
    assert (scene.match.to_act, scene.match.winners) == ("chance", ())


@pytest.mark.parametrize(
    ("lawman", "wound", "winners"),
    [(True, None, ("law",)), (True, 5, ("law",)), (True, 6, ()), (False, None, ())],
    ids=["alive", "wounded", "dead", "no law"],
)
def test_rule_17_at_sundown_after_6_bounds_the_law_wins_if_it_lives(lawman, wound, winners):
    men = {"ned": {"at": [10, 10], "cards": 1}, "sam": {"at": [20, 10], "cards": 1}}
    men |= {"lee": {"at": [10, 20], "cards": 2}} if lawman else {}
    scene = Scene(**men, drawn="ned", rules={"horse_cards": 0})
    if wound:
        scene.hit("ned", "lee", wound)
    while scene.match.to_act:
        scene.play(scene.match.legal()[0] if scene.match.to_act == "chance" else "wait")
    cards = [move for move in scene.match.record()["moves"] if move.startswith("card")]
    assert len(cards) == 6 * (4 if lawman else 2)
    assert result(scene) == (winners, "sundown")


def murder(posse=2, bounds=6, wound=6, gold_moved=False, **others):
    """Ned shoots the lawman in the first bound, and everyone then waits for the end."""
    men = {"ned": {"at": [10, 10], "cards": 2}, "sam": {"at": [20, 10], "cards": 2}}
    men |= {"lee": {"at": [10, 20], "cards": 2}} | others
    rules = {"horse_cards": 2, "posse": posse, "bounds": bounds}
    scene = Scene(**men, drawn="ned", gold=(10, 10), rules=rules)
    if gold_moved:
        scene.act("ned", "drag 11,10")
    told = scene.hit("ned", "lee", wound).match.log()[-1]
    warning = scene.view["posse"], scene.view["bounds"]
    while scene.match.to_act:
        scene.play(scene.match.legal()[0] if scene.match.to_act == "chance" else "wait")
    return told, warning, (scene.view["bound"], *result(scene))


@pytest.mark.parametrize("bounds", [3, 6])
def test_rule_17_killing_the_law_before_the_gold_is_moved_brings_a_posse(bounds):
    assert murder(bounds=bounds) == (
        "A posse sets out to avenge Lee. It will be here when bound 3 ends.",
        (True, 3),
        (3, ("law",), "posse"),
    )


@pytest.mark.parametrize(
    "case",
    [{"posse": 0}, {"posse": 6}, {"wound": 5}, {"gold_moved": True}, {"lou": (40, 40)}],
    ids=["switched off", "too late", "only wounded", "gold moved", "another lawman"],
)
def test_rule_17_otherwise_no_posse_comes(case):
    _, warning, (bound, _, ending) = murder(**case)
    assert (warning, bound, ending) == ((False, 6), 6, "sundown")


def test_rule_17_nothing_is_played_after_the_end():
    assert Scene(lee=(50, 6)).act("lee", "seize").refusal("wait") == "The game is over"


def test_rule_17_a_gang_mans_death_brings_no_posse():
    scene = Scene(ned=(10, 10), sam=(20, 10), sid=(50, 50), drawn="ned", rules={"posse": 2})
    assert scene.hit("ned", "sam", 6)["sam"]["dead"]
    assert not scene.view["posse"]


def test_rule_17_a_posse_is_foreseen_while_the_last_lawman_lives():
    game = Showdown({"scenario": scenario(lee=(30, 30), rules={"posse": 2})})
    assert brings_a_posse(game.town, game.start(None), game.scenario.cast.men.find("lee"))


def test_at_the_end_it_is_nobodys_card():
    assert Scene(lee=(50, 6)).act("lee", "seize").view["active"] is None
