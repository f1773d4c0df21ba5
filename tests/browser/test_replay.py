import json
import re

from playwright.sync_api import expect

import gunslick
from tests.browser.checks import ZOE, assert_fit_for_all, downloaded, expect_refused
from tests.browser.tables import at_the_depot, marble, piece, racing


def test_the_1981_game_plays_by_itself_and_can_be_scrubbed(screen):
    screen.press(screen.page.get_by_role("link", name="Watch the 1981 game"))
    expect(screen.log).to_contain_text("Kid Grey hides in House B.")
    expect(piece(screen, "kid-grey")).to_be_visible()
    screen.press("Pause")
    screen.press("To the end")
    expect(screen.headline).to_have_text("Victory for the Butters Bunch!")
    expect(screen.page.locator(".piece.dead")).not_to_have_count(0)
    assert_fit_for_all(screen)
    screen.page.get_by_role("slider", name="Move").fill("1")
    expect(screen.log.locator("p")).to_have_count(1)
    expect(screen.page.locator(".piece.dead")).to_have_count(0)


def test_a_record_is_saved_opened_stepped_through_and_played_on(screen):
    racing(screen, {"red": [10, 30]}, "spin 2", "move 10", "spin 3", "pass", "spin 4")
    screen.press("Menu")
    assert_fit_for_all(screen)
    saved = downloaded(screen, "Save the record")
    assert gunslick.load(saved).view(None)["marbles"]["red"] == [12, 30]

    screen.page.goto(screen.url)
    with screen.page.expect_file_chooser() as chooser:
        screen.press("Open a record")
    chooser.value.set_files(saved)
    screen.press("One move on")
    screen.page.reload()
    screen.press("One move on")
    expect(marble(screen, "red 12")).to_be_visible()
    screen.press("One move back")
    expect(marble(screen, "red 10")).to_be_visible()
    screen.press("Play on from here")
    screen.dialog.get_by_label("Who plays Green").select_option("A person, at this screen")
    assert_fit_for_all(screen)
    screen.press("Start the game")
    screen.press(re.compile("From 30 to 32"))
    expect(screen.headline).to_have_text("Green: your spin")
    assert screen.status()["view"]["marbles"]["red"] == [10, 32]


def test_a_record_longer_than_a_page_of_frames_opens_whole(device, tmp_path):
    screen, path = device(), tmp_path / "long.json"
    record = {"format": 1, "game": "slade", "options": {"first": "red"}}
    path.write_text(json.dumps(record | {"moves": ["spin 2", "pass"] * 600}))
    screen.page.locator("input[type=file]").set_input_files(path)
    screen.press("To the end")
    expect(screen.log.locator("p")).to_have_count(1 + 1200)  # "Red plays first."


def test_a_name_stays_text_in_a_saved_gazette(device):
    screen = device()
    shot = ["card ed", "draw", "card zoe", "wait", "card ed", "fire zoe 6", "roll 1", "wound 6"]
    at_the_depot(screen, *shot)
    screen.press("Menu")
    screen.press("Review the game")
    screen.page.set_content(downloaded(screen, "Save the Gazette").read_text(encoding="utf-8"))
    expect(screen.page.locator("body")).to_contain_text(ZOE)
    screen.errors.clear()  # the client's policy forbids the page's own styles


def test_a_game_cannot_be_saved_while_a_rival_hides(device):
    screen = device()
    screen.sit_down("showdown", seats={"butters": "deputy", "law": "deputy"})
    expect(screen.log).to_contain_text("Kid Grey hides somewhere")
    screen.press("Menu")
    screen.press("Review the game")
    expect(screen.dialog.get_by_role("alert")).to_contain_text("in hiding")
    expect_refused(screen, 403)


def test_the_reported_game_says_what_it_is_and_opens_its_gazette_in_place(screen):
    screen.press(screen.page.get_by_role("link", name="Watch the 1981 game"))
    expect(screen.page.get_by_role("heading", level=1)).to_have_text("The game of 1981")
    expect(screen.page.locator(".desk")).to_contain_text("our reconstruction")
    screen.press("Read the Gazette")
    paper = screen.page.frame_locator(".gazette").locator("body")
    expect(paper).to_contain_text("Gunslick Gazette", ignore_case=True)
    assert screen.context.pages == [screen.page]


def test_a_review_remembers_its_place(device):
    screen = device()
    racing(screen, {"red": [3, 9]}, "spin 2", "move 3", "spin 2", "pass")
    count = screen.page.locator(".desk > output")
    for label in ("Menu", "Review the game", "To the end", "One move back"):
        screen.press(label)
    screen.page.reload()
    expect(count).to_have_text("Move 3 of 4")
    screen.press(screen.page.get_by_role("link", name="To the table"))
    for label in ("Menu", "Review the game"):
        screen.press(label)
    expect(count).to_have_text("Move 3 of 4")
