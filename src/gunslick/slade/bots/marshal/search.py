"""Expectimax: the mean over the six spins, each answered with the move that looks best."""

from gunslick.core.rule import clone, rule
from gunslick.slade.bots.marshal.network import Activity, Chances, Network, estimate
from gunslick.slade.rules.marbles import Which, count, first
from gunslick.slade.rules.moves import movable
from gunslick.slade.rules.state import PASS, SIX, Phase, Rules, State
from gunslick.slade.rules.turns import move, spin

NO_CHANCES = (0.0, 0.0, 0.0, 0.0)


@rule
def plus(total: Chances, more: Chances, share: float) -> Chances:
    return (
        total[0] + share * more[0],
        total[1] + share * more[1],
        total[2] + share * more[2],
        total[3] + share * more[3],
    )


@rule
def at_a_glance(
    network: Network, activity: Activity, rules: Rules, state: State
) -> tuple[Which, Chances]:
    """Just after a spin: the move that the network likes best, and the chances after it."""
    if state.phase != Phase.MOVE:  # a void six
        return PASS, estimate(network, activity, rules, state)
    choices, best, best_chances = movable(rules, state), PASS, NO_CHANCES
    while True:
        marble, after = first(choices), clone(state)
        move(rules, after, marble, None)
        chances = estimate(network, activity, rules, after)
        if best == PASS or chances[state.turn] > best_chances[state.turn]:
            best, best_chances = marble, chances
        choices -= marble
        if not choices:
            return best, best_chances


@rule
def one_spin_ahead(network: Network, activity: Activity, rules: Rules, state: State) -> Chances:
    """For a state before a spin, or at the end."""
    if state.phase == Phase.OVER:
        return estimate(network, activity, rules, state)
    mean = NO_CHANCES
    for number in range(1, SIX + 1):
        after = clone(state)
        spin(rules, after, number, None)
        mean = plus(mean, at_a_glance(network, activity, rules, after)[1], 1 / SIX)
    return mean


@rule
def two_spins_ahead(network: Network, activity: Activity, rules: Rules, state: State) -> Chances:
    if state.phase == Phase.OVER:
        return estimate(network, activity, rules, state)
    mean = NO_CHANCES
    for number in range(1, SIX + 1):
        after = clone(state)
        spin(rules, after, number, None)
        if after.phase == Phase.MOVE:
            choices = movable(rules, after)
            if count(choices) > 1:
                choices, _ = at_a_glance(network, activity, rules, after)
            move(rules, after, choices, None)
        mean = plus(mean, one_spin_ahead(network, activity, rules, after), 1 / SIX)
    return mean
