"""Games and states, as a judge is handed them."""

import random

from gunslick.core.timeline import Timeline
from gunslick.slade.game import Slade
from tests.slade.table import COLOURS


def timeline_of(*moves, first="red", **options):
    """As `table.race`."""
    position = {colour: options.pop(colour) for colour in COLOURS if colour in options}
    timeline = Timeline(Slade({"position": position, "first": first, **options}))
    for move in moves:
        timeline.play(f"spin {move}" if isinstance(move, int) else move)
    return timeline


def rate(timeline, playouts=200, seed=1):
    return timeline.game.judge().rate(timeline.state, None, playouts, seed)


def rank(timeline, playouts=200, seed=1, moves=None):
    return timeline.game.judge().rank(timeline.state, playouts, seed, moves)


def random_game(seed, **options):
    """The one timeline, at each point from the first opening spin to the end."""
    timeline, rng = Timeline(Slade(options)), random.Random(seed)
    while timeline.to_act:
        yield timeline
        chance = timeline.to_act == "chance"
        moves = (timeline.game.chances if chance else timeline.game.legal)(timeline.state)
        timeline.play(rng.choice(list(moves)))
    yield timeline
