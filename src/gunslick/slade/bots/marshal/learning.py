"""Learning from samples: the gradient of the cross-entropy, and Adam's steps down it."""

from dataclasses import dataclass
from typing import Annotated, cast

import numpy as np

from gunslick.core.dice import Dice, below
from gunslick.core.rule import Capacity, rule
from gunslick.jit.vectors import Signals, backward
from gunslick.slade.bots.marshal.network import (
    WEIGHTS,
    Activity,
    Network,
    estimate,
    place_of,
    seating_of,
    second_layer,
    third_layer,
)
from gunslick.slade.bots.marshal.practice import Sample
from gunslick.slade.rules.state import SEATS


def _single(value: float) -> float:
    """With 32 bits, or sums with it would be widened to 64."""
    return cast(float, np.float32(value))


BATCH = 512  # samples a step
# Adam's 1 - beta: how much of each running mean it replaces at each step.
MEAN_RATE, SQUARE_RATE = _single(0.1), _single(0.001)
EPSILON = _single(0.001)  # gradients smaller than this make smaller steps
# It keeps the means of an unused weight from sinking to where processors slow down.
FLOOR = _single(1e-12)


@dataclass(slots=True)
class Learner:
    gradient: Annotated[list[float], Capacity(WEIGHTS)]
    mean: Annotated[list[float], Capacity(WEIGHTS)]
    square: Annotated[list[float], Capacity(WEIGHTS)]


@rule
def learn(
    network: Network,
    activity: Activity,
    learner: Learner,
    samples: list[Sample],
    dice: Dice,
    rate: float,
) -> float:
    """Returns the root mean square of what the network was off by, for the player to spin."""
    squares, steps = 0.0, len(samples) // BATCH + 1
    for _ in range(steps):
        for _ in range(BATCH):
            sample = samples[below(dice, len(samples))]
            squares += backpropagate(network, activity, learner, sample) ** 2
        step(network, learner, rate)
    return float(np.sqrt(squares / (steps * BATCH)))


@rule
def backpropagate(network: Network, activity: Activity, learner: Learner, sample: Sample) -> float:
    """Add to the gradient. On the way back, each unit's sum is overwritten with its slope."""
    rules, state = sample.rules, sample.state
    chances, seating = estimate(network, activity, rules, state), seating_of(rules, state)
    for place in range(SEATS):
        activity.places[place] = 0
    for colour in range(SEATS):
        activity.places[place_of(rules, state, colour)] = chances[colour] - sample.chances[colour]
    third, second = third_layer(seating), second_layer(seating)
    backward(activity.places, learner.gradient, third, activity.into_third)
    pass_back(network, third, activity.places, activity.narrow, activity.into_third)
    backward(activity.narrow, learner.gradient, second, activity.into_second)
    pass_back(network, second, activity.narrow, activity.wide, activity.into_second)
    backward(activity.wide, learner.gradient, 0, activity.into_first)
    return activity.places[0]


@rule
def pass_back(
    network: Network, layer: int, outputs: list[float], inputs: list[float], fired: Signals
) -> None:
    width = len(outputs)
    for index in range(len(inputs)):
        inputs[index] = 0
    for index in range(fired.count - 1):  # the last is the bias
        unit, slope = fired.rows[index], 0.0
        for output in range(width):
            slope += outputs[output] * network.weights[layer + unit * width + output]
        inputs[unit] = slope


@rule
def step(network: Network, learner: Learner, rate: float) -> None:
    pace = np.float32(rate)
    for index in range(WEIGHTS):
        slope = learner.gradient[index] + FLOOR
        mean = learner.mean[index] + MEAN_RATE * (slope - learner.mean[index])
        square = learner.square[index] + SQUARE_RATE * (slope * slope - learner.square[index])
        learner.gradient[index], learner.mean[index], learner.square[index] = 0, mean, square
        network.weights[index] -= pace * np.divide(mean, np.sqrt(square) + EPSILON)
