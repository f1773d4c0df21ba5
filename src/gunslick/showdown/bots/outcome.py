"""What one showdown comes to, as a study counts it, and a batch of games that are counted.

A game is watched from state to state, so one watcher serves compiled games and those of a table.
"""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Annotated, TypeAlias

from gunslick.core.dice import Dice, reseed
from gunslick.core.rule import Capacity, rule
from gunslick.showdown.bots.liveliness import (
    Liveliness,
    note_action,
    note_card,
    note_leader,
    watch_the_count,
)
from gunslick.showdown.bots.playout import Scratch, play_one
from gunslick.showdown.rules.geometry import NOWHERE, Point, xy
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.move import Action
from gunslick.showdown.rules.start import begin
from gunslick.showdown.rules.state import Phase, State
from gunslick.showdown.rules.town import (
    MAX_GOALS,
    MAX_LOOT,
    MAX_MEN,
    MAX_SIDES,
    Town,
    has_gold,
    is_lawman,
)

HEAT_CELLS = 72  # along the table's longer side, at most

PerMan: TypeAlias = Annotated[list[int], Capacity(MAX_MEN)]
PerPiece: TypeAlias = Annotated[list[int], Capacity(MAX_LOOT)]
PerSide: TypeAlias = Annotated[list[int], Capacity(MAX_SIDES)]
PerSquare: TypeAlias = Annotated[list[int], Capacity(HEAT_CELLS**2)]
PerGoal: TypeAlias = Annotated[list[int], Capacity(MAX_GOALS * MAX_SIDES)]


class Shot(IntEnum):
    PLAIN = 0
    AIMED = 1  # on his own card, after a card spent in aiming
    SNAP = 2  # by itself, at a man who stirred


PerShot: TypeAlias = Annotated[list[int], Capacity(len(Shot))]


@dataclass(slots=True)
class Outcome:
    winner: int = 0  # a side, or NONE
    ending: int = 0  # Ending.NONE if the game was cut off
    first: int = 0  # the gang whose deck started
    moves: int = 0
    cards: int = 0
    bounds: int = 0
    # Masks of the men who moved loot and who brought some off, and of the pieces.
    carriers: int = 0
    bringers: int = 0
    moved: int = 0
    brought: int = 0
    volleys: PerMan = field(default_factory=lambda: [0] * MAX_MEN)
    hits: PerMan = field(default_factory=lambda: [0] * MAX_MEN)
    shots: PerShot = field(default_factory=lambda: [0] * len(Shot))
    shots_home: PerShot = field(default_factory=lambda: [0] * len(Shot))
    liveliness: Liveliness = field(default_factory=Liveliness)
    # As the state has them at the end.
    status: PerMan = field(default_factory=lambda: [0] * MAX_MEN)
    gone_with: PerPiece = field(default_factory=lambda: [0] * MAX_LOOT)
    points: PerSide = field(default_factory=lambda: [0] * MAX_SIDES)
    met: PerGoal = field(default_factory=lambda: [0] * (MAX_GOALS * MAX_SIDES))
    # As they were before the last move.
    active: int = 0
    acting: int = 0  # the bound, if that man was to act, and otherwise 0
    aiming: bool = False
    shot: int = 0
    loot_at: PerPiece = field(default_factory=lambda: [0] * MAX_LOOT)


@dataclass(slots=True)
class Heat:
    """What happened in each square of the table, row by row, over many games."""

    cell: int  # a square's side, in tenths
    columns: int
    rows: int
    falls: PerSquare
    shots_from: PerSquare
    shots_at: PerSquare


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
    return Heat(cell, columns, rows, *([0] * (columns * rows) for _ in range(3)))


@rule
def watch_start(town: Town, state: State, outcome: Outcome) -> None:
    outcome.active = state.active
    outcome.acting = state.bound if state.phase == Phase.ACT else 0
    outcome.aiming = state.active != NONE and state.men[state.active].aim > 0
    for piece in range(town.pieces):
        outcome.loot_at[piece] = state.loot[piece].at


@rule
def watch_move(town: Town, state: State, action: int, outcome: Outcome, heat: Heat) -> None:
    """To be called after every move. Its `action` matters only if it was made on a man's card."""
    outcome.moves += 1
    if outcome.acting:
        # To aim again is how a man waits where there is aiming.
        waited = action == Action.WAIT or (action == Action.AIM and outcome.aiming)
        note_card(outcome.liveliness, town.profiles[outcome.active].side, outcome.acting, waited)
    for piece in range(town.pieces):
        watch_piece(town, state, piece, outcome)
    if state.phase == Phase.CARD:
        if not has_gold(town):
            watch_the_count(town, state, outcome.liveliness)
        if outcome.cards == 0:
            outcome.first = state.deck
        outcome.cards += 1
    elif state.phase == Phase.ROLL:
        by_hand = Shot.AIMED if outcome.aiming else Shot.PLAIN
        outcome.shot = int(by_hand if state.quarry == NONE else Shot.SNAP)
        outcome.shots[outcome.shot] += 1
        outcome.volleys[state.firer] += 1
        heat.shots_from[square_of(heat, state.men[state.firer].at)] += 1
        heat.shots_at[square_of(heat, state.men[state.target].at)] += 1
        note_action(outcome.liveliness, outcome.cards)
    elif state.phase == Phase.WOUND:
        outcome.shots_home[outcome.shot] += 1
        outcome.hits[state.firer] += 1
        heat.falls[square_of(heat, state.men[state.target].at)] += 1
    watch_start(town, state, outcome)


@rule
def square_of(heat: Heat, at: Point) -> int:
    x, y = xy(at)
    return min(y // heat.cell, heat.rows - 1) * heat.columns + min(x // heat.cell, heat.columns - 1)


@rule
def watch_piece(town: Town, state: State, number: int, outcome: Outcome) -> None:
    """To come onto the table with a horse is not to be moved."""
    piece, was_at = state.loot[number], outcome.loot_at[number]
    just_brought = piece.brought and not outcome.brought >> number & 1
    if not just_brought and (piece.at == was_at or was_at == NOWHERE):
        return
    man = outcome.active
    if man == NONE:  # it was a Horse Card
        man = piece.man if piece.horse == NONE else state.horses[piece.horse].rider
    if not is_lawman(town, man):
        note_action(outcome.liveliness, outcome.cards)
    if has_gold(town):  # the lead is with the gang that last moved it
        note_leader(outcome.liveliness, town.profiles[man].side)
    outcome.carriers |= 1 << man
    outcome.moved |= 1 << number
    if just_brought:
        outcome.bringers |= 1 << man
        outcome.brought |= 1 << number


@rule
def watch_end(town: Town, state: State, outcome: Outcome) -> None:
    outcome.winner, outcome.ending, outcome.bounds = state.winner, int(state.ending), state.bound
    note_leader(outcome.liveliness, state.winner)
    for man in range(town.men):
        outcome.status[man] = int(state.men[man].status)
    for piece in range(town.pieces):
        outcome.gone_with[piece] = state.loot[piece].gone_with
    for side in range(town.sides):
        outcome.points[side] = state.points[side]
    for goal in range(town.goal_count):
        outcome.met[goal] = state.met[goal]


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
            watch_move(town, state, scratch.move.action, outcome, heat)
        watch_end(town, state, outcome)
