"""The thorough inquiry, in towns whose faults are known."""

import pytest

import gunslick
from gunslick.showdown.bots.marshal import finding
from gunslick.showdown.scenario import reading
from gunslick.showdown.workshop.fairness.inquiry import inquire
from tests.showdown.scene import CAMP, at, goal, scenario

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("compiled")]


@pytest.fixture(autouse=True)
def _in_haste(monkeypatch):
    monkeypatch.setattr(finding, "PLAYOUTS", 12_000)


def found_in(town):
    found = {}
    inquire(town, 2_000, found.update, thorough=True, workers=1)
    return found


def duel(ned, sam):
    men = {"ned": at(20, 10, cards=ned), "sam": at(28, 10, cards=sam)}
    return scenario(**men, goals=[goal("gangs", "defeat")], rules={"horse_cards": 0})


def test_an_even_and_lively_town_gets_no_advice():
    found = found_in(duel(5, 5))
    assert (found["balance"]["verdict"]["grade"], found["offers"], found["remarks"]) == (
        "fair",
        [],
        [],
    )
    assert {way["way"] for way in found["ways"]} >= {"hothead", "camper", "sheff"}


def test_the_smallest_change_of_cards_is_offered_and_evens_the_sides():
    town = duel(7, 5)
    offer = found_in(town)["offers"][0]
    assert offer["text"].startswith("Between deputies, the smallest change found")
    assert sum(abs(change["after"] - change["before"]) for change in offer["changes"]) == 2
    for change in offer["changes"]:
        _, gang, _, man, _ = change["path"]
        town["gangs"][gang]["men"][man]["cards"] = change["after"]
    wins = gunslick.simulate("showdown", 4_000, workers=1, scenario=town).wins.values()
    assert max(wins) < 1.2 * min(wins)


def test_what_cards_cannot_mend_is_said_to_be_so():
    town = duel(5, 5)
    town["gangs"][0]["men"] += [town["gangs"][0]["men"][0] | {"name": f"N{n}"} for n in range(4)]
    assert "no change of up to 8 cards evens it" in found_in(town)["offers"][0]["text"]


def test_a_side_that_wins_by_sitting_still_has_nothing_to_do():
    men = {"ned": at(5, 5, cards=3), "sam": at(59, 59, cards=2)}
    rules = {"horse_cards": 0, "bounds": 2}
    town = scenario(**men, zones=[CAMP], goals=[goal("gangs", "hold", "camp")], rules=rules)
    assert "There is nothing to do for North" in found_in(town)["remarks"][0]


def test_in_the_usual_town_it_pays_to_hang_back():
    remarks = found_in(reading.shipped("gunslick").document.model_dump())["remarks"]
    assert any("A dull plan pays" in each and "the Doud Gang" in each for each in remarks)
