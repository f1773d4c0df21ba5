from importlib.resources import files

import pytest

from gunslick.showdown.workshop.writing import to_toml
from tests.showdown.scene import scenario


@pytest.fixture(autouse=True)
def _a_scene_of_our_own(shell):
    shell.write("ours.toml", to_toml(scenario(format=2, rules={"aim": 10})))


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("revolver --range 10 --rounds 3", "39 - 10 + 9 = 38%"),
        ("Rifle --range 10.01 --prone --cover --wounds 1", "59 - 11 + 3 - 30 - 10 = 11%"),
        ("revolver --range 42", "39 - 42 + 3 = 0%: no shot allowed"),
        ("shotgun --range 5 --skill 5 --aimed --scenario ours.toml", "70 - 20 + 3 + 5 + 10 = 68%"),
        ("shotgun --range 15 --scenario ours.toml", "70 - 60 + 3 = 13%"),
        (
            "shotgun --range 15.1 --scenario ours.toml",
            "70 - 64 + 3 = 9%: no shot allowed beyond 15 inches",
        ),
        ("knife --range 1 --scenario ours.toml", "50 - 1 = 49%"),
    ],
)
def test_the_sum_is_shown(shell, line, answer):
    assert shell.run(f"odds {line}") == (f"{answer}\n", "")


def test_a_scenario_brings_its_own_weapons_and_json_is_a_true_percentage(shell):
    town = (files("gunslick.showdown") / "scenarios/gunslick.toml").read_text(encoding="utf-8")
    cannon = "[weapons]\ncannon = { accuracy = 150, rounds = 1 }"
    shell.write("town.toml", town.replace("[weapons]", cannon))
    odds = shell.json("odds cannon --range 3 --scenario town.toml")
    assert (odds["percent"], sum(odds["terms"].values())) == (100, 150)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("revolvre --range 1", "did you mean 'revolver'"),
        ("revolver --range 1 --rounds 7", "holds 6 rounds"),
        ("revolver --range nan", "--range"),
        ("revolver --range 1 --aimed", "`rules.aim` is 0"),
        ("shotgun --range 1 --rounds 2 --scenario ours.toml", "at most 1 round at a time"),
        ("knife --range 1 --rounds 2 --scenario ours.toml", "strikes once"),
        ("knife --range 1 --aimed --scenario ours.toml", "Only a gun"),
    ],
)
def test_bad_input_is_named(shell, line, cause):
    assert cause in shell.refusal(f"odds {line}")
