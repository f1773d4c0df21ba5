"""The page in a real Chromium: saved, printed, and opened from a table."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.server.client import SET_UP, Client, ok, refused
from tests.showdown.text.gazette.reader import Paper, reported_game
from tests.showdown.text.gazette.test_names import ZOE, marked_up, renamed
from tests.support import chromium
from tests.support.serving import Server

pytestmark = pytest.mark.xdist_group("gazette")

AXE = Path(__file__).parents[4] / "node_modules/axe-core/axe.min.js"
SCREENS = {"desk": {"width": 1280, "height": 800}, "phone": {"width": 390, "height": 844}}
LONG = {key: key[0].upper() + "w" * 59 for key in ("jim_blue", "butters", "house_a", "kid_grey")}


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium.installed(), args=chromium.QUIET)


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server, Client(server.url) as client:
        yield client


@pytest.fixture
def visit(browser):
    """Opens a page, which must ask for nothing more and complain of nothing."""
    pages, asked, complaints = [], [], []

    def open_page(url, screen="desk"):
        pages.append(page := browser.new_page(viewport=SCREENS[screen]))
        page.on("request", lambda request: asked.append(request.url))
        page.on("console", lambda message: complaints.append(message.text))
        page.goto(url)
        assert (asked, complaints) == ([url], [])
        return page

    yield open_page
    for page in pages:
        page.close()


def saved(folder, record):
    (file := folder / "gazette.html").write_text(Paper(record).html, encoding="utf-8")
    return file.as_uri()


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("record", [marked_up, lambda: renamed(**LONG)], ids=["markup", "long"])
def test_a_saved_page_fits_the_screen_and_is_accessible(visit, tmp_path, screen, record):
    page = visit(saved(tmp_path, record()), screen)
    assert page.evaluate("document.documentElement.scrollWidth") == SCREENS[screen]["width"]
    assert page.locator("svg").bounding_box()["width"] > 300
    page.evaluate(AXE.read_text(encoding="utf-8"))
    assert [fault["id"] for fault in page.evaluate("axe.run()")["violations"]] == []


BROKEN_BADGES = """() => [...document.querySelectorAll('article .pin, .winner')].filter((badge) => {
    const [box, ...more] = badge.getClientRects();
    if (more.length || badge.matches('.winner')) return more.length;
    const words = new Range();
    const sentence = badge.parentElement.matches('p') ? badge : badge.parentElement;
    words.setStart(sentence.nextSibling, 0);
    words.setEnd(sentence.nextSibling, 2);
    return [...words.getClientRects()].at(-1).left < box.right;
}).length"""


def test_a_badge_stays_whole_and_beside_its_sentence_at_any_width(visit, tmp_path):
    page = visit(saved(tmp_path, reported_game()))
    assert page.locator("article .pin").count() == 9
    for width in range(320, 760, 11):
        page.set_viewport_size({"width": width, "height": 800})
        assert not page.evaluate(BROKEN_BADGES), width


def test_a_name_is_shown_as_it_was_typed(visit, tmp_path):
    assert f"{ZOE} gets away" in visit(saved(tmp_path, marked_up())).inner_text("figcaption")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_it_prints_on_one_sheet(visit, tmp_path, paper):
    pdf = visit(saved(tmp_path, reported_game())).pdf(format=paper)
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 1


def test_a_table_serves_its_gazette_with_its_styles_and_without_a_token(visit, client):
    table = client.showdown(moves=reported_game()["moves"], names={"butters": ZOE})
    page = visit(f"{client.base_url}{table.path}/gazette")
    assert page.evaluate("getComputedStyle(document.querySelector('.front')).display") == "grid"
    assert f"The Butters Bunch ({ZOE})" in page.inner_text("table")
    assert table.get("/gazette").headers["content-security-policy"].startswith("default-src 'none'")


def test_a_table_knows_who_resigned_and_keeps_its_secrets(client):
    table = client.showdown(moves=SET_UP)
    for seat in ("butters", "law"):
        ok(table.post(f"/seats/{seat}/resign", seat))
    page = table.get("/gazette").text
    assert "left the field to the Doud Gang" in page
    assert "in House B" not in page


def test_a_table_of_slade_has_none(client):
    refused(client.slade().get("/gazette"), 422, "only on showdown")
