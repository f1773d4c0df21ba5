import re
import tomllib
from pathlib import Path

import pytest

from gunslick.core.errors import BadScenario
from gunslick.showdown.campaign import document, reading
from gunslick.showdown.scenario import reading as scenarios
from tests.showdown.campaign.feud import FEUD, feud, scene, side

TESTS = Path(__file__).parents[2]
SAMPLE, ITS_SCENE = (TESTS / "samples" / name for name in ("campaign-1.toml", "scenario-1.toml"))
PICKED = {path.name: path.read_bytes() for path in (SAMPLE, ITS_SCENE)}


def changed(number, part="scenes", **keys):
    campaign = feud()
    campaign[part][number] |= keys
    return campaign


def test_the_sample_of_format_1_opens_with_a_file_a_shipped_name_and_a_whole_scene():
    gathered = reading.from_files(PICKED)
    assert list(gathered.scenes) == ["gulch", "town", "creek"]
    assert gathered.scenes["town"].document == scenarios.shipped("gunslick").document
    gulch = gathered.campaign.scenes[0]
    onward = [gathered.campaign.after(gulch, winner) for winner in ("drovers", "miners", None)]
    assert onward == [gathered.campaign.part(key) for key in ("creek", "town", "a-truce")]
    assert reading.find(gathered.whole()).whole() == gathered.whole()


def test_every_format_and_key_has_a_sample_and_is_described():
    samples = [tomllib.loads(path.read_text("utf-8")) for path in SAMPLE.parent.glob("campaign-*")]
    assert {sample["format"] for sample in samples} == set(range(1, document.FORMAT + 1))
    manual = (TESTS.parent / "docs" / "campaigns.md").read_text("utf-8")
    for model, tables in {
        document.Campaign: samples,
        document.Scene: [table for sample in samples for table in sample["scenes"]],
        document.Ending: [table for sample in samples for table in sample["endings"]],
    }.items():
        assert set(model.model_fields) == set().union(*tables)
        assert [key for key in model.model_fields if f"`{key}`" not in manual] == []


def test_the_manuals_example_opens():
    manual = (TESTS.parent / "docs" / "campaigns.md").read_text("utf-8")
    text = re.search("```toml\n(.*?)```", manual, re.DOTALL)[1]
    files = {"c.toml": text.encode(), "revenge.toml": scenarios.shipped_file("gunslick")}
    assert len(reading.from_files(files).scenes) == 2


CROWD = [
    {"id": f"s{n}", "scenario": scene(gangs=[side(f"A{n}", ["Al"], 3), side(f"B{n}", ["Cy"], 9)])}
    for n in range(6)
]
FAULTS = {
    "format: Version 2 is newer": feud(format=2, acts=[]),
    "scenes: .*20": feud(scenes=FEUD["scenes"] * 6),
    "endings: .*": feud(endings=[]),
    r"scenes\[1\]: .*'wins'": changed(0, wins={}),
    r"scenes\[1\].won.boots: .*'mil'; did you mean 'mill'": changed(0, won={"boots": "mil"}),
    r"scenes\[1\].won: There is no side 'boot'": changed(0, won={"boot": "mill"}),
    r"scenes\[2\].next: .*only to one below it": changed(1, next="ford"),
    r"scenes\[4\]: .*a win for boots or a draw leads to no ending": changed(3, next=None),
    r"scenes\[3\]: No result leads to 'mill'": changed(0, won={}),
    r"endings\[1\]: No result leads to 'hats'": changed(3, won={}),
    r"endings\[2\]: scenes\[3\] goes by 'mill' too": changed(1, "endings", id="mill"),
    r"endings\[3\].without: There is no side 'law'": changed(2, "endings", without="law"),
    r"endings\[3\].without: .*already": changed(1, "endings", without="boots"),
    r"scenes\[2\].scenario: Should be a scenario's file or name": changed(1, scenario=7),
    r"scenes\[2\].scenario: .*did you mean 'gunslick'": changed(1, scenario="gunslik"),
    "no scenario 'The Return'.*name it with its .toml": changed(1, scenario="The Return"),
    r"scenes\[2\].scenario: table": changed(1, scenario=scene(table=7)),
    r"scenes\[2\].scenario: This is a campaign": changed(1, scenario=FEUD),
    r"scenes\[2\].scenario: a.toml: No file is opened": changed(1, scenario="a.toml"),
    "without a folder": changed(1, scenario="../a.toml"),
    "14 sides in all, and the limit is 10": feud(scenes=[*CROWD, *FEUD["scenes"]]),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_fault_is_named_with_its_key(cause):
    with pytest.raises(BadScenario, match=cause):
        reading.find(FAULTS[cause])


def test_the_faults_of_several_scenes_come_at_once():
    campaign = changed(0, scenario="nowhere", drawn="war")
    campaign["scenes"][2]["scenario"] = scene(weapons={})
    with pytest.raises(BadScenario) as refused:
        reading.find(campaign)
    keys = [line.partition(":")[0] for line in str(refused.value).splitlines()]
    assert keys == ["scenes[1].scenario", "scenes[3].scenario", "scenes[1].drawn"]


def test_picked_files_are_found_in_any_case_and_strays_are_passed_over():
    files = {name.upper(): data for name, data in PICKED.items()} | {"map.png": b"\x89PNG\x81"}
    assert reading.from_files(files).whole() == reading.from_files(PICKED).whole()


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"c.toml": PICKED[SAMPLE.name]}, "c.toml: .*scenario-1.toml: This file was not picked"),
        ({"s.toml": PICKED[ITS_SCENE.name]}, "pick the campaign's own file"),
        (PICKED | {"copy.toml": PICKED[SAMPLE.name]}, "one campaign at a time"),
        (PICKED | {SAMPLE.name: b"scenes = ["}, "campaign-1.toml: This is not TOML"),
    ],
)
def test_a_wrong_pick_says_what_to_pick(files, cause):
    with pytest.raises(BadScenario, match=cause):
        reading.from_files(files)


def test_no_shipped_campaign_shares_its_name_with_a_scenario():
    assert reading.shipped_names()
    assert set(reading.shipped_names()).isdisjoint(scenarios.shipped_names())
