"""The README's commands run as they are written."""

import json
import re
from pathlib import Path

import pytest

from gunslick.showdown.scenario import reading
from tests.coach.positions import LAST_CHANCE, THROWN_AWAY, record

pytestmark = pytest.mark.slow

README = (Path(__file__).parents[2] / "README.md").read_text(encoding="utf-8")
PRINTED = {
    "simulate": "10,000 games",
    "scenario fair": "By the marshal's plans",
    "analyse": "Red: from",
    "scenario print": "kit.pdf",
}


@pytest.mark.xdist_group("compiled")
def test_each_command_runs(shell):
    shell.spawns = True
    shell.write("game.json", json.dumps(record("slade", LAST_CHANCE, THROWN_AWAY)))
    lines = re.findall(r"^gunslick ([^#\n]*)", README, re.MULTILINE)
    shell.write("my-town.toml", reading.shipped_file("high-noon").decode())
    for line, (command, expected) in zip(lines, PRINTED.items(), strict=True):
        assert line.startswith(command)
        assert expected in shell.run(line)[0]
