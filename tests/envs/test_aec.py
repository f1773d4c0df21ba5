"""What both environments promise."""

import copy
import pickle
import subprocess
import sys

import numpy as np
import pettingzoo
import pytest
from pettingzoo.test import api_test, seed_test

import gunslick
from gunslick.envs import showdown_v0, slade_v0
from tests.envs.episodes import (
    BOOK,
    SET_UPS,
    both_games,
    is_over,
    make,
    moves,
    on_offer,
    play,
    wander,
)

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("compiled")]


# PettingZoo has these remarks for any game with masks and named seats but its own.
@pytest.mark.filterwarnings(
    "error::UserWarning",
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably",
    "ignore:We recommend agents to be named",
    "ignore:Action mask numpy array is all zeros",
)
@pytest.mark.parametrize("set_up", ["slade", "partners", "maedn", "gunslick", "dry-wells", *BOOK])
def test_pettingzoos_own_checks_pass(set_up):
    api_test(make(set_up, seed=None), num_cycles=300)
    seed_test(lambda: make(set_up, seed=None), num_cycles=50)


def test_they_are_in_pettingzoos_registry():
    assert pettingzoo.make("aec", "gunslick/slade-v0", players=2).max_num_agents == 2
    assert str(pettingzoo.make("aec", "gunslick/showdown-v0")) == "showdown_v0"
    assert str(pettingzoo.make("aec", "gunslick/showdown-v1", scenario="corral")) == "showdown_v1"


@pytest.mark.parametrize("set_up", SET_UPS)
def test_an_episode_is_a_lawful_game_whose_winners_gain_what_the_others_lose(set_up):
    env = play(make(set_up))
    match, paid = gunslick.load(env.match().record()), {}
    for agent in env.agent_iter():
        observation, paid[agent], terminated, truncated, _ = env.last()
        assert (terminated, truncated, observation["action_mask"].any()) == (True, False, False)
        env.step(None)
    assert match.to_act is None
    assert [seat for seat in match.seats if paid[seat] > 0] == list(match.winners)
    assert [paid[seat] for seat in match.winners] == [1] * len(match.winners)
    assert sum(paid.values()) == pytest.approx(0)


def test_partners_share_their_reward():
    rewards = play(make("partners")).rewards
    assert rewards["red"] == rewards["green"] == -rewards["blue"] == -rewards["yellow"] != 0


def test_a_draw_pays_nobody():
    env = play(make("a short fight"))
    assert (env.match().view()["ending"], env.rewards) == ("sundown", {"north": 0, "south": 0})


@both_games
def test_only_the_agent_in_turn_has_actions(set_up):
    env = make(set_up)
    for _ in wander(env, 30):
        able = [agent for agent in env.agents if env.observe(agent)["action_mask"].any()]
        assert able == [env.agent_selection] == [env.match().to_act]


@both_games
def test_an_observation_is_the_callers_to_keep(set_up):
    env = make(set_up)
    kept = env.observe(env.agent_selection)
    was = copy.deepcopy(kept)
    play(env, 30)
    np.testing.assert_equal(kept, was)
    env.observe(env.agent_selection)["action_mask"][:] = 0
    assert on_offer(env)


@both_games
def test_a_seed_fixes_a_series_of_games(set_up):
    def series(env, seed):
        games = []
        for given in (seed, None, None):
            env.reset(seed=given)
            games.append(tuple(moves(play(env, 20))))
        return games

    env = make(set_up, seed=None)
    first = series(env, 7)
    assert first == series(env, np.int64(7)) == series(make(set_up, seed=None), 7)
    assert len({*first, *series(env, 8), *series(make(set_up, seed=None), None)}) == 9


@both_games
def test_an_episode_is_truncated_at_max_steps(set_up):
    env = play(make(set_up, max_steps=9), 8)
    assert not is_over(env)
    play(env, 1)
    assert all(env.truncations.values())
    assert not any([*env.terminations.values(), *env.rewards.values()])
    assert env.match().to_act == env.agent_selection


def test_a_win_on_the_last_step_is_no_truncation():
    steps = sum(1 for _ in wander(make("a short race"))) - 1
    env = play(make("a short race", max_steps=steps))
    assert (all(env.terminations.values()), any(env.truncations.values())) == (True, False)


@both_games
def test_a_refused_action_changes_nothing(set_up):
    env, untroubled = make(set_up), make(set_up)
    actions = range(len(env.action_names))
    for number, _ in enumerate(wander(env, 40)):
        masked = sorted({*actions} - {*on_offer(env)}) if number % 4 == 0 else []
        for action in masked:
            with pytest.raises(gunslick.IllegalMove, match=rf"Action {action} \(.+\) is masked: ."):
                env.step(action)
        for action in (-1, len(actions), 2**70, 1.0, None, [1], np.ones(2, int), "spin 6", "fly"):
            with pytest.raises(gunslick.IllegalMove):
                env.step(action)
    assert moves(env) == moves(play(untroubled, 40))
    np.testing.assert_equal(env.last(), untroubled.last())


@both_games
def test_a_move_may_be_given_as_text(set_up):
    env = make(set_up)
    while not is_over(env):
        move = env.match().suggest("deputy", seed=1)
        before = len(moves(env))
        env.step(move.upper())
        assert moves(env)[before] == move
    assert [seat for seat, paid in env.rewards.items() if paid > 0] == list(env.match().winners)


@both_games
@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_alike_and_by_itself(set_up, twin_of):
    env = play(make(set_up), 10)
    env.step(env.match().suggest("deputy", seed=1))
    twin, before = twin_of(env), env.last()
    play(twin, 20)
    np.testing.assert_equal(env.last(), before)
    np.testing.assert_equal(play(env, 20).last(), twin.last())
    assert moves(env) == moves(twin)


def test_the_match_is_the_callers_to_play_on():
    env = make("a short race")
    match = env.match()
    match.play(match.legal()[0])
    assert moves(env) == match.record()["moves"][:-1]


def test_calls_out_of_order_say_what_to_do():
    env = make("a short race", seed=None, render_mode="ansi")
    for call in (lambda: env.step(0), lambda: env.observe("red"), env.render, env.state, env.last):
        with pytest.raises(gunslick.GunslickError, match=r"call reset\(\) first"):
            call()
    with pytest.raises(gunslick.GunslickError, match=r"call reset\(\) first"):
        env.agent_iter()
    env.reset(seed=1)
    with pytest.raises(gunslick.GunslickError, match="no agent 'blue'"):
        env.observe("blue")
    with pytest.raises(gunslick.IllegalMove, match="must be None"):
        play(env).step(0)
    for _ in env.agent_iter():
        env.step(None)
    with pytest.raises(gunslick.IllegalMove, match=r"call reset\(\) for another"):
        env.step(None)


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: slade_v0.env(players=5), "players"),
        (lambda: slade_v0.env(max_steps=0), "max_steps"),
        (lambda: slade_v0.env(render_mode="window"), "render_mode"),
        (lambda: slade_v0.env().reset(seed=-1), "seed"),
        (lambda: showdown_v0.env(scenario="dry-well"), "dry-wells"),
        (lambda: showdown_v0.env(scenario="gunslick-club"), "format 2; use .*showdown_v1"),
    ],
)
def test_a_bad_option_is_named(attempt, cause):
    with pytest.raises(gunslick.BadOptions, match=cause):
        attempt()


@pytest.mark.parametrize(
    ("module", "missing"),
    [("slade_v0", "pettingzoo"), ("showdown_v0", "gymnasium"), ("openspiel", "pyspiel")],
)
def test_a_missing_extra_says_how_to_install_it(module, missing):
    script = (
        f"import sys; sys.modules[{missing!r}] = None\n"
        f"try: import gunslick.envs.{module}\n"
        "except ImportError as error: print(error)"
    )
    assert (
        'pip install ".[agents]"'
        in subprocess.check_output([sys.executable, "-c", script]).decode()
    )
