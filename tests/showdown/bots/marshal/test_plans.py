"""Playouts do not check a plan's moves, so that is done here."""

import random
from itertools import islice

import pytest

from gunslick.core.dice import seeded
from gunslick.showdown.bots.marshal.orders import follow_plan
from gunslick.showdown.bots.marshal.plan import Plan
from gunslick.showdown.bots.marshal.repertoire import hot_plans, knobs, waiting_plans
from gunslick.showdown.bots.playout import new_scratch, play_one
from gunslick.showdown.game import Showdown
from gunslick.showdown.rules.knowledge import known_to
from gunslick.showdown.rules.legality import allowed
from gunslick.showdown.rules.move import Move
from gunslick.showdown.rules.state import Phase
from gunslick.showdown.rules.turns import play
from tests.showdown.generated import any_scene
from tests.showdown.scene import rider, scenario, wall

TOWNS = {
    "gunslick": "gunslick",
    "dry-wells": "dry-wells",
    "copper-junction": "copper-junction",
    "no way out": scenario(
        sam=rider(55, 55), sid=(50, 50), lee=(40, 9), walls=[wall(0, 50, 9, 50, 9, 60)]
    ),
}
TOWNS |= {name: name for name in ("gunslick-club", "corral", "jailbreak", "stagecoach", "bank-job")}
TOWNS |= {f"scene {n}": any_scene(n) for n in range(24)}


def book_of(town, scout, side, rng):
    """A stock plan, and two with every knob turned at random."""
    varied = knobs(town, scout, side).items()
    stock = rng.choice([*waiting_plans(town, scout, side), *hot_plans(town, scout, side)])
    return [stock, *(Plan(**{k: rng.choice(values) for k, values in varied}) for _ in range(2))]


@pytest.mark.parametrize("town", TOWNS)
def test_every_plan_makes_lawful_moves(town):
    game = Showdown({"scenario": TOWNS[town]})
    scratch, sides = new_scratch(game.town, game.scenario.roads), range(game.town.sides)
    books = [book_of(game.town, scratch.scout, side, random.Random(town)) for side in sides]
    for number in range(max(map(len, books))):
        state, dice = game.start(None), seeded(1, number)
        for _ in islice(iter(lambda state=state: state.phase, Phase.OVER), 400):
            if state.phase > Phase.RIDE:
                play_one(game.town, state, (), scratch, dice, None)
                continue
            book, known, move = books[state.side], known_to(game.town, state, state.side), Move()
            plan = book[(number + state.side) % len(book)]
            follow_plan(game.town, scratch.scout, known, plan, dice, move)
            assert allowed(game.town, state, move)
            play(game.town, state, move, None)
