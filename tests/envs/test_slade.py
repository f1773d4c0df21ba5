import numpy as np
import pytest

import gunslick
from gunslick.envs import slade_v0
from tests.envs.episodes import RACES, features, make, on_offer, wander

pytestmark = pytest.mark.xdist_group("compiled")

CLOCKWISE = ["red", "blue", "green", "yellow"] * 2


def expected_features(view, observer, marbles):
    """Those that are not 0."""
    facts = {f"spin.{view['spin']}": view["spin"] is not None}
    facts |= {"sixes": view["sixes"] / (view["sixes"] + 1), "pot": view.get("pot", 0) / 5000}
    colours = CLOCKWISE[CLOCKWISE.index(observer) :]
    for place, colour in zip(("own", "left", "opposite", "right"), colours, strict=False):
        if colour in view["marbles"]:
            its = dict.fromkeys(view["marbles"][colour], 1) | {
                "seated": 1,
                "turn": view["turn"] == colour,
                "moving": view["moving"] == colour,
                "owes_turn": colour in view["owes_turn"],
                "purse": view.get("purses", {}).get(colour, 0) / 5000,
                "waiting": view["waiting"][colour] / marbles,
            }
            facts |= {f"{place}.{fact}": value for fact, value in its.items()}
    return {name: float(value) for name, value in facts.items() if value}


@pytest.mark.parametrize("set_up", RACES)
def test_masks_and_observations_tell_what_the_match_does(set_up):
    env = make(set_up)
    marbles = env.match().record()["options"]["rules"]["marbles"]
    for number, _ in enumerate(wander(env, 400)):
        match, observer = env.match(), env.agents[number % len(env.agents)]
        assert [env.action_names[action] for action in on_offer(env)] == match.legal()
        seen = {name: value for name, value in features(env, observer).items() if value}
        assert seen == pytest.approx(expected_features(match.view(), observer, marbles))


def test_a_player_with_a_full_jail_moves_his_partners_marbles():
    position = {"red": ["j1", "j2"], "green": [20]}
    env = slade_v0.env(rules="quick", partners=True, first="red", position=position)
    env.reset(seed=1)
    assert (env.agent_selection, features(env, "red")["opposite.moving"]) == ("red", 1)
    spin = env.match().view()["spin"]
    env.step(env.action_names.index("move 20"))
    assert features(env, "green")[f"own.{20 + spin}"] == 1


def test_the_spinner_is_fair():
    env, spins = make("slade"), np.zeros(6)
    first = env.feature_names.index("spin.1")
    for _ in range(3000):
        env.reset()
        spins += env.state()[first : first + 6]
    assert 430 < min(spins) <= max(spins) < 570


def test_a_masked_action_is_refused_in_the_rules_words():
    env = slade_v0.env(players=2, first="red", position={"red": [12]})
    env.reset(seed=1)
    with pytest.raises(gunslick.IllegalMove) as refused:
        env.step(7)
    assert str(refused.value) == "Action 7 (move 5) is masked: Red has no marble on 5"
