"""A race in numbers, for learning agents. Changing what a number means needs a `slade_v1`.

action    0      1       2        3       ...
move     pass  enter   move 0   move 1    ... up to the last hole but one of the jail
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from gunslick.core.dice import Dice, below
from gunslick.core.rule import rule
from gunslick.slade.rules.board import among, clockwise, deepest_hole
from gunslick.slade.rules.marbles import EVERY, Which, count, first, hole_of, nth, on
from gunslick.slade.rules.money import BILLS
from gunslick.slade.rules.moves import legal_marbles, movable, owner
from gunslick.slade.rules.state import (
    MAX_MARBLES,
    NOBODY,
    PASS,
    SEATS,
    SIX,
    START,
    WAITING,
    Phase,
    Rules,
    State,
)
from gunslick.slade.rules.turns import move, spin
from gunslick.slade.text.holes import hole_name

Mask: TypeAlias = NDArray[np.int8]
Features: TypeAlias = NDArray[np.float32]

NO_ACTION, PASSING, ENTERING = -1, 0, 1
PLACES = ("own", "left", "opposite", "right")  # clockwise from the observer


@dataclass(slots=True)
class Race:
    """Python hands it to compiled code as an array of one, which costs far less than a record."""

    rules: Rules
    state: State
    dice: Dice


def action_names(rules: Rules) -> tuple[str, ...]:
    holes = range(START, deepest_hole(rules))
    return "pass", "enter", *(f"move {hole_name(rules, hole)}" for hole in holes)


def legal_actions(rules: Rules, state: State) -> list[int]:
    return [action_for(rules, state, marble) for marble in legal_marbles(rules, state)]


@rule
def action_for(rules: Rules, state: State, marble: Which) -> int:
    hole = hole_of(state.marbles[owner(rules, state)], marble)
    return PASSING if marble == PASS else ENTERING + hole - WAITING


@rule
def take_action(rules: Rules, state: State, action: int) -> None:
    marble = first(on(state.marbles[owner(rules, state)], action - ENTERING + WAITING))
    move(rules, state, PASS if action == PASSING else marble, None)


@rule
def throw(dice: Dice) -> int:
    return 1 + below(dice, SIX)


@rule
def step(races: list[Race], action: int, mask: Mask) -> int:
    """Take a lawful action, or none. Then spin until a colour must choose, and return it."""
    rules, state, dice = races[0].rules, races[0].state, races[0].dice
    if action != NO_ACTION:
        take_action(rules, state, action)
    while state.phase < Phase.MOVE:
        spin(rules, state, throw(dice), None)
    for number in range(len(mask)):
        mask[number] = 0
    if state.phase == Phase.OVER:
        return NOBODY
    allow(rules, state, mask)
    return state.turn


@rule
def allow(rules: Rules, state: State, mask: Mask) -> None:
    """The mask comes as zeros."""
    choices = movable(rules, state)
    for index in range(max(1, count(choices))):  # without a choice, the first is a pass
        mask[action_for(rules, state, nth(choices, index))] = 1


def feature_names(rules: Rules) -> Iterator[str]:
    """In the order in which `describe` writes them."""
    holes = [hole_name(rules, hole) for hole in range(START, deepest_hole(rules) + 1)]
    for place in PLACES:
        for fact in ("seated", "turn", "moving", "owes_turn", "purse", "waiting", *holes):
            yield f"{place}.{fact}"
    yield from (f"spin.{number}" for number in range(1, SIX + 1))
    yield from ("sixes", "pot", "opening")


@rule
def observe(races: list[Race], observer: int, features: Features) -> None:
    describe(races[0].rules, races[0].state, observer, features)


@rule
def describe(rules: Rules, state: State, observer: int, features: Features) -> None:
    """The features come as zeros, and each ends up from 0 to 1."""
    at, playing = 0, state.phase != Phase.OVER
    for place in range(SEATS):
        colour = clockwise(observer, place)
        marbles, first_hole = state.marbles[colour], at + 6
        if among(rules.seated, colour):
            features[at] = 1
            features[at + 1] = playing and colour == state.turn
            features[at + 2] = playing and colour == owner(rules, state)
            features[at + 3] = among(state.owing, colour)
            features[at + 4] = state.purses[colour] / BILLS
            features[at + 5] = count(on(marbles, WAITING)) / rules.marbles
            for index in range(MAX_MARBLES):
                hole = hole_of(marbles, nth(EVERY, index))
                if START <= hole <= deepest_hole(rules):
                    features[first_hole + hole] = 1
        at = first_hole + deepest_hole(rules) + 1
    if state.spin:
        features[at + state.spin - 1] = 1
    features[at + SIX] = state.sixes / (state.sixes + 1)
    features[at + SIX + 1] = state.pot / BILLS
    features[at + SIX + 2] = state.phase == Phase.OPENING
