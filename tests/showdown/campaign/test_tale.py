import pytest

from gunslick.showdown.campaign import reading
from gunslick.showdown.campaign.document import Campaign
from gunslick.showdown.campaign.tale import CUT_SHORT, Tale, sequel_to
from gunslick.showdown.scenario import reading as scenarios
from tests.showdown.campaign.feud import FEUD, feud, fought


def through(*scenes, campaign=FEUD):
    """Each scene is given as the wound dice of the men who are hit in it."""
    tale = Tale.begun(Campaign.model_validate(reading.find(campaign).whole()))
    scenario = tale.campaign.scenes[0].scenario
    for number, dice in enumerate(scenes):
        view = fought(scenario, **dice).view()
        sequel = sequel_to(tale, scenarios.from_mapping(scenario), view, f"table{number}")
        tale, scenario = sequel.tale, sequel.scenario
    return sequel


@pytest.mark.parametrize(("dice", "scene"), [({"cy": 6}, "The Ford"), ({"al": 6}, "The Mill")])
def test_the_winner_picks_the_branch(dice, scene):
    sequel = through(dice)
    assert (sequel.coming["name"], sequel.scenario["name"], sequel.ending) == (scene, scene, None)


def test_a_draw_has_a_branch_of_its_own_and_after_an_ending_it_all_begins_again():
    sequel = through({"al": 1})
    assert (sequel.ending.name, sequel.coming, len(sequel.chapters)) == ("Peace", None, 1)
    assert (sequel.tale.scene, sequel.tale.chapters) == ("street", [])
    assert sequel.scenario == sequel.tale.campaign.scenes[0].scenario


def test_the_coming_scene_says_who_is_hurt_who_joins_and_who_is_gone():
    first = {"cy": 6, "bo": 1}
    assert [man["id"] for man in through(first).coming["men"] if man["new"]] == ["ed", "flo"]
    assert not any(man["new"] for man in through({"cy": 6}, {}).coming["men"])
    men = {man["id"]: (man["wounds"], man["out"]) for man in through(first, {}).coming["men"]}
    assert men == {"al": (0, None), "bo": (1, None), "cy": (0, "dead"), "di": (0, None)}


def test_the_last_scene_ends_it_with_the_whole_tale():
    sequel = through({"cy": 6}, {}, {"di": 6})
    told = [(each.name, each.winner, each.dead) for each in sequel.chapters]
    assert told == [
        ("The Street", "Hats", ["Cy"]),
        ("The Ford", None, []),
        ("The Hill", "Hats", ["Di"]),
    ]
    assert sequel.ending.epilogue == "The Hats have the valley."


def test_a_side_with_nobody_left_ends_it_in_the_authors_words_or_in_ours():
    wiped_out = {"cy": 6}, {"di": 6}
    assert through(*wiped_out).ending.name == "No boots"
    ending = through(*wiped_out, campaign=feud(endings=FEUD["endings"][:2])).ending
    assert ending.name == CUT_SHORT
    assert ending.epilogue.startswith("The Hill is never fought. Nobody is left to fight for Boots")
