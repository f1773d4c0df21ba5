"""A position before a spin, as the network sees it.

Colours are told by their place: 0 is to spin, 1 is next clockwise, and so on. Each place has the
inputs below, and only a few of them are ever other than 0.
"""

import numpy as np

from gunslick.core.rule import rule
from gunslick.jit.vectors import Signals, send
from gunslick.slade.bots.deputy import is_rival
from gunslick.slade.rules.board import among, clockwise, counted_by
from gunslick.slade.rules.marbles import (
    EVERY,
    beyond,
    count,
    foremost_hole,
    hole_of,
    nth,
    on,
    only_if,
)
from gunslick.slade.rules.state import (
    MAX_MARBLES,
    NOWHERE,
    SEATS,
    SIX,
    START,
    WAITING,
    Rules,
    State,
)

HOLES = 55  # from Start to the entrance of the usual board
JAILS = 1 << MAX_MARBLES  # a bit for each filled hole
CHASE = 16  # holes behind a marble, within which a rival is told by its distance
WAIT = 8  # about the holes that it is worth to be out of waiting

STANDS = 0  # for each hole: a marble is there
DANGER = STANDS + HOLES  # for each hole: the chance that it is hit within a round
PURSUIT = DANGER + HOLES  # for each hole: how closely it is followed
CHASED = PURSUIT + HOLES  # for each distance of a rival: how much the marble has to lose
BLOCKED = CHASED + CHASE  # for each distance at which a spin would meet its own colour
OFF_TRACK = BLOCKED + SIX  # for each jail and number of marbles waiting
PROGRESS = OFF_TRACK + JAILS * (MAX_MARBLES + 1)
OWING = PROGRESS + 1
PLACE = OWING + 1

SIXES = SEATS * PLACE  # for each number of them so far in this turn
PARTNERS = SIXES + 3
INPUTS = PARTNERS + 1


def _from_the_track(distance: int) -> tuple[float, float]:
    hit = 1 / 6 if distance <= SIX else 1 / 36 if distance <= 2 * SIX else 0
    return hit, _closeness(distance)


def _from_waiting(hole: int) -> tuple[float, float]:
    hit = 1 / 3 if hole == START else 1 / 36 if hole <= SIX else 0
    return hit, _closeness(WAIT + hole)


def _closeness(distance: int) -> float:
    return 144 / (144 + distance * distance)


# The danger and the pursuit that a rival brings: none, or from so far behind, or still waiting.
THREATS = np.array(
    [(0, 0), *map(_from_the_track, range(1, HOLES)), *map(_from_waiting, range(HOLES))]
)


@rule
def describe(rules: Rules, state: State, signals: Signals) -> None:
    signals.count = 0
    send(signals, SIXES + state.sixes, 1.0)
    send(signals, PARTNERS, 1.0 * rules.partners)
    for place in range(SEATS):
        colour = clockwise(state.turn, place)
        if among(rules.seated, colour):
            describe_colour(rules, state, colour, place * PLACE, signals)


@rule
def describe_colour(rules: Rules, state: State, colour: int, place: int, signals: Signals) -> None:
    marbles = state.marbles[colour]
    # A game of fewer marbles is the full one, with the rest deep in jail from the beginning.
    jail = JAILS - (1 << rules.marbles)
    progress = 0
    for index in range(MAX_MARBLES):
        hole = hole_of(marbles, nth(EVERY, index))
        progress += 0 if hole == WAITING else WAIT + min(hole, HOLES)
        if START <= hole < HOLES:
            describe_marble(rules, state, colour, hole, place, signals)
        elif HOLES <= hole < HOLES + MAX_MARBLES:
            jail |= 1 << hole - HOLES
    send(signals, place + OFF_TRACK + JAILS * count(on(marbles, WAITING)) + jail, 1.0)
    send(signals, place + PROGRESS, progress / 64)
    send(signals, place + OWING, 1.0 * among(state.owing, colour))


@rule
def describe_marble(
    rules: Rules, state: State, colour: int, hole: int, place: int, signals: Signals
) -> None:
    stake = (WAIT + hole) / 64
    danger = pursuit = 0.0
    for places in range(1, SEATS):
        rival = clockwise(colour, places)
        theirs = counted_by(rules, rival, colour, hole)
        if theirs == NOWHERE or not is_rival(rules, colour, rival):
            continue
        # No marble jumps its own colour, so only the nearest one behind is a threat.
        rivals = state.marbles[rival]
        behind = EVERY & ~beyond(rivals, theirs - 1)
        chaser = foremost_hole(rivals, behind)
        waits = chaser == WAITING
        distance = only_if(not waits, theirs - chaser)
        threat = distance + only_if(waits & (behind != 0), HOLES + theirs)
        danger += THREATS[threat, 0]
        pursuit += THREATS[threat, 1]
        near = (distance > 0) & (distance <= CHASE)
        send(signals, place + CHASED + distance - 1, stake * near)
    send(signals, place + STANDS + hole, 1.0)
    send(signals, place + DANGER + hole, 3 * danger)
    send(signals, place + PURSUIT + hole, pursuit)
    marbles = state.marbles[colour]
    gap = hole - foremost_hole(marbles, EVERY & ~beyond(marbles, hole - 1))
    send(signals, place + BLOCKED + gap - 1, 1.0 * (gap <= min(hole, SIX)))
