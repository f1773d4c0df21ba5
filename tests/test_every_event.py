"""Completeness: each event of both games is noted by the rules, and told with all its numbers."""

import ast
import re
from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest

import gunslick
from gunslick.showdown.game import Showdown
from gunslick.showdown.rules.events import Event
from gunslick.showdown.rules.geometry import point
from gunslick.showdown.text.sentences import ROWS
from gunslick.slade.game import Slade
from gunslick.slade.rules import state as slade
from scripts import callouts
from tests.showdown.scene import BARN, NO_GUNS, horse, scenario

SOURCE = Path(gunslick.__file__).parent
IN_THE_BARN = point(250, 250)


def each(kinds):
    return pytest.mark.parametrize("kind", kinds, ids=lambda kind: kind.name)


@cache
def counts_noted(game):
    """For each kind of event, how many numbers the calls of `note` give it."""
    counts = defaultdict(set)
    for path in (SOURCE / game).rglob("*.py"):
        assigned = {}
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Assign([ast.Name(name)], value):
                    assigned[name] = ast.unparse(value)
                case ast.Call(ast.Name("note"), [_log, kind, *numbers]):
                    written = ast.unparse(kind)
                    for name in re.findall(r"Event\.(\w+)", assigned.get(written, written)):
                        counts[name].add(len(numbers))
    return counts


def count_noted(game, kind):
    counts = counts_noted(game)[kind.name]
    assert counts, f"No rule calls note(log, Event.{kind.name}, ...)"
    assert len(counts) == 1, f"{kind.name} is noted with {counts} numbers in different places"
    return min(counts)


def row_of(kind):
    assert kind in ROWS, f"{kind.name} has no row in showdown/text/sentences.py"
    return ROWS[kind]


@cache
def town():
    keys = {"buildings": [BARN], "horses": [horse(1, 1)], "ordinances": [NO_GUNS], "lee": (9, 9)}
    return Showdown({"scenario": scenario(**keys)})


@each(Event)
def test_a_showdown_events_fields_are_what_the_rules_note(kind):
    fields = row_of(kind).fields.split()
    assert len(fields) == count_noted("showdown", kind), f"{kind.name} has the fields {fields}"


@each(Event)
def test_a_showdown_event_is_told(kind):
    row = row_of(kind)
    numbers = [{"at": IN_THE_BARN, "ending": 1}.get(field, 0) for field in row.fields.split()]
    noted = [(Event.LEG, point(10, 10), IN_THE_BARN, 0, 0), (kind, *numbers, 0, 0, 0, 0)[:5]]
    told = town().tell(noted, None, {})
    if row.sentence is None:
        assert told == []
    else:
        assert [event["kind"] for event in told] == [kind.name.lower()]
        text = told[0]["text"]
        assert kind == Event.CARD or (text[0].isupper() and text[-1] in ".!"), text


def test_the_client_has_the_rows_effects():
    written = callouts.FILE.read_text(encoding="utf-8")
    assert written == callouts.callouts(), "Run python -m scripts.callouts"


@each(slade.Event)
def test_a_slade_event_is_told_from_the_numbers_that_the_rules_note(kind):
    def told(changed):
        numbers = (2 if place == changed else 1 for place in range(4))
        return Slade({}).tell([(kind, *numbers)], None, {})

    assert told(None)[0]["text"]
    read = [place for place in range(4) if told(place) != told(None)]
    # A pass is noted by the same call as a move, and has no use for the marble's numbers.
    assert read == list(range(1 if kind == slade.Event.PASS else count_noted("slade", kind)))
