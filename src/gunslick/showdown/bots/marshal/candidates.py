"""The few moves that are worth playing out."""

from collections.abc import Iterator
from itertools import chain

from gunslick.core.dice import seeded
from gunslick.core.rule import clone
from gunslick.showdown.bots import aims, choices
from gunslick.showdown.bots.choose import DEPUTY, choose
from gunslick.showdown.bots.gunplay import best_odds
from gunslick.showdown.bots.marshal.orders import follow_plan
from gunslick.showdown.bots.marshal.plan import Plan
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.rules.actions import perform
from gunslick.showdown.rules.ending import end_if_decided
from gunslick.showdown.rules.geometry import distance
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.legality import allowed, still_to_place
from gunslick.showdown.rules.move import A_PATH, Action, Move, add_waypoint
from gunslick.showdown.rules.state import Phase, State, sack
from gunslick.showdown.rules.town import Town

TARGETS = 3
HIDEOUTS = 12
RIDERS = 3
HORSES = 2  # of those in reach


def candidates(
    town: Town, scout: Scout, known: State, plan: Plan | None, seed: int
) -> Iterator[Move]:
    """The plan's move, the deputy's, then a few of each kind, the likeliest kinds first.

    They come one by one, since finding a route in plain Python is slow.
    """
    varied = {Phase.SETUP: _set_ups, Phase.RIDE: _rides}.get(known.phase, _actions)
    seen = set()
    for move in chain(_scripted(town, scout, known, plan, seed), varied(town, scout, known)):
        key = move.action, move.named, move.rounds, *move.path[: move.waypoints]
        if key not in seen and allowed(town, known, move):
            seen.add(key)
            yield move


def wins_at_once(town: Town, known: State, move: Move) -> bool:
    """Found by trying the move, which must be allowed."""
    if move.action != Action.DONE:
        perform(town, known := clone(known), move, None)
    if known.phase in (Phase.ACT, Phase.RIDE):
        end_if_decided(town, known, None)
    return known.winner == known.side


def _scripted(
    town: Town, scout: Scout, known: State, plan: Plan | None, seed: int
) -> Iterator[Move]:
    if plan is not None:
        follow_plan(town, scout, known, plan, seeded(seed), planned := Move())
        yield planned
    choose(town, scout, known, DEPUTY, seeded(seed), deputys := Move())
    yield deputys


def _set_ups(town: Town, _scout: Scout, known: State) -> Iterator[Move]:
    hider = still_to_place(town, known, known.side)
    if hider == NONE:
        yield from choices.bare_moves(town, Phase.SETUP)
        return
    for spot in town.hideouts[:HIDEOUTS]:
        move = Move(Action.HIDE, hider)
        add_waypoint(move, spot)
        yield move


def _rides(town: Town, scout: Scout, known: State) -> Iterator[Move]:
    yield from choices.bare_moves(town, Phase.RIDE)
    rides = choices.bare_moves(town, Phase.RIDE, A_PATH)
    ready = [ride.named for ride in rides if allowed(town, known, ride)]
    ready.sort(key=lambda horse: distance(known.horses[horse].at, sack(known).at))
    for horse in ready[:RIDERS]:
        ways = aims.TO_THE_SACK, aims.TO_THE_EXIT, aims.TO_A_RIVAL
        yield from _paths(town, scout, known, Action.RIDE, horse, *ways)


def _actions(town: Town, scout: Scout, known: State) -> Iterator[Move]:
    bare: dict[int, list[Move]] = {}
    for move in choices.bare_moves(town, Phase.ACT):
        if allowed(town, known, move):
            bare.setdefault(move.action, []).append(move)
    yield from bare.pop(Action.SEIZE, [])
    for action in (Action.SLING, Action.MOUNT, Action.UNSLING):
        yield from sorted(bare.pop(action, []), key=lambda m: m.named != sack(known).horse)[:HORSES]
    yield from _paths(town, scout, known, Action.DRAG, NONE, aims.TO_THE_EXIT)
    yield from _volleys(town, known)
    yield from _paths(town, scout, known, Action.MOVE, NONE, aims.TO_THE_SACK)
    plain = Action.RELOAD, Action.DRAW, Action.STAND, Action.DISMOUNT, Action.PRONE, Action.WAIT
    yield from chain(*(bare.pop(action, []) for action in plain))
    ways = aims.TO_A_HORSE, aims.TO_THE_EXIT, aims.TO_A_RIVAL
    yield from _paths(town, scout, known, Action.MOVE, NONE, *ways)
    yield from (yell for yell in bare.pop(Action.YELL, []) if not known.men[yell.named].wanted)
    yield from chain(*bare.values())  # whatever has no place above comes last


def _volleys(town: Town, known: State) -> Iterator[Move]:
    """At those nearest the sack: half of what is loaded, and all of it."""
    loaded = known.men[known.active].rounds
    targets = [man for man in range(town.men) if best_odds(town, known, man)]
    targets.sort(key=lambda man: distance(known.men[man].at, sack(known).at))
    for rounds in dict.fromkeys((loaded, -(-loaded // 2))):
        yield from (Move(Action.FIRE, target, rounds) for target in targets[:TARGETS])


def _paths(
    town: Town, scout: Scout, known: State, action: Action, named: int, *ways: int
) -> Iterator[Move]:
    for aim in ways:
        move = Move(action, named)
        if choices.path_choice(town, scout, known, aim, move):
            yield move
