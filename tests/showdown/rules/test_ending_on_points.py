"""Rules 20 and 21: when a game for goals ends, and who wins it."""

import pytest

import gunslick
from tests.showdown.scene import CAMP, Scene, at, goal, piece

HOLD = goal("south", "hold", "exit")  # which keeps a point open
CREEK = {"name": "Creek", "rect": [14, 0, 18, 10]}
LOOT = [piece("Purse", 12, 5), piece("Watch", 12, 5, value=2)]


def scene(*goals, **keys):
    usual = {"ned": at(12, 5, drawn=True), "sam": (12, 12), "loot": LOOT, "zones": [CAMP, CREEK]}
    return Scene(goals=list(goals), **usual | keys)


def fetch(game, loot):
    return game.act("ned", f"take {loot}", "move 10,5 12,5")


def test_at_sundown_the_most_points_win():
    goals = goal("north", "bring", "camp", points=3), goal("south", "keep", what=["watch"])
    game = fetch(scene(*goals, rules={"bounds": 2}), "purse").end_bound()
    assert game.result == ((), None)
    assert (game.end_bound().result, game.points) == (
        (("north",), "sundown"),
        {"north": 3, "south": 2},
    )
    assert game.match.log()[-1] == "The sun goes down. Victory for North!"


@pytest.mark.parametrize(
    ("north", "south", "east", "winners"),
    [(2, 2, 1, ()), (2, 1, 2, ()), (1, 1, 2, ("east",)), (2, 1, 1, ("north",)), (0, 0, 0, ())],
)
def test_a_tie_for_the_most_is_a_draw(north, south, east, winners):
    worth = {"north": north, "south": south, "east": east}
    goals = [goal(side, "keep", what=["purse"], points=points) for side, points in worth.items()]
    game = scene(*goals, HOLD, eli=(50, 50), rules={"bounds": 1})
    assert game.end_bound().result == (winners, "sundown")


def test_a_side_with_no_man_left_can_win_on_points():
    game = scene(goal("south", "keep", who=["ned"]), eli=(50, 50), rules={"bounds": 1})
    assert game.hit("ned", "sam", 6).end_bound().result == (("south",), "sundown")


def test_a_winning_goal_wins_only_in_full_and_whatever_the_points():
    goals = goal("north", "bring", "camp", wins=True), goal("south", "keep", who=["sam"], points=9)
    game = fetch(scene(*goals), "purse")
    assert game.result == ((), None)
    assert (fetch(game, "watch").result, game.points) == (
        (("north",), "goal"),
        {"north": 3, "south": 9},
    )


def test_a_goal_that_does_not_win_lets_the_game_go_on():
    game = scene(goal("north", "bring", "camp", what=["purse"]), HOLD)
    assert fetch(game, "purse").result == ((), None)


def test_an_escape_can_win_at_once():
    game = scene(goal("north", "escape", "camp", who=["ned"], wins=True), ned=(5, 5), nat=(5, 5))
    assert game.act("ned", "leave").result == (("north",), "goal")


@pytest.mark.parametrize(("points", "winners"), [(1, ()), (2, ("east",))])
def test_points_decide_between_sides_that_win_at_the_same_moment(points, winners):
    goals = [goal(side, "defeat", who=["sam"], wins=True, points=n) for side, n in
             (("north", 1), ("east", points))]  # fmt: skip
    game = scene(*goals, goal("south", "keep", who=["ned"], points=9), eli=(50, 50))
    assert game.hit("ned", "sam", 6).result == (winners, "goal")


def test_the_game_is_settled_when_nothing_is_left_to_bring():
    game = scene(
        goal("north", "bring", "camp", what=["purse"]), goal("south", "keep", what=["watch"])
    )
    assert game.result == ((), None)
    assert fetch(game, "purse").result == (("south",), "settled")


def test_it_is_settled_when_nobody_is_left_to_defeat():
    game = scene(goal("north", "defeat", who=["sam"]), sid=(50, 50))
    assert game.hit("ned", "sam", 6).result == (("north",), "settled")


@pytest.mark.parametrize("task", [goal("south", "bring", "camp"), HOLD], ids=["bring", "hold"])
def test_it_is_settled_when_nobody_is_left_to_work_for_a_goal(task):
    game = scene(task, eli=(50, 50))
    assert game.result == ((), None)
    assert game.hit("ned", "sam", 6).result == ((), "settled")


def test_a_captive_is_at_stake_while_a_friend_may_free_him():
    game = scene(
        goal("south", "escape", "camp", who=["sid"]), sid=at(9, 9, captive=True), eli=(50, 50)
    )
    assert game.result == ((), None)
    assert game.hit("ned", "sam", 6).result == ((), "settled")


def unopposed(*goals, **keys):
    game = scene(*goals, **keys).hit("ned", "sam", 6)
    assert game.view["ending"] == "unopposed"
    return game


def test_a_side_left_alone_brings_the_loot_and_so_its_rival_does_not_keep_it():
    keep = goal("south", "keep", what=["purse", "watch"], points=4)
    game = unopposed(goal("north", "bring", "camp", what=["watch"]), keep)
    assert (game.points, game.match.winners) == ({"north": 2, "south": 4}, ("south",))
    assert "Nobody is left to stand in the way of North." in game.match.log()


def test_it_does_not_bring_a_piece_twice():
    game = fetch(scene(goal("gangs", "bring", "camp")), "watch").hit("ned", "sam", 6)
    assert game.points == {"north": 3}


def test_it_takes_each_piece_where_that_pays_most():
    camp = goal("north", "bring", "camp", points=2)
    creek = goal("north", "bring", "creek", points=3)
    assert unopposed(camp, creek).points == {"north": 9}
    assert unopposed(creek, camp).points == {"north": 9}
    assert unopposed(camp, creek, camp).points == {"north": 12}


def test_it_does_not_go_by_what_a_zone_pays_another_side_or_for_other_things():
    others = goal("south", "bring", "camp", points=9), goal("north", "hold", "camp", points=0)
    watch = goal("north", "bring", "camp", what=["watch"], points=5)
    game = unopposed(
        *others, watch, goal("north", "bring", "camp"), goal("north", "bring", "creek", points=2)
    )
    assert game.points == {"north": 14}


def test_it_prefers_a_win_to_any_points():
    goals = goal("north", "bring", "creek", points=9), goal("north", "bring", "camp", wins=True)
    game = unopposed(*goals, goal("south", "keep", who=["ned"], points=99))
    assert (game.points["north"], game.match.winners) == (3, ("north",))


@pytest.mark.parametrize(
    ("kept", "points"), [(1, {"north": 2}), (2, {"north": 2}), (3, {"north": 3, "south": 1})]
)
def test_it_keeps_a_piece_if_that_pays_more(kept, points):
    goals = [goal("north", "bring", "camp", what=["purse"], points=2)]
    goals += [
        goal("north", "keep", what=["purse"], points=kept),
        goal("south", "keep", what=["purse"]),
    ]
    assert unopposed(*goals).points == points


def test_it_keeps_a_man_if_that_pays_more():
    goals = goal("north", "escape", "camp"), goal("north", "keep", who=["ned"], points=3)
    assert unopposed(*goals).points == {"north": 3}


def test_keeping_one_thing_is_no_reason_to_leave_another():
    keeps = (
        goal("north", "keep", who=["ned"], points=10),
        goal("north", "keep", what=["watch"], points=50),
    )
    rival = goal("south", "keep", what=["purse"], points=9)
    assert unopposed(goal("north", "bring", "camp"), *keeps, rival).points == {"north": 111}


def test_it_frees_its_captives_and_gets_its_men_away_by_the_best_way():
    ways = goal("north", "escape", "camp"), goal("north", "escape", "creek", points=2)
    game = unopposed(
        *ways, goal("south", "keep", who=["nat"], points=9), nat=at(9, 9, captive=True)
    )
    assert game.points == {"north": 4}


def test_its_dead_do_not_get_away():
    game = scene(goal("north", "escape", "camp"), nat=(12, 11), sam=at(12, 12, drawn=True))
    assert game.hit("sam", "nat", 6).hit("ned", "sam", 6).points == {"north": 1}


def test_a_rivals_captive_neither_gets_away_nor_is_defeated():
    goals = goal("south", "escape", "camp"), goal("north", "defeat")
    assert unopposed(*goals, sid=at(9, 9, captive=True)).points == {"north": 1}


def test_it_holds_its_zones_for_this_bound_and_each_one_left():
    game = scene(goal("north", "hold", "camp", points=2), HOLD, rules={"bounds": 4}).end_bound()
    assert game.hit("ned", "sam", 6).points == {"north": 6}


def test_a_side_is_left_alone_when_its_last_rival_leaves():
    game = scene(goal("south", "escape", "camp"), goal("north", "bring", "camp"), sam=(5, 5))
    assert game.act("sam", "leave").result == (("north",), "unopposed")


def test_a_side_of_captives_is_out_of_play_from_the_start():
    assert scene(goal("north", "bring", "camp"), sam=at(9, 9, captive=True)).result == (
        ("north",),
        "unopposed",
    )


def test_a_side_of_latecomers_is_in_play():
    assert scene(goal("north", "bring", "camp"), sam=at(9, 9, arrives=3)).result == ((), None)


def test_no_posse_comes_and_nothing_is_seized():
    game = scene(HOLD, lee=(12, 5.5), rules={"posse": 1, "seize": True})
    assert not game.allows("seize", "lee")
    assert not game.hit("ned", "lee", 6).view["posse"]


def resigned(game, seat):
    record = game.match.record()
    incident = {"ply": len(record["moves"]), "kind": "resigned", "seat": seat}
    return gunslick.load(record | {"format": 2, "incidents": [incident]})


def test_a_resignation_gives_the_game_away_whatever_the_points():
    match = resigned(fetch(scene(goal("north", "bring", "camp")), "purse"), "north")
    assert (match.winners, match.closed) == (("south",), "resigned")


def test_a_resignation_while_a_nerve_is_tested_leaves_nothing_owed():
    game = scene(HOLD, sam=at(12, 12, nerve=3)).hit("ned", "sam", 1)
    view = resigned(game, "south").view()
    assert (view["phase"], view["shaken"], view["winners"]) == ("over", None, ["north"])


def test_a_side_without_men_is_still_a_contender():
    game = scene(goal("south", "keep", who=["ned"]), eli=(50, 50)).hit("ned", "sam", 6)
    assert resigned(game, "north").closed is None
