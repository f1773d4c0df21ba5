"""Four marbles in one integer answer as a list of holes would."""

import random

import pytest

from gunslick.slade.rules import marbles as packed
from gunslick.slade.rules.state import WAITING


@pytest.mark.parametrize("seed", range(20))
def test_questions_about_the_marbles_beyond_a_hole(seed):
    rng = random.Random(seed)
    holes, mark = rng.choices(range(WAITING, 100), k=4), rng.randrange(WAITING, 100)
    marbles, further = packed.placed_on(holes), [hole for hole in holes if hole > mark]
    which = packed.beyond(marbles, mark)
    assert [packed.hole_of(marbles, marble) for marble in packed.each(which)] == further
    assert [packed.nth(which, n) for n in range(packed.count(which))] == list(packed.each(which))
    assert packed.foremost_hole(marbles, which) == max(further, default=WAITING)
