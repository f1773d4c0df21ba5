import subprocess
import sys
from statistics import fmean

import pytest

from gunslick.core.dice import seeded
from gunslick.slade.bots.learnt import has_learnt
from gunslick.slade.bots.marshal.bot import after
from gunslick.slade.game import Slade
from gunslick.slade.rules.moves import legal_marbles
from gunslick.slade.solver.table import winning_chance
from gunslick.slade.text.notation import write_move
from tests.slade.bots.marshal.positions import random_game
from tests.slade.solver.duels import SHORT, rules_for, solved
from tests.slade.table import FULL_JAIL, race

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("compiled-slade")]


def marshal(spin, **table):
    return race(spin, **table).suggest("marshal", seed=1)


@pytest.mark.parametrize(
    ("colours", "hole"),
    [(["red", "blue"], 48), (["red", "green"], 34), (["red", "yellow"], 20)],
)
@pytest.mark.parametrize("jump_own", [False, True], ids=["network", "playouts"])
def test_he_sends_back_a_rival_s_last_marble_from_any_seat(colours, hole, jump_own):
    table = {"red": [3, 20, "j3", "j4"], colours[1]: [hole, "j2", "j3", "j4"]}
    assert marshal(3, colours=colours, rules={"jump_own": jump_own}, **table) == "move 3"


def test_he_spares_a_partner_but_not_a_rival():
    table = {"red": [3, 20], "green": [34, "j2", "j3", "j4"]}
    assert marshal(3, **table) == "move 3"
    assert marshal(3, partners=True, **table) == "move 20"


def test_once_finished_he_plays_for_his_partner():
    table = {"red": FULL_JAIL, "green": [3, 20, "j3", "j4"], "blue": [20, "j2", "j3", "j4"]}
    assert marshal(3, partners=True, **table) == "move 3"


@pytest.mark.parametrize(
    ("options", "learnt"),
    [
        ({"players": 3, "money": True, "rules": "quick"}, True),
        ({"rules": {"partner_safe": True, "enter_on": [6, 1]}}, True),
        ({"rules": {"partner_safe": True}, "partners": True}, False),
        ({"rules": {"track": 60, "entrance": 54}}, False),
        ({"rules": {"entrance": 55}}, False),
        ({"rules": {"six_limit": 4}}, False),
        ({"rules": "maedn"}, False),
    ],
)
def test_the_network_is_only_for_the_rules_that_it_has_learnt(options, learnt):
    assert has_learnt(Slade(options).rules) == learnt


def losses(bot, table, games, **switches):
    for seed in range(games):
        for timeline in random_game(seed, players=2, rules={"marbles": 2, **switches}):
            game, state = timeline.game, timeline.state
            if timeline.to_act in game.seats and len(game.legal(state)) > 1:
                exact = {
                    write_move(game.rules, state, marble): winning_chance(
                        table, game.rules, after(game.rules, state, marble), state.turn
                    )
                    for marble in legal_marbles(game.rules, state)
                }
                yield max(exact.values()) - exact[game.suggest(state, bot, seeded(seed))]


def test_playouts_improve_on_the_deputy_and_the_table_is_perfect(shelve):
    rules = rules_for(marbles=2, **SHORT)
    table = solved(rules).table
    by_playouts = fmean(losses("marshal", table, 10, **SHORT))
    assert 0 < by_playouts < fmean(losses("deputy", table, 10, **SHORT)) / 2
    shelve(rules, 2)
    assert max(losses("marshal", table, 10, **SHORT)) == 0


def test_a_game_without_a_marshal_s_choice_never_imports_the_compiler():
    code = (
        "import sys, gunslick; match = gunslick.new('slade', first='red'); match.play('spin 6'); "
        "print(match.suggest('deputy'), match.suggest('marshal'), 'numba' in sys.modules)"
    )
    printed = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert printed.stdout.split() == ["enter", "enter", "False"]
