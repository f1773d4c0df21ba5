"""Batches of games for one learner among bots."""

import copy
import pickle

import numpy as np
import pytest
from gymnasium.wrappers.vector import NormalizeObservation, RecordEpisodeStatistics

import gunslick
from gunslick.envs import showdown_v0, showdown_v1, slade_v0

COMPILING = [pytest.mark.slow, pytest.mark.xdist_group("compiled")]
QUICK = {"players": 2, "rules": "quick"}
SET_UPS = [
    (slade_v0, {"partners": True, "money": True, "rules": "quick"}),
    pytest.param(showdown_v0, {}, marks=COMPILING),
    pytest.param(showdown_v1, {"scenario": "jailbreak"}, marks=COMPILING),
]


def any_allowed(env, rng):
    masks = env.action_masks()
    return (rng.random(masks.shape) * masks).argmax(1)


def trace(env, seed, steps=60):
    rng, seen = np.random.default_rng(0), [env.reset(seed=seed)[0]]
    seen += (env.step(any_allowed(env, rng))[0] for _ in range(steps))
    return np.array(seen)


@pytest.mark.parametrize("colours", [["blue", "yellow"], ["red", "blue", "green", "yellow"]])
@pytest.mark.parametrize("skip_forced", [False, True])
def test_each_game_is_the_single_environments_with_a_deputy(colours, skip_forced):
    options, rng = {"colours": colours, "rules": "quick"}, np.random.default_rng(1)
    batch, single = slade_v0.vector(2, skip_forced=skip_forced, **options), slade_v0.env(**options)
    observations, infos = batch.reset(seed=7)
    earned = []
    for episode in range(8):
        single.reset(seed=None if episode else 8)
        learner = colours[infos["seat"][1]]
        assert learner == colours[(1 + episode) % len(colours)]
        while not single.terminations[learner]:
            seen = single.observe(single.agent_selection)
            if single.agent_selection != learner or (skip_forced and seen["action_mask"].sum() < 2):
                single.step(single.match().suggest("deputy"))
                continue
            assert (seen["observation"] == observations[1]).all()
            assert (seen["action_mask"] == batch.action_masks()[1]).all()
            single.step((actions := any_allowed(batch, rng))[1])
            observations, rewards, over, _, _ = batch.step(actions)
        assert (over[1], rewards[1]) == (True, pytest.approx(single.rewards[learner]))
        assert (single.observe(learner)["observation"] == observations[1]).all()
        earned.append(rewards[1])
        observations, rewards, over, _, infos = batch.step(any_allowed(batch, rng))
        assert (over[1], rewards[1]) == (False, 0)
    assert min(earned) < 0


@pytest.mark.parametrize(("module", "options"), SET_UPS)
def test_a_seed_fixes_every_game_whatever_the_batch(module, options):
    env = module.vector(3, "random", **options)
    assert (trace(env, 5) == trace(env, [5, 6, 7])).all()
    assert (trace(env, 5) != trace(env, 2**64 - 1)).any()
    assert env.observation_space.contains(env.reset()[0])


@pytest.mark.parametrize(("module", "options"), SET_UPS)
def test_a_learner_sees_what_a_single_environment_shows_and_games_end(module, options):
    single, rng = module.env(**options), np.random.default_rng(2)
    single.reset(seed=3)
    for _ in range(12):
        single.step(single.match().suggest("deputy", 1))
    seat, match = single.agent_selection, single.match()
    env = module.vector(8, seat=seat, skip_forced=False, **options)
    observations, _ = env.reset(seed=1, options={"match": match})
    assert (observations == single.observe(seat)["observation"]).all()
    assert (env.action_masks() == single.observe(seat)["action_mask"]).all()
    earned = np.concatenate([env.step(any_allowed(env, rng))[1] for _ in range(400)])
    assert (earned < 0).sum() >= 8


@pytest.mark.parametrize(("module", "options"), SET_UPS)
def test_a_masked_action_names_its_game_and_the_rule_and_changes_none(module, options):
    env, twin = (module.vector(4, **options) for _ in range(2))
    env.reset(seed=1), twin.reset(seed=1)
    assert (env.action_masks().sum(1) > 1).all()
    good = env.action_masks().argmax(1)
    bad = np.where(np.arange(4) == 2, env.action_masks().argmin(1), good)
    with pytest.raises(gunslick.IllegalMove, match=r"^Environment 2: Action \d+ .* is masked: \w"):
        env.step(bad)
    assert (env.step(good)[0] == twin.step(good)[0]).all()


@pytest.mark.parametrize(
    ("actions", "words"),
    [
        ([1], r"Give 2 whole numbers.*shape \(1,\)"),
        ([[1], [1]], r"shape \(2, 1\)"),
        ([[1], [1, 2]], "different lengths"),
        ([1.0, 1.0], "float64"),
        ([-1, 1], "Environment 0: -1 is not an action"),
        ([999, 1], "Environment 0: 999 is not an action"),
    ],
)
def test_actions_of_the_wrong_shape_or_kind_are_refused(actions, words):
    env = slade_v0.vector(2)
    with pytest.raises(gunslick.GunslickError, match="call reset"):
        env.step(actions)
    env.reset(seed=1)
    with pytest.raises(gunslick.IllegalMove, match=words):
        env.step(actions)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"n": 0}, "^n"),
        ({"n": 10**9}, "^n"),
        ({"opponents": "depty"}, "opponents: .*deputy"),
        ({"opponents": ["deputy"] * 3}, "one for each of red, blue, green and yellow"),
        ({"opponents": [None] * 4}, "^opponents"),
        ({"seat": "pink"}, "^seat: .*pink"),
        ({"opponents": {"blue": "random"}}, "a list with one for each"),
        ({"opponents": lambda *_: "pass"}, r"^opponents: Only random, .* use env\(\)"),
        ({"opponents": ["deputy", "mine:bot"] * 2}, "a bot of your own"),
        ({"seat": 4}, "seats 0 to 3"),
        ({"seat": np.arange(2)}, "^seat: .*choose from red"),
    ],
)
def test_bad_settings_name_their_cause(settings, words):
    with pytest.raises(gunslick.BadOptions, match=words):
        slade_v0.vector(**{"n": 2} | settings)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"seed": -1}, "^seed: .*from 0 up"),
        ({"seed": [1, -1]}, r"^seed\[2\]: "),
        ({"seed": [1]}, "Give one, or 2, not 1"),
        ({"options": gunslick.new("slade")}, '^options: Give them as {"match"'),
        ({"options": {"mtach": None}}, "did you mean 'match'"),
        ({"options": {"match": gunslick.new("slade", players=2)}}, "seats are red and green, and"),
    ],
)
def test_a_bad_reset_names_its_cause_and_changes_no_game(arguments, words):
    env, twin = (slade_v0.vector(2) for _ in range(2))
    env.reset(seed=1), twin.reset(seed=1)
    with pytest.raises(gunslick.BadOptions, match=words):
        env.reset(**arguments)
    actions = twin.action_masks().argmax(1)
    assert (env.step(actions)[0] == twin.step(actions)[0]).all()


def test_arrays_and_ranges_serve_as_lists():
    bots = ["random", "deputy"]
    usual = trace(slade_v0.vector(2, bots, **QUICK), 5)
    for seed in (range(5, 7), np.arange(5, 7), np.array(5)):
        assert (trace(slade_v0.vector(2, np.array(bots), **QUICK), seed) == usual).all()


@pytest.mark.parametrize(("module", "options"), SET_UPS)
def test_a_copy_goes_on_with_the_same_dice(module, options):
    env = module.vector(3, "random", **options)
    trace(env, 1, steps=5)
    copies, rng = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))], np.random.default_rng(1)
    for _ in range(100):
        seen = env.step(actions := any_allowed(env, rng))[0]
        assert [(twin.step(actions)[0] == seen).all() for twin in copies] == [True, True]


def test_gymnasiums_wrappers_count_each_episodes_steps_and_reward():
    env = NormalizeObservation(RecordEpisodeStatistics(slade_v0.vector(4, **QUICK)))
    env.reset(seed=1)
    rng, lengths, episodes = np.random.default_rng(1), np.zeros(4), 0
    for _ in range(200):
        _, rewards, over, _, infos = env.step(any_allowed(env.unwrapped, rng))
        lengths += 1
        for index in np.flatnonzero(over):
            told = infos["episode"]
            assert (told["l"][index], told["r"][index]) == (lengths[index], rewards[index])
            lengths[index], episodes = -1, episodes + 1  # the next step only begins a game
    assert episodes > 20


def test_a_game_that_is_won_without_a_choice_still_counts():
    env = slade_v0.vector(4, seat="red", players=2, rules={"marbles": 1}, position={"red": [54]})
    env.reset(seed=1)
    _, rewards, over, _, _ = env.step(env.action_masks().argmax(1))
    assert over.all()
    assert rewards.sum() > 0


def test_a_long_episode_is_cut_off_and_pays_nothing():
    env = slade_v0.vector(2, skip_forced=False, max_steps=20)
    env.reset(seed=1)
    steps = [env.step(env.action_masks().argmax(1)) for _ in range(12)]
    assert np.any([cut_off for _, _, _, cut_off, _ in steps], axis=0).all()
    assert not np.any([[rewards, over] for _, rewards, over, _, _ in steps])


@pytest.mark.slow
@pytest.mark.xdist_group("compiled-slade")
def test_a_random_learner_fares_worse_the_better_the_bot():
    def mean_reward(bot):
        env, rng = slade_v0.vector(256, [bot], "red", players=2), np.random.default_rng(1)
        env.reset(seed=1)
        steps = [env.step(any_allowed(env, rng)) for _ in range(700)]
        return sum(step[1].sum() for step in steps) / sum(step[2].sum() for step in steps)

    by_chance, deputy, marshal = map(mean_reward, ("random", "deputy", "marshal"))
    assert abs(by_chance) < 0.08
    assert marshal < deputy < -0.2


@pytest.mark.slow
@pytest.mark.xdist_group("compiled")
def test_showdowns_marshal_and_styles_can_be_opponents():
    env = showdown_v0.vector(2, ["marshal@1", "hothead", None], "law")
    assert (trace(env, 1, steps=25) == trace(env, 1, steps=25)).all()
    assert env.action_masks().any(1).all()


def test_a_single_environment_goes_on_from_a_match_of_its_own_rules():
    match, env = gunslick.new("slade", first="red", **QUICK), slade_v0.env(**QUICK)
    match.play("spin 6")
    env.reset(seed=1, options={"match": match})
    env.step(env.action_names.index("enter"))
    assert env.match().record()["moves"][:2] == ["spin 6", "enter"]
    assert match.record()["moves"] == ["spin 6"]
    for other, words in (
        (gunslick.new("slade", players=2), "'rules' is not"),
        (gunslick.new("showdown"), "It is of showdown"),
        ("game.json", "should be a gunslick.Match"),
    ):
        with pytest.raises(gunslick.BadOptions, match=words):
            env.reset(options={"match": other})
