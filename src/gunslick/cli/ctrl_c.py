"""Ctrl-C during a command that may have to compile."""

import signal
import threading
from typing import Any

INTERRUPTED = 130  # the exit status


class CtrlC:
    """LLVM would not answer it for many seconds, and while it runs there is nothing to lose yet."""

    def __init__(self) -> None:
        self._handler: Any = None

    @property
    def kills(self) -> bool:
        return self._handler is not None

    def let_it_kill(self) -> None:
        if threading.current_thread() is threading.main_thread() and not self.kills:
            self._handler = signal.signal(signal.SIGINT, signal.SIG_DFL)

    def catch(self) -> None:
        if self.kills:
            signal.signal(signal.SIGINT, self._handler)
            self._handler = None
