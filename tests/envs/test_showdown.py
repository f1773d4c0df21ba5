import random

import numpy as np
import pytest

from gunslick.envs import showdown_v0
from tests.envs.episodes import features, is_over, make, moves, on_offer, spelt, wander
from tests.showdown.scene import BARN, HIDES, scenario

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("compiled")]

FLAGS = ("dead", "prone", "drawn", "hidden", "deaf", "warned", "wanted", "dander")


@pytest.mark.parametrize("set_up", ["gunslick", "four gangs", "dry-wells", "copper-junction"])
def test_the_actions_on_offer_are_the_legal_moves(set_up):
    env = make(set_up)
    for _ in wander(env, 40):
        assert {spelt(env, action) for action in on_offer(env)} == set(env.match().legal())


def test_an_action_does_what_its_name_says():
    env = showdown_v0.env(scenario=scenario(ned=(30, 30), gold=(50, 30), rules={"horse_cards": 0}))
    ends = {"north": "30,26", "east": "34,30", "south": "30,34", "west": "26,30"}
    ends |= {"north-east": "32.8,27.2", "south-east": "32.8,32.8", "to the sack": "34,30"}
    ends |= {"north-west": "27.2,27.2", "south-west": "27.2,32.8", "to a rival": "32.8,32.8"}
    env.reset(seed=1)
    while env.match().view()["active"] != "ned":
        env.step(env.action_names.index("wait" if env.match().view()["active"] else "done"))
    for aim, end in ends.items():
        assert spelt(env, env.action_names.index(f"move {aim}")) == f"move {end}"


def test_the_first_actions_are_the_same_in_every_town():
    usual, other = make("gunslick").action_names, make("dry-wells").action_names
    assert usual[:33] == other[:33]
    assert len(set(usual)) == len(usual)


def expected_features(match, seat):
    view, document = match.view(seat), match.record()["options"]["scenario"]
    size, bounds = document["table"], document["rules"]["bounds"]

    def spot(name, at):
        x, y = at or (0, 0)
        return {f"{name}.x": x / size["width"], f"{name}.y": y / size["height"]}

    facts = {phase: view["phase"] == phase for phase in ("setup", "act", "ride")}
    facts |= {"bound": view["bound"] / bounds, "bounds": view["bounds"] / bounds}
    facts |= (
        {"posse": view["posse"]} | spot("sack", view["sack"]["at"]) | spot("exit", view["exit"])
    )
    for side in match.seats:
        facts |= {f"sides.{side}.ours": side == seat, f"sides.{side}.turn": side == view["turn"]}
    board = match._game.board()
    for key, man in view["men"].items():
        his = {flag: bool(man[flag]) for flag in FLAGS} | {
            "seen": man["at"] is not None,
            "ours": man["side"] == seat,
            "active": key == view["active"],
            "mounted": man["horse"] is not None,
            "rounds": man["rounds"] / board["men"][key]["chambers"],
            **{count: man[count] / (man[count] + 1) for count in ("wounds", "down")},
        }
        facts |= spot(f"men.{key}", man["at"]) | {f"men.{key}.{n}": v for n, v in his.items()}
    for key, horse in view["horses"].items():
        its = {
            "ridden": horse["rider"] is not None,
            "ours": horse["rider"] is not None and view["men"][horse["rider"]]["side"] == seat,
            "moved": horse["moved"],
            "laden": view["sack"]["on"] == key,
        }
        facts |= spot(f"horses.{key}", horse["at"])
        facts |= {f"horses.{key}.{name}": value for name, value in its.items()}
    for gang, full in board["decks"].items():
        facts[f"decks.{gang}.turn"] = gang == view["deck"]
        for card, count in full.items():
            facts[f"decks.{gang}.cards.{card}"] = view["decks"][gang].get(card, 0) / count
    return {name: float(value) for name, value in facts.items()}


@pytest.mark.parametrize("set_up", ["gunslick", "four gangs", "dry-wells"])
def test_an_observation_tells_what_the_seats_view_does(set_up):
    env, rng = make(set_up), random.Random(1)
    while True:
        match, seat = env.match(), rng.choice(env.agents)
        seen = features(env, seat).items()
        in_a_view = {n: v for n, v in seen if not n.endswith(".odds") and "searched." not in n}
        assert in_a_view == pytest.approx(expected_features(match, seat))
        if is_over(env):
            break
        env.step(
            match.suggest("deputy", seed=1) if rng.random() < 0.8 else rng.choice(on_offer(env))
        )


def test_the_odds_and_the_searched_houses_are_observed():
    shed = {"name": "Shed", "rect": [40, 40, 46, 46], "doors": [[40, 42, 40, 44]]}
    town = scenario(ned=(19, 25), sam=(9, 25), sid=HIDES, buildings=[BARN, shed])
    env = showdown_v0.env(scenario=town | {"rules": {"horse_cards": 0}})
    env.reset(seed=1)
    for move in ("done", "hide sid 43,43", "done"):
        env.step(move)
    while env.match().view()["active"] != "ned":
        env.step("wait")
    odds = {man: features(env, "north")[f"men.{man}.odds"] for man in ("ned", "sam", "sid")}
    assert odds == pytest.approx({"ned": 0, "sam": (39 - 10 + 3) / 100, "sid": 0})
    env.step("move 22,25")
    houses = ("searched.barn", "searched.shed")
    assert [features(env, seat)[house] for seat in env.agents for house in houses] == [1, 0, 0, 0]


@pytest.mark.parametrize("seed", range(4))
def test_nothing_that_a_rival_gets_depends_on_the_hiding_place(seed):
    one, other = envs = [make("gunslick", seed, render_mode="ansi") for _ in range(2)]
    hideouts = [action for action, name in enumerate(one.action_names) if name.startswith("hide")]
    rng, steps = random.Random(seed), 0
    for env, hideout in zip(envs, rng.sample(hideouts, 2), strict=True):
        env.step(hideout)
    hidden = one.feature_names.index("men.kid-grey.hidden")
    while not is_over(one) and one.state()[hidden] and other.state()[hidden]:
        for rival in ("doud", "law"):
            np.testing.assert_equal(one.observe(rival), other.observe(rival))
        assert features(one, "butters") != features(other, "butters")
        assert one.state().tolist() != other.state().tolist()
        if steps < 60:
            assert one.render() == other.render()
        if features(one, "butters")["men.kid-grey.active"]:
            # Their secret deeds differ too.
            for env, deeds in zip(envs, (("draw", "holster"), ("prone", "stand")), strict=True):
                env.step(next(a for a in on_offer(env) if env.action_names[a] in deeds))
        else:
            action = rng.choice(on_offer(one))
            one.step(action)
            other.step(action)
        steps += 1
    assert "card kid-grey" in moves(one)


def wishes(env):
    """Ride to the gold, get down, and drag it out."""
    names = env.action_names
    return [
        action
        for start, end in [
            ("drag to the exit", ""),
            ("move to the sack", ""),
            ("stand", ""),
            ("ride", "to the sack"),
            ("dismount", ""),
            ("hide", ""),
            ("done", ""),
            ("wait", ""),
        ]
        for action, name in enumerate(names)
        if name.startswith(start) and name.endswith(end)
    ]


@pytest.mark.parametrize("set_up", ["gunslick", "dry-wells", "copper-junction"])
def test_the_actions_are_enough_for_any_gang_to_win(set_up):
    env, rng = make(set_up), random.Random(1)
    plan = wishes(env)
    for gang in env.match().view()["decks"]:
        wins = 0
        for _ in range(20):
            env.reset()
            while not is_over(env):
                offered = on_offer(env)
                wished = next(action for action in plan if action in offered)
                env.step(wished if env.agent_selection == gang else rng.choice(offered))
            wins += env.rewards[gang] == 1
        assert wins >= 10, gang
