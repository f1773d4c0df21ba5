"""Rules 14 and 15 of docs/slade.md."""

from tests.slade.table import FULL_JAIL, LAST_ONE_OUT, marbles, play, race, turn


def test_rule_14_a_finished_partner_keeps_his_turn_and_moves_the_others_marbles():
    match = race(1, partners=True, red=FULL_JAIL, green=[10])
    assert (match.to_act, match.view()["moving"]) == ("red", "green")
    assert match.legal() == ["enter", "move 10"]
    play(match, "move 10")
    assert (marbles(match)["green"], turn(match)) == ([11], "blue")


def test_rule_14_until_then_he_moves_only_his_own():
    assert race(3, partners=True, red=LAST_ONE_OUT, green=[10]).legal() == ["pass"]


def test_rule_14_the_partners_marbles_move_as_his_own():
    match = race(4, partners=True, red=FULL_JAIL, green=[10, 12], yellow=[2])
    assert match.legal() == ["move 12"]
    assert marbles(play(match, "move 12")) == {"red": FULL_JAIL, "green": [10, 16]}


def test_rule_15_one_full_jail_does_not_win():
    match = race(1, "move 54", partners=True, red=LAST_ONE_OUT, blue=FULL_JAIL)
    assert (match.winners, turn(match)) == ((), "blue")


def test_rule_15_the_team_wins_with_both_jails_full():
    for mover in ("blue", "yellow"):
        match = race(1, "move 54", first=mover, partners=True, blue=FULL_JAIL, yellow=LAST_ONE_OUT)
        assert (match.winners, match.to_act) == (("blue", "yellow"), None)


def test_rule_15_a_partner_is_jumped_and_sent_back_like_a_rival():
    assert marbles(race(3, "move 27", partners=True, red=[27], green=[0, 2])) == {
        "red": [30],
        "green": [0],
    }


def test_rule_15_a_6_that_fills_the_jail_earns_a_spin_for_the_partners_marbles():
    match = race(6, "move 49", 2, partners=True, red=[49, "j2", "j3", "j4"], green=[7])
    assert (match.to_act, match.legal()) == ("red", ["move 7"])
