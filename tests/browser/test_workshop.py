import re
import tomllib

import pytest
from playwright.sync_api import expect

import gunslick
from gunslick.showdown.scenario import reading
from gunslick.showdown.workshop.drafts import blank
from gunslick.showdown.workshop.writing import to_toml
from tests.browser.checks import ZOE, assert_fit_for_all, downloaded, expect_refused
from tests.browser.workshop import (
    COMPILING_MS,
    drag,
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
from tests.showdown.workshop import charts
from tests.showdown.workshop.test_fairness import duel
from tests.support.serving import Server


@pytest.mark.journey
@pytest.mark.xdist_group("compiled")
def test_a_town_is_built_from_nothing_studied_saved_opened_again_and_played(desktop, device):
    screen, page = desktop, desktop.page
    field(screen, "Name of the town").fill("Dry Gulch")
    draw(screen, "Building", (8, 2), (16, 8))
    field(screen, "Name").fill("Bank")
    draw(screen, "Door", (12, 8))
    draw(screen, "Window", (8, 5))
    draw(screen, "Wall", (2, 4), (2, 9), (6, 9), (6, 9))
    draw(screen, "Fence", (18, 9), (22, 9), (22, 9))
    draw(screen, "River", (0, 13), (24, 13), (24, 13))
    expect(findings(screen)).to_contain_text("problem")
    draw(screen, "Bridge", (10, 11), (14, 15))
    draw(screen, "Gold", (10, 4))
    draw(screen, "Exit", (9, 22), (15, 24))
    draw(screen, "Entry", (5, 19))
    turn_to(screen, "Sides")
    screen.press("Add the law")
    field(group(screen, "The law"), "Cards").fill("2")
    expect_ready(screen)
    expect(page.get_by_role("region", name="Decks")).to_contain_text("Sheriff")

    turn_to(screen, "Balance")
    field(screen, "Games").select_option("1,000")
    screen.press("Is it fair?")
    wins = page.get_by_role("table", name="Wins in 1,000 games")
    expect(wins).to_be_visible(timeout=COMPILING_MS)
    expect(page.locator(".verdict")).to_have_text(re.compile("[Ff]air|Uneven|Lopsided"))
    expect(page.get_by_role("table", name="How they ended")).to_contain_text("The gold got out")
    expect(page.locator(".heat path").first).to_be_attached()
    screen.press("Stop")  # what follows would compile the marshal
    assert_fit_for_all(screen)

    file = downloaded(screen, "Save")
    town = tomllib.loads(file.read_text(encoding="utf-8"))
    openings = {"doors": [[13, 8, 11, 8]], "windows": [[8, 5.7, 8, 4.3]]}
    assert town["buildings"] == [{"name": "Bank", "rect": [8, 2, 16, 8], **openings}]
    assert [man["at"] for man in town["gangs"][0]["men"]] == [[4, 19], [6, 19]]
    assert town["gold"] == {"at": [10, 4], "exit": "the-way-out"}
    counts = gunslick.simulate("showdown", 1000, scenario=town, workers=1).wins.values()
    assert wins.locator("td b").all_inner_texts()[:3] == [f"{n / 10:.1f}%" for n in counts]

    older = page.get_by_text("This is of an older draft")
    expect(older).to_be_hidden()
    screen.press("Undo")
    expect(older).to_be_visible()
    field(screen, "Games").select_option("100,000")
    screen.press("Run a study")
    screen.press("Stop")
    expect(page.get_by_text("Stopped.")).to_be_visible()
    screen.press("Open")
    screen.press("Duel at Dry Wells")
    expect_town(screen, "Duel at Dry Wells")
    expect(page.locator(".verdict, .heat path")).to_have_count(0)
    expect(older).to_be_hidden()

    enter(friend := device())
    open_file(friend, "dry-gulch.toml", file.read_bytes())
    expect_town(friend, "Dry Gulch")
    assert downloaded(friend, "Save").read_bytes() == file.read_bytes()
    friend.press("Play it")
    friend.dialog.get_by_label("Who plays The Drovers").select_option("deputy")
    friend.press("Start the game")
    expect(friend.page.locator("[data-building=bank]")).to_be_attached()
    expect(friend.log.locator("[data-kind=end]")).to_be_attached()


@pytest.mark.xdist_group("compiled")
def test_a_study_warns_of_a_door_that_bots_cannot_pass(desktop):
    vault = {"name": "Vault", "rect": [8, 2, 16, 8], "doors": [[10, 8, 10.4, 8]]}
    open_file(desktop, "vault.toml", to_toml(blank() | {"buildings": [vault]}).encode())
    expect(desktop.dialog).to_be_hidden()
    desktop.press("Is it fair?")
    caution = desktop.page.get_by_text("The Miners: Bots find no way to the gold")
    expect(caution).to_be_visible(timeout=COMPILING_MS)


@pytest.mark.xdist_group("compiled")
def test_a_study_offers_cards_that_even_a_duel_and_one_undo_takes_them_back(screen):
    enter(screen)
    open_file(screen, "duel.toml", to_toml(duel(7, 5)).encode())
    expect(screen.dialog).to_be_hidden()
    screen.press("Is it fair?")
    page = screen.page
    deal = page.get_by_role("button", name="Deal the cards for deputies")
    expect(deal).to_be_visible(timeout=3 * COMPILING_MS)
    expect(page.get_by_role("table", name="Liveliness")).to_contain_text("Marshals")
    expect(page.get_by_role("table", name="North, played otherwise")).to_contain_text("Hothead")
    assert_fit_for_all(screen)

    def cards():
        return [gang["men"][0]["cards"] for gang in saved(screen)["gangs"]]

    deal.dblclick()
    expect(deal).to_be_disabled()
    assert cards() in ([5, 5], [6, 6], [7, 7])
    screen.press("Undo")
    assert cards() == [7, 5]
    expect(deal).to_be_enabled()


def test_things_are_moved_reshaped_and_deleted_and_each_step_is_undone(screen):
    enter(screen)
    screen.press("Building")
    drag(screen, (2, 2), (8, 8))
    draw(screen, "Door", (5, 8))
    draw(screen, "Select", (4, 4))
    drag(screen, (4, 4), (5, 5))
    drag(screen, (9, 9), (11, 12))
    drag(screen, (12, 5), (18, 6))
    town = saved(screen)
    assert town["gold"]["at"] == [18, 6]
    house = {"name": "House", "rect": [3, 3, 11, 12], "doors": [[8, 12, 6, 12]]}
    assert town["buildings"] == [house]

    screen.pick((5, 6))
    drag(screen, (7, 3), (7, 1))
    assert saved(screen)["buildings"][0]["outline"] == [[3, 3], [7, 1], [11, 3], [11, 12], [3, 12]]
    screen.press("Delete")
    assert "buildings" not in saved(screen)
    for _ in range(7):
        screen.press("Undo")
    expect(screen.button("Undo")).to_be_disabled()
    assert saved(screen) == blank()
    for _ in range(5):
        screen.press("Redo")
    assert saved(screen) == town


def test_a_town_is_drawn_with_the_keyboard_alone(desktop):
    desktop.page.get_by_role("application").focus()
    right, down = ["ArrowRight"] * 3, ["ArrowDown"] * 2
    keys = ["b", "Enter", *right, *down, "Enter", "Escape", "ArrowRight", "Shift+ArrowDown"]
    for key in [*keys, "Delete", "Control+z"]:
        desktop.page.keyboard.press(key)
    assert saved(desktop)["buildings"] == [{"name": "House", "rect": [12.5, 12.1, 15.5, 14.1]}]


def test_the_banks_follow_a_river_and_its_bridge(desktop):
    def banks():
        return {tuple(at) for line in saved(desktop).get("walls", []) for at in line["points"]}

    draw(desktop, "River", (0, 13), (24, 13), (24, 13))
    draw(desktop, "Bridge", (10, 11), (14, 15))
    field(desktop, "From the left").fill("16")
    assert banks() == {(x, y) for x in (0, 16, 20, 24) for y in (11.5, 14.5)}
    expect_ready(desktop)
    draw(desktop, "Select", (5, 13))
    desktop.press("Delete")
    assert banks() == set()


def test_the_cast_and_the_numbers_are_changed_and_references_follow_new_names(screen):
    enter(screen)
    field(screen, "Selected").select_option("The way out")
    field(screen, "Name").press_sequentially(" west")
    assert_fit_for_all(screen)
    turn_to(screen, "Sides")
    for _ in range(2):
        screen.press("Add a gang")
    expect(screen.button("Add a gang")).to_have_count(0)
    field(group(screen, "Gang 3"), "Name").fill(ZOE)
    field(group(screen, "Gang 1", "Man 2"), "Starts").select_option("On foot")
    screen.press("Remove Slim")
    expect_ready(screen)
    assert_fit_for_all(screen)
    turn_to(screen, "Rules")
    field(group(screen, "Weapon 1"), "Name").fill("Colt Navy")
    field(group(screen, "Weapon 1"), "Rounds").fill("5")
    screen.press("Add an ordinance")
    field(screen, "Where").select_option(index=1)
    field(screen, "Horse Cards").fill("12")
    field(screen, "The law can seize the sack").uncheck()
    field(screen, "Cards down for a total of 1, 2, …").fill("1, 2 4")
    expect_ready(screen)
    assert_fit_for_all(screen)

    town = reading.from_mapping(saved(screen)).document
    [dusty] = town.gangs[0].men
    assert (dusty.name, dusty.mounted, dusty.weapon) == ("Dusty", False, "colt-navy")
    assert (len(town.gangs), town.gangs[2].men[0].name) == (4, ZOE)
    assert town.weapons["colt-navy"].rounds == 5
    assert town.gold.exit == town.ordinances[0].zone == town.zones[0].key != "the-way-out"
    assert (town.rules.horse_cards, town.rules.seize) == (12, False)
    assert town.wounds.cards_down == [1, 2, 4]
    for dialog in ("Open", "Print"):
        screen.press(dialog)
        expect(screen.dialog).to_be_visible()
        assert_fit_for_all(screen)
        screen.press("Close")


def test_a_draft_survives_a_reload_and_the_opening_of_another(desktop):
    field(desktop, "Name of the town").fill("Dry Gulch")
    desktop.page.reload()
    expect_town(desktop, "Dry Gulch")
    for _ in range(2):
        desktop.press("Open")
        desktop.press("Showdown at Gunslick")
        expect_town(desktop, "Showdown at Gunslick")
        desktop.press("Undo")
        expect_town(desktop, "Dry Gulch")
    desktop.press("Redo")
    expect(desktop.page.locator(".room")).to_have_attribute("data-kept", "true")
    desktop.page.reload()
    shipped = (reading.SHIPPED / "gunslick.toml").read_bytes()
    assert downloaded(desktop, "Save").read_bytes() == shipped
    desktop.press("Open")
    desktop.press("Dry Gulch")
    assert saved(desktop) == blank() | {"name": "Dry Gulch"}


def test_comments_outlast_an_edit_a_reload_and_the_text_page(desktop):
    shipped = reading.shipped_file("dry-wells")
    open_file(desktop, "mine.toml", shipped)
    expect_town(desktop, "Duel at Dry Wells")
    desktop.press("Edit as text")
    text = desktop.dialog.get_by_role("textbox")
    text.fill(text.input_value().replace("bounds = 6", "bounds = 6 # till supper"))
    desktop.press("Apply")
    expect(desktop.dialog).to_be_hidden()
    assert b"# till supper" in downloaded(desktop, "Save").read_bytes()
    field(desktop, "Width, in inches").fill("30")
    expect(desktop.page.locator(".room")).to_have_attribute("data-kept", "true")
    desktop.page.reload()
    file = downloaded(desktop, "Save").read_text(encoding="utf-8")
    assert "width = 30" in file
    assert "bounds = 6 # till supper\nhorse_cards = 4 # few, for it is only a mule\n" in file


def test_a_first_study_says_that_it_compiles(device, tmp_path, monkeypatch):
    monkeypatch.setenv("GUNSLICK_CACHE", str(tmp_path / "empty"))
    with Server(tmp_path) as server:
        enter(screen := device(url=server.url))
        screen.press("Is it fair?")
        expect(screen.page.get_by_text("The first study compiles the rules")).to_be_visible()
        screen.press("Stop")
        expect(screen.page.get_by_text("Stopped.")).to_be_visible()


def test_a_misspelt_key_is_selected_in_the_text(desktop):
    text = reading.shipped_file("gunslick").decode() + "\n[[horses]]\nnmae = 'Dobbin'\nat = [1, 1]"
    open_file(desktop, "town.toml", text.encode())
    desktop.press(re.compile("There is no key 'nmae'"))
    area = desktop.dialog.get_by_role("textbox")
    expect(area).to_be_focused()
    assert area.evaluate("area => area.scrollTop") > 0
    desktop.page.keyboard.type("name")
    desktop.press("Apply")
    expect_ready(desktop)
    assert saved(desktop)["horses"][-1]["name"] == "Dobbin"


def test_a_file_with_problems_opens_and_each_leads_to_its_place(desktop):
    town = blank() | {"stroy": "Once", "walls": [{"points": [[10, 5], [14, 5]]}]}
    town["gangs"][1]["men"][0] |= {"cards": 99, "id": "texas"}
    town["buildings"] = [{"name": "Barn", "rect": "big", "doors": [3]}]
    town["zones"][0]["look"] = {"toString": "water"}
    open_file(desktop, "bad.toml", b"name = ")
    expect(desktop.dialog).to_contain_text("bad.toml: This is not TOML")
    expect_refused(desktop, 422)
    desktop.press("Close")
    open_file(desktop, "town.toml", to_toml(town).replace("cards", "Cards").encode("utf-16"))
    expect(findings(desktop)).to_contain_text("6 problems")
    desktop.press("Play it")
    expect(desktop.page.locator("#notices")).to_contain_text("Mend the town first")

    desktop.press("Tex, Cards: Should be a whole number from 1 to 20, not 99")
    expect(field(desktop, "Cards")).to_be_focused()
    field(desktop, "Cards").fill("5")
    desktop.press(re.compile("The way out, Paint"))
    field(desktop, "Paint").select_option("Unpainted")
    desktop.press(re.compile("Barn, Corners"))
    expect(desktop.dialog).to_contain_text("Barn")
    desktop.press("Close")
    desktop.press("Delete")
    desktop.press(re.compile("is on a wall"))
    desktop.page.keyboard.press("ArrowUp")
    expect(findings(desktop)).to_contain_text("1 problem")
    assert saved(desktop)["stroy"] == "Once"
    desktop.press(re.compile("did you mean 'story'"))
    text = desktop.dialog.get_by_role("textbox")
    text.fill(text.input_value().replace("stroy", "story"))
    desktop.press("Apply")
    expect_ready(desktop)
    assert saved(desktop)["gangs"][1]["men"][0]["id"] == "texas"


def test_a_map_comes_in_with_its_picture_and_goes_on_to_the_printer_and_the_pad(desktop):
    sent = []
    desktop.page.on("request", lambda request: sent.append(request))
    chart = charts.chart((20, 16), [charts.line((4, 1), (4, 6))], image=charts.painted((160, 128)))
    open_file(desktop, "Old Mine.dd2vtt", chart, "Import a Universal VTT map")
    expect_town(desktop, "Old Mine")
    expect(desktop.page.locator(".room")).to_have_attribute("data-kept", "true")
    desktop.page.reload()
    draw(desktop, "Door", (4, 3.5))
    expect_ready(desktop)
    town = saved(desktop)
    expect(desktop.page.locator(".viewport image")).to_have_attribute("href", town["picture"])
    assert [line.get("kind", "wall") for line in town["walls"]] == ["wall", "wall", "door"]
    checked = [each.post_data for each in sent if each.url.endswith("api/workshop/checks")]
    assert checked
    assert not any("data:image" in body for body in checked)

    desktop.press("Print")
    for kit in ("This town’s kit", "Shotgun Slade’s kit"):
        assert downloaded(desktop, kit).read_bytes().startswith(b"%PDF")
    desktop.press("Umpire’s pad for this town")
    expect(desktop.page).to_have_url(re.compile("#/pad"))
    expect(desktop.page.get_by_text(town["gangs"][0]["men"][0]["name"]).first).to_be_visible()
