import re

import pytest
from playwright.sync_api import expect

from gunslick.catalog import warm_up
from tests.browser.checks import assert_fit_for_all, assert_in_view
from tests.browser.tables import marble
from tests.coach.positions import AT_THE_GATE, DITHERED, EDS_CARD, LAST_CHANCE
from tests.server.cold import cold_server

pytestmark = pytest.mark.xdist_group("compiled")


@pytest.fixture(scope="module", autouse=True)
def _compiled():
    """So that no wait in the browser has to outlast the compiler."""
    warm_up("slade")
    warm_up("showdown")


def test_a_hint_ranks_the_marbles_and_the_bar_follows_the_move(screen):
    screen.sit_down("slade", options=LAST_CHANCE, moves=["spin 2"], real_dice=True)
    screen.press("Hint")
    advice = screen.page.locator(".advice button")
    expect(advice).to_have_text([re.compile(r"%.*from 20 to 22"), re.compile(r"%.*from 50 to 52")])
    expect(screen.page.locator(".sketch.good")).to_have_count(1)
    screen.press(screen.page.get_by_label("Winning chances").last)
    red = screen.page.locator('.chances [title="Red"]')
    expect(red).to_have_text(re.compile(r"^[5-9]\d%$"))
    assert_fit_for_all(screen)
    if screen.touch:  # the first tap only draws the move
        screen.press(advice.last)
        expect(advice.last).to_have_class("drawn")
        expect(marble(screen, "red 50")).to_be_visible()
    screen.press(advice.last)
    expect(marble(screen, "red 52")).to_be_visible()
    expect(red).to_have_text(re.compile(r"^[<12]?\d%$"))
    expect(screen.page.locator(".sketch, .advice button")).to_have_count(0)


def test_the_host_switches_hints_and_the_bar_off(device):
    screen = device(chances=True)
    screen.sit_down("slade", options=LAST_CHANCE, moves=["spin 2"])
    hint, bar = screen.page.locator("[data-tool=hint]"), screen.page.locator(".chances")
    expect(hint).to_be_visible()
    expect(bar).to_contain_text("Chances to win")
    screen.press("Menu")
    for label, gone in (("Allow hints", hint), ("Allow the winning-chance bar", bar)):
        screen.dialog.get_by_label(label).uncheck()
        expect(gone).to_be_hidden()
    screen.press("Review the game")
    expect(screen.button("Play on from here")).to_be_visible()
    expect(screen.button("Analyse the game")).to_have_count(0)


def test_a_showdown_is_won_by_a_hint(device):
    screen = device("phone", chances=True)
    screen.sit_down("showdown", options=AT_THE_GATE, moves=EDS_CARD, real_dice=True)
    screen.press("Hint")
    best = screen.page.locator(".advice button").first
    expect(best).to_contain_text("100%Big Ed drags the sack")
    expect(best).to_contain_text("This figure is exact")
    expect(screen.page.locator(".advice .hint")).to_contain_text("An estimate")
    screen.press(best)
    expect(screen.headline).to_have_text("Victory for Drovers!")
    expect(screen.page.locator(".chances")).to_be_hidden()


def test_a_hint_makes_way_for_what_the_player_opens_next(device):
    screen = device("phone")
    screen.resize(375, 553)
    screen.sit_down("showdown", options=AT_THE_GATE, moves=EDS_CARD, real_dice=True)
    screen.press("Hint")
    expect(screen.page.locator(".advice button").first).to_be_visible()
    screen.press("More")
    expect(screen.page.locator(".advice button, .sketch")).to_have_count(0)
    assert_in_view(screen, screen.button("Back"))


def test_a_finished_game_is_analysed_and_a_mistake_is_shown_on_the_map(screen):
    screen.sit_down("showdown", options=AT_THE_GATE, moves=DITHERED, names={"drovers": "Ann"})
    screen.press(screen.page.get_by_role("link", name="Analyse the game"))
    account = screen.page.get_by_role("region", name="Drovers").last
    expect(account).to_contain_text("Ann (Drovers)")
    expect(account.get_by_text("The cards and dice gave you")).to_be_in_viewport()
    expect(screen.page.locator('.player[data-seat="drovers"]')).to_contain_text("Ann")
    expect(screen.page.locator(".graph .line")).to_have_count(2)
    expect(screen.page.locator(".analysis > .hint")).to_contain_text("All figures are estimates")
    screen.press(account.get_by_role("button", name=re.compile("Big Ed goes prone")))
    expect(screen.page.get_by_role("slider", name="Move")).to_have_value(str(len(EDS_CARD)))
    expect(screen.page.locator(".sketch.good, .sketch.poor")).to_have_count(2)
    expect(screen.page.locator(".desk").get_by_text("Played: Big Ed goes")).to_be_in_viewport()
    expect(screen.page.locator(".sketch.good")).to_be_in_viewport()
    expect(screen.page.locator(".map")).to_be_in_viewport(ratio=0.9)
    assert_fit_for_all(screen)


def test_the_table_says_that_the_marshal_warms_up_and_stays_usable(device, tmp_path):
    with cold_server(tmp_path) as (server, let_it_warm):
        screen = device(url=server.url)
        screen.sit_down("slade", options=LAST_CHANCE, moves=["spin 2"], seats={"green": "marshal"})
        desk = screen.page.locator(".desk")
        expect(desk).to_contain_text("The marshal is warming up")
        screen.press(re.compile("From 20 to 22"))
        expect(screen.log).to_contain_text("Green spins")
        let_it_warm()
        expect(desk).not_to_contain_text("warming up")
        screen.page.goto("about:blank")


def test_the_analysis_of_a_resigned_game_says_who_won_and_why(screen):
    screen.sit_down(
        "slade",
        options=LAST_CHANCE,
        moves=["spin 2", "move 20"],
        seats={"green": "guest"},
        real_dice=True,
    )
    expect(screen.dialog).to_contain_text("Invite")
    screen.page.keyboard.press("Escape")
    for click in ("Seats", "Resign", screen.dialog.locator(".primary")):
        screen.press(click)
    screen.page.keyboard.press("Escape")
    screen.press(screen.page.get_by_role("link", name="Analyse the game"))
    analysis = screen.page.locator(".analysis")
    expect(analysis.locator(".outcome")).to_contain_text("resigned, so the game goes to Green")
    expect(analysis).to_contain_text("need not add up")
    green = screen.page.get_by_role("region", name="Green").last
    expect(green).to_contain_text(re.compile(r"won, from \d+% to 100%.*game ended gave you \+"))
    assert_fit_for_all(screen)
