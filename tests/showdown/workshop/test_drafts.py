import json
from pathlib import Path

import pytest

from gunslick.core.errors import BadScenario
from gunslick.showdown.scenario import reading
from gunslick.showdown.scenario.inspection import inspect
from gunslick.showdown.workshop import drafts
from gunslick.showdown.workshop.writing import to_toml

FILES = [
    Path(__file__).parents[2] / "samples" / "scenario-1.toml",
    *(reading.SHIPPED / f"{name}.toml" for name in reading.shipped_names()),
]


def opened(text):
    return drafts.opened(text.encode())


def test_the_blank_town_can_be_played():
    found = inspect(drafts.blank())
    assert found.problems == found.warnings == []


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_a_file_that_is_opened_and_written_again_means_the_same(file):
    data = file.read_bytes()
    draft = json.loads(json.dumps(drafts.opened(data)))
    again = reading.from_bytes(to_toml(draft).encode())
    assert again.document == reading.from_bytes(data).document


def test_keys_and_fixed_words_take_their_standard_spelling_and_nothing_is_added():
    text = '[Rules]\n"Horse Cards" = 4.0\n[[ZONES]]\nLook = "Water"\nRect = [1, "2", 3, 4]'
    draft = {"rules": {"horse_cards": 4}, "zones": [{"look": "water", "rect": [1, 2, 3, 4]}]}
    assert opened(text) == draft


def test_names_and_stories_stay_as_they_were_typed():
    man = {"name": "Ed\u202e", "weapon": "Colt .45"}
    typed = {"story": "One.\n\nTwo,  three.", "weapons": {"Colt .45": {}}, "law": {"men": [man]}}
    assert opened(to_toml(typed)) == typed


def test_the_forms_are_told_the_label_and_the_range_of_each_field():
    told = drafts.form_fields()
    assert told["men"]["cards"].items() >= {"label": "Cards", "min": 1, "max": 20}.items()
    assert (told["rules"]["walk"]["range"], told["rules"]["walk"]["step"]) == ("0.1 to 36", 0.1)
    assert told[""]["story"]["longest"] == 2000
    assert all(field["label"] for fields in told.values() for field in fields.values())


def test_what_is_wrong_is_left_in_for_its_author_to_mend():
    draft = opened('Name = "A"\nname = "B"\nstroy = "C"\n[[horses]]\nat = [1]\nName = "Dobbin"')
    horses = [{"at": [1], "name": "Dobbin"}]
    assert draft == {"Name": "A", "name": "B", "stroy": "C", "horses": horses}


def test_what_json_cannot_carry_becomes_text():
    draft = opened("when = 1981-01-01\n[table]\nwidth = nan\nheight = 9007199254740993")
    table = {"width": "nan", "height": "9007199254740993"}
    assert draft == {"when": "1981-01-01", "table": table}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[gangs]", "gangs: Should be a list of tables"),
        ("[[gangs]]\nmen = [3]", r"gangs\[1\].men\[1\]: Should be a table"),
        ("weapons = { rifle = 59 }", "weapons.'rifle': Should be a table"),
        ("format = 3", "upgrade Gunslick"),
        ("name = ", "This is not TOML"),
        ("[[scenes]]", "This is a campaign, not a scenario; open the file of one of its scenes"),
        (f"name = {'[' * 12}{']' * 12}", "nested too deeply"),
    ],
)
def test_a_file_without_the_shape_of_a_scenario_is_refused(text, words):
    with pytest.raises(BadScenario, match=words):
        opened(text)
