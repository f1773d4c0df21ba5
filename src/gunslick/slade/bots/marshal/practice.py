"""Self-play, which turns games into samples: a position, and the chances that it should have.

A sample's chances are those one spin ahead, averaged over all six, plus most of what the network
later turned out to be wrong by. That is TD(lambda) with the spinner's luck taken out, so a game
teaches far more than its result does.
"""

from dataclasses import dataclass
from typing import Annotated

from gunslick.core.dice import Dice, below, draw
from gunslick.core.rule import Capacity, clone, rule
from gunslick.slade.bots.choose import random_move
from gunslick.slade.bots.marshal.network import Activity, Network
from gunslick.slade.bots.marshal.search import NO_CHANCES, at_a_glance, plus
from gunslick.slade.rules.moves import movable
from gunslick.slade.rules.state import SEATS, SIX, Phase, Rules, State
from gunslick.slade.rules.turns import move, spin

LAMBDA = 0.9
EXPLORE = 25  # one move in so many is made at random (epsilon-greedy), to meet poorer positions
LONGEST_GAME = 1500  # spins


@dataclass(slots=True)
class Sample:
    rules: Rules
    state: State
    chances: Annotated[list[float], Capacity(SEATS)]
    expected: Annotated[list[float], Capacity(SEATS)]  # of the position that really came next
    explored: bool  # that position came by a random move


@rule
def practise(
    network: Network,
    activity: Activity,
    rules: Rules,
    start: State,
    dice: Dice,
    samples: list[Sample],
) -> int:
    """Play one game, and return the number of samples that it filled in."""
    state, spins = clone(start), 0
    while state.phase == Phase.OPENING:
        spin(rules, state, 1 + below(dice, SIX), None)
    while state.phase != Phase.OVER and spins < LONGEST_GAME:
        take_a_spin(network, activity, rules, state, dice, samples[spins])
        spins += 1
    for index in range(spins - 2, -1, -1):
        sample, later = samples[index], samples[index + 1]
        if not sample.explored:
            for colour in range(SEATS):
                surprise = later.chances[colour] - sample.expected[colour]
                sample.chances[colour] += LAMBDA * surprise
    return spins


@rule
def take_a_spin(
    network: Network, activity: Activity, rules: Rules, state: State, dice: Dice, sample: Sample
) -> None:
    sample.rules, sample.state = rules, state
    spun, chosen = 1 + below(dice, SIX), 0
    mean = expected = NO_CHANCES
    for number in range(1, SIX + 1):
        after = clone(state)
        spin(rules, after, number, None)
        best, chances = at_a_glance(network, activity, rules, after)
        mean = plus(mean, chances, 1 / SIX)
        if number == spun:
            chosen, expected = best, chances
    for colour in range(SEATS):
        sample.chances[colour], sample.expected[colour] = mean[colour], expected[colour]
    sample.explored = False
    spin(rules, state, spun, None)
    if state.phase == Phase.MOVE:
        at_random = random_move(movable(rules, state), draw(dice))
        sample.explored = below(dice, EXPLORE) == 0 and at_random != chosen
        move(rules, state, at_random if sample.explored else chosen, None)
