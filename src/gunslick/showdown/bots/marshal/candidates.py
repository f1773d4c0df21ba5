"""The few moves that are worth playing out."""

from collections.abc import Iterable, Iterator
from itertools import chain

from gunslick.core.dice import seeded
from gunslick.showdown.bots import aims, choices
from gunslick.showdown.bots.choose import DEPUTY, choose
from gunslick.showdown.bots.destinations import TO_A_GOAL, named_aims, spot_of, work_out_any
from gunslick.showdown.bots.gunplay import best_odds
from gunslick.showdown.bots.marshal.orders import follow_plan
from gunslick.showdown.bots.marshal.plan import Plan
from gunslick.showdown.pathfinding.scout import Scout, new_scout
from gunslick.showdown.rules.geometry import NOWHERE, Point, distance
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.legality import allowed, still_to_place
from gunslick.showdown.rules.loot import burden, cargo
from gunslick.showdown.rules.move import A_PATH, Action, Move, add_waypoint
from gunslick.showdown.rules.state import Phase, State, sack
from gunslick.showdown.rules.targets import most_rounds
from gunslick.showdown.rules.town import Town, has_gold
from gunslick.showdown.scenario.prepared import Scenario

TARGETS = 3
HIDEOUTS = 12
RIDERS = 3
IN_REACH = 2  # horses, pieces of loot or men
PLACES = 4  # of the zones, and of the pieces and men that have a path of their own


def candidates(scenario: Scenario, known: State, plan: Plan | None, seed: int) -> Iterator[Move]:
    """The plan's, the deputy's, then a few of each kind, the likeliest first. A win comes first.

    They come one by one, since finding a route in plain Python is slow.
    """
    town, scout, seen = scenario.town, new_scout(scenario.roads), set()
    varied = {Phase.SETUP: _set_ups, Phase.RIDE: _rides}.get(known.phase, _actions)
    for move in chain(_scripted(town, scout, known, plan, seed), varied(town, scout, known)):
        key = move.action, move.named, move.rounds, *move.path[: move.waypoints]
        if key not in seen and allowed(town, known, move):
            seen.add(key)
            yield move


def _scripted(
    town: Town, scout: Scout, known: State, plan: Plan | None, seed: int
) -> Iterator[Move]:
    if plan is not None:
        follow_plan(town, scout, known, plan, seeded(seed), planned := Move())
        yield planned
    choose(town, scout, known, DEPUTY, seeded(seed), deputys := Move())
    yield deputys


def _set_ups(town: Town, _scout: Scout, known: State) -> Iterator[Move]:
    man = still_to_place(town, known, known.side)
    if man == NONE:
        yield from choices.bare_moves(town, Phase.SETUP)
        return
    hides = town.profiles[man].hides
    for spot in town.hideouts[:HIDEOUTS] if hides else town.profiles[man].spots:
        move = Move(Action.HIDE if hides else Action.PLACE, man)
        add_waypoint(move, spot)
        yield move


def _rides(town: Town, scout: Scout, known: State) -> Iterator[Move]:
    yield from choices.bare_moves(town, Phase.RIDE)
    rides = choices.bare_moves(town, Phase.RIDE, A_PATH)
    riders = [known.horses[ride.named].rider for ride in rides if allowed(town, known, ride)]
    if has_gold(town):
        riders.sort(key=lambda man: distance(known.men[man].at, sack(known).at))
    else:
        riders.sort(key=lambda man: not burden(town, known, man))
    ways = aims.TO_THE_SACK, aims.TO_THE_EXIT, aims.TO_A_RIVAL
    for man in riders[:RIDERS]:
        yield from _paths(town, scout, known, Action.RIDE, known.men[man].horse, ways)
    for man in riders[:RIDERS]:
        places = chain(*_places(town, known, man))
        yield from _paths(town, scout, known, Action.RIDE, known.men[man].horse, places)


def _actions(town: Town, scout: Scout, known: State) -> Iterator[Move]:
    def paths(action: Action, *ways: int) -> Iterator[Move]:
        return _paths(town, scout, known, action, NONE, ways)

    bare: dict[int, list[Move]] = {}
    for move in choices.bare_moves(town, Phase.ACT):
        if allowed(town, known, move):
            bare.setdefault(move.action, []).append(move)
    zones, things = _places(town, known, known.active)
    for action in (Action.SEIZE, Action.ARREST, Action.FREE, Action.LEAVE):
        yield from bare.pop(action, [])[:IN_REACH]
    yield from sorted(bare.pop(Action.TAKE, []), key=lambda m: -town.loot[m.named].value)[:IN_REACH]
    for action in (Action.SLING, Action.MOUNT, Action.UNSLING):
        horses = sorted(bare.pop(action, []), key=lambda m: not cargo(town, known, m.named))
        yield from horses[:IN_REACH]
    yield from paths(Action.DRAG, aims.TO_THE_EXIT, *zones)
    yield from _volleys(town, known)
    yield from paths(Action.MOVE, aims.TO_THE_SACK, *zones)
    plain = Action.RELOAD, Action.DRAW, Action.STAND, Action.DISMOUNT, Action.PRONE, Action.WAIT
    yield from chain(*(bare.pop(action, []) for action in (Action.SWITCH, *plain)))
    yield from paths(Action.MOVE, aims.TO_A_HORSE, aims.TO_THE_EXIT, aims.TO_A_RIVAL, *things)
    yield from (yell for yell in bare.pop(Action.YELL, []) if not known.men[yell.named].wanted)
    yield from chain(*bare.values())  # whatever has no place above comes last


def _volleys(town: Town, known: State) -> Iterator[Move]:
    """At those nearest the sack, or else the easiest: half of what he can fire, and all of it."""
    most = most_rounds(town, known, known.active)
    odds = {man: chance for man in range(town.men) if (chance := best_odds(town, known, man))}
    if has_gold(town):
        targets = sorted(odds, key=lambda man: distance(known.men[man].at, sack(known).at))
    else:
        targets = sorted(odds, key=lambda man: -odds[man])
    for rounds in dict.fromkeys((most, -(-most // 2))):
        yield from (Move(Action.FIRE, target, rounds) for target in targets[:TARGETS])
    yield from (Move(Action.AIM, target, most) for target in (NONE, *targets[:1]))


def _places(town: Town, known: State, man: int) -> tuple[list[int], list[int]]:
    """The aims of the nearest zones, and of the nearest pieces and men."""
    spots: dict[int, Point] = {aim: spot_of(town, known, man, aim) for aim in named_aims(town)}
    there = (aim for aim, at in spots.items() if at != NOWHERE)
    nearest = sorted(there, key=lambda aim: distance(known.men[man].at, spots[aim]))
    zones = [aim for aim in nearest if aim >= TO_A_GOAL]
    return zones[:PLACES], [aim for aim in nearest if aim not in zones][:PLACES]


def _paths(
    town: Town, scout: Scout, known: State, action: Action, named: int, ways: Iterable[int]
) -> Iterator[Move]:
    for aim in ways:
        if work_out_any(town, scout, known, (action, named, aim), move := Move()):
            yield move
