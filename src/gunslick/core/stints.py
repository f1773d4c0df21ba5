"""One place in a batch of environments, as Python and compiled code both keep it."""

from dataclasses import dataclass, field

from gunslick.core.dice import Dice, reseed
from gunslick.core.rule import rule

# In place of an action's number: a new episode begins; the last one goes on; nothing happens.
BEGIN, GO_ON, IDLE = -1, -2, -3
# How it stands. It may wait for a bot that is not compiled.
PLAYING, OVER, CUT_OFF, WAITING = range(4)


@dataclass(slots=True)
class Stint:
    seed: int = 0
    episode: int = 0
    learner: int = 0
    standing: int = PLAYING
    moves: int = 0  # of all the seats
    winners: int = 0  # a mask of seats
    dice: Dice = field(default_factory=Dice)
    luck: Dice = field(default_factory=Dice)  # the bots', so that chance is as in a single game


@rule
def begin(stint: Stint) -> None:
    reseed(stint.dice, stint.seed, stint.episode)
    reseed(stint.luck, ~stint.seed, stint.episode)
    stint.moves = stint.winners = 0
