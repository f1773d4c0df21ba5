import math
import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.checks import ZOE, assert_fit_for_all, downloaded, watch
from tests.browser.tables import DEPOT, at_the_depot, piece
from tests.support import gunhand

ARMED = ["ready ed", "done", "ready zoe", "done", "deck drovers"]


def man(screen, key):
    return screen.page.locator(f'[data-man="{key}"]')


def go_to(screen, at):
    """A finger cannot point first, so it is shown the route and confirms."""
    expect(screen.page.locator(".how")).to_be_visible()
    screen.pick(at)
    if screen.touch:
        screen.press("Go")


def where(screen, key):
    return screen.status()["view"]["men"][key]["at"]


def view_box(screen):
    """The map has none until the browser has measured it."""
    return [float(n) for n in screen.page.locator(".map[viewBox]").get_attribute("viewBox").split()]


def test_a_whole_showdown_by_clicks_ends_in_the_gazette(screen):
    screen.sit_down("showdown", seats={"doud": "deputy", "law": "deputy"}, names={"butters": ZOE})
    gunhand.play_to_the_end(screen)
    expect(screen.log.locator("p").last).to_contain_text(screen.headline.inner_text())
    assert screen.status()["to_act"] is None
    assert_fit_for_all(screen)
    with screen.context.expect_page() as opened:
        screen.press(screen.page.get_by_role("link", name="Read the Gazette"))
    expect(opened.value.locator("body")).to_contain_text("Gunslick Gazette", ignore_case=True)
    save = screen.page.get_by_role("link", name="Save the Gazette")
    assert "<svg" in downloaded(screen, save).read_text(encoding="utf-8")


def test_the_card_the_decks_and_the_sun_are_shown(screen):
    at_the_depot(screen, "card ed", "wait")
    strip = screen.page.get_by_role("region", name="Card and time")
    expect(strip.locator(".card")).to_have_text("Ed")
    expect(strip).to_contain_text("Bound 1 of 6")
    expect(strip).to_contain_text("203 cards to sundown")
    expect(strip.locator(".piles > span")).to_have_text(["16 left", "17 left"])
    expect(screen.page.get_by_role("list", name="Drovers")).to_contain_text("Ed3")
    expect(screen.choices).to_contain_text("Turn the top card of the deck of Miners")
    assert_fit_for_all(screen)
    screen.press(ZOE)
    expect(screen.headline).to_have_text(f"{ZOE}: your card")
    expect(strip).to_contain_text("202 cards to sundown")
    assert_fit_for_all(screen)


def test_reach_sight_and_the_route_in_inches_and_cards(screen):
    at_the_depot(screen, "card ed")
    expect(screen.page.locator(".reach")).to_be_visible()
    expect(screen.page.locator(".shade path")).to_be_visible()
    screen.pick([5, 9]) if screen.touch else screen.page.mouse.move(*screen.spot([5, 9]))
    # Eleven inches as the crow flies, but the shed is in the way.
    expect(screen.page.locator(".readout")).to_have_text(re.compile(r"1[34]\.\d inches, 4 cards"))
    expect(screen.page.locator(".stop")).to_have_count(4)
    assert_fit_for_all(screen)
    screen.press("Sight")
    expect(screen.page.locator(".shade path")).to_be_hidden()


def test_a_man_is_seen_to_walk_round_a_corner(device, size):
    screen = device(size, speed="normal")
    at_the_depot(screen, "card ed", "move 7,17", "card marshal", "wait", "card ed")
    spots = watch(screen, '[data-piece="ed"]', "transform")
    go_to(screen, [8.6, 13.9])
    expect(screen.headline).to_have_text("Which card came up?")
    walked = [tuple(map(float, re.findall(r"[\d.]+", at)[:2])) for at in spots()]
    assert len(walked) > 2
    assert not any(x < 8 and y < 15 for x, y in walked)


def test_the_ruler_measures_from_man_to_man(screen):
    at_the_depot(screen, "card ed")
    screen.press("Ruler")
    screen.pick_drawn(piece(screen, "ed"))
    screen.pick_drawn(piece(screen, "zoe"))
    expect(screen.page.locator(".ruler")).to_have_text("12.0 in")
    assert where(screen, "ed") == [5, 20]


@pytest.mark.journey(size="desktop")
def test_aiming_shows_the_sum_and_real_dice_settle_the_volley(screen):
    at_the_depot(screen, "card marshal", "wait", "card zoe", "prone", "card ed", opening=ARMED)
    expect(screen.page.locator(".how")).to_be_visible()
    screen.pick_drawn(piece(screen, "zoe"))
    figures = screen.page.locator(".sum b")
    expect(figures).to_have_text(["39", "− 12", "+ 18", "− 20", "= 25%"])
    screen.page.get_by_label("Rounds", exact=True).fill("3")
    expect(figures).to_have_text(["39", "− 12", "+ 9", "− 20", "= 16%"])
    expect(screen.choices).to_contain_text("makes him wanted")
    assert_fit_for_all(screen)
    screen.press("Fire 3 rounds")
    expect(screen.choices).to_contain_text(f"16 or less hits {ZOE}")
    assert_fit_for_all(screen)
    screen.page.get_by_label("1 to 100").fill("16")
    screen.press("Enter")
    screen.press("3")
    expect(man(screen, "zoe").get_by_role("img", name="1 wound")).to_be_visible()
    expect(man(screen, "ed").get_by_role("img", name="3 of 6 rounds")).to_be_visible()
    expect(man(screen, "ed").locator(".round")).to_have_count(3)
    expect(screen.page.locator(".mark.down")).to_have_text("2")
    expect(screen.page.locator(".mark.wanted")).to_have_count(2)


def test_a_posse_takes_the_place_of_sundown(device):
    screen, town = device(), DEPOT | {"rules": {"posse": 2}}
    shot = ["card ed", "fire marshal 6", "roll 1", "wound 6"]
    at_the_depot(screen, *shot, opening=ARMED, options={"scenario": town})
    expect(screen.page.locator(".day")).to_contain_text("Bound 1 of 3101 cards to the posse")
    expect(piece(screen, "marshal")).to_have_class(re.compile("dead"))


def test_breaking_an_ordinance_says_so_beforehand(screen):
    at_the_depot(screen, "card ed")
    expect(piece(screen, "ed").locator(".gun")).to_have_count(0)
    cautioned = screen.choices.get_by_role("group", name="This breaks Ordinance 1")
    screen.press(cautioned.get_by_role("button", name="Draw"))
    expect(piece(screen, "ed").locator(".gun")).to_have_count(1)
    expect(screen.page.locator('[data-tag="ed"] .warned')).to_be_visible()


def test_a_prone_man_is_told_why_he_cannot_go(screen):
    at_the_depot(screen, "card ed", "prone", "card marshal", "wait", "card ed")
    expect(screen.button("Stand up")).to_be_visible()
    expect(piece(screen, "ed")).to_have_class(re.compile("lying"))
    screen.pick([10, 24])
    expect(screen.refusal).to_contain_text("stand up")


def test_pieces_on_one_spot_stand_apart(screen):
    at_the_depot(screen, "card slim")
    expect(piece(screen, "slim")).to_have_class(re.compile("mounted"))
    screen.press("Dismount")
    expect(piece(screen, "slim-horse")).to_be_visible()
    rider, horse = (piece(screen, key).bounding_box() for key in ("slim", "slim-horse"))
    middles = [
        (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in (rider, horse)
    ]
    assert math.dist(*middles) > rider["width"]
    for click in ("Marshal", "Wait this card", "Slim"):
        screen.press(click)
    expect(screen.page.locator(".how")).to_be_visible()
    screen.pick_drawn(piece(screen, "slim-horse").locator(".facing"))
    expect(screen.headline).to_have_text("Slim's horse")
    screen.press("Mount his horse")
    expect(piece(screen, "slim")).to_have_class(re.compile("mounted"))


def test_roofs_open_over_what_is_inside_and_on_request(screen):
    at_the_depot(screen)
    lifted = screen.page.locator(".roof.open")
    expect(lifted).to_have_attribute("data-building", "depot")
    expect(screen.page.locator(".door")).to_have_count(2)
    expect(screen.page.locator(".pane")).to_have_count(1)
    screen.press("Roofs")
    expect(lifted).to_have_count(2)


def test_the_map_pans_and_zooms(screen):
    at_the_depot(screen, "card ed")
    expect(screen.page.locator(".reach")).to_be_visible()
    whole, (x, y) = view_box(screen), screen.spot([15, 15])
    if screen.touch:
        touch = screen.context.new_cdp_session(screen.page)

        def swipe(*frames):
            kinds = ["touchStart", *["touchMove"] * (len(frames) - 1), "touchEnd"]
            for kind, xs in zip(kinds, [*frames, []], strict=True):
                points = [{"x": x + dx, "y": y, "id": n} for n, dx in enumerate(xs)]
                touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

        swipe([-30, 30], [-50, 50], [-70, 70])
        zoomed = view_box(screen)
        swipe([0], [-25], [-50])
    else:
        screen.page.mouse.move(x, y)
        screen.page.mouse.wheel(0, -100)
        screen.press("Zoom in")
        zoomed = view_box(screen)
        screen.page.mouse.move(x, y)
        screen.page.mouse.down()
        screen.page.mouse.move(x - 50, y, steps=3)
        screen.page.mouse.up()
    assert zoomed[2] < whole[2] / 1.4
    assert view_box(screen)[0] > zoomed[0] + 0.5
    assert where(screen, "ed") == [5, 20]
    screen.press("Whole town")
    assert view_box(screen) == pytest.approx(whole)


def test_a_phone_closes_in_on_the_man_in_turn(device):
    screen = device("phone")
    at_the_depot(screen, "card ed", whole=False)
    for key, clicks in (("ed", []), ("marshal", ["Wait this card", "Marshal"])):
        for click in clicks:
            screen.press(click)
        expect(screen.page.locator(".reach")).to_be_visible()
        (x, y, width, height), at = view_box(screen), where(screen, key)
        assert width < 25
        assert x < at[0] < x + width
        assert y < at[1] < y + height


def test_a_warned_rider_is_told_what_riding_on_will_cost(screen):
    at_the_depot(screen, "card slim", "draw", "card marshal", "wait", "card slim")
    screen.press("Go to the gold")
    expect(screen.choices).to_contain_text("this makes him wanted")
    screen.press("Back")
    expect(screen.button("Holster")).to_have_class("primary")
    assert_fit_for_all(screen)


def test_a_man_is_moved_by_keyboard(device):
    screen = device()
    at_the_depot(screen, "card ed")
    expect(screen.page.locator(".reach")).to_be_visible()
    screen.page.get_by_role("application").focus()
    for key in ("ArrowRight", "ArrowRight", "Shift+ArrowDown"):
        screen.page.keyboard.press(key)
    expect(screen.page.locator(".readout")).to_have_text("2.1 inches, 1 card.")
    screen.page.keyboard.press("Enter")
    expect(screen.log).to_contain_text("Big Ed moves")
    assert where(screen, "ed") == [7, 20.1]


def test_a_far_spot_is_a_standing_order_that_outlasts_a_reload(screen):
    at_the_depot(screen, "card ed")
    go_to(screen, [12, 22])
    expect(man(screen, "ed")).to_contain_text("Walking to")
    expect(screen.page.locator(".flag")).to_be_visible()
    assert_fit_for_all(screen)
    screen.page.reload()
    for click in ("Marshal", "Hold until threatened", "Big Ed"):
        screen.press(click)
    expect(screen.log.get_by_text("Big Ed moves")).to_have_count(2)
    expect(man(screen, "ed")).not_to_contain_text("Walking to")
    assert where(screen, "ed") == pytest.approx([12, 22], abs=0.15)


def test_a_horse_keeps_going_and_nobody_is_asked_to_say_done(screen):
    at_the_depot(screen, "card horse")
    screen.press("Go to the gold")
    for _ in range(2):
        screen.press("Horse Card")
    expect(screen.log.get_by_text("Slim rides")).to_have_count(3)
    screen.press("Cancel the order of Slim")
    screen.press("Horse Card")
    expect(screen.headline).to_have_text("Slim may ride")


def test_an_order_stops_when_something_new_threatens(screen):
    at_the_depot(screen, "card ed")
    screen.press("Hold until threatened")
    expect(man(screen, "ed")).to_contain_text("Holding")
    for click in (ZOE, "Draw", "Big Ed"):
        screen.press(click)
    expect(screen.choices).to_contain_text(f"Stopped holding: {ZOE} has a gun on him.")
    assert_fit_for_all(screen)
    screen.press("Carry on")
    expect(screen.log.get_by_text("Big Ed waits")).to_have_count(2)


def test_a_take_back_calls_the_order_off_too(screen):
    at_the_depot(screen, "card ed")
    screen.press("Go to the gold")
    expect(man(screen, "ed")).to_contain_text("Walking to")
    expect(screen.headline).to_have_text("Which card came up?")
    screen.press("Take back")
    expect(screen.headline).to_have_text("Big Ed: your card")
    expect(man(screen, "ed")).not_to_contain_text("Walking to")
    assert where(screen, "ed") == [5, 20]


def test_a_take_back_leaves_earlier_orders_alone(device):
    screen = device()
    at_the_depot(screen, "card ed")
    for click in ("Hold until threatened", ZOE, "More", "Go prone"):
        screen.press(click)
    expect(screen.headline).to_have_text("Which card came up?")
    screen.press("Take back")
    expect(screen.headline).to_have_text(f"{ZOE}: your card")
    expect(man(screen, "ed")).to_contain_text("Holding")


def test_a_short_ride_is_no_order(device):
    screen = device()
    at_the_depot(screen, "card horse")
    go_to(screen, [8, 26])
    screen.press("Horse Card")
    expect(screen.headline).to_have_text("Slim may ride")


def test_a_double_click_or_a_held_key_answers_only_one_question(device):
    screen = device()
    at_the_depot(screen, opening=[])
    screen.button("Slim draws").focus()
    screen.page.keyboard.down("Enter")
    expect(screen.button("Start the showdown")).to_be_focused()
    screen.page.keyboard.down("Enter")
    screen.page.keyboard.up("Enter")
    mouse = screen.context.new_cdp_session(screen.page)
    now = time.time()
    for side, moment in (("Drovers", now), ("Miners", now + 0.1)):
        expect(screen.headline).to_have_text(f"You play {side}")
        box = screen.button("Start the showdown").bounding_box()
        # Stamped a tenth of a second apart, however slow this machine is.
        press = {"x": box["x"] + 9, "y": box["y"] + 9, "button": "left", "timestamp": moment}
        for kind in ("mousePressed", "mouseReleased"):
            mouse.send("Input.dispatchMouseEvent", {"type": kind, "clickCount": 1, **press})
    expect(screen.headline).to_have_text("You play Miners")
    assert screen.status()["ply"] == 2


def test_a_curtain_keeps_the_hiding_place_secret_at_one_screen(screen):
    screen.sit_down("showdown", real_dice=True)
    curtain, kid = screen.page.locator(".curtain"), piece(screen, "kid-grey")
    expect(curtain).to_contain_text("the Butters Bunch")
    assert_fit_for_all(screen)
    screen.press("Nobody else is looking")
    screen.pick([18, 20])
    expect(screen.refusal).to_contain_text("house")
    expect(screen.button("Hide here")).to_be_disabled()
    for click in ("Saloon", "Zoom in", "Hide here"):
        screen.press(click)
    for click in ("Start the showdown", "Start the showdown", "The Butters Bunch"):
        expect(screen.button(click)).to_be_visible()
        expect(kid).to_have_count(0)
        screen.press(click)
    public = screen.page.locator(".viewport").inner_html()

    screen.press("Kid Grey")
    expect(curtain).to_be_visible()
    expect(kid).to_have_count(0)
    screen.press("Nobody else is looking")
    expect(kid).to_be_visible()
    expect(screen.page.locator('.roof.open[data-building="saloon"]')).to_be_attached()
    screen.press("Zoom in")
    screen.press("Hold until threatened")
    expect(screen.log.locator("p").last).to_have_text("Kid Grey stays hidden.")
    expect(screen.headline).to_have_text("Which card came up?")
    assert screen.page.locator(".viewport").inner_html() == public
    expect(man(screen, "kid-grey")).not_to_contain_text("Holding")

    for click in (
        "Horse Card",
        "More",
        "Pass for Pierce, Brown and Bob",
        "Pass for Red",
        "Pass this card",
        "Kid Grey",
    ):
        screen.press(click)
    expect(curtain).to_be_visible()
    screen.press("Menu")
    screen.press("Review the game")
    expect(screen.dialog).to_contain_text("gives a hiding place away")
