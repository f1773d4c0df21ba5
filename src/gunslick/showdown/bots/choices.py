"""The moves on offer, by number: all that take no point, and a spread of those that do."""

from gunslick.core.dice import Dice, below
from gunslick.core.rule import rule
from gunslick.showdown.bots.nearest import nearest_free_horse, nearest_rival
from gunslick.showdown.pathfinding.lines import along
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.pathfinding.steps import arms_length, head_for
from gunslick.showdown.rules.geometry import point, xy
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.legality import allowed
from gunslick.showdown.rules.move import Action, Move, add_waypoint, declare, mover
from gunslick.showdown.rules.paths import allowance, stopped_by
from gunslick.showdown.rules.state import Phase, State
from gunslick.showdown.rules.town import Town

# A path leads to one of four places, by the shortest route, or straight along a compass point.
TO_THE_SACK, TO_THE_EXIT, TO_A_HORSE, TO_A_RIVAL, FIRST_HEADING = range(5)
EAST = (0, 1, 1, 1, 0, -1, -1, -1)
SOUTH = (-1, -1, 0, 1, 1, 1, 0, -1)
AIMS = FIRST_HEADING + len(EAST)

PLAIN_ACTIONS = int(Action.MOUNT)
HORSE_ACTIONS = int(Action.YELL) - PLAIN_ACTIONS


@rule
def choice_count(town: Town, known: State) -> int:
    if known.phase == Phase.SETUP:
        return 1 + town.men * (1 + town.hideout_count)
    if known.phase == Phase.RIDE:
        return 1 + town.horses * AIMS
    volleys = town.men * (1 + town.profiles[known.active].chambers)
    return PLAIN_ACTIONS + 2 * AIMS + HORSE_ACTIONS * town.horses + volleys


@rule
def choice(town: Town, scout: Scout, known: State, number: int, move: Move) -> bool:
    """Fill in the move with this number, and say whether it is allowed."""
    if known.phase == Phase.ACT:
        return card_choice(town, scout, known, number, move)
    if number == 0:
        declare(move, Action.DONE, NONE)
    elif known.phase == Phase.RIDE:
        declare(move, Action.RIDE, (number - 1) // AIMS)
        return path_choice(town, scout, known, (number - 1) % AIMS, move)
    elif number <= town.men:
        declare(move, Action.READY, number - 1)
    else:
        declare(move, Action.HIDE, (number - 1) % town.men)
        add_waypoint(move, town.hideouts[(number - 1) // town.men - 1])
    return allowed(town, known, move)


@rule
def card_choice(town: Town, scout: Scout, known: State, number: int, move: Move) -> bool:
    paths = number - PLAIN_ACTIONS
    horses = paths - 2 * AIMS
    men = horses - HORSE_ACTIONS * town.horses
    if paths < 0:
        declare(move, number, NONE)
    elif horses < 0:
        declare(move, Action.MOVE if paths < AIMS else Action.DRAG, NONE)
        return path_choice(town, scout, known, paths % AIMS, move)
    elif men < 0:
        declare(move, PLAIN_ACTIONS + horses // town.horses, horses % town.horses)
    else:
        man, rounds = divmod(men, 1 + town.profiles[known.active].chambers)
        declare(move, Action.FIRE if rounds else Action.YELL, man)
        move.rounds = rounds
    return allowed(town, known, move)


@rule
def path_choice(town: Town, scout: Scout, known: State, aim: int, move: Move) -> bool:
    if not allowed(town, known, move):  # asked before the costly search for a route
        return False
    man = mover(known, move)
    start = known.men[man].at
    if aim == TO_THE_SACK:
        return head_for(town, scout, move, start, known.sack, arms_length(town))
    if aim == TO_THE_EXIT:
        return head_for(town, scout, move, start, town.way_out, 0)
    if aim == TO_A_HORSE:
        horse = nearest_free_horse(town, known, start)
        return horse != NONE and head_for(
            town, scout, move, start, known.horses[horse].at, arms_length(town)
        )
    if aim == TO_A_RIVAL:
        rival = nearest_rival(town, known, man, start)
        return rival != NONE and head_for(
            town, scout, move, start, known.men[rival].at, arms_length(town)
        )
    pace = allowance(town, move.action)
    x, y = xy(start)
    x = min(max(x + EAST[aim - FIRST_HEADING] * pace, 0), town.ground.width)
    y = min(max(y + SOUTH[aim - FIRST_HEADING] * pace, 0), town.ground.height)
    add_waypoint(move, along(town.ground, start, point(x, y), pace, stopped_by(move.action)))
    return move.path[0] != start


@rule
def random_move(town: Town, scout: Scout, known: State, dice: Dice, move: Move) -> None:
    count = choice_count(town, known)
    while not choice(town, scout, known, below(dice, count), move):
        pass
