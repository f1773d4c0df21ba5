import json

import pytest

from tests.coach.positions import LAST_CHANCE, THROWN_AWAY, record

BLUNDER = json.dumps(record("slade", LAST_CHANCE, THROWN_AWAY))


@pytest.mark.slow
@pytest.mark.xdist_group("compiled-slade")
def test_a_race_is_told_as_graphs_and_mistakes_even_without_unicode(shell):
    shell.write("game.json", BLUNDER)
    [mistake] = shell.json("analyse game.json")["seats"]["red"]["mistakes"]
    told, _ = shell.run("analyse game.json", env={"PYTHONIOENCODING": "ascii"}, codec="ascii")
    assert "?" not in told
    assert f"Move 2 cost {mistake['cost'].replace('±', '+/-')}." in told
    assert "Better: Red moves a marble from 20 to 22." in told
    assert told.count("100% |") == 2
    assert "The spinner gave you" in told


def test_a_bad_record_is_refused_by_name(shell):
    shell.write("game.json", BLUNDER.replace("spin 5", "spin 7"))
    assert "game.json" in shell.refusal("analyse game.json")
    assert "--playouts" in shell.refusal("analyse game.json --playouts 0")
