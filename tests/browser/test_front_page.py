import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import ZOE, assert_fit_for_all, expect_refused
from tests.browser.tables import DEPOT, at_the_depot, racing

TOWN = """
format = 1
name = "<b>Zoë</b>'s Gulch"
table = { width = 24, height = 12 }
weapons = { revolver = { accuracy = 39, rounds = 6 } }
gold = { at = [12, 4], exit = "trail" }
gangs = [
    { name = "Drovers", men = [{ name = "Ed", cards = 5, weapon = "revolver", at = [4, 9] }] },
    { name = "Miners", men = [{ name = "Al", cards = 5, weapon = "revolver", at = [20, 9] }] },
]
zones = [{ name = "Trail", rect = [10, 10, 14, 12] }]
"""


def poster(screen, title, button):
    return screen.page.get_by_role("region", name=title).get_by_role("button", name=button)


def upload(screen, label, name, content):
    with screen.page.expect_file_chooser() as chooser:
        screen.press(label)
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


@pytest.mark.journey(size="phone")
def test_one_click_starts_either_game_against_bots(screen):
    assert_fit_for_all(screen)
    screen.press(poster(screen, "Shotgun Slade", "Play now"))
    expect(screen.headline).to_have_text("Red: your spin")
    assert [seat["bot"] for seat in screen.status()["seats"].values()] == [None, *["deputy"] * 3]

    screen.press(screen.page.get_by_role("link", name="front page"))
    screen.press(poster(screen, "Showdown", "Play now"))
    expect(screen.button("Start the showdown")).to_be_visible()
    assert_fit_for_all(screen)


def test_the_guide_and_the_rules_are_a_click_away(screen):
    screen.press(poster(screen, "Showdown", "Rules"))
    expect(screen.dialog).to_contain_text("Horse Card")
    assert_fit_for_all(screen)
    racing(screen, {})
    screen.press("Guide")
    expect(screen.dialog).to_contain_text("Fill your jail first")
    assert_fit_for_all(screen)
    screen.press("All the rules")
    expect(screen.dialog).to_contain_text("Milton Bradley")
    assert_fit_for_all(screen)


def test_a_race_is_set_up_in_plain_words(screen):
    field = screen.page.get_by_label
    screen.press(poster(screen, "Shotgun Slade", "Set up"))
    field("Name for Red").fill(ZOE)
    field("Who plays Blue").select_option("Nobody")
    field("Who plays Green").select_option("Easy bot: plays at random")
    screen.dialog.get_by_role("combobox", name="Rules").select_option("Quick: two marbles each")
    screen.press(screen.dialog.get_by_text("House rules"))
    field("Holes in the track").fill("32")
    screen.press(field("You may jump your own marbles"))
    screen.press(field("Play for money"))
    screen.press(field("Partners: Red with Green"))
    screen.press("Start the game")
    expect(screen.dialog.get_by_role("alert")).to_contain_text("Partners need four players, not 3")
    expect(screen.dialog.get_by_role("alert")).not_to_contain_text("partners:")
    expect_refused(screen, 422)
    assert_fit_for_all(screen)

    screen.press(field("Partners: Red with Green"))
    screen.press("Start the game")
    expect(screen.page.locator(".pen-sign").first).to_contain_text(ZOE)
    board = screen.ask(f"api/tables/{screen.table}/board")["board"]
    wanted = {"track": 32, "entrance": 30, "marbles": 2, "jump_own": True, "money": True}
    assert board | wanted | {"colours": ["red", "green", "yellow"]} == board
    assert_fit_for_all(screen)


def test_house_rules_keep_what_was_typed_and_say_their_ranges(device):
    screen = device("phone")
    problem = screen.dialog.get_by_role("alert")

    def field(label):
        return screen.dialog.get_by_label(re.compile(f"^{label}"))

    screen.press(poster(screen, "Shotgun Slade", "Set up"))
    screen.press(screen.dialog.get_by_text("House rules"))
    expect(field("Marbles each")).to_have_accessible_name(re.compile("1 to 4"))
    field("Last hole before jail").fill("25")
    field("Holes in the track").clear()
    field("Holes in the track").press_sequentially("40")
    expect(field("Last hole before jail")).to_have_value("25")
    expect(field("Last hole before jail")).to_have_accessible_name(re.compile("20 to 39"))
    wrong = [("Marbles each", "", "1 to 4"), ("Marbles each", "2.5", "1 to 4")]
    wrong += [("Holes in the track", "42", "24 to 96"), ("Last hole before jail", "40", "20 to 39")]
    for label, typed, span in [*wrong, ("Which 6 in a row is void", "0", "1 to 100")]:
        right = field(label).input_value()
        field(label).fill(typed)
        screen.press("Start the game")
        expect(problem).to_have_text(re.compile(f"^{label}: .*{span}"))
        expect(field(label)).to_be_focused()
        field(label).fill(right)
    for face in "16":
        field(face).uncheck()
    screen.press("Start the game")
    expect(problem).to_have_text("Spins that start a marble: tick at least one")
    assert_fit_for_all(screen)
    field("5").check()
    field("You may jump your own marbles").check()
    screen.press("Start the game")

    screen.press("Guide")
    for words in ("A 5 puts a marble", "40 holes. The last before jail is 25", "You may jump"):
        expect(screen.dialog).to_contain_text(words)
    expect(screen.dialog).not_to_contain_text(re.compile("1 or|cannot jump"))
    assert_fit_for_all(screen)


def test_the_guide_and_the_rules_have_a_showdowns_own_numbers(device):
    screen = device()
    own = {"rules": {"walk": 5.5, "bounds": 3}, "wounds": {"cards_down": [2, 4]}}
    at_the_depot(screen, options={"scenario": DEPOT | own})
    for opener in ("Guide", "All the rules"):
        screen.press(opener)
        for words in ("3 bounds", "walks 5.5″", "rifle 59%", "2 and 4 cards; 3 or more kills"):
            expect(screen.dialog.locator(".own-rules")).to_contain_text(words)


def test_another_town_keeps_the_players_that_were_entered(device):
    screen = device()
    screen.press(poster(screen, "Showdown", "Set up"))
    screen.page.get_by_label("Who plays the Doud Gang").select_option("A person, at this screen")
    screen.page.get_by_label("Name for the Doud Gang").fill("Bo")
    upload(screen, "Open a scenario file", "gulch.toml", TOWN.encode())
    expect(screen.page.get_by_label("Name for Miners")).to_have_value("Bo")


def test_a_scenario_file_is_checked_and_played(screen):
    screen.press(poster(screen, "Showdown", "Set up"))
    upload(screen, "Open a scenario file", "bad.toml", TOWN.replace("cards", "crads").encode())
    expect(screen.dialog.get_by_role("alert")).to_contain_text(
        re.compile("bad.toml: .*crads", re.S)
    )
    expect_refused(screen, 422)
    upload(screen, "Open a scenario file", "gulch.toml", TOWN.encode("utf-16"))
    expect(screen.page.get_by_label("Who plays Miners")).to_be_visible()
    assert_fit_for_all(screen)
    screen.press("Start the game")
    expect(screen.page.locator(".piece")).to_have_count(3)


def test_a_file_that_is_not_unicode_says_how_it_was_read(device):
    screen = device()
    screen.press(poster(screen, "Showdown", "Set up"))
    upload(screen, "Open a scenario file", "town.toml", TOWN.replace("ë", "ж").encode("cp1251"))
    expect(screen.dialog.locator(".caution")).to_contain_text("UTF-8")
    screen.press("Close")
    record = {"format": 1, "game": "slade", "options": {}, "moves": [], "names": {"red": "Шериф"}}
    text = json.dumps(record, ensure_ascii=False)
    upload(screen, "Open a record", "race.json", text.encode("cp1251"))
    expect(screen.page.locator(".desk .caution")).to_contain_text("UTF-8")
    screen.page.reload()
    expect(screen.page.locator(".desk .caution")).to_contain_text("UTF-8")
    screen.page.goto(screen.url)
    upload(screen, "Open a record", "race.json", text.encode())
    expect(screen.button("Play on from here")).to_be_visible()
    expect(screen.page.locator(".desk .caution")).to_have_count(0)


def test_my_games_are_listed_as_unfinished_or_finished(screen):
    racing(screen, {})
    unfinished = screen.table
    racing(screen, {"red": [54]}, "spin 1", "move 54", rules={"marbles": 1})
    screen.page.goto(screen.url)
    region = screen.page.get_by_role
    expect(region("region", name="Finished games", exact=True)).to_contain_text("Won by Red")
    expect(region("region", name="Unfinished games")).to_contain_text("Your turn")
    assert_fit_for_all(screen)
    screen.press(region("region", name="Unfinished games").get_by_role("link"))
    expect(screen.headline).to_have_text("What did you spin?")
    assert screen.table == unfinished


def test_a_damaged_record_and_a_wrong_link_say_what_is_wrong(screen):
    record = {"format": 1, "game": "slade", "options": {}, "moves": ["spin 3", "enter"]}
    upload(screen, "Open a record", "race.json", json.dumps(record).encode())
    expect(screen.page.locator("#notices")).to_contain_text(re.compile("race.json: .*enter"))
    screen.page.goto(f"{screen.url}#/table/nowhere")
    expect(screen.page.get_by_role("alert")).to_contain_text("table")
    assert_fit_for_all(screen)
    expect_refused(screen, 404, 422)


def test_the_http_reference_is_fit_to_read(screen):
    screen.press(screen.page.get_by_role("link", name="HTTP interface"))
    expect(screen.page.get_by_role("heading", name="Make a move")).to_be_visible()
    assert_fit_for_all(screen)
