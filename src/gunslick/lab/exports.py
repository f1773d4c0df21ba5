"""Files that grow while a study runs, so that no game need be kept in memory."""

import csv
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from gunslick.core import files
from gunslick.core.env_adapter import Encoder
from gunslick.core.errors import BadOptions
from gunslick.lab.chunks import Chunk
from gunslick.lab.plan import Plan
from gunslick.lab.reports.spreadsheet import inert
from gunslick.lab.steps import COLUMNS, Steps
from gunslick.lab.study import Study

STEPS_A_FILE = 20_000  # and the rest of the game that passes it

Sink: TypeAlias = Callable[[Study, Chunk], None]


def asking_for(plan: Plan, *, rows: bool, encoder: type[Encoder[Any]] | None) -> Plan:
    """The plan whose chunks bring rows, and steps if there is an encoder for them."""
    studies = (replace(study, keeps_rows=rows, encoder=encoder) for study in plan.studies)
    return replace(plan, studies=tuple(studies))


@contextmanager
def exporting(plan: Plan, rows: Path | None, steps: Path | None) -> Iterator[Sink]:
    """However the study ends, the files have the games that were finished."""
    with ExitStack() as stack:
        sinks = [stack.enter_context(_steps_in(plan, steps))] if steps else []
        sinks += [stack.enter_context(_rows_in(plan, rows))] if rows else []

        def take(study: Study, chunk: Chunk) -> None:
            for sink in sinks:
                sink(study, chunk)

        yield take


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise files.unwritable(path, error) from None


@contextmanager
def _rows_in(plan: Plan, path: Path) -> Iterator[Sink]:
    seats = list(dict.fromkeys(seat for each in plan.studies for seat in each.adapter.game.seats))
    heads = [f"{seat}.{what}" for what in ("bot", "won") for seat in seats]
    with ExitStack() as stack:
        with _writing(path):
            if path.is_dir():
                raise BadOptions(f"{path}: This is a folder, not a file")
            temporary = stack.enter_context(files.replacing(path))
            file = stack.enter_context(temporary.open("x", encoding="utf-8", newline=""))
            writer = csv.writer(file, lineterminator="\n")
            writer.writerow(["study", "game", "first", "length", "ending", "winner", *heads])
        begun = False

        def take(study: Study, chunk: Chunk) -> None:
            nonlocal begun
            with _writing(path):
                writer.writerows(_lines(study, chunk, seats))
            begun = True

        try:
            yield take
        finally:
            if begun:
                with _writing(path):
                    stack.close()


def _lines(study: Study, chunk: Chunk, columns: list[str]) -> Iterator[list[object]]:
    seats, endings, label = study.adapter.game.seats, [*study.adapter.endings], inert(study.label)
    lineups = [
        [inert(lineup[seats.index(seat)].name) if seat in seats else "" for seat in columns]
        for lineup in study.seatings
    ]
    for game, first, length, ending, mask in chunk.rows:
        winners = [seat for place, seat in enumerate(seats) if mask >> place & 1]
        won = [int(seat in winners) if seat in seats else "" for seat in columns]
        facts = [label, game, seats[first], length, endings[ending], "+".join(winners)]
        yield [*facts, *lineups[game % len(lineups)], *won]


@contextmanager
def _steps_in(plan: Plan, folder: Path) -> Iterator[Sink]:
    if len(plan.studies) > 1:
        raise BadOptions("steps: They are of one study, not of a sweep or a tournament")
    _make_room(folder)
    held: list[Steps] = []
    written = 0

    def write() -> None:
        nonlocal written
        columns: Any = {name: np.concatenate([game[name] for game in held]) for name in COLUMNS}
        np.savez_compressed(packed := BytesIO(), **columns)
        files.write_bytes(folder / f"steps-{written:05}.npz", packed.getvalue())
        held.clear()  # only now, as packing is slow enough for Ctrl-C to come in the middle
        written += 1

    def take(_study: Study, chunk: Chunk) -> None:
        for game in chunk.steps:
            if len(game["action"]):
                held.append(game)
            if sum(len(each["action"]) for each in held) >= STEPS_A_FILE:
                write()

    try:
        yield take
    finally:
        if held:
            write()


def _make_room(folder: Path) -> None:
    if folder.is_file():
        raise BadOptions(f"{folder}: This is a file, not a folder")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = files.cause_of(error)
        raise files.failure(error, f"{folder}: The folder cannot be made: {cause}") from None
    if any(folder.glob("steps-*.npz")):
        raise BadOptions(f"{folder}: This folder has another study's steps")
