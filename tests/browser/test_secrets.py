"""At one screen, a hidden man's turn leaves nothing for the rival who takes the mouse."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_all
from tests.browser.tables import DEPOT, at_the_depot, piece

KID = {"id": "kid", "name": "Kid", "hides": True, "cards": 4, "weapon": "revolver"}
DROVERS, MINERS = DEPOT["gangs"]
HIDEOUT = DEPOT | {"gangs": [DROVERS | {"men": [*DROVERS["men"], KID]}, MINERS]}
OPENING = ["hide kid 3,12", "done", "done", "deck drovers", "card kid"]
IN_THE_SHED = [5, 14]
CURSOR = "at => getComputedStyle(document.elementFromPoint(...at)).cursor"


@pytest.fixture
def shared(device):
    screen = device()
    at_the_depot(screen, opening=OPENING, options={"scenario": HIDEOUT})
    expect(screen.page.locator(".curtain")).to_be_visible()
    return screen


def pick_a_spot_in_the_shed(screen):
    screen.press("Nobody else is looking")
    expect(piece(screen, "kid")).to_be_visible()
    screen.pick(IN_THE_SHED)


@pytest.mark.journey
def test_a_secret_move_is_confirmed_away_from_the_map(shared):
    expect(shared.button("Hint")).to_be_hidden()
    pick_a_spot_in_the_shed(shared)
    expect(shared.button("Hint")).to_be_visible()
    first_offer = shared.button("Go").element_handle()
    shared.pick(IN_THE_SHED)
    first_offer.wait_for_element_state("hidden")
    box = shared.button("Go").bounding_box()
    assert shared.status()["ply"] == len(OPENING)
    shared.press("Go")
    expect(shared.headline).to_have_text("Which card came up?")
    # Which button it was left on would tell whether he moved.
    assert shared.page.evaluate(CURSOR, [box["x"] + 5, box["y"] + 5]) == "none"
    shared.page.mouse.move(*shared.spot([15, 20]))
    assert shared.page.evaluate(CURSOR, shared.spot([15, 20])) == "crosshair"


def test_a_mouse_left_on_the_hiding_place_shows_and_points_at_nothing(shared):
    page = shared.page
    pick_a_spot_in_the_shed(shared)
    shared.button("Go").press("Enter")
    shared.button("<b>Zoë</b>").press("Enter")
    expect(page.locator(".reach")).to_be_visible()
    x, y = shared.spot(IN_THE_SHED)
    page.mouse.move(x + 2, y + 1)
    page.mouse.down()
    page.mouse.up()
    assert page.evaluate(CURSOR, [x + 2, y + 1]) == "none"
    expect(page.locator('.roof.open[data-building="shed"]')).to_have_count(0)
    expect(page.locator(".route")).to_have_count(0)
    assert shared.status()["ply"] == len(OPENING) + 2

    page.mouse.move(5, 5)
    page.mouse.move(*shared.spot([15, 15]))
    expect(page.locator(".route")).to_be_attached()


def test_a_hidden_mans_order_is_cancelled_only_behind_the_curtain(shared):
    card = shared.page.locator('[data-man="kid"]')
    shared.press("Nobody else is looking")
    shared.press("Hold until threatened")
    for answer in ("Carry on", "Cancel his order"):
        expect(shared.headline).to_have_text("Which card came up?")
        expect(card).to_contain_text("Orders are secret")
        expect(card.get_by_role("button")).to_have_count(0)
        for click in ("Marshal", "Wait this card", "Kid", "Nobody else is looking"):
            shared.press(click)
        expect(shared.headline).to_have_text("Kid: holding")
        assert_fit_for_all(shared)
        shared.press(answer)
    expect(shared.headline).to_have_text("Kid: your card")
    expect(shared.log.get_by_text("Kid stays hidden")).to_have_count(2)
