import re

import pytest
from playwright.sync_api import expect

from gunslick.showdown.scenario import reading
from gunslick.workshop.writing import to_toml
from tests.browser.checks import ZOE, assert_fit_for_all, expect_refused


@pytest.fixture
def phone(device):
    screen = device("phone")
    screen.press(screen.page.get_by_role("link", name="Umpire’s pad"))
    return screen


def tap(screen, *labels):
    for label in labels:
        screen.press(label)
        expect(screen.page.locator(".dock[aria-busy]")).to_have_count(0)


def man(screen, key):
    return screen.page.locator(f'[data-man="{key}"]')


def start_with_real(screen, *things):
    for thing in things:
        screen.page.get_by_label(f"We use real {thing}").check()
    tap(screen, "Start")


def town_of_zoe():
    town = reading.shipped("gunslick").document.model_dump(exclude_none=True)
    town["gangs"][0]["men"][0] |= {"name": ZOE, "id": "zoe"}
    return town | {"name": "Dry Gulch"}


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
    tap(phone, "More", "The Doud Gang gets away")
    expect(phone.page.get_by_role("heading", name="The Doud Gang wins")).to_be_visible()
    tap(phone, "New game")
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
