import pytest

import gunslick
from tests.slade.table import FULL_JAIL, race


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"players": 1}, "players: Should be a whole number from 2 to 4, not 1"),
        ({"players": 5}, "players: Should be a whole number from 2 to 4, not 5"),
        ({"players": True}, "players: Should be a number, not true"),
        ({"player": 2}, "There is no key 'player'; did you mean 'players'?"),
        ({"colours": ["red", "pink"]}, "colours[2]: Should be 'red', 'blue', 'green' or 'yellow'"),
        ({"colours": ["red", "Red"]}, "colours: No two players can take the same colour"),
        ({"players": 3, "colours": ["red", "blue"]}, "colours: 2 colours are given for 3 players"),
        ({"players": 3, "partners": True}, "partners: Partners need four players, not 3"),
        ({"players": 2, "first": "blue"}, "first: Only red and green play, not blue"),
        ({"rules": "quik"}, "rules: There is no preset 'quik'; did you mean 'quick'?"),
        ({"rules": {"jump": True}}, "rules: There is no key 'jump'; did you mean 'jump_own'?"),
        ({"rules": {"track": 50}}, "rules.track: Should be a multiple of 4 from 24 to 96, not 50"),
        ({"rules": {"track": 20}}, "rules.track: Should be a multiple of 4 from 24 to 96, not 20"),
        (
            {"rules": {"track": 100}},
            "rules.track: Should be a multiple of 4 from 24 to 96, not 100",
        ),
        ({"rules": {"entrance": 56}}, "the entrance must be from 28 to 55, not 56"),
        ({"rules": {"entrance": 27}}, "the entrance must be from 28 to 55, not 27"),
        ({"rules": {"marbles": 0}}, "rules.marbles: Should be a whole number from 1 to 4"),
        ({"rules": {"marbles": 5}}, "rules.marbles: Should be a whole number from 1 to 4"),
        ({"rules": {"enter_on": [7]}}, "rules.enter_on[1]: Should be a whole number from 1 to 6"),
        ({"rules": {"enter_on": []}}, "rules.enter_on: Needs at least 1"),
        ({"rules": {"six_limit": 0}}, "rules.six_limit: Should be a whole number from 1 to 100"),
        ({"rules": {"enter_on": [6], "six_limit": 1}}, "rules.six_limit: No marble could enter"),
        ({"purses": {"red": 50}}, "purses.red: Should be a multiple of 100 from 0 up, not 50"),
        ({"purses": {"red": 100}}, "purses: A purse is missing for blue, green and yellow"),
        ({"purses": {"red": 100}, "money": False}, "no purses in a game without money"),
        (
            {"players": 2, "purses": {"red": 5000, "green": 100}},
            "purses: They add up to $5,100, but the box holds $5,000",
        ),
        ({"players": 2, "position": {"blue": [3]}}, "position: Only red and green play, not blue"),
        ({"position": {"red": [1], "RED": [2]}}, "position: The colour red is given twice"),
        ({"position": {"red": [55]}}, "position.red: There is no hole 55"),
        ({"position": {"red": [3, 3]}}, "position.red: Two marbles stand on 3"),
        ({"position": {"red": [14], "blue": [0]}}, "position.blue: A red marble already stands"),
        ({"rules": "quick", "position": {"red": [1, 2, 3]}}, "A colour has 2 marbles, not 3"),
        (
            {"position": {"red": FULL_JAIL}},
            "position.red: With this jail full, the game is already",
        ),
        ({"partners": True, "position": {"red": FULL_JAIL, "green": FULL_JAIL}}, "already won"),
    ],
)
def test_a_bad_option_gets_one_line_that_names_the_cause(options, words):
    with pytest.raises(gunslick.BadOptions) as refused:
        gunslick.new("slade", **options)
    [line] = str(refused.value).splitlines()
    assert words in line


def test_a_position_is_read_in_any_order_and_shown_rearmost_first():
    assert race(4, players=2, red=["J4", 12, "0"]).view() == {
        "phase": "move",
        "turn": "red",
        "moving": "red",
        "spin": 4,
        "sixes": 0,
        "marbles": {"red": [0, 12, "j4"], "green": []},
        "waiting": {"red": 1, "green": 4},
        "owes_turn": [],
        "winners": [],
    }


def test_a_record_keeps_the_options_that_were_only_implied():
    match = race(players=2, rules={"track": 40}, purses={"red": 300, "green": 0})
    options = match.record()["options"]
    assert (options["money"], options["rules"]["entrance"]) == (True, 38)
    assert gunslick.load(match.record()).view() == match.view()
