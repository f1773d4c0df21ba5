import pickle
import random
from dataclasses import replace

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import mcts

import gunslick
import gunslick.envs.openspiel
from gunslick.envs import slade_v0
from tests.envs.episodes import moves, wander

SHORT = "rules=track:24 marbles:2"


def load(parameters=""):
    return pyspiel.load_game(f"gunslick_slade({parameters})")


def play(state, steps=10**6):
    rng = random.Random(1)
    while steps and not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
        steps -= 1
    return state


@pytest.mark.parametrize(
    "parameters",
    ["", "players=2,rules=maedn", f"players=3,money=true,{SHORT}", f"partners=true,{SHORT}"],
)
def test_openspiels_own_checks_pass(parameters):
    pyspiel.random_sim_test(load(parameters), num_sims=1, serialize=True, verbose=False)


def test_a_game_is_a_draw_after_max_moves():
    game = load("max_moves=30")
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
    state = play(game.new_initial_state())
    assert (len(state.history()), state.returns()) == (30, [0] * 4)


def test_every_first_spin_leaves_a_string_of_its_own():
    states = [load().new_initial_state().child(outcome) for outcome in range(6)]
    for text in (str, lambda s: s.observation_string(0), lambda s: s.information_state_string(0)):
        assert len(set(map(text, states))) == 6


@pytest.mark.parametrize(
    "parameters", ["max_moves=7", f"players=3,money=true,{SHORT}", f"partners=true,{SHORT}"]
)
def test_states_with_one_string_have_the_same_futures(parameters):
    game, rng, seen, met_again = load(parameters), random.Random(1), {}, 0
    for steps in [12] * 150 + [400] * 3:
        state = game.new_initial_state()
        while len(state.history()) < steps and not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            plain = state.position.state
            opening = (plain.contenders, plain.highest, plain.leaders) if not plain.phase else ()
            rest = replace(plain, marbles=None, contenders=0, highest=0, leaders=0)
            facts = state.is_terminal(), opening, repr(rest), state.observation_tensor(0)
            met_again += str(state) in seen
            assert seen.setdefault(str(state), facts) == facts
    assert met_again > 100


def test_parameters_give_every_option():
    game = load(
        "colours=yellow blue,first=blue,purses=blue:100 yellow:500,position=blue:3+j1 yellow:7,"
        "rules=maedn track:48 marbles:2 jump-own:false enter_on:1+6 six_limit:2"
    )
    rules = {"track": 48, "entrance": 47, "marbles": 2, "six_limit": 2}
    same = gunslick.new(
        "slade",
        colours=["blue", "yellow"],
        first="blue",
        purses={"blue": 100, "yellow": 500},
        position={"blue": ["3", "j1"], "yellow": ["7"]},
        rules=rules | {"must_enter": True, "must_clear_start": True},
    )
    assert game.new_initial_state().match().record() == same.record()
    assert game.num_players() == 2


@pytest.mark.parametrize(
    ("parameters", "cause"),
    [
        ("players=5", "players"),
        ("rules=quik", "did you mean 'quick'"),
        ("rules=marble:2", "did you mean 'marbles'"),
        ("rules=quick track", "'track' should read like 'name:value'"),
        ("position=red:1 red:2", "'red' is given twice"),
        ("max_moves=0", "max_moves"),
    ],
)
def test_a_bad_parameter_is_named(parameters, cause):
    with pytest.raises(gunslick.BadOptions, match=cause):
        load(parameters)


@pytest.mark.xdist_group("compiled")
def test_it_has_the_actions_features_and_rewards_of_slade_v0():
    env = slade_v0.env(partners=True, money=True, rules={"track": 24, "marbles": 2})
    env.reset(seed=1)
    state = load(f"partners=true,money=true,{SHORT}").new_initial_state()
    for _ in wander(env):
        for move in moves(env)[len(state.history()) :]:
            state.apply_action(state.string_to_action(move))
        for player, agent in enumerate(env.agents):
            seen = env.observe(agent)
            assert state.observation_tensor(player) == seen["observation"].tolist()
            assert state.legal_actions(player) == seen["action_mask"].nonzero()[0].tolist()
    assert state.returns() == list(env.rewards.values())
    assert state.match().record() == env.match().record()


def test_clones_and_serialised_states_go_on_by_themselves():
    game = load(f"players=2,{SHORT}")
    state = play(game.new_initial_state(), 20)
    before = str(state)
    twins = [state.clone(), pickle.loads(pickle.dumps(state))]
    twins.append(
        pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(game, state))[1]
    )
    twins.append(play(pickle.loads(pickle.dumps(game)).new_initial_state(), 20))
    ends = {str(play(twin)) for twin in twins}
    assert str(state) == before
    assert ends == {str(play(state))}


def test_an_illegal_action_is_refused_and_changes_nothing():
    state = load("first=red").new_initial_state()
    with pytest.raises(gunslick.IllegalMove, match="no action 6; they are 0 to 5"):
        state.apply_action(6)
    state.apply_action(5)
    before = state.serialize()
    for action, cause in {0: "cannot pass", 7: "no marble on 5", 60: "no action 60"}.items():
        with pytest.raises(gunslick.IllegalMove, match=cause):
            state.apply_action(action)
    assert state.serialize() == before


def mcts_bot(game, simulations):
    rng = np.random.RandomState(1)
    return mcts.MCTSBot(game, 2, simulations, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)


def test_openspiels_mcts_bot_plays_a_whole_game():
    game, rng = load(f"players=2,{SHORT}"), random.Random(1)
    bot, state = mcts_bot(game, 3), game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(rng.randrange(6) if state.is_chance_node() else bot.step(state))
    assert state.returns()[state.match().seats.index(*state.match().winners)] == 1


def test_the_search_of_its_bot_in_cpp_runs():
    game = load(f"players=2,first=red,position=red:7+15,{SHORT}")
    state = game.new_initial_state()
    state.apply_action(state.string_to_action("spin 3"))
    bot = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(1, 1), 2, 5, 100, False, 1, False)
    assert bot.mcts_search(state).best_child().action in state.legal_actions()


def test_mcts_sends_back_the_marble_that_would_win():
    # Green's last marble stands at his entrance, which red calls 10.
    game = load(f"players=2,first=red,position=red:7+15 green:22+j2,{SHORT}")
    state = game.new_initial_state()
    state.apply_action(state.string_to_action("spin 3"))
    assert state.action_to_string(mcts_bot(game, 100).step(state)) == "move 7"
