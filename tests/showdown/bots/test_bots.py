"""What the deputies do in set scenes, and how they play whole games."""

import random
from collections import Counter
from functools import cache
from itertools import pairwise
from math import dist

import pytest

import gunslick
from gunslick.core.dice import seeded
from gunslick.showdown.bots.choose import BOTS
from gunslick.showdown.bots.playout import new_scratch, play_out
from gunslick.showdown.game import Showdown
from tests.showdown.scene import BARN, HIDES, NO_GUNS, SHED, Scene, horse, rider, scenario, wall

NO_LYING = {"name": "the Loitering Law", "forbids": "prone"}
STOREHOUSE = {"buildings": [BARN], "gold": (25, 25)}
DOORSTEP = (19.3, 25)


def deputy(scene, man):
    """Play the deputy's move on this man's card, and return it. Any shot misses."""
    move = scene.deal(man).match.suggest("deputy", seed=1)
    scene.play(move, *["roll 100"] * move.startswith("fire"))
    return move


def deeds(scene, man, cards):
    return [deputy(scene, man).split()[0] for _ in range(cards)]


def gallop(scene, cards=1):
    for _ in range(cards):
        scene.play("card horse")
        while scene.view["phase"] == "ride":
            scene.play(scene.match.suggest("deputy", seed=1))
    return scene


def theft(**keys):
    """Sam has dragged the sack to 30,30."""
    return Scene(sam=(30, 28), gold=(30, 28), **keys).act("sam", "drag 30,30")


def getaway(at=(30, 30), **keys):
    """Sam is in the saddle with the gold."""
    scene = Scene(sam=at, gold=at, horses=[horse(*at), *keys.pop("horses", [])], **keys)
    return scene.act("sam", "sling dobbin", "mount dobbin")


# A gang goes for the gold.


def test_a_rider_takes_the_gold_from_the_floor_to_the_exit():
    scene = gallop(Scene(ned=rider(5, 25), **STOREHOUSE), 4)
    assert dist(scene["ned"]["at"], DOORSTEP) <= 1
    assert deeds(scene, "ned", 8) == [
        "dismount", "move", "move", "drag", "drag", "drag", "sling", "mount",
    ]  # fmt: skip
    assert gallop(scene, 9).match.winners == ("north",)


def test_a_rider_stays_in_the_saddle_while_his_horse_can_get_him_nearer():
    assert "dismount" not in deeds(Scene(ned=rider(5, 25), **STOREHOUSE), "ned", 2)


def test_he_walks_if_there_are_no_horse_cards():
    scene = Scene(ned=rider(5, 25), **STOREHOUSE, rules={"horse_cards": 0})
    assert deputy(scene, "ned") == "dismount"


def test_without_a_horse_he_drags_the_sack_all_the_way():
    scene = Scene(ned=(3, 50), gold=(3, 50))
    assert deeds(scene, "ned", 3) == ["drag"] * 3
    assert scene.match.winners == ("north",)


def test_the_nearest_man_fetches_it_and_the_other_stands_off():
    scene = Scene(ned=(30, 10), nat=(30, 22), gold=(30, 30))
    deeds(scene, "nat", 2)
    deeds(scene, "ned", 6)
    assert dist(scene["nat"]["at"], (30, 30)) <= 1
    assert 3 <= dist(scene["ned"]["at"], (30, 30)) <= 6


def test_he_takes_a_laden_horse_that_a_rival_has_left():
    scene = Scene(ned=(30.5, 30), sam=(30, 30), gold=(30, 30), horses=[horse(30, 30)])
    assert deputy(scene.act("sam", "sling dobbin"), "ned") == "mount dobbin"


# It minds the ordinances while that pays.


def test_guns_start_drawn_only_in_a_town_without_law():
    assert Scene(set_up=False, lee=(9, 9)).match.suggest("deputy", seed=1) == "done"
    assert Scene(set_up=False).match.suggest("deputy", seed=1) == "ready ned"


def test_a_warned_man_holsters_or_gets_up():
    town = {"lee": (9, 9), "ordinances": [NO_GUNS, NO_LYING]}
    assert deputy(Scene(**town, drawn="ned"), "ned") == "holster"
    assert deputy(Scene(**town).act("ned", "prone"), "ned") == "stand"


def test_while_the_gold_lies_untouched_he_leaves_an_armed_rival_to_the_law():
    scene = Scene(ned=(10, 10), sam=(14, 10), lee=(9, 20), ordinances=[NO_GUNS], drawn="sam")
    assert deeds(scene, "ned", 2) == ["move", "move"]


def test_he_tells_on_a_thief_rather_than_draw():
    scene = Scene(ned=(25, 30), sam=(30, 30), gold=(30, 30), lee=(9, 20))
    assert deputy(scene, "ned") == "yell sam"
    assert deputy(scene, "ned") != "draw"


def test_once_the_gold_moves_he_shoots_in_spite_of_a_warning():
    scene = theft(ned=(24, 30), lee=(9, 20), ordinances=[NO_GUNS])
    assert deputy(scene, "ned") == "draw"
    assert scene["ned"]["warned"]
    assert deputy(scene, "ned") == "fire sam 3"


def test_a_wanted_man_keeps_his_gun_out():
    scene = Scene(ned=(10, 10), lee=(9, 50), ordinances=[NO_GUNS], drawn="ned").act("ned", "wait")
    assert scene["ned"]["wanted"]
    assert "holster" not in deeds(scene, "ned", 3)


@pytest.mark.parametrize(("posse", "deed"), [(0, "fire"), (2, "drag")])
def test_he_moves_the_gold_before_he_shoots_the_law_if_a_posse_would_come(posse, deed):
    scene = Scene(ned=(30, 30), gold=(30, 30), lee=(35, 30), drawn="ned", rules={"posse": posse})
    assert deeds(scene.act("ned", "wait").miss("ned", "lee"), "ned", 1) == [deed]


# It picks its volley size.


def test_he_spreads_a_load_over_three_shots_at_a_gunman_and_two_at_a_thief():
    duel = Scene(ned=(10, 10), nat=(48, 5), sam=(15, 10), drawn="ned sam")
    assert [deputy(duel, "ned") for _ in range(4)] == [*["fire sam 2"] * 3, "reload"]
    robbery = theft(ned=(25, 30), drawn="ned")
    assert [deputy(robbery, "ned") for _ in range(3)] == [*["fire sam 3"] * 2, "reload"]


def test_he_empties_his_gun_on_a_long_shot_and_takes_no_hopeless_one():
    assert deputy(theft(ned=(2, 30), drawn="ned"), "ned") == "fire sam 6"
    assert deeds(theft(ned=(0, 60), drawn="ned", gunfire={"per_round": 1}), "ned", 1) == ["move"]


def test_he_empties_his_gun_at_a_rider_who_is_nearly_out():
    assert deputy(getaway((30, 30), ned=(25, 30), drawn="ned"), "ned") == "fire sam 3"
    assert deputy(getaway((10, 50), ned=(15, 50), drawn="ned"), "ned") == "fire sam 6"


# It chases or ambushes a thief.


def test_he_picks_the_thief_over_a_nearer_gunman():
    assert deputy(theft(ned=(18, 30), sid=(16, 30), drawn="ned sid"), "ned") == "fire sam 3"


def test_a_rider_gives_chase():
    assert gallop(getaway(ned=rider(50, 30)).horse_card(sam="30,34"))["ned"]["at"][0] < 46.5


def test_a_man_with_no_shot_takes_a_horse_to_give_chase():
    hidden = {"walls": [wall(40, 0, 40, 40)], "horses": [horse(47, 30, "Bess")]}
    assert deeds(getaway(ned=(50, 30), drawn="ned", **hidden), "ned", 2) == ["move", "mount"]


def test_he_goes_in_after_a_thief_whom_he_cannot_see():
    scene = Scene(
        ned=(18, 21), nat=(22, 22), sam=(22, 22), drawn="ned", buildings=[BARN], gold=(22, 22)
    )
    assert deeds(scene, "ned", 2) == ["move", "fire"]


def test_he_mostly_hides_with_a_view_of_the_golds_door_but_not_always_in_one_place():
    match = gunslick.new("showdown")
    picks = Counter(match.suggest("deputy", seed=seed) for seed in range(100))
    assert picks.most_common(1)[0][0] == "hide kid-grey 25.5,14.2"  # the window of House B
    assert len(picks) >= 3


def ambush(door):
    """Ned hides in a shed with this door. The gold lies in the street to its west."""
    shed = SHED | {"doors": [door]}
    men = {"nat": rider(30, 43), "sam": (34, 43), "lee": (59, 1)}
    return Scene(hide={"ned": (41, 43)}, buildings=[shed], gold=(34, 43), **men)


def test_a_hidden_man_draws_waits_and_fires_when_the_gold_moves():
    scene = ambush([40, 42, 40, 44])
    assert deeds(scene, "ned", 3) == ["draw", "wait", "wait"]
    assert scene["ned"]["hidden"]
    assert deputy(scene.act("sam", "drag 33,43"), "ned") == "fire sam 3"


def test_a_hidden_man_comes_out_when_the_gold_moves_where_he_cannot_see_it():
    scene = ambush([46, 42, 46, 44])
    assert deeds(scene, "ned", 2) == ["draw", "wait"]
    deeds(scene.act("sam", "drag 33,43"), "ned", 2)
    assert not scene["ned"]["hidden"]


# It covers its own.


def test_he_shoots_a_gunman_only_once_his_own_side_has_the_sack():
    def cover(thief):
        men = {"ned": (20, 30), "nat": (30, 28), "sam": (15, 30), "lee": (60, 60)}
        scene = Scene(**men, gold=(30, 28), drawn="ned sam", walls=[wall(50, 50, 50, 60, 60, 50)])
        return deputy(scene.act("nat", "drag 30,30", *thief), "ned")

    assert cover([]) == "fire sam 2"
    assert cover(["move 34,30"]).startswith("move")


def test_he_shoots_a_lawman_who_is_about_to_seize_what_his_side_has_taken():
    men = {"ned": (25, 35), "nat": (30, 28), "sam": (23, 35), "lee": (35, 30)}
    scene = Scene(**men, gold=(30, 28), drawn="ned sam").act("nat", "drag 30,30")
    assert deputy(scene, "ned") == "fire lee 3"


def test_he_breaks_the_peace_when_one_of_his_own_is_shot():
    men = {"ned": (10, 10), "nat": (12, 10), "sam": (16, 10), "lee": (9, 40), "gold": (40, 10)}
    assert deeds(Scene(**men, drawn="sam").miss("sam", "nat"), "ned", 1) == ["move"]
    scene = Scene(**men | {"nat": (37, 10)}, drawn="sam").hit("sam", "nat", 1)
    assert [deputy(scene, "ned") for _ in range(2)] == ["draw", "fire sam 2"]


# The law keeps order and guards the gold.


def test_the_law_takes_his_post_by_the_golds_door_and_stays_there():
    scene = Scene(lee=(5, 25), **STOREHOUSE)
    assert deeds(scene, "lee", 6) == ["move"] * 3 + ["wait"] * 3
    assert dist(scene["lee"]["at"], DOORSTEP) <= 4


def test_the_law_shoots_a_wanted_man_but_not_one_who_is_only_warned():
    scene = Scene(ned=(10, 25), lee=(17, 25), ordinances=[NO_GUNS], drawn="ned", **STOREHOUSE)
    assert deputy(scene, "lee") == "wait"
    assert deputy(scene.act("ned", "wait"), "lee") == "fire ned 3"


def test_with_his_dander_up_he_still_spares_the_peaceful():
    scene = Scene(ned=(10, 25), sam=(12, 25), lee=(17, 25), drawn="ned", **STOREHOUSE)
    assert deputy(scene.miss("ned", "lee").hit("lee", "ned", 6), "lee") == "reload"


def test_the_law_goes_after_an_outlaw_only_while_the_gold_is_safe():
    def steps_west(sam):
        town = {"walls": [wall(8, 20, 8, 30)], "drawn": "ned", **STOREHOUSE}
        scene = Scene(ned=(5, 25), sid=(2, 25), sam=sam, lee=(17, 25), **town).miss("ned", "sid")
        deputy(scene, "lee")
        return scene["lee"]["at"][0] < 17

    assert steps_west(sam=(55, 55))
    assert not steps_west(sam=(25, 33))


def test_the_law_runs_to_seize_a_sack_in_the_open_rather_than_shoot():
    scene = theft(lee=(30, 38))
    assert deeds(scene, "lee", 3) == ["move", "move", "seize"]
    assert scene.match.winners == ("law",)


def test_the_law_fires_at_the_gold_rider_before_any_other_outlaw():
    scene = getaway(ned=(42, 30), lee=(40, 30), drawn="ned").miss("ned", "sam")
    assert deputy(scene, "lee") == "fire sam 5"


def test_the_law_lies_down_under_two_guns_but_not_under_one():
    men = {"ned": (10, 10), "sam": (10, 14), "lee": (15, 10)}
    assert deeds(Scene(**men, drawn="ned sam").miss("ned", "lee"), "lee", 2) == ["prone", "fire"]
    assert deeds(Scene(**men, drawn="ned").miss("ned", "lee"), "lee", 1) == ["fire"]


# Bots know only their seat's view.


@pytest.mark.parametrize("bot", BOTS)
def test_no_move_of_another_seat_depends_on_where_a_man_hides(bot):
    def moves(hideout):
        match, rng = gunslick.new("showdown"), random.Random(2)
        for move in (f"hide kid-grey {hideout}", "done"):
            match.play(move)
        while match.to_act and match.view()["men"]["kid-grey"]["hidden"]:
            if match.to_act == "chance":
                yield match.roll(rng)
            elif match.to_act == "butters":
                match.play("done" if match.view()["phase"] == "ride" else "wait")
            else:
                match.play(move := match.suggest(bot, seed=rng.getrandbits(32)))
                yield move

    pairs = list(zip(moves("25.5,14.2"), moves("17,3"), range(300), strict=False))
    assert len(pairs) > 100
    assert all(here == there for here, there, _ in pairs)


# Whole games.


def played(match, seed, bots=("deputy",) * 3):
    """Through `play`, which refuses an illegal move. Yields each deed, its man and two views."""
    rng = random.Random(seed)
    while match.to_act:
        if match.to_act == "chance":
            match.roll(rng)
            continue
        before = match.view(match.to_act)
        move = match.suggest(bots[match.seats.index(match.to_act)], seed=rng.getrandbits(32))
        match.play(move)
        riding = move.startswith("ride")
        man = before["horses"][move.split()[1]]["rider"] if riding else before["active"]
        yield move.split()[0], man, before, match.view(match.seats[0])


@cache
def deputies_games():
    return [list(played(gunslick.new("showdown"), seed)) for seed in range(12)]


def strides():
    """Of each move and ride: the man, where he began, and the view once he has stopped."""
    for game in deputies_games():
        for deed, man, before, after in game:
            if deed in ("move", "ride"):
                yield man, before["men"][man]["at"], after


@pytest.mark.slow
def test_deputies_do_not_shuffle_except_to_get_at_the_sack():
    far_from_it = [
        dist(start, view["men"][man]["at"])
        for man, start, view in strides()
        if dist(view["men"][man]["at"], view["sack"]["at"]) > 1
    ]
    assert len(far_from_it) > 400
    assert min(far_from_it) > 0.3
    assert sum(inches < 1 for inches in far_from_it) < len(far_from_it) / 100


def test_deputies_seldom_stop_on_top_of_another_man():
    gaps = [
        min(
            dist(view["men"][man]["at"], other["at"])
            for key, other in view["men"].items()
            if key != man and not other["dead"]
        )
        for man, _, view in strides()
    ]
    assert sum(inches < 0.5 for inches in gaps) < len(gaps) / 50


def test_no_deputy_draws_twice_or_undoes_his_last_deed():
    for game in deputies_games():
        for man in game[0][2]["men"]:
            his = [deed for deed, who, *_ in game if who == man]
            assert his.count("draw") <= 1
            assert not {("mount", "dismount"), ("prone", "stand")} & set(pairwise(his))


ODD_TOWNS = {
    "gold out of anyone's reach": {"buildings": [BARN | {"doors": []}], "gold": (25, 25)},
    "a hider and the gold in the open": {"nat": HIDES, "buildings": [BARN, SHED]},
    "a mounted lawman who cannot seize": {"lou": rider(9, 9), "rules": {"seize": False}},
    "four gangs at the table's edge": {"eli": rider(0, 0), "wes": (60, 0), "gold": (0, 1)},
    "tiny paces": {"rules": {"walk": 0.1, "ride": 0.1, "drag": 0.1, "reach": 0.1}},
    "giant paces": {"rules": {"walk": 36, "ride": 36, "drag": 36, "reach": 5}, **STOREHOUSE},
    "one round that adds nothing": {
        "weapons": {gun: {"accuracy": 50, "rounds": 1} for gun in ("revolver", "rifle")},
        "gunfire": {"per_round": 0},
    },
}


@pytest.mark.parametrize("town", ODD_TOWNS)
def test_bots_play_lawfully_to_the_end_in_odd_towns(town):
    keys = {"ned": rider(5, 5), "sam": rider(6, 5), "lee": (40, 30), "ordinances": [NO_GUNS]}
    keys |= ODD_TOWNS[town]
    keys["rules"] = {"bounds": 2, "horse_cards": 12} | keys.get("rules", {})
    for seed, bots in enumerate(
        [["deputy"] * 5, ["deputy", "random"] * 3, ["random", "deputy"] * 3]
    ):
        match = gunslick.new("showdown", scenario=scenario(**keys))
        assert list(played(match, seed, bots))
        assert match.view()["ending"]


@cache
def winners(bots, games=40):
    game = Showdown({})
    scratch, numbers, won = (
        new_scratch(game.town, game.scenario.roads),
        tuple(map(BOTS.index, bots)),
        Counter(),
    )
    for number in range(games):
        state = game.start(None)
        play_out(game.town, state, numbers, scratch, seeded(1, number), None)
        won.update(game.winners(state))
    return won


@pytest.mark.slow
@pytest.mark.parametrize("seat", ["butters", "doud", "law"])
def test_the_deputy_beats_random_in_each_seat(seat):
    bots = tuple("random" if other == seat else "deputy" for other in ("butters", "doud", "law"))
    assert winners(("deputy",) * 3)[seat] >= winners(bots)[seat] + 5


def test_between_deputies_every_side_wins_its_share():
    won = winners(("deputy",) * 3)
    assert all(won[seat] >= 0.15 * 40 for seat in ("butters", "doud", "law"))
