"""The marshal's move."""

from gunslick.core.dice import Dice, draw
from gunslick.showdown.marshal.candidates import deputys_move, key_of, varied_moves
from gunslick.showdown.marshal.contest import Wins, lead, sift
from gunslick.showdown.marshal.playouts import Line, playouts_of
from gunslick.showdown.routes.scout import new_scout
from gunslick.showdown.rules.move import Move
from gunslick.showdown.rules.state import State
from gunslick.showdown.scenario.prepared import Scenario

PLAYOUTS = 3_000  # about a second in the usual town
PROOF = 1.5  # standard errors


def best_move(scenario: Scenario, known: State, dice: Dice, playouts: int | None) -> Move:
    town, scout, bench = scenario.town, new_scout(scenario.roads), playouts_of(scenario)
    found = deputys_move(town, scout, known, dice), *varied_moves(town, scout, known)
    moves = list({key_of(move): move for move in found}.values())
    if len(moves) == 1:
        return moves[0]
    play = bench.of(known, known.side, draw(dice))

    def wins_of(line: int, numbers: range) -> Wins:
        wins: Wins = play(Line(moves[line]), numbers) == known.side
        return wins

    left = sift(wins_of, len(moves), playouts or int(PLAYOUTS / bench.heft), keep=2)
    best = next(iter(left))
    gain, error = lead(left[best], left[0])
    return moves[best if gain > PROOF * error else 0]
