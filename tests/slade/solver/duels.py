"""Small races, solved once, and look-ups made from nothing but a match's view."""

import json
import random
from dataclasses import asdict
from functools import cache

from gunslick.slade.game import Slade
from gunslick.slade.rules.state import COLOURS, Rules
from gunslick.slade.solver import solver, store
from gunslick.slade.solver.table import winning_chance

SHORT = {"track": 24}


def rules_for(colours=("red", "green"), **switches):
    return Slade({"colours": list(colours), "rules": switches}).rules


def solved(rules, marbles=None):
    return _solved(json.dumps(asdict(store.duel(rules, marbles or rules.marbles))))


@cache
def _solved(rules):
    return solver.solve(Rules(**json.loads(rules)))


def state_of(match):
    """The rules and the state of a match that waits for a spin."""
    view = match.view()
    game = Slade(match.record()["options"] | {"position": view["marbles"], "first": view["turn"]})
    state = game.start(None)
    state.sixes = view["sixes"]
    state.owing = sum(1 << COLOURS.index(seat) for seat in view["owes_turn"])
    return game.rules, state


def chance(table, match, seat):
    if match.to_act is None:
        return float(seat in match.winners)
    return winning_chance(table, *state_of(match), COLOURS.index(seat))


def after(match, move):
    match = match.copy()
    match.play(move)
    return match


def before_spins(match, seed):
    """The states of a random game, with enough sixes to lose turns."""
    rng = random.Random(seed)
    while match.to_act is not None:
        if match.to_act == "chance":
            yield match
            match = after(match, f"spin {min(rng.randint(1, 9), 6)}")
        else:
            match = after(match, rng.choice(match.legal()))
