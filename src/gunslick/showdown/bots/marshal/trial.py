"""Playing one position out many times. This is all of the marshal that is compiled."""

from dataclasses import dataclass
from typing import Annotated

from gunslick.core.rule import Capacity, rule
from gunslick.showdown.bots.choose import DEPUTY
from gunslick.showdown.bots.marshal.guessing import guess_secrets
from gunslick.showdown.bots.marshal.luck import Luck, deal_luck, dice_for
from gunslick.showdown.bots.marshal.orders import follow_plan
from gunslick.showdown.bots.marshal.plan import Plan
from gunslick.showdown.bots.playout import Scratch, play_one
from gunslick.showdown.rules.geometry import Point
from gunslick.showdown.rules.knowledge import learn
from gunslick.showdown.rules.move import Move
from gunslick.showdown.rules.state import Phase, State, side_is_asked
from gunslick.showdown.rules.town import MAX_MEN, MAX_SIDES, Town
from gunslick.showdown.rules.turns import play

DEPUTIES = (DEPUTY,) * MAX_SIDES


@dataclass(slots=True)
class Trial:
    """Playouts `first`, `first + 1` and so on, of one seed, from what `side` knows."""

    known: State
    side: int
    seed: int
    foci: Annotated[list[Point], Capacity(MAX_MEN)]  # as `guessing.foci_of` lists them
    first: int = 0
    playouts: int = 0
    opens: bool = False  # whether the side begins with `move`
    planned: bool = False  # whether it goes on by `plan`, and not as a deputy
    moves: int = 0  # counts those that are played


@rule
def try_out(
    town: Town,
    state: State,
    scratch: Scratch,
    luck: Luck,
    trial: Trial,
    move: Move,
    plan: Plan,
    winners: list[int],
    margins: list[int],
) -> None:
    """The other sides are played by deputies."""
    for playout in range(trial.playouts):
        learn(town, trial.known, trial.side, state)
        deal_luck(town, state, luck, trial.seed, trial.first + playout)
        guess_secrets(town, scratch.scout, state, trial.foci, luck.whim)
        if trial.opens:
            play(town, state, move, None)
        while state.phase != Phase.OVER:
            trial.moves += 1
            if trial.planned and side_is_asked(state) and state.side == trial.side:
                learn(town, state, state.side, scratch.known)
                follow_plan(town, scratch.scout, scratch.known, plan, luck.whim, scratch.move)
                play(town, state, scratch.move, None)
            else:
                play_one(town, state, DEPUTIES, scratch, dice_for(town, state, luck), None)
        winners[playout], margins[playout] = state.winner, margin(town, state, trial.side)


@rule
def margin(town: Town, state: State, side: int) -> int:
    ours = theirs = 0
    for each in range(town.sides):
        if each == side:
            ours = state.points[each]
        else:
            theirs = max(theirs, state.points[each])
    return ours - theirs
