"""Whole races between bots. They run as they are, or through `gunslick.core.compiler`.

`bots` has a bot's number for each of the four colours. One draw of the dice serves a spin and the
choice of move after it.
"""

from dataclasses import dataclass, field
from typing import Annotated

from gunslick.core.dice import Dice, draw, reseed, rest, share
from gunslick.core.events import Log
from gunslick.core.rule import Capacity, clone, rule
from gunslick.slade.board import among
from gunslick.slade.bots import DEPUTY, choose, random_move
from gunslick.slade.deputy import deputy_move
from gunslick.slade.lanes import EMPTY, LANES, Lanes, load, load_dice, store, store_dice
from gunslick.slade.moves import movable
from gunslick.slade.state import SEATS, SIX, Phase, Rules, State
from gunslick.slade.turns import make_move, move, opening_spin, settle, spin, take_spin


@dataclass(slots=True)
class Batch:
    """Games `first` to `first + games - 1` of a seed, and what they add up to."""

    seed: int
    first: int
    games: int
    begun: int = 0
    finished: int = 0
    spins: int = 0
    wins: Annotated[list[int], Capacity(SEATS)] = field(default_factory=lambda: [0] * SEATS)
    lanes: Lanes = field(default_factory=Lanes)
    dice: Dice = field(default_factory=Dice)


@rule
def play_out(rules: Rules, state: State, bots: tuple[int, ...], dice: Dice, log: Log) -> int:
    """Play one game to its end, and return the number of spins."""
    spins = 0
    while state.phase != Phase.OVER:
        luck = draw(dice)
        if state.phase != Phase.MOVE:
            spin(rules, state, 1 + share(luck, SIX), log)
            spins += 1
        if state.phase == Phase.MOVE:
            move(rules, state, choose(rules, state, bots[state.turn], rest(luck, SIX)), log)
    return spins


@rule
def play_batch(rules: Rules, start: State, bots: tuple[int, ...], batch: Batch) -> None:
    """Game n is the one that `play_out` gives for `seeded(seed, n)`. Compile this `inline`."""
    deputies = 0
    for colour in range(SEATS):
        deputies |= (bots[colour] == DEPUTY) << colour
    # Lanes work out both arms of every `if`. A second copy of their loops, compiled in the
    # knowledge that there are neither partners nor money, leaves that work out.
    extras = rules.partners or rules.money
    plain = clone(rules)
    plain.partners = plain.money = False
    unsettled = LANES
    while batch.finished < batch.games:
        if unsettled:
            fill_lanes(start, batch)
        if extras:
            spin_all(rules, start, batch)
        else:
            spin_all(plain, start, batch)
        if deputies:
            ask_deputies(rules, start, deputies, batch.lanes)
        if extras:
            unsettled = move_all(rules, start, batch.lanes)
        else:
            unsettled = move_all(plain, start, batch.lanes)
        if unsettled:
            settle_all(rules, start, batch)


@rule
def fill_lanes(start: State, batch: Batch) -> None:
    for lane in range(LANES):
        if batch.lanes.phase[lane] == EMPTY and batch.begun < batch.games:
            state = clone(start)
            reseed(batch.dice, batch.seed, batch.first + batch.begun)
            batch.begun += 1
            while state.phase == Phase.OPENING:
                opening_spin(state, 1 + share(draw(batch.dice), SIX), None)
                batch.spins += 1
            store(batch.lanes, lane, state)
            store_dice(batch.lanes, lane, batch.dice)


@rule
def spin_all(rules: Rules, start: State, batch: Batch) -> None:
    """Spin, and choose as a random player would."""
    # Compiled, these copies live in registers, where no store to the lanes can touch them.
    house, state, dice = clone(rules), clone(start), clone(batch.dice)
    lanes = batch.lanes
    spins = 0
    for lane in range(LANES):
        load(lanes, lane, state)
        load_dice(lanes, lane, dice)
        luck = draw(dice)
        if state.phase == Phase.SPIN:
            take_spin(house, state, 1 + share(luck, SIX), None)
            spins += 1
        lanes.choices[lane] = choices = movable(house, state)
        lanes.chosen[lane] = random_move(choices, rest(luck, SIX))
        store(lanes, lane, state)
        store_dice(lanes, lane, dice)
    batch.spins += spins


@rule
def ask_deputies(rules: Rules, start: State, deputies: int, lanes: Lanes) -> None:
    state = clone(start)
    for lane in range(LANES):
        if lanes.phase[lane] == Phase.MOVE and among(deputies, lanes.turn[lane]):
            load(lanes, lane, state)
            lanes.chosen[lane] = deputy_move(rules, state, lanes.choices[lane])


@rule
def move_all(rules: Rules, start: State, lanes: Lanes) -> int:
    """Returns the number of lanes that must be settled before their next spin."""
    house, state = clone(rules), clone(start)
    unsettled = 0
    for lane in range(LANES):
        load(lanes, lane, state)
        if state.phase == Phase.MOVE:
            make_move(house, state, lanes.chosen[lane], None)
        store(lanes, lane, state)
        unsettled += is_unsettled(lanes, lane)
    return unsettled


@rule
def is_unsettled(lanes: Lanes, lane: int) -> bool:
    return (lanes.phase[lane] == Phase.OVER) | among(lanes.owing[lane], lanes.turn[lane])


@rule
def settle_all(rules: Rules, start: State, batch: Batch) -> None:
    state = clone(start)
    for lane in range(LANES):
        if is_unsettled(batch.lanes, lane):
            load(batch.lanes, lane, state)
            settle(rules, state, None)
            if state.phase == Phase.OVER:
                count_in(batch, state)
                state.phase = EMPTY
            store(batch.lanes, lane, state)


@rule
def count_in(batch: Batch, state: State) -> None:
    batch.finished += 1
    for colour in range(SEATS):
        batch.wins[colour] += among(state.winners, colour)
