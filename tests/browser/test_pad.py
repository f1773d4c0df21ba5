import json
import random
import re

import pytest
from playwright.sync_api import expect

from gunslick.showdown.scenario import reading
from gunslick.showdown.workshop.pad.tally import Tally
from gunslick.showdown.workshop.writing import to_toml
from tests.browser.checks import ZOE, assert_fit_for_all, expect_refused
from tests.browser.pad import entries_of, man, take_up, tap
from tests.browser.slips import FILL_THE_STORAGE, outage, press_twice


@pytest.fixture
def phone(device):
    screen = device("phone")
    screen.press(screen.page.get_by_role("link", name="Umpire’s pad"))
    return screen


def start_with_real(screen, *things):
    for thing in things:
        screen.page.get_by_label(f"We use real {thing}").check()
    tap(screen, "Start")


def town_of_zoe():
    town = reading.shipped("gunslick").document.model_dump(exclude_none=True)
    town["gangs"][0]["men"][0] |= {"name": ZOE, "id": "zoe"}
    return town | {"name": "Dry Gulch"}


@pytest.mark.journey
def test_a_volley_with_real_cards_and_dice_survives_a_reload_and_is_undone(phone):
    expect(phone.button("Start")).to_be_visible()
    assert_fit_for_all(phone)
    start_with_real(phone, "cards", "dice")
    tap(phone, "The Butters Bunch")
    assert_fit_for_all(phone)
    tap(phone, "Jim Blue", "Fire", "Bad Bob", "1", "1", ".", "5", "Cover")
    expect(phone.button("1 round –")).to_be_disabled()
    expect(phone.button("4 rounds 9%")).to_be_enabled()
    assert_fit_for_all(phone)
    tap(phone, "4 rounds 9%", "0", "Enter 0")
    expect(phone.page.locator("#notices")).to_contain_text("This roll is from 1 to 100")
    expect_refused(phone, "422")
    tap(phone, "9", "Enter 09", "6")
    expect(man(phone, "bad-bob")).to_contain_text("dead")

    phone.page.reload()
    expect(man(phone, "jim-blue").get_by_role("img")).to_have_accessible_name(re.compile("2 of 6"))
    tap(phone, "Undo", "3")
    expect(man(phone, "bad-bob")).to_contain_text("down for 2")
    tap(phone, "Bad Bob")
    expect(man(phone, "bad-bob")).to_contain_text("down for 1")
    expect(phone.page.locator(".day")).to_contain_text("310 cards to sundown")


def test_it_draws_and_rolls_by_itself_until_a_side_wins(phone):
    start_with_real(phone, "cards")
    tap(phone, "The Doud Gang", "The She'ff", "Fire", "Kid Grey", "5", "10 rounds 84%")
    tap(phone, "Roll to hit")
    expect(phone.page.locator(".news")).to_contain_text(re.compile(r"A roll of \d+: a (hit|miss)"))
    tap(phone, "Undo", "Undo", "More")
    assert_fit_for_all(phone)
    phone.page.get_by_label("We use real cards").uncheck()
    tap(phone, "Close")
    for left in (310, 309, 308):
        tap(phone, "Next card")
        expect(phone.page.locator(".day")).to_contain_text(f"{left} cards to sundown")
    tap(phone, "More", "The sack is carried off by the Doud Gang")
    expect(phone.page.get_by_role("heading", name="Victory for the Doud Gang")).to_be_visible()
    tap(phone, "New game", "Never mind", "New game", "Start afresh")
    expect(phone.button("Start")).to_be_visible()


def test_a_scenario_comes_from_a_file_or_from_the_editor(phone, tmp_path):
    path = tmp_path / "gulch.toml"
    path.write_text(to_toml(town_of_zoe()), encoding="utf-8")
    with phone.page.expect_file_chooser() as chooser:
        phone.press("Open a scenario file")
    chooser.value.set_files(path)
    expect(phone.page.get_by_label("Town")).to_contain_text("Dry Gulch (gulch.toml)")
    start_with_real(phone, "cards")
    tap(phone, "The Butters Bunch", ZOE)
    expect(phone.page.locator(".news")).to_contain_text(ZOE)
    assert_fit_for_all(phone)

    offer = "town => { localStorage['gunslick:pad:offered'] = JSON.stringify(town) }"
    phone.page.evaluate(offer, town_of_zoe() | {"name": "Wet Gulch", "rules": {"bounds": 2}})
    phone.page.goto(f"{phone.url}#/pad/offered")
    expect(phone.dialog).to_contain_text("The game on the pad will be forgotten.")
    tap(phone, "Umpire Wet Gulch")
    expect(phone.page.locator(".day")).to_contain_text("Bound 1 of 2")


def test_a_double_tap_on_the_last_done_does_not_reach_new_game(phone):
    document = reading.shipped("dry-wells").document
    for seed in range(50):
        tally, rng = Tally(document), random.Random(seed)
        while (phase := tally.view()["phase"]) != "over":
            tally.enter("wait" if phase == "act" else phase, rng)
        if tally.entries[-1] == "wait":
            break
    take_up(phone, tally.entries[:-1], "dry-wells")
    press_twice(phone, phone.button("Done"), expect(phone.button("New game")).to_be_visible)
    assert phone.page.locator("dialog").count() == 0
    assert entries_of(phone) == tally.entries


def test_it_offers_only_what_the_rules_allow(phone):
    blue, hint = ["deck butters", "card jim-blue"], phone.page.locator(".dock .hint")
    take_up(phone, blue)
    expect(hint).to_contain_text("drag the sack")
    take_up(phone, ["deck doud", "card sheff"])
    expect(hint).to_have_text("He may move 4″ or mount without a tap here.")
    take_up(phone, [*blue, "fire sheff 1 at 5", "roll 1", "wound 6"])
    tap(phone, "More")
    notes = phone.dialog.locator(".stack").get_by_role("button")
    expect(notes).to_have_text([re.compile("Butters Bunch"), re.compile("Doud Gang")])


def test_a_tab_that_missed_an_entry_overwrites_nothing(phone):
    take_up(phone, ["deck butters", "card jim-blue"])
    later = ["deck butters", "card jim-blue", "wait", "card sheff"]
    # A tab hears nothing of its own writes, just as one that a phone has frozen hears none at all.
    kept = json.dumps({"scenario": "gunslick", "entries": later})
    phone.page.evaluate("kept => { localStorage['gunslick:pad'] = kept }", kept)
    phone.press("Go prone")
    expect(phone.page.locator("#notices")).to_contain_text("went on in another tab")
    expect(phone.page.locator(".dock h2")).to_have_text("The She'ff does one thing")
    assert entries_of(phone) == later

    other = phone.context.new_page()
    other.goto(phone.page.url)
    other.get_by_role("button", name="Go prone").tap()
    expect(man(phone, "sheff")).to_contain_text("prone")
    other.close()


def test_it_outlasts_an_outage_and_owns_up_to_a_full_storage(phone):
    take_up(phone, ["deck butters", "card jim-blue"])
    tap(phone, "Fire", "Bad Bob")
    with outage(phone):
        tap(phone, "5")
        expect(phone.page.locator(".reckoning")).to_have_text("The server cannot be reached")
    expect(phone.button("1 round 37%")).to_be_enabled()
    phone.page.evaluate(FILL_THE_STORAGE)
    tap(phone, "1 round 37%")
    warning = phone.page.get_by_text("a reload would lose the latest entries")
    expect(warning).to_be_visible()
    assert_fit_for_all(phone)
    phone.page.evaluate("localStorage.clear()")
    tap(phone, "Roll to hit")
    expect(warning).to_have_count(0)
    assert entries_of(phone)[2] == "fire bad-bob 1 at 5"
