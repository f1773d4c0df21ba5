from contextlib import ExitStack

import pytest

from tests.server.client import Client, Person
from tests.support.serving import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by every test that neither stops it nor needs other limits."""
    folder = tmp_path_factory.mktemp("server")
    with Server(folder, "--limit", "remarks_per_minute=5000") as running:
        yield running
    assert "Traceback" not in running.log.read_text()


@pytest.fixture(scope="session")
def client(server):
    with Client(server.url) as client:
        yield client


@pytest.fixture
def person(server):
    """Makes people, at the shared server unless another is given."""
    with ExitStack() as devices:
        yield lambda name=None, at=server: devices.push(Person(at.url, name))
