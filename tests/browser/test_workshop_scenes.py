"""Scenes of format 2, made and changed with no text typed but names and numbers."""

import re

import pytest
from playwright.sync_api import expect

from gunslick.showdown.scenario import reading
from gunslick.showdown.workshop.drafts import blank
from gunslick.showdown.workshop.writing import to_toml
from tests.browser.checks import ZOE, assert_fit_for_all, downloaded
from tests.browser.workshop import (
    COMPILING_MS,
    draw,
    enter,
    expect_ready,
    expect_town,
    field,
    findings,
    group,
    open_file,
    saved,
    turn_to,
)
from tests.showdown.generated import any_scene
from tests.support.gunhand import play_to_the_end


def pick(part, **choices):
    for label, words in choices.items():
        part.get_by_role("combobox", name=label.replace("_", " "), exact=True).select_option(
            label=words
        )


def unfold(screen, part, label="More"):
    screen.press(part.get_by_role("button", name=re.compile(f"^{label}")))


def play_for(screen, stakes):
    turn_to(screen, "Goals")
    field(screen, "Played for").select_option(stakes)


@pytest.mark.xdist_group("compiled")
def test_a_jailbreak_is_built_from_an_empty_table_studied_printed_and_played(desktop):
    screen, page = desktop, desktop.page
    field(screen, "Name of the town").fill("Bust Out")
    draw(screen, "Building", (8, 6), (16, 12))
    field(screen, "Name").fill("Jail")
    draw(screen, "Man", (10, 8))
    field(screen, "Name").fill("Billy")
    field(screen, "Weapon").select_option("Unarmed")
    for key in ("Captive", "Wanted"):
        field(screen, key).check()
    expect(findings(screen)).to_contain_text("Billy: Nobody can free him")
    draw(screen, "Door", (12, 12))

    turn_to(screen, "Sides")
    screen.press("Remove The Miners")
    screen.press("Add the law")
    unfold(screen, group(screen, "Gang 1"), "Briefing")
    field(group(screen, "Gang 1"), "Briefing").fill("Billy hangs at dawn.")
    unfold(screen, sheriff := group(screen, "The law", "Man 1"))
    pick(sheriff, Also_carries="rifle")
    field(sheriff, "Nerve").fill("4")
    turn_to(screen, "Rules")
    field(screen, "Added for aiming").fill("10")
    field(screen, "The law can arrest").check()

    play_for(screen, "goals")
    screen.press("Remove The sack")
    screen.press("Add a goal")
    pick(goal := group(screen, "Goal 1"), Kind="get away", Men="Billy", Zone="The way out")
    field(goal, "Doing it all wins at once").check()
    screen.press(re.compile("The law: This side has no way to score"))
    expect(screen.button("Add a goal")).to_be_focused()
    screen.press("Add a goal")
    pick(group(screen, "Goal 2"), Kind="keep alive", Men="Billy")
    expect_ready(screen)
    assert_fit_for_all(screen)

    town = saved(screen)
    assert (town["format"], town["rules"]) == (2, {"aim": 10, "arrest": True})
    assert town["goals"] == [
        {
            "side": "the-drovers",
            "kind": "escape",
            "zone": "the-way-out",
            "who": ["billy"],
            "wins": True,
        },
        {"side": "law", "kind": "keep", "who": ["billy"]},
    ]
    assert town["law"]["men"][0]["weapons"] == ["revolver", "rifle"]

    turn_to(screen, "Balance")
    field(screen, "Games").select_option("1,000")
    screen.press("Is it fair?")
    wins = page.get_by_role("table", name="Wins in 1,000 games")
    expect(wins).to_be_visible(timeout=COMPILING_MS)
    assert all(float(share[:-1]) > 0 for share in wins.locator("td b").all_inner_texts()[:2])
    expect(page.locator(".verdict")).to_have_text(re.compile("no side has|the law"))

    screen.press("Print")
    assert downloaded(screen, "This town’s kit").read_bytes().startswith(b"%PDF")
    screen.press("Close")
    screen.press("Play it")
    screen.dialog.get_by_label("Who plays The law").select_option("deputy")
    screen.press("Start the game")
    expect(screen.dialog).to_contain_text("Billy hangs at dawn.")
    play_to_the_end(screen)
    expect(screen.log.locator("[data-kind=end]")).to_be_attached()


def test_a_coach_its_driver_its_loot_and_an_ambush(screen):
    enter(screen)
    draw(screen, "Horse", (4, 10))
    field(screen, "Name").fill("Coach")
    field(screen, "Drawn as").select_option("A coach")
    field(screen, "Pace, in inches").fill("3")
    field(screen, "Gives cover").check()
    screen.press("Zone")
    screen.page.get_by_role("combobox", name="Kind").select_option("brush")
    draw(screen, "Zone", (14, 2), (22, 8))
    play_for(screen, "goals")
    draw(screen, "Loot", (4, 10))
    field(screen, "Heavy").uncheck()
    field(screen, "Value").fill("3")
    field(screen, "Name").fill(ZOE)
    turn_to(screen, "Goals")
    pick(group(screen, "Goal 1"), **{"Loot: one more": ZOE})
    assert_fit_for_all(screen)

    turn_to(screen, "Sides")
    field(group(screen, "Gang 1", "Man 1"), "Starts").select_option("On Coach")
    unfold(screen, tex := group(screen, "Gang 2", "Man 1"))
    field(tex, "Place").select_option("His player’s pick in Brush")
    field(tex, "Arrives in bound").fill("2")
    assert_fit_for_all(screen)
    turn_to(screen, "Rules")
    field(group(screen, "Weapon 2"), "Range, in inches").fill("15")
    turn_to(screen, "Map")
    field(screen, "Selected").select_option("Coach")
    field(screen, "Name").fill("Stage")
    expect_ready(screen)

    town = saved(screen)
    assert town["horses"] == [
        {"name": "Stage", "at": [4, 10], "look": "coach", "pace": 3, "cover": True}
    ]
    assert town["loot"][1] == {"name": ZOE, "on": "stage", "heavy": False, "value": 3}
    assert town["goals"][0]["what"] == ["the-sack", "b-zoë-b"]
    (slim, _), (tex, _) = (gang["men"] for gang in town["gangs"])
    assert (slim["mounted"], "at" in slim, tex["at"], tex["arrives"]) == (
        "stage",
        False,
        "brush",
        2,
    )
    assert (town["zones"][1]["conceals"], town["weapons"]["rifle"]["range"]) == (True, 15)
    screen.press("Delete")
    expect_ready(screen)
    assert saved(screen)["loot"][1]["at"] == [4, 10]


def test_the_format_rises_with_the_first_new_key_and_no_work_is_lost_to_a_switch(desktop):
    field(desktop, "Name of the town").fill("Gulch")
    assert saved(desktop)["format"] == 1
    play_for(desktop, "goals")
    field(group(desktop, "Goal 1"), "Points").fill("7")
    with_goals = saved(desktop)
    assert (with_goals["format"], "gold" in with_goals) == (2, False)
    play_for(desktop, "gold")
    expect_ready(desktop)
    assert saved(desktop) == blank() | {"name": "Gulch", "format": 2}
    desktop.page.reload()
    play_for(desktop, "goals")
    assert saved(desktop) == with_goals


def test_a_file_that_has_outgrown_its_format_is_mended_from_its_problem(desktop):
    file = to_toml(scene := any_scene(1) | {"format": 1}).encode()
    open_file(desktop, "scene.toml", file)
    expect_town(desktop, scene["name"])
    assert downloaded(desktop, "Save").read_bytes() == file
    desktop.press(re.compile("change the line"))
    desktop.press("Change it to format 2")
    assert reading.from_mapping(saved(desktop)).town == reading.from_mapping(any_scene(1)).town


def test_every_shipped_scene_is_on_offer_and_is_saved_as_it_came(desktop):
    for name in reading.shipped_names():
        desktop.press("Open")
        desktop.press(title := reading.shipped(name).document.name)
        expect_town(desktop, title)
        expect_ready(desktop)
        for page in ("Sides", "Goals", "Rules"):
            turn_to(desktop, page)
            expect(
                desktop.page.locator("option:checked", has_text=re.compile(r"\?$"))
            ).to_have_count(0)
        assert downloaded(desktop, "Save").read_bytes() == reading.shipped_file(name)
