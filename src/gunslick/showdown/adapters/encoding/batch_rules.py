"""A batch of showdowns, each with a learner among bots. It runs compiled."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from gunslick.core.rule import Capacity, rule
from gunslick.core.stints import BEGIN, CUT_OFF, GO_ON, IDLE, OVER, PLAYING, WAITING, Stint, begin
from gunslick.showdown.adapters.encoding.entries import Intent, Mask, allow, describe_all, offered
from gunslick.showdown.adapters.encoding.facts import Fact
from gunslick.showdown.adapters.encoding.observation import Features
from gunslick.showdown.bots.choose import choose
from gunslick.showdown.bots.destinations import work_out_any
from gunslick.showdown.bots.playout import Scratch, let_chance_move
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.knowledge import learn
from gunslick.showdown.rules.move import Move
from gunslick.showdown.rules.state import Phase, State, side_is_asked
from gunslick.showdown.rules.town import MAX_SIDES, Town
from gunslick.showdown.rules.turns import play

NOT_COMPILED = -1  # in place of a bot's number


@dataclass(slots=True)
class Range:
    """What the whole batch shares."""

    opening: State
    scratch: Scratch
    bots: Annotated[list[int], Capacity(MAX_SIDES)]
    skip_forced: bool
    limit: int


@dataclass(slots=True)
class Bout:
    state: State
    given: Move  # by a bot that is not compiled


@rule
def advance(
    towns: list[Town],
    ranges: list[Range],
    intents: list[Intent],
    facts: list[Fact],
    stints: list[Stint],
    bouts: list[Bout],
    actions: NDArray[np.int64],
    features: Features,
    masks: Mask,
) -> None:
    town, shared, scratch = towns[0], ranges[0], ranges[0].scratch
    for index in range(len(actions)):
        stint, bout, action = stints[index], bouts[index], actions[index]
        if action == BEGIN:
            begin(stint)
            bout.state = shared.opening
        elif action >= 0:
            learn(town, bout.state, stint.learner, scratch.known)
            work_out_any(town, scratch.scout, scratch.known, offered(intents[action]), bout.given)
        if action >= 0 or action == GO_ON:
            play(town, bout.state, bout.given, None)
            stint.moves += 1
        if action != IDLE:
            stint.standing = play_on(town, shared, intents, stint, bout.state, masks[index])
            stint.winners = 0 if bout.state.winner == NONE else 1 << bout.state.winner
        if action == IDLE or stint.standing != PLAYING:
            learn(town, bout.state, stint.learner, scratch.known)
        describe_all(town, scratch.known, facts, stint.learner, features[index])


@rule
def play_on(
    town: Town, shared: Range, intents: list[Intent], stint: Stint, state: State, mask: Mask
) -> int:
    """If the learner must choose, the scratch has what he knows, and the mask is filled in."""
    scratch = shared.scratch
    while True:
        while not side_is_asked(state) and state.phase != Phase.OVER:
            let_chance_move(town, state, stint.dice, None)
        if state.phase == Phase.OVER:
            return OVER
        if stint.moves >= shared.limit:
            return CUT_OFF
        learn(town, state, state.side, scratch.known)
        if state.side == stint.learner:
            only = allow(town, scratch, intents, mask)
            if only == NONE or not shared.skip_forced:
                return PLAYING
            mask[only] = 0
            work_out_any(town, scratch.scout, scratch.known, offered(intents[only]), scratch.move)
        elif shared.bots[state.side] == NOT_COMPILED:
            return WAITING
        else:
            bot = shared.bots[state.side]
            choose(town, scratch.scout, scratch.known, bot, stint.luck, scratch.move)
        play(town, state, scratch.move, None)
        stint.moves += 1
