"""A real `gunslick serve` process on loopback, for tests, benchmarks and pictures."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlsplit


class Server:
    """It takes a free port, and the same one again after a restart."""

    def __init__(self, folder: Path, *arguments: str, python: tuple[str, ...] = ()) -> None:
        self.data, self.log = folder / "data", folder / "server.log"
        self.command = [sys.executable, *python, "-m", "gunslick", "serve", "--no-browser"]
        self.command += ["--json", "--data", str(self.data), *arguments]
        self.port = 0
        self.settings: dict[str, Any] = {}  # for Popen

    def start(self) -> None:
        with self.log.open("a") as log:
            command = [*self.command, "--port", str(self.port)]
            self.process = subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=log, **self.settings
            )
        assert self.process.stdout
        with self.process.stdout as output:
            greeting = output.readline()
        if not greeting:
            raise RuntimeError(f"The server did not start: {self.log.read_text()}")
        self.url: str = json.loads(greeting)["url"]
        self.port = urlsplit(self.url).port or 0

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def stop(self) -> None:
        self.process.terminate()
        try:
            self.process.wait(10)
        finally:
            self.kill()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
