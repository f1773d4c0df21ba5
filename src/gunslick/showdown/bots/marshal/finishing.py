"""Moves that win on the spot. They are found by trying them, so no ending is restated."""

from collections.abc import Iterator

from gunslick.core.rule import clone
from gunslick.showdown.bots import choices
from gunslick.showdown.bots.zones import make_for
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.rules.actions import perform
from gunslick.showdown.rules.ending import end_if_decided
from gunslick.showdown.rules.geometry import xy
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.hiding import a_rival_hides
from gunslick.showdown.rules.legality import allowed
from gunslick.showdown.rules.loot import burden
from gunslick.showdown.rules.move import A_PATH, ROWS, Action, Move, mover
from gunslick.showdown.rules.paths import allowance
from gunslick.showdown.rules.state import Phase, State
from gunslick.showdown.rules.town import Town, has_gold
from gunslick.showdown.rules.turns import play


def winning_moves(town: Town, scout: Scout, known: State) -> Iterator[Move]:
    if known.phase != Phase.SETUP:
        for move in (*choices.bare_moves(town, known.phase), *_into_zones(town, scout, known)):
            if allowed(town, known, move) and wins_at_once(town, known, move):
                yield move


def wins_at_once(town: Town, known: State, move: Move) -> bool:
    """Whatever chance and the rivals' secrets may be. The move must be allowed."""
    after = clone(known)
    if _is_the_last_card(town, known) and not _may_rouse_a_hider(town, known, move):
        play(town, after, move, None)
        return after.winner == known.side
    if move.action != Action.DONE:
        perform(town, after, move, None)
    if after.phase in (Phase.ACT, Phase.RIDE):
        end_if_decided(town, after, None)
    return after.winner == known.side


def _is_the_last_card(town: Town, known: State) -> bool:
    """Of a game for goals, where what is done on it may change the count."""
    drawn = not any(deck.size for deck in known.decks)
    return drawn and known.bound == town.bounds and not has_gold(town)


def _may_rouse_a_hider(town: Town, known: State, move: Move) -> bool:
    """He might fire, or be turned out into a zone and contest it."""
    stirs = ROWS[Action(move.action)].provokes or move.action in (Action.MOUNT, Action.FREE)
    return stirs and a_rival_hides(town, known, known.side)


def _into_zones(town: Town, scout: Scout, known: State) -> Iterator[Move]:
    """The short way into each that is near enough: with loot, or to be there at sundown."""
    goals = {goal.zone: goal for goal in town.goals if goal.zone != NONE}
    for bare in choices.bare_moves(town, known.phase, A_PATH):
        if not allowed(town, known, bare):
            continue
        man = mover(known, bare)
        laden = bare.action == Action.DRAG or burden(town, known, man)
        x, y = xy(known.men[man].at)
        for goal in goals.values() if laden or _is_the_last_card(town, known) else ():
            box, move = town.ground.zones[goal.zone], Move(bare.action, bare.named)
            gap = max(box.left - x, x - box.right, box.top - y, y - box.bottom)
            if gap <= allowance(town, move) and make_for(town, scout, known, move, goal):
                yield move
