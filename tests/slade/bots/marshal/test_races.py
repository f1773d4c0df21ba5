"""Studies with a marshal."""

import subprocess
import sys

import pytest

import gunslick
from gunslick.catalog import lab_adapter
from gunslick.lab.chunks import play_at_table, play_chunk
from gunslick.lab.plan import draw_up
from gunslick.lab.reports.report import Report
from gunslick.lab.totals import totals_of
from tests.slade.solver.duels import SHORT, rules_for

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("compiled-slade")]

TINY = {"marbles": 2, **SHORT}


@pytest.mark.parametrize(
    ("seats", "options", "cut_off"),
    [
        ("marshal,random,deputy,marshal", {"partners": True, "money": True}, 50_000),
        ("random,marshal,deputy", {"colours": ["red", "green", "yellow"], "money": True}, 100),
        ("deputy,marshal", {"rules": TINY}, 50_000),
    ],
)
def test_a_compiled_race_is_the_one_that_a_table_plays(seats, options, cut_off):
    plan = draw_up(lab_adapter("slade"), options, seats=seats, seed=7, cut_off=cut_off)
    [study] = plan.studies
    numbers = range(5, 11, 2)
    assert study.is_compiled
    at_a_table = study.adapter.count(play_at_table(study, number) for number in numbers)
    reports = (
        Report(plan, (totals,), 0).as_json()
        for totals in (play_chunk(study, numbers).totals, totals_of(at_a_table, numbers, 0))
    )
    assert next(reports) == next(reports)


def figures(report):
    return report.as_json() | {"seconds": 0}


def test_totals_depend_neither_on_the_workers_nor_on_a_table_in_the_cache(shelve):
    def study(workers):
        return gunslick.simulate("slade", 6, "marshal,deputy", workers=workers, rules=TINY)

    before = study(1)
    record = before.record()
    shelve(rules_for(**TINY), 2)
    assert figures(study(3)) == figures(before)
    assert study(1).record() == record
    assert "The marshal went by 2,000 playouts a decision, without the exact table." in str(before)


@pytest.mark.parametrize(("rival", "least"), [("random", 0.72), ("deputy", 0.31)])
def test_the_marshal_wins_far_more_than_his_share(rival, least):
    report = gunslick.simulate("slade", 500, ["marshal", *[rival] * 3], rotate=True).as_json()
    assert report["bot_wins"]["marshal"] / 500 > least
    assert report["remarks"] == ["The marshal went by his network."]


def test_a_report_says_when_he_had_too_few_playouts_to_overrule_the_deputy():
    few, more = (
        gunslick.simulate("slade", 3, "marshal,deputy", playouts=playouts, rules="maedn", workers=1)
        for playouts in (121, 200)
    )
    assert few.remarks[0].startswith("The marshal played as a deputy: he had 121 playouts")
    assert more.remarks[0].endswith("With more than 3 moves to choose from, he played as a deputy.")
    match = gunslick.new("slade", rules="maedn", players=2)
    for move in few.record()["moves"]:
        assert match.to_act != "red" or move == match.suggest("deputy")
        match.play(move)


def test_each_seat_has_its_own_budget():
    report = gunslick.simulate("slade", 3, "marshal@121,marshal@400", rules="maedn", workers=1)
    few, more = report.remarks
    assert few.startswith("The marshal@121 played as a deputy")
    assert more.startswith("The marshal@400 went by 400 playouts")
    match, own_ways = gunslick.new("slade", rules="maedn", players=2), set()
    for move in report.record()["moves"]:
        if match.to_act != "chance" and move != match.suggest("deputy"):
            own_ways.add(match.to_act)
        match.play(move)
    assert own_ways == {match.seats[1]}
    assert (gunslick.load(report.record()).winners[0], 0) not in report.wins.items()


def test_a_study_without_him_leaves_him_alone():
    code = (
        "import sys, gunslick; print('remarks' in gunslick.simulate('slade', 1).as_json(), "
        "'gunslick.slade.bots.marshal' in sys.modules)"
    )
    printed = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert printed.stdout.split() == ["False", "False"]
