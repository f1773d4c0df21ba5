"""A study's progress on standard error: a bar in a terminal, and a line now and then in a log."""

from datetime import timedelta
from typing import Self

import rich.progress
from rich.console import Console

from gunslick.cli.stopping import CtrlC
from gunslick.lab.progress import COMPILING, Progress

FIRST_LINE, LONGEST_SILENCE = 2, 60  # seconds


class Meter:
    def __init__(self) -> None:
        self._console = Console(stderr=True, highlight=False, soft_wrap=True)
        self._bar = rich.progress.Progress(
            rich.progress.BarColumn(bar_width=24),
            rich.progress.TextColumn("{task.description}"),
            console=self._console,
            transient=True,
            refresh_per_second=5,
        )
        self._task = self._bar.add_task("")
        self._next_line: float = FIRST_LINE
        self._ctrl_c = CtrlC()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._ctrl_c.catch()
        if self._bar.live.is_started:
            self._bar.stop()

    def show(self, progress: Progress) -> None:
        if progress.compiling:
            self._ctrl_c.let_it_kill()
            self._console.print(COMPILING)
            return
        self._ctrl_c.catch()
        if self._console.is_interactive:
            words, games, total = _worded(progress), progress.games, progress.total
            self._bar.update(self._task, completed=games, total=total, description=words)
            self._bar.start()
        elif progress.seconds >= self._next_line:
            self._console.print(_worded(progress))
            self._next_line = progress.seconds + min(progress.seconds, LONGEST_SILENCE)


def _worded(progress: Progress) -> str:
    done = f"{progress.games:,} of {progress.total:,} games"
    left = progress.seconds_left
    return done if left is None else f"{done}, {timedelta(seconds=round(left))} left"
