from itertools import chain, islice

import numpy as np
import pytest
from scipy import sparse
from scipy.sparse.linalg import spsolve

import gunslick
from gunslick.jit.compiler import compiled, pack
from gunslick.slade.game import Slade
from gunslick.slade.solver import solver
from gunslick.slade.solver.graph import blank_graph, every_arrangement
from gunslick.slade.solver.sweeps import even_chances
from gunslick.slade.solver.table import applies, arrangement, winning_chance
from tests.slade.solver.duels import SHORT, after, before_spins, chance, rules_for, solved, state_of

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("compiled-slade")]

MAEDN = {"enter_on": [6], "must_enter": True, "must_clear_start": True, "jump_own": True}


def test_one_marble_agrees_with_a_linear_system_to_within_the_bound():
    """With one marble there is no choice, so red's chances solve x = Px + b."""
    switches = {"track": 24, "entrance": 12, "marbles": 1}
    matches = [gunslick.new("slade", colours=["red", "blue"], rules=switches, first="red")]
    numbers, steps, wins = {str(matches[0].view()): 0}, [], []
    for number, match in enumerate(matches):
        wins.append(0)
        for spin in match.legal():
            then = after(match, spin)
            if then.to_act != "chance":
                (only,) = then.legal()
                then.play(only)
            if then.winners:
                wins[number] += (then.winners == ("red",)) / 6
                continue
            reached = numbers.setdefault(str(then.view()), len(matches))
            if reached == len(matches):
                matches.append(then)
            steps.append((number, reached))
    onward = sparse.csc_array(([1 / 6] * len(steps), np.transpose(steps)))
    truth = spsolve(sparse.eye_array(len(matches), format="csc") - onward, wins)

    solution = solved(rules_for(("red", "blue"), **switches))
    ours = [chance(solution.table, match, "red") for match in matches]
    assert len(matches) > 1000
    assert abs(ours - truth).max() <= solution.bound < 1e-6


def looking_ahead(table, match):
    seat, total = match.view()["turn"], 0
    for spin, likelihood in match.chances().items():
        spun = after(match, spin)
        sequels = [spun] if spun.to_act == "chance" else [after(spun, m) for m in spun.legal()]
        total += likelihood * max(chance(table, sequel, seat) for sequel in sequels)
    return total


@pytest.mark.parametrize(
    ("colours", "switches", "jailed"),
    [
        (["red", "green"], {"marbles": 2}, []),
        (["blue", "yellow"], {"marbles": 2, "six_limit": 1}, []),
        (["red", "yellow"], {"marbles": 2}, []),
        (["blue", "green"], {"marbles": 2, "six_limit": None, **MAEDN}, []),
        (["red", "green"], {"marbles": 3, "entrance": 12, "six_limit": 2}, []),
        (["red", "green"], {"marbles": 4}, ["j3", "j4"]),
        (["green", "yellow"], {"marbles": 4, "six_limit": None, **MAEDN}, ["j3", "j4"]),
        (["red", "green"], {"marbles": 3}, ["j2", "j3"]),
    ],
)
def test_each_chance_is_the_mean_over_the_spins_of_the_best_move(colours, switches, jailed):
    switches = SHORT | switches
    table = solved(rules_for(colours, **switches), switches["marbles"] - len(jailed)).table
    position = dict.fromkeys(colours, jailed)
    start = gunslick.new(
        "slade", colours=colours, rules=switches, position=position, first=colours[1], money=True
    )
    games = chain.from_iterable(before_spins(start, seed) for seed in range(100))
    sample = list(islice(games, 0, 240, 3))
    for match in sample:
        assert applies(table, *state_of(match))
        own = chance(table, match, match.view()["turn"])
        assert own == pytest.approx(looking_ahead(table, match), abs=2e-7)
    if switches.get("six_limit", 3):
        assert any(match.view()["owes_turn"] for match in sample)


def test_the_test_of_an_answer_fails_one_that_is_slightly_wrong():
    rules = rules_for(**SHORT, marbles=1)
    graph = blank_graph(rules)
    solver.fill(rules, graph)
    sweep, values = solver.sweeper(graph), even_chances(graph)
    assert solver.proven_error(sweep, values) is None
    while sweep(values) > 1e-10:
        pass
    assert solver.proven_error(sweep, values) < solver.MARGIN
    for slip in (-6e-7, 6e-7):
        wrong = values.copy()
        wrong[0, 100, 3] += slip
        assert solver.proven_error(sweep, wrong) is None


def test_the_solver_sweeps_on_until_its_answer_passes(monkeypatch):
    rules = rules_for(**SHORT, marbles=1)
    usual, lines = solved(rules), []
    monkeypatch.setattr(solver, "TOLERANCE", 0.1)
    hasty = solver.solve(rules, lines.append)
    assert sum(line.startswith("Testing") for line in lines) > 1
    assert abs(hasty.table.chances - usual.table.chances).max() <= hasty.bound + usual.bound


@pytest.mark.parametrize("marbles", [1, 2, 3, 4])
def test_each_arrangement_has_a_number_of_its_own(marbles):
    every = every_arrangement(rules_for(track=24, entrance=12, marbles=marbles)).tolist()
    assert sorted(arrangement(one, marbles) for one in every) == list(range(len(every)))


@pytest.mark.parametrize(
    ("red", "green", "covered"),
    [
        (["j3", "j4"], [5, "j1", "j3", "j4"], True),
        (["j2", "j3", "j4"], ["j3", "j4"], True),
        (["j3", "j4"], ["j1", "j2", "j4"], False),
        (["j2", "j3"], ["j3", "j4"], False),
        ([], [], False),
    ],
)
def test_the_table_applies_once_the_deepest_jail_holes_are_filled(red, green, covered):
    position = {"red": red, "green": green}
    game = Slade({"players": 2, "rules": SHORT, "position": position, "first": "red"})
    assert applies(solved(game.rules, 2).table, game.rules, game.start(None)) == covered


def test_the_table_does_not_apply_to_the_opening_spins():
    game = Slade({"players": 2, "rules": SHORT | {"marbles": 2}})
    assert not applies(solved(game.rules).table, game.rules, game.start(None))


def test_an_endgame_has_the_chances_of_the_small_game():
    table = solved(rules_for(**SHORT), 2).table
    small = gunslick.new("slade", players=2, rules=SHORT | {"marbles": 2}, first="red")
    for match in before_spins(small, seed=1):
        view = match.view()
        small_options = {"players": 2, "first": view["turn"], "position": view["marbles"]}
        position = {seat: ["j4", *holes, "j3"] for seat, holes in view["marbles"].items()}
        two = gunslick.new("slade", rules=SHORT | {"marbles": 2}, **small_options)
        four = gunslick.new("slade", rules=SHORT, **small_options | {"position": position})
        assert chance(table, four, "green") == chance(table, two, "green")


def red_wins(table, rules, state):
    return winning_chance(table, rules, state, 0) if applies(table, rules, state) else -1.0


def test_compiled_code_looks_up_the_same_chances():
    table, fast = solved(rules_for(**SHORT), 2).table, compiled(red_wins)
    position = {"red": ["j3", "j4"], "green": ["j3", "j4"]}
    start = gunslick.new("slade", players=2, rules=SHORT, position=position, first="green")
    for match in before_spins(start, seed=2):
        rules, state = state_of(match)
        assert fast(table, pack(rules), pack(state)) == red_wins(table, rules, state) > 0
    assert len(fast.signatures) == 1
