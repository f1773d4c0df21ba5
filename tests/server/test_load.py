"""One user's load is his own. benchmarks/server_fairness.py has the times; here is the order."""

import json
import socket
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil
import pytest

from benchmarks.hard_towns import hard_town
from tests.server.client import (
    SET_UP,
    Client,
    eventually,
    from_a_new_address,
    has_ended,
    limited,
    ok,
    refused,
)
from tests.showdown.scene import scenario

pytestmark = pytest.mark.slow

KITS = "/api/kits/showdown"
LARGE_KIT = json.dumps({"scenario": hard_town("posts")}).encode()
DEPUTIES = dict.fromkeys(("butters", "doud", "law"), "deputy")


def busy_workers(server, seconds=1.0):
    """Those that have worked for so long. They are the children of the fork server."""
    found = []
    for process in psutil.Process(server.process.pid).children(recursive=True):
        with suppress(psutil.Error):
            if process.ppid() != server.process.pid and process.cpu_times().user > seconds:
                found.append(process)
    return found


def test_tables_are_made_loaded_and_played_while_kits_are_printed_and_sigterm_ends_all(tmp_path):
    with limited(tmp_path, tables_in_memory=1) as server, Client(server.url) as client:
        stored = client.showdown(seats={"law": "deputy"}, moves=SET_UP, real_dice=True)
        with ThreadPoolExecutor() as pool:
            kits = [pool.submit(client.post, KITS, content=LARGE_KIT) for _ in range(4)]
            printers = eventually(lambda: busy_workers(server))
            ok(client.get("api/games"))
            ok(client.slade().get("/board"))
            stored.play("card sheff")
            eventually(lambda: stored.look()["to_act"] == "chance")
            assert not kits[-1].done()
            server.stop()
            assert server.process.returncode == 0
            refused(kits[-1].result(), 503, "The server is stopping")
        eventually(lambda: all(map(has_ended, printers)))
    assert server.log.read_text() == ""


def test_work_stops_when_its_sender_hangs_up(tmp_path):
    with limited(tmp_path) as server:
        with socket.create_connection(("127.0.0.1", server.port), timeout=60) as connection:
            head = f"POST {KITS} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(LARGE_KIT)}"
            connection.sendall(head.encode() + b"\r\n\r\n" + LARGE_KIT)
            [printer] = eventually(lambda: busy_workers(server))
        eventually(lambda: has_ended(printer), patience=30)  # an idle one would be kept
    assert server.log.read_text() == ""


@pytest.mark.parametrize(
    ("limit", "words"),
    [({"job_seconds": 0.5}, "0.5 s of work"), ({"job_bytes": 90_000_000}, "90 MB of memory")],
)
def test_work_past_its_budget_is_stopped_and_the_server_goes_on(tmp_path, limit, words):
    with limited(tmp_path, **limit) as server, Client(server.url) as client:
        refused(client.post(KITS, content=LARGE_KIT), 422, words)
        assert client.slade().play("spin")["version"] == 1


def test_a_town_that_is_too_costly_gets_no_table_and_no_study(client):
    costly = {"scenario": hard_town("roofs-posts")}
    answer = client.post("api/tables", json={"game": "showdown", "options": costly})
    refused(answer, 422, "too")
    assert client.post("api/workshop/studies", json=costly).json() == answer.json()


def test_a_worker_that_dies_costs_one_request(tmp_path):
    with limited(tmp_path) as server, Client(server.url) as client, ThreadPoolExecutor() as pool:
        kit = pool.submit(client.post, KITS, content=LARGE_KIT)
        eventually(lambda: busy_workers(server))[0].kill()
        refused(kit.result(), 503, "could not finish this")
        ok(client.showdown().get("/prompt", "butters"))


def test_workers_still_start_when_the_temporary_folder_has_been_cleaned(tmp_path, monkeypatch):
    with tempfile.TemporaryDirectory() as folder:  # a socket's path must be short
        monkeypatch.setenv("TMPDIR", folder)
        with limited(tmp_path, job_bytes=150_000_000) as server, Client(server.url) as client:
            client.slade()  # with so little memory allowed, no worker is used twice
            [fork_servers] = Path(folder).glob("pymp-*/listener-*")
            fork_servers.unlink()
            for _ in range(2):
                assert client.slade().look()["version"] == 0
            fork_servers.touch()  # it is removed at exit


def test_a_server_that_is_killed_leaves_no_temporary_folder(tmp_path, monkeypatch):
    with tempfile.TemporaryDirectory() as folder:
        monkeypatch.setenv("TMPDIR", folder)
        with limited(tmp_path) as server, Client(server.url) as client:
            client.slade()
            [made] = Path(folder).glob("pymp-*")
            server.kill()
            eventually(lambda: not made.exists())


def test_tables_that_nobody_watches_make_room_and_go_on_when_they_are_visited(tmp_path):
    with limited(tmp_path, tables_in_memory=3) as server, Client(server.url) as client:
        first, *_ = (client.showdown(seats=DEPUTIES) for _ in range(10))
        assert client.health()["tables_in_memory"] == 3
        eventually(lambda: first.look()["to_act"] is None)


def test_memory_is_capped_by_size_and_the_address_with_most_gives_way(tmp_path):
    def painted(client, number):
        story = {"name": f"Town {number}", "story": "Dust. " * 300}
        walls = [{"points": [[10 + n / 10, 20], [10 + n / 10, 21]]} for n in range(400)]
        wish = {"game": "showdown", "options": {"scenario": scenario(walls=walls) | story}}
        return client.post("api/tables", json=wish)

    with (
        limited(tmp_path, memory_bytes=3_000_000) as server,
        Client(server.url) as greedy,
        Client(server.url, headers=from_a_new_address()) as other,
        ExitStack() as watching,
    ):
        lines = []
        while (answer := painted(greedy, len(lines))).is_success:
            table = greedy.at(ok(answer))
            lines.append(watching.enter_context(table.line()))
            assert len(lines) < 10
        refused(answer, 503, "limit of 3 MB of tables")
        ok(painted(other, 99))
        assert lines[0].until(type="error")["status"] == 503


def test_an_address_holds_only_so_many_bytes_of_uploads(tmp_path):
    with limited(tmp_path, upload_bytes_at_once=1_000_000) as server, Client(server.url) as client:
        body = b'{"game": "slade"}'.ljust(600_000)
        with socket.create_connection(("127.0.0.1", server.port), timeout=60) as connection:
            head = "POST /api/tables HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\n"
            connection.sendall(f"{head}Content-Length: 600000\r\n\r\n".encode())
            assert b" 100 " in connection.recv(100)
            refused(client.post("api/tables", content=body), 503, "busy with other uploads")
            ok(client.post("api/tables", content=body, headers=from_a_new_address()))
