import pytest

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("compiled")]


def test_it_tells_how_deputies_styles_and_marshals_fare(shell):
    out, err = shell.run("scenario fair high-noon --games 2000")
    assert out.startswith("Between deputies, 2,000 games. Fair")
    assert "By the marshal's plans" in out
    assert "% as a hothead" in out
    assert "Card of the first shot or theft" in out
    assert "Trying the styles" in err


def test_a_quick_one_is_the_study_of_the_simulator(shell):
    found = shell.json("scenario fair high-noon --games 500 --quick")
    wins = shell.json("simulate showdown --scenario high-noon --games 500")["wins"]
    assert [share["value"] for share in found["balance"]["wins"]][:2] == [
        n / 500 for n in wins.values()
    ]
    assert "marshals" not in found


def test_bad_input_is_refused_before_any_game(shell):
    assert "did you mean 'high-noon'" in shell.refusal("scenario fair high-nun")
    assert "games" in shell.refusal("scenario fair high-noon --games 0")
    assert "missing.toml" in shell.refusal("scenario fair missing.toml")
