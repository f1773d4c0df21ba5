"""The game that Wally Simon reported, beat by beat, as the shipped record plays it."""

import json
from dataclasses import dataclass
from math import dist

import pytest
import shapely

import gunslick
from scripts.reported_game import BLUE, BOB, BROWN, GREY, PIERCE, RECORD, RED, SHEFF, reported_game

SHIPPED = json.loads(RECORD.read_text(encoding="utf-8"))
TOWN = SHIPPED["options"]["scenario"]


@dataclass
class Card:
    """One card: the moves made on it, their words, and the table once it is over."""

    number: int
    man: str
    moves: list[str]
    told: str
    view: dict

    def __lt__(self, other):
        return self.number < other.number

    def __getitem__(self, man):
        return self.view["men"][man]

    @property
    def deed(self):
        """What the man did; nothing if his card passed by itself."""
        return self.moves[0] if self.moves else ""


class Story(list):
    def cards(self, man, after=None):
        return [card for card in self[after.number + 1 if after else 0 :] if card.man == man]

    def deeds(self, man, after=None):
        return [card for card in self.cards(man, after) if card.deed]

    def first(self, man, deed, after=None):
        return next(card for card in self.cards(man, after) if card.deed.startswith(deed))


@pytest.fixture(scope="module")
def story():
    match = gunslick.load(SHIPPED | {"moves": []})
    cards = Story([Card(0, "set-up", [], "", {})])
    for ply, move in enumerate(SHIPPED["moves"], 1):
        match.play(move)
        if move.startswith("card "):
            cards.append(Card(len(cards), move.removeprefix("card "), [], "", {}))
        else:
            cards[-1].moves.append(move)
        cards[-1].told += " ".join(match.log(since=ply))
        cards[-1].view = match.view("butters")
    return cards


def inches_from(place, at):
    [area] = [area for area in TOWN["buildings"] + TOWN["zones"] if area["name"] == place]
    return shapely.box(*area["rect"]).distance(shapely.Point(at))


def rounds_of(card):
    return int(card.deed.split()[-1])


def test_the_record_is_what_its_script_plays_in_todays_town():
    assert reported_game().record() == SHIPPED


def test_1_the_riders_cross_are_warned_and_holster_while_kid_grey_hides(story):
    set_up, crossed = story[0], story.first(PIERCE, "dismount")
    assert set_up[GREY]["hidden"]
    assert inches_from("House B", set_up[GREY]["at"]) == 0
    [bridge] = [zone["rect"] for zone in TOWN["zones"] if zone["name"] == "Bridge"]
    riders = (RED, BLUE, PIERCE, BROWN, BOB)
    assert all(
        set_up[man]["at"][1] > bridge[3] > bridge[1] > crossed[man]["at"][1] for man in riders
    )
    armed = [man for man in riders if set_up[man]["drawn"]]
    assert 0 < len(armed) < len(riders)
    for man in armed:
        his_next = story.cards(man)[0]
        assert story[his_next.number - 1][man]["warned"]
        assert his_next.deed == "holster"
        assert not his_next[man]["warned"]
        assert not his_next[man]["wanted"]


def test_2_pierce_dismounts_at_house_a_and_kid_grey_misses_him_with_three_rounds(story):
    dismount, shot = story.first(PIERCE, "dismount"), story.first(GREY, "fire")
    assert inches_from("House A", dismount[PIERCE]["at"]) <= 2
    assert dismount < shot
    assert shot.deed == f"fire {PIERCE} 3"
    assert shot[PIERCE]["wounds"] == 0
    assert dismount[GREY]["hidden"]
    assert not shot[GREY]["hidden"]


def test_3_the_sheff_runs_to_house_b_in_three_cards_and_drops_kid_grey_on_the_fourth(story):
    shot = story.first(GREY, "fire")
    assert shot[SHEFF]["at"] == TOWN["law"]["men"][0]["at"]
    *run, volley = story.cards(SHEFF, after=shot)[:4]
    assert [card.deed.split()[0] for card in run] == ["move"] * 3
    assert [inches_from("House B", card[SHEFF]["at"]) == 0 for card in run] == [False, False, True]
    assert dist(shot[SHEFF]["at"], run[-1][SHEFF]["at"]) > 2 * TOWN["rules"]["walk"]
    assert volley.deed.startswith(f"fire {GREY}")
    assert rounds_of(volley) > 1
    assert volley[GREY]["down"]


def test_4_bad_bob_lies_down_in_the_centre_is_warned_and_stands(story):
    dismount, prone, stand = story.cards(BOB)[:3]
    assert [dismount.deed, prone.deed, stand.deed] == ["dismount", "prone", "stand"]
    assert story.first(SHEFF, "fire") < dismount
    assert inches_from("The centre of town", prone[BOB]["at"]) == 0
    assert not prone[BOB]["drawn"]
    assert "warns Bad Bob: lying prone is against Ordinance 32, Section 67" in prone.told
    assert not stand[BOB]["warned"]
    assert not stand[BOB]["wanted"]


def test_5_red_drops_brown_who_kills_him_from_the_ground(story):
    start = story.first(BOB, "stand")
    reds = story.deeds(RED, after=start)
    browns = story.deeds(BROWN, after=start)[:3]
    assert [card.deed.rstrip(" 123456") for card in reds] == ["draw", *[f"fire {BROWN}"] * 2]
    assert [card.deed.rstrip(" 123456") for card in browns] == ["draw", *[f"fire {RED}"] * 2]
    assert browns[1] < reds[-1] < browns[-1]
    assert reds[-1][BROWN]["down"]
    assert browns[-1][BROWN]["prone"]
    assert browns[-1][RED]["dead"]


def test_6_blue_drags_the_gold_out_pierce_drops_him_and_the_sheff_hits_pierce(story):
    draw, shot = story.first(PIERCE, "draw"), story.first(PIERCE, f"fire {BLUE}")
    drags = [card for card in story.cards(BLUE) if card.deed.startswith("drag")]
    assert inches_from("House A", story[drags[0].number - 1].view["sack"]["at"]) == 0
    assert inches_from("House A", drags[-1].view["sack"]["at"]) > 0
    assert drags[-1] < draw < shot
    assert shot[BLUE]["down"]
    answer = story.cards(SHEFF, after=shot)[0]
    assert answer.deed.startswith(f"fire {PIERCE}")
    assert (shot[PIERCE]["wounds"], answer[PIERCE]["wounds"]) == (0, 1)


def test_7_kid_grey_misses_at_point_blank_range_and_the_deafened_sheff_kills_him(story):
    stand, *run, shot = story.deeds(GREY, after=story.first(SHEFF, f"fire {GREY}"))
    assert stand.deed == "stand"
    assert {card.deed.split()[0] for card in run} == {"move"}
    assert shot.deed == f"fire {SHEFF} 3"
    assert dist(shot[GREY]["at"], shot[SHEFF]["at"]) <= 1
    assert (shot[GREY]["rounds"], shot[SHEFF]["wounds"], shot[SHEFF]["deaf"]) == (0, 0, True)
    answer = story.cards(SHEFF, after=shot)[0]
    assert (shot[GREY]["dead"], answer[GREY]["dead"]) == (False, True)


def test_8_blue_stands_slings_and_mounts_while_the_sheff_fires_at_everyone_else(story):
    getaway = story.deeds(BLUE, after=story.first(PIERCE, f"fire {BLUE}"))
    assert [card.deed for card in getaway] == [
        "stand",
        f"sling {BLUE}-horse",
        f"mount {BLUE}-horse",
    ]
    yell = story.first(BOB, f"yell {BLUE}", after=getaway[0])
    assert "no lawman hears it" in yell.told
    targets = {card.deed.split()[1] for card in story.deeds(SHEFF, after=getaway[0])}
    assert targets == {PIERCE, BROWN, BOB}


def test_9_blue_rides_out_as_the_only_survivor_of_the_winning_gang(story):
    mount, last = story.first(BLUE, "mount"), story[-1]
    rides = [
        dist(story[card.number - 1].view["sack"]["at"], card.view["sack"]["at"])
        for card in story.cards("horse", after=mount)
    ]
    assert all(3.5 < inches <= 4 for inches in rides[:-1])
    assert sum(rides) > 20
    assert inches_from("The road out", last[BLUE]["at"]) == 0
    assert (last.view["winners"], last.view["ending"]) == (["butters"], "gold")
    assert [man for man in (RED, BLUE, GREY) if not last[man]["dead"]] == [BLUE]
