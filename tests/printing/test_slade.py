import math
import re
from itertools import combinations

import pytest
from scipy import ndimage

from gunslick.slade.adapters.kit import slade_kit
from gunslick.slade.adapters.kit.cross import Cross
from gunslick.slade.game import Slade
from gunslick.slade.rules.board import counted_by, deepest_hole
from gunslick.slade.rules.state import NOWHERE
from tests.printing.pages import Read, assert_on_the_paper


def printed(rules="slade", paper="a4"):
    return Read(slade_kit(Slade({"rules": rules}).rules, paper))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_kit_has_a_board_a_spinner_and_fifty_bills(paper):
    read = printed(paper=paper)
    assert_on_the_paper(read, paper)
    assert len(read["Board"]) == 4
    assert read.text("Bills").count("$100") == 50
    assert re.findall(r"No\. (\d+)", read.text("Bills")) == [str(n + 1) for n in range(50)]
    spinner = [text for text, _ in read["Spinner and counters"][0].pieces()]
    assert [text for text in spinner if text.isdigit()] == list("123456")
    assert "$2,500 each for 2, $1,600 each for 3 or $1,200 each for 4" in read.text("Rules")


def test_the_rules_are_the_house_rules():
    usual, german = printed().text("Rules"), printed("maedn").text("Rules")
    for words in ("Spend a 1 or a 6", "may not jump your own", "spin 3 sixes", "54 holes on"):
        assert words in usual
        assert words not in german
    for words in ("Spend a 6", "If you can, you must", "must move on", "You may jump your own"):
        assert words in german
        assert words not in usual


@pytest.mark.parametrize("track", range(24, 97, 4))
def test_colours_share_a_hole_on_paper_just_where_the_rules_say(track):
    rules = Slade({"rules": {"track": track}}).rules
    cross = Cross(rules)
    holes = {
        (colour, hole): cross.at(colour, hole)
        for colour in range(4)
        for hole in range(deepest_hole(rules) + 1)
    }
    for (colour, hole), at in holes.items():
        same = counted_by(rules, 0, colour, hole)
        assert same == NOWHERE or holes[0, same] == at
        assert hole == 0 or math.dist(at, holes[colour, hole - 1]) < 3.5
    spots = set(holes.values())
    assert len(spots) == track + 4 * rules.marbles
    assert min(math.dist(*pair) for pair in combinations(spots, 2)) > 0.99 * cross.pitch


@pytest.mark.parametrize("track", [56, 96])
def test_marbles_of_16_mm_fit_side_by_side(track):
    """The holes are found on the rendered sheet, as round patches of bare paper."""
    pixels = printed({"track": track})["Board"][1].pixels()
    patches, _ = ndimage.label(pixels.min(axis=2) > 253)
    middles = [
        ((rows.start + rows.stop) / 2, (columns.start + columns.stop) / 2)
        for rows, columns in ndimage.find_objects(patches)
        if 30 < rows.stop - rows.start < 46
        and abs((rows.stop - rows.start) - (columns.stop - columns.start)) < 2
    ]
    assert len(middles) > 10
    assert 18.5 < min(math.dist(*pair) for pair in combinations(middles, 2)) / 72 * 25.4 < 23
