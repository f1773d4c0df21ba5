import pytest

from tests.cli.shell import Shell


@pytest.fixture
def shell(tmp_path):
    """A study's workers would outlive a command that ran in this process."""
    return Shell(tmp_path, spawns=True)
