"""The pad on a phone, in scenes that are fought for goals."""

import random

import pytest
from playwright.sync_api import expect

from gunslick.showdown.scenario import reading
from gunslick.showdown.workshop.pad.tally import Tally
from tests.browser.checks import ZOE, assert_fit_for_all
from tests.browser.pad import entries_of, man, take_up, tap
from tests.browser.slips import press_twice
from tests.showdown.workshop.payday import man as a_man
from tests.showdown.workshop.payday import payday
from tests.showdown.workshop.umpire import idle


@pytest.fixture
def phone(device):
    screen = device("phone")
    screen.page.set_viewport_size({"width": 390, "height": 720})
    screen.page.evaluate("localStorage['gunslick:pad:real'] = '{\"cards\": true, \"dice\": true}'")
    screen.press(screen.page.get_by_role("link", name="Umpire’s pad"))
    yield screen
    screen.page.set_viewport_size({"width": 390, "height": 844})


def begin(screen, *entries, **changes):
    take_up(screen, ["deck drifters", *entries], payday(**changes))


def expect_points(screen, *scores):
    for score in scores:
        expect(screen.page.get_by_role("img", name=score, exact=True)).to_be_visible()


def test_a_mans_weapons_are_listed_under_his_name(phone):
    begin(phone)
    row = man(phone, "slim")
    name, outfit = (row.locator(part).bounding_box() for part in ("strong", ".outfit"))
    assert outfit["x"] == name["x"]
    assert outfit["y"] >= name["y"] + name["height"] - 1


def test_a_shotgun_kills_the_driver_and_a_witness_breaks(phone):
    begin(phone)
    tap(phone, "Slim")
    assert_fit_for_all(phone)
    tap(phone, "Fire", "Whip", "1", "6")
    expect(phone.page.locator(".reckoning")).to_contain_text("beyond the shotgun's range")
    tap(phone, "Rub out")
    expect(phone.button("On the coach")).to_have_attribute("aria-pressed", "true")
    expect(phone.page.locator(".reckoning")).to_have_text(
        "70 − 4 range − 30 shelter + 5 skill + 3 a round"
    )
    assert_fit_for_all(phone)
    tap(phone, "1 round 44%", "9", "Enter 9", "5", "Dep")
    assert_fit_for_all(phone)
    tap(phone, "Test their nerve", "2")
    expect(man(phone, "dep")).to_contain_text("broken")
    assert entries_of(phone)[-4:] == ["roll 9", "wound 5", "witnesses dep", "nerve 2"]
    tap(phone, "Slim", "Switch to his revolver", "Kid", "Strike", "1", "a blow 49%")
    assert entries_of(phone)[-1] == "fire teller 1 at 1"


def test_two_men_aim_and_fire_at_a_rider(phone):
    begin(phone)
    tap(phone, "Teller", "Aim", "Whoever comes", "2 rounds", "Whip", "Aim", "Slim")
    expect(man(phone, "whip")).to_contain_text("aims at Slim")
    tap(phone, "Horse Card", "Draws fire", "Slim", "Whip", "5", "1 round 63%")
    expect(phone.page.locator(".dock h2")).to_have_text("Does he draw more fire?")
    assert_fit_for_all(phone)
    tap(phone, "Draws fire", "9", "2 rounds 46%")
    expect(phone.page.locator(".dock h2")).to_have_text("46 or less hits")
    tap(phone, "1", "Enter 1", "1", "Done")
    expect(man(phone, "slim")).to_contain_text("down for 1")
    expect(man(phone, "whip")).to_contain_text("aims at Slim")


def test_men_are_freed_and_arrested_and_leave_and_loot_is_brought(phone):
    begin(phone)
    tap(phone, "Slim", "Free", "Cap", "Teller", "Arrest", "Slim if holstered")
    expect(man(phone, "slim")).to_contain_text("arrested")
    tap(phone, "Horse Card", "Bring loot", "Kid", "The box")
    press_twice(phone, phone.button("Bring it in"), expect(phone.button("Done")).to_be_visible)
    expect_points(phone, "Drifters: 3 points", "The town: 1 point")
    tap(phone, "Done", "Cap", "Leave", "Payroll", "Leave with that")
    phone.page.reload()
    expect_points(phone, "Drifters: 5 points")
    phone.press(phone.page.get_by_text("The goals"))
    expect(phone.page.get_by_text("Payroll: gone with Drifters.")).to_be_visible()
    assert_fit_for_all(phone)


def test_the_last_bound_waits_for_its_zones_and_ends_on_points(phone):
    tally, rng = Tally(reading.from_mapping(payday()).document), random.Random(1)
    while not (tally.view()["bound"] == 2 and idle(tally).startswith("held")):
        tally.enter(idle(tally), rng)
    take_up(phone, tally.entries, payday())
    expect(phone.page.locator(".dock h2")).to_have_text("The bound ends. Who holds Brush?")
    assert_fit_for_all(phone)
    tap(phone, "The town")
    expect(phone.page.locator(".dock h2")).to_have_text("Victory for the town")
    expect(phone.page.locator(".totals li")).to_have_text(["Drifters0", "The town2"])
    assert_fit_for_all(phone)


def test_with_twenty_men_all_that_can_be_tapped_is_on_the_screen(phone):
    names = [ZOE, *(f"Rustler Number {n}" for n in range(16))]
    gang = {"name": "Drifters", "men": [a_man(name, "revolver", nerve=3) for name in names]}
    begin(phone, gangs=[gang])
    for step in ("Teller", "Arrest", "Back", "Aim", "Back", "Fire", ZOE):
        for button in phone.page.locator(".dock button").all():
            expect(button).to_be_in_viewport(ratio=0.99)
        assert_fit_for_all(phone)
        tap(phone, step)
    tap(phone, "1", "1 round 41%", "1", "Enter 1", "6")
    expect(phone.button("All of them")).to_be_in_viewport(ratio=0.99)
    assert_fit_for_all(phone)
