"""The figures of liveliness, against a count of the same games' records."""

import statistics
from itertools import pairwise
from math import dist

import numpy as np
import pytest

import gunslick
from gunslick.lab.chunks import play_at_table
from gunslick.lab.statistics import median, ratio, sums_for_ratio

pytestmark = pytest.mark.xdist_group("showdown")
GAMES = 7


def counted(record):
    """The first shot or theft, early waits and cards, the firers' spots, and who had the gold."""
    match = gunslick.new("showdown", **record["options"])
    cards, start, early, spots, leaders = 0, None, [], [], []
    for move in record["moves"]:
        before, verb = match.view(), move.split()[0]
        match.play(move)
        after = match.view()
        cards += verb == "card"
        if before["phase"] == "act" and before["bound"] <= 2:
            early.append(verb == "wait")
        if verb == "fire":
            spots.append(after["men"][after["firer"]]["at"])
        if moved := before["sack"]["at"] != after["sack"]["at"]:
            leaders.append(before["turn"])
        start = start or (cards if verb == "fire" or moved else None)
    leaders += match.winners
    return (
        start or cards,
        early,
        spots,
        sum(a != b for a, b in pairwise(leaders)),
    )


def test_they_are_what_the_records_show():
    report = gunslick.simulate("showdown", GAMES, "deputy,hothead,deputy", workers=1)
    figures = {key: row["value"] for key, row in report.as_json()["figures"]["liveliness"].items()}
    starts, early, spots, changes = zip(
        *(counted(report.record(n)) for n in range(GAMES)), strict=True
    )
    spots = [spot for game in spots for spot in game]
    grid = [(x / 2 + 0.25, y / 2 + 0.25) for x in range(72) for y in range(72)]
    densest = max(sum(dist(spot, at) <= 8 for spot in spots) for at in grid) / len(spots)
    assert figures["action"] == statistics.median(starts)
    assert figures["waits"] == pytest.approx(np.concatenate(early).mean())
    assert figures["fired_from"] == pytest.approx(densest, abs=0.05)  # shots are kept by squares
    assert figures["lead_changes"] == pytest.approx(statistics.mean(changes))


def test_games_at_a_table_are_counted_as_compiled_ones_are():
    report = gunslick.simulate("showdown", 4, workers=1, scenario="bank-job")
    [study], [totals] = report.plan.studies, report.totals
    plain = study.adapter.count(play_at_table(study, number) for number in range(4)).counts
    for name in ("action", "early waits", "waits 2", "lead changes", "shots_from", "shots_at"):
        assert plain[name].tolist() == totals[name].tolist()
    assert totals["lead changes"][1:].any()


def test_a_scene_without_a_shot_has_no_spread():
    changes = {"revolver.accuracy": 0, "tom.skill": 0, "dutch.skill": 0, "per_round": 0, "aim": 0}
    report = gunslick.simulate("showdown", 3, workers=1, scenario="high-noon", changes=changes)
    assert report.as_json()["figures"]["liveliness"]["fired_from"]["value"] is None
    assert "Liveliness" in str(report)
    assert "Liveliness" in report.as_html()


def test_the_intervals_of_a_ratio_and_a_median_hold_the_truth_19_times_in_20():
    random, ratios, medians = np.random.default_rng(1), [], []
    for _ in range(600):
        wholes = random.integers(5, 40, 150)
        found = ratio(sums_for_ratio(random.binomial(wholes, random.beta(2, 3, 150)), wholes))
        ratios.append(found.low <= 0.4 <= found.high)
        found = median(np.bincount(random.integers(0, 1001, 150)))
        medians.append(found.low <= 500 <= found.high)
    assert np.mean(ratios) == pytest.approx(0.95, abs=0.025)
    assert np.mean(medians) == pytest.approx(0.95, abs=0.025)
