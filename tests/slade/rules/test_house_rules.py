"""Each switch alone, and the presets."""

import pytest

from tests.slade.table import marbles, play, play_to_the_end, race, turn

DEFAULTS = {
    "track": 56,
    "entrance": 54,
    "marbles": 4,
    "enter_on": [1, 6],
    "must_enter": False,
    "must_clear_start": False,
    "jump_own": False,
    "six_limit": 3,
    "partner_safe": False,
}
MAEDN = {
    "track": 40,
    "entrance": 39,
    "enter_on": [6],
    "must_enter": True,
    "must_clear_start": True,
    "jump_own": True,
    "six_limit": None,
}


@pytest.mark.parametrize(
    ("preset", "changes"), [("slade", {}), ("quick", {"marbles": 2}), ("maedn", MAEDN)]
)
def test_a_preset_sets_its_switches(preset, changes):
    assert race(rules=preset).record()["options"]["rules"] == DEFAULTS | changes


@pytest.mark.parametrize("track", [24, 60, 96])
def test_track_spaces_the_starts_and_moves_the_entrance(track):
    rules, start = {"track": track}, track // 4 * 3
    match = race(2, f"move {start - 2}", rules=rules, red=[start - 2], yellow=[0])
    assert marbles(match) == {"red": [start]}
    assert marbles(race(1, f"move {track - 2}", rules=rules, red=[track - 2])) == {"red": ["j1"]}


def test_the_longest_board_still_takes_an_exact_count():
    rules = {"track": 96, "entrance": 95}
    assert race(4, rules=rules, red=[95]).legal() == ["move 95"]
    assert race(6, rules=rules, red=["j4"]).legal() == ["enter"]


def test_entrance_shortens_the_lap():
    match = race(3, "move 29", rules={"entrance": 30}, red=[29], blue=[18])
    assert marbles(match) == {"red": ["j2"], "blue": [18]}


@pytest.mark.parametrize("count", [1, 2, 3])
def test_marbles_sets_the_number_of_marbles_and_of_jail_holes(count):
    rules = {"marbles": count}
    assert race(rules=rules).view()["waiting"]["red"] == count
    assert "move 54" in race(count, rules=rules, red=[54]).legal()
    assert "move 54" not in race(count + 1, rules=rules, red=[54]).legal()
    jailed = ["j2", "j3"][: count - 1]
    assert race(1, "move 54", rules=rules, red=[54, *jailed]).winners == ("red",)


@pytest.mark.parametrize(("given", "entering"), [([2, 5], [2, 5]), (3, [3])])
def test_enter_on_names_the_spins_that_enter(given, entering):
    legal = {spin: race(spin, rules={"enter_on": given}).legal() for spin in range(1, 7)}
    assert [spin for spin, moves in legal.items() if moves == ["enter"]] == entering


def test_must_enter_makes_entering_the_only_move_when_it_is_possible():
    rules = {"must_enter": True}
    assert race(1, rules=rules, red=[20]).legal() == ["enter"]
    assert race(2, rules=rules, red=[20]).legal() == ["move 20"]
    assert race(1, rules=rules, red=[0, 20]).legal() == ["move 0", "move 20"]


def test_must_clear_start_binds_while_marbles_wait_and_the_one_in_start_can_move():
    rules = {"must_clear_start": True}
    assert race(2, rules=rules, red=[0, 20]).legal() == ["move 0"]
    assert race(2, rules=rules, red=[0, 2, 20]).legal() == ["move 2", "move 20"]
    assert race(2, rules=rules, red=[0, 20, "j3", "j4"]).legal() == ["move 0", "move 20"]
    assert race(1, rules=rules, red=[20]).legal() == ["enter", "move 20"]


def test_jump_own_allows_jumping_but_not_landing():
    rules = {"jump_own": True}
    assert race(4, rules=rules, red=[10, 12]).legal() == ["move 10", "move 12"]
    assert race(2, rules=rules, red=[10, 12]).legal() == ["move 12"]
    assert marbles(race(2, "move 54", rules=rules, red=[54, "j1"])) == {"red": ["j1", "j2"]}


@pytest.mark.parametrize("limit", [1, 2, 5])
def test_six_limit_names_the_6_that_is_void(limit):
    match = race(rules={"six_limit": limit}, red=["j1", "j2", "j3", 54])
    play(match, *(6, "pass") * (limit - 1), 6)
    assert (turn(match), match.view()["owes_turn"]) == ("blue", ["red"])


@pytest.mark.parametrize("none", [None, "none"])
def test_without_a_six_limit_no_6_is_void(none):
    match = race(*(6, "pass") * 120, 2, rules={"six_limit": none}, red=["j2", "j3", "j4", 54])
    assert (match.to_act, match.view()["owes_turn"]) == ("red", [])


def test_partner_safe_forbids_landing_on_a_partner_only():
    options = {"rules": {"partner_safe": True}, "red": [13, 27], "blue": [2], "green": [2, 28]}
    assert race(3, partners=True, **options).legal() == ["move 13"]
    assert race(1, partners=True, **options).legal() == ["move 13", "move 27"]
    assert race(4, partners=True, **options).legal() == ["move 13", "move 27"]
    assert race(3, **options).legal() == ["move 13", "move 27"]


@pytest.mark.parametrize(
    "rules",
    [
        {"track": 24, "entrance": 23, "partner_safe": True},
        {"track": 24, "entrance": 12, "six_limit": 1, "enter_on": [5], "partner_safe": True},
        {"track": 24, "enter_on": [1, 2, 3, 4, 5, 6], "must_enter": True, "must_clear_start": True},
    ],
)
def test_a_race_on_the_most_crowded_board_ends(rules):
    assert len(play_to_the_end(race(rules=rules, partners=True), seed=1).winners) == 2
