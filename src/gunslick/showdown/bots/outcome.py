"""What one showdown comes to, as a study counts it, and a batch of games that are counted.

A game is watched from state to state, so one watcher serves compiled games and those of a table.
"""

from dataclasses import dataclass, field
from typing import Annotated, TypeAlias

from gunslick.core.dice import Dice, reseed
from gunslick.core.rule import Capacity, rule
from gunslick.showdown.bots.playout import Scratch, play_one
from gunslick.showdown.rules.geometry import NOWHERE, Point, xy
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.start import begin
from gunslick.showdown.rules.state import Phase, State, Status
from gunslick.showdown.rules.town import MAX_LOOT, MAX_MEN, Town

HEAT_CELLS = 72  # along the table's longer side, at most

PerMan: TypeAlias = Annotated[list[int], Capacity(MAX_MEN)]


@dataclass(slots=True)
class Outcome:
    winner: int = 0  # a side, or NONE
    ending: int = 0  # Ending.NONE if the game was cut off
    first: int = 0  # the gang whose deck started
    moves: int = 0
    cards: int = 0
    bounds: int = 0
    dead: int = 0  # a mask of men
    carriers: int = 0  # a mask of the men who moved the sack
    last_carrier: int = 0
    volleys: PerMan = field(default_factory=lambda: [0] * MAX_MEN)
    hits: PerMan = field(default_factory=lambda: [0] * MAX_MEN)
    # As they were before the last move.
    active: int = 0
    loot: Annotated[list[Point], Capacity(MAX_LOOT)] = field(default_factory=lambda: [0] * MAX_LOOT)


@dataclass(slots=True)
class Heat:
    """How many men fell in each square of the table, row by row, over many games."""

    cell: int  # a square's side, in tenths
    columns: int
    rows: int
    falls: Annotated[list[int], Capacity(HEAT_CELLS**2)]


@dataclass(slots=True)
class Batch:
    """Games `first`, `first + stride` and so on, of one seed."""

    seed: int
    first: int
    stride: int
    games: int
    cut_off: int  # moves after which a game is given up
    dice: Dice = field(default_factory=Dice)


def blank_heat(town: Town) -> Heat:
    width, height = town.ground.width, town.ground.height
    cell = -(-max(width, height) // HEAT_CELLS)
    columns, rows = -(-width // cell), -(-height // cell)
    return Heat(cell, columns, rows, [0] * (columns * rows))


@rule
def watch_start(town: Town, state: State, outcome: Outcome) -> None:
    outcome.active = state.active
    for piece in range(town.pieces):
        outcome.loot[piece] = state.loot[piece].at


@rule
def watch_move(town: Town, state: State, outcome: Outcome, heat: Heat) -> None:
    """To be called after every move."""
    outcome.moves += 1
    if state.phase == Phase.CARD:
        if outcome.cards == 0:
            outcome.first = state.deck
        outcome.cards += 1
    elif state.phase == Phase.ROLL:
        outcome.volleys[state.firer] += 1
    elif state.phase == Phase.WOUND:
        outcome.hits[state.firer] += 1
        x, y = xy(state.men[state.target].at)
        column, row = min(x // heat.cell, heat.columns - 1), min(y // heat.cell, heat.rows - 1)
        heat.falls[row * heat.columns + column] += 1
    for piece in range(town.pieces):
        loot = state.loot[piece]
        bearer = loot.man if loot.horse == NONE else state.horses[loot.horse].rider
        if loot.at != outcome.loot[piece] and outcome.loot[piece] != NOWHERE:
            outcome.last_carrier = bearer if outcome.active == NONE else outcome.active
            outcome.carriers |= 1 << outcome.last_carrier
    watch_start(town, state, outcome)


@rule
def watch_end(town: Town, state: State, outcome: Outcome) -> None:
    outcome.winner, outcome.ending, outcome.bounds = state.winner, int(state.ending), state.bound
    for man in range(town.men):
        if state.men[man].status == Status.DEAD:
            outcome.dead |= 1 << man


@rule
def play_batch(
    town: Town,
    state: State,
    bots: tuple[int, ...],
    scratch: Scratch,
    batch: Batch,
    outcomes: list[Outcome],
    heat: Heat,
) -> None:
    """Game n is the one that `play_out` gives for `seeded(seed, n)`. Outcomes come blank."""
    for game in range(batch.games):
        outcome = outcomes[game]
        reseed(batch.dice, batch.seed, batch.first + game * batch.stride)
        begin(town, state)
        watch_start(town, state, outcome)
        while state.phase != Phase.OVER and outcome.moves < batch.cut_off:
            play_one(town, state, bots, scratch, batch.dice, None)
            watch_move(town, state, outcome, heat)
        watch_end(town, state, outcome)
