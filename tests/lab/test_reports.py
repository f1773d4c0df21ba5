"""What the figures say, and that every form of a report says the same."""

import csv
import io
import json
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

import gunslick
from gunslick.lab.reports import plots
from tests.lab.studies import BRIEF, eager, figures, races
from tests.support import chromium

pytestmark = pytest.mark.xdist_group("compiled")

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
MARKUP = "<img src=x> [bold]$\\frac$ 赤"
PAIRS = {"track": 24, "marbles": 2}


def value(report, table, row):
    return report.as_json()["figures"][table][row]["value"]


def test_intervals_hold_the_true_share_about_19_times_in_20():
    """Two like bots, opposite each other, are even."""
    found = [races(200, ["random"] * 2, seed=seed, workers=1) for seed in range(200)]
    reds = [report.as_json()["figures"]["seats"]["red"] for report in found]
    assert 180 <= sum(red["low"] <= 0.5 <= red["high"] for red in reds) < 199


def test_the_first_players_edge_is_his_share_less_an_even_one():
    report = races(20_000, players=3, first="blue")
    blue, edge = report.wins["blue"] / 20_000, report.as_json()["figures"]["first"]["edge"]
    assert value(report, "first", "wins") == blue
    assert edge["value"] == pytest.approx(blue - 1 / 3)
    assert edge["high"] - edge["low"] == pytest.approx(
        2 * 1.96 * (blue * (1 - blue) / 2e4) ** 0.5, 0.01
    )


def test_rotation_tells_a_good_bot_from_a_good_seat():
    report = races(4000, ["deputy", "random"], rules="slade", rotate=True)
    assert value(report, "bots", "deputy") > 0.75
    assert value(report, "bots", "deputy") + value(report, "bots", "random") == pytest.approx(1)
    assert value(report, "seats", "red") == pytest.approx(0.5, abs=0.03)


def test_partners_win_as_a_side():
    report = races(500, partners=True)
    assert report.wins["red"] == report.wins["green"] == 500 - report.wins["blue"]
    assert value(report, "sides", "red+green") == report.wins["red"] / 500


def test_the_pot_is_the_ante_and_a_bill_for_each_marble_sent_back():
    report = races(500, players=2, money=True)
    assert value(report, "broke", "anyone") == 0
    fines = 100 * value(report, "setbacks", "send_backs")
    assert value(report, "pot", "pot") == pytest.approx(400 + fines)
    poor = races(500, players=2, purses={"red": 2500, "green": 200})
    assert (value(poor, "broke", "red"), value(poor, "broke", "green")) == (0, 1)


def test_turns_are_lost_only_to_the_limit_on_sixes():
    report = races(500, sweep={"six_limit": [1, 3, None]}).as_json()
    often, seldom, never = (
        row["lost_turns"]["value"] for row in report["figures"]["setbacks"].values()
    )
    assert often > seldom > never == 0


def test_each_value_of_a_sweep_is_the_study_of_that_value():
    swept = gunslick.simulate("showdown", 40, sweep={"sheff.cards": [2, 8]}).as_json()
    alone = gunslick.simulate("showdown", 40, changes={"sheff.cards": 8})
    assert (swept["games"], [study["value"] for study in swept["studies"]]) == (80, [2, 8])
    assert swept["studies"][1]["figures"] == figures(alone)["figures"]
    assert swept["studies"][0]["figures"] != figures(alone)["figures"]
    assert swept["figures"]["seats"]["8"]["law"]["value"] == alone.wins["law"] / 40


def test_a_tournament_ranks_its_bots():
    report = races(24, rules=PAIRS, players=2, tournament=["random", "deputy", eager]).as_json()
    standings, pairings = report["figures"]["standings"], report["figures"]["pairings"]
    shares = [standing["value"] for standing in standings.values()]
    assert (shares, sum(shares)) == (sorted(shares, reverse=True), pytest.approx(1.5))
    assert pairings["eager"]["random"]["value"] == report["studies"][1]["bot_wins"]["eager"] / 24
    assert pairings["eager"]["random"]["value"] + pairings["random"]["eager"]["value"] == 1


def test_text_csv_and_json_agree():
    report = races(1000, money=True)
    shown = json.loads(json.dumps(report.as_json(), allow_nan=False))["figures"]
    lines = list(csv.DictReader(io.StringIO(report.as_csv())))
    assert len(lines) == sum(map(len, shown.values()))
    for line in lines:
        figure = shown[line["table"]][line["row"]]
        assert {key: float(line[key]) for key in figure} == figure
    red = shown["seats"]["red"]
    assert f"{red['value']:.1%} ({red['low'] * 100:.1f}-{red['high'] * 100:.1f})" in str(report)


def test_a_name_is_no_formula_in_a_spreadsheet():
    def bot(*arguments):
        return eager(*arguments)

    bot.__name__ = "=1+1"
    rows = [line["row"] for line in csv.DictReader(io.StringIO(races(2, [bot, "random"]).as_csv()))]
    assert "'=1+1" in rows


def test_a_sweep_over_words_is_plotted_with_them():
    swept = races(1, sweep={"first": ["red", "green"]})
    svg = plots.curves(swept.tables[-1], "first", {"red": "red", "green": "green"})
    assert svg.index(">red</text>") < svg.index(">green</text>")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium.installed(), args=chromium.QUIET)


def marked_up():
    names = dict.fromkeys(("name", "sheff.name", "butters.name", "house-a.name"), MARKUP)
    return gunslick.simulate("showdown", 30, changes=names | BRIEF)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("study", "titles"),
    [
        (marked_up, {"Plot: Wins by seat", "Plot: Length of a game", "Heat map: Where men fell"}),
        (lambda: races(50, sweep={"players": [2, 4]}), {"Plot: Wins by seat, by players"}),
        (lambda: races(1, tournament=["random", "deputy"]), {"Plot: Standings"}),
    ],
    ids=["markup", "sweep", "tournament"],
)
def test_the_page_stands_alone_fits_a_phone_and_is_accessible(browser, tmp_path, study, titles):
    report, asked, complaints = study(), [], []
    (file := tmp_path / "report.html").write_text(report.as_html(), encoding="utf-8")
    page = browser.new_page(viewport={"width": 390, "height": 844})
    page.on("request", lambda request: asked.append(request.url))
    page.on("console", lambda message: complaints.append(message.text))
    page.goto(file.as_uri())
    assert (asked, complaints) == ([file.as_uri()], [])
    drawn = dict(page.evaluate("[...document.images].map(i => [i.alt, i.naturalWidth])"))
    assert titles <= drawn.keys()
    assert all(drawn.values())
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    if study is marked_up:
        assert page.get_by_role("rowheader", name=MARKUP).count() == 4
        assert str(report).count(MARKUP) >= 4
    page.evaluate(AXE.read_text(encoding="utf-8"))
    assert [fault["id"] for fault in page.evaluate("axe.run()")["violations"]] == []
    page.close()
