"""Rules 30 and 31: a man who aims fires by himself."""

import pytest

from tests.showdown.scene import BARN, CAMP, Scene, at, goal, horse, piece, rider, wall

# With one round, at 10 inches.
PLAIN, AIMED = 32, 47


def scene(**keys):
    usual = {"ned": at(10, 25, drawn=True), "sam": (20, 22), "sid": (20, 28)}
    usual |= {"goals": [goal("gangs", "hold", "exit")], "rules": {"aim": 15}}
    return Scene(**usual | keys)


def covered(aim="aim 1", **keys):
    return scene(**keys).act("ned", aim)


def shot(game):
    """Who is firing at whom, and with what chance; or None."""
    view = game.view
    return view["volley"] and (view["firer"], view["volley"]["target"], view["volley"]["percent"])


def test_aiming_is_off_until_the_scenario_gives_a_bonus():
    assert not scene(rules={}).allows("aim 1", "ned")


def test_aiming_costs_his_card_and_no_round():
    game = covered("aim sam 2")
    assert (game["ned"]["aim"], game["ned"]["rounds"]) == ({"rounds": 2, "target": "sam"}, 6)
    assert (game.view["phase"], game.view["men"]["ned"]) == ("card", game["ned"])
    assert game.match.log()[-1] == "Ned takes aim at Sam, with 2 rounds."


@pytest.mark.parametrize(
    ("ned", "aim"),
    [
        ({"drawn": False}, "aim 1"),
        ({"rounds": 2}, "aim 3"),
        ({}, "aim 0"),
        ({"weapons": ["shotgun"]}, "aim 2"),
        ({"weapons": ["knife"]}, "aim 1"),
        ({}, "aim ned 1"),
    ],
    ids=str,
)
def test_he_aims_only_what_he_could_fire(ned, aim):
    assert not scene(ned=at(10, 25, drawn=True) | ned).allows(aim, "ned")


def test_an_unarmed_man_is_told_so():
    assert scene(ned=at(10, 25, weapons=[])).refusal("aim 1", "ned") == "Ned has no weapon"


def test_he_may_lie_in_wait_for_a_man_who_is_hidden_or_yet_to_come_but_not_for_the_dead():
    game = scene(
        sam=at(15, 22, arrives=2), eli={}, hide={"eli": (25, 25)}, buildings=[BARN], sid=(15, 25)
    )
    game.hit("ned", "sid", 6)
    assert [game.allows(f"aim {man} 1", "ned") for man in ("sam", "eli", "sid")] == [
        True,
        True,
        False,
    ]


def test_he_fires_his_rounds_with_the_bonus_at_a_man_who_moves():
    game = covered("aim 2").act("sam", "move 20,25")
    assert (shot(game), game["ned"]["rounds"], game.match.to_act) == (
        ("ned", "sam", AIMED + 3),
        4,
        "chance",
    )
    assert game.match.log()[-3:] == [
        "Sam moves 3 inches.",
        "Ned has Sam in his sights.",
        "Ned fires 2 rounds at Sam (50% to hit).",
    ]


def test_he_fires_once():
    game = covered().act("sam", "move 20,25").play("roll 100")
    assert (game.view["phase"], game["ned"]["aim"]) == ("card", None)
    assert shot(game.act("sid", "move 20,25")) is None
    assert game.percent("ned", "sam") == PLAIN


@pytest.mark.parametrize(
    ("move", "provokes"),
    [
        *((move, True) for move in ("move 20,26", "drag 20,26", "draw")),
        *(
            (move, False)
            for move in ("wait", "prone", "mount dobbin", "take purse", "sling dobbin")
        ),
    ],
)
def test_only_moving_dragging_and_drawing_provoke_him(move, provokes):
    loot = [piece("Purse", 20, 25), piece("Safe", 20, 25, heavy=True)]
    game = covered(sam=(20, 25), loot=loot, horses=[horse(20, 25)])
    assert bool(shot(game.act("sam", move))) == provokes


def test_a_friend_does_not_provoke_him():
    game = covered(nat=(15, 25)).act("nat", "move 16,25")
    assert (shot(game), game["ned"]["aim"]["rounds"]) == (None, 1)


def test_an_aim_at_one_man_lets_another_pass():
    game = covered("aim sam 1")
    assert shot(game.act("sid", "move 20,25")) is None
    assert shot(game.act("sam", "move 20,25")) == ("ned", "sam", AIMED)


@pytest.mark.parametrize(
    "keys",
    [
        {"walls": [wall(15, 0, 15, 50)]},
        {"ned": at(10, 25, drawn=True, skill=-47)},
        {"weapons": {"revolver": {"accuracy": 39, "rounds": 6, "range": 9}}},
    ],
    ids=["out of sight", "hopeless", "out of range"],
)
def test_he_holds_his_fire_at_a_man_whom_he_could_not_hit(keys):
    game = covered(**keys).act("sam", "move 20,25")
    assert (shot(game), game["ned"]["aim"]["rounds"], game["ned"]["rounds"]) == (None, 1, 6)


def test_a_lawman_fires_only_at_a_wanted_man():
    game = scene(lee=(10, 25), sid=at(20, 28, wanted=True)).act("lee", "aim 1")
    assert shot(game.act("sam", "move 20,25")) is None
    assert shot(game.act("sid", "move 20,25")) == ("lee", "sid", AIMED + 20)


def test_the_law_hears_his_shot():
    game = covered(lee=(50, 50))
    assert not game["ned"]["wanted"]
    assert game.act("sam", "move 20,25")["ned"]["wanted"]


def test_if_nobody_comes_a_shot_at_anyone_on_his_next_card_has_the_bonus():
    assert covered("aim sid 1", sam=(20, 25)).percent("ned", "sam") == AIMED


@pytest.mark.parametrize("move", ["wait", "move 10,25"])
def test_his_next_card_ends_the_aim(move):
    game = covered().act("ned", move)
    assert (game["ned"]["aim"], shot(game.act("sam", "move 20,25"))) == (None, None)


def test_he_may_aim_afresh():
    assert covered("aim sid 1").act("ned", "aim 3")["ned"]["aim"] == {"rounds": 3, "target": None}


def test_the_aim_lasts_into_the_next_bound():
    game = scene(ned=at(10, 25, drawn=True, cards=1), rules={"aim": 15, "horse_cards": 60})
    assert game.act("ned", "aim 1").end_bound()["ned"]["aim"]


def test_a_hit_on_him_ends_it_and_a_miss_does_not():
    game = covered(sam=at(20, 25, drawn=True))
    assert game.miss("sam", "ned")["ned"]["aim"]
    assert game.hit("sam", "ned", 1)["ned"]["aim"] is None


def test_a_man_who_is_put_out_aims_no_more():
    game = covered(
        ned=at(10, 25, drawn=True, nerve=1), nat=(12, 25), sam=at(20, 25, drawn=True), eli=(50, 50)
    )
    assert game.hit("sam", "nat", 6).play("nerve 6")["ned"]["aim"] is None


def test_he_keeps_it_in_the_saddle():
    game = covered(ned=rider(10, 22) | {"drawn": True}).horse_card(ned="10,25")
    assert shot(game.act("sam", "move 20,25")) == ("ned", "sam", AIMED)


# From 10,25 a man can see only what lies within 0.6 inches of y = 25 at x = 22.
SLIT = [wall(20, 0, 20, 24.5), wall(20, 25.5, 20, 50)]


def test_the_shot_is_measured_where_the_path_ended():
    assert shot(covered(sam=(20, 25)).act("sam", "move 24,25")) == ("ned", "sam", AIMED - 4)


@pytest.mark.parametrize(
    ("start", "path", "inches"),
    [
        ((22, 23), "22,27", 13),
        ((21.9, 25), "21.9,29", 12),
        ((21, 25), "23.9,25 23.9,26.1", 14),
        ((23.9, 25), "21.5,25 21.5,26 21.5,26.5", 12),
        ((21, 25), "23.8,26.4", 13),
        ((23.8, 25), "21.2,23.6", 13),
        ((22, 25.6), "22,28", None),
        ((22, 25.5), "22,28", 13),
    ],
)
def test_or_else_at_its_last_point_where_he_could_be_hit(start, path, inches):
    game = covered(sam=start, sid=(50, 50), walls=SLIT).act("sam", f"move {path}")
    assert shot(game) == (inches and ("ned", "sam", AIMED + 10 - inches))
    assert game["sam"]["at"] == [float(inches) for inches in path.split()[-1].split(",")]


def test_a_man_who_hugs_a_slanting_wall_is_not_seen_through_it():
    game = covered(sam=(20.1, 20), sid=(50, 50), walls=[wall(10, 0, 30.5, 41)])
    assert shot(game.act("sam", "move 21.8,23.5")) is None


def riding(**keys):
    game = covered(**{"sam": rider(20, 22), "sid": rider(20, 28)} | keys).deal("horse")
    return game.play("ride sam-horse 20,25")


def test_after_a_shot_at_a_rider_his_side_rides_on():
    game = riding()
    assert shot(game) == ("ned", "sam", AIMED)
    assert (game.play("roll 100").view["phase"], game.match.to_act) == ("ride", "south")
    assert (game.allows("ride sam-horse 20,26"), game.allows("ride sid-horse 20,26")) == (
        False,
        True,
    )


def test_a_rider_who_is_hit_falls_where_he_stopped_and_his_nerve_is_tested_first():
    game = riding(sam=rider(20, 22) | {"nerve": 3}).play("roll 1", "wound 1")
    assert (game["sam"]["at"], game["sam"]["horse"], game.view["phase"]) == (
        [20, 25],
        None,
        "nerve",
    )
    assert (game.play("nerve 1").view["phase"], game.match.to_act) == ("ride", "south")


def test_his_coach_shelters_him_from_it():
    coach = horse(20, 22, "Sam's coach") | {"id": "coach", "cover": True}
    game = covered(sam={"mounted": "coach"}, horses=[coach]).deal("horse").play("ride coach 20,25")
    assert shot(game) == ("ned", "sam", AIMED - 30)


def crossfire():
    return covered(nat=at(15, 25, drawn=True)).act("nat", "aim 1").act("sam", "move 20,25")


def test_several_fire_in_the_order_of_the_cast():
    game = crossfire()
    assert shot(game) == ("ned", "sam", AIMED)
    assert shot(game.play("roll 100")) == ("nat", "sam", AIMED + 5)
    assert game.play("roll 100").view["phase"] == "card"


def test_once_he_is_hit_the_rest_keep_their_aim():
    game = crossfire().play("roll 1", "wound 1")
    assert (shot(game), game["nat"]["rounds"]) == (None, 6)
    assert shot(game.act("sid", "move 20,25")) == ("nat", "sid", AIMED + 5)


def test_a_shot_that_was_held_is_not_fired_at_somebody_else():
    game = covered(nat=at(15, 25, drawn=True), eli=at(30, 25, drawn=True)).act("nat", "aim sam 1")
    game.act("sam", "move 20,25").play("roll 1", "wound 1").act("eli", "aim 1")
    assert shot(game.act("sid", "move 20,25")) == ("eli", "sid", AIMED)


@pytest.mark.parametrize("wins", [True, False])
def test_loot_is_brought_before_the_shot_and_a_move_that_ends_the_game_draws_none(wins):
    goals = [goal("south", "bring", "camp", wins=wins), goal("north", "defeat")]
    keys = {"sam": (11, 9), "loot": [piece("Purse", 11, 9)], "zones": [CAMP], "goals": goals}
    game = covered(**keys).act("sam", "take", "move 9,9")
    assert (game.points, shot(game) is None) == ({"south": 1}, wins)


def ambush(**keys):
    """Ned can see along y = 25 through the barn's door."""
    usual = {"ned": {"drawn": True}, "hide": {"ned": (25, 25)}, "sam": (15, 22), "sid": (50, 5)}
    return covered(**usual | keys, buildings=[BARN])


def test_a_hidden_man_aims_in_secret():
    game = ambush()
    assert (game["ned"]["aim"]["rounds"], game.view["men"]["ned"]["aim"]) == (1, None)
    assert game.match.log("south")[-1] == "Ned stays hidden."
    assert game.act("sid", "move 50,6")["ned"]["hidden"]


def test_his_shot_gives_him_away():
    game = ambush().act("sam", "move 15,25")
    assert (shot(game), game.view["men"]["ned"]["at"]) == (("ned", "sam", AIMED), [25, 25])
    assert game.match.log("south")[-3] == "Ned comes out of hiding in Barn."


def test_and_with_him_a_rival_under_his_roof():
    game = ambush(hide={"ned": (25, 25), "eli": (22, 22)}).act("sam", "move 15,25")
    assert not game["eli"]["hidden"]


def test_a_man_who_moves_in_hiding_draws_no_fire():
    game = covered(sam={}, sid=(50, 5), hide={"sam": (25, 25)}, buildings=[BARN])
    assert shot(game.act("sam", "move 22,25", "draw")) is None
    assert shot(game.act("sam", "move 19,25")) == ("ned", "sam", AIMED + 1)


def test_a_man_may_be_named_like_a_number():
    game = scene(sam=at(20, 25, name="2"))
    assert game.act("ned", "aim 2")["ned"]["aim"] == {"rounds": 2, "target": None}
    assert game.act("ned", "aim 2 1")["ned"]["aim"] == {"rounds": 1, "target": "2"}


def test_a_shot_can_be_undone_with_the_move_that_drew_it():
    game = ambush().deal("sam")
    before = [game.match.view(seat) for seat in game.match.seats]
    game.play("move 15,25").match.undo()
    assert [game.match.view(seat) for seat in game.match.seats] == before
