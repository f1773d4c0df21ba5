import pytest

import gunslick
from gunslick.core.bot_names import read_name, split_name
from gunslick.core.game import Occasion

BOTS = ("random", "deputy", "marshal", "hothead")


@pytest.mark.parametrize(
    ("given", "spelt"),
    [("Deputy", "deputy"), (" marshal @ 0200 ", "marshal@200"), ("marshal@２００", "marshal@200")],  # noqa: RUF001
)
def test_a_name_has_one_spelling(given, spelt):
    assert read_name(given, BOTS) == spelt == str(split_name(spelt))


@pytest.mark.parametrize("given", ["marshall", "marshall@200", "villain", "", "@200", None, 7])
def test_a_wrong_name_lists_the_right_ones(given):
    with pytest.raises(
        gunslick.GunslickError, match="hoose from random, deputy, marshal or hothead"
    ):
        read_name(given, BOTS)


@pytest.mark.parametrize("budget", ["", "0", "-5", "1.5", "many", "100001", "9" * 5000, "2@2", "²"])
def test_a_budget_is_a_whole_number_within_the_limit(budget):
    with pytest.raises(gunslick.GunslickError, match="from 1 to 100,000 playouts"):
        read_name(f"marshal@{budget}", BOTS)


def test_no_other_bot_takes_a_budget():
    with pytest.raises(gunslick.GunslickError, match="Only the marshal"):
        gunslick.new("showdown").suggest("deputy@200")


def test_the_seats_budget_comes_before_the_studys_and_a_table_caps_it():
    assert Occasion(playouts=50).of("marshal@200")[1].budget(100) == 200
    assert Occasion(playouts=50).of("marshal")[1].budget(100) == 50
    assert Occasion(capped=True).of("marshal@200")[1].budget(100) == 100
