"""The examples in the docs of the Python interface and the file formats are true."""

import doctest
import json
import re
import tomllib
from pathlib import Path

import pytest

import gunslick
from gunslick.core.records import Record
from gunslick.showdown.scenario.document import Document
from gunslick.showdown.scenario.inspection import inspect

DOCS = Path(__file__).parents[1] / "docs"


def page(name):
    return (DOCS / f"{name}.md").read_text(encoding="utf-8")


def example(name, language):
    return re.search(f"```{language}\n(.*?)\n```", page(name), re.DOTALL)[1]


@pytest.mark.parametrize("path", ["python.md", "../README.md"])
def test_the_python_examples_run(path):
    results = doctest.testfile(str(DOCS / path), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


def test_every_public_name_is_described():
    members = [name for name in dir(gunslick.Match) if not name.startswith("_")]
    for name in *gunslick.__all__, *members:
        assert re.search(rf"(`|`gunslick\.|## ){name}\b", page("python")), name


def test_every_key_of_a_record_and_a_scenario_is_described():
    schema = Document.model_json_schema()
    keys = {key for table in (schema, *schema["$defs"].values()) for key in table["properties"]}
    assert [key for key in keys if not re.search(rf"`{key}\b", page("scenarios"))] == []
    assert [key for key in Record.model_fields if f"`{key}`" not in page("records")] == []


def test_every_key_of_a_showdowns_view_is_described():
    view = gunslick.new("showdown").view()
    keys = [*view, *view["men"]["sheff"], *view["horses"]["jim-blue-horse"], *view["sack"]]
    keys += view["loot"]["gold"]
    assert [key for key in keys if f"`{key}`" not in page("showdown")] == []


def test_the_record_opens_and_each_fault_has_its_message(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = example("records", "json")
    assert gunslick.load(json.loads(text)).view()["marbles"]["red"] == [4]
    for damaged in (
        text.replace("spin 4", "enter"),
        text.replace("moves", "mvoes"),
        text[: text.index("spin 6")],
        text.replace('"format": 1', '"format": 3'),
    ):
        Path("game.json").write_text(damaged)
        with pytest.raises(gunslick.BadRecord) as refused:
            gunslick.load("game.json")
        assert f"`{str(refused.value).splitlines()[0]}`" in page("records")


def test_the_scenario_plays_and_its_fault_has_its_message(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path, text = Path("depot.toml"), example("scenarios", "toml")
    path.write_text(text)
    assert gunslick.new("showdown", scenario=path).seats == ("drovers", "miners")
    path.write_text(text.replace("cards = 6", "card = 6"))
    with pytest.raises(gunslick.BadScenario) as refused:
        gunslick.new("showdown", scenario=path)
    assert str(refused.value) == example("scenarios", "text")


def test_the_scene_of_format_2_passes_the_check():
    text = re.findall("```toml\n(.*?)\n```", page("scenarios"), re.DOTALL)[-1]
    found = inspect(tomllib.loads(text))
    assert (found.document.format, found.problems, found.warnings) == (2, [], [])


def test_every_link_leads_to_a_file_and_a_heading():
    def anchors(path):
        headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    links = [
        (source.name, source.parent / file if file else source, anchor)
        for source in (DOCS.parent / "README.md", *DOCS.glob("*.md"))
        for file, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", source.read_text("utf-8"))
    ]
    broken = [
        (name, target.name, anchor)
        for name, target, anchor in links
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert links
    assert broken == []
