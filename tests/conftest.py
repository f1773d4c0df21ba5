import os
import signal
from contextlib import suppress
from pathlib import Path

import pytest


def pytest_configure():
    """A run in a shell's background ignores Ctrl-C, and would pass that on to what it starts."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, as browser tests spend much of their time waiting."""
    return min(os.cpu_count() or 1, 7) + 1


@pytest.fixture(scope="session", autouse=True)
def _one_cache(tmp_path_factory):
    """Tests, their workers and their subprocesses share a cache, and leave the user's alone.

    GUNSLICK_TEST_CACHE names a folder in which to keep compiled code between runs. Solved tables
    are never kept, as they would hide a fault in the solver.
    """
    run = tmp_path_factory.getbasetemp()
    cache = (run.parent if "PYTEST_XDIST_WORKER" in os.environ else run) / "cache"
    cache.mkdir(exist_ok=True)
    if kept := os.environ.get("GUNSLICK_TEST_CACHE"):
        (compiled := Path(kept, "compiled").resolve()).mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):  # another worker came first
            (cache / "compiled").symlink_to(compiled)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GUNSLICK_CACHE", str(cache))
        yield
