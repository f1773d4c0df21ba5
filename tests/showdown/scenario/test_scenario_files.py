"""Scenario files as people save them, and files that are no scenario at all."""

import random
import unicodedata

import pytest

import gunslick

CLEAN = """\
# A duel
format = 1
name = "Peña’s Crossing"
table = { width = 20, height = 20 }
rules = { horse_cards = 4 }
weapons = { revolver = { accuracy = 39, rounds = 6 } }
gold = { at = [10, 2.5], exit = "road-out" }
zones = [{ name = "Road out", rect = [0, 18, 20, 20] }]

[[gangs]]
name = "North"
men = [{ name = "José", cards = 4, weapon = "revolver", at = [2, 16], mounted = true }]

[[gangs]]
name = "South"
men = [{ name = "Sam", cards = 4, weapon = "revolver", at = [18, 16] }]

[[walls]]
kind = "fence"
points = [[5, 5], [15, 5]]
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "my town.toml"


def read(path, data):
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return gunslick.new("showdown", scenario=path).record()["options"]["scenario"]


def refusal(path, data):
    with pytest.raises(gunslick.BadScenario) as refused:
        read(path, data)
    assert str(refused.value).startswith(f"{path}: ")
    return str(refused.value).removeprefix(f"{path}: ")


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_end_reads_the_same(path, encoding, line_end):
    town = read(path, CLEAN.replace("\n", line_end).encode(encoding))
    assert town["name"] == "Peña’s Crossing"
    assert town == read(path, CLEAN)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("[[gangs]]", "[[Gangs]]"),
        ("width", "WIDTH"),
        ("horse_cards", "horse-cards"),
        ("horse_cards", '"Horse cards"'),
        ('"fence"', '" Fence "'),
        ('"revolver"', '"Revolver"'),
        ('"fence"', '"ｆｅｎｃｅ"'),  # noqa: RUF001
        ('"road-out"', '"Road Out"'),
        ("cards = 4", "cards = 4.0"),
        ("cards = 4", 'cards = "4"'),
        ("format = 1", 'format = "1"'),
        ("[10, 2.5]", "[10.0, 2.45]"),
        ("true", '"yes"'),
        ("José", unicodedata.normalize("NFD", "José")),
        ('"Sam"', '" Sam "'),
        (" = ", "\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}"),
    ],
)
def test_other_spellings_read_the_same(path, clean, typed):
    assert clean in CLEAN
    assert read(path, CLEAN.replace(clean, typed)) == read(path, CLEAN)


@pytest.mark.parametrize(
    ("clean", "typed", "words"),
    [
        ('"North"', "“North”", "(at line 11, column 8), where it reads '“North”'. Use straight"),
        ('"North"', '"North”', "(at line 11, column 15). The text lacks a straight quote"),
        ('"North"', "North", "where it reads 'North'. Put text in quotes"),
        ("true", "True", "where it reads 'True }]'. Write true and false in small letters"),
        ("2.5", ".5", "Put a 0 before the point"),
        ("format = 1", "format = 1,0", "where it reads ',0'. Write a fraction with a point"),
        ("20, height", "20 height", "where it reads 'height = 20 }'. A comma or a closing"),
        ("5], [15", "5] [15", "where it reads '[15, 5]]'. A comma or a closing"),
        ("20, height", "20,\nheight", "(at line 4, column 22). Keep { ... } on one line"),
        ("height = 20 }", "height = 20, }", "with no comma before the }"),
        ("height = 20 }", "height = 20", "on one line, and close it"),
        ("# A duel", "```toml", "Take out the lines of backticks"),
        ("# A duel", r"{\rtf1\ansi", "rich text; save it as plain text"),
    ],
)
def test_a_slip_in_the_toml_is_shown_with_its_cure(path, clean, typed, words):
    assert words in refusal(path, CLEAN.replace(clean, typed))


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("", "The file is empty"),
        (b"\x89PNG\r\n\x1a\n\x81\x8d", "The file is not text"),
        (CLEAN.replace("format = 1", "format 1"), "(at line 2, column 8)"),
        (CLEAN.replace('"Sam"', "“Sam”"), "(at line 16, column 17)"),
        (CLEAN + 'kind = "wall"\n', "This is not TOML: Cannot overwrite a value (at line 21"),
        (CLEAN + 'KIND = "wall"\n', "walls[1]: The key 'kind' is given twice"),
        ('{"format": 0.3}', "line 1: This is not TOML, and looks like JSON"),
        (CLEAN.replace("format = 1", "format = inf"), "format: Should be a finite number"),
        ("format = 3\nweather = 1", "format: Version 3 is newer than this release reads (up to 2)"),
        (CLEAN.replace("format = 1", 'format = "3"'), "format: Version 3 is newer"),
        (CLEAN.replace("2.5", "nan"), "gold.at[2]: Should be a finite number, not nan"),
        (CLEAN.replace("2.5", "2,5"), "gold.at: Should be [x, y], not [10, 2, 5]"),
        (
            CLEAN.replace("2.5", "1881-10-26"),
            "gold.at[2]: Should be a number from 0 to 360, not 1881-10-26",
        ),
        ("a = " + "[" * 5000, "This is nested too deeply"),
        ("\na" + ".a" * 500_000 + " = 1", "line 2: This is nested too deeply"),
        ("[a" + " . 'a' . \"a\"" * 1000 + "]", "line 1: This is nested too deeply"),
        ("a = " + "9" * 5000, "This holds a number too long"),
        (
            CLEAN.replace("= 39", "= 0x" + "f" * 5000),
            "accuracy: Should be a whole number from 0 to 200",
        ),
        ("#" * 2_000_001, "The file is larger than the limit of 2 MB"),
    ],
    ids=lambda value: repr(value[-24:]),
)
def test_a_bad_file_is_named_with_the_place_and_the_cause(path, data, words):
    assert words in refusal(path, data)


def test_a_missing_file_and_a_folder(path):
    with pytest.raises(gunslick.BadScenario, match=r"my town\.toml: .* no such file"):
        gunslick.new("showdown", scenario=str(path))
    with pytest.raises(gunslick.BadScenario, match="The file cannot be read"):
        gunslick.new("showdown", scenario=path.parent)


def test_a_shipped_scenario_is_found_by_name():
    assert (
        gunslick.new("showdown", scenario=" Gunslick").record() == gunslick.new("showdown").record()
    )
    with pytest.raises(
        gunslick.BadScenario, match="no scenario 'gunslik'; did you mean 'gunslick'"
    ):
        gunslick.new("showdown", scenario="gunslik")
    with pytest.raises(gunslick.BadScenario, match="There is no scenario ''"):
        gunslick.new("showdown", scenario="")


def test_a_record_outlives_its_scenario_file(path):
    path.write_text(CLEAN, encoding="utf-8")
    match = gunslick.new("showdown", scenario=path)
    path.unlink()
    assert gunslick.load(match.record()).view() == match.view()


def test_a_file_that_is_edited_is_read_anew(path):
    widths = [read(path, CLEAN.replace("width = 20", f"width = {n}"))["table"] for n in (20, 30)]
    assert [table["width"] for table in widths] == [20, 30]


def test_a_damaged_file_is_read_or_refused_by_name(path):
    rng, clean, outcomes = random.Random(1), CLEAN.encode(), set()
    for _ in range(400):
        at = rng.randrange(len(clean))
        patch = rng.choice([b"", rng.randbytes(1), rng.choice(b'09.,-"[]{}=\n').to_bytes()])
        try:
            read(path, clean[:at] + patch + rng.choice([clean[at + 1 :], clean[at + 1 :], b""]))
            outcomes.add("read")
        except gunslick.BadScenario as error:
            outcomes.add(str(error).partition(": ")[0])
    assert outcomes == {"read", str(path)}
