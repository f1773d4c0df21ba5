import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import combinations

import pytest

from gunslick.showdown.adapters.kit import showdown_kit
from gunslick.showdown.rules.geometry import point
from gunslick.showdown.rules.gunfire import percent
from gunslick.showdown.rules.state import blank_state
from gunslick.showdown.scenario import reading
from tests.printing import towns
from tests.printing.pages import assert_on_the_paper, printed

RULES, PACK = "Hit table and rules", "With playing cards"
shipped = cache(printed)


def cards_in(read):
    """The text on each card, which is 2.5 by 3.5 inches."""
    return [page.text_in(x, y, 180, 252) for page in read["Cards"] for x, y in page.stamps()]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_page_fits_the_paper(paper):
    assert_on_the_paper(shipped("gunslick", paper), paper)


def test_the_cover_lists_where_each_part_is():
    read = shipped("gunslick", "a4")
    assert "Cards: pages 6–12" in read.text("Cover")
    assert read.kit.notes == []
    for part in read.kit.contents:
        assert all(f"{part} · page" in page.text for page in read[part])


@pytest.mark.parametrize("name", reading.shipped_names())
def test_each_card_is_there_as_often_as_the_rules_deal_it(name):
    scenario, cards = reading.shipped(name), cards_in(shipped(name, "a4"))
    assert len(cards) == sum(deck.size for deck in scenario.town.decks)
    for gang, deck in zip(scenario.cast.decks.names, scenario.town.decks, strict=True):
        for card, count in zip(scenario.cast.cards.names, deck.cards, strict=True):
            assert sum(text.startswith(f"{gang} {card} ") for text in cards) == count


def test_cards_are_poker_size_and_lie_edge_to_edge():
    corners = shipped("gunslick", "letter")["Cards"][0].stamps()
    x, y = corners[0]
    steps = [(round(a - x), round(b - y)) for a, b in corners]
    assert steps == [(180 * column, 252 * row) for row in range(2) for column in range(4)]


def test_four_decks_differ_without_their_names_or_colours():
    read = printed(towns.plain([[(f"Man {n}", 1)] for n in range(4)]), tiled=False)
    page = read["Cards"][0]
    dark = page.pixels(2).mean(axis=2) < 170
    for top, bottom, left, right in ((60, 240, 8, 12), (24, 46, 22, 44)):  # border, emblem
        looks = [
            dark[round(2 * (y + top)) :, round(2 * (x + left)) :][
                : 2 * (bottom - top), : 2 * (right - left)
            ]
            for x, y in page.stamps()
        ]
        assert len(looks) == 4
        assert all((one != other).mean() > 0.05 for one, other in combinations(looks, 2))


def stand_ins(read):
    return re.findall(r"(?:10|[2-9AJQK]) ?[♠♦♥♣]", read.text(PACK))


def test_one_pack_stands_in_with_26_black_and_26_red():
    read = shipped("gunslick", "a4")
    cards = stand_ins(read)
    assert len(cards) == len(set(cards)) == 52
    assert {card[-1] for card in cards[:26]} == set("♠♣")
    names = "|".join(reading.shipped("gunslick").cast.cards.names)
    rows = re.findall(rf"({names})((?: ?\w+ ?[♠♦♥♣])+)", read.text(PACK))
    counts = [(name, len(re.findall("[♠♦♥♣]", pips))) for name, pips in rows]
    assert counts == [
        *[
            ("Texas Red", 4),
            ("Jim Blue", 5),
            ("Kid Grey", 4),
            ("The She'ff", 3),
            ("Horse Card", 10),
        ],
        *[
            ("Jim Pierce", 4),
            ("Two Gun Brown", 6),
            ("Bad Bob", 5),
            ("The She'ff", 3),
            ("Horse Card", 8),
        ],
    ]


@pytest.mark.parametrize(
    ("gangs", "size", "verdict", "listed"),
    [
        (4, 13, "One ordinary pack", 52),
        (3, 14, "do not fit one ordinary pack of 52, but 2 packs", 78),
        (2, 27, "do not fit one ordinary pack of 52, but 2 packs", 104),
        (2, 53, "do not fit ordinary packs", 0),
    ],
)
def test_it_says_how_many_packs_the_decks_need(gangs, size, verdict, listed):
    town = towns.plain([[(f"Man {n}", 10)] for n in range(gangs)], horse_cards=(size - 10) * gangs)
    read = printed(town, tiled=False)
    assert verdict in read.text("Cover")
    assert (len(stand_ins(read)) if PACK in read.kit.contents else 0) == listed


def test_the_hit_table_is_what_the_rules_give_on_the_table():
    weapons = {"pistol": {"accuracy": 17, "rounds": 4}}
    document = towns.duel(size=(60, 12), weapons=weapons, gunfire={"per_round": 7})
    town = reading.from_mapping(document).town
    rows = printed(document, tiled=False)[RULES][0].rows()
    ranges = [int(text) for text in next(row for row in rows if row[0] == "Weapon")[2:]]
    table = [row[-len(ranges) - 1 :] for row in rows if len(row) > len(ranges)][1:]
    assert (ranges[0], ranges[-1], [row[0] for row in table]) == (1, 40, ["1", "2", "3", "4"])
    state = blank_state(town)
    state.men[0].at = point(0, 10)
    for rounds, *cells in table:
        for inches, cell in zip(ranges, cells, strict=True):
            state.men[1].at = point(10 * inches, 10)
            chance = percent(town, state, 0, 1, int(rounds))
            assert cell == (str(chance) if chance > 0 else "–")


def test_the_rules_have_the_scenarios_own_numbers():
    document = towns.gunslick(
        rules={"walk": 5.5, "ride": 9, "drag": 1, "bounds": 4, "seize": False},
        gunfire={"prone": 15, "cover": 35, "per_wound": 8, "cover_within": 3},
        wounds={"per_earlier_wound": 1, "cards_down": [2, 2, 2, 4]},
    )
    read = printed(document, tiled=False)
    (page,) = read[RULES]
    for words in (
        "Move up to 5.5 inches",
        "horse may move up to 9 inches",
        "sack up to 1 inch",
        "after 4 bounds",
        "Take off 15 if the target is prone, or 35 if the shot crosses cover within 3 inches",
        "8 for each of the firer's wounds",
        "add 1 for each earlier wound 1–3 down for 2 cards 4 down for 4 cards 5 or more dead",
        "Ordinance 32, Section 67: no going prone in the centre of town",
    ):
        assert words in page.text
    assert not re.search("seize|posse", page.text)
    assert read.text("Roster").count("−8 −16 −24 −32 dead") == 7


def test_the_rules_leave_out_what_a_scenario_lacks():
    assert not re.search("law|[Hh]orse|HIDING", printed(towns.duel(), tiled=False).text(RULES))


@pytest.mark.parametrize(("rounds", "loads"), [(5, 3), (12, 3), (29, 2)])
def test_the_roster_has_a_ring_for_each_round(rounds, loads):
    def shapes(rounds):
        town = towns.duel(weapons={"pistol": {"accuracy": 30, "rounds": rounds}})
        return len(list(printed(town, tiled=False)["Roster"][0].page.get_objects()))

    assert shapes(rounds + 1) - shapes(rounds) == 2 * loads


@pytest.mark.slow
def test_at_the_limits_of_the_cast_nothing_is_lost_or_overprinted():
    read = printed(towns.crowded(), "letter", tiled=False)
    assert_on_the_paper(read, "letter")
    assert len(read[RULES]) == 1
    for part, word, count in (("Roster", "Man", 48), (RULES, "gun", 48), (RULES, "Law", 16)):
        assert len(set(re.findall(rf"{word}\d\d", read.text(part)))) == count
    assert Counter(text.startswith("Set0") for text in cards_in(read)) == {True: 164}
    for page in (*read[RULES], *read["Roster"], *read[PACK], *read["Counters"]):
        boxes = sorted(box for _, box in page.pieces())
        for one, other in combinations(boxes, 2):
            assert one[2] <= other[0] + 0.1 or min(one[3], other[3]) <= max(one[1], other[1]) + 0.1


def test_the_same_input_gives_the_same_bytes_on_any_thread():
    scenario = reading.from_mapping(towns.duel("Ваня", "用心棒", picture=towns.halves()))
    with ThreadPoolExecutor(3) as threads:
        assert len(set(threads.map(lambda _: showdown_kit(scenario, "a4").pdf, range(3)))) == 1
