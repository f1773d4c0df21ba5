"""Getting there, on foot or by horse, and getting loot to where it pays."""

from gunslick.core.rule import rule
from gunslick.showdown.bots.footwork import approach, is_near, walk_to, walk_up_to
from gunslick.showdown.bots.nearest import nearest_free_horse
from gunslick.showdown.bots.pace import gallop, still_to_come
from gunslick.showdown.bots.tactics import attempt, get_up
from gunslick.showdown.bots.zones import entrance, make_for
from gunslick.showdown.pathfinding.errand import Job
from gunslick.showdown.pathfinding.scout import NO_ROUTE, Scout
from gunslick.showdown.pathfinding.steps import arms_length, head_for, plan
from gunslick.showdown.rules.geometry import Point, distance
from gunslick.showdown.rules.ground import NONE, house_at
from gunslick.showdown.rules.loot import cargo, piece_at_hand
from gunslick.showdown.rules.move import Action, Move
from gunslick.showdown.rules.state import State
from gunslick.showdown.rules.town import HORSE_CARD, Goal, Town, in_reach

SADDLING = 2.5  # cards that a horse must save, for getting on and off
PLODDING = 0.7  # of his own pace, below which he leaves a horse


@rule
def serves(town: Town, scout: Scout, known: State, horse: int, to: Point) -> bool:
    """Whether the horse can take him any nearer. It stops at a door, and at a fence."""
    if not still_to_come(town, known, HORSE_CARD):
        return False
    way = plan(town, scout, Action.RIDE, known.horses[horse].at, to)
    indoors = house_at(town.ground, to) != NONE
    return way != NO_ROUTE and (not indoors or way > town.walk // 2)


@rule
def stays_mounted(town: Town, scout: Scout, known: State, to: Point) -> bool:
    man = known.active
    horse = known.men[man].horse
    on_foot = town.drag if cargo(town, known, horse) else town.walk
    fast = gallop(town, man, horse) >= PLODDING * on_foot
    return fast and serves(town, scout, known, horse, to)


@rule
def go_for_a_horse(town: Town, scout: Scout, known: State, move: Move, to: Point) -> bool:
    """If the nearest would save him cards. One with loot on it is for the man who fetches that."""
    man, at = known.active, known.men[known.active].at
    horse = nearest_free_horse(town, known, at)
    if horse == NONE or gallop(town, man, horse) <= town.walk or cargo(town, known, horse):
        return False
    stands = known.horses[horse].at
    cards = distance(at, stands) / town.walk + distance(stands, to) / gallop(town, man, horse)
    if cards + SADDLING >= distance(at, to) / town.walk:
        return False
    return serves(town, scout, known, horse, to) and mount(town, scout, known, move, horse)


@rule
def mount(town: Town, scout: Scout, known: State, move: Move, horse: int) -> bool:
    return attempt(town, known, move, Action.MOUNT, horse) or walk_up_to(
        town, scout, known, move, known.horses[horse].at
    )


@rule
def set_out(town: Town, scout: Scout, known: State, move: Move, to: Point) -> bool:
    """What comes before walking: to get up, to take a horse, or to leave one that is no use."""
    if known.men[known.active].horse == NONE:
        return get_up(town, known, move) or go_for_a_horse(town, scout, known, move, to)
    return not stays_mounted(town, scout, known, to) and attempt(
        town, known, move, Action.DISMOUNT, NONE
    )


@rule
def go_to(town: Town, scout: Scout, known: State, move: Move, to: Point, short: int) -> bool:
    """False if he is there, or if Horse Cards will take him."""
    return not is_near(town, known.men[known.active].at, to, short) and (
        set_out(town, scout, known, move, to) or walk_to(town, scout, known, move, to, short)
    )


@rule
def go_into(town: Town, scout: Scout, known: State, move: Move, goal: Goal) -> bool:
    return set_out(town, scout, known, move, goal.spot) or (
        attempt(town, known, move, Action.MOVE, NONE) and make_for(town, scout, known, move, goal)
    )


@rule
def fetch(town: Town, scout: Scout, known: State, move: Move, piece: int, goal: Goal) -> bool:
    me, loot = known.men[known.active], known.loot[piece]
    if not in_reach(town, me.at, loot.at):
        return go_to(town, scout, known, move, loot.at, arms_length(town))
    if not town.loot[piece].heavy:
        return attempt(town, known, move, Action.TAKE, piece) or attempt(
            town, known, move, Action.DROP, NONE
        )
    if get_up(town, known, move) or attempt(town, known, move, Action.DISMOUNT, NONE):
        return True
    if loot.horse == NONE:
        return haul(town, scout, known, move, piece, goal)
    if is_a_packhorse(town, scout, known, loot.horse, goal.spot) and (
        load_up(town, scout, known, move, loot.horse)
        or attempt(town, known, move, Action.MOUNT, loot.horse)
    ):
        return True
    return attempt(town, known, move, Action.UNSLING, loot.horse)


@rule
def is_a_packhorse(town: Town, scout: Scout, known: State, horse: int, to: Point) -> bool:
    """Whether loot would get there sooner on it than dragged."""
    man = known.active
    allowed_on = not cargo(town, known, horse) & ~town.handled[known.side]
    fast = gallop(town, man, horse) > town.drag
    return allowed_on and fast and serves(town, scout, known, horse, to)


@rule
def load_up(town: Town, scout: Scout, known: State, move: Move, horse: int) -> bool:
    """Sling what else lies at hand, before he rides off."""
    piece = piece_at_hand(town, known, known.active, NONE)
    wanted = piece != NONE and scout.errands[piece].job == Job.FETCH
    return wanted and attempt(town, known, move, Action.SLING, horse)


@rule
def haul(town: Town, scout: Scout, known: State, move: Move, piece: int, goal: Goal) -> bool:
    """A heavy piece in his reach: onto a horse, if that is quicker than dragging it all the way."""
    man, at = known.active, known.loot[piece].at
    start = known.men[man].at
    if piece_at_hand(town, known, man, NONE) != piece and start != at:  # another lies nearer
        return attempt(town, known, move, Action.MOVE, NONE) and head_for(
            town, scout, move, start, at, 0
        )
    horse = nearest_free_horse(town, known, at)
    if horse != NONE and gallop(town, man, horse) > town.drag:
        stands = known.horses[horse].at
        ride = distance(stands, goal.spot) / gallop(town, man, horse)
        dragged = distance(at, entrance(town, goal, at)) / town.drag
        quicker = distance(at, stands) / town.drag + 2 + ride < dragged
        if quicker and is_a_packhorse(town, scout, known, horse, goal.spot):
            if attempt(town, known, move, Action.SLING, horse):
                return True
            if attempt(town, known, move, Action.DRAG, NONE) and approach(
                town, scout, known, move, stands, arms_length(town)
            ):
                return True
    return attempt(town, known, move, Action.DRAG, NONE) and make_for(
        town, scout, known, move, goal
    )
