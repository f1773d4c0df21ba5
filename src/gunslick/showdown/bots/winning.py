"""Moves that win on the spot. They are tried on a copy, so no ending is restated."""

from gunslick.core.rule import clone, rule
from gunslick.showdown.bots.choices import (
    TAKES_A_PATH,
    TAKES_ROUNDS,
    offer,
    offer_count,
)
from gunslick.showdown.bots.tactics import attempt
from gunslick.showdown.bots.zones import make_for
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.rules.actions import perform
from gunslick.showdown.rules.ending import end_if_decided
from gunslick.showdown.rules.geometry import within, xy
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.hiding import a_rival_hides
from gunslick.showdown.rules.loot import bearer_of
from gunslick.showdown.rules.move import Action, Move, column, mover
from gunslick.showdown.rules.paths import allowance, path_enters
from gunslick.showdown.rules.state import Phase, State
from gunslick.showdown.rules.town import GoalKind, Town, has_gold, is_lawman
from gunslick.showdown.rules.turns import play

# A hidden rival might fire at these, or be turned out by them into a zone and contest it.
STIRS = column(lambda row: row.provokes) | 1 << Action.MOUNT | 1 << Action.FREE


@rule
def take_a_win(town: Town, scout: Scout, known: State, move: Move) -> bool:
    """Fills in a move that wins at once, if the side that is asked has one."""
    if known.phase == Phase.SETUP:
        return False
    if is_the_last_card(town, known) and wins_the_count(town, scout, known, move):
        return True
    if known.phase == Phase.ACT:
        return wins_by_hand(town, scout, known, move)
    for piece in range(town.pieces):
        horse, man = known.loot[piece].horse, bearer_of(known, piece)
        horse = known.men[man].horse if man != NONE else horse
        if horse != NONE and wins_by_going(town, scout, known, move, Action.RIDE, horse):
            return True
    return False


@rule
def wins_by_hand(town: Town, scout: Scout, known: State, move: Move) -> bool:
    man = known.active
    if town.actions >> Action.LEAVE & 1 and wins_by(town, known, move, Action.LEAVE, NONE):
        return True
    for other in range(town.men if town.actions >> Action.ARREST & 1 else 0):
        suspect = is_lawman(town, man) and known.men[other].wanted
        if suspect and wins_by(town, known, move, Action.ARREST, other):
            return True
    near = False
    for piece in range(town.pieces):
        loot = known.loot[piece]
        if loot.gone_with == NONE and within(known.men[man].at, loot.at, town.reach):
            near = True
            if not town.loot[piece].heavy and wins_by(town, known, move, Action.TAKE, piece):
                return True
    laden = known.men[man].load != NONE
    return near and (
        wins_by(town, known, move, Action.SEIZE, NONE)
        or (laden and wins_by_going(town, scout, known, move, Action.MOVE, NONE))
        or wins_by_going(town, scout, known, move, Action.DRAG, NONE)
    )


@rule
def is_the_last_card(town: Town, known: State) -> bool:
    """Of a game for goals, where what is done on it may change the count."""
    if known.bound < town.bounds or has_gold(town):
        return False
    for gang in range(town.gangs):
        if known.decks[gang].size:
            return False
    return True


@rule
def wins_the_count(town: Town, scout: Scout, known: State, move: Move) -> bool:
    """Any move but a shot, whose roll is yet to come."""
    for number in range(offer_count(town, known.phase, 0)):
        action, named, variant = offer(town, known.phase, 0, number)
        if TAKES_A_PATH >> action & 1:
            if variant == 0 and wins_by_going(town, scout, known, move, action, named):
                return True
        elif not TAKES_ROUNDS >> action & 1 and wins_by(town, known, move, action, named):
            return True
    return False


@rule
def wins_by_going(
    town: Town, scout: Scout, known: State, move: Move, action: int, named: int
) -> bool:
    """The short way into a zone: one to bring loot to, or on the last card any goal's."""
    last = is_the_last_card(town, known)
    for number in range(town.goal_count):
        goal = town.goals[number]
        brings = goal.side == known.side and goal.kind == GoalKind.BRING
        if goal.zone == NONE or not (brings or last):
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
    """Whatever chance and the rivals' secrets may be. The move must be allowed."""
    after = clone(known)
    risky = STIRS >> move.action & 1 and a_rival_hides(town, known, known.side)
    if is_the_last_card(town, known) and not risky:
        play(town, after, move, None)
        return after.winner == known.side
    for man in range(town.men):
        after.men[man].hidden = False  # a path cannot be searched for men whose spots are unknown
    if move.action != Action.DONE:
        perform(town, after, move, None)
    if after.phase == Phase.ACT or after.phase == Phase.RIDE:
        end_if_decided(town, after, None)
    return after.winner == known.side
