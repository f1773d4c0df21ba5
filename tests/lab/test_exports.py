"""A study's games row by row, and step by step."""

import csv
from collections import Counter

import numpy as np
import pytest

import gunslick
from gunslick.lab import exports


def rows_in(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def steps_in(folder):
    files = [dict(np.load(path)) for path in sorted(folder.iterdir())]
    return len(files), {name: np.concatenate([each[name] for each in files]) for name in files[0]}


def test_the_rows_add_up_to_the_report(tmp_path):
    bots, path = ["deputy", "random"], tmp_path / "games.csv"
    report = gunslick.simulate("slade", 500, bots, rules="quick", rotate=True, rows=path)
    rows = rows_in(path)
    assert [int(row["game"]) for row in rows] == list(range(500))
    assert Counter(row["winner"] for row in rows) == report.wins
    assert sum(int(row["red.won"]) for row in rows) == report.wins["red"]
    assert [row["red.bot"] for row in rows[:3]] == ["deputy", "random", "deputy"]
    assert gunslick.load(report.record(7)).winners == (rows[7]["winner"],)


def test_a_sweep_leaves_the_cells_of_an_empty_seat_blank(tmp_path):
    gunslick.simulate("slade", 1, sweep={"players": [2, 4]}, rows=tmp_path / "games.csv")
    rows = rows_in(tmp_path / "games.csv")
    assert [(row["study"], row["blue.bot"]) for row in rows] == [("2", ""), ("4", "deputy")]


def test_a_study_that_fails_keeps_its_games_and_one_without_any_spares_the_old_file(tmp_path):
    (path := tmp_path / "games.csv").write_text("old")
    calls = iter(range(300))

    def tiring(_view, legal, _rng):
        return legal[next(calls) * 0]

    with pytest.raises(gunslick.GunslickError):
        gunslick.simulate("slade", 5, [lambda *_: "fly", "random"], rows=path)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]
    with pytest.raises(gunslick.GunslickError):
        gunslick.simulate("slade", 999, [tiring, "random"], rules={"marbles": 1}, rows=path)
    assert 0 < len(rows_in(path)) < 999


def test_steps_come_in_files_of_whole_games(tmp_path, monkeypatch):
    monkeypatch.setattr(exports, "STEPS_A_FILE", 200)
    wish = {"seats": ["deputy", "random"], "rules": "quick", "workers": 1, "steps": tmp_path}
    report = gunslick.simulate("slade", 6, **wish)
    files, steps = steps_in(tmp_path)
    assert files > 1
    assert steps["mask"][np.arange(len(steps["action"])), steps["action"]].all()
    assert steps["exact"].all()
    moves = [move for move in report.record(4)["moves"] if not move.startswith("spin")]
    assert (steps["game"] == 4).sum() == len(moves)
    won = (steps["bot"] == "deputy") & (steps["outcome"] == 1)
    assert len(set(steps["game"][won])) == report.wins["red"]
    with pytest.raises(gunslick.BadOptions, match="another study's steps"):
        gunslick.simulate("slade", 6, **wish)


def test_ctrl_c_while_a_file_is_packed_loses_no_game(tmp_path, monkeypatch):
    pack = np.savez_compressed

    def interrupted(*_, **__):
        monkeypatch.setattr(np, "savez_compressed", pack)
        raise KeyboardInterrupt

    monkeypatch.setattr(np, "savez_compressed", interrupted)
    monkeypatch.setattr(exports, "STEPS_A_FILE", 2000)
    with pytest.raises(KeyboardInterrupt) as stopped:
        gunslick.simulate("slade", 99, players=2, rules="quick", workers=1, steps=tmp_path)
    counted = range(stopped.value.report.games)
    assert set(steps_in(tmp_path)[1]["game"]) >= {0, *counted}


def test_the_folder_for_steps_is_made_unless_a_file_is_in_the_way(tmp_path):
    wish = {"players": 2, "rules": "quick", "workers": 1}
    gunslick.simulate("slade", 1, steps=tmp_path / "runs/first", **wish)
    [file] = (tmp_path / "runs/first").iterdir()
    for path, words in (
        (file, "is a file, not a folder"),
        (file / "more", "folder cannot be made"),
    ):
        with pytest.raises(gunslick.GunslickError, match=words):
            gunslick.simulate("slade", 1, steps=path, **wish)


def test_a_walk_that_no_action_makes_is_given_the_nearest_and_marked(tmp_path):
    gunslick.simulate("showdown", 1, workers=1, steps=tmp_path)
    _, steps = steps_in(tmp_path)
    assert steps["mask"][np.arange(len(steps["action"])), steps["action"]].all()
    assert 0.5 < steps["exact"].mean() < 1
