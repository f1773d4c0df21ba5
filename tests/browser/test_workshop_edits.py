"""An edit changes what was picked, and nothing else."""

import pytest
from playwright.sync_api import expect

from gunslick.showdown.scenario import reading
from gunslick.showdown.workshop.drafts import blank
from gunslick.showdown.workshop.writing import to_toml
from tests.browser.checks import assert_fit_for_all, downloaded
from tests.browser.workshop import (
    drag,
    draw,
    enter,
    expect_town,
    field,
    findings,
    group,
    open_file,
    saved,
    turn_to,
)


def open_town(screen, **keys):
    open_file(screen, "town.toml", to_toml(blank() | {"name": "Gulch", **keys}).encode())
    expect_town(screen, "Gulch")


def rename(screen, place, *names):
    field(screen, "Selected").select_option(index=place)
    for name in names:
        field(screen, "Name").fill(name)
        field(screen, "Name").blur()


@pytest.mark.parametrize("on_the_way", ["Bank", "", "BANK!"])
def test_references_stay_with_their_area_through_a_name_that_is_taken(desktop, on_the_way):
    laws = [{"name": zone, "forbids": "prone", "zone": zone} for zone in ("Bank", "The way out")]
    bank = {"name": "Bank", "rect": [1, 1, 5, 5], "doors": [[2, 5, 4, 5]]}
    open_town(desktop, buildings=[bank], ordinances=laws)
    building, zone = 6, 8  # after the town, the gold and four men; a door lies between them
    rename(desktop, zone, on_the_way)
    if on_the_way == "Bank":
        expect(findings(desktop)).to_contain_text("More than one building or zone is called Bank")
    rename(desktop, zone, "Trail")
    rename(desktop, building, "Trail", "Store")
    town = reading.from_mapping(saved(desktop)).document
    names = {area.key: area.name for area in town.areas}
    assert names[town.gold.exit] == "Trail"
    assert [names[law.zone] for law in town.ordinances] == ["Store", "Trail"]


def test_a_new_zone_does_not_inherit_the_ordinance_of_a_deleted_one(desktop):
    open_town(desktop, ordinances=[{"name": "Keep off", "forbids": "prone", "zone": "street"}])
    draw(desktop, "Zone", (2, 2), (6, 6))
    assert saved(desktop)["zones"][1]["name"] == "Street 2"


def test_an_opening_in_a_free_standing_wall_takes_its_gap_along(desktop):
    def lines():
        return [(line.get("kind", "wall"), *line["points"]) for line in saved(desktop)["walls"]]

    def cut_at(left, right):
        halves = [("wall", [2, 10], [left, 10]), ("wall", [right, 10], [20, 10], [20, 14])]
        return [*halves, ("door", [left, 10], [right, 10])]

    open_town(desktop, walls=[{"points": [[2, 10], [20, 10], [20, 14]]}])
    draw(desktop, "Door", (6, 10))
    desktop.press("Select")
    drag(desktop, (6, 10), (12, 11))
    assert lines() == cut_at(11, 13)
    drag(desktop, (13, 10), (15, 9))
    assert lines() == cut_at(11, 15)
    field(desktop, "From the left").fill("30")
    assert lines() == cut_at(15.8, 19.8)
    desktop.press("Delete")
    assert lines() == [("wall", [2, 10], [20, 10], [20, 14])]

    draw(desktop, "Window", (2, 10))
    field(desktop, "From the left").fill("5")
    far, window, near = lines()
    assert (near, window) == (("wall", [2, 10], [5, 10]), ("window", [5, 10], [6.4, 10]))
    assert far == ("wall", [6.4, 10], [20, 10], [20, 14])


def test_a_weapon_keeps_the_name_that_was_typed_and_a_taken_one_is_refused_in_words(screen):
    enter(screen)
    turn_to(screen, "Rules")
    first, second = group(screen, "Weapon 1"), group(screen, "Weapon 2")
    name, colt = field(first, "Name"), "Colt .45 Peacemaker"
    name.fill(colt)
    name.blur()
    name.fill("")
    name.press_sequentially("Rifle")
    name.blur()
    expect(name).to_have_value(colt)
    expect(first.get_by_role("alert")).to_contain_text("Another weapon is called Rifle already")
    assert_fit_for_all(screen)
    field(second, "Name").fill("1873")
    field(second, "Rounds").fill("99")
    screen.press("1873, Rounds: Should be a whole number from 1 to 30, not 99")
    expect(field(second, "Rounds")).to_be_focused()
    expect(second).to_contain_text("1 to 30")
    field(second, "Rounds").fill("15")

    open_file(screen, "town.toml", downloaded(screen, "Save").read_bytes())
    expect(screen.dialog).to_be_hidden()
    expect(name).to_have_value(colt)
    town = reading.from_mapping(saved(screen)).document
    rounds = {key: weapon.rounds for key, weapon in town.weapons.items()}
    assert rounds == {"colt-45-peacemaker": 6, "1873": 15}
    turn_to(screen, "Sides")
    expect(field(group(screen, "Gang 1", "Man 1"), "Weapon")).to_have_value(colt)


def test_a_side_that_enters_beside_a_wall_stays_on_its_side_of_it(desktop):
    open_town(desktop, walls=[{"points": [[9, 8], [9, 16]]}])
    draw(desktop, "Entry", (8, 12))
    assert all(man["at"][0] < 9 for man in saved(desktop)["gangs"][0]["men"])
