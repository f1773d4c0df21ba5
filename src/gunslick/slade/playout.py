"""A whole race between bots. It runs as it is, or through `gunslick.core.compiler`."""

from gunslick.core.dice import Dice, below
from gunslick.core.events import Log
from gunslick.core.rule import rule
from gunslick.slade.bots import choose
from gunslick.slade.state import SIX, Phase, Rules, State
from gunslick.slade.turns import move, spin


@rule
def play_out(rules: Rules, state: State, bots: tuple[int, ...], dice: Dice, log: Log) -> int:
    """Play to the end, with a bot's number for each of the four colours. Returns the spins."""
    spins = 0
    while state.phase != Phase.OVER:
        if state.phase == Phase.MOVE:
            move(rules, state, choose(rules, state, bots[state.turn], dice), log)
        else:
            spin(rules, state, 1 + below(dice, SIX), log)
            spins += 1
    return spins
