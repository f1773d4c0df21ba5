import os
import signal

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
    """Tests, their workers and their subprocesses share what is compiled.

    They leave the user's cache alone. GUNSLICK_TEST_CACHE names a folder to keep between runs.
    """
    run = tmp_path_factory.getbasetemp()
    shared = run.parent if "PYTEST_XDIST_WORKER" in os.environ else run
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GUNSLICK_CACHE", os.environ.get("GUNSLICK_TEST_CACHE", str(shared / "cache")))
        yield
