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
    shown = []
    bot = showdown_v0.as_bot(lambda seen, mask: shown.append(seen.tolist()) or mask.argmax())
    for spot in ("26,17", "25.5,14.2"):
        match = gunslick.new("showdown")
        match.play(f"hide kid-grey {spot}")
        match.play("done")
        assert bot(match.view(match.to_act), match.legal(), random.Random()) == "done"
    assert shown[0] == shown[1]


def test_the_views_of_many_matches_are_plain_and_can_be_answered_later():
    bot = slade_v0.as_bot(first_allowed)
    matches = [gunslick.new("slade", first="red") for _ in range(100)]
    for number, match in enumerate(matches):
        match.play(f"spin {1 + number % 6}")
    matches = [pickle.loads(pickle.dumps(match)) for match in matches if match.to_act == "red"]
    views = [match.view("red") for match in matches]
    assert {type(view) for view in views} == {dict}
    assert [bot(view, [], None) for view in views] == [match.legal()[0] for match in matches]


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
