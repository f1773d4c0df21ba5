"""The book on the front page, and a campaign from scene to scene."""

import re

from playwright.sync_api import expect

from gunslick.showdown.scenario import reading
from gunslick.showdown.workshop.writing import to_toml
from tests.browser.checks import ZOE, assert_fit_for_all, expect_refused
from tests.browser.tables import sit
from tests.showdown.campaign.feud import FEUD, feud, moves_of, scene

HATS_WIN = moves_of(scene(), cy=6, bo=1)
GO_ON = "On to the next scene"


def page_of(screen, name):
    return screen.page.get_by_role("article", name=name, exact=True)


def sequel(screen):
    return screen.page.get_by_role("region", name="The campaign")


def arrive(screen, title, sides=("Hats", "Boots")):
    """Past the briefings of the sides at this screen, who have nothing to set up."""
    expect(screen.page.get_by_role("heading", level=1)).to_have_text(title)
    for side in sides:
        expect(screen.page.get_by_role("dialog", name=f"Briefing: {side}")).to_be_visible()
        screen.press("To the table")


def fight(screen, **dice):
    """Through the HTTP interface, with the tokens that this browser holds."""
    path = f"api/tables/{screen.table}"
    keys = screen.page.evaluate("JSON.parse(localStorage['gunslick:tables'])")[screen.table]
    expect(screen.page.locator(".desk.asking")).to_be_attached()  # the set-up has passed by itself
    record = screen.ask(f"{path}/record")
    for move in moves_of(record["options"]["scenario"], **dice)[len(record["moves"]) :]:
        status = screen.status()
        token = keys["tokens"].get(status["to_act"], keys["tokens"]["hats"])
        body, bearer = {"version": status["version"], "move": move}, f"Bearer {token}"
        url = f"{screen.url}{path}/moves"
        assert screen.page.request.post(url, data=body, headers={"authorization": bearer}).ok


def test_the_book_shows_each_scene_and_one_click_plays_it(screen):
    names = ["gunslick", "high-noon", "corral", "jailbreak", "bank-job", "stagecoach"]
    titles = [reading.shipped(name).document.name for name in names]
    expect(screen.page.locator(".book h3").nth(5)).to_be_attached()
    assert screen.page.locator(".book h3").all_inner_texts()[:6] == titles
    corral, document = page_of(screen, titles[2]), reading.shipped("corral").document
    for words in (document.story, *(side.name for side in document.sides)):
        expect(corral).to_contain_text(words)
    expect(corral).to_contain_text(re.compile(r"About \d+ minutes"))
    expect(corral.locator(".roof")).to_have_count(len(document.buildings))
    assert_fit_for_all(screen)
    screen.press(corral.get_by_role("button", name="Play against bots"))
    expect(screen.page.get_by_role("heading", level=1)).to_have_text(titles[2])
    assert [seat["bot"] for seat in screen.status()["seats"].values()] == [None, "deputy"]


def test_the_seats_follow_the_chosen_scene_or_campaign(screen):
    jailbreak = reading.shipped("jailbreak").document
    screen.press(page_of(screen, jailbreak.name).get_by_role("button", name="Set up"))
    seats, choice = screen.dialog.locator(".seat strong"), screen.dialog.get_by_label("Town or")
    expect(seats).to_have_text([side.name for side in jailbreak.sides])
    choice.select_option("copper-junction")
    expect(seats).to_have_count(4)
    choice.select_option("dry-year")
    expect(seats).to_have_text(["The Ditch Company", "The Lazy K"])
    expect(screen.dialog).to_contain_text("A campaign of 3 scenes")
    assert_fit_for_all(screen)
    screen.press("Start the game")
    expect(screen.page.get_by_role("heading", level=1)).to_have_text("The Headgate")
    assert screen.status()["campaign"] == {"name": "The Dry Year", "scene": 1}


def test_a_club_picks_its_campaigns_files_together(device):
    screen, campaign = device(), feud(name=ZOE)
    campaign["scenes"][0]["scenario"] = "street.toml"
    texts = {"feud.toml": to_toml(campaign), "street.toml": to_toml(scene()), "empty.txt": ""}

    def pick(*names):
        with screen.page.expect_file_chooser() as chooser:
            screen.press("Open a campaign’s files")
        files = ({"name": name, "buffer": texts[name].encode("utf-16")[2:]} for name in names)
        chooser.value.set_files([file | {"mimeType": "text/plain"} for file in files])

    screen.press(page_of(screen, "The Dry Year").get_by_role("button", name="Set up"))
    pick("feud.toml")
    expect(screen.dialog.get_by_role("alert")).to_contain_text("street.toml: This file was not")
    expect_refused(screen, 422)
    pick(*texts)
    expect(screen.dialog.locator(".seat strong")).to_have_text(["Hats", "Boots"])
    expect(screen.dialog.locator(".preview .piece")).to_have_count(4)
    expect(screen.dialog.get_by_role("alert")).to_have_count(0)
    assert_fit_for_all(screen)
    screen.press("Start the game")
    arrive(screen, "The Street", ["Hats"])
    assert screen.status()["campaign"]["name"] == ZOE


def test_a_campaign_is_played_at_one_screen_to_its_epilogue(screen):
    screen.sit_down("showdown", campaign=feud(name=ZOE), moves=HATS_WIN, real_dice=True)
    expect(sequel(screen)).to_contain_text("Next: The Ford")
    expect(sequel(screen)).to_contain_text("Joining: Flo")
    expect(sequel(screen)).to_contain_text("Victory for Hats. Dead: Cy.")
    assert_fit_for_all(screen)
    screen.button(GO_ON).dblclick()
    arrive(screen, "The Ford")
    fight(screen)
    expect(sequel(screen)).to_contain_text("Going on: Al and Bo (1 wound)")
    expect(sequel(screen)).to_contain_text("Gone: Cy (dead)")

    screen.page.goto(screen.url)
    waiting = screen.page.get_by_role("region", name="Unfinished games").get_by_role("listitem")
    expect(waiting).to_have_text([re.compile("scene 2.*Next scene")])
    screen.press(waiting.get_by_role("link"))
    screen.press(GO_ON)
    arrive(screen, "The Hill")
    screen.press("Menu")
    screen.press("The tale so far")
    expect(screen.dialog).to_contain_text("Victory for Hats. Dead: Cy.")
    screen.press("Close")
    fight(screen, di=6)
    expect(sequel(screen)).to_contain_text("The Hats have the valley.")
    expect(sequel(screen).get_by_role("link")).to_have_text(["The Street", "The Ford", "The Hill"])
    assert_fit_for_all(screen)
    screen.press("Play the campaign again")
    arrive(screen, "The Street")


def test_friends_go_on_together_after_a_resignation_and_a_stranger_only_follows(device):
    host, friend, stranger = device(), device("phone"), device()
    host.sit_down("showdown", campaign=FEUD, seats={"boots": "guest"}, moves=["done"])
    link = host.page.url
    sit(friend, link, "Bea", re.compile("Boots"))
    stranger.page.goto(link)
    keys = friend.page.evaluate("JSON.parse(localStorage['gunslick:tables'])")[host.table]
    bearer = {"authorization": f"Bearer {keys['tokens']['boots']}"}
    url = f"{host.url}api/tables/{host.table}/seats/boots/resign"
    assert friend.page.request.post(url, headers=bearer).ok
    expect(sequel(stranger)).to_contain_text("Next: The Ford")
    expect(sequel(stranger).get_by_role("button")).to_have_count(0)

    second_tab = host.context.new_page()
    second_tab.goto(link)
    friend.page.reload()
    friend.press(GO_ON)
    second_tab.get_by_role("button", name=GO_ON).click()
    host.page.reload()
    host.press(GO_ON)
    stranger.press("Watch the next scene")
    for page in (host.page, friend.page, stranger.page, second_tab):
        expect(page.get_by_role("heading", level=1)).to_have_text("The Ford")
        assert page.url == host.page.url
    arrive(host, "The Ford", ["Hats"])
    boots = host.status()["seats"]["boots"]
    assert (boots["people"][0]["name"], boots["bot"]) == ("Bea", None)
