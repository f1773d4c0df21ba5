"""The marshal's move where no exact table gives it: by the network, or else by playouts."""

from dataclasses import dataclass
from typing import Annotated

from gunslick.core.rule import Capacity, clone, rule
from gunslick.slade.bots.deputy import deputy_move
from gunslick.slade.bots.marshal.network import Activity, Network, estimate
from gunslick.slade.bots.marshal.search import one_spin_ahead
from gunslick.slade.bots.marshal.trials import Trials, hold_trials
from gunslick.slade.rules.marbles import Which, count, first, nth, only_if
from gunslick.slade.rules.moves import movable
from gunslick.slade.rules.state import MAX_MARBLES, SEATS, Rules, State
from gunslick.slade.rules.turns import move

# How near the best a move must come to get a closer look. It is in units of p(1 - p), as chances
# close to 0 or 1 differ less.
MARGIN = 0.03
# The deputy is usually right, and by less than playouts can tell. So another move must lead his by
# this many wins, times the share of rounds in which the two fared differently.
DOUBT = 60
FEWEST = DOUBT + 1  # playouts for each move: with fewer, no lead can be great enough


@dataclass(slots=True)
class Scratch:
    """Room to think. Each thread needs its own."""

    activity: Activity
    chances: Annotated[list[float], Capacity(MAX_MARBLES)]  # after each move still in question
    trials: Trials


@rule
def network_move(network: Network, scratch: Scratch, rules: Rules, state: State) -> Which:
    choices = movable(rules, state)
    choices = shortlist(network, scratch, rules, state, choices, False)
    return first(shortlist(network, scratch, rules, state, choices, True))


@rule
def shortlist(
    network: Network, scratch: Scratch, rules: Rules, state: State, choices: Which, closely: bool
) -> Which:
    """At a glance, the moves that come near the best. Looking a spin ahead, the very best."""
    if count(choices) <= 1:
        return choices
    best = 0.0
    for index in range(count(choices)):
        after = clone(state)
        move(rules, after, nth(choices, index), None)
        if closely:
            chances = one_spin_ahead(network, scratch.activity, rules, after)
        else:
            chances = estimate(network, scratch.activity, rules, after)
        scratch.chances[index] = chances[state.turn]
        best = max(best, scratch.chances[index])
    margin, kept = 0.0 if closely else MARGIN * best * (1 - best), 0
    for index in range(count(choices)):
        kept |= only_if(best - scratch.chances[index] <= margin, nth(choices, index))
    return kept


@rule
def playout_move(scratch: Scratch, rules: Rules, state: State, playouts: int, seed: int) -> Which:
    choices, trials = movable(rules, state), scratch.trials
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
