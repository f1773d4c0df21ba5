"""People in real browsers: their devices, games over days, the clock, notices and the club."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import (
    ZOE,
    assert_fit_for_all,
    assert_in_view,
    expect_refused,
    forget_lost_connections,
)
from tests.browser.tables import DEPOT, link_on, marble, racing, sit
from tests.server.client import eventually, limited
from tests.server.test_club import RED_WINS, SHORT
from tests.support import gunhand
from tests.support.serving import Server

RACE = {"red": [1], "green": [1]}


def press(screen, *labels):
    for label in labels:
        screen.press(label)


def my_games(screen, which="Unfinished games"):
    screen.page.goto("about:blank")
    screen.page.goto(screen.url)
    return screen.page.get_by_role("region", name=which, exact=True)


def test_a_host_adds_her_phone_with_all_her_powers_and_revokes_the_laptop(device):
    laptop, phone = device(), device("phone")
    racing(laptop, RACE, seats={"green": "deputy"}, names={"red": "Ann"})
    press(laptop, "Seats", "Add a device")
    phone.page.goto(link := link_on(laptop))
    expect(phone.button("Add this device")).to_be_visible()
    assert_fit_for_all(phone)
    phone.press("Add this device")
    games = phone.page.get_by_role("region", name="Unfinished games")
    expect(games).to_contain_text("Your turn")
    phone.press(games.get_by_role("link"))
    phone.press("3")
    expect(marble(laptop, "red 4")).to_be_visible()
    press(phone, "Menu")
    expect(phone.button("Abandon the game")).to_be_visible()
    press(phone, "Notices and devices")
    expect(phone.dialog.locator(".devices li")).to_have_count(2)
    assert_fit_for_all(phone)
    press(phone, "Revoke", "Revoke the device")
    expect(phone.dialog.locator(".devices li")).to_have_count(1)
    expect(laptop.page.locator(".waiting")).to_have_text("You are watching.")
    laptop.page.goto(link)
    expect(laptop.page.get_by_role("alert")).to_contain_text("has been used")
    expect_refused(laptop, 410)
    expect(my_games(laptop)).to_have_count(0)


def test_a_phones_first_screen_leads_to_the_lessons_and_then_to_ones_games(device):
    screen = device("phone")
    screen.resize(375, 553)
    assert_in_view(screen, screen.button("New here? Take a lesson"))
    screen.press("New here? Take a lesson")
    lesson = screen.page.get_by_role("button", name=re.compile("^The race"))
    expect(lesson).to_be_in_viewport()
    screen.press(lesson)
    expect(screen.button("Spin")).to_be_visible()
    racing(screen, RACE, seats={"green": "guest"}, first="green")
    games = my_games(screen)
    assert_in_view(screen, screen.button("Your turn in 1 game"))
    screen.press("Your turn in 1 game")
    due = games.get_by_role("link").first
    expect(due).to_be_in_viewport(ratio=1)
    expect(due).to_contain_text("Lesson: The raceYou and Deputy (bot)")
    assert_fit_for_all(screen)
    press(screen, games.get_by_role("button", name="Put away").first, "Put this game away")
    expect(screen.page.locator(".signpost")).to_have_text("My games: 1 unfinished")


def test_seats_outlast_the_browsers_storage_and_a_new_port(device, tmp_path):
    with Server(tmp_path) as server:
        screen = device(url=server.url)
        screen.press(screen.page.get_by_role("button", name="Play now against bots").first)
        expect(screen.headline).to_be_visible()
        screen.page.evaluate("localStorage.clear()")
        screen.page.goto("about:blank")
        server.stop()
        server.port = 0
        server.start()
        screen.url = server.url
        screen.press(my_games(screen).get_by_role("link"))
        expect(screen.button("Spin")).to_be_visible()
        screen.page.goto("about:blank")


def test_a_lost_answer_to_a_claim_loses_no_seat(device):
    host, guest = device(), device()
    racing(host, RACE, seats={"green": "guest"})
    guest.page.goto(link_on(host))
    guest.page.route("**/claim", lambda route: (route.fetch(), route.abort()), times=1)
    guest.press("Play Green")
    expect(guest.dialog).to_contain_text("cannot be reached")
    guest.press("Play Green")
    host.press("3")
    guest.press("2")
    expect(marble(host, "green 3")).to_be_visible()
    forget_lost_connections(guest)


def test_a_link_that_gives_a_seat_away_has_its_name_and_says_when_it_is_dead(device):
    host, friend, late = device(), device(name="Somebody"), device()
    racing(host, RACE, seats={"green": "deputy"}, names={"red": "Ann"})
    press(host, "Seats", "Give the seat away")
    friend.page.goto(link := link_on(host))
    expect(friend.dialog.get_by_label("Your name")).to_have_value("Ann")
    friend.press("Take the seat")
    expect(friend.headline).to_have_text("What did you spin?")
    late.page.goto(link)
    expect(late.dialog).to_contain_text("This invitation is dead")
    expect_refused(late, 403)


def test_three_people_finish_a_showdown_though_never_there_together(device, tmp_path):
    drovers, miners = DEPOT["gangs"]
    brisk = DEPOT | {"rules": {"bounds": 1, "horse_cards": 1}}
    brisk["gangs"] = [gang | {"men": [gang["men"][0] | {"cards": 2}]} for gang in (drovers, miners)]
    with Server(tmp_path) as server:
        players = {seat: device("phone", url=server.url) for seat in ("drovers", "miners", "law")}
        host = players["drovers"]
        host.sit_down(
            "showdown", options={"scenario": brisk}, seats={"miners": "guest", "law": "guest"}
        )
        link, table = link_on(host), host.table
        host.page.goto("about:blank")
        for seat, role in (("miners", "Play Miners"), ("law", "Play the law")):
            sit(players[seat], link, seat.title(), role)
            expect(players[seat].headline).to_be_visible()
            players[seat].page.goto("about:blank")
        told = visits = 0
        while seat := host.ask(f"api/tables/{table}")["to_act"]:
            server.kill() if visits % 2 else server.stop()
            server.start()
            screen, visits = players[seat], visits + 1
            screen.page.goto(f"{screen.url}#/turn")
            expect(screen.headline).to_be_visible()
            told += screen.page.locator(".meanwhile").count()
            while screen.status()["to_act"] == seat:
                if screen.page.locator(".desk.asking").is_visible() and not gunhand.is_over(screen):
                    gunhand.answer(screen)
                screen.page.wait_for_timeout(50)
            screen.page.goto("about:blank")
        assert (visits >= 4, told > 0) == (True, True)
        for screen in players.values():
            expect(my_games(screen, "Finished games")).to_contain_text("The Depot")
        host.press(host.page.get_by_role("link", name="The club"))
        expect(host.page.locator(".ladder tbody tr")).to_have_count(3)
        with host.context.expect_page() as opened:
            host.press(host.page.get_by_role("link", name="Gazette"))
        expect(opened.value.locator("body")).to_contain_text("Gazette", ignore_case=True)
        for screen in players.values():
            screen.page.goto("about:blank")
            forget_lost_connections(screen)


def test_a_clock_runs_down_and_a_returning_player_is_told(device, tmp_path):
    with limited(tmp_path, shortest_turn_seconds=1) as server:
        screen = device("phone", url=server.url)
        screen.press(screen.page.get_by_role("button", name="Set up a table").first)
        screen.page.get_by_label("Time for a turn").select_option("A day")
        screen.press("Start the game")
        expect(screen.page.get_by_role("timer")).to_have_text("24 hours left")
        assert_fit_for_all(screen)
        options = {"players": 2, "first": "red", "position": RACE}
        screen.sit_down("slade", options=options, seats={"green": "deputy"}, turn_seconds=4)
        expect(screen.page.get_by_role("timer")).to_have_text(re.compile(r"0:0\d left"))
        address, table = screen.page.url, screen.table
        screen.page.goto("about:blank")
        eventually(lambda: screen.ask(f"api/tables/{table}")["ply"] > 2)
        screen.page.goto(address)
        screen.press(re.compile("While you were away: Red ran out of time"))
        expect(screen.dialog).to_contain_text("Green spins")
        assert_fit_for_all(screen)
        screen.press("Watch it happen")
        expect(screen.button("Spin")).to_be_visible()
        screen.page.goto("about:blank")


def test_the_club_shows_ratings_purses_and_head_to_head(device, size):
    host, guest = device(size, name="Ann"), device()
    host.sit_down(
        "slade", options=SHORT | {"money": True}, seats={"green": "guest"}, real_dice=True
    )
    sit(guest, link_on(host), ZOE, "Play Green")
    for spin in RED_WINS[::2]:
        host.press(spin[-1])
    expect(host.headline).to_have_text("Red wins!")
    host.page.goto(f"{host.url}#/club")
    expect(host.page.locator(".ladder .mine")).to_contain_text(re.compile(r"Ann1\d\d\d1 of 1\+\$"))
    expect(host.page.locator(".past li", has_text=ZOE).first).to_contain_text("real dice")
    assert_fit_for_all(host)
    host.press(host.page.locator(".ladder .mine button"))
    expect(host.dialog.locator("tbody")).to_have_text(f"{ZOE}100")
    assert_fit_for_all(host)


@pytest.mark.slow
def test_the_app_can_be_installed_and_its_worker_shows_a_push(device):
    screen = device()
    page, session = screen.page, screen.context.new_cdp_session(screen.page)
    manifest = session.send("Page.getAppManifest")
    assert manifest["errors"] == []
    for icon in json.loads(manifest["data"])["icons"]:
        assert page.request.get(screen.url + icon["src"]).headers["content-type"] == "image/png"
    press(screen, "You", screen.page.get_by_label("Notices on this device"))
    expect(screen.dialog.get_by_role("alert")).to_contain_text("blocked for this site")
    expect(page.get_by_label("Notices on this device")).not_to_be_checked()
    # A headless browser has no push service and shows nothing, so the worker's call is listened to.
    with screen.context.expect_event("serviceworker") as started:
        page.evaluate("navigator.serviceWorker.register('notice-worker.js').then(() => 0)")
    shown = started.value.evaluate(
        """(data) => new Promise((resolve) => {
        registration.showNotification = (title, { body }) => resolve([title, body]);
        const push = new PushEvent("push", { data });
        push.waitUntil = () => {};
        dispatchEvent(push);
    })""",
        json.dumps({"title": "Your turn", "body": "In the Depot.", "tag": "turn-1"}),
    )
    assert shown == ["Your turn", "In the Depot."]
