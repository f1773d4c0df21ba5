"""The moves that may end a game on the spot, tried out on a copy of what the side knows."""

from gunslick.core.rule import clone, rule
from gunslick.showdown.bots.tactics import attempt
from gunslick.showdown.bots.zones import make_for
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.rules.actions import perform
from gunslick.showdown.rules.ending import end_if_decided
from gunslick.showdown.rules.geometry import within, xy
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.move import Action, Move, mover
from gunslick.showdown.rules.paths import allowance, path_enters
from gunslick.showdown.rules.state import State
from gunslick.showdown.rules.town import GoalKind, Town, is_lawman


@rule
def win_at_once(town: Town, scout: Scout, known: State, move: Move) -> bool:
    """On a man's card."""
    man = known.active
    if town.actions >> Action.LEAVE & 1 and wins_by(town, known, move, Action.LEAVE, NONE):
        return True
    for other in range(town.men if is_lawman(town, man) else 0):
        if known.men[other].wanted and wins_by(town, known, move, Action.ARREST, other):
            return True
    near = 0
    for piece in range(town.pieces):
        loot = known.loot[piece]
        if loot.gone_with == NONE and within(known.men[man].at, loot.at, town.reach):
            near |= 1 << piece
            if wins_by(town, known, move, Action.TAKE, piece):
                return True
    return near != 0 and (
        (known.men[man].load != NONE and brings_a_win(town, scout, known, move, Action.MOVE, NONE))
        or brings_a_win(town, scout, known, move, Action.DRAG, NONE)
    )


@rule
def brings_a_win(
    town: Town, scout: Scout, known: State, move: Move, action: int, named: int
) -> bool:
    """By a move, a drag or a ride, to any zone that the side is to bring loot to."""
    for number in range(town.goal_count):
        goal = town.goals[number]
        if goal.side != known.side or goal.kind != GoalKind.BRING:
            continue
        if not attempt(town, known, move, action, named):
            return False
        start, zone = known.men[mover(known, move)].at, town.ground.zones[goal.zone]
        x, y = xy(start)
        gap = max(zone.left - x, x - zone.right, zone.top - y, y - zone.bottom)
        if (
            gap <= allowance(town, move)
            and make_for(town, scout, known, move, goal)
            and path_enters(town, goal.zone, move, start)
            and wins(town, known, move)
        ):
            return True
    return False


@rule
def wins_by(town: Town, known: State, move: Move, action: int, named: int) -> bool:
    return attempt(town, known, move, action, named) and wins(town, known, move)


@rule
def wins(town: Town, known: State, move: Move) -> bool:
    after = clone(known)
    for man in range(town.men):
        after.men[man].hidden = False  # a path cannot be searched for men whose spots are unknown
    perform(town, after, move, None)
    return end_if_decided(town, after, None) and after.winner == known.side
