"""The value network: two hidden layers, and a winning chance for each side.

Every way of seating the players shares the first layer, and has the other two to itself. Each of
those has one more row than it has inputs, for its bias.
"""

from dataclasses import dataclass
from typing import Annotated, TypeAlias

from gunslick.core.rule import Capacity, rule
from gunslick.jit.vectors import Signals, forward, send
from gunslick.slade.bots.marshal.inputs import INPUTS, describe
from gunslick.slade.rules.board import among, clockwise
from gunslick.slade.rules.state import SEATS, Phase, Rules, State

WIDE, NARROW = 128, 32  # units of the hidden layers
SEATINGS = 8  # partners, and each choice of the three places beside the one to spin
SECOND = INPUTS * WIDE  # where a layer's weights begin
THIRD = SECOND + SEATINGS * (WIDE + 1) * NARROW
WEIGHTS = THIRD + SEATINGS * (NARROW + 1) * SEATS

Chances: TypeAlias = tuple[float, float, float, float]  # by colour; partners have the same


@dataclass(slots=True)
class Network:
    """Threads share it."""

    weights: Annotated[list[float], Capacity(WEIGHTS)]


@dataclass(slots=True)
class Activity:
    """What last went into each layer and came out of it. Each thread needs its own."""

    wide: Annotated[list[float], Capacity(WIDE)]
    narrow: Annotated[list[float], Capacity(NARROW)]
    places: Annotated[list[float], Capacity(SEATS)]
    into_first: Signals
    into_second: Signals
    into_third: Signals


@rule
def estimate(network: Network, activity: Activity, rules: Rules, state: State) -> Chances:
    """For a state before a spin, or at the end."""
    if state.phase == Phase.OVER:
        won = state.winners
        return 1.0 * among(won, 0), 1.0 * among(won, 1), 1.0 * among(won, 2), 1.0 * among(won, 3)
    seating = seating_of(rules, state)
    describe(rules, state, activity.into_first)
    forward(activity.wide, network.weights, 0, activity.into_first)
    fire(activity.wide, WIDE, activity.into_second)
    forward(activity.narrow, network.weights, second_layer(seating), activity.into_second)
    fire(activity.narrow, NARROW, activity.into_third)
    forward(activity.places, network.weights, third_layer(seating), activity.into_third)
    red, blue = odds(activity, rules, state, 0), odds(activity, rules, state, 1)
    green, yellow = odds(activity, rules, state, 2), odds(activity, rules, state, 3)
    total = red + blue if rules.partners else red + blue + green + yellow
    return red / total, blue / total, green / total, yellow / total


@rule
def seating_of(rules: Rules, state: State) -> int:
    places = (rules.seated | rules.seated << SEATS) >> state.turn + 1
    return 0 if rules.partners else places & SEATINGS - 1


@rule
def second_layer(seating: int) -> int:
    return SECOND + seating * (WIDE + 1) * NARROW


@rule
def third_layer(seating: int) -> int:
    return THIRD + seating * (NARROW + 1) * SEATS


@rule
def fire(sums: list[float], units: int, signals: Signals) -> None:
    """ReLU: a unit passes its sum on if that is above 0."""
    sent = 0
    for unit in range(units):  # `send`, with the count kept in a register
        signals.rows[sent], signals.strengths[sent] = unit, sums[unit]
        sent += sums[unit] > 0
    signals.count = sent
    send(signals, units, 1.0)


@rule
def place_of(rules: Rules, state: State, colour: int) -> int:
    """Which output speaks for this colour. Partners share one."""
    return clockwise(colour, -state.turn) & (1 if rules.partners else SEATS - 1)


@rule
def odds(activity: Activity, rules: Rules, state: State, colour: int) -> float:
    if not among(rules.seated, colour):
        return 0.0
    # For the softmax. Close to `exp`, whose last bit differs from one C library to another.
    power = 1 + activity.places[place_of(rules, state, colour)] / 1024
    for _ in range(10):
        power *= power
    return power
