import pytest

from tests.slade.table import FULL_JAIL, marbles, race, refusal

SAFE_PARTNERS = {"partners": True, "rules": {"partner_safe": True}}


@pytest.mark.parametrize(
    ("table", "spin", "move", "words"),
    [
        ({"red": [12, 14, 15]}, 4, "move 12", "Red cannot jump its own marble on 14"),
        ({"red": [53, "j1"]}, 3, "move 53", "Red cannot jump its own marble in jail 1"),
        ({"red": [12, 14]}, 2, "move 12", "Red cannot land on its own marble on 14"),
        ({"red": [0]}, 1, "enter", "Red cannot enter while its own marble stands in Start"),
        ({}, 3, "enter", "Red needs a 1 or a 6 to enter, not a 3"),
        ({"rules": "maedn"}, 1, "enter", "Red needs a 6 to enter, not a 1"),
        (
            {"red": ["j3"]},
            2,
            "move j3",
            "Red needs an exact count in jail: a 2 is too much for the marble in jail 3, "
            "which has 1 hole left",
        ),
        (
            {"red": [9]},
            1,
            "pass",
            "Red cannot pass, and must put a marble in Start or move the marble on 9",
        ),
        (
            {"red": [0, "j1"]},
            2,
            "pass",
            "Red cannot pass, and must move the marble in Start or move the marble in jail 1",
        ),
        ({"red": [9]}, 1, "move 8", "Red has no marble on 8"),
        ({"red": [1, 9, 20, 30]}, 1, "enter", "Red has no marble waiting"),
        ({"rules": "maedn", "red": [9]}, 6, "move 9", "Red must enter a marble whenever it can"),
        (
            {"rules": "maedn", "red": [0, 9]},
            6,
            "move 9",
            "Red must move its marble out of Start while others are waiting",
        ),
        (
            {**SAFE_PARTNERS, "red": [27], "green": [2]},
            3,
            "move 27",
            "Red cannot land on its partner Green",
        ),
        (
            {"partners": True, "red": FULL_JAIL, "green": [3, 5]},
            2,
            "move 3",
            "Green cannot land on its own marble on 5",
        ),
        ({}, 1, "spin 2", "Red has spun a 1, and must move or pass before the next spin"),
    ],
)
def test_a_refusal_names_the_obstacle(table, spin, move, words):
    assert refusal(race(spin, **table), move) == words


@pytest.mark.parametrize("hole", ["55", "j0", "j5", "-1", "1.5", "start", "9" * 500])
def test_a_hole_that_does_not_exist_is_met_with_those_that_do(hole):
    words = refusal(race(1), f"move {hole}")
    assert words.startswith("There is no hole")
    assert words.endswith("a colour's holes are 0 to 54, then j1 to j4")


@pytest.mark.parametrize("move", ["jump 3", "move", "move 1 2", "enter now"])
def test_what_is_no_move_is_met_with_the_moves(move):
    assert refusal(race(1), move).startswith(f"'{move}' is not a move; the moves are 'enter'")


@pytest.mark.parametrize("move", ["spin", "spin 0", "spin 7", "spin six", "spin 1 2"])
def test_a_spin_must_be_on_the_spinner(move):
    assert refusal(race(), move) == f"The spinner shows 1 to 6, as in 'spin 4', not '{move}'"


def test_a_move_before_the_spin_is_refused():
    assert refusal(race(first="blue"), "enter") == "Blue must spin first"


def test_a_move_is_read_in_any_case_and_recorded_in_one():
    match = race(" SPIN  2", "Move J1 ", red=["j1"])
    assert (marbles(match), match.record()["moves"]) == ({"red": ["j3"]}, ["spin 2", "move j1"])
