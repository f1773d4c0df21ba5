"""What a kit adds for a scenario of format 2."""

from functools import cache
from itertools import combinations

import pytest

from gunslick.showdown.scenario import reading
from gunslick.showdown.workshop.drafts import blank
from tests.printing.pages import assert_on_the_paper, printed
from tests.showdown.generated import any_scene
from tests.showdown.workshop.payday import payday

RULES = "Hit table and rules"
WRITTEN = ("Briefings", RULES, "Roster", "Score sheet")


@cache
def kit():
    return printed(payday(), tiled=False)


def assert_nothing_is_overprinted(read):
    for page in (page for part in WRITTEN if part in read.kit.contents for page in read[part]):
        for one, other in combinations(sorted(box for _, box in page.pieces()), 2):
            assert one[2] <= other[0] + 0.1 or min(one[3], other[3]) <= max(one[1], other[1]) + 0.1


def test_each_side_has_a_briefing_with_its_own_orders_and_secrets():
    drifters, town = (page.text for page in kit()["Briefings"])
    for words in "Be gone by noon.", "Kid hides at", "Late comes in at":
        assert words in drifters
        assert words not in town
    assert "Hold the Brush" in town.partition("WHAT YOUR RIVALS WANT")[0]
    assert "Hold the Brush" in drifters.partition("WHAT YOUR RIVALS WANT")[2]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_long_briefing_leaves_room_for_the_map(paper):
    read = printed("bank-job", paper, tiled=False)
    for page in read["Briefings"]:
        assert "express office" in page.text_in(0, page.height - 260, 612, 220).lower()
    assert_nothing_is_overprinted(read)


def test_horses_are_kept_outdoors_only_where_there_is_a_house():
    open_ground = blank()
    barn = open_ground | {"buildings": [{"name": "Barn", "rect": [1, 1, 5, 5]}]}
    assert "Horses go wherever men can" in printed(open_ground, tiled=False).text(RULES)
    assert "Horses stay outdoors" in printed(barn, tiled=False).text(RULES)


def test_the_score_sheet_has_a_box_for_each_thing_at_its_worth():
    sheet = kit().text("Score sheet")
    for box in "+1 Payroll", "+3 The box", "+2 Slim", "+2 Cap":
        assert box in sheet


def test_the_rules_have_only_what_the_scene_uses():
    plain = printed(payday(rules={"bounds": 2, "horse_cards": 20}), tiled=False)
    for words in "AIMING", "arrest":
        assert words in kit().text(RULES)
        assert words not in plain.text(RULES)
    assert "gold" not in " ".join(page.text for page in kit().pages).lower()


def test_the_roster_has_every_weapon_of_a_man_and_his_nerve():
    roster = kit().text("Roster")
    for words in "shotgun, in hand at first", "knife", "nerve 2":
        assert words in roster


def test_each_piece_of_loot_has_a_counter():
    assert all(name in kit().text("Counters") for name in ("Payroll", "The box", "Coach"))


@pytest.mark.slow
@pytest.mark.parametrize("name", reading.shipped_names())
def test_each_shipped_scene_is_printed_cleanly(name):
    read = printed(name, "letter", tiled=False)
    assert read.kit.notes == []
    assert_on_the_paper(read, "letter")
    assert_nothing_is_overprinted(read)


@pytest.mark.slow
def test_at_the_limits_of_loot_and_goals_nothing_is_lost_or_overprinted():
    scene = any_scene(0, largest=True)
    read = printed(scene, "letter", tiled=False)
    assert_on_the_paper(read, "letter")
    assert_nothing_is_overprinted(read)
    assert all(piece["name"] in read.text("Counters") for piece in scene["loot"])
