"""The work of one worker: a run of a study's games. It depends on nothing but its arguments."""

import random
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from gunslick.core.dice import seeded
from gunslick.core.errors import GunslickError, IllegalMove
from gunslick.core.game import CHANCE
from gunslick.core.match import Bot, Match
from gunslick.core.own_bots import load_bot, raised
from gunslick.core.timeline import Timeline
from gunslick.core.wording import quoted
from gunslick.lab.steps import Steps, steps_of
from gunslick.lab.study import Player, Study
from gunslick.lab.totals import Totals, totals_of


class BotFailed(GunslickError):
    """A user's bot raised an error or made an illegal move."""


class Chunk(NamedTuple):
    totals: Totals
    seconds: float
    rows: Sequence[tuple[int, ...]] = ()  # number, first seat, length, ending, winners
    steps: Sequence[Steps] = ()


def prepare(study: Study, on_compile: Callable[[], None] = lambda: None) -> None:
    if study.is_compiled:
        study.adapter.compiled(bots_of(study), on_compile)
    else:
        study.adapter.warm_up(bots_of(study), on_compile)


def bots_of(study: Study) -> list[str]:
    return [player.name for player in study.seatings[0]]


def first_size(study: Study) -> int:
    """The games of a chunk, before their speed is known."""
    adapter = study.adapter
    quick = study.is_compiled and adapter.loop_for(bots_of(study)) is type(adapter).loop
    return adapter.first_chunk if quick else 1


def play_chunk(study: Study, numbers: range) -> Chunk:
    prepare(study)
    # On a busy machine the clock would make chunks too small to be efficient. But a bot may wait.
    clock = time.thread_time if study.is_compiled else time.perf_counter
    started, adapter, totals = clock(), study.adapter, Totals()
    rows: list[tuple[int, ...]] = []
    steps: dict[int, Steps] = {}
    for offset in range(min(len(study.seatings), len(numbers))):
        alike = numbers[offset :: len(study.seatings)]
        seating = alike.start % len(study.seatings)
        if study.is_compiled:
            bots = [player.name for player in study.seatings[seating]]
            played = adapter.play(bots, study.seed, alike, study.cut_off)
        else:
            played = adapter.count(_at_table(study, alike, steps))
        totals += totals_of(played, alike, seating)
        if study.keeps_rows:
            columns = played.first, played.length, played.ending, played.winners
            rows += zip(alike, *(column.tolist() for column in columns), strict=True)
    return Chunk(totals, clock() - started, sorted(rows), [steps[n] for n in sorted(steps)])


def _at_table(study: Study, numbers: range, steps: dict[int, Steps]) -> Iterator[Timeline[Any]]:
    encoder = study.encoder(study.adapter.game) if study.encoder else None
    for number in numbers:
        yield (timeline := play_at_table(study, number))
        if encoder:
            bots = [player.name for player in study.seatings[number % len(study.seatings)]]
            steps[number] = steps_of(encoder, timeline, number, bots)


def play_at_table(study: Study, number: int) -> Timeline[Any]:
    """The game that the compiled loop plays under this number, with every move checked."""
    adapter = study.adapter
    timeline = Timeline(adapter.game)
    players = dict(
        zip(adapter.game.seats, study.seatings[number % len(study.seatings)], strict=True)
    )
    own = {seat: _own_bot(player) for seat, player in players.items()}
    rngs = {seat: random.Random(f"{study.seed} {number} {seat}") for seat in players}
    dice = bots_dice = seeded(study.seed, number)
    throws, game_seed = 0, random.Random(f"{study.seed} {number}").getrandbits(63)
    while (seat := timeline.to_act) and not adapter.is_cut_off(timeline, throws, study.cut_off):
        if seat == CHANCE:
            move, bots_dice = adapter.throw(timeline.state, dice)
            timeline.play(move)
            throws += 1
        elif bot := own[seat]:
            who = f"The bot {quoted(players[seat].name)}, as {seat} in game {number:,},"
            _play_own(timeline, bot, rngs[seat], who)
        else:
            timeline.play(adapter.suggest(timeline.state, players[seat].name, bots_dice, game_seed))
    return timeline


def _own_bot(player: Player) -> Bot | None:
    return player.function or (load_bot(player.name) if ":" in player.name else None)


def _play_own(timeline: Timeline[Any], bot: Bot, rng: random.Random, who: str) -> None:
    match = Match(timeline)
    view, legal = match.view(match.to_act), match.legal()
    try:
        move = bot(view, legal, rng)
    except (Exception, SystemExit) as error:  # whatever the user's code does wrong
        raise BotFailed(f"{who} {raised(error)}") from error
    if move is None:  # as when its `return` is forgotten
        raise BotFailed(f"{who} returned None, and no move")
    try:
        match.play(move)
    except IllegalMove as error:
        raise BotFailed(f"{who} played {quoted(move)}: {error}") from None
