"""The moves that the server makes by itself: chance's and the bots'."""

import random
import secrets
import time
from dataclasses import dataclass
from typing import Any, Literal

from gunslick.core.bot_names import is_a_marshal
from gunslick.core.dice import seeded
from gunslick.core.errors import IllegalMove
from gunslick.core.game import CHANCE, Occasion, pick
from gunslick.core.table_adapter import TableAdapter
from gunslick.core.timeline import Step, step
from gunslick.server.seating import UNDERSTUDY, Seating

# A run is stored and sent as one. Short runs let other tables have their turn.
LONGEST_RUN = 12
LONGEST_RUN_SECONDS = 0.05

_system = random.SystemRandom()


@dataclass(frozen=True)
class Run:
    """Some of our moves in a row."""

    seed: int  # for the bots' choices, never for a throw
    longest: int
    # A marshal needs a worker with compiled code, so a run without one stops at his turn.
    marshals: Literal["play", "wait", "understudied"]


def awaited(adapter: TableAdapter[Any], seating: Seating, state: Any) -> str | None:
    """The seat that the game waits for; "chance" if it is no one seat; None once it is over."""
    seat: str | None = adapter.game.to_act(state)
    if seat == CHANCE and (adapter.throw or seating.real_dice):
        return adapter.thrower(state) or CHANCE
    return seat


def is_blind(adapter: TableAdapter[Any], seating: Seating, state: Any, seat: str) -> bool:
    """Whether the seat has a secret that its holder may not be told."""
    return seating.seats[seat].blind and seat in adapter.secret_keepers(state)


def bot_for(adapter: TableAdapter[Any], seating: Seating, state: Any, seat: str) -> str | None:
    """The bot that makes the seat's next move, if a person does not."""
    unseen = is_blind(adapter, seating, state, seat) and adapter.is_secret(state)
    return seating.seats[seat].bot or (UNDERSTUDY if unseen else None)


def is_ours(adapter: TableAdapter[Any], seating: Seating, state: Any) -> bool:
    """Whether the server makes the next move."""
    seat = awaited(adapter, seating, state)
    if seat == CHANCE:
        return not seating.real_dice or all(seat.bot for seat in seating.seats.values())
    return seat is not None and bot_for(adapter, seating, state, seat) is not None


def throw_asked_for(adapter: TableAdapter[Any], state: Any, move: str) -> str:
    if move.strip().lower() != adapter.throw:
        raise IllegalMove(f"The server throws at this table: the move now is {adapter.throw!r}")
    return pick(adapter.game.chances(state), _system)


def chance_that_follows(
    adapter: TableAdapter[Any], seating: Seating, state: Any
) -> list[Step[Any]]:
    """Cards and rolls up to the next decision. They are quick, and go with the move before."""
    steps = []
    while awaited(adapter, seating, state) == CHANCE and not seating.real_dice:
        steps.append(_thrown(adapter, state))
        state = steps[-1].state
    return steps


def next_run(adapter: TableAdapter[Any], seating: Seating, state: Any, *, warming_up: bool) -> Run:
    seed, longest = secrets.randbits(63), 1 if seating.only_stand_ins_play else LONGEST_RUN
    if warming_up:
        return Run(seed, longest, "understudied")
    seat = seating.seats.get(str(awaited(adapter, seating, state)))
    return Run(seed, longest, "play" if seat and is_a_marshal(seat.bot) else "wait")


def play(adapter: TableAdapter[Any], seating: Seating, state: Any, run: Run) -> list[Step[Any]]:
    """At least one move. Bots may take a while, so this is for a worker."""
    game, deadline = adapter.game, time.monotonic() + LONGEST_RUN_SECONDS
    steps: list[Step[Any]] = []
    choices, occasion = 0, Occasion(seating.seed, capped=True, unprepared="do without")
    while is_ours(adapter, seating, state):
        seat = game.to_act(state)
        if seat == CHANCE:
            steps.append(_thrown(adapter, state))
        else:
            bot = bot_for(adapter, seating, state, seat)
            long_enough = choices and (len(steps) >= run.longest or time.monotonic() > deadline)
            elsewhere = seating.seats[seat].own or (is_a_marshal(bot) and run.marshals == "wait")
            if long_enough or elsewhere:
                break
            bot = UNDERSTUDY if is_a_marshal(bot) and run.marshals == "understudied" else bot
            move = game.suggest(state, bot, seeded(run.seed, choices), occasion)
            steps.append(step(game, state, move))
            choices += 1
        state = steps[-1].state
    return steps


def one_turn(
    adapter: TableAdapter[Any], seating: Seating, state: Any, seat: str
) -> list[Step[Any]]:
    """A deputy's, for a person: his throw if one is due, and his moves until chance is next."""
    game = adapter.game
    steps = [_thrown(adapter, state)] if game.to_act(state) == CHANCE else []
    while game.to_act(state := steps[-1].state if steps else state) == seat:
        dice = seeded(secrets.randbits(63), len(steps))
        steps.append(
            step(game, state, game.suggest(state, UNDERSTUDY, dice, Occasion(seating.seed)))
        )
    return steps


def _thrown(adapter: TableAdapter[Any], state: Any) -> Step[Any]:
    return step(adapter.game, state, pick(adapter.game.chances(state), _system))
