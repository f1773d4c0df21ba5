"""A policy seated as an ordinary bot."""

import json
import pickle
import random

import pytest

import gunslick
from gunslick.envs import showdown_v0, showdown_v1, slade_v0
from tests.envs.test_vector import SET_UPS


def first_allowed(_observation, mask):
    return mask.argmax()


@pytest.mark.parametrize(("module", "options"), SET_UPS)
def test_it_is_shown_what_it_was_trained_on(module, options):
    env, rng, shown = module.env(**options), random.Random(1), []

    def policy(observation, mask):
        shown.append((observation.tolist(), mask.tolist(), rng.choice(mask.nonzero()[0])))
        return shown[-1][-1]

    bot = module.as_bot(policy)
    env.reset(seed=1)
    while len(shown) < 60 and not any(env.terminations.values()):
        seen, match = env.observe(env.agent_selection), env.match()
        move = match.suggest(bot)
        assert shown[-1][:2] == (seen["observation"].tolist(), seen["action_mask"].tolist())
        env.step(shown[-1][-1])
        assert env.match().record()["moves"][len(match.record()["moves"])] == move


def test_it_plays_in_a_study_under_its_own_name_and_can_be_pickled():
    bot = pickle.loads(pickle.dumps(slade_v0.as_bot(first_allowed)))
    report = gunslick.simulate("slade", 3, [bot, "random"], rules="quick")
    assert (report.games, "first_allowed" in str(report)) == (3, True)


def test_what_it_is_given_holds_no_rivals_secret():
    views = []
    for spot in ("26,17", "25.5,14.2"):
        match = gunslick.new("showdown")
        match.play(f"hide kid-grey {spot}")
        match.play("done")
        views.append(match.view(match.to_act))
    assert views[0].known == views[1].known
    assert showdown_v0.as_bot(first_allowed)(views[0], match.legal(), random.Random()) == "done"
    assert type(pickle.loads(pickle.dumps(views[0]))) is dict


def test_its_mistakes_are_named():
    match = gunslick.new("slade", first="red")
    match.play("spin 6")
    for bot, words in (
        (slade_v0.as_bot(lambda *_: 0), r"Action 0 \(pass\) is masked"),
        (slade_v0.as_bot(lambda *_: None), "not an action"),
        (showdown_v1.as_bot(first_allowed), "plays showdown, not slade"),
    ):
        with pytest.raises(gunslick.GunslickError, match=words):
            match.suggest(bot)
    with pytest.raises(gunslick.GunslickError, match="as a Match gives it"):
        slade_v0.as_bot(first_allowed)(json.loads(json.dumps(match.view("red"))), [], None)
