"""Paths to a thing by its name, where the nearest of its kind may not be the one that is wanted.

They are listed after the move generator's offers. The random bot does not draw them, or a scene
with much loot would keep it walking.
"""

from collections.abc import Iterator
from itertools import product

from gunslick.core.rule import rule
from gunslick.showdown.bots import choices
from gunslick.showdown.bots.aims import AIMS
from gunslick.showdown.bots.choices import TAKES_A_PATH, Offer
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.pathfinding.steps import arms_length, head_for
from gunslick.showdown.rules.geometry import NOWHERE, Point
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.legality import allowed
from gunslick.showdown.rules.move import A_PATH, Move, declare, mover
from gunslick.showdown.rules.state import Phase, State, Status, in_the_open
from gunslick.showdown.rules.town import MAX_LOOT, MAX_MEN, Town, has_gold

# Their aims follow the generator's: one for each piece, each man, and the zone of each goal.
TO_A_PIECE = AIMS
TO_A_MAN = TO_A_PIECE + MAX_LOOT
TO_A_GOAL = TO_A_MAN + MAX_MEN
MOST_OF_A_KIND = 6  # as each costs a route for every rider


def named_aims(town: Town) -> list[int]:
    """Of too many, the most valuable pieces, and the men and zones that are written first."""
    men = [TO_A_MAN + man for man in _singled_out(town)[:MOST_OF_A_KIND]]
    if has_gold(town):
        return men
    pieces = sorted(range(town.pieces), key=lambda piece: -town.loot[piece].value)
    zones = [goal.zone for goal in town.goals]
    goals = [zones.index(zone) for zone in dict.fromkeys(zones) if zone != NONE]
    return [
        *(TO_A_PIECE + piece for piece in sorted(pieces[:MOST_OF_A_KIND])),
        *men,
        *(TO_A_GOAL + goal for goal in goals[:MOST_OF_A_KIND]),
    ]


def _singled_out(town: Town) -> list[int]:
    """Captives, then those whom a goal counts without the rest of their side."""
    bands = [0] * town.sides
    for man, profile in enumerate(town.profiles):
        bands[profile.side] |= 1 << man
    captives = [man for man, profile in enumerate(town.profiles) if profile.captive]
    marked = [
        man
        for goal, (man, profile) in product(town.goals, enumerate(town.profiles))
        if goal.men >> man & 1 and bands[profile.side] & ~goal.men
    ]
    return list(dict.fromkeys([*captives, *marked]))


def all_offers(town: Town, phase: Phase, chambers: int) -> Iterator[Offer]:
    """Those that `legal()` tries."""
    yield from choices.offers(town, phase, chambers)
    for move, aim in product(choices.bare_moves(town, phase, A_PATH), named_aims(town)):
        yield move.action, move.named, aim


@rule
def work_out_any(town: Town, scout: Scout, known: State, offered: Offer, move: Move) -> bool:
    """As `choices.work_out`, for any of `all_offers`."""
    action, named, aim = offered
    if aim < AIMS or not TAKES_A_PATH >> action & 1:
        return choices.work_out(town, scout, known, offered, move)
    declare(move, action, named)
    return allowed(town, known, move) and lay_named_path(town, scout, known, aim, move)


@rule
def lay_named_path(town: Town, scout: Scout, known: State, aim: int, move: Move) -> bool:
    man = mover(known, move)
    goal, short = spot_of(town, known, man, aim), arms_length(town) if aim < TO_A_GOAL else 0
    return goal != NOWHERE and head_for(town, scout, move, known.men[man].at, goal, short)


@rule
def spot_of(town: Town, known: State, man: int, aim: int) -> Point:
    """NOWHERE if the thing is off the table or out of sight, or goes where he does."""
    if aim >= TO_A_GOAL:
        return town.goals[aim - TO_A_GOAL].spot
    if aim >= TO_A_MAN:
        other = known.men[aim - TO_A_MAN]
        there = in_the_open(other) or other.status == Status.CAPTIVE
        return other.at if there and aim - TO_A_MAN != man else NOWHERE
    piece = known.loot[aim - TO_A_PIECE]
    return piece.at if piece.gone_with == NONE and piece.man != man else NOWHERE
