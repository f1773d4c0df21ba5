"""What `legal()` remembers from one position must never show in another."""

import pickle
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

import gunslick
from gunslick.showdown.bots.choices import chambers_of
from gunslick.showdown.bots.destinations import all_offers, work_out_any
from gunslick.showdown.pathfinding.scout import new_scout
from gunslick.showdown.rules.knowledge import known_to
from gunslick.showdown.rules.move import Move
from gunslick.showdown.text.notation import write_move


def one_by_one(game, state):
    known, move = known_to(game.town, state, state.side), Move()
    scout = new_scout(game.scenario.roads)
    moves = (
        write_move(game.scenario.cast, move)
        for offered in all_offers(game.town, known.phase, chambers_of(game.town, known))
        if work_out_any(game.town, scout, known, offered, move)
    )
    return list(dict.fromkeys(moves))


def timelines(scenario, bot, games):
    """Each game, which has listed nothing yet, with the states in which a side chose."""
    for seed in range(games):
        match, rng, states = gunslick.new("showdown", scenario=scenario), random.Random(seed), []
        while match.to_act:
            if match.to_act == "chance":
                match.roll(rng)
            else:
                states.append(match._timeline.state)
                match.play(match.suggest(bot, rng.getrandbits(32)))
        yield match._game, states


@pytest.mark.parametrize("bot", ["deputy", "random"])
@pytest.mark.parametrize(
    "scenario", ["gunslick", "jailbreak", "bank-job", "corral", "high-noon", "stagecoach"]
)
def test_it_lists_what_trying_each_offer_does(scenario, bot):
    [(game, states)] = timelines(scenario, bot, games=1)
    unused = pickle.dumps(game)
    for state in states[::2]:
        assert game.legal(state) == one_by_one(game, state)
    assert len(pickle.dumps(game)) == len(unused)


def test_threads_that_share_a_game_list_what_one_would():
    [(game, states)] = timelines("gunslick", "random", games=1)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(game.legal, states)) == [one_by_one(game, it) for it in states]
