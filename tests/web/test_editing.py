"""The editor's changes to a town, as far as they need no page."""

import math
import random

import pytest

from gunslick.showdown.scenario import reading
from gunslick.showdown.scenario.inspection import inspect
from gunslick.showdown.workshop.drafts import blank
from tests.web.node import mapped

MUSTER = """async (draft) => {
    const { addGang, addLaw, addMan } = await import("./workshop/muster.js");
    while (draft.gangs.length < 4) addGang(draft);
    if (!draft.law) addLaw(draft);
    for (let n = 0; n < 5; n++) {
        for (const side of [["law"], ...draft.gangs.map((_, gang) => ["gangs", gang])]) {
            addMan(draft, side);
        }
    }
    return draft;
}"""
SLIDE = """async ([points, spots]) => {
    const { TOOLS } = await import("./workshop/tools.js");
    const { remove, shift, thingsOf } = await import("./workshop/things.js");
    const draft = { table: { width: 60, height: 60 }, walls: [{ points }] };
    const middle = [0, 1].map((axis) => (points[0][axis] + points[1][axis]) / 2);
    TOOLS.Door.make(draft, [middle]);
    const door = () => thingsOf(draft).at(-1);
    const seen = spots.map((by) => (shift(draft, door(), by), structuredClone(draft.walls)));
    remove(draft, door());
    return [seen, draft.walls];
}"""


def test_a_door_never_parts_from_a_slanting_wall():
    rng, cases = random.Random(1), []
    for _ in range(40):
        wall = [[rng.randrange(low, low + 200) / 10 for _ in "xy"] for low in (0, 300)]
        cases.append([wall, [[rng.uniform(-30, 30) for _ in "xy"] for _ in range(12)]])
    for (wall, _), (seen, healed) in zip(cases, mapped(SLIDE, cases), strict=True):
        for before, after, door in seen:
            assert [before["points"][1], after["points"][0]] == door["points"]
            assert [before["points"][0], after["points"][1]] == wall
            assert math.dist(*door["points"]) == pytest.approx(2, abs=0.5)
        assert healed == [{"points": wall}]


def test_men_who_are_added_stand_where_they_can_play():
    fenced = blank() | {"walls": [{"points": [[2.5, 0], [2.5, 16], [0, 16]]}]}
    towns = [town for town in map(reading.draft, reading.shipped_names()) if "gold" in town]
    for town in mapped(MUSTER, [fenced, *towns]):
        found = inspect(town)
        assert found.problems == found.warnings == []
