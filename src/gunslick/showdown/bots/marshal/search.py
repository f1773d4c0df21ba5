"""The marshal's move: his plan's or the deputy's, unless playouts prove another better."""

from collections.abc import Sequence
from itertools import islice

from gunslick.core.dice import Dice, draw
from gunslick.showdown.bots.marshal.candidates import candidates
from gunslick.showdown.bots.marshal.contest import lead, sift
from gunslick.showdown.bots.marshal.finishing import wins_at_once
from gunslick.showdown.bots.marshal.plan import Plan
from gunslick.showdown.bots.marshal.playouts import Candidate, playouts_of
from gunslick.showdown.bots.marshal.repertoire import repertoire
from gunslick.showdown.bots.marshal.results import scores_more, worths
from gunslick.showdown.pathfinding.scout import new_scout
from gunslick.showdown.rules.move import Move
from gunslick.showdown.rules.state import Phase, State, sack
from gunslick.showdown.rules.town import has_gold
from gunslick.showdown.scenario.prepared import Scenario

PLAYOUTS = 8_000  # a decision, at most: about a second in the usual town
PLANNING = 6_000  # once for each side of a town
FEWEST = 24  # playouts for each move that is tried
TO_COMPARE = 2 * FEWEST  # with fewer, no move but the first is tried
BEFORE_THE_THEFT, ON_A_HORSE_CARD = 2, 4  # he then spends one part in so many of his budget
PROOF = 1.0  # standard errors by which another line must lead


def best_move(scenario: Scenario, known: State, dice: Dice, playouts: int | None = None) -> Move:
    """`known` is what the side to act knows, so no secret can sway the choice."""
    town, plan, seed = scenario.town, plan_for(scenario, known.side), draw(dice)
    budget = usual_budget(scenario) if playouts is None else playouts
    playouts = _worth_spending(scenario, known, budget)
    found = candidates(scenario, known, plan, seed)
    moves = list(islice(found, max(1, playouts // FEWEST)))
    if winning := next((move for move in moves if wins_at_once(town, known, move)), None):
        return winning
    lines = [Candidate(move, plan) for move in moves]
    return moves[_best(scenario, known, known.side, lines, playouts, seed)]


def usual_budget(scenario: Scenario) -> int:
    return int(PLAYOUTS / playouts_of(scenario).heft)


def plan_for(scenario: Scenario, side: int) -> Plan | None:
    """The plan that wins most often from the opening; None if a deputy does as well.

    It depends on the town alone, so the marshal need remember nothing from move to move.
    """
    playouts = playouts_of(scenario)
    if side in playouts.plans:
        return playouts.plans[side]
    plans = [None, *repertoire(scenario.town, new_scout(scenario.roads), playouts.opening, side)]
    lines, budget = [Candidate(plan=plan) for plan in plans], int(PLANNING / playouts.heft)
    playouts.plans[side] = plans[_best(scenario, playouts.opening, side, lines, budget, 0)]
    return playouts.plans[side]


def _worth_spending(scenario: Scenario, known: State, playouts: int) -> int:
    """Until the gold moves, playouts are long and little is at stake.

    Horse Cards come often, and the next can undo what this one does.
    """
    untouched = has_gold(scenario.town) and sack(known).at == scenario.town.gold
    if known.phase == Phase.RIDE:
        return 0 if untouched else playouts // ON_A_HORSE_CARD
    return playouts // BEFORE_THE_THEFT if untouched else playouts


def _best(
    scenario: Scenario,
    known: State,
    side: int,
    lines: Sequence[Candidate],
    playouts: int,
    seed: int,
) -> int:
    """The number of the line to take. It is 0 unless another has proved itself."""
    if len(lines) < 2:
        return 0
    play = playouts_of(scenario).of(known, side, seed)
    left = sift(
        lambda line, numbers: worths(scenario.town, play(lines[line], numbers), side),
        len(lines),
        playouts,
        2,
    )
    best = next(iter(left))
    gain, error = lead(left[best], left[0])
    proved = gain > PROOF * error or (gain > 0 and scores_more(left[best], left[0]))
    return best if proved else 0
