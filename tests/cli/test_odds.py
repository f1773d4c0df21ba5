from importlib.resources import files

import pytest


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("revolver --range 10 --rounds 3", "39 - 10 + 9 = 38%"),
        ("Rifle --range 10.01 --prone --cover --wounds 1", "59 - 11 + 3 - 30 - 10 = 11%"),
        ("revolver --range 42", "39 - 42 + 3 = 0%: no shot allowed"),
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
    ],
)
def test_bad_input_is_named(shell, line, cause):
    assert cause in shell.refusal(f"odds {line}")
