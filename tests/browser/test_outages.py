"""What the pages say while the server is away, and that they stop saying it."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_all, forget_lost_connections
from tests.browser.tables import marble, racing
from tests.support.serving import Server

RACE = {"red": [1], "green": [1]}
BAD_GATEWAY = {"status": 502, "content_type": "text/html", "body": "<h1>502 Bad Gateway</h1>"}


@pytest.fixture
def alone(device, tmp_path):
    """A screen at a race, on a server that it may lose."""
    with Server(tmp_path) as server:
        screen = device(url=server.url)
        racing(screen, RACE)
        yield screen, server
        screen.page.goto("about:blank")
    forget_lost_connections(screen)


def test_pages_opened_in_an_outage_recover_and_no_socket_is_tried_in_vain(alone):
    screen, server = alone
    page, table = screen.page, screen.page.url
    sockets, asked = [], []
    expect(screen.headline).to_have_text("What did you spin?")
    page.on("websocket", sockets.append)
    page.on("requestfailed", lambda request: asked.append(request.url))
    server.kill()
    while asked.count(f"{server.url}api/health") < 2:
        page.wait_for_timeout(100)
    assert sockets == []

    screen.press(page.get_by_role("link", name="front page"))
    games = page.get_by_role("region", name="Unfinished games")
    expect(page.locator(".my-games")).to_contain_text("cannot be reached")
    server.start()
    expect(games.get_by_role("listitem")).to_contain_text(["Your turn"])
    expect(page.locator(".my-games")).not_to_contain_text("cannot be reached")

    server.kill()
    for address in (table, f"{server.url}#/pad"):
        page.goto(address)
        expect(page.get_by_role("alert")).to_have_text(
            "The server cannot be reached. Trying again…"
        )
    assert_fit_for_all(screen)
    server.start()
    expect(screen.button("Start")).to_be_visible()


def test_a_proxys_word_for_an_outage_is_one_too_and_goes_with_it(alone):
    screen, _ = alone
    page = screen.page
    screen.press("3")
    expect(marble(screen, "red 4")).to_be_visible()
    page.route("**/api/**", lambda route: route.fulfill(**BAD_GATEWAY))
    screen.press("Take back")
    expect(screen.refusal).to_contain_text("The server cannot be reached")
    page.unroute_all()
    expect(screen.refusal).to_contain_text("The server is back")

    page.route("**/api/**", lambda route: route.fulfill(**BAD_GATEWAY))
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("The server cannot be reached")
    page.unroute_all()
    expect(marble(screen, "red 4")).to_be_visible()


def test_a_move_that_hangs_says_so_and_can_be_made_again(alone):
    screen, _ = alone
    page, held = screen.page, []
    page.clock.install()
    page.route("**/moves", lambda route: held.append(route), times=1)
    screen.press("3")
    expect(page.locator(".desk")).to_contain_text("Waiting for the server")
    page.clock.fast_forward(9000)
    expect(screen.refusal).to_contain_text("Your move has had no answer")
    screen.press("3")
    expect(marble(screen, "red 4")).to_be_visible()
    expect(screen.refusal).to_be_empty()
    assert len(held) == 1
