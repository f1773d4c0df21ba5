import pytest

from scripts.screen import SIZES, Screen, launched
from scripts.serving import Server

# This name leads to loopback, but is no secure context, just as a LAN address is not.
PLAIN_HTTP = "--host-resolver-rules=MAP saloon.test 127.0.0.1"


# Playwright keeps an event loop running, so it must be gone before tests that start their own.
@pytest.fixture(scope="package")
def browser():
    with launched(PLAIN_HTTP) as browser:
        yield browser


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture(params=SIZES)
def size(request):
    return request.param


@pytest.fixture
def device(browser, server):
    """Opens screens, and fails the test if any of them logs an error."""
    screens = []

    def open_one(size="desktop", url=server.url, **settings):
        screens.append(Screen(browser, url, size, **settings))
        return screens[-1]

    yield open_one
    for screen in screens:
        screen.context.close()
    assert [error for screen in screens for error in screen.errors] == []


@pytest.fixture
def screen(device, size):
    return device(size)
