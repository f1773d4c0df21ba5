"""The marshal at a table."""

from collections.abc import Callable
from typing import Any

from gunslick.core.rule import clone
from gunslick.jit.machine_code import machine_code, run_compiled
from gunslick.jit.packing import blank_rows, pack
from gunslick.slade.bots.learnt import PLAYOUTS, has_learnt
from gunslick.slade.bots.marshal.choice import Scratch, network_move, playout_move
from gunslick.slade.bots.marshal.weights import shipped
from gunslick.slade.rules import turns
from gunslick.slade.rules.marbles import Which
from gunslick.slade.rules.moves import legal_marbles
from gunslick.slade.rules.state import Rules, State
from gunslick.slade.solver import store
from gunslick.slade.solver.table import applies, winning_chance


def new_scratch() -> Any:
    return blank_rows(Scratch, 1)[0]


def after(rules: Rules, state: State, marble: Which) -> State:
    moved = clone(state)
    turns.move(rules, moved, marble, None)
    return moved


def marshal_move(rules: Rules, state: State, luck: int, playouts: int = PLAYOUTS) -> Which:
    table = store.load(rules)
    if table and applies(table, rules, state):
        return max(
            legal_marbles(rules, state),
            key=lambda it: winning_chance(table, rules, after(rules, state, it), state.turn),
        )
    return move_without_table(rules, state, luck, playouts)


def move_without_table(rules: Rules, state: State, luck: int, playouts: int = PLAYOUTS) -> Which:
    """It depends on nothing in the cache, and is the move that `races` makes."""
    function, arguments = _question(rules, state, luck, playouts)
    marble: Which = run_compiled(function, *arguments)
    return marble


def warm_up(rules: Rules, state: State, on_compile: Callable[[], None] = lambda: None) -> None:
    function, arguments = _question(rules, state, 0, 0)
    machine_code(function, lambda: arguments, on_compile=on_compile)


def _question(rules: Rules, state: State, luck: int, playouts: int) -> tuple[Any, tuple[Any, ...]]:
    if has_learnt(rules):
        return network_move, (shipped(), new_scratch(), pack(rules), pack(state))
    return playout_move, (new_scratch(), pack(rules), pack(state), playouts, luck)
