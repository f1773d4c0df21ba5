"""What a single environment calls, compiled.

`step` and `observe` take the town and the fight as arrays of one, which cost far less to hand over
than records.
"""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from gunslick.core.dice import Dice
from gunslick.core.rule import rule
from gunslick.showdown.adapters.encoding.facts import Fact, value_of
from gunslick.showdown.adapters.encoding.observation import Features, describe
from gunslick.showdown.bots.choices import Offer
from gunslick.showdown.bots.destinations import work_out_any
from gunslick.showdown.bots.playout import Scratch, let_chance_move
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.knowledge import learn
from gunslick.showdown.rules.state import Phase, State, side_is_asked
from gunslick.showdown.rules.town import Town
from gunslick.showdown.rules.turns import play

Mask: TypeAlias = NDArray[np.int8]

# In place of an action's number: no move is made, or the one that the scratch holds.
NO_ACTION, AS_GIVEN = -1, -2
UMPIRE = -2  # in place of a side: he knows every secret, and has no men


@dataclass(frozen=True, order=True, slots=True)
class Intent:
    """One of the move generator's offers, in a form that can be packed."""

    action: int
    named: int
    variant: int


@dataclass(slots=True)
class Fight:
    state: State
    dice: Dice
    scratch: Scratch  # from one step to the next, it holds what the side to act knows
    observed: State  # what the side that was last observed for knows


@rule
def offered(intent: Intent) -> Offer:
    return intent.action, intent.named, intent.variant


@rule
def step(
    towns: list[Town], fights: list[Fight], intents: list[Intent], action: int, mask: Mask
) -> int:
    """Take a lawful action. Then let chance move until a side must choose, and return it."""
    town, state, scratch = towns[0], fights[0].state, fights[0].scratch
    if action >= 0:
        work_out_any(town, scratch.scout, scratch.known, offered(intents[action]), scratch.move)
    if action != NO_ACTION:
        play(town, state, scratch.move, None)
    while not side_is_asked(state) and state.phase != Phase.OVER:
        let_chance_move(town, state, fights[0].dice, None)
    learn(town, state, state.side, scratch.known)
    allow(town, scratch, intents, mask)
    return NONE if state.phase == Phase.OVER else state.side


@rule
def allow(town: Town, scratch: Scratch, intents: list[Intent], mask: Mask) -> int:
    """Fills the mask in from what the scratch knows. Returns the only action, or else NONE."""
    only, count = NONE, 0
    for number in range(len(mask)):
        each = offered(intents[number])
        mask[number] = work_out_any(town, scratch.scout, scratch.known, each, scratch.move)
        if mask[number]:
            only, count = number, count + 1
    return only if count == 1 else NONE


@rule
def observe(
    towns: list[Town], fights: list[Fight], facts: list[Fact], side: int, features: Features
) -> None:
    town, fight = towns[0], fights[0]
    if side != UMPIRE:
        learn(town, fight.state, side, fight.observed)
    describe_all(town, fight.state if side == UMPIRE else fight.observed, facts, side, features)


@rule
def describe_all(
    town: Town, known: State, facts: list[Fact], side: int, features: Features
) -> None:
    """The facts fill the last of the features."""
    describe(town, known, side, features)
    for number in range(len(facts)):
        features[number - len(facts)] = value_of(town, known, facts[number])
