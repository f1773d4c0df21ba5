"""A study's progress on standard error: a bar in a terminal, and a line now and then in a log."""

import signal
import threading
from datetime import timedelta
from typing import Any, Self

import rich.progress
from rich.console import Console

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
        self._handler: Any = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._catch_ctrl_c()
        if self._bar.live.is_started:
            self._bar.stop()

    def show(self, progress: Progress) -> None:
        if progress.compiling:
            self._die_on_ctrl_c()
            self._console.print(COMPILING)
            return
        self._catch_ctrl_c()
        if self._console.is_interactive:
            words, games, total = _worded(progress), progress.games, progress.total
            self._bar.update(self._task, completed=games, total=total, description=words)
            self._bar.start()
        elif progress.seconds >= self._next_line:
            self._console.print(_worded(progress))
            self._next_line = progress.seconds + min(progress.seconds, LONGEST_SILENCE)

    def _die_on_ctrl_c(self) -> None:
        """LLVM would not answer for many seconds, and there is nothing to lose yet."""
        if threading.current_thread() is threading.main_thread() and self._handler is None:
            self._handler = signal.signal(signal.SIGINT, signal.SIG_DFL)

    def _catch_ctrl_c(self) -> None:
        if self._handler is not None:
            signal.signal(signal.SIGINT, self._handler)
            self._handler = None


def _worded(progress: Progress) -> str:
    done = f"{progress.games:,} of {progress.total:,} games"
    left = progress.seconds_left
    return done if left is None else f"{done}, {timedelta(seconds=round(left))} left"
