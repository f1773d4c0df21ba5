"""The README's commands run as they are written."""

import json
import re
from pathlib import Path

import pytest

from tests.coach.positions import LAST_CHANCE, THROWN_AWAY, record

pytestmark = pytest.mark.slow

README = (Path(__file__).parents[2] / "README.md").read_text(encoding="utf-8")
PRINTED = {"simulate": "10,000 games", "analyse": "Red: from", "scenario": "kit.pdf"}


@pytest.mark.xdist_group("compiled")
def test_each_command_runs(shell):
    shell.spawns = True
    shell.write("game.json", json.dumps(record("slade", LAST_CHANCE, THROWN_AWAY)))
    lines = re.findall(r"^gunslick ([^#\n]*)", README, re.MULTILINE)
    assert [line.split()[0] for line in lines] == list(PRINTED)
    for line, expected in zip(lines, PRINTED.values(), strict=True):
        assert expected in shell.run(line)[0]
