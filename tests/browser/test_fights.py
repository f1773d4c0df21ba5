"""A fight can be read: the crowd, the camera, the desk, and the smallest phone."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import ZOE, assert_fit_for_all, assert_in_view
from tests.browser.slips import press_twice
from tests.browser.tables import DEPOT, at_the_depot, piece, racing
from tests.showdown.generated import any_scene
from tests.support import crowds, gunhand
from tests.support.screen import DOUBLE_TAP_SECONDS

DROVERS, MINERS = DEPOT["gangs"]
ED, SLIM = DROVERS["men"]
NED = SLIM | {"id": "ned", "name": "Ned", "at": [5.5, 26]}
ARMED = ["ready ed", "done", "ready zoe", "done", "deck drovers"]
IDLE = ("Marshal", "Wait this card")


def depot(*men, **keys):
    gangs = [DROVERS | {"men": list(men or (ED, SLIM))}, MINERS]
    return {"options": {"scenario": DEPOT | {"gangs": gangs} | keys}}


def gold(*at):
    return {"at": list(at), "exit": "trail"}


def press(screen, *labels):
    for label in labels:
        screen.press(label)


def tap(screen, name):
    expect(screen.page.locator(".how")).to_be_visible()
    screen.pick_drawn(piece(screen, name).locator(".facing"))


def window(screen):
    return screen.page.locator(".map").get_attribute("viewBox")


@pytest.mark.parametrize("scene", ["gunslick", "copper-junction"])
def test_in_the_thick_of_it_no_tag_covers_another_or_a_face(screen, scene):
    record, seat = crowds.most_crowded(scene, seed=0)
    crowds.sit_in(screen, record, seat)
    for _ in ("framed", "whole town"):
        reading = crowds.read(screen, seat)
        assert reading.faults == []
        assert reading.named == reading.faces_in_view > 1
        screen.press("Whole town")
    assert_fit_for_all(screen)


def test_the_measure_of_a_crowd_finds_each_kind_of_fault():
    ed = {"at": [1, 1], "enters_at": None, "out": None}
    view = {"men": {"ed": ed, "al": ed}, "horses": {}, "loot": {}, "sack": None}
    board = {"walls": [[2, 0, 2, 9]], "lines": [], "areas": []}
    drawn = {
        "map": [0, 0, 99, 99],
        "tags": {"ed": [0, 0, 9, 9], "al": [5, 5, 20, 20]},
        "faces": {"ed": [15, 15, 19, 19], "al": [40, 40, 44, 44]},
        "signs": [[0, 0, 3, 3]],
        "feet": {"ed": [3, 1], "al": [1, 1]},
        "lines": {},
    }
    assert crowds.measure(drawn, view, board).faults == [
        "the tags of ed and al overlap",
        "the tag of al covers the face of ed",
        "the tag of ed covers a sign",
        "ed is 2.0 inches off, with no line",
        "ed stands across a wall from its spot",
    ]


def test_the_camera_frames_a_man_with_his_target_and_yields_to_the_hand(device):
    screen = device("phone")
    at_the_depot(screen, "card ed", opening=ARMED, whole=False)
    expect(screen.page.locator('.danger[data-gun="zoe"]')).to_be_attached()
    expect(screen.page.locator('[data-tag="zoe"]')).to_contain_text("45%")
    for man in ("ed", "zoe"):
        assert_in_view(screen, piece(screen, man).locator(".face"))
    expect(screen.button("Follow the action")).to_be_hidden()
    screen.press("Whole town")
    whole = window(screen)
    press(screen, "Wait this card", "Marshal")
    expect(screen.headline).to_have_text("Marshal: your card")
    assert window(screen) == whole
    screen.press("Follow the action")
    assert window(screen) != whole
    assert_in_view(screen, piece(screen, "marshal").locator(".face"))


def test_a_gun_beyond_the_picture_has_its_tag_at_the_edge(device):
    screen = device("phone")
    screen.resize(375, 553)
    huddle = [ED | {"id": f"hand-{n}", "name": f"Hand {n}", "at": [4, 18 + n]} for n in range(5)]
    far = MINERS | {"men": [MINERS["men"][0] | {"at": [22, 20]}]}
    town = depot(gangs=[DROVERS | {"men": [ED, *huddle]}, far])
    at_the_depot(screen, "card ed", opening=ARMED, whole=False, **town)
    tag, pointer = screen.page.locator('[data-tag="zoe"]'), screen.page.locator(".afar.hue-red")
    expect(tag).to_contain_text(re.compile(r"\d%"))
    expect(piece(screen, "zoe").locator(".face")).not_to_be_in_viewport()
    assert_in_view(screen, tag)
    assert_in_view(screen, pointer)
    assert pointer.bounding_box()["x"] > 340
    assert crowds.read(screen, "drovers").faults == []
    screen.pick_drawn(tag)
    expect(screen.headline).to_have_text(f"Big Ed aims at {ZOE}")
    screen.page.wait_for_timeout(1000 * DOUBLE_TAP_SECONDS)
    screen.page.mouse.move(200, 200)
    screen.page.mouse.down()
    screen.page.mouse.move(170, 200)
    screen.page.mouse.up()
    expect(pointer).to_have_count(0)
    screen.press("Follow the action")
    assert_in_view(screen, tag)


def test_a_man_tells_his_state_on_a_tap_whoever_is_asked(screen):
    at_the_depot(screen, "card ed", "fire zoe 6", "roll 1", "wound 3", opening=ARMED)
    expect(screen.headline).to_have_text("Which card came up?")
    screen.pick_drawn(screen.page.locator('[data-tag="zoe"]'))
    readout = screen.page.locator(".readout")
    expect(readout).to_contain_text(re.compile(f"{ZOE}: .*down for 2.*1 wound"))


def test_the_desk_has_a_few_deeds_and_the_laden_horse_says_so(screen):
    moves = ["card slim", "dismount", "card horse", "done", "card ned", "dismount", "card horse"]
    moves += ["card ned", "sling slim-horse", "card horse", "card ned"]
    at_the_depot(screen, *moves, **depot(SLIM, NED, gold=gold(5.2, 26.4)))
    buttons = screen.choices.get_by_role("button")
    expect(buttons.first).to_have_text("Mount Slim's horse with the sack")
    assert buttons.count() <= 7
    expect(screen.page.locator('[data-tag="slim-horse"]')).to_contain_text("Gold")
    expect(screen.button("Go prone")).to_have_count(0)
    press(screen, "More")
    expect(screen.button("Go prone")).to_be_visible()
    assert_fit_for_all(screen)
    press(screen, "Back")
    tap(screen, "slim-horse")
    expect(screen.headline).to_have_text("Slim's horse")
    expect(buttons).to_contain_text(["Mount Slim's horse", "Take the sack off Slim's horse"])


def test_the_law_is_told_its_task_and_why_it_cannot_seize_and_then_that_it_wins(screen):
    at_the_depot(screen, "card marshal")
    expect(screen.choices).to_contain_text("Seize the sack out of doors")
    tap(screen, "sack")
    expect(screen.choices).to_contain_text("cannot seize the sack inside a house")
    screen.press(screen.page.get_by_role("button", name="Goals"))
    for words in ("Briefing: the law", "Seize the sack out of doors: that wins", "Bring the sack"):
        expect(screen.dialog).to_contain_text(words)
    assert_fit_for_all(screen)
    press(screen, "To the table")
    at_the_depot(screen, "card marshal", **depot(gold=gold(26, 26.5)))
    expect(screen.button("Hold until threatened")).to_have_count(0)
    press(screen, "Seize the sack wins!")
    expect(screen.headline).to_have_text("Victory for the law!")


def test_a_rider_at_the_door_is_told_to_dismount(device):
    screen = device()
    at_the_depot(screen, "card slim", **depot(SLIM | {"at": [15, 8.6]}))
    expect(screen.choices.locator(".note")).to_contain_text("Slim must dismount")
    expect(screen.choices.get_by_role("button").first).to_have_text("Dismount")


def test_a_stopped_drag_says_so_once_and_stays_a_drag(device):
    screen = device()
    at_the_depot(screen, "card ed", **depot(gold=gold(5.5, 20)))
    press(screen, "Drag it to the way out", "Go", *IDLE, "Big Ed")
    stopped = screen.choices.locator(".stopped p")
    expect(stopped).to_have_text("Stopped dragging the sack to the way out: He is wanted.")
    press(screen, "Wait this card", *IDLE, "Big Ed")
    expect(screen.headline).to_have_text("Big Ed drags")
    expect(stopped).to_have_count(0)
    screen.pick([7.5, 19.5])
    expect(screen.log.get_by_text("Big Ed drags the sack")).to_have_count(2)


def test_passing_for_one_rider_leaves_the_other_his_ride(device):
    screen = device()
    at_the_depot(screen, "card horse", **depot(SLIM, NED))
    expect(screen.button("Pass this card")).to_have_count(0)
    press(screen, "Pass for Slim")
    expect(screen.headline).to_have_text("Ned may ride")
    screen.pick([8.5, 26])
    expect(screen.headline).to_have_text("Which card came up?")
    assert screen.ask(f"api/tables/{screen.table}/record")["moves"][-1] == "done"


def test_the_ruler_is_put_away_for_the_next_man(device):
    screen = device()
    at_the_depot(screen, "card ed")
    expect(screen.page.locator(".how")).to_be_visible()
    press(screen, "Ruler")
    screen.pick([9, 24])
    press(screen, "Wait this card", "Marshal")
    expect(screen.page.locator(".how")).to_be_visible()
    screen.pick([26, 24])
    expect(screen.log).to_contain_text("Marshal moves")


def test_an_order_given_by_a_double_press_is_one_order_and_shows_in_a_second_tab(device):
    screen = device()
    at_the_depot(screen, "card ed")
    press_twice(screen, screen.button("Hold until threatened"))
    expect(screen.headline).to_have_text("Which card came up?")
    with screen.context.new_page() as tab:
        tab.goto(screen.page.url)
        tab.get_by_role("button", name="Cancel the order of Big Ed").click()
    expect(screen.page.locator('[data-man="ed"]')).not_to_contain_text("Holding")
    expect(screen.log.get_by_text("Big Ed waits")).to_have_count(1)


def test_orders_that_the_first_release_kept_in_the_browser_are_still_followed(device):
    screen = device()
    at_the_depot(screen)
    known = {"threats": [], "cautions": [None], "ply": 3}
    old = {
        "ed": {"kind": "go", "goal": {"to": [15, 5], "drag": False, "thing": "sack"}, **known},
        "slim": {"kind": "hold", "stopped": "He is wanted.", **known},
    }
    key = f"gunslick:orders:{screen.table}"
    screen.page.evaluate("([key, old]) => { localStorage[key] = old }", [key, json.dumps(old)])
    press(screen, "Big Ed")
    expect(screen.log).to_contain_text("Big Ed moves")
    expect(screen.page.locator('[data-man="ed"]')).to_contain_text("Walking to the gold")
    expect(screen.page.locator('[data-man="slim"]')).to_contain_text("Stopped holding")
    assert screen.page.evaluate("key => localStorage[key]", key) is None


def assert_playable_unscrolled(screen):
    if screen.dialog.count():
        return assert_in_view(screen, screen.dialog.locator(".primary"))
    enabled = screen.choices.locator(":is(button, .button):not(:disabled)")
    urged = enabled.and_(screen.page.locator(".primary"))
    assert_in_view(screen, (urged if urged.count() else enabled).first)
    for man in screen.page.locator(".piece:has(.in-turn) .face, .stage .cross").all():
        assert_in_view(screen, man)
    return None


@pytest.mark.parametrize("scene", ["gunslick", "jailbreak", "high-noon", "stagecoach", 3])
def test_the_smallest_phone_needs_no_scrolling_in_a_whole_showdown(device, scene):
    screen = device("phone")
    screen.resize(375, 553)
    options = {"scenario": scene if isinstance(scene, str) else any_scene(scene)}
    first, *rivals = screen.ask(
        "api/tables/" + screen.ask("api/tables", {"game": "showdown", "options": options})["id"]
    )["seats"]
    screen.sit_down(
        "showdown", options=options, seats=dict.fromkeys(rivals, "deputy"), names={first: ZOE}
    )
    gunhand.play_to_the_end(screen, before_each=assert_playable_unscrolled)
    assert_playable_unscrolled(screen)


def test_the_smallest_phone_needs_no_scrolling_for_a_race_or_for_real_dice(device):
    screen = device("phone")
    screen.resize(375, 553)

    def after(*labels):
        press(screen, *labels)
        expect(screen.page.locator(".desk.asking")).to_be_visible()
        assert_playable_unscrolled(screen)

    racing(screen, {"red": [10, 30]}, real_dice=False, players=4, money=True)
    after()
    after("Spin")
    racing(screen, {"red": [54]}, rules={"marbles": 1})
    after()
    after("1")
    at_the_depot(screen, opening=ARMED[:-1], whole=False)
    for labels in ([], ["Drovers"], ["Big Ed"], [re.compile("Aim at <b>")], ["Fire 6 rounds"]):
        after(*labels)
    screen.page.get_by_label("1 to 100").fill("1")
    after("Enter")
    assert_fit_for_all(screen)
