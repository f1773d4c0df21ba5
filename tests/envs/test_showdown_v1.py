import copy
import random

import numpy as np
import pytest

import gunslick
from gunslick.envs import showdown_v1
from gunslick.jit import compiler
from gunslick.showdown.text.notation import VERBS
from tests.envs.episodes import BOOK, features, is_over, make, moves, on_offer, play, spelt, wander
from tests.showdown.generated import any_scene
from tests.showdown.scene import BARN, HIDES, scenario

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("compiled")]

HANDS_ON = ("arrest", "free", "seize", "take", "sling", "unsling", "leave")


def begun(scene, seed=1, **settings):
    env = showdown_v1.env(scenario=scene, **settings)
    env.reset(seed=seed)
    return env


def wait_for(env, man):
    while (view := env.match().view())["active"] != man:
        env.step("wait" if view["active"] else "done")
    return env


def meddle(env, seed):
    """As `wander`, but men go up to things and people, and often lay hands on them."""
    rng = random.Random(seed)
    while not is_over(env):
        yield
        offered = {env.action_names[action]: action for action in on_offer(env)}
        hands_on = [name for name in offered if name.startswith(HANDS_ON) and rng.random() < 0.7]
        nearer = [name for name in offered if " to " in name and rng.random() < 0.2]
        env.step(offered[rng.choice(hands_on or nearer or [*offered])])
    yield


@pytest.mark.parametrize("scene", [*BOOK, *range(12)])
def test_the_actions_on_offer_are_the_legal_moves(scene):
    env = begun(scene if scene in BOOK else any_scene(scene))
    assert len({*env.action_names}) == len(env.action_names)
    assert len({*env.feature_names}) == len(env.feature_names)
    for _ in wander(env, 40):
        assert {spelt(env, action) for action in on_offer(env)} == set(env.match().legal())


def test_every_verb_is_played_in_some_scene_and_all_stays_in_bounds():
    verbs = set()
    for seed in range(40):
        env = begun(any_scene(seed), seed)
        for _ in meddle(env, seed):
            assert env.state_space.contains(env.state())
        verbs |= {move.split()[0] for move in moves(env)}
        assert [seat for seat in env.agents if env.rewards[seat] > 0] == list(env.match().winners)
    assert verbs >= VERBS.keys() - {"seize"}


@pytest.mark.parametrize("town", ["gunslick", "dry-wells"])
def test_in_a_town_of_format_1_it_numbers_actions_and_features_as_v0_does(town):
    old, new, rng = make(town), begun(town), random.Random(1)
    count = len(old.feature_names)
    assert new.feature_names[:count] == old.feature_names
    while not is_over(old):
        assert on_offer(new) == on_offer(old)
        assert (
            new.last()[0]["observation"][:count].tolist() == old.last()[0]["observation"].tolist()
        )
        old.step(action := rng.choice(on_offer(old)))
        new.step(action)
    assert new.rewards == old.rewards


def test_a_path_can_lead_to_each_piece_zone_and_captive():
    loot = [{"name": "Near", "at": [36, 30]}, {"name": "Far", "at": [30, 5], "heavy": False}]
    zones = [{"name": "Ford", "rect": [0, 28, 4, 32]}, {"name": "Gate", "rect": [28, 50, 32, 54]}]
    goals = [{"side": "gangs", "kind": "bring", "zone": zone} for zone in ("ford", "gate")]
    men = {"ned": (30, 30), "nat": {"at": [50, 10], "captive": True}}
    env = wait_for(begun(scenario(goals=goals, loot=loot, zones=zones, **men)), "ned")
    ends = {"a prize": "34,30", "loot near": "34,30", "loot far": "30,26", "man nat": "32.8,27.2"}
    ends |= {"a zone": "30,34", "zone gate": "30,34", "zone ford": "26,30"}
    for aim, end in ends.items():
        assert spelt(env, env.action_names.index(f"move to {aim}")) == f"move {end}"


def test_of_many_pieces_the_most_valuable_have_a_path_of_their_own():
    loot = [{"name": f"Bag {n}", "at": [10 + n, 30], "value": n} for n in range(1, 10)]
    env = begun(scenario(goals=[{"side": "gangs", "kind": "bring", "zone": "exit"}], loot=loot))
    named = [name for name in env.action_names if name.startswith("move to loot")]
    assert named == [f"move to loot bag-{n}" for n in range(4, 10)]


def told_by_the_view(view, board):
    """Features under their names. Those that a scenario has no use for may be among them."""
    facts = {}
    for key, man in view["men"].items():
        his = {state: man[state] for state in ("awaited", "captive")}
        his |= {state: man["out"] == state for state in ("dead", "arrested", "broken", "left")}
        his["seen"] = bool(man["at"] or man["enters_at"])
        aim, arms = man["aim"] or {"rounds": 0, "target": None}, board["men"][key]["weapons"]
        held = board["weapons"].get(man["weapon"], {})
        his["aim"] = aim["rounds"] / (held.get("volley") or held.get("rounds") or 1)
        his |= {f"aims_at.{other}": other == aim["target"] for other in view["men"]}
        loads = {each["weapon"]: each["rounds"] for each in [man, *man["stowed"]]}
        for slot, weapon in enumerate(arms):
            his[f"weapons.{slot}.held"] = weapon == man["weapon"]
            full = board["weapons"][weapon].get("rounds") or 1
            his[f"weapons.{slot}.rounds"] = loads[weapon] / full
        facts |= {f"men.{key}.{name}": value for name, value in his.items()}
    for key, piece in view["loot"].items():
        its = dict(zip("xy", np.divide(piece["at"] or 0, board["table"]), strict=True))
        its |= {"seen": piece["at"] is not None, "brought": piece["brought"]}
        for part, others in (("gone_with", "points"), ("on", "horses"), ("carrier", "men")):
            its |= {f"{part}.{other}": piece[part] == other for other in view[others]}
        facts |= {f"loot.{key}.{name}": value for name, value in its.items()}
    for key, horse in view["horses"].items():
        facts[f"horses.{key}.seen"] = horse["at"] is not None
    return facts


def test_an_observation_tells_what_the_seats_view_does():
    ever = set()
    for seed in range(30):
        env, rng = begun(any_scene(seed), seed), random.Random(seed)
        board = env.match()._game.board()
        for _ in meddle(env, seed):
            seat = rng.choice(env.agents)
            seen, told = features(env, seat), told_by_the_view(env.match().view(seat), board)
            both = [*told.keys() & seen.keys()]
            np.testing.assert_allclose([seen[n] for n in both], [told[n] for n in both], atol=1e-6)
            assert not [n for n in told.keys() - both if told[n] and ".weapons.0." not in n]
            ever |= {name.split(".")[2] for name in both if told[name]}
    of_men = "awaited captive dead arrested broken left aim aims_at weapons"
    assert ever == set(f"{of_men} x y seen brought gone_with on carrier".split())


def test_points_and_goals_are_observed():
    goals = [
        {"side": "north", "kind": "escape", "zone": "exit", "points": 3},
        {"side": "south", "kind": "hold", "zone": "exit"},
        {"side": "south", "kind": "hold", "zone": "barn"},
    ]
    men = {"ned": (2, 57), "nat": (40, 5), "sam": (25, 25)}
    env = begun(scenario(goals=goals, buildings=[BARN], rules={"bounds": 4}, **men))
    wait_for(env, "ned").step("leave")
    seen = features(env, "south")
    assert seen["sides.north.points"] == 3 / 8
    assert seen["goals.north.0.met"] == 1 / 2
    assert (seen["goals.south.1.held"], seen["goals.south.2.held"]) == (0, 1)
    assert (seen["goals.south.2.x"], seen["goals.south.2.y"]) == pytest.approx((25 / 60, 25 / 60))


def test_nothing_that_a_rival_gets_depends_on_a_hidden_aim_or_a_latecomers_spot():
    zones = [
        {"name": "Brush", "rect": [40, 2, 50, 12], "conceals": True},
        {"name": "Ford", "rect": [0, 28, 9, 37]},
    ]
    town = scenario(
        goals=[{"side": "gangs", "kind": "defeat"}],
        ned={"at": "ford", "arrives": 2, "mounted": True},
        nat=HIDES | {"weapons": ["revolver", "rifle"], "drawn": True},
        zones=zones,
        rules={"aim": 10, "horse_cards": 0},
    )
    one, other = envs = [begun(town, render_mode="ansi") for _ in range(2)]
    secrets = [
        ("hide nat 41,3", "hide nat 49,11"),
        ("place ned 1,29", "place ned 8,36"),
        ("aim sam 2", "switch rifle"),
        ("prone", "aim 5"),
    ]
    for number, pair in enumerate(secrets):
        for env, move in zip(envs, pair, strict=True):
            (wait_for(env, "nat") if number > 1 else env).step(move)
        np.testing.assert_equal(one.observe("south"), other.observe("south"))
        assert one.render() == other.render()
        assert features(one, "north") != features(other, "north")


def test_a_masked_action_is_refused_with_its_rule():
    env = play(begun(any_scene(2)), 12)
    for action in {*range(len(env.action_names))} - {*on_offer(env)}:
        with pytest.raises(gunslick.IllegalMove, match=r"is masked: ."):
            env.step(action)


def test_a_copy_goes_on_alike():
    env = play(make("stagecoach"), 20)
    twin = copy.deepcopy(env)
    np.testing.assert_equal(play(twin, 20).last(), play(env, 20).last())


def test_neither_a_new_scenario_nor_the_other_version_compiles_anything(monkeypatch):
    make("gunslick")
    monkeypatch.setattr(compiler, "cached", lambda *_, **__: pytest.fail("It compiles"))
    assert len(moves(play(begun(any_scene(0, largest=True)), 100))) > 100
