import re

import pytest
from playwright.sync_api import expect

import gunslick
from tests.browser.checks import ZOE, assert_fit_for_all, forget_lost_connections
from tests.browser.tables import link_on, marble, piece, racing, sit
from tests.support import gunhand
from tests.support.proxy import Proxy
from tests.support.serving import Server

RACE = {"red": [1], "green": [1]}


@pytest.fixture
def pair(device, size):
    """The host plays red, and a guest green."""
    host = device(size)
    racing(host, RACE, seats={"green": "guest"})
    return host, sit(device(size), link_on(host), ZOE, "Play Green")


def test_a_friend_joins_by_link_and_the_title_says_whose_turn_it_is(device, size):
    host, guest = device(size), device(size)
    racing(host, RACE, seats={"green": "guest"})
    expect(host.dialog.get_by_role("img", name="QR code")).to_be_visible()
    assert_fit_for_all(host)
    guest.page.goto(link_on(host))
    expect(guest.button("Play Green")).to_be_visible()
    assert_fit_for_all(guest)
    sit(guest, guest.page.url, ZOE, "Play Green")
    expect(host.page.locator('.player[data-seat="green"]')).to_contain_text(ZOE)
    expect(host.page).to_have_title(re.compile("Your turn"))
    expect(guest.page).to_have_title("Shotgun Slade")
    host.press("3")
    expect(guest.page).to_have_title(re.compile("Your turn"))
    expect(marble(guest, "red 4")).to_be_visible()
    guest.press("2")
    expect(host.log).to_contain_text(f"{ZOE} (green) moves a marble from 1 to 3.")

    guest.page.get_by_label("Say something").fill(f"{ZOE} was here")
    guest.press("Say")
    talk = host.page.get_by_role("log", name="Table talk")
    expect(talk).to_have_text(f"{ZOE}: {ZOE} was here")
    assert_fit_for_all(host)


def test_two_who_open_the_link_together_see_each_others_seats_go(device):
    host, quick, slow = device(), device("phone"), device("phone")
    racing(host, RACE, seats={"blue": "guest", "green": "guest"}, players=3)
    slow.page.goto(link := link_on(host))
    slow.dialog.get_by_label("Your name").fill("Bo")
    place = slow.button("Play Green").bounding_box()
    sit(quick, link, ZOE, "Play Blue")
    expect(slow.button("Play Blue")).to_be_disabled()
    assert slow.button("Play Green").bounding_box() == place
    quick.page.reload()
    expect(quick.page.locator(".waiting")).to_contain_text("Nobody plays Green yet")
    slow.press("Play Green")
    expect(quick.page.locator('.player[data-seat="green"]')).to_contain_text("Bo")
    expect(quick.dialog).to_have_count(0)


def test_a_long_remark_does_not_cover_the_desk(device):
    host = device("phone")
    host.resize(375, 553)
    racing(host, RACE, seats={"green": "guest"})
    guest = sit(device(), link_on(host), "Bo", "Play Green")
    guest.page.get_by_label("Say something").fill(speech := "Your turn, partner. " * 20 + "Well?")
    guest.press("Say")
    notice = host.page.locator("#notices p")
    expect(notice).to_have_text(f"Bo: {speech[:60]}…")
    assert notice.bounding_box()["height"] < 100
    expect(host.page.get_by_role("log", name="Table talk")).to_contain_text(speech)


def test_the_host_hands_an_absent_seat_to_a_bot_and_its_player_takes_it_back(pair):
    host, guest = pair
    table = guest.page.url
    guest.page.goto(guest.url)
    host.press("3")
    expect(host.page.locator(".waiting")).to_contain_text("The player of Green is away")
    host.press("Let a bot play")
    expect(host.log).to_contain_text("(green) spins")
    guest.page.goto(table)
    guest.press("Take my seat back")
    host.press("Seats")
    expect(host.dialog.locator('[data-seat="green"]')).to_contain_text(f"{ZOE}, here")
    assert_fit_for_all(host)


def test_a_seat_is_given_away_or_shared(pair, device):
    host, guest = pair
    guest.press("Seats")
    guest.press("Give the seat away")
    phone = sit(device("phone", forced=False), link_on(guest), "", "Take the seat")
    expect(guest.page.locator(".waiting")).to_have_text("You are watching.")
    phone.press("Seats")
    phone.press("Share the seat")
    friend = sit(guest, link_on(phone), "Bo", "Take the seat")
    expect(host.page.locator('.player[data-seat="green"]')).to_contain_text(f"{ZOE} & Bo")
    host.press("3")
    expect(phone.headline).to_have_text("What did you spin?")
    friend.press("2")
    expect(marble(phone, "green 3")).to_be_visible()


def test_resigning_a_rematch_abandoning_and_deleting(pair):
    host, guest = pair
    for click in ("Seats", "Resign", guest.dialog.locator(".primary")):
        guest.press(click)
    expect(host.headline).to_have_text("Red wins!")
    host.press("Rematch")
    guest.press("Join the rematch")
    expect(guest.page.locator('.player[data-seat="red"]')).to_contain_text("1 game won")
    for click in ("Menu", "Abandon the game", host.dialog.locator(".primary")):
        host.press(click)
    expect(guest.choices).to_contain_text("The game has been abandoned.")
    expect(guest.choices).to_contain_text("Games won:Red 1Green 0")
    for click in ("Menu", "Delete the table", host.dialog.locator(".primary")):
        host.press(click)
    expect(guest.page.locator("#notices")).to_contain_text("deleted")
    expect(guest.page.get_by_role("region", name="Finished games", exact=True)).to_be_visible()


def test_three_browsers_play_a_showdown_to_its_end(device):
    butters, doud, law, spectator = device(), device("phone"), device("phone"), device("phone")
    town = gunslick.new("showdown").record()["options"]["scenario"]
    short_day = {"scenario": town | {"rules": town["rules"] | {"bounds": 2}}}
    butters.sit_down("showdown", options=short_day, seats={"doud": "guest", "law": "guest"})
    link = link_on(butters)
    sit(doud, link, "Dee", "Play the Doud Gang")
    sit(law, link, "Lew", "Play the law")
    spectator.page.goto(link)
    expect(spectator.page.locator(".waiting")).to_have_text("You are watching.")
    gunhand.answer(butters)
    expect(piece(butters, "kid-grey")).to_be_visible()
    for other in (doud, law, spectator):
        expect(other.log).to_have_text("Kid Grey hides somewhere in town.")
        expect(piece(other, "kid-grey")).to_have_count(0)
    spectator.page.goto(spectator.url)

    players = {"butters": butters, "doud": doud, "law": law}
    while seat := butters.status()["to_act"]:
        asking = players[seat].page.locator(".desk.asking").is_visible()
        if asking and not gunhand.is_over(players[seat]):
            gunhand.answer(players[seat])
        else:
            butters.page.wait_for_timeout(100)
    # The table throws its own dice, and nobody wins if the She'ff is dead at sundown.
    result = "Victory for" if butters.status()["winners"] else "Nobody wins"
    for screen in players.values():
        expect(screen.headline).to_contain_text(result)
    assert len({screen.headline.inner_text() for screen in players.values()}) == 1


@pytest.mark.journey
def test_play_goes_on_after_a_crash_and_a_waking_phone_does_not_wait(device, tmp_path):
    with Server(tmp_path) as server:
        phone = device("phone", url=server.url)
        phone.page.clock.install()
        racing(phone, RACE)
        phone.press("3")
        expect(marble(phone, "red 4")).to_be_visible()
        server.kill()
        trouble = phone.page.locator(".trouble")
        expect(trouble).to_contain_text("The connection is lost")
        assert_fit_for_all(phone)
        # With the page's timers stopped, no retry is ever due: only waking can bring it back.
        phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 60)
        phone.page.wait_for_timeout(300)
        server.start()
        expect(trouble).to_be_visible()
        phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(trouble).to_be_hidden()
        phone.page.clock.resume()
        phone.press("2")
        expect(marble(phone, "green 3")).to_be_visible()
        phone.page.goto("about:blank")
    forget_lost_connections(phone)


def test_all_works_on_plain_http_behind_a_proxy_under_a_sub_path(device, tmp_path):
    with Proxy() as proxy:
        url = proxy.url.replace("127.0.0.1", "saloon.test")
        with Server(tmp_path, "--url", url) as server:
            proxy.target = server.port
            host = device(url=url)
            assert not host.page.evaluate("isSecureContext")
            host.press(host.page.get_by_role("button", name="Set up a table").first)
            host.page.get_by_label("Who plays Blue").select_option("A friend, by link")
            host.press("Start the game")
            host.press("Copy")
            expect(host.button("Copied")).to_be_visible()
            link = link_on(host)
            assert link.startswith(f"{url}#/table/")
            guest = sit(device("phone", url=url), link, "Bo", "Play Blue")
            proxy.cut()
            expect(host.page.locator('.player[data-seat="blue"]')).to_contain_text("Bo")
            host.page.reload()
            host.press("Spin")
            expect(guest.headline).to_have_text("Blue: your spin")
            for screen in (host, guest):
                screen.page.goto("about:blank")
                forget_lost_connections(screen)
