"""A batch of races, each with a learner among bots. It runs compiled."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gunslick.core.dice import draw
from gunslick.core.rule import rule
from gunslick.core.stints import BEGIN, CUT_OFF, IDLE, OVER, PLAYING, Stint, begin
from gunslick.slade.adapters.encoding import Features, Mask, allow, describe, take_action, throw
from gunslick.slade.bots.choose import choose
from gunslick.slade.bots.marshal.network import Network
from gunslick.slade.bots.marshal.races import Players, ask
from gunslick.slade.rules.marbles import count
from gunslick.slade.rules.moves import movable
from gunslick.slade.rules.state import Phase, Rules, State
from gunslick.slade.rules.turns import move, spin


@dataclass(slots=True)
class Course:
    rules: Rules
    opening: State
    players: Players
    skip_forced: bool
    limit: int


@rule
def advance(
    courses: list[Course],
    network: Network | None,
    stints: list[Stint],
    states: list[State],
    actions: NDArray[np.int64],
    features: Features,
    masks: Mask,
) -> None:
    """Without a network no marshal plays, and none is compiled."""
    course = courses[0]
    for index in range(len(actions)):
        stint = stints[index]
        if actions[index] == BEGIN:
            begin(stint)
            states[index] = course.opening
        elif actions[index] != IDLE:
            take_action(course.rules, states[index], actions[index])
            stint.moves += 1
        if actions[index] != IDLE:
            stint.standing = play_on(course, network, stint, states[index])
            stint.winners = states[index].winners
        describe(course.rules, states[index], stint.learner, features[index])
        if stint.standing == PLAYING:
            allow(course.rules, states[index], masks[index])


@rule
def play_on(course: Course, network: Network | None, stint: Stint, state: State) -> int:
    rules = course.rules
    while True:
        while state.phase < Phase.MOVE:
            spin(rules, state, throw(stint.dice), None)
        if state.phase == Phase.OVER:
            return OVER
        if stint.moves >= course.limit:
            return CUT_OFF
        if state.turn == stint.learner:
            marble = movable(rules, state)
            if count(marble) > 1 or not course.skip_forced:
                return PLAYING
        elif network is None:
            marble = choose(rules, state, course.players.bots[state.turn], draw(stint.luck))
        else:
            marble = ask(network, course.players, rules, state, draw(stint.luck))
        move(rules, state, marble, None)
        stint.moves += 1


@rule
def advance_with_marshals(
    courses: list[Course],
    network: Network,
    stints: list[Stint],
    states: list[State],
    actions: NDArray[np.int64],
    features: Features,
    masks: Mask,
) -> None:
    """Machine code is kept by function, and this has other types."""
    advance(courses, network, stints, states, actions, features, masks)
