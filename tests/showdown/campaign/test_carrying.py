import random

import pytest

from gunslick.core.errors import BadScenario
from gunslick.showdown.campaign.carrying import carried_over
from gunslick.showdown.campaign.fates import fates_after
from gunslick.showdown.scenario import reading
from gunslick.showdown.scenario.people import Absentee
from gunslick.showdown.workshop import drafts
from gunslick.showdown.workshop.writing import to_toml
from tests.showdown.campaign.feud import fought, scene, side
from tests.showdown.generated import any_scene

DEFEAT = {"side": "gangs", "kind": "defeat"}
LAW = {**side("The law", ["Lee"], 6), "id": "town"}


def after(draft, *dead, **wounds):
    fates = {man: Absentee(name=man, out="dead") for man in dead}
    fates |= {man: Absentee(name=man, wounds=count) for man, count in wounds.items()}
    made = carried_over(reading.from_mapping(draft), draft, fates)
    reading.from_mapping(made)
    return made


def wounds_in(draft):
    return {man.key: man.wounds for _, man in reading.from_mapping(draft).cast.roster}


def following(match, draft):
    played = reading.from_mapping(match.record()["options"]["scenario"])
    return carried_over(reading.from_mapping(draft), draft, fates_after(played, match.view()))


def test_the_wounded_keep_their_wounds_and_the_dead_are_gone():
    made = following(fought(scene(), cy=6, al=1), scene(boots=["Cy", "Di", "Flo"]))
    assert wounds_in(made) == {"al": 1, "bo": 0, "di": 0, "flo": 0}


def test_wounds_add_up_and_men_who_sit_a_scene_out_are_remembered():
    second = following(fought(scene(), cy=6, al=1, bo=1), scene(hats=["Al"], boots=["Di"]))
    third = following(fought(second, al=1), scene())
    assert wounds_in(third) == {"al": 2, "bo": 1, "di": 0}
    assert third["absent"] == [{"name": "Cy", "out": "dead"}]


@pytest.mark.parametrize(
    ("out", "returns"), [("dead", False), ("arrested", False), ("broken", True), ("left", True)]
)
def test_who_comes_back(out, returns):
    view, played = fought(scene()).view(), reading.from_mapping(scene())
    view["men"]["al"]["out"] = out
    assert ("al" in wounds_in(carried_over(played, scene(), fates_after(played, view)))) == returns


def test_only_a_newcomer_starts_with_the_wounds_that_his_author_gave_him():
    draft = scene()
    for man in draft["gangs"][0]["men"]:
        man["wounds"] = 2
    assert wounds_in(after(draft, al=0)) == {"al": 0, "bo": 2, "cy": 0, "di": 0}


def test_a_goal_forgets_a_man_who_is_gone_and_never_widens_to_everybody():
    both, one = ({"side": "hats", "kind": "defeat", "who": who} for who in (["cy", "di"], ["cy"]))
    assert after(scene(goals=[both, one, DEFEAT]), "cy")["goals"] == [
        both | {"who": ["di"]},
        DEFEAT,
    ]


def test_a_goal_for_several_sides_is_taken_from_one_that_has_nobody_left_to_defeat():
    made = after(scene(goals=[DEFEAT | {"who": ["al", "cy"]}]), "cy")
    assert made["goals"] == [{"side": ["boots"], "kind": "defeat", "who": ["al"]}]


def test_a_dead_mans_id_does_not_come_to_mean_his_side():
    hunt = {"side": "hats", "kind": "defeat", "who": ["boots"]}
    assert after(scene(boots=["Boots", "Di"], goals=[hunt, DEFEAT]), "boots")["goals"] == [DEFEAT]


def test_a_side_with_nobody_left_goes_with_its_goals_and_its_ordinances():
    goals = [
        {"side": ["law", "hats"], "kind": "hold", "zone": "trail"},
        {"side": "boots", "kind": "defeat", "who": ["town", "al"]},
        {"side": "town", "kind": "defeat"},
    ]
    code = [{"name": "No guns", "forbids": "drawn-gun"}]
    made = after(scene(law=LAW, goals=goals, ordinances=code), "lee")
    assert made.keys().isdisjoint({"law", "ordinances"})
    assert made["goals"] == [goals[0] | {"side": ["hats"]}, goals[1] | {"who": ["al"]}]


def test_a_captive_is_no_side_by_himself():
    draft = scene(law=LAW, goals=[{"side": ["gangs", "law"], "kind": "defeat"}])
    draft["gangs"][1]["men"][1]["captive"] = True
    made = after(draft, "cy", di=2)
    assert [gang["name"] for gang in made["gangs"]] == ["Hats"]
    assert {"name": "di", "wounds": 2} in made["absent"]


@pytest.mark.parametrize(
    ("draft", "dead", "cause"),
    [
        (scene(), "cy di", "Nobody is left to fight for Boots, and a scene needs two sides"),
        (scene(law=LAW), "al bo cy di", "for Hats and Boots"),
        (scene(goals=[{"side": "hats", "kind": "keep", "who": ["al"]}]), "al", "every goal"),
    ],
)
def test_a_scene_that_cannot_be_fought_says_why(draft, dead, cause):
    with pytest.raises(BadScenario, match=cause):
        after(draft, *dead.split())


@pytest.mark.parametrize("at", [[2, 3], "trail"])
def test_a_dead_mans_horse_stays_only_if_it_carries_loot(at):
    draft = scene(hats=["Al", "Bo", "Ed"], loot=[{"name": "Box", "on": "al-horse"}])
    for man in draft["gangs"][0]["men"][:2]:
        man |= {"mounted": True, "at": at}
    town = reading.from_mapping(after(draft, "al", "bo"))
    assert (town.cast.horses.ids, town.town.loot[0].horse) == (("al-horse",), 0)


def test_a_coach_stays_without_its_driver():
    draft = scene(horses=[{"name": "Coach", "at": [12, 3]}])
    draft["gangs"][0]["men"][0] |= {"mounted": "coach", "at": None}
    assert after(draft, "al")["horses"] == draft["horses"]


def test_format_1_is_raised_only_when_it_must_be():
    town = reading.draft("gunslick")
    assert after(town, sheff=0) == town
    assert after(town, sheff=1)["format"] == 2
    assert reading.from_mapping(after(town, "texas-red", "jim-blue", "kid-grey")).town.gangs == 1


def test_any_scene_after_any_losses_can_be_set_up_or_says_why_not():
    written = 0
    for seed in range(60):
        rng, text = random.Random(seed), to_toml(any_scene(seed)).encode()
        scenario = reading.from_bytes(text)
        dead = {man for man in scenario.cast.men.ids if rng.random() < 0.4}
        fates = {man: Absentee(name=man, out="dead") for man in dead}
        try:
            draft = carried_over(scenario, drafts.opened(text), fates)
        except BadScenario:
            continue
        assert dead.isdisjoint(reading.from_bytes(to_toml(draft).encode()).cast.men.ids)
        written += 1
    assert written > 30
