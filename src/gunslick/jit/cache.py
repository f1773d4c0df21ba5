"""The cache folder, and the machine code kept in it. A cache that fails only costs time."""

import hashlib
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

import platformdirs
from filelock import FileLock

from gunslick.core import files
from gunslick.jit.sources import sources_hash

DIGEST_BYTES = hashlib.sha256().digest_size
VERSIONS_KEPT = 6  # of one function: several releases or machines may share the folder
LONGEST_WAIT = 300  # seconds, for another process that compiles the same function


def folder() -> Path:
    given = os.environ.get("GUNSLICK_CACHE")
    return Path(given) if given else platformdirs.user_cache_path("gunslick", appauthor=False)


class Entry:
    """The file for one function, its sources, and whatever else its machine code depends on."""

    def __init__(self, function: Callable[..., Any], *circumstances: object) -> None:
        sources = sources_hash(function)
        key = hashlib.sha256(repr((sources, sys.version, circumstances)).encode()).hexdigest()
        self._usable = sources is not None
        self._name = f"{function.__module__}.{function.__name__}"
        self._path = folder() / "compiled" / f"{self._name}-{key[:32]}.code"

    def read(self) -> bytes | None:
        """Damaged machine code would crash the process, so each file begins with its digest."""
        try:
            stored = self._path.read_bytes()
        except OSError:
            return None
        digest, code = stored[:DIGEST_BYTES], stored[DIGEST_BYTES:]
        return code if hashlib.sha256(code).digest() == digest else None

    def write(self, code: bytes) -> None:
        if not self._usable:
            return
        with suppress(OSError):
            with files.replacing(self._path) as draft:
                draft.write_bytes(hashlib.sha256(code).digest() + code)
            versions = self._path.parent.glob(f"{self._name}-*.code")
            for old in sorted(versions, key=os.path.getmtime)[:-VERSIONS_KEPT]:
                old.unlink()

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Processes that start together take turns, so that only the first compiles."""
        with ExitStack() as held:
            with suppress(OSError, NotImplementedError):  # no folder, no locks, or a timeout
                self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                lock = self._path.with_name(f"{self._name}.lock")
                held.enter_context(FileLock(lock, timeout=LONGEST_WAIT))
            yield
