"""What the check says of goals, captives and the other keys of format 2."""

import random

import pytest

import gunslick
from gunslick.showdown.rules.state import Ending
from gunslick.showdown.scenario.inspection import inspect
from tests.showdown.generated import any_scene
from tests.showdown.scene import BARN, HIDES, NO_GUNS, horse, rider, scenario, wall

VAULT = {"name": "Vault", "rect": [45, 2, 55, 8]}
BARRED = VAULT | {"windows": [[48, 8, 52, 8]]}
BAG, BOX = {"name": "Bag", "at": [50, 5]}, {"name": "Box", "at": [20, 5]}
BRING = {"side": "north", "kind": "bring", "zone": "exit"}
ESCAPE = {"side": "north", "kind": "escape", "zone": "exit"}
HOLD = {"side": "north", "kind": "hold", "zone": "exit"}
DEFEAT = {"side": "north", "kind": "defeat"}
HUNT = {"side": "law", "kind": "defeat", "who": ["ned"]}
ROUND_THE_EXIT = [wall(0, 50, 10, 50, 10, 60, kind="bank")]
SHORT_DAY = {"bounds": 1, "walk": 1, "drag": 0.5, "reach": 0.5}
UNARMED = {"weapon": None}
NOBODY_ARMED = {"ned": {"at": [5, 5], **UNARMED}, "sam": {"at": [55, 55], **UNARMED}, "lee": (9, 9)}
HARMLESS = {"cards_down": [1] * 6, "per_earlier_wound": 0}


def scene(*goals, staying=("gangs", "law"), **keys):
    """Besides these goals, the sides that are `staying` score for Ned's life."""
    town = scenario(**keys) | {"format": 2}
    del town["gold"]
    sides = [side for side in staying if side != "law" or "law" in town]
    return town | {"goals": [*goals, {"side": sides, "kind": "keep", "who": ["ned"]}]}


def captive(x, y):
    return {"at": [x, y], "captive": True}


def texts(town):
    return [problem.text for problem in inspect(town).problems]


@pytest.mark.parametrize(
    ("goal", "keys", "text", "at"),
    [
        (BRING, {"loot": [BAG], "buildings": [VAULT]},
         "North can never bring Bag to Exit: walls, fences or banks keep its men from", [50, 5]),
        (BRING | {"what": ["bag"]}, {"loot": [BAG], "walls": ROUND_THE_EXIT},
         "bar the way to Exit", [2.5, 57.5]),
        (BRING | {"wins": True}, {"loot": [BAG, BOX], "buildings": [VAULT]},
         "bring Bag to", [50, 5]),
        (BRING | {"what": ["bag", "box"]}, {"loot": [BAG, BOX], "buildings": [VAULT]},
         "bring Bag to", [50, 5]),
        (BRING, {"loot": [{"name": "Bag", "on": "dobbin"}], "horses": [horse(2, 57)]},
         "the loot is there from the start", [2, 57]),
        (BRING, {"loot": [BAG], "rules": SHORT_DAY},
         "the man nearest to the loot is 45 inches off, and in 1 bound he goes 20", [50, 5]),
        (BRING, {"loot": [BAG], "rules": SHORT_DAY, "ned": (49, 5)},
         "the loot is 67.2 inches off, and in 1 bound it goes 60 at most", [50, 5]),
        (ESCAPE, {"walls": ROUND_THE_EXIT}, "North can never get Ned away: walls", [2.5, 57.5]),
        (ESCAPE, {"rules": SHORT_DAY}, "Exit is 50 inches off", [5, 5]),
        (ESCAPE, {"ned": {"at": [5, 5], "arrives": 3}, "rules": SHORT_DAY | {"bounds": 3}},
         "in 3 bounds he goes 20 at most", [5, 5]),
        (ESCAPE, {"ned": HIDES, "buildings": [BARN | {"doors": []}]}, "bar the way", [2.5, 57.5]),
        (HOLD | {"zone": "vault"}, {"buildings": [VAULT]}, "North can never hold Vault", [50, 5]),
        (HOLD, {"rules": SHORT_DAY}, "the nearest man is 50 inches off", [2.5, 57.5]),
        (DEFEAT, {"ned": {"at": [5, 5], **UNARMED}}, "none of its men has a weapon", [55, 55]),
        (DEFEAT, {"ned": {"at": [5, 5], "skill": -57}}, "a weapon that can hit", [55, 55]),
        (DEFEAT, {"sam": (50, 5), "buildings": [VAULT]}, "no line of fire", [50, 5]),
        (DEFEAT, {"wounds": HARMLESS}, "no wound from its weapons can kill", [55, 55]),
        (HUNT, NOBODY_ARMED | {"rules": {"arrest": True}}, "nothing here gives it cause", [5, 5]),
    ],
)  # fmt: skip
def test_a_goal_that_can_never_be_met_fails_the_check_but_the_scene_opens(goal, keys, text, at):
    town = scene(goal, **keys)
    (problem,) = inspect(town).problems
    assert problem.text.startswith("Goal 1: ")
    assert text in problem.text
    assert (problem.path[:2], problem.at) == (("goals", 0), at)
    assert gunslick.new("showdown", scenario=town).legal()


@pytest.mark.parametrize(
    ("goal", "keys"),
    [
        (BRING, {"loot": [BAG], "rules": SHORT_DAY, "ned": rider(5, 5)}),
        (BRING, {"loot": [BAG], "rules": SHORT_DAY | {"ride": 0.1},
                 "horses": [horse(9, 9) | {"pace": 9}]}),
        (BRING, {"loot": [{"name": "Bag", "on": "sam-horse"}], "sam": rider(2, 57)}),
        (ESCAPE, {"ned": {"at": "exit"}, "walls": ROUND_THE_EXIT}),
        (ESCAPE, {"nat": captive(9, 9)}),
        (HOLD, {"nat": (2, 52), "walls": ROUND_THE_EXIT}),
        (DEFEAT, {"sam": (50, 5), "buildings": [BARRED]}),
        (DEFEAT, {"ned": {"at": [5, 5], "skill": -56}}),
        (DEFEAT, {"ned": {"at": [5, 5], "skill": -57}, "rules": {"aim": 1}}),
        (DEFEAT, {"wounds": HARMLESS, "sam": {"at": [9, 9], "nerve": 5}}),
        (HUNT, NOBODY_ARMED | {"ned": {"at": [5, 5], "wanted": True, **UNARMED}}),
        (HUNT, NOBODY_ARMED | {"ordinances": [NO_GUNS | {"forbids": "prone"}]}),
        (HUNT, {"lee": {"at": [9, 9], **UNARMED}, "rules": {"arrest": True}}),
    ],
)  # fmt: skip
def test_a_long_shot_is_no_fault(goal, keys):
    found = inspect(scene(goal, **keys))
    assert found.problems == found.warnings == []


@pytest.mark.slow
def test_a_goal_that_random_players_meet_is_never_called_impossible():
    barred = met = 0
    for seed in range(40):
        rng, town = random.Random(seed), any_scene(seed)
        town["rules"] |= {"walk": rng.choice([0.5, 4]), "bounds": 4}
        town["walls"] += [
            wall(9.5, 5, 9.5, 14, kind=rng.choice(["wall", "fence"])),
            wall(9.5, 0, 9.5, 5),
        ]
        found = inspect(town)
        if "gold" in town:
            continue
        match = gunslick.new("showdown", scenario=town)
        while match.to_act:
            asked = match.to_act != "chance"
            match.play(
                match.suggest("random", seed=rng.randrange(2**30))
                if asked
                else rng.choice(match.legal())
            )
        state, cast = match._timeline.state, match._timeline.game.scenario.cast
        said = [problem.text for problem in found.problems]
        barred += sum(" can never " in text for text in said)
        for goal, done in zip(cast.goals, state.met, strict=False):
            roster = cast.loot if goal.loot else cast.men
            claim = f"Goal {goal.place + 1}: {cast.sides.names[goal.side]} can never "
            for name in (name for n, name in enumerate(roster.names) if done >> n & 1):
                met += 1
                wrong = [text for text in said if text.startswith(claim) and name in text]
                assert not wrong or state.ending == Ending.UNOPPOSED
    assert min(barred, met) > 10


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"nat": captive(50, 5), "buildings": [BARRED]}, "walls, fences or banks keep every"),
        ({"nat": captive(50, 5), "rules": SHORT_DAY}, "his nearest friend is 45 inches off"),
        ({"nat": captive(50, 5), "ned": captive(9, 9)}, "that takes a man of his own side"),
    ],
)  # fmt: skip
def test_a_captive_whom_nobody_can_reach_can_neither_escape_nor_be_defeated(keys, cause):
    goals = ESCAPE | {"who": ["nat"]}, {"side": "south", "kind": "defeat", "who": ["nat"]}
    *_, freeing, escaping, defeating = inspect(scene(*goals, **keys)).problems
    assert freeing.text.startswith(f"Nat: Nobody can free him: {cause}")
    assert freeing.at == escaping.at == defeating.at == [50, 5]
    assert escaping.text.startswith("Goal 1: North can never get Nat away: a captive")
    assert defeating.text.startswith("Goal 2: South can never defeat Nat: a captive")


def test_a_freed_captive_can_free_the_next():
    men = {"nat": captive(20, 5), "ned": {"at": [5, 5], "cards": 15}}
    town = scene(rules=SHORT_DAY, **men)
    town["gangs"][0]["men"].append({"name": "Nick", "cards": 1, **captive(35, 5)})
    assert texts(town) == []


@pytest.mark.parametrize(
    ("goals", "cause"),
    [
        ([], "give it a goal"),
        ([HOLD | {"points": 0}], "its goals are worth no points"),
        ([BRING], "its goals are worth no points"),
        ([HOLD | {"zone": "vault"}], "no goal that would bring it points can be met"),
    ],
)
def test_a_side_with_no_way_to_score(goals, cause):
    town = scene(*goals, staying=["south"], buildings=[VAULT], loot=[BOX | {"value": 0}])
    assert texts(town)[-1] == f"North: This side has no way to score: {cause}"


@pytest.mark.parametrize(
    ("goal", "beginnings"),
    [
        (BRING | {"points": -1, "what": ["bog"], "who": ["sid"], "zone": "exot"},
         ["Goal 1, Points", "Goal 1: A goal to bring takes no `who`",
          "Goal 1: There is no loot 'bog'",
          "Goal 1: There is no man or side 'sid'", "Goal 1: There is no zone 'exot'; did"]),
        (BRING | {"pionts": 2},
         ["Goal 1: There is no key 'pionts'", "Goal 1: North can never bring Bag", "North:"]),
        (BRING | {"what": 7}, ["Goal 1, Loot"]),
        (BRING | {"loot": ["box"]}, ["Goal 1: There is no key 'loot'"]),
        (BRING | {"kind": "fetch", "zone": "exot"}, ["Goal 1, Kind", "Goal 1: There is no zone"]),
        (HOLD | {"side": "nroth"}, ["Goal 1: There is no side 'nroth'; did you mean 'north'?"]),
        (HOLD | {"side": "ghosts"}, ["Goal 1: There is no side 'ghosts'", "North: This side"]),
        (HOLD | {"side": 7}, ["Goal 1, Side"]),
        (HOLD | {"zone": 7}, ["Goal 1, Zone"]),
        (DEFEAT | {"zone": "exit", "what": ["bag"]},
         ["Goal 1, Zone: A goal to defeat takes no", "Goal 1: A goal to defeat takes no `what`"]),
        (DEFEAT | {"who": ["ned"]}, ["Goal 1: It can never be met, as it names no rival"]),
    ],
)  # fmt: skip
def test_a_bad_key_of_a_goal_hides_no_other_fault_and_causes_none(goal, beginnings):
    found = texts(scene(goal, staying=["south"], loot=[BAG], buildings=[VAULT]))
    assert len(found) == len(beginnings), found
    assert all(map(str.startswith, found, beginnings)), found


@pytest.mark.parametrize(
    "keys",
    [
        {"ned": {"at": [5, 5], "weapon": 7}},
        {"ned": {"at": [5, 5], "weapon": None, "wepon": "revolver"}},
        {"ned": {"at": [5, 5], "name": 7}},
        {"ned": {"at": [5, 5], "mounted": "dobbin"}, "horses": [horse(9, 9, name=7)]},
        {"loot": [BOX | {"name": 7}]},
        {"loot": [BOX | {"name": f"Box {n}"} for n in range(41)]},
        {"rules": {"bounds": 0}},
    ],
    ids=lambda keys: str(keys)[:60],
)
def test_a_fault_elsewhere_is_not_blamed_on_the_goals(keys):
    assert len(texts(scene(DEFEAT, BRING | {"what": ["box"]}, **{"loot": [BOX]} | keys))) == 1


def test_too_many_goals_are_refused_for_that_alone():
    (text,) = texts(scene(*[HOLD] * 20_000))
    assert "40" in text


KNIFE = {"revolver": {"accuracy": 50}}


@pytest.mark.parametrize(
    ("goals", "keys", "text"),
    [
        ([], {"weapons": KNIFE}, "revolver: It has no rounds and no range"),
        ([], {"weapons": {"revolver": {"accuracy": 9, "rounds": 2, "volley": 3}}},
         "revolver: It holds 2"),
        ([], {"rules": {"posse": 2}, "lee": (9, 9)}, "A posse comes only for the gold"),
        ([], {"rules": {"arrest": True}}, "Nobody can arrest, as there is no law"),
        ([], {"rules": {"aim": 9}, "weapons": {"revolver": {"accuracy": 9, "range": 1}}},
         "Nobody can aim"),
        ([], {"rules": {"horse_cards": 0}, "ned": rider(5, 5)}, "Without Horse Cards"),
        ([], {"ned": {"at": [5, 5], "drawn": True, **UNARMED}}, "Ned: He has no weapon to draw"),
        ([], {"ned": {"at": [5, 5], "mounted": "dobbin"}, "horses": [horse(9, 9)]},
         "Ned: He starts where Dobbin stands, at 9,9"),
        ([], {"loot": [BOX]}, "Box: No goal names it"),
        ([{"side": "north", "kind": "keep", "what": "box"}], {"loot": [BOX]}, "Box: No side has"),
        ([HOLD | {"points": 0}], {}, "Goal 1: It is worth no points"),
        ([BRING], {"loot": [BAG, BOX], "buildings": [VAULT]}, "Goal 1: North can never bring Bag"),
        ([DEFEAT | {"who": ["sam"]}], {"ned": {"at": [5, 5], **UNARMED}, "eli": (9, 9)},
         "Goal 1: North can never defeat Sam: none of its men has a weapon that can hit. It"),
    ],
)  # fmt: skip
def test_the_odd_but_playable_is_a_warning(goals, keys, text):
    found = inspect(scene(*goals, **keys))
    (warning,) = found.warnings
    assert warning.text.startswith(text)
    assert found.scenario


def test_a_fast_horse_carries_the_gold_in_time():
    town = scenario(rules=SHORT_DAY | {"ride": 0.1, "horse_cards": 2}, horses=[horse(9, 9)])
    assert "before sundown" in texts(town)[0]
    assert texts(town | {"format": 2, "horses": [horse(9, 9) | {"pace": 9}]}) == []


def test_format_1_says_which_line_to_change_on_every_road():
    cure = "change the line `format = 1` to `format = 2`"
    town = scenario(ned={"at": [5, 5], "nerve": 3})
    assert texts(town) == [f"Ned: `nerve` is a key of format 2; to use it, {cure}"]
    record = gunslick.new("showdown", scenario=town | {"format": 2}).record()
    record["options"]["scenario"]["format"] = 1
    for road in lambda: gunslick.new("showdown", scenario=town), lambda: gunslick.load(record):
        with pytest.raises(gunslick.GunslickError, match=cure):
            road()
    (whole,) = inspect(any_scene(1) | {"format": 1}).problems
    assert "`goals`" in whole.text
    assert whole.text.endswith(cure)
