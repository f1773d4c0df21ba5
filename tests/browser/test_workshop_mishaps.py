"""No second tab, slip of the finger or outage loses work in the editor, or misleads its user."""

import re

from playwright.sync_api import expect

from gunslick.showdown.workshop.drafts import blank
from gunslick.showdown.workshop.writing import to_toml
from tests.browser.checks import assert_fit_for_all, downloaded
from tests.browser.slips import FILL_THE_STORAGE, outage, press_twice
from tests.browser.workshop import (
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
from tests.showdown.workshop import charts

MAP = charts.chart(
    (20, 16),
    [charts.line((4, 1), (4, 6))],
    [charts.portal((4, 2), (4, 4), closed=False)],
    image=charts.painted((160, 128)),
)
# So that the other tab is sure to hear of a draft before its picture could be stored.
SLOW_THE_DISK = """() => {
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (name) => Object.defineProperty(open(name), "onsuccess", {
        set(go) { this.addEventListener("success", () => setTimeout(go, 300)) },
    });
}"""


def expect_kept(screen, kept="true"):
    expect(screen.page.locator(".room")).to_have_attribute("data-kept", kept)


def test_an_edit_in_a_second_tab_keeps_the_picture_and_the_comments(desktop):
    other = desktop.context.new_page()
    other.goto(desktop.page.url)
    name = other.get_by_label("Name of the town")
    expect(name).to_have_value("New town")
    desktop.page.evaluate(SLOW_THE_DISK)
    open_file(desktop, "Old Mine.dd2vtt", MAP, "Import a Universal VTT map")
    expect(desktop.dialog).to_contain_text("The map is in")
    desktop.press("Close")
    expect(name).to_have_value("Old Mine")
    name.fill("New Mine")
    expect_town(desktop, "New Mine")

    desktop.press("Edit as text")
    text = desktop.dialog.get_by_role("textbox")
    text.fill(text.input_value().replace('"New Mine"', '"Deep Mine" # mind the shaft'))
    desktop.press("Apply")
    expect(name).to_have_value("Deep Mine")
    name.fill("Last Mine")
    expect_town(desktop, "Last Mine")
    other.close()
    for _ in range(2):
        file = downloaded(desktop, "Save").read_text(encoding="utf-8")
        assert '"Last Mine" # mind the shaft' in file
        assert "data:image/" in file
        desktop.page.reload()


def test_a_draft_that_a_tab_never_heard_of_is_put_aside_and_not_overwritten(desktop):
    write = "plan => { localStorage['gunslick:draft'] = JSON.stringify({id: 'theirs', plan}) }"
    desktop.page.evaluate(write, blank() | {"name": "Theirs"})
    field(desktop, "Name of the town").fill("Ours")
    expect_kept(desktop)
    desktop.press("Open")
    desktop.press("Theirs")
    expect_town(desktop, "Theirs")


def test_a_draft_that_the_storage_cannot_take_says_so_and_lasts_as_long_as_the_tab(desktop):
    desktop.page.evaluate(FILL_THE_STORAGE)
    field(desktop, "Name of the town").fill("Dry Gulch")
    warning = desktop.page.get_by_text("the draft is not kept")
    expect(warning).to_be_visible()
    desktop.page.goto(f"{desktop.url}#/")
    enter(desktop)
    expect_town(desktop, "Dry Gulch")
    expect(warning).to_be_visible()
    desktop.page.evaluate("localStorage.clear()")
    field(desktop, "Story").fill("Once")
    expect_kept(desktop)
    expect(warning).to_have_count(0)


def test_a_double_press_on_a_bin_removes_one_man_and_no_draft(screen):
    enter(screen)
    turn_to(screen, "Sides")
    for _ in range(2):
        screen.press(group(screen, "Gang 1").get_by_role("button", name="Add a man"))
    press_twice(screen, screen.button("Remove Slim"))
    assert [man["name"] for man in saved(screen)["gangs"][0]["men"]] == ["Dusty", "Doc", "Lefty"]
    screen.press("Open")
    screen.press("An empty table")
    expect_kept(screen)
    screen.press("Open")
    press_twice(screen, screen.button("Delete New town"))
    screen.press("Close")
    screen.press("Open")
    screen.press("Delete New town")
    screen.press("Delete for good")
    expect(screen.button("New town")).to_have_count(0)


def test_typed_text_outlasts_escape_and_a_reload_and_the_story_its_line_breaks(desktop):
    story = "First.\n\nSecond."
    field(desktop, "Story").fill(story)
    desktop.press("Edit as text")
    text = desktop.dialog.get_by_role("textbox")
    typed = text.input_value().replace("New town", "Typed town")
    text.fill(typed)
    desktop.page.keyboard.press("Escape")
    desktop.page.reload()
    desktop.press("Edit as text")
    expect(text).to_have_value(typed)
    desktop.press("Apply")
    expect_town(desktop, "Typed town")
    expect(field(desktop, "Story")).to_have_value(story)

    desktop.press("Edit as text")
    text.fill("nonsense")
    desktop.press("Close")
    field(desktop, "Name of the town").fill("Later town")
    desktop.press("Edit as text")
    expect(desktop.dialog).to_contain_text("The town has changed since you began to type")
    assert_fit_for_all(desktop)
    desktop.press("Drop my changes")
    expect(text).to_have_value(re.compile("Later town"))


def test_the_check_fails_in_red_and_comes_back_by_itself(desktop):
    with outage(desktop):
        field(desktop, "Name of the town").fill("Dry Gulch")
        status = findings(desktop).get_by_role("heading")
        expect(status).to_have_text("Not checked")
        expect(status).to_have_class("unsound")
    expect_ready(desktop)


def test_a_file_tells_how_it_was_read_and_a_map_offers_its_other_reading(desktop):
    open_file(desktop, "town.toml", to_toml(blank() | {"name": "Шериф"}).encode("cp1251"))
    expect(desktop.dialog).to_contain_text("UTF-8")
    desktop.press("Close")
    open_file(desktop, "Old Mine.dd2vtt", MAP, "Import a Universal VTT map")
    for taken, other in (("doors", "windows"), ("windows", "doors")):
        desktop.press(f"Read open portals as {taken}")
        expect(desktop.button(f"Read open portals as {other}")).to_be_visible()
        expect(desktop.page.locator(".stage .door")).to_have_count(int(taken == "doors"))
        expect(desktop.page.locator(".stage .pane")).to_have_count(int(taken == "windows"))
    assert_fit_for_all(desktop)
