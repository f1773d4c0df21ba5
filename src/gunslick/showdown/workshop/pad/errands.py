"""What scores by where a man is: loot that is brought, a man who leaves, a zone that is held."""

from collections.abc import Iterable
from dataclasses import replace

from gunslick.core.errors import IllegalMove
from gunslick.core.events import Log
from gunslick.core.wording import opening, within
from gunslick.showdown.rules import turns
from gunslick.showdown.rules.ending import end_if_decided
from gunslick.showdown.rules.goals import score_held
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.legality import allowed
from gunslick.showdown.rules.move import Action, Move
from gunslick.showdown.rules.state import Phase, State
from gunslick.showdown.rules.town import GoalKind, has_gold, may_handle
from gunslick.showdown.rules.travel import carry, zone_reached
from gunslick.showdown.workshop.pad.shooting_range import HERE, plot_of
from gunslick.showdown.workshop.pad.slate import Slate

NO_PATH = Move()


def zones_for(slate: Slate, kind: GoalKind) -> list[int]:
    """The gold's way out is not among them: the umpire names its winner."""
    goals = [] if has_gold(slate.town) else slate.town.goals
    return sorted({goal.zone for goal in goals if goal.kind == kind})


def baggage(slate: Slate, man: int) -> list[int]:
    """The pieces that he could have with him, in his hands or on a horse."""
    town, state = slate.town, slate.state
    return [
        piece
        for piece in range(town.pieces)
        if state.loot[piece].gone_with == NONE
        and may_handle(town, man, piece)
        and not (town.loot[piece].heavy and state.men[man].prone)
    ]


def bringable(slate: Slate, man: int) -> dict[int, list[int]]:
    """By zone."""
    state, pieces, found = slate.staged(), baggage(slate, man), {}
    for zone in zones_for(slate, GoalKind.BRING):
        at = state.men[man].at = plot_of(zone)
        found[zone] = [
            piece
            for piece in pieces
            if zone_reached(slate.town, state, man, piece, NO_PATH, at) != NONE
        ]
    return {zone: pieces for zone, pieces in found.items() if pieces}


def bring(slate: Slate, words: list[str]) -> None:
    """His card goes on, since the same move may draw fire."""
    if len(words) < 4:
        raise IllegalMove("This should read 'bring MAN ZONE LOOT', with one piece or more")
    man, zone = slate.mover_called(words[1]), slate.cast.zones.find(words[2])
    if slate.state.quarry != NONE:
        raise IllegalMove("Loot is entered before the shots that the same move draws")
    cannot = f"cannot bring {{}} to {within(slate.cast.zones.names[zone])}"
    pieces = _pieces(slate, man, words[3:], bringable(slate, man).get(zone, ()), cannot)
    state, mask = slate.state, sum(1 << piece for piece in pieces)
    at = state.men[man].at = plot_of(zone)
    carry(slate.town, state, man, mask, NO_PATH, at, slate.log)
    state.men[man].at = HERE
    end_if_decided(slate.town, state, slate.log)
    slate.has_moved = state.phase == Phase.ACT


def exits(slate: Slate) -> list[int]:
    """The zones by which the man whose card it is may leave."""
    zones = zones_for(slate, GoalKind.ESCAPE)
    return [z for z in zones if allowed(slate.town, _in_zone(slate, z), Move(Action.LEAVE))]


def luggage(slate: Slate) -> list[int]:
    """What he could leave with: a heavy piece takes a horse."""
    town, pieces = slate.town, baggage(slate, slate.state.active)
    return [piece for piece in pieces if town.horses or not town.loot[piece].heavy]


def leave(slate: Slate, words: list[str]) -> None:
    if len(words) < 2:
        raise IllegalMove("This should read 'leave ZONE', and then any loot that he takes along")
    man, zone = slate.state.active, slate.cast.zones.find(words[1])
    slate.check(_in_zone(slate, zone), Move(Action.LEAVE))
    pieces = _pieces(slate, man, words[2:], luggage(slate), "cannot leave with {}")
    if len(pieces) > 1 and not slate.town.horses:
        raise IllegalMove("Without a horse he can carry only one piece")
    state = _in_zone(slate, zone)
    for piece in pieces:
        if slate.town.horses:
            state.men[man].horse = state.loot[piece].horse = 0
        else:
            state.men[man].load, state.loot[piece].man = piece, man
    slate.play(state, Move(Action.LEAVE))


def hold_the_bound_open(state: State) -> None:
    """The rules end a bound with its last card. With one more to come, they wait for the umpire."""
    for deck in state.decks:
        deck.size += 1


def in_dispute(slate: Slate) -> tuple[int, list[int]] | None:
    """When the cards have run out: the next zone to ask about, and the sides that could score."""
    if _cards_have_run_out(slate.state):
        for zone in zones_for(slate, GoalKind.HOLD):
            sides = range(slate.town.sides if zone >= slate.zones_told else 0)
            if holders := [side for side in sides if _would_score(slate, zone, side)]:
                return zone, holders
    return None


def held(slate: Slate, words: list[str]) -> None:
    if not (dispute := in_dispute(slate)):
        raise IllegalMove("A zone is held only at the end of a bound, by a side with that goal")
    (zone, holders), cast = dispute, slate.cast
    if len(words) not in (2, 3) or cast.zones.find(words[1]) != zone:
        entry = f"held {cast.zones.ids[zone]}"
        raise IllegalMove(f"This should read '{entry} SIDE', or '{entry}' if nobody holds it")
    for side in map(cast.sides.find, words[2:]):
        if side not in holders:
            name = within(cast.zones.names[zone])
            raise IllegalMove(f"{opening(cast.sides.names[side])} cannot score for {name}")
        _hold(slate, slate.state, zone, side, slate.log)
    slate.zones_told = zone + 1


def end_the_bound_if_told(slate: Slate) -> None:
    if _cards_have_run_out(slate.state) and not in_dispute(slate):
        turns.end_bound(slate.town, slate.state, slate.log)
        hold_the_bound_open(slate.state)
        slate.zones_told = 0


def _cards_have_run_out(state: State) -> bool:
    return state.phase == Phase.CARD and not any(state.decks[state.deck].cards)


def _hold(slate: Slate, state: State, zone: int, side: int, log: Log) -> None:
    """This zone alone: one that lies round it may have a rival in it, and gets its own answer."""
    town = slate.town
    # Another kind of goal stands in for each of the rest, so that all keep their numbers.
    goals = [g if g.zone == zone else replace(g, kind=GoalKind.KEEP) for g in town.goals]
    ours = [man for man, he in zip(state.men, town.profiles, strict=True) if he.side == side]
    for man in ours:
        man.at = plot_of(zone)
    score_held(replace(town, goals=goals), state, log)
    for man in ours:
        man.at = HERE


def _would_score(slate: Slate, zone: int, side: int) -> bool:
    state = slate.staged()
    _hold(slate, state, zone, side, None)
    return state.points != slate.state.points


def _in_zone(slate: Slate, zone: int) -> State:
    state = slate.staged()
    state.men[state.active].at = plot_of(zone)
    return state


def _pieces(
    slate: Slate, man: int, names: list[str], possible: Iterable[int], cannot: str
) -> set[int]:
    pieces = set(map(slate.cast.loot.find, names))
    if others := pieces - set(possible):
        cause = cannot.replace("{}", within(slate.cast.loot.names[min(others)]), 1)
        raise IllegalMove(f"{opening(slate.cast.men.names[man])} {cause}")
    return pieces
