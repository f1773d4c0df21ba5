"""The marshal's move: his plan's, unless playouts prove another better."""

from itertools import islice

from gunslick.core.dice import Dice, draw
from gunslick.core.game import Occasion
from gunslick.showdown.bots.marshal.candidates import candidates
from gunslick.showdown.bots.marshal.contest import lead, sift
from gunslick.showdown.bots.marshal.outlook import outlook_for
from gunslick.showdown.bots.marshal.playouts import Candidate, playouts_of
from gunslick.showdown.bots.marshal.results import scores_more, worths
from gunslick.showdown.bots.winning import wins
from gunslick.showdown.rules.move import Action, Move
from gunslick.showdown.rules.state import Phase, State, sack
from gunslick.showdown.rules.town import has_gold
from gunslick.showdown.scenario.prepared import Scenario

PLAYOUTS = 7_000  # a decision, at most: about a second in the usual town
FEWEST = 24  # playouts for each move that is tried
TO_COMPARE = 2 * FEWEST  # with fewer, no move but the first is tried
BEFORE_THE_THEFT, ON_A_HORSE_CARD = 2, 4  # he then spends one part in so many of his budget
PROOF = 1.4  # standard errors by which another line must lead


def best_move(scenario: Scenario, known: State, dice: Dice, occasion: Occasion) -> Move:
    """`known` is what the side to act knows, so no secret can sway the choice."""
    town, side, seed = scenario.town, known.side, draw(dice)
    outlook = outlook_for(scenario, occasion.unprepared)
    plan = outlook.mix[side].draw(occasion.seed, side)
    found = candidates(scenario, known, plan, seed)
    first = next(found)
    # A search would find the same best hideout in every game.
    if first.action == Action.HIDE or wins(town, known, first):
        return first
    playouts = _worth_spending(scenario, known, occasion.budget(usual_budget(scenario)))
    moves = [first, *islice(found, max(0, playouts // FEWEST - 1))]
    if len(moves) < 2:
        return first
    play, lineups = playouts_of(scenario).of(known, side, seed), outlook.lineups(side, plan, seed)
    left = sift(
        lambda line, numbers: worths(town, play(Candidate(moves[line], lineups), numbers), side),
        len(moves),
        playouts,
        2,
    )
    best = next(iter(left))
    gain, error = lead(left[best], left[0])
    proved = gain > PROOF * error or (gain > 0 and scores_more(left[best], left[0]))
    return moves[best] if proved else first


def usual_budget(scenario: Scenario) -> int:
    return int(PLAYOUTS / playouts_of(scenario).heft)


def _worth_spending(scenario: Scenario, known: State, playouts: int) -> int:
    """Until the gold moves, playouts are long and little is at stake.

    Horse Cards come often, and the next can undo what this one does.
    """
    untouched = has_gold(scenario.town) and sack(known).at == scenario.town.gold
    if known.phase == Phase.RIDE:
        return 0 if untouched else playouts // ON_A_HORSE_CARD
    return playouts // BEFORE_THE_THEFT if untouched else playouts
