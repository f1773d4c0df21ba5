"""The marshal's move where no exact table gives it: by the network, or else by playouts."""

from dataclasses import dataclass
from typing import Annotated

from gunslick.core.rule import Capacity, clone, rule
from gunslick.slade.deputy import deputy_move
from gunslick.slade.marbles import Which, count, nth
from gunslick.slade.marshal.network import Activity, Network
from gunslick.slade.marshal.search import look_ahead
from gunslick.slade.marshal.trials import Trials, hold_trials
from gunslick.slade.moves import movable
from gunslick.slade.state import MAX_MARBLES, SEATS, Rules, State
from gunslick.slade.turns import move

# How near the best a move must be to get a deeper look: after a glance, and after one spin ahead.
# In units of p(1 - p), as chances close to 0 or 1 differ less.
MARGINS = (0.03, 0.005, 0.0)
# The deputy is usually right, and by less than playouts can tell. So another move must lead his by
# this many wins, times the share of rounds in which the two fared differently.
DOUBT = 60


@dataclass(slots=True)
class Mind:
    """Room to think. Each thread needs its own."""

    activity: Activity
    chances: Annotated[list[float], Capacity(MAX_MARBLES)]  # after each move still in question
    trials: Trials


@rule
def network_move(network: Network, mind: Mind, rules: Rules, state: State) -> Which:
    choices = movable(rules, state)
    for spins in range(len(MARGINS)):
        if count(choices) <= 1:
            break
        best = 0.0
        for index in range(count(choices)):
            after = clone(state)
            move(rules, after, nth(choices, index), None)
            chances = look_ahead(network, mind.activity, rules, after, spins)
            mind.chances[index] = chances[state.turn]
            best = max(best, mind.chances[index])
        close = 0
        for index in range(count(choices)):
            if best - mind.chances[index] <= MARGINS[spins] * best * (1 - best):
                close |= nth(choices, index)
        choices = close
    return nth(choices, 0)


@rule
def playout_move(mind: Mind, rules: Rules, state: State, playouts: int, seed: int) -> Which:
    choices, trials = movable(rules, state), mind.trials
    if count(choices) <= 1:
        return choices
    best, usual = deputy_move(rules, state, choices), 0
    trials.count = count(choices)
    for index in range(trials.count):
        trials.starts[index] = state
        move(rules, trials.starts[index], nth(choices, index), None)
        if nth(choices, index) == best:
            usual = index
    hold_trials(rules, trials, state.turn, playouts, seed)
    best_lead = 0
    for index in range(trials.count):
        wins = trials.wins[index * SEATS + state.turn] - trials.wins[usual * SEATS + state.turn]
        lead = wins * trials.rounds - DOUBT * trials.splits[index * MAX_MARBLES + usual]
        if lead > best_lead:
            best, best_lead = nth(choices, index), lead
    return best
