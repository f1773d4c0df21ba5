"""The words for a bad value: by its key for files and programs, by its label for forms."""

import datetime
import pickle
from typing import Annotated

import pytest
from pydantic import Field, TypeAdapter, ValidationError

import gunslick
from gunslick.core.checking import describe
from gunslick.core.wording import quoted, unknown
from gunslick.slade.options import form_fields
from tests.showdown.scene import scenario

SAM = {"at": [9, 9]}


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ({"marbles": None}, "Marbles each: This is empty; it should be a whole number from 1 to 4"),
        ({"marbles": 2.5}, "Marbles each: Should be a whole number from 1 to 4, not 2.5"),
        ({"track": 50}, "Holes in the track: Should be a multiple of 4 from 24 to 96, not 50"),
        ({"entrance": 9}, "Last hole before jail: On a track of 56 holes the entrance must be"),
        ({"enter_on": []}, "Spins that start a marble: Needs at least 1"),
        ({"enter_on": [6], "six_limit": 1}, "Which 6 in a row is void: No marble could enter"),
    ],
)
def test_a_house_rule_is_named_as_its_form_names_it(rules, words):
    with pytest.raises(gunslick.BadOptions) as refused:
        gunslick.new("slade", rules=rules)
    assert pickle.loads(pickle.dumps(refused.value)).labelled.startswith(words)
    assert str(refused.value).startswith("rules.")


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"sam": SAM | {"cards": 21}}, "Sam, Cards: Should be a whole number from 1 to 20, not 21"),
        ({"sam": SAM | {"name": ""}}, "Man 1 of gang 2, Name: This is empty"),
        ({"rules": {"walk": 99}}, "Walk, in inches: Should be a number from 0.1 to 36, not 99"),
        ({"weapons": {"Colt .45": {"rounds": 6}}}, "Colt .45, Accuracy: This is missing; give a"),
        ({"walls": [{"kind": "fence", "points": [[1, 1]]}]}, "Fence 1, Corners: Needs at least 2"),
        ({"name": "x" * 61}, "Name of the town: Has more than the limit of 60 characters"),
    ],
)
def test_a_key_of_a_scenario_is_named_as_the_editor_names_it(keys, words):
    with pytest.raises(gunslick.BadScenario) as refused:
        gunslick.new("showdown", scenario=scenario(**keys))
    assert refused.value.labelled.startswith(words)


def test_a_parameter_of_an_address_is_named_in_words():
    with pytest.raises(ValidationError) as refused:
        TypeAdapter(Annotated[float, Field(le=360)]).validate_python(400)
    problem = refused.value.errors()[0] | {"loc": ("query", "inches_per_square")}
    assert describe([problem]) == "inches per square: Should be at most 360, not 400"


def test_a_form_is_told_each_range_beforehand():
    told = form_fields()
    assert told["marbles"] == {
        "label": "Marbles each",
        "min": 1,
        "max": 4,
        "step": 1,
        "range": "1 to 4",
    }
    assert (told["track"]["step"], told["six_limit"]["max"]) == (4, 100)


@pytest.mark.parametrize(
    ("given", "known", "offered"),
    [
        ("stroy", "story", True),
        ("jump", "jump_own", True),
        ("colors", "colours", True),
        ("dupety", "deputy", True),
        ("wanted", "mounted", False),
        ("victory", "story", False),
        ("title", "table", False),
        ("range", "name", False),
    ],
)
def test_only_a_slip_of_the_pen_is_corrected(given, known, offered):
    assert ("did you mean" in unknown("key", given, [known])) == offered


def test_no_value_is_shown_as_python():
    values = [{"at": 1}, [{"at": 1}], [1, True, None], datetime.date(1881, 10, 26)]
    shown = ["a table", "a list of tables", "[1, true, null]", "1881-10-26"]
    assert [quoted(value) for value in values] == shown
