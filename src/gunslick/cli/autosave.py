"""Keeps a terminal game on disk, so that leaving it in any way loses nothing."""

import os
import shlex
import subprocess
import sys
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

import typer

from gunslick.cli.shared import data_folder
from gunslick.core import files, records
from gunslick.core.errors import GunslickError, SystemFailed
from gunslick.core.timeline import Timeline


def keep_the_original(record: Path) -> None:
    """Before it is saved over: if it is not Unicode, its names may have been misread."""
    data = files.read_binary(record, records.MAX_BYTES)
    if files.encoding_note(data):
        names = (f"{record.name}.{f'{number}.' if number else ''}bak" for number in count())
        copy = next(path for path in map(record.with_name, names) if not os.path.lexists(path))
        files.write_bytes(copy, data)
        typer.echo(f"Its names will be saved as they were read; {copy} is the original.", err=True)


class Keeper:
    """Writes to the file that was asked for. Without one, or if that fails, to a spare."""

    def __init__(self, timeline: Timeline[Any], asked_for: Path | None, seats: list[str]) -> None:
        self.timeline, self.asked_for, self.seats = timeline, asked_for, seats
        name = f"{timeline.game.name}-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}.json"
        self.spare = data_folder(None) / "unfinished" / name
        self._trouble: GunslickError | None = None

    def keep(self) -> Path | None:
        """While the game goes on, which no trouble with the disk should stop."""
        for path in filter(None, (self.asked_for, self.spare)):
            try:
                self._write(path)
            except GunslickError as error:
                self._trouble = error
            else:
                return path
        return None

    def close(self, *, played: bool) -> None:
        """`played` is whether a person has made a move, and so has something to lose."""
        if self.asked_for:
            try:
                self._write(self.asked_for)
            except GunslickError:
                self._tell(self.keep())
                raise
            self._tell(self.asked_for)
        elif played and self.timeline.to_act:
            self._tell(kept := self.keep())
            if not kept and isinstance(self._trouble, SystemFailed):
                raise self._trouble
            return
        with suppress(OSError):
            self.spare.unlink()

    def _write(self, path: Path) -> None:
        if path is self.spare:
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise files.unwritable(path, error) from None
        files.write_text(path, records.as_text(records.write(self.timeline)))

    def _tell(self, path: Path | None) -> None:
        if path is None:
            typer.echo(f"The game could not be saved in {self.spare.parent}.", err=True)
            return
        typer.echo(f"The game is saved in {path}.", err=True)
        if self.timeline.to_act:
            command = ["gunslick", "play", self.timeline.game.name, "--seats", ",".join(self.seats)]
            command += ["--load", str(path), "--save", str(path)]
            joined = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
            typer.echo(f"To play on: {joined(command)}", err=True)
