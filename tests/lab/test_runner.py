"""The same seed gives the same games, whoever plays them and however they are dealt."""

import threading
from collections import Counter

import numpy as np
import pytest

import gunslick
from gunslick.catalog import lab_adapter
from gunslick.lab.chunks import play_at_table, play_chunk
from gunslick.lab.plan import MOST_GAMES, draw_up
from gunslick.lab.runner import Run
from gunslick.lab.totals import Totals, totals_of
from gunslick.showdown.rules.state import Ending
from gunslick.showdown.text.endings import ending_name
from tests.lab.studies import BRIEF, SHORT, counts, figures, races
from tests.showdown.payday import payday

pytestmark = pytest.mark.xdist_group("compiled")

MIXED = {"slade": ["deputy", "random", "random"], "showdown": ["deputy", "deputy", "random"]}


@pytest.mark.parametrize(("game", "games"), [("slade", 3001), ("showdown", 101)])
def test_any_number_of_workers_gives_the_same_report(game, games):
    def study(**more):
        return figures(gunslick.simulate(game, games, MIXED[game], rotate=True, **more))

    alone = study(workers=1)
    assert alone["games"] == games == sum(alone["wins"].values()) + alone["draws"]
    assert sum(alone["endings"].values()) == games
    assert study(workers=2) == study(workers=7) == alone
    assert study(seed=2)["figures"] != alone["figures"]


@pytest.mark.parametrize("game", MIXED)
def test_chunks_add_up_in_any_order(game):
    [study] = draw_up(lab_adapter(game), {}, seats=MIXED[game], rotate=True).studies
    parts = [play_chunk(study, range(*ends)).totals for ends in ((8, 30), (0, 1), (1, 8))]
    assert counts(sum(parts, Totals())) == counts(play_chunk(study, range(30)).totals)


@pytest.mark.parametrize(
    ("game", "options", "request_"),
    [
        ("slade", {"rules": {**SHORT, "six_limit": 2}, "colours": ["blue", "yellow"]}, {}),
        (
            "slade",
            {"rules": SHORT, "partners": True, "money": True},
            {"changes": {"purses.red": 0}},
        ),
        ("slade", {"money": True}, {"seats": MIXED["slade"], "cut_off": 100}),
        ("showdown", {}, {}),
        ("showdown", {}, {"changes": {"law": None, **BRIEF}}),
        ("showdown", {}, {"seats": MIXED["showdown"], "cut_off": 150}),
    ],
)
def test_a_table_plays_and_counts_the_games_that_the_compiled_loop_does(game, options, request_):
    [study] = draw_up(lab_adapter(game), options, seed=5, **request_).studies
    numbers = range(7, 19 if game == "slade" else 10)
    played = study.adapter.count(play_at_table(study, number) for number in numbers)
    assert counts(totals_of(played, numbers, 0)) == counts(play_chunk(study, numbers).totals)


def test_the_longest_and_shortest_races_can_be_had_again():
    report = races(2000, MIXED["slade"], rotate=True)
    for pick in ("longest", "shortest"):
        record, extreme = report.record(pick), report.as_json()["length"][pick]
        assert sum(move.startswith("spin") for move in record["moves"]) == extreme["length"]
        assert record == report.record(extreme["game"]) == report.record(np.int64(extreme["game"]))
        assert gunslick.load(record).winners


def test_a_showdowns_figures_are_those_of_its_records():
    report = gunslick.simulate("showdown", 6, seed=3)
    told = Counter()
    for number in range(6):
        match = gunslick.load(report.record(number))
        view, moves = match.view(), match.record()["moves"]
        told.update([*match.winners, view["ending"], *(move.split()[0] for move in moves)])
        told.update(f"{man} lives" for man, state in view["men"].items() if not state["dead"])
        if view["ending"] == "gold":
            verb, *rest = moves[-1].split()
            last_card = next(move for move in reversed(moves) if move.startswith("card"))
            rider = view["horses"][rest[0]]["rider"] if verb == "ride" else last_card.split()[1]
            told[f"{rider} got out"] += 1
    found = report.as_json()
    shown = found["figures"]
    for key, count in (found["wins"] | found["endings"]).items():
        assert told[key] == count
    assert told["card"] == round(6 * shown["length"]["cards"]["value"])
    assert told["fire"] == sum(man["hit_rate"]["cases"] for man in shown["gunfire"].values())
    assert told["wound"] == sum(map(sum, found["heat"]["falls"])) > 0
    assert told["wound"] == round(
        6 * sum(man["hits"]["value"] for man in shown["gunfire"].values())
    )
    assert told["gold"]
    for man, fate in shown["men"].items():
        assert told[f"{man} lives"] == round(6 * fate["survived"]["value"])
        assert told[f"{man} got out"] == round(6 * fate["got_out"]["value"])
        assert fate["carried"]["value"] >= fate["got_out"]["value"]


def test_the_heat_map_has_a_man_where_he_died():
    report = gunslick.simulate("showdown", 2, changes={"cards_down": []})  # every hit kills
    heat, ends = report.as_json()["heat"], [gunslick.load(report.record(n)).view() for n in (0, 1)]
    spots = [man["at"] for view in ends for man in view["men"].values() if man["dead"]]
    assert len(spots) == sum(map(sum, heat["falls"])) > 0
    assert all(heat["falls"][int(y / heat["cell"])][int(x / heat["cell"])] for x, y in spots)


def test_every_ending_of_a_showdown_is_reported_under_its_name():
    names = [ending_name(ending) for ending in Ending if ending]
    for_gold = list(gunslick.simulate("showdown", 1).endings)
    for_goals = list(gunslick.simulate("showdown", 1, scenario=payday()).endings)
    assert for_gold == [*names[:5], "cut-off"]
    assert for_goals == ["sundown", *names[5:], "cut-off"]


def test_a_race_that_runs_too_long_is_cut_off_and_counted():
    report = races(300, rules={"marbles": 2}, cut_off=200)
    assert 0 < report.endings["cut-off"] == report.draws < 300
    assert report.as_json()["length"]["longest"]["length"] == 200


def test_a_study_cut_short_is_the_study_of_that_many_games():
    def interrupt(progress):
        if progress.games > 1000:
            assert progress.seconds_left > progress.seconds
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as stopped:
        races(MOST_GAMES, MIXED["slade"], rotate=True, progress=interrupt)
    part = stopped.value.report
    whole = races(part.games, MIXED["slade"], rotate=True)
    assert (part.finished, whole.finished) == (False, True)
    assert figures(part) == figures(whole) | {"finished": False}
    assert f"Stopped after {part.games:,} of 4,000,000,000 games" in str(part)


def test_another_thread_can_look_in_on_a_run_and_stop_it():
    run = Run(draw_up(lab_adapter("showdown"), {}, games=MOST_GAMES, changes=BRIEF), workers=1)
    under_way = threading.Event()
    playing = threading.Thread(target=run.play, args=[lambda p: p.games and under_way.set()])
    playing.start()
    try:
        assert under_way.wait(600)
        assert run.report().as_json()["heat"]
    finally:
        run.stop()
        playing.join()
    assert 0 < run.report().games < MOST_GAMES
