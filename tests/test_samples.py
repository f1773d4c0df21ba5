"""Files as earlier releases wrote them. They must always open, so they are never edited."""

import json
from pathlib import Path

import pytest

import gunslick

SAMPLES = Path(__file__).parent / "samples"


def test_a_race_of_format_1():
    match = gunslick.load(SAMPLES / "slade-1.json")
    view = match.view()
    assert match.winners == ("red",)
    assert view["marbles"] == {"red": ["j1", "j2"], "blue": [30, "j2"], "green": ["j2"]}
    assert view["purses"] == {"red": 2700, "blue": 1100, "green": 1000}
    assert any("Zoë" in line for line in match.log())


def test_a_showdown_of_format_1():
    match = gunslick.load(SAMPLES / "showdown-1.json")
    view = match.view()
    assert (match.winners, view["ending"], view["bound"]) == (("drovers",), "gold", 3)
    assert [key for key, man in view["men"].items() if man["dead"]] == [
        "josé-peña",
        "pick",
        "dusty",
    ]
    assert view["sack"] == {"at": [12, 19.2], "on": "josé-peña-horse"}


@pytest.mark.parametrize("name", ["slade-1.json", "showdown-1.json"])
def test_an_old_records_moves_are_kept_as_they_were(name):
    stored = json.loads((SAMPLES / name).read_text(encoding="utf-8"))
    assert gunslick.load(SAMPLES / name).record()["moves"] == stored["moves"]


def test_a_scenario_of_format_1_is_the_town_of_that_showdown():
    match = gunslick.new("showdown", scenario=SAMPLES / "scenario-1.toml")
    recorded = gunslick.load(SAMPLES / "showdown-1.json")
    assert match.seats == ("drovers", "miners", "law")
    for move in recorded.record()["moves"]:
        match.play(move)
    assert (match.record(), match.log()) == (recorded.record(), recorded.log())
