"""The move generator: all the moves that take no point, and a spread of those that do.

An offer is an action, whom it names, and a variant: an aim, a size of volley or a spot.
Offers are numbered, so that a random one can be drawn without listing them.
"""

from collections.abc import Iterator
from typing import TypeAlias

from gunslick.core.dice import Dice, below
from gunslick.core.rule import rule
from gunslick.showdown.bots.aims import AIMS, EAST, FIRST_HEADING, SOUTH, TO_THE_EXIT, destination
from gunslick.showdown.pathfinding.lines import along
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.pathfinding.steps import arms_length, head_for
from gunslick.showdown.rules.geometry import NOWHERE, point, xy
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.legality import allowed
from gunslick.showdown.rules.move import (
    A_HORSE,
    A_MAN,
    A_MAN_OR_NOBODY,
    A_PATH,
    A_PIECE,
    A_WEAPON,
    NOBODY,
    NOTHING,
    ROUNDS,
    ROWS,
    Action,
    Move,
    add_waypoint,
    column,
    declare,
    mover,
)
from gunslick.showdown.rules.paths import allowance, stopped_by
from gunslick.showdown.rules.state import Phase, State, held
from gunslick.showdown.rules.town import SPOTS, Town

Offer: TypeAlias = tuple[int, int, int]


def _on_his_card(names: int, takes: int) -> tuple[int, ...]:
    kind = (Phase.ACT,), names, takes, None
    return tuple(int(a) for a, r in ROWS.items() if (r.phases, r.names, r.takes, r.feature) == kind)


PLAIN, PATHS = _on_his_card(NOBODY, NOTHING), _on_his_card(NOBODY, A_PATH)
AT_A_HORSE, AT_A_MAN = _on_his_card(A_HORSE, NOTHING), _on_his_card(A_MAN, NOTHING)
# What a scenario turns on is numbered after all the rest, which so keeps its numbers.
FEATURED = tuple(int(a) for a, row in ROWS.items() if row.feature and Phase.ACT in row.phases)
NAMES = tuple(ROWS[action].names if action in ROWS else NOBODY for action in Action)
TAKES_A_PATH = column(lambda row: row.takes == A_PATH)
TAKES_ROUNDS = column(lambda row: row.takes == ROUNDS)


def offers(town: Town, phase: Phase, chambers: int = 0) -> Iterator[Offer]:
    """Allowed or not. A gun without chambers leaves the volleys out."""
    return (offer(town, phase, chambers, n) for n in range(offer_count(town, phase, chambers)))


def bare_moves(town: Town, phase: Phase, takes: int = NOTHING) -> list[Move]:
    """Those that take this, without it. They too may not be allowed."""
    return [
        Move(action, named)
        for action, named, variant in offers(town, phase)
        if variant == 0 and ROWS[Action(action)].takes == takes
    ]


@rule
def offer_count(town: Town, phase: Phase, chambers: int) -> int:
    if phase == Phase.SETUP:
        return 1 + town.men * (1 + town.hideout_count + SPOTS * (town.actions >> Action.PLACE & 1))
    if phase == Phase.RIDE:
        return 1 + town.horses * AIMS
    count = usual_count(town, chambers)
    for action in FEATURED:
        count += featured_count(town, action, chambers)
    return count


@rule
def usual_count(town: Town, chambers: int) -> int:
    at_men = town.men * (len(AT_A_MAN) + chambers)
    return len(PLAIN) + len(PATHS) * AIMS + len(AT_A_HORSE) * town.horses + at_men


@rule
def featured_count(town: Town, action: int, chambers: int) -> int:
    if not town.actions >> action & 1:
        return 0
    return name_count(town, NAMES[action]) * (chambers if TAKES_ROUNDS >> action & 1 else 1)


@rule
def name_count(town: Town, names: int) -> int:
    if names in (A_MAN, A_MAN_OR_NOBODY):
        return town.men + (names == A_MAN_OR_NOBODY)
    if names in (A_PIECE, A_WEAPON):
        return town.pieces if names == A_PIECE else town.weapon_count
    return town.horses if names == A_HORSE else 1


@rule
def featured_offer(town: Town, chambers: int, number: int) -> Offer:
    for action in FEATURED:
        if number < featured_count(town, action, chambers):
            variant, named = divmod(number, name_count(town, NAMES[action]))
            return (
                action,
                named - (NAMES[action] == NOBODY or NAMES[action] == A_MAN_OR_NOBODY),
                variant,
            )
        number -= featured_count(town, action, chambers)
    raise IndexError("There is no such offer")


@rule
def offer(town: Town, phase: Phase, chambers: int, number: int) -> Offer:
    """Seeded games depend on this numbering."""
    if phase == Phase.ACT:
        beyond = number - usual_count(town, chambers)
        return (
            card_offer(town, chambers, number)
            if beyond < 0
            else featured_offer(town, chambers, beyond)
        )
    if number == 0:
        return int(Action.DONE), NONE, 0
    if phase == Phase.RIDE:
        return int(Action.RIDE), (number - 1) // AIMS, (number - 1) % AIMS
    if number <= town.men:
        return int(Action.READY), number - 1, 0
    spot, man = divmod(number - 1 - town.men, town.men)
    if spot < town.hideout_count:
        return int(Action.HIDE), man, spot
    return int(Action.PLACE), man, spot - town.hideout_count


@rule
def card_offer(town: Town, chambers: int, number: int) -> Offer:
    paths = number - len(PLAIN)
    horses = paths - len(PATHS) * AIMS
    men = horses - len(AT_A_HORSE) * town.horses
    if paths < 0:
        return PLAIN[number], NONE, 0
    if horses < 0:
        return PATHS[paths // AIMS], NONE, paths % AIMS
    if men < 0:
        return AT_A_HORSE[horses // town.horses], horses % town.horses, 0
    man, place = divmod(men, len(AT_A_MAN) + chambers)
    if place < len(AT_A_MAN):
        return AT_A_MAN[place], man, 0
    return int(Action.FIRE), man, place - len(AT_A_MAN)


@rule
def chambers_of(town: Town, known: State) -> int:
    return 0 if known.active == NONE else held(town, known, known.active).volley


@rule
def declare_offer(town: Town, offered: Offer, move: Move) -> None:
    """All of the move but a path."""
    action, named, variant = offered
    declare(move, action, named)
    if TAKES_ROUNDS >> action & 1:
        move.rounds = variant + 1
    elif action == Action.HIDE:
        add_waypoint(move, town.hideouts[variant])
    elif action == Action.PLACE and town.profiles[named].zone != NONE:
        add_waypoint(move, town.profiles[named].spots[variant])


@rule
def work_out(town: Town, scout: Scout, known: State, offered: Offer, move: Move) -> bool:
    """Fill in the whole move, and say whether it is allowed and leads anywhere."""
    declare_offer(town, offered, move)
    if TAKES_A_PATH >> move.action & 1:
        # The rules are asked before the costly search for a route.
        return allowed(town, known, move) and lay_path(town, scout, known, offered[2], move)
    return allowed(town, known, move)


@rule
def lay_path(town: Town, scout: Scout, known: State, aim: int, move: Move) -> bool:
    """For a declared move that is allowed. False if it would lead nowhere."""
    man = mover(known, move)
    start = known.men[man].at
    if aim < FIRST_HEADING:
        goal, short = (
            destination(town, known, man, aim),
            0 if aim == TO_THE_EXIT else arms_length(town),
        )
        return goal != NOWHERE and head_for(town, scout, move, start, goal, short)
    pace = allowance(town, move)
    x, y = xy(start)
    x = min(max(x + EAST[aim - FIRST_HEADING] * pace, 0), town.ground.width)
    y = min(max(y + SOUTH[aim - FIRST_HEADING] * pace, 0), town.ground.height)
    add_waypoint(move, along(town.ground, start, point(x, y), pace, stopped_by(move.action)))
    return move.path[0] != start


@rule
def random_move(town: Town, scout: Scout, known: State, dice: Dice, move: Move) -> None:
    phase, chambers = known.phase, chambers_of(town, known)
    count = offer_count(town, phase, chambers)
    # Most offers of a Horse Card are of horses that cannot go, so each is asked about only once.
    halted = 0
    for horse in range(town.horses if phase == Phase.RIDE else 0):
        declare(move, Action.RIDE, horse)
        halted |= (not allowed(town, known, move)) << horse
    while True:
        number = below(dice, count)
        if halted and number and halted >> (number - 1) // AIMS & 1:
            continue
        if work_out(town, scout, known, offer(town, phase, chambers, number), move):
            return
