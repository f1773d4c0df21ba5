"""Whole races between bots. They run as they are, or through `gunslick.jit.compiler`.

`bots` has a bot's number for each of the four colours. One draw of the dice serves a spin and the
choice of move after it.
"""

from dataclasses import dataclass, field

from gunslick.core.dice import Dice, draw, reseed, rest, share
from gunslick.core.events import Log
from gunslick.core.rule import clone, narrowed, rule
from gunslick.slade.bots.choose import DEPUTY, choose, random_move
from gunslick.slade.bots.lanes import EMPTY, LANES, Lanes, load, load_dice, store, store_dice
from gunslick.slade.bots.outcome import Outcome, count_money
from gunslick.slade.bots.weighing import Scales, ask_deputies
from gunslick.slade.rules.board import among
from gunslick.slade.rules.moves import movable
from gunslick.slade.rules.state import SEATS, SIX, Phase, Rules, State
from gunslick.slade.rules.turns import make_move, move, opening_spin, settle, spin, take_spin


@dataclass(slots=True)
class Batch:
    """Games `first`, `first + stride` and so on, of one seed."""

    seed: int
    first: int
    stride: int
    games: int
    cut_off: int  # spins after which a game is given up
    begun: int = 0
    finished: int = 0
    lanes: Lanes = field(default_factory=Lanes)
    scales: Scales = field(default_factory=Scales)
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
def play_batch(
    rules: Rules, start: State, bots: tuple[int, ...], batch: Batch, outcomes: list[Outcome]
) -> None:
    """Game n is the one that `play_out` gives for `seeded(seed, n)`. Compile this `inline`.

    It fills in a blank outcome for each game.
    """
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
            fill_lanes(start, batch, outcomes)
        if extras:
            spin_all(rules, start, batch)
        else:
            spin_all(plain, start, batch)
        if deputies and extras:
            ask_deputies(rules, start, deputies, batch.lanes, batch.scales)
        elif deputies:
            ask_deputies(plain, start, deputies, batch.lanes, batch.scales)
        unsettled = move_all(rules, start, batch) if extras else move_all(plain, start, batch)
        if unsettled:
            settle_all(rules, start, batch, outcomes)


@rule
def fill_lanes(start: State, batch: Batch, outcomes: list[Outcome]) -> None:
    lanes = batch.lanes
    for lane in range(LANES):
        if lanes.phase[lane] == EMPTY and batch.begun < batch.games:
            state = clone(start)
            reseed(batch.dice, batch.seed, batch.first + batch.begun * batch.stride)
            while state.phase == Phase.OPENING:
                opening_spin(state, 1 + share(draw(batch.dice), SIX), None)
                lanes.spins[lane] += 1
            outcomes[batch.begun].first = state.turn
            lanes.game[lane] = batch.begun
            batch.begun += 1
            store(lanes, lane, state)
            store_dice(lanes, lane, batch.dice)


@rule
def spin_all(rules: Rules, start: State, batch: Batch) -> None:
    """Spin, and choose as a random player would."""
    # Compiled, these copies live in registers, where no store to the lanes can touch them, and
    # their 32 bits let a vector hold twice as many lanes.
    house, state, dice = narrowed(rules), narrowed(start), narrowed(batch.dice)
    lanes = batch.lanes
    for lane in range(LANES):
        load(lanes, lane, state)
        load_dice(lanes, lane, dice)
        luck = draw(dice)
        lanes.spins[lane] += state.phase == Phase.SPIN
        if state.phase == Phase.SPIN:
            take_spin(house, state, 1 + share(luck, SIX), None)
        lanes.choices[lane] = choices = movable(house, state)
        lanes.chosen[lane] = random_move(choices, rest(luck, SIX))
        store(lanes, lane, state)
        store_dice(lanes, lane, dice)


@rule
def move_all(rules: Rules, start: State, batch: Batch) -> int:
    """Returns the number of lanes that must be settled before their next spin."""
    house, state = narrowed(rules), narrowed(start)
    lanes, cut_off = batch.lanes, narrowed(batch.cut_off)
    unsettled = narrowed(0)
    for lane in range(LANES):
        load(lanes, lane, state)
        chosen = narrowed(lanes.chosen[lane])
        sent_back = state.phase == Phase.MOVE and make_move(house, state, chosen, None)
        lanes.send_backs[lane] += sent_back
        store(lanes, lane, state)
        unsettled += is_unsettled(lanes, lane, cut_off)
    return unsettled


@rule
def is_done(lanes: Lanes, lane: int, cut_off: int) -> bool:
    return (lanes.phase[lane] == Phase.OVER) | (lanes.spins[lane] >= cut_off)


@rule
def is_unsettled(lanes: Lanes, lane: int, cut_off: int) -> bool:
    return is_done(lanes, lane, cut_off) | among(lanes.owing[lane], lanes.turn[lane])


@rule
def settle_all(rules: Rules, start: State, batch: Batch, outcomes: list[Outcome]) -> None:
    state, lanes = clone(start), batch.lanes
    for lane in range(LANES):
        if not is_unsettled(lanes, lane, batch.cut_off):
            continue
        load(lanes, lane, state)
        outcome, done = outcomes[lanes.game[lane]], is_done(lanes, lane, batch.cut_off)
        if done:
            count_money(rules, state, outcome)
        settle(rules, state, None)
        for colour in range(SEATS):
            outcome.lost_turns += among(lanes.owing[lane] & ~state.owing, colour)
        if done:
            outcome.winners, outcome.spins = state.winners, lanes.spins[lane]
            outcome.send_backs = lanes.send_backs[lane]
            state.phase = EMPTY
            lanes.spins[lane] = lanes.send_backs[lane] = 0
            batch.finished += 1
        store(lanes, lane, state)
