"""Playing one position out many times. This is all of the marshal that is compiled."""

from dataclasses import dataclass
from typing import Annotated

from gunslick.core.rule import Capacity, rule
from gunslick.showdown.bots.marshal.guessing import guess_secrets, hide_by_plan
from gunslick.showdown.bots.marshal.luck import Luck, deal_luck, dice_for
from gunslick.showdown.bots.marshal.orders import follow_plan
from gunslick.showdown.bots.marshal.plan import Plan
from gunslick.showdown.bots.outcome import Heat, Outcome, watch_end, watch_move, watch_start
from gunslick.showdown.bots.playout import Scratch, let_chance_move
from gunslick.showdown.rules.geometry import Point
from gunslick.showdown.rules.knowledge import learn
from gunslick.showdown.rules.move import Move
from gunslick.showdown.rules.state import Phase, State, side_is_asked
from gunslick.showdown.rules.town import MAX_MEN, Town
from gunslick.showdown.rules.turns import play


@dataclass(slots=True)
class Trial:
    """Playouts `first`, `first + 1` and so on, of one seed, from what `side` knows."""

    known: State
    side: int
    seed: int
    foci: Annotated[list[Point], Capacity(MAX_MEN)]  # as `guessing.foci_of` lists them
    first: int = 0
    playouts: int = 0
    lineups: int = 0  # that take turns. Each is a plan for every side
    opens: bool = False  # whether the side begins with `move`
    watched: bool = False  # whether each playout has an outcome, which comes blank
    moves: int = 0  # counts those that are played


@rule
def try_out(
    town: Town,
    state: State,
    scratch: Scratch,
    luck: Luck,
    trial: Trial,
    move: Move,
    plans: list[Plan],
    winners: list[int],
    margins: list[int],
    outcomes: list[Outcome],
    heat: Heat,
) -> None:
    for playout in range(trial.playouts):
        lineup = (trial.first + playout) % trial.lineups * town.sides
        outcome = outcomes[playout if trial.watched else 0]
        learn(town, trial.known, trial.side, state)
        deal_luck(town, state, luck, trial.seed, trial.first + playout)
        guess_secrets(town, scratch.scout, state, trial.foci, luck.whim)
        for man in range(town.men):
            hide_by_plan(town, trial.known, state, man, plans[lineup + town.profiles[man].side])
        if trial.opens:
            play(town, state, move, None)
        watch_start(town, state, outcome)
        while state.phase != Phase.OVER:
            trial.moves += 1
            if side_is_asked(state):
                plan = plans[lineup + state.side]
                learn(town, state, state.side, scratch.known)
                follow_plan(town, scratch.scout, scratch.known, plan, luck.whim, scratch.move)
                play(town, state, scratch.move, None)
            else:
                let_chance_move(town, state, dice_for(town, state, luck), None)
            if trial.watched:
                watch_move(town, state, scratch.move.action, outcome, heat)
        if trial.watched:
            watch_end(town, state, outcome)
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
