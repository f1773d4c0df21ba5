"""Studies on a Dask cluster of this machine's own."""

import os
import signal
import socket
import sys

import pytest
from distributed import Client, LocalCluster

import gunslick
from gunslick.catalog import lab_adapter
from gunslick.lab import cluster
from gunslick.lab.plan import MOST_GAMES, draw_up
from gunslick.lab.runner import Run
from tests.lab.studies import SHORT, eager, figures, races

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("compiled")]


def local_cluster(workers, *, processes):
    return LocalCluster(
        host="127.0.0.1",
        protocol="tcp",
        n_workers=workers,
        threads_per_worker=1,
        processes=processes,
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
    )


@pytest.fixture(scope="module")
def address():
    with local_cluster(2, processes=True) as two:
        yield two.scheduler_address


def test_a_cluster_gives_the_same_totals_though_a_worker_is_killed(address):
    study = {"rules": "maedn", "seats": ["random"] * 4, "games": 200_000}
    expected = figures(gunslick.simulate("slade", **study))
    with Client(address, set_as_default=False) as client:
        victim, killed_at = min(client.run(os.getpid).values()), []

        def kill_once(progress):
            if progress.games > 1000 and not killed_at:
                os.kill(victim, signal.SIGTERM if sys.platform == "win32" else signal.SIGKILL)
                killed_at.append(progress.games)

        report = gunslick.simulate("slade", **study, scheduler=address, progress=kill_once)
        assert killed_at[0] < report.games / 2
        assert victim not in client.run(os.getpid).values()
    assert figures(report) == expected


def test_a_cluster_plays_showdowns_and_a_users_function(address):
    for game, more in [("showdown", {}), ("slade", {"rules": SHORT, "seats": [eager, "deputy"]})]:
        here = gunslick.simulate(game, 20, **more)
        assert figures(gunslick.simulate(game, 20, **more, scheduler=address)) == figures(here)


def test_a_worker_with_other_rules_is_refused(address, monkeypatch):
    monkeypatch.setattr(cluster, "game_hash", lambda _: "another release")
    with pytest.raises(gunslick.GunslickError, match="another version of Gunslick"):
        races(10, scheduler=address)


def test_an_unreachable_scheduler_is_named(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.5)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        where = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(gunslick.GunslickError, match=f"at '{where}' cannot be reached"):
            races(10, scheduler=where)


@pytest.mark.parametrize("address", ["", "127.0.0.1", "pigeon://127.0.0.1:1"])
def test_what_is_no_address_is_refused(address):
    with pytest.raises(gunslick.GunslickError, match=r"Give its address|cannot be reached"):
        races(10, scheduler=address)


def test_a_scheduler_without_workers_is_given_up(monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE", 0.5)
    with (
        local_cluster(0, processes=False) as empty,
        pytest.raises(gunslick.GunslickError, match="has had no worker"),
    ):
        races(10, scheduler=empty.scheduler_address)


def test_the_games_finished_outlive_the_scheduler():
    with local_cluster(1, processes=False) as one:
        plan = draw_up(lab_adapter("slade"), {"rules": SHORT}, games=MOST_GAMES)
        run = Run(plan, scheduler=one.scheduler_address)
        with pytest.raises(gunslick.GunslickError, match=r"has dropped the study|had no worker"):
            run.play(lambda progress: progress.games and one.close())
    assert run.report().wins == races(run.report().games).wins


def test_a_missing_extra_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(gunslick.GunslickError, match=r'pip install "\.\[cluster\]"'):
        races(10, scheduler="tcp://127.0.0.1:8786")
