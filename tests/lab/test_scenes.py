"""Studies of scenes with goals, and changes to the keys of format 2."""

import csv
import re
from collections import Counter

import numpy as np
import pytest
from rich.console import Console

import gunslick
from gunslick.catalog import lab_adapter
from gunslick.lab.chunks import play_at_table, play_chunk
from gunslick.lab.plan import draw_up
from gunslick.lab.reports.terminal import show
from gunslick.lab.statistics import mean, mean_of
from gunslick.lab.totals import moments, totals_of
from tests.lab.studies import counts
from tests.showdown.payday import payday

pytestmark = pytest.mark.xdist_group("compiled")

GAMES = 25
RANDOM = ["random", "random"]


@pytest.fixture(scope="module")
def report():
    return gunslick.simulate("showdown", GAMES, RANDOM, scenario=payday(), workers=1)


@pytest.fixture(scope="module")
def games(report):
    """The events and the last view of each, as a table has them."""
    timelines = [play_at_table(report.plan.studies[0], number) for number in range(GAMES)]
    return [
        (
            [told for noted in each.events for told in each.game.tell(noted, None, {})],
            each.game.view(each.state, None),
        )
        for each in timelines
    ]


def totalled(report, table):
    rows = report.as_json()["figures"][table]
    cells = ((row, key, cell) for row, cells in rows.items() for key, cell in cells.items())
    return +Counter({(row, key): round((c["value"] or 0) * c["cases"]) for row, key, c in cells})


def test_points_and_goals_are_those_that_were_scored(report, games):
    figures, goals = report.as_json()["figures"], totalled(report, "goals")
    for side, points in figures["points"].items():
        assert round(points["value"] * GAMES) == sum(view["points"][side] for _, view in games) > 0
    for number, key in enumerate(figures["goals"]):
        scored = [
            sum(e["points"] for e in events if e["kind"] == "score" and e["goal"] == number)
            for events, _ in games
        ]
        assert goals[key, "points"] == sum(scored) > 0
        assert goals[key, "met"] == sum(map(bool, scored))
        most = {"1.drifters": 4, "2.law": 1, "3.drifters": 4, "4.law": 4, "5.law": 3}[key]
        assert goals[key, "in_full"] == scored.count(most)


def test_each_man_has_the_fate_that_he_met(report, games):
    told = Counter()
    for events, view in games:
        for key, man in view["men"].items():
            told[key, man["out"] or ("captive" if man["captive"] else "in_play")] += 1
        told.update((event["named"], "freed") for event in events if event["kind"] == "free")
    assert totalled(report, "fates") == told
    assert {fate for _, fate in told} >= {"dead", "broken", "left", "captive", "freed"}


def test_each_piece_has_the_fate_that_it_met(report, games):
    told, got_out = Counter(), Counter()
    for events, view in games:
        bringers = {event["loot"]: event["man"] for event in events if event["kind"] == "bring"}
        got_out.update((man, "got_out") for man in set(bringers.values()))
        for key, piece in view["loot"].items():
            there = "unopposed" if view["ending"] == "unopposed" and _drifters_last(events) else ""
            gone = "brought.drifters" if key in bringers else "taken_along"
            told[key, gone if piece["gone_with"] else there or "stayed"] += 1
    assert {key: n for key, n in totalled(report, "loot").items() if key[1] != "moved"} == told
    assert {key: n for key, n in totalled(report, "men").items() if key[1] == "got_out"} == got_out
    assert got_out


def _drifters_last(events):
    return any(event["kind"] == "unopposed" and event["side"] == "drifters" for event in events)


def test_loot_that_only_arrives_has_not_been_moved():
    changes = {"whip.arrives": 2, "horse_cards": 0, "box.value": 1, "coach.at": [23, 1]}
    report = gunslick.simulate("showdown", 1, [_idle] * 2, scenario=payday(), changes=changes)
    assert totalled(report, "loot") == {("payroll", "stayed"): 1, ("box", "stayed"): 1}


def _idle(_view, legal, _rng):
    return next((move for move in legal if move in ("wait", "done")), legal[0])


def test_shots_are_told_apart(report, games):
    told = Counter()
    for events, _ in games:
        aiming, kind, owed = set(), None, False
        for event in events:
            what, man = event["kind"], event.get("man")
            if what in ("fire", "strike"):
                kind = "snap" if owed else "aimed" if man in aiming else "plain"
                told[kind, "shots"] += 1
            told[kind, "hit_rate"] += what == "hit"
            owed = what == "snap"
            if what == "aim":
                aiming.add(man)
            elif what not in ("snap", "ride", "warned", "wanted", "dander", "steady", "deafened"):
                aiming.discard(man)
    assert totalled(report, "shots") == +told
    assert len(+told) == 6


def test_a_table_counts_a_scene_as_the_compiled_loop_does(report):
    [study], numbers = report.plan.studies, range(4)
    played = study.adapter.count(play_at_table(study, number) for number in numbers)
    assert counts(totals_of(played, numbers, 0)) == counts(play_chunk(study, numbers).totals)


def test_no_form_of_the_report_speaks_of_gold_or_of_going_first(report):
    page = re.sub(r"base64,[^\"]*", "", report.as_html())
    [(_, heat_map, _)] = report.findings[0].study.adapter.plots(report.totals[0])
    for text in (str(report), page, report.as_csv(), heat_map):
        assert not re.search("gold|sack|Going first", text, re.IGNORECASE)
    assert all(name in heat_map for name in ("Trail", "Brush", "Drifters", "Loot"))
    tables = {line["table"] for line in csv.DictReader(report.as_csv().splitlines())}
    assert tables >= {"points", "goals", "fates", "loot", "shots"}
    assert "(nobody)" in report.as_json()["figures"]["seats"]


def test_a_wide_table_is_cut_into_parts_that_break_no_figure(report):
    console = Console(width=80, force_terminal=False)
    with console.capture() as shown:
        show(report.contents, console)
    intervals = re.compile(r"\([\d.]+-[\d.]+\)")
    assert sorted(intervals.findall(shown.get())) == sorted(intervals.findall(str(report)))


def test_a_mean_of_millions_of_points_neither_overflows_nor_depends_on_the_chunks():
    values = np.array([0, 3, 3, 7, 12])
    assert mean_of(moments(values)) == mean(np.bincount(values))
    vast = values * 10**14
    assert (moments(vast[:2]) + moments(vast[2:]) == moments(vast)).all()
    assert mean_of(moments(vast))[:3] == pytest.approx(mean(np.bincount(values), scale=1e14)[:3])


def changed(scenario, **changes):
    changes = {key.replace("__", "."): value for key, value in changes.items()}
    plan = draw_up(lab_adapter("showdown"), {"scenario": scenario}, changes=changes)
    return plan.studies[0].adapter.game.scenario.document


def test_a_key_of_format_2_raises_the_format_and_no_other_does():
    town = changed("gunslick", rules__aim=10, sheff__nerve=3, rifle__range=20)
    assert (town.format, town.rules.aim, town.law.men[0].nerve) == (2, 10, 3)
    assert town.weapons["rifle"].range == 20
    assert changed("gunslick", aim=0).format == 2  # so that a sweep's studies are all alike
    assert changed("gunslick", sheff__weapon=None).law.men[0].arms == []
    town = changed("gunslick", prone=5, cover=6)
    assert (town.format, town.gunfire.prone, town.gunfire.cover) == (1, 5, 6)


def test_every_key_of_a_scene_can_be_reached():
    town = changed(
        payday(),
        goals__1__points=5,
        goals__1__what="box",
        goals__4__wins=True,
        teller__weapons="knife",
        kid__weapon="shotgun",
        slim__at="brush",
        box__at=[3, 3],
        coach__cover=False,
        trail__conceals=True,
        knife__rounds=1,
    )
    assert (town.goals[0].points, town.goals[0].what, town.goals[3].wins) == (5, ["box"], True)
    slim, kid, *_ = town.gangs[0].men
    assert (town.law.men[0].arms, kid.arms, slim.zone) == (["knife"], ["shotgun"], "brush")
    assert (town.loot[1].at, town.loot[1].on, town.horses[0].cover) == ([3, 3], None, False)
    assert town.zones[0].conceals
    assert town.weapons["knife"].rounds == 1


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("nerve", 2, "could mean gangs.drifters.men.slim.nerve, "),
        ("slim.nerv", 2, "did you mean 'slim.nerve'"),
        ("slim.nerve", 6, "nerve: Should be"),
        ("xyzzy", 1, "such as slim.cards, .* or goals.1.points"),
    ],
)
def test_a_bad_change_is_explained(key, value, message):
    with pytest.raises(gunslick.GunslickError, match=message):
        changed(payday(), **{key: value})
