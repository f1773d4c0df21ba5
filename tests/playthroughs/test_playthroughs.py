"""Nothing that users see changes unnoticed. recording.py says how to find what did."""

import json
from pathlib import Path

import pytest

from tests.playthroughs.recording import COMPILED, PLAIN, SERVED, digest, recorded, title
from tests.server.conftest import client, server  # noqa: F401

DIGESTS = json.loads(Path(__file__).with_name("digests.json").read_text())
SLOW_TO_COMPILE = {"marshal_of_slade", "marshal_of_gunslick", "environment_of_gunslick"}


def cases(parts):
    """The first of each part is quick enough for every run, unless it is slow to compile."""
    return [
        pytest.param(part, name, id=title(part, name), marks=[] if quick else [pytest.mark.slow])
        for part, names in parts.items()
        for name in names
        for quick in [name in ("slade", "gunslick") and title(part, name) not in SLOW_TO_COMPILE]
    ]


@pytest.mark.xdist_group("compiled")
@pytest.mark.parametrize(("part", "name"), cases(PLAIN | COMPILED))
def test_in_python(part, name):
    assert digest(recorded(part, name)) == DIGESTS[title(part, name)]


@pytest.mark.parametrize(("part", "name"), cases(SERVED))
def test_at_the_server(client, part, name):  # noqa: F811
    assert digest(recorded(part, client, name)) == DIGESTS[title(part, name)]
