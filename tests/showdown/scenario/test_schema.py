"""The JSON Schema that text editors are given."""

import json
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

from gunslick.showdown.scenario import reading
from gunslick.showdown.scenario.inspection import inspect
from gunslick.showdown.scenario.schema import schema
from tests.showdown.scene import BARN, HIDES, rider, scenario, wall

SHIPPED = json.loads((reading.SHIPPED / "schema.json").read_text(encoding="utf-8"))
ROOT = Path(__file__).parents[3]
VALIDATOR = Draft7Validator(SHIPPED)


def test_the_shipped_schema_is_current():
    """If not: gunslick scenario schema --force --out src/gunslick/showdown/scenarios/schema.json"""
    Draft7Validator.check_schema(SHIPPED)
    assert schema() == SHIPPED


def test_the_schema_and_the_reference_page_explain_every_key():
    models = [SHIPPED, *SHIPPED["definitions"].values()]
    keys = {key for model in models for key in model["properties"]}
    page = (ROOT / "docs/scenarios.md").read_text(encoding="utf-8")
    assert all(field["description"] for model in models for field in model["properties"].values())
    assert [key for key in keys if f"`{key}" not in page] == []


@pytest.mark.parametrize(
    "name", [*reading.shipped_names(), str(ROOT / "tests/samples/scenario-1.toml")]
)
def test_our_scenarios_are_valid(name):
    VALIDATOR.validate(reading.draft(name))


@pytest.mark.parametrize(
    "keys",
    [
        {"tabel": {}},
        {"format": 3},
        {"table": {"width": 60}},
        {"table": {"width": 361, "height": 60}},
        {"rules": {"bounds": 2.5}},
        {"rules": {"walk": 0}},
        {"gangs": []},
        {"sam": {}},
        {"sam": {"at": [1, 1, 1]}},
        {"sam": HIDES | rider(1, 1)},
        {"sam": {"at": [1, 1], "cards": 21}},
        {"buildings": [BARN | {"outline": [[1, 1], [2, 2], [1, 2]]}]},
        {"zones": [{"name": "Pit"}]},
        {"walls": [wall(1, 1, 2, 2, kind="hedge")]},
        {"picture": "town.png"},
    ],
    ids=str,
)
def test_the_schema_refuses_what_the_reader_does(keys):
    assert VALIDATOR.is_valid(scenario())
    assert not VALIDATOR.is_valid(scenario(**keys))
    assert inspect(scenario(**keys)).problems
