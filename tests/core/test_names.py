"""No name is invisible or turns a sentence round, and what was stored with one still opens."""

import pytest

import gunslick
from gunslick.core.names import NO_NAME, legible
from gunslick.showdown.scenario import reading
from gunslick.showdown.scenario.ids import id_of
from gunslick.showdown.scenario.inspection import inspect
from tests.showdown.scene import BARN, NO_GUNS, horse, scenario

INVISIBLE = [
    "\u200b", "\u3164", "\uffa0 \u115f\u1160", "\u2800", "\u200d\u200c", "\ufeff\u00ad", "\u202e",
    "\ufe0f", "\u0301", "\u2060\u180e", "\U000e0041", "\U000e0080", "\u17b4",
]  # fmt: skip
SOUND = [
    "می\u200cروم",
    "👩\u200d🌾",
    "❤\ufe0f",
    "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
    "\U0001fae9",
    "שריף",
    "क्\u200dष",
    "보안관",
]


@pytest.mark.parametrize("name", INVISIBLE, ids=ascii)
def test_a_name_without_ink_is_no_name(name):
    assert legible(name) == ""


@pytest.mark.parametrize("name", SOUND, ids=ascii)
def test_joiners_and_every_script_are_kept(name):
    assert legible(name) == name


@pytest.mark.parametrize("control", "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\u200f")
def test_what_would_turn_the_sentence_is_left_out(control):
    assert legible(f"{control}Big{control} Ed {control}") == "Big Ed"


def test_a_stored_game_keeps_its_moves_and_shows_legible_names():
    filler = "\u3164"
    ned, sam = {"name": "Big\u202eEd", "at": [1, 1]}, {"name": filler, "at": [9, 9]}
    town = scenario(ned=ned | {"weapon": filler}, sam=sam, name="\u200b")
    town["weapons"] = {**town["weapons"], filler: {"accuracy": 77, "rounds": 2}}
    moves = ["ready big-ed", "done", f"ready {filler}", "done"]
    record = {"format": 1, "game": "showdown", "options": {"scenario": town}, "moves": moves}
    for match in (first := gunslick.load(record), gunslick.load(first.record())):
        men = match.view()["men"]
        assert (men["big-ed"]["rounds"], men[filler]["drawn"]) == (2, True)
        document = reading.from_mapping(match.record()["options"]["scenario"]).document
        shown = [document.name, *(side.men[0].name for side in document.gangs)]
        assert shown == [NO_NAME, "BigEd", NO_NAME]
        assert all(map(legible, document.weapons))


@pytest.mark.parametrize("name", ["\u200b", "\u3164"], ids=ascii)
def test_the_check_finds_each_kind_of_invisible_name(name):
    town = scenario(
        name=name,
        sam={"at": [9, 9], "name": name},
        lee={"at": [3, 3], "name": name, "id": "lee"},
        horses=[horse(2, 2, name)],
        buildings=[BARN | {"name": name}],
        ordinances=[NO_GUNS | {"name": name}],
    )
    town["gangs"][0]["name"] = name
    town["weapons"] = {**town["weapons"], name: {"accuracy": 1, "rounds": 1}}
    found = inspect(town).problems
    unseen = {problem.path[:-1] for problem in found if "cannot be seen" in problem.text}
    lists = {(key, 0) for key in ("gangs", "horses", "buildings", "ordinances")}
    assert unseen == {(), ("weapons",), ("gangs", 1, "men", 0), ("law", "men", 0), *lists}
    assert not any(name in problem.text for problem in found)


def test_the_check_warns_of_an_override_and_of_two_areas_of_one_name():
    barn = BARN | {"name": "Exit", "id": id_of(BARN["name"])}
    found = inspect(scenario(sam={"at": [9, 9], "name": "Sam\u202e"}, buildings=[barn]))
    assert found.scenario
    assert [warning.text for warning in found.warnings] == [
        "Sam: Its name has a character that would turn the text round, which is left out",
        "More than one building or zone is called Exit",
    ]
