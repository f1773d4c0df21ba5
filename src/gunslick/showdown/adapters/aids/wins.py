"""Whether the side that is asked can win at once, as the bots judge it."""

from gunslick.showdown.bots import winning
from gunslick.showdown.pathfinding.scout import new_scout
from gunslick.showdown.rules.move import Move
from gunslick.showdown.rules.state import Phase, State
from gunslick.showdown.scenario.prepared import Scenario


def winning_move(scenario: Scenario, known: State) -> Move | None:
    move = Move()
    found = winning.take_a_win(scenario.town, new_scout(scenario.roads), known, move)
    return move if found else None


def wins(scenario: Scenario, known: State, move: Move) -> bool:
    """The move must be allowed."""
    return known.phase != Phase.SETUP and winning.wins(scenario.town, known, move)
