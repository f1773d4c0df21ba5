"""The time that turns are measured by. It stands still while no server runs."""

import time


class Uptime:
    def __init__(self, so_far: float) -> None:
        self._offset = so_far - time.monotonic()

    def now(self) -> float:
        return self._offset + time.monotonic()
