"""Files as earlier releases wrote them. They must always open, so they are never edited."""

import json
import tomllib
from pathlib import Path

import pytest

import gunslick
from gunslick import catalog
from gunslick.core import records
from gunslick.showdown.rules.move import ROWS
from gunslick.showdown.scenario import document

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


def test_a_race_of_format_2():
    match = gunslick.load(SAMPLES / "slade-2.json")
    assert (match.winners, match.closed) == (("green",), "resigned")
    assert match.view()["purses"] == {"red": 2300, "green": 2700}
    assert "Ann's stand-in (red) spins a 4." in match.log()


def test_a_showdown_of_format_2():
    match = gunslick.load(SAMPLES / "showdown-2.json")
    assert (match.to_act, match.winners, match.closed) == (None, (), "abandoned")
    assert "The Doud Gang resigned." in match.log()


def test_a_showdown_for_goals():
    match = gunslick.load(SAMPLES / "showdown-3.json")
    view = match.view()
    assert (match.winners, view["points"]) == (("law",), {"drifters": 1, "law": 6})
    assert {key: man["out"] for key, man in view["men"].items() if man["out"]} == {
        "cal": "left",
        "lem": "arrested",
    }
    assert "Cal has Agent in his sights." in match.log()
    verbs = {move.split()[0] for move in match.record()["moves"]}
    assert verbs >= {"nerve", *(action.name.lower() for action, row in ROWS.items() if row.feature)}


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.json")), ids=lambda path: path.name)
def test_an_old_records_moves_and_incidents_are_kept_as_they_were(path):
    stored, written = json.loads(path.read_bytes()), gunslick.load(path).record()
    for key in ("format", "moves", "incidents"):
        assert written.get(key) == stored.get(key)


@pytest.mark.parametrize(
    ("scenario", "record", "seats"),
    [
        ("scenario-1.toml", "showdown-1.json", ("drovers", "miners", "law")),
        ("scenario-2.toml", "showdown-3.json", ("drifters", "law")),
    ],
)
def test_a_scenario_is_the_town_of_its_showdown(scenario, record, seats):
    match = gunslick.new("showdown", scenario=SAMPLES / scenario)
    recorded = gunslick.load(SAMPLES / record)
    assert match.seats == seats
    for move in recorded.record()["moves"]:
        match.play(move)
    assert (match.record(), match.log()) == (recorded.record(), recorded.log())


def test_a_scenario_of_format_1_keeps_its_picture_and_its_paint():
    path = SAMPLES / "scenario-1-painted.toml"
    written = tomllib.loads(path.read_text(encoding="utf-8"))
    opened = gunslick.new("showdown", scenario=path).record()["options"]["scenario"]
    assert (opened["picture"], opened["walls"]) == (written["picture"], written["walls"])
    assert [zone["look"] for zone in opened["zones"]] == ["none", "grass", "water", "bridge"]


@pytest.mark.parametrize("game", catalog.GAMES)
def test_records_of_every_format_and_rules_version_have_a_sample(game):
    samples = [json.loads(path.read_bytes()) for path in SAMPLES.glob(f"{game}-*.json")]
    newest = gunslick.new(game).record() | {"format": records.FORMAT}
    for key in ("format", "rules_version"):
        assert {sample[key] for sample in samples} == set(range(1, newest[key] + 1))


def test_every_key_of_a_record_has_a_sample():
    keys = {key for path in SAMPLES.glob("*.json") for key in json.loads(path.read_bytes())}
    assert keys == set(records.Record.model_fields)


def words_of(value):
    """The keys and the strings, at any depth."""
    if isinstance(value, dict):
        return set(value) | words_of(list(value.values()))
    if isinstance(value, list):
        return set().union(*map(words_of, value))
    return {value}


def test_scenarios_of_every_format_have_a_sample_and_so_has_every_key_and_fixed_word():
    texts = [path.read_text(encoding="utf-8") for path in SAMPLES.glob("scenario-*.toml")]
    samples = [*map(tomllib.loads, texts)]
    assert {sample["format"] for sample in samples} == set(range(1, document.FORMAT + 1))
    schema = document.Document.model_json_schema()
    fields = [
        item for part in (schema, *schema["$defs"].values()) for item in part["properties"].items()
    ]
    wanted = {word for key, field in fields for word in (key, *field.get("enum", ()))}
    assert wanted - words_of(samples) == set()
