import os

import pytest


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
