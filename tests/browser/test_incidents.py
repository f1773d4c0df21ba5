"""Everybody is told what people do besides moving, and no slip does it for them."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_all
from tests.browser.slips import press_twice
from tests.browser.tables import DEPOT, at_the_depot, link_on, marble, racing, sit

RACE = {"red": [1, 10], "green": [1]}
TURNED = "\u202eAl"
PERSIAN = "می\u200cروی"


@pytest.fixture
def pair(device):
    host = device()
    racing(host, RACE, seats={"green": "guest"}, money=True)
    return host, sit(device(), link_on(host), "Bo", "Play Green")


def expect_told(screen, words):
    expect(screen.page.locator("#notices")).to_contain_text(words)
    expect(screen.log.locator(".incident", has_text=words)).to_have_count(1)


def test_a_take_back_a_stand_in_and_a_resignation_are_told_and_the_review_agrees(pair):
    host, guest = pair
    host.press("2")
    host.press(host.choices.get_by_role("button", name="From 10 to 12"))
    expect(marble(guest, "red 12")).to_be_visible()
    press_twice(host, host.button("Take back"), marble(host, "red 10").wait_for)
    expect_told(guest, "took a move back")
    expect(host.refusal).to_be_empty()

    guest.press("Seats")
    press_twice(guest, guest.button("Let a bot play"), guest.button("Take my seat back").wait_for)
    expect_told(host, "A bot took over")
    assert host.status()["seats"]["green"]["bot"] == "deputy"
    guest.press("Take my seat back")
    expect_told(host, "took over from the bot")
    for click in ("Resign", guest.dialog.locator(".primary")):
        guest.press(click)
    expect_told(host, "Bo (green) resigned")
    expect(host.page.locator(".pot")).to_contain_text("$0")
    expect(host.choices).to_contain_text("Red $2,700")
    assert_fit_for_all(host)

    host.press("Review the game")
    host.press("To the end")
    expect(host.headline).to_have_text("Red wins!")
    expect(host.log).to_contain_text("resigned")
    expect(host.button("Play on from here")).to_be_enabled()


def test_what_happened_while_the_socket_was_down_is_not_missed(device):
    screen = device()
    racing(screen, RACE, "spin 2")
    keys = json.loads(screen.page.evaluate("localStorage['gunslick:tables']"))[screen.table]
    lines = []
    screen.page.route_web_socket("**/live", lambda line: lines.append(line.connect_to_server()))
    screen.page.reload()
    expect(screen.headline).to_have_text("Red: play your 2")
    screen.page.route("**/api/health", lambda _: None)
    lines[0].close()
    expect(screen.page.locator(".trouble")).to_be_visible()

    def post(path, seat, **data):
        headers = {"authorization": f"Bearer {keys['tokens'][seat]}"}
        address = f"{screen.url}api/tables/{screen.table}/{path}"
        assert screen.page.request.post(address, headers=headers, data=data).ok

    for bot in ("deputy", None):
        post("seats/green/stand-in", "green", bot=bot)
    post("moves", "red", version=screen.status()["version"], move="move 10")
    screen.page.unroute_all(behavior="ignoreErrors")
    screen.page.evaluate("dispatchEvent(new Event('online'))")
    expect(marble(screen, "red 12")).to_be_visible()
    expect(screen.log.locator(".incident")).to_have_count(2)
    screen.page.goto("about:blank")


def test_the_last_person_is_asked_before_bots_play_on_alone(device):
    screen = device()
    racing(screen, RACE, seats={"green": "deputy"})
    screen.press("Seats")
    press_twice(screen, screen.button("Let a bot play"), screen.button("Never mind").wait_for)
    expect(screen.dialog).to_contain_text("No person will be left")
    assert screen.status()["seats"]["red"]["bot"] is None
    screen.press("Let a bot play")
    expect(screen.page.locator(".waiting")).to_contain_text("A bot is playing Red")


def test_a_latecomer_is_told_why_a_deputy_plays_his_hidden_man(device):
    host = device()
    host.sit_down("showdown", seats={"butters": "guest"}, moves=["hide kid-grey 25.5,14.2"])
    late = sit(device("phone"), link_on(host), "Bo", "Play the Butters Bunch")
    expect(late.page.locator(".waiting")).to_contain_text("A deputy plays the hidden man")
    expect(late.page.locator('[data-piece="kid-grey"]')).to_have_count(0)
    assert_fit_for_all(late)


def test_a_name_cannot_turn_the_words_round_it(device):
    screen = device()
    town = json.loads(json.dumps(DEPOT).replace("Big Ed", PERSIAN))
    at_the_depot(
        screen, "card ed", "wait", "card marshal", "wait", "card ed", options={"scenario": town}
    )
    expect(screen.log).to_contain_text(f"\u2068{PERSIAN}\u2069 waits")
    expect(screen.headline).to_have_text(f"\u2068{PERSIAN}\u2069: your card")
    isolated = "async (name) => (await import('./lib/words.js')).isolated(name)"
    assert screen.page.evaluate(isolated, TURNED) == "Al"
