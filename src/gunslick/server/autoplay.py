"""The moves that the server makes by itself: chance's and the bots'."""

import random
import time
from typing import Any

from gunslick.core.dice import seeded
from gunslick.core.game import CHANCE, pick
from gunslick.core.timeline import Step, step
from gunslick.server.seating import Seating
from gunslick.server.umpires.base import Umpire

# A run is stored and sent as one. Short runs let other tables have their turn.
LONGEST_RUN = 12
LONGEST_RUN_SECONDS = 0.05

MARSHAL, UNDERSTUDY = "marshal", "deputy"

_system = random.SystemRandom()


def awaited(umpire: Umpire[Any], seating: Seating, state: Any) -> str | None:
    """The seat that the game waits for; "chance" if it is no one seat; None once it is over."""
    seat: str | None = umpire.game.to_act(state)
    if seat == CHANCE and (umpire.throw or seating.real_dice):
        return umpire.thrower(state) or CHANCE
    return seat


def is_ours(seating: Seating, seat: str | None) -> bool:
    """Whether the server moves for the seat that is awaited."""
    if seat == CHANCE:
        return not seating.real_dice or all(seat.bot for seat in seating.seats.values())
    return seat is not None and seating.seats[seat].bot is not None


def thrown(umpire: Umpire[Any], state: Any) -> Step[Any]:
    return step(umpire.game, state, pick(umpire.game.chances(state), _system))


def chance_that_follows(umpire: Umpire[Any], seating: Seating, state: Any) -> list[Step[Any]]:
    """Cards and rolls up to the next decision. They are quick, and go with the move before."""
    steps = []
    while awaited(umpire, seating, state) == CHANCE and not seating.real_dice:
        steps.append(thrown(umpire, state))
        state = steps[-1].state
    return steps


def run(umpire: Umpire[Any], seating: Seating, state: Any, warming_up: bool) -> list[Step[Any]]:
    """Some of our moves in a row. Bots may take a while, so this is for a worker thread."""
    game, deadline = umpire.game, time.monotonic() + LONGEST_RUN_SECONDS
    steps: list[Step[Any]] = []
    while is_ours(seating, awaited(umpire, seating, state)):
        seat = game.to_act(state)
        if seat == CHANCE:
            steps.append(thrown(umpire, state))
        elif steps and (len(steps) >= LONGEST_RUN or time.monotonic() > deadline):
            break
        else:
            bot = seating.seats[seat].bot
            bot = UNDERSTUDY if warming_up and bot == MARSHAL else bot
            move = game.suggest(state, bot, seeded(_system.getrandbits(63)))
            steps.append(step(game, state, move))
        state = steps[-1].state
    return steps
