import itertools
import math
import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fit_for_all, watch
from tests.browser.tables import link_on, marble, racing, sit

HOLES = """() => [...document.querySelectorAll(".hole")].map((hole) => {
    const { x, y, width } = hole.getBoundingClientRect();
    return [x, y, width];
})"""


def card(screen, colour):
    return screen.page.locator(f'.player[data-seat="{colour}"]')


def pen(screen, colour):
    return screen.page.locator(f'.pen-sign[data-colour="{colour}"]')


def test_a_whole_race_by_clicks(screen):
    options = {"players": 2, "rules": {"marbles": 2, "track": 24}}
    screen.sit_down("slade", options=options, seats={"green": "deputy"})
    question = screen.page.locator(".desk.asking .headline")
    while not (asked := question.inner_text()).endswith("wins!"):
        if "your spin" in asked:
            screen.pick_drawn(screen.page.locator(".spinner .pin"))
        else:
            screen.pick_drawn(screen.page.locator(".glow").first)
    [winner] = screen.status()["winners"]
    assert asked == f"{winner.title()} wins!"
    expect(screen.log.locator("p").last).to_have_text(asked)
    expect(card(screen, winner)).to_contain_text("2 of 2 in jail")
    assert_fit_for_all(screen)


@pytest.mark.journey(size="phone")
def test_legal_marbles_light_up_and_show_where_they_land(screen):
    racing(screen, {"red": [10, 12, 30], "green": [5]}, "spin 3")
    expect(screen.choices.get_by_role("button")).to_have_text(
        ["1From 12 to 15", "2From 30 to 33sends Green back"]
    )
    expect(screen.page.locator(".glow")).to_have_count(2)
    assert_fit_for_all(screen)
    screen.pick_drawn(marble(screen, "red 10"))
    expect(screen.refusal).to_have_text("Red cannot jump its own marble on 12")
    screen.pick_drawn(screen.page.locator(".landing").last)
    expect(screen.log).to_contain_text("Tough Luck! Red sends Green back.")
    expect(marble(screen, "green waiting")).to_have_count(4)
    expect(screen.refusal).to_be_hidden()


def test_a_race_by_keyboard(device):
    screen = device()
    racing(screen, {"red": [10, 30]}, real_dice=False)
    expect(screen.button("Spin")).to_be_focused()
    screen.page.keyboard.press("Enter")
    expect(screen.headline).to_contain_text("play your")
    screen.page.keyboard.press("2")
    expect(screen.log).to_contain_text("Red moves a marble from")


def test_a_marble_goes_hole_by_hole_and_the_shot_on_start_is_seen(device, size):
    screen = device(size, speed="normal")
    racing(screen, {"red": [3], "green": [28]}, money=True)
    holes = watch(screen, '[data-marble="red 3"]', "transform")
    screen.press("6")
    screen.press(re.compile("From 3 to 9"))
    expect(marble(screen, "red 9")).to_be_visible()
    spots = [tuple(map(float, re.findall(r"-?[\d.]+(?:e-\d+)?", at)[:2])) for at in holes()]
    # From (-2, 4) to (-6, 2) the track turns the corner at (-2, 2), and so must the marble.
    assert len(spots) > 6
    assert all(math.isclose(x, -2) or math.isclose(y, 2) for x, y in spots)

    callouts = watch(screen, ".callout")
    screen.press("1")
    screen.press(re.compile("Put a marble in Start.*shoots Green"))
    expect(card(screen, "green")).to_contain_text("$2,200")
    assert callouts() == ["Bang!", "−$100"]
    expect(screen.page.locator(".pot .bill")).to_have_count(5)


def test_the_spinner_spins_unless_motion_is_reduced(device, size):
    screen = device(size, speed="normal")
    racing(screen, {})
    for motion, turning in (("no-preference", True), ("reduce", False)):
        screen.page.emulate_media(reduced_motion=motion)
        angles = watch(screen, ".spinner .arrow", "transform")
        screen.press("3" if turning else "4")
        expect(screen.log).to_contain_text(f"{'Red' if turning else 'Green'} cannot move")
        expect(screen.page.locator(".spinner .lit")).to_have_text("3" if turning else "4")
        assert (len(angles()) > 2) == turning


def test_sixes_are_counted_and_a_lost_turn_is_seen(screen):
    racing(screen, {"red": [1]}, "spin 6", "move 1", "spin 6", "move 7")
    expect(pen(screen, "red").locator(".six")).to_have_count(2)
    assert_fit_for_all(screen)
    screen.press("6")
    expect(pen(screen, "red")).to_contain_text("Loses a turn")
    expect(card(screen, "red").get_by_role("img")).to_have_accessible_name(re.compile("3 × 6$"))
    screen.press("2")  # green cannot move, and is not asked to say so
    expect(screen.log).to_contain_text("Red sits this turn out.")


def test_partners_are_marked_and_purses_carry_over_a_rematch(screen):
    position = {"red": [54], "green": ["j1"]}
    racing(screen, position, players=4, partners=True, money=True, rules={"marbles": 1})
    expect(pen(screen, "red")).to_contain_text("with Green")
    expect(card(screen, "blue")).to_contain_text("partner of Yellow")
    screen.press("1")
    expect(screen.headline).to_have_text("Red and Green win!")
    expect(screen.choices).to_contain_text("Purses:Red $1,400Blue $1,000Green $1,400Yellow $1,000")
    screen.press("Rematch")
    expect(card(screen, "red")).to_contain_text("1 game won")
    expect(card(screen, "red").locator(".bill")).to_have_count(12)
    expect(card(screen, "blue")).to_contain_text("$800")
    assert_fit_for_all(screen)


def test_a_guest_is_told_his_partner_and_warned_before_sending_him_back(device):
    host, guest = device(), device("phone")
    position, seats = {"red": [30], "green": [0, 9]}, {"green": "guest"}
    racing(host, position, "spin 2", seats=seats, players=4, partners=True, first="green")
    guest.page.goto(host.page.url)
    guest.press("Play Green, with Red")
    expect(guest.choices.get_by_role("button").first).to_contain_text("sends your partner back")


def test_a_move_is_taken_back_until_the_next_spin(screen):
    racing(screen, {"red": [10, 30], "green": [1, 9]}, "spin 2")
    screen.pick_drawn(screen.page.locator(".glow").first)
    expect(marble(screen, "red 12")).to_be_visible()
    screen.press("Take back")
    expect(marble(screen, "red 10")).to_be_visible()
    expect(screen.log).not_to_contain_text("moves")
    screen.press(re.compile("From 30"))
    screen.press("3")
    expect(screen.headline).to_have_text("Green: play your 3")
    screen.press("Take back")
    expect(screen.refusal).to_contain_text("Chance has spoken")
    screen.errors.clear()


def test_a_bot_waits_a_moment_for_a_take_back(device):
    screen = device(speed="slow")
    racing(screen, {"red": [10, 30]}, "spin 2", real_dice=False, seats={"green": "deputy"})
    screen.press(re.compile("From 30"))
    screen.press(screen.page.locator(".corner .lit"))
    expect(screen.headline).to_have_text("Red: play your 2")


def test_spins_and_forced_moves_are_made_only_on_request(screen):
    racing(screen, {"red": [0]}, real_dice=False, rules={"marbles": 1, "track": 24})
    screen.press(screen.page.get_by_label("Make forced moves"))
    screen.press("Spin")
    expect(screen.choices.get_by_role("button")).to_have_text([re.compile("From Start to")])
    screen.press(screen.page.get_by_label("Spin for me"))
    screen.press(screen.page.get_by_label("Make forced moves"))
    expect(screen.headline).to_contain_text("wins!")


def test_animations_can_be_skipped_or_switched_off(device, size):
    screen = device(size, speed="slow")
    screen.press(screen.page.get_by_role("button", name="Set up a table").first)
    for colour, player in (("Red", "deputy"), ("Blue", "nobody"), ("Yellow", "nobody")):
        screen.page.get_by_label(f"Who plays {colour}").select_option(player)
    screen.dialog.get_by_role("combobox", name="Rules").select_option("quick")
    screen.press("Start the game")
    expect(screen.headline).to_be_visible()
    deadline = time.monotonic() + 60
    while screen.status()["to_act"]:
        assert time.monotonic() < deadline
        screen.page.wait_for_timeout(50)
    expect(screen.headline).not_to_contain_text("wins!")
    screen.press("Skip ahead")
    expect(screen.headline).to_contain_text("wins!")
    screen.page.get_by_label("Speed").select_option("No animation")
    screen.page.reload()
    expect(screen.page.get_by_label("Speed")).to_have_value("instant")


def test_sound_is_made_with_web_audio_until_muted(screen):
    racing(screen, {"red": [1], "green": [1]})
    screen.page.get_by_label("Speed").select_option("High speed")
    screen.page.evaluate(
        """() => {
            const { start } = OscillatorNode.prototype;
            window.tones = 0;
            OscillatorNode.prototype.start = function (when) { tones++; start.call(this, when); };
        }"""
    )
    screen.press("5")
    expect(marble(screen, "red 6")).to_be_visible()
    screen.press("Sound")
    expect(screen.button("Sound")).to_have_attribute("aria-pressed", "false")
    tones = screen.page.evaluate("tones")
    screen.press("5")
    expect(marble(screen, "green 6")).to_be_visible()
    assert screen.page.evaluate("tones") == tones > 0


@pytest.mark.parametrize("tracks", [range(24, 60, 4), range(60, 100, 4)])
def test_the_board_has_room_for_any_number_of_holes(device, tracks):
    screen = device("phone")
    for track in tracks:
        racing(screen, {}, players=4, rules={"track": track})
        expect(screen.page.locator(".hole")).to_have_count(track + 4 * (4 + 4))
        pairs = itertools.combinations(screen.page.evaluate(HOLES), 2)
        # A marble is half as wide again as its hole.
        assert all(math.dist(a[:2], b[:2]) > 1.5 * a[2] for a, b in pairs), track


def test_each_seat_can_have_a_head_start_and_bots_are_named_apart(screen):
    screen.press(screen.page.get_by_role("button", name="Set up a table").first)
    screen.dialog.get_by_role("combobox", name="Rules").select_option("quick")
    screen.page.get_by_label("Real dice").check()
    screen.press(screen.dialog.get_by_text("Head start", exact=True))
    screen.page.get_by_label("Head start for Red").select_option("2 marbles in jail")
    screen.press("Start the game")
    expect(screen.dialog).to_contain_text("Head start for Red: with 2 marbles each, that would win")
    assert_fit_for_all(screen)
    screen.page.get_by_label("Head start for Red").select_option("1 marble in jail")
    screen.page.get_by_label("Head start for Blue").select_option("A marble in Start")
    screen.press("Start the game")
    expect(marble(screen, "red j2")).to_be_visible()
    expect(marble(screen, "blue 0")).to_be_visible()
    names = screen.page.locator(".pen-sign .name").all_text_contents()
    assert len(set(names)) == 4


def test_a_long_name_stays_in_its_pen(screen):
    names = {"red": "W" * 24, "green": "龍" * 24}
    screen.sit_down("slade", options={"players": 2}, names=names)
    width = screen.page.locator(".pen").first.bounding_box()["width"]
    for colour, name in names.items():
        assert 0.6 * width < pen(screen, colour).locator(".name").bounding_box()["width"] < width
        expect(card(screen, colour)).to_contain_text(name)


def test_the_wish_to_be_spun_for_goes_with_the_seat_to_another_device(device):
    first, second = device(), device("phone")
    racing(first, {"red": [3, 9]}, "spin 2", seats={"green": "deputy"}, real_dice=False)
    with first.page.expect_response("**/automatic"):
        first.press(first.page.get_by_label("Spin for me"))
    first.press("Seats")
    first.press("Give the seat away")
    sit(second, link_on(first), "Ann", "Take the seat")
    expect(second.page.get_by_label("Spin for me")).to_be_checked()
    second.press(re.compile("From 3"))
    expect(second.log.get_by_text("Ann (red) spins").nth(1)).to_be_attached()
