import pytest

from tests.browser.workshop import enter
from tests.support.screen import SIZES, Screen, launched
from tests.support.serving import Server

# This name leads to loopback, but is no secure context, just as a LAN address is not.
PLAIN_HTTP = "--host-resolver-rules=MAP saloon.test 127.0.0.1"

# Answers whether the page can serve another test. An opened record would stay in its memory.
LEAVE = """() => {
    if (!document.getElementById("notices") || sessionStorage.length) return false;
    window.watcher?.disconnect();
    localStorage.clear();
    history.replaceState(null, "", "#/");
    return dispatchEvent(new Event("hashchange"));
}"""
START_AFRESH = """async (settings) => {
    for (const { name } of await indexedDB.databases()) {
        await new Promise((resolve) => (indexedDB.deleteDatabase(name).onsuccess = resolve));
    }
    localStorage.clear();
    localStorage["gunslick:settings"] = JSON.stringify(settings);
    document.getElementById("notices").replaceChildren();
}"""


def pytest_itemcollected(item):
    """A browser test is slow unless it is a journey. Those share one browser and one server."""
    journey = item.get_closest_marker("journey")
    size = item.callspec.params.get("size") if hasattr(item, "callspec") else None
    if not journey or journey.kwargs.get("size", size) != size:
        item.add_marker(pytest.mark.slow)
    elif not item.get_closest_marker("xdist_group"):  # two groups would make a third
        item.add_marker(pytest.mark.xdist_group("journeys"))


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


@pytest.fixture(scope="package")
def spares():
    """By size, screens that earlier tests are done with: a page load is half a test's cost."""
    return {size: [] for size in SIZES}


@pytest.fixture
def device(request, browser, server, spares):
    """Opens screens, and fails the test if any of them logs an error."""
    screens, failures = [], request.session.testsfailed

    def open_one(size="desktop", url=server.url, **settings):
        if url == server.url and spares[size]:
            screen = spares[size].pop()
            screen.page.evaluate(START_AFRESH, {"speed": "instant", **settings})
        else:
            screen = Screen(browser, url, size, **settings)
        screens.append((size, screen))
        return screen

    yield open_one
    errors = [error for _, screen in screens for error in screen.errors]
    passed = not errors and request.session.testsfailed == failures
    for size, screen in screens:
        at_home = screen.page.url.partition("#")[0] == server.url
        alone = screen.context.pages == [screen.page]
        screen.forget_the_person()
        if passed and at_home and alone and screen.page.evaluate(LEAVE):
            screen.page.emulate_media(reduced_motion="null")
            screen.resize(**SIZES[size]["viewport"])
            spares[size].append(screen)
        else:
            screen.context.close()
    assert errors == []


@pytest.fixture
def screen(device, size):
    return device(size)


@pytest.fixture
def desktop(device):
    """In the editor."""
    enter(screen := device())
    return screen
