"""The JSON Schema that text editors are given."""

import json
import random
from collections import Counter
from copy import deepcopy
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest
from jsonschema import Draft7Validator
from pydantic import ValidationError

from gunslick.showdown.scenario import reading
from gunslick.showdown.scenario.document import Document
from gunslick.showdown.scenario.draft import Draft
from gunslick.showdown.scenario.formats import beyond_its_format
from gunslick.showdown.scenario.inspection import inspect
from gunslick.showdown.scenario.problems import in_the_outline
from gunslick.showdown.scenario.schema import schema
from gunslick.showdown.scenario.stakes import KEYS
from tests.showdown.generated import any_scene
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


def reads(town):
    """As far as a schema can judge: not the map, nor whether a name is anybody's."""
    try:
        document = Document.model_validate(town)
    except ValidationError:
        return False
    return not [*beyond_its_format(town), *in_the_outline(Draft(document))]


MAN, GOAL, PIECE = ("gangs", 0, "men", 0), ("goals", 0), ("loot", 0)
GONE = object()
CHANGES = {
    (): {"format": [1, 2], "goals": [[], GONE], "loot": [[], [{"name": "Bag", "at": [1, 1]}]],
         "gold": [{"at": [1, 1], "exit": "x"}, GONE], "law": [GONE]},
    ("rules",): {"aim": [0, 200, 201], "arrest": [False]},
    ("weapons", "revolver"): {"rounds": [GONE, 0], "range": [0, 0.1], "per_inch": [100, 101],
                              "volley": [0, 30], "wound": [-20, -21]},
    ("gangs", 0): {"briefing": ["Go.", "x" * 2001]},
    ("zones", 0): {"conceals": [True]},
    MAN: {"at": [GONE, "exit", [1, 1], [1]], "mounted": [True, False, "coach"], "hides": [True],
          "weapon": [GONE, "rifle"], "weapons": [[], ["rifle"] * 7], "nerve": [0, 5, 6],
          "prone": [True], "captive": [True], "arrives": [0, 1, 2], "skill": [-100, 101]},
    GOAL: {"kind": [*KEYS, "rob"], "side": [GONE, [], ["a", "b"]], "zone": [GONE, "x"],
           "what": [GONE, [], "x", ["x"]], "who": [GONE, ["x"]], "wins": [True, False],
           "points": [-1, 0]},
    PIECE: {"at": [GONE, [1, 1]], "on": [GONE, "coach"], "value": [-1, 0]},
}  # fmt: skip


@pytest.mark.slow
def test_the_schema_and_the_reader_agree_on_changed_scenes_of_both_formats():
    verdicts = Counter()
    for seed in range(600):
        rng = random.Random(seed)
        town = deepcopy(any_scene(seed) if seed % 3 else scenario())
        path = rng.choice([path for path in CHANGES if not path or path[0] in town])
        table = reduce(getitem, path, town)
        for key in rng.sample(list(CHANGES[path]), min(len(CHANGES[path]), rng.randint(1, 2))):
            table[key] = rng.choice(CHANGES[path][key])
            if table[key] is GONE:
                del table[key]
        verdicts[town["format"], reads(town)] += 1
        assert VALIDATOR.is_valid(town) == reads(town), (seed, table)
    assert min(verdicts[version, read] for version in (1, 2) for read in (True, False)) > 10
