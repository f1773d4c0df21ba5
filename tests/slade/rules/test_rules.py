"""Rules 1 to 13 of docs/slade.md."""

import pytest

import gunslick
from gunslick.slade.game import Slade
from gunslick.slade.rules import turns
from gunslick.slade.rules.moves import movable
from tests.slade.table import COLOURS, FULL_JAIL, LAST_ONE_OUT, marbles, play, race, refusal, turn


@pytest.mark.parametrize("players", [2, 3, 4])
def test_rule_1_each_player_has_four_marbles_waiting(players):
    match = gunslick.new("slade", players=players)
    assert list(match.view()["waiting"].values()) == [4] * players
    assert marbles(match) == {}


def test_rule_1_a_jail_has_four_holes():
    assert marbles(race(3, "move j1", red=["j1"])) == {"red": ["j4"]}
    assert race(4, red=["j1"]).legal() == ["pass"]


@pytest.mark.parametrize("mover", range(4))
@pytest.mark.parametrize(("places", "hole"), [(1, 14), (2, 28), (3, 42)])
def test_rule_2_starts_are_14_holes_apart_clockwise(mover, places, hole):
    colour, rival = COLOURS[mover], COLOURS[(mover + places) % 4]
    match = race(2, f"move {hole - 2}", first=colour, **{colour: [hole - 2], rival: [0]})
    assert marbles(match) == {colour: [hole]}


def test_rule_2_jail_follows_hole_54():
    assert marbles(race(1, "move 53", red=[53])) == {"red": [54]}
    assert marbles(race(1, "move 54", red=[54])) == {"red": ["j1"]}


def test_rule_2_a_colour_never_meets_a_rival_on_its_own_hole_55():
    # Blue's 41 would be red's 55.
    assert marbles(race(1, "move 54", red=[54], blue=[41])) == {"red": ["j1"], "blue": [41]}
    match = race(1, "move 40", first="blue", red=["j1"], blue=[40])
    assert marbles(match) == {"red": ["j1"], "blue": [41]}


@pytest.mark.parametrize(
    ("options", "order"),
    [
        ({}, ["red", "blue", "green", "yellow"]),
        ({"players": 3}, ["red", "blue", "green"]),
        ({"players": 2}, ["red", "green"]),
        ({"colours": ["yellow", "blue"]}, ["blue", "yellow"]),
    ],
)
def test_rule_3_play_goes_clockwise_round_the_seats_taken(options, order):
    match = race(first=order[0], **options)
    assert list(match.seats) == order
    for seat in order * 2:
        assert turn(match) == seat
        play(match, 2, "pass")


def test_rule_3_the_spinner_shows_1_to_6_with_equal_chances():
    assert race().chances() == {f"spin {number}": 1 / 6 for number in (1, 2, 3, 4, 5, 6)}


def test_rule_4_the_highest_opening_spin_plays_first_and_spins_afresh():
    match = race(3, 2, 6, 5, first=None)
    assert (turn(match), match.to_act, match.view()["sixes"]) == ("green", "chance", 0)
    assert play(match, 1).to_act == "green"


def test_rule_4_only_those_tied_for_highest_spin_again():
    match = race(first=None)
    spinners = []
    for number in (2, 5, 2, 5, 3, 3, 1, 2):
        spinners.append(turn(match))
        play(match, number)
    assert spinners == [*COLOURS, "blue", "yellow", "blue", "yellow"]
    assert play(match, 4).to_act == "yellow"


def test_rule_4_a_tie_below_the_highest_spin_is_no_tie():
    assert race(3, 3, 4, 1, 2, first=None).to_act == "green"


@pytest.mark.parametrize("spin", range(1, 7))
def test_rule_5_a_1_or_a_6_enters(spin):
    assert race(spin).legal() == (["enter"] if spin in (1, 6) else ["pass"])


@pytest.mark.parametrize("spin", [1, 6])
def test_rule_5_entering_uses_the_spin(spin):
    match = race(spin, "enter")
    assert (marbles(match), match.to_act) == ({"red": [0]}, "chance")
    assert match.view()["waiting"]["red"] == 3


def test_rule_5_ones_own_marble_in_start_keeps_the_others_out():
    assert race(6, red=[0]).legal() == ["move 0"]


def test_rule_5_entering_is_not_a_duty():
    assert race(1, red=[20]).legal() == ["enter", "move 20"]


def test_rule_6_entering_shoots_a_rival_in_start():
    match = race(1, "enter", blue=[5, 42])
    assert marbles(match) == {"red": [0], "blue": [5]}
    assert match.view()["waiting"]["blue"] == 3


def test_rule_6_nobody_is_shot_unless_a_marble_enters():
    assert marbles(race(1, "move 20", red=[20], blue=[42])) == {"red": [21], "blue": [42]}
    assert marbles(race(2, "pass", blue=[41, 42])) == {"blue": [41, 42]}


def test_rule_7_landing_on_a_rival_sends_it_back():
    assert marbles(race(4, "move 16", red=[16], blue=[6, 7])) == {"red": [20], "blue": [7]}


def test_rule_7_a_rival_is_not_safe_in_its_start_or_at_its_entrance():
    assert marbles(race(4, "move 10", red=[10], blue=[0])) == {"red": [14]}
    assert marbles(race(2, "move 10", red=[10], blue=[54])) == {"red": [12]}


def test_rule_7_a_rival_can_be_sent_back_from_ones_own_entrance():
    assert marbles(race(4, "move 50", red=[50], blue=[40])) == {"red": [54]}


def test_rule_8_a_rival_is_jumped_and_counts_as_a_hole():
    assert marbles(race(3, "move 13", red=[13], blue=[0, 1])) == {"red": [16], "blue": [0, 1]}


@pytest.mark.parametrize("other", [11, 12, 13])
def test_rule_8_a_player_never_jumps_his_own_marble(other):
    assert race(4, red=[10, other]).legal() == [f"move {other}"]


def test_rule_8_a_player_never_lands_on_his_own_marble():
    assert race(4, red=[10, 14]).legal() == ["move 14"]
    assert race(3, red=[10, 14]).legal() == ["move 10", "move 14"]


def test_rule_8_a_player_never_jumps_his_own_marble_in_jail():
    assert race(2, red=[54, "j1"]).legal() == ["move j1"]


def test_rule_8_a_marble_is_held_back_whenever_it_entered():
    assert race(4, red=[0, 2, 20, 30]).legal() == ["move 2", "move 20", "move 30"]
    assert race(6, "enter", 4, red=[2, 20, 30]).legal() == ["move 2", "move 20", "move 30"]
    assert race(6, "enter", 4, red=[2, 20]).legal() == ["move 2", "move 20"]
    assert race(6, "enter", 4, red=[2]).legal() == ["move 2"]


def test_rule_9_jail_takes_an_exact_count():
    assert race(3, red=[53, "j2"]).legal() == ["pass"]
    assert marbles(race(5, "move 53", red=[53])) == {"red": ["j4"]}
    assert "move 53" not in race(6, red=[53]).legal()


def test_rule_9_a_jailed_marble_may_move_deeper():
    assert marbles(race(2, "move j1", red=["j1", "j4"])) == {"red": ["j3", "j4"]}


def test_rule_10_a_player_who_can_move_must():
    match = race(3, red=[10])
    assert match.legal() == ["move 10"]
    assert "cannot pass" in refusal(match, "pass")


def test_rule_10_a_player_who_cannot_move_passes():
    match = race(3, "pass", red=["j3"])
    assert (marbles(match), turn(match)) == ({"red": ["j3"]}, "blue")


def test_rule_11_a_6_earns_another_spin():
    assert turn(race(6, "move 10", red=[10])) == "red"
    assert turn(race(5, "move 10", red=[10])) == "blue"


def test_rule_11_a_6_that_cannot_be_used_earns_one_too():
    assert turn(race(6, "pass", red=LAST_ONE_OUT)) == "red"


def test_rule_12_a_third_6_is_void_and_the_first_two_moves_stand():
    match = race(6, "enter", 6, "move 0", 6)
    assert (marbles(match), turn(match), match.to_act) == ({"red": [6]}, "blue", "chance")


def test_rule_12_a_third_6_loses_one_turn():
    match = race(6, "enter", 6, "move 0", 6, players=2)
    assert match.view()["owes_turn"] == ["red"]
    assert turn(play(match, 2, "pass")) == "green"
    assert turn(play(match, 2, "pass")) == "red"


def test_rule_12_several_players_can_owe_a_turn():
    three_sixes = (6, "enter", 6, "move 0", 6)
    match = race(*three_sixes, *three_sixes, players=3)
    assert match.view()["owes_turn"] == ["red", "blue"]
    assert turn(play(match, 2, "pass")) == "green"
    assert turn(play(match, 2, "pass")) == "red"


def test_rule_12_when_all_owe_a_turn_play_goes_on_in_order():
    three_sixes = (6, "enter", 6, "move 0", 6)
    match = race(*three_sixes, *three_sixes, players=2)
    assert (turn(match), match.view()["owes_turn"]) == ("red", [])


def test_rule_13_the_first_to_fill_his_jail_wins():
    match = race(1, "move 54", first="blue", blue=LAST_ONE_OUT)
    assert marbles(match) == {"blue": FULL_JAIL}
    assert (match.winners, match.to_act, match.legal()) == (("blue",), None, [])


def test_rule_13_a_winning_6_earns_no_spin():
    assert race(6, "move 49", red=[49, "j2", "j3", "j4"]).to_act is None


@pytest.mark.parametrize("last", [[], [54]])
def test_rule_13_three_in_jail_are_not_enough(last):
    match = race(1, "move j1", red=[*last, "j1", "j3", "j4"])
    assert (match.winners, turn(match)) == ((), "blue")


@pytest.mark.parametrize("spin", [3, 6])
def test_a_spin_is_used_up_by_its_move(spin):
    assert race(spin, red=[5]).view()["spin"] == spin
    assert race(spin, "move 5", red=[5]).view()["spin"] is None


@pytest.mark.parametrize(("spin", "sent_back"), [(2, True), (3, False)])
def test_a_move_tells_a_study_whether_it_sent_a_marble_back(spin, sent_back):
    game = Slade({"first": "red", "position": {"red": [12], "blue": [0]}})
    state = game.start(None)
    turns.spin(game.rules, state, spin, None)
    assert turns.make_move(game.rules, state, movable(game.rules, state), None) is sent_back
