"""Records: saved, opened again, and damaged."""

import json
import random
import re

import pytest

import gunslick
from gunslick.core import files, records
from tests.showdown.scene import Scene, scenario

RACE = {
    "format": 1,
    "game": "slade",
    "options": {"players": 2, "first": "red"},
    "names": {"red": "José"},
    "moves": ["spin 6", "enter", "spin 4", "move 0"],
}
TEXT = records.as_text(RACE)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "my game.json"


def load(path, data):
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return gunslick.load(path)


def refusal(path, data):
    with pytest.raises(gunslick.BadRecord) as refused:
        load(path, data)
    assert str(refused.value).startswith(f"{path}: ")
    return str(refused.value).removeprefix(f"{path}: ")


def test_a_record_has_its_fields_and_a_line_for_each_move():
    record = gunslick.load(RACE).record()
    assert list(record) == ["format", "game", "rules_version", "options", "names", "moves"]
    assert (record["names"], record["moves"]) == (RACE["names"], RACE["moves"])
    assert json.loads(records.as_text(record)) == record
    assert '  "spin 4",' in records.as_text(record).splitlines()


def test_a_showdowns_record_carries_its_whole_scenario(path):
    match = Scene(ned=(1.5, 2), drawn="ned").act("ned", "move 3,3").match
    assert match.record()["options"]["scenario"]["rules"]["walk"] == 4
    assert load(path, records.as_text(match.record())).view("north") == match.view("north")


def test_changing_a_record_does_not_change_its_match():
    match = Scene().match
    before, record = json.dumps(match.record()), match.record()
    record["moves"].clear()
    record["options"]["scenario"]["gold"]["at"].clear()
    assert json.dumps(match.record()) == before


@pytest.mark.parametrize(
    "data",
    [
        *(TEXT.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252")),
        TEXT.replace("\n", "\r\n"),
        json.dumps(RACE, sort_keys=True),
        TEXT.upper().replace("JOSÉ", "José"),
        TEXT.replace(": 1,", ": 1.0,").replace(": 2,", ': "2",'),
        TEXT.replace("spin 4", " Spin  4 "),
        TEXT.replace(" ", "\N{NO-BREAK SPACE}"),
    ],
    ids=range(10),
)
def test_a_record_reads_the_same_however_it_was_saved(path, data):
    assert load(path, data).record() == gunslick.load(RACE).record()


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"format": 3, "weather": "fine"}, "format: Version 3 is newer than this release reads"),
        ({"format": "3"}, "format: Version 3 is newer than this release reads"),
        ({"format": 0}, "format: Should be a whole number from 1 up, not 0"),
        ({"rules_version": 99}, "rules_version: Version 99 is newer than this release reads"),
        ({"game": "slate"}, "There is no game 'slate'; did you mean 'slade'?"),
        ({"mvoes": []}, "There is no key 'mvoes'; did you mean 'moves'?"),
        ({"options": []}, "options: Should be a table of keys and values, not []"),
        ({"options": {"players": 5}}, "players: Should be a whole number from 2 to 4, not 5"),
        ({"names": {"pink": "Al"}}, "names: There is no seat 'pink'"),
        ({"names": {"red": "A\nl"}}, "names.red: 'A\\nl' holds a control character"),
        ({"moves": "spin 6"}, "moves: Should be a list, not 'spin 6'"),
        ({"moves": ["spin 6", None]}, "move 2 (null): null is not a move"),
        ({"moves": ["spin 6", "enter", "enter"]}, "move 3 ('enter'): "),
        ({"moves": ["x" * 1001]}, "move 1 ('xxx"),
        ({"moves": ["spin 2"] * 100_001}, "moves: Has more than the limit of 100000 items"),
        ({"options": {"position": {"red": json.loads("[" * 500 + "]" * 500)}}}, "This is nested"),
        (
            {"game": "showdown", "options": {"scenario": scenario(sam=(61, 1))}},
            "scenario: Sam: 61,1",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_names_the_file_and_the_field_or_move(path, change, words):
    assert refusal(path, json.dumps(RACE | change)).startswith(words)


@pytest.mark.parametrize("field", ["format", "game", "options", "moves"])
def test_a_missing_field_is_named(path, field):
    record = {key: value for key, value in RACE.items() if key != field}
    assert refusal(path, json.dumps(record)) == f"{field}: This is missing"


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("", "The file is empty"),
        ("[]", "This is not a record"),
        ("howdy", "line 1, column 1: This is not JSON"),
        ("// mine\n{}", "line 1, column 1: This is not JSON (Expecting value)"),
        (TEXT + "x", "line 13, column 1: This is not JSON (Extra data)"),
        (TEXT.replace('"enter",', '"enter"'), "line 9, column 3: This is not JSON"),
        (TEXT.replace('"game"', '"format"'), "The key 'format' is given twice"),
        ("[" * 100_000, "This is nested too deeply"),
        ("9" * 5000, "This holds a number too long"),
        (" " * 8_000_001, "The file is larger than the limit of 8 MB"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_file_that_is_no_record_is_refused(path, data, words):
    assert refusal(path, data).startswith(words)


@pytest.mark.parametrize(
    "data",
    [
        records.as_text(gunslick.load(RACE).record()).rstrip().encode(),
        json.dumps(RACE | {"options": [-1.5e-9, None, True, 'a "b"']}).encode(),
    ],
    ids=["as saved", "every kind of value"],
)
def test_a_record_cut_off_anywhere_is_refused_with_the_place(path, data):
    for length in range(1, len(data)):
        assert re.match(r"line \d+, column \d+: This is not JSON", refusal(path, data[:length]))


def test_a_word_processors_quote_is_pointed_out(path):
    words = refusal(path, TEXT.replace('"enter"', "“enter”"))
    assert words.startswith("line 8, column 3: ")


def test_a_records_text_is_not_taken_for_a_path():
    with pytest.raises(gunslick.BadRecord, match=r"^This is a record's text, not its path"):
        gunslick.load(TEXT)


def test_a_damaged_record_is_read_or_refused_by_name(path):
    rng, clean, outcomes = random.Random(1), TEXT.encode(), set()
    for _ in range(500):
        at = rng.randrange(len(clean))
        patch = rng.choice([b"", rng.randbytes(1), rng.choice(b'09 ,"[]{}').to_bytes()])
        try:
            load(path, clean[:at] + patch + clean[at + 1 :])
            outcomes.add("read")
        except gunslick.BadRecord as error:
            outcomes.add(str(error).partition(": ")[0])
    assert outcomes == {"read", str(path)}


@pytest.mark.parametrize("source", [None, 7, [], b"{}"])
def test_only_a_mapping_or_a_path_is_a_record(source):
    with pytest.raises(gunslick.BadRecord, match="be a table of keys and values"):
        gunslick.load(source)


def test_a_record_or_a_mapping_never_makes_us_open_a_path(path, monkeypatch):
    opened = []
    path.write_text("format = 1")
    monkeypatch.setattr(files, "read_bytes", lambda name, _limit: opened.append(name) or b"")
    for options in (
        {"scenario": str(path)},
        {"Scenario": path},
        {"scenario": "../scenarios/gunslick"},
        {"scenario": str(path), "may_open_files": True},
        {"scenario": {"scenario": str(path)}},
    ):
        with pytest.raises(gunslick.BadRecord, match=r"There is no (scenario|key)"):
            gunslick.load({"format": 1, "game": "showdown", "options": options, "moves": []})
    with pytest.raises(gunslick.BadScenario, match="table: Should be a table"):
        gunslick.new("showdown", scenario=scenario(table=str(path)))
    assert opened == []
    with pytest.raises(gunslick.BadScenario, match="empty"):
        gunslick.new("showdown", scenario=path)
    assert opened == [path]
