import pytest


@pytest.fixture(scope="session", autouse=True)
def _one_cache(tmp_path_factory):
    """Tests and their subprocesses share what is compiled, and leave the user's cache alone."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GUNSLICK_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield
