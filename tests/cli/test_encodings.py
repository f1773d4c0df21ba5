"""A file that is not Unicode opens, and every way in says how it was read."""

import json
import warnings

import pytest

import gunslick
from gunslick.core import files
from gunslick.showdown.scenario import reading
from tests.showdown.workshop.charts import chart

NOTE = "was read as Windows-1252 (Western). If any letters look wrong, save it as UTF-8"
TOWN = reading.shipped_file("gunslick").decode().replace("Texas Red", "Шериф")
RECORD = {"format": 1, "game": "slade", "options": {"players": 2}, "moves": []}


def record(name):
    return json.dumps(RECORD | {"names": {"red": name}}, ensure_ascii=False)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "file"),
    [
        ("scenario check town.toml", "town.toml"),
        ("scenario print town.toml --no-tiles --out kit.pdf", "town.toml"),
        ("scenario import map.uvtt --out new.toml", "map.uvtt"),
        ("odds rifle --range 5 --scenario town.toml", "town.toml"),
        ("play showdown --scenario town.toml --seats you,you,you", "town.toml"),
        ("play slade --load game.json --save copy.json", "game.json"),
        ("replay game.json", "game.json"),
    ],
)
def test_a_command_says_so_once_and_keeps_its_json_clean(shell, line, file):
    shell.write("town.toml", TOWN, "cp1251")
    shell.write("game.json", record("Шериф"), "cp1251")
    shell.write("map.uvtt", chart(author="me").decode().replace('"me"', '"Шериф"'), "cp1251")
    out, err = shell.run(f"{line} --json", env={"PYTHONWARNINGS": "ignore"})
    assert json.loads(out)
    assert err.count(f"{file}: The file is not Unicode, and {NOTE}") == 1


def test_saving_over_such_a_record_keeps_the_original(shell):
    for name, copy in (("Шериф", "game.json.bak"), ("Иван", "game.json.1.bak")):
        shell.write("game.json", record(name), "cp1251")
        _, err = shell.run("play slade --load game.json --save game.json")
        assert f"{copy} is the original" in err
        assert (shell.folder / copy).read_text(encoding="cp1251") == record(name)
    _, err = shell.run("play slade --load game.json --save game.json")
    assert "Unicode" not in err
    assert shell.files == ["game.json", "game.json.1.bak", "game.json.bak"]


def test_python_gets_a_warning(tmp_path):
    (game := tmp_path / "game.json").write_text(record("Señor"), encoding="cp1252")
    (town := tmp_path / "town.toml").write_text(TOWN, encoding="cp1251")
    with pytest.warns(UnicodeWarning, match=r"game\.json: The file is not Unicode.*UTF-8"):
        assert gunslick.load(game).record()["names"] == {"red": "Señor"}
    with pytest.warns(UnicodeWarning, match=r"town\.toml: The file is not Unicode"):
        gunslick.new("showdown", scenario=town)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32-le"])
@pytest.mark.parametrize("name", ["Шериф", "ÀÉÎÕÜ" * 5, "赤"])
def test_unicode_is_never_misread_or_remarked_on(tmp_path, encoding, name):
    (game := tmp_path / "game.json").write_text(record(name), encoding=encoding)
    with warnings.catch_warnings(action="error"):
        assert gunslick.load(game).record()["names"] == {"red": name}
    assert files.encoding_note(game.read_bytes()) is None


@pytest.mark.filterwarnings("ignore::UnicodeWarning")
@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Ťapka", "cp1250"), ("十", "cp932"), ("表", "cp932")],
    ids=["no Western letter", "nor this", "ends in a backslash"],
)
def test_a_file_that_its_encoding_keeps_from_opening_names_the_cure(tmp_path, name, encoding):
    (game := tmp_path / "game.json").write_text(record(name), encoding=encoding)
    with pytest.raises(gunslick.BadRecord, match="save it as UTF-8"):
        gunslick.load(game)
