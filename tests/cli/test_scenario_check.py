"""`gunslick scenario new`, `check` and `schema`."""

import json

import pytest

from benchmarks.hard_towns import hard_town
from gunslick.showdown.scenario import reading
from gunslick.showdown.workshop.writing import to_toml
from tests.showdown.scenario.test_goal_checks import BAG, BRING, captive, scene
from tests.showdown.scene import scenario, wall


def test_a_new_scenario_is_a_commented_copy_that_passes_the_check(shell):
    shell.run("scenario new --out town.toml")
    assert shell.read("town.toml").startswith("# Showdown at Gunslick")
    result = shell.json("scenario check town.toml")
    assert result["table"] == [36, 36]
    assert [23, 2, 30.5, 2] in result["walls"]
    assert result["decks"]["butters"] == {
        "texas-red": 4, "jim-blue": 5, "kid-grey": 4, "sheff": 3, "horse": 10,
    }  # fmt: skip
    assert "exists already" in shell.refusal("scenario new --out town.toml --from dry-wells")
    shell.run("scenario new --out town.toml --from dry-wells --force")
    assert shell.run("scenario check town.toml")[0].startswith("Duel at Dry Wells can be played.")


def test_segments_are_listed_by_what_they_do_and_none_is_added(shell):
    kinds = enumerate(["wall", "window", "bank", "door"], start=1)
    shell.write("t.toml", to_toml(scenario(walls=[wall(9, y, 12.5, y, kind=k) for y, k in kinds])))
    result = shell.json("scenario check t.toml")
    assert [result[key] for key in ("walls", "cover", "banks")] == [
        [[9, y, 12.5, y]] for y in (1, 2, 3)
    ]


def test_every_problem_is_listed_with_the_file_and_the_key(shell):
    text = reading.shipped_file("gunslick").decode().replace("bounds =", "bunds =")
    text = text.replace("20.4, 26.6", "23.5, 26").replace("doors = [[24.6, 8, 26.4, 8]]", "")
    shell.write("t.toml", text.replace("\n", "\r\n"), "utf-16")
    out, err = shell.run("scenario check t.toml --json", status=2)
    assert [line.split(": ")[:2] for line in err.splitlines()] == [
        ["gunslick", "t.toml has 4 problems:"],
        *(["t.toml", key] for key in ("rules.bunds", "law.men[1].at", "gold.at", "gold.exit")),
    ]
    assert "did you mean 'bounds'?" in err
    problem = json.loads(out)["problems"][1]
    assert (problem["path"], problem["at"]) == (["law", "men", 0, "at"], [23.5, 26])


def test_a_problem_gives_its_key_then_its_subject_and_suggests_no_other_word(shell):
    town = scenario(sam={"at": [9, 9], "cards": 21, "armed": True}, victory="gold")
    town["gold"] = [town["gold"]] * 2
    shell.write("t.toml", to_toml(town))
    _, err = shell.run("scenario check t.toml", status=2)
    assert "t.toml: gangs[2].men[1].cards: Sam, Cards: Should be a whole number from 1 to 20" in err
    assert "t.toml: gangs[2].men[1].armed: Sam: There is no key 'armed'; choose from" in err
    assert "t.toml: victory: There is no key 'victory'; choose from" in err
    assert "gold: The gold: Should be a table of keys and values, not a list of tables" in err
    assert "did you mean" not in err


def test_a_door_too_narrow_for_bots_is_a_warning(shell):
    vault = {"name": "Vault", "rect": [45, 2, 55, 8], "doors": [[46, 8, 46.4, 8]]}
    shell.write("t.toml", to_toml(scenario(buildings=[vault])))
    out, err = shell.run("scenario check t.toml")
    assert "can be played" in out
    assert "t.toml: warning: gangs[1]: North: Bots find no way to the gold" in err
    assert "t.toml: warning: gold.exit: Bots find no way" in err


def test_bots_are_warned_of_on_the_way_to_loot_and_to_a_captive(shell):
    vault = {"name": "Vault", "rect": [45, 2, 55, 8], "doors": [[46, 8, 46.4, 8]]}
    town = scene(BRING, buildings=[vault], loot=[BAG], nat=captive(52, 5))
    shell.write("t.toml", to_toml(town))
    out, err = shell.run("scenario check t.toml")
    assert "North: Bring Bag to the Exit: 1 point." in out
    assert "t.toml: warning: goals[1]: Goal 1: Bots find no way for North to Bag" in err
    assert "t.toml: warning: gangs[1].men[2]: Nat: Bots find no way to free him" in err


@pytest.mark.parametrize("name", reading.shipped_names())
def test_any_shipped_scene_can_be_started_from(shell, name):
    shell.run(f"scenario new --out t.toml --from {name}")
    assert shell.json("scenario check t.toml")["name"] == reading.shipped(name).document.name


def test_a_town_that_a_server_would_refuse_is_a_warning(shell):
    shell.write("t.toml", to_toml(hard_town("patrolled")))
    out, err = shell.run("scenario check t.toml")
    assert "can be played" in out
    assert "t.toml: warning: Each turn in this town would take a server too long" in err


def test_what_is_not_there_is_named(shell):
    assert "t.toml: The file cannot be read" in shell.refusal("scenario check t.toml")
    assert "did you mean 'dry-wells'" in shell.refusal("scenario new --out t.toml --from drywell")
    assert shell.files == []


def test_the_schema_is_printed(shell):
    assert shell.run("scenario schema")[0].splitlines()[1].strip().startswith('"$schema"')
