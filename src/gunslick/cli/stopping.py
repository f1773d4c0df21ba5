"""Ctrl-C, SIGTERM and SIGHUP: each unwinds the command, so that no draft or worker is left."""

import atexit
import os
import signal
import sys
import threading
from contextlib import suppress
from typing import Any

FAILED, BAD_INPUT, INTERRUPTED = 1, 2, 130  # exit statuses
ENDING = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
GRACE = 5  # seconds in which to unwind


def unwind_on_signals() -> None:
    """As Ctrl-C does. The process then ends by the signal, so that its parent sees the cause."""
    received: list[int] = []

    def unwind(number: int, _frame: object) -> None:
        if received:  # `timeout` and a closing terminal send theirs twice
            return
        received.append(number)
        deadline = threading.Timer(GRACE, os._exit, [128 + number])  # a user's bot may catch it
        deadline.daemon = True
        deadline.start()
        raise KeyboardInterrupt

    @atexit.register  # first, so that it runs last
    def end() -> None:
        for number in received:
            with suppress(OSError):
                sys.stdout.flush()
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)

    def swap(old: Any, new: Any) -> None:
        for number in ENDING:
            if signal.getsignal(number) is old:  # under nohup, SIGHUP stays ignored
                signal.signal(number, new)

    swap(signal.SIG_DFL, unwind)
    if sys.platform != "win32":  # a bot's own pool ends its processes with SIGTERM
        os.register_at_fork(after_in_child=lambda: swap(unwind, signal.SIG_DFL))


class CtrlC:
    """LLVM would not answer it for many seconds, and while it runs there is nothing to lose yet.

    The same goes for the other signals that stop a command.
    """

    def __init__(self) -> None:
        self._handlers: dict[int, Any] = {}

    @property
    def kills(self) -> bool:
        return bool(self._handlers)

    def let_it_kill(self) -> None:
        if threading.current_thread() is threading.main_thread() and not self.kills:
            for number in (signal.SIGINT, *ENDING):
                if callable(signal.getsignal(number)):
                    self._handlers[number] = signal.signal(number, signal.SIG_DFL)

    def catch(self) -> None:
        while self._handlers:
            signal.signal(*self._handlers.popitem())
