"""Past each stated limit there is a clear refusal, and the server goes on."""

import json
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from gunslick.server.limits import Limits
from tests.server.client import (
    Client,
    Line,
    bearer,
    eventually,
    from_a_new_address,
    limited,
    ok,
    refused,
)

pytestmark = pytest.mark.xdist_group("limits")

LOW = {
    "upload_seconds": 1,
    "new_tables_per_hour": 5,
    "remarks_per_minute": 3,
    "remarks_per_table": 4,
    "moves_per_table": 300,
    "sockets": 6,
    "sockets_per_address": 5,
    "sockets_per_table": 2,
    "waiting_jobs": 1,
}


@pytest.fixture(scope="module")
def strict_server(tmp_path_factory):
    with limited(tmp_path_factory.mktemp("strict"), **LOW) as server:
        yield server


@pytest.fixture
def visitor(strict_server):
    with Client(strict_server.url, headers=from_a_new_address()) as client:
        yield client
        eventually(lambda: not client.health()["sockets"])


def test_the_docs_state_every_limit():
    page = (Path(__file__).parents[2] / "docs/hosting.md").read_text(encoding="utf-8")
    stated = re.findall(r"^\| `(\w+)` \| ([\d,]+) \|", page, re.MULTILINE)
    assert {name: int(value.replace(",", "")) for name, value in stated} == Limits().model_dump()


def test_message_bytes(client):
    table, move = client.slade(), b'{"version": 0, "move": "spin"}'
    path, headers = f"{table.path}/moves", bearer(table.tokens["red"])
    too_long = move.ljust(16_001)
    refused(client.post(path, content=too_long, headers=headers), 413, "16,000 bytes")
    refused(client.post(path, content=iter([too_long]), headers=headers), 413, "16,000 bytes")
    with table.line("red") as line:
        line.socket.send(too_long.decode())
        with pytest.raises(ConnectionClosed, match="1009"):
            line.next()
    ok(client.post(path, content=move.ljust(16_000), headers=headers))


def answer_to(server, head):
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as connection:
        connection.sendall(f"POST /api/replays HTTP/1.1\r\nHost: localhost\r\n{head}".encode())
        return connection.makefile("rb").readline()


def test_upload_bytes_are_refused_before_they_are_sent(server, client):
    assert b" 413 " in answer_to(server, "Content-Length: 4000001\r\n\r\n")
    ok(client.post("api/tables", content=b'{"game": "slade"}'.ljust(4_000_000)))


def test_upload_seconds(strict_server):
    assert b" 408 " in answer_to(strict_server, "Content-Length: 100\r\n\r\n{")


def test_endless_headers(server):
    assert b" 400 " in answer_to(server, "Cookie: " + "x" * 66_000)


def test_nesting(client):
    deep = b'{"game": "slade", "options": ' + b"[" * 500_000
    refused(client.post("api/tables", content=deep), 422, "limit of 16")
    refused(client.post("api/tables", json={"moves": [[]] * 100_000}), 413, "100,000 lists")
    ok(client.slade().post("/talk", "red", text='\\"' + "[" * 100))


def test_names_remarks_and_moves_have_a_length(client):
    table = client.slade(seats={"green": "guest"})
    refused(table.post("/seats/green/claim", name="x" * 25), 422, "limit of 24")
    refused(table.post("/talk", "red", text="x" * 501), 422, "limit of 500")
    refused(table.move("red", "x" * 1001), 422, "limit of 1,000")
    table.claim("green", name="🤠" * 24)


def test_new_tables_per_hour(visitor):
    for _ in range(5):
        visitor.slade()
    refused(visitor.post("api/tables", json={"game": "slade"}), 429, "5 in 3,600 s")
    ok(visitor.post("api/tables", json={"game": "slade"}, headers=from_a_new_address()))


def test_remarks(visitor):
    table = visitor.slade()
    for _ in range(3):
        ok(table.post("/talk", "red", text="Howdy"))
    refused(table.post("/talk", "red", text="Howdy"), 429, "3 in 60 s")
    ok(table.post("/talk", "green", text="Hush"))
    refused(table.post("/talk", "green", text="Hush"), 409, "limit of 4 lines")


def test_moves_per_table(visitor):
    passes = ["spin 2", "pass"] * 150
    table = visitor.slade(moves=passes)
    refused(table.move("red", "spin"), 422, "limit of 300 moves")
    assert (table.look()["closed"], table.moves()) == ("too-long", passes)
    record = ok(table.get("/record")) | {"moves": [*passes, "spin 2"]}
    refused(visitor.post("api/replays", json=record), 422, "up to 300 moves")
    wish = {key: record[key] for key in ("game", "options", "moves")}
    refused(visitor.post("api/tables", json=wish), 422, "300 a table")
    bots = visitor.slade({}, seats=dict.fromkeys(("red", "blue", "green", "yellow"), "random"))
    assert eventually(lambda: bots.look()["closed"]) == "too-long"


def test_a_crowd_of_spectators_keeps_no_player_out(visitor):
    table = visitor.slade()
    with table.line(), table.line(), table.line("wrong") as third, table.line("red") as player:
        assert third.first["detail"] == "This table has its limit of 2 connections"
        assert player.first["legal"] == ["spin"]


def test_sockets(visitor):
    table = visitor.slade()
    first, second = ({"additional_headers": from_a_new_address()} for _ in range(2))
    with ExitStack() as stack:
        for who in ("red", "red", "green", "green", "host"):
            assert stack.enter_context(table.line(who, **first)).first["type"] == "update"
        with table.connect(**first) as sixth:
            assert "This address has its limit of 5" in Line(sixth).next()["detail"]
        eventually(lambda: visitor.health()["sockets"] == 5)
        assert stack.enter_context(table.line(**second)).first["type"] == "update"
        with table.connect(**second) as seventh:
            assert "This server has its limit of 6" in Line(seventh).next()["detail"]


def test_uploads_past_the_waiting_jobs_are_refused_while_games_go_on(visitor):
    table = visitor.showdown()
    record = json.dumps(ok(visitor.get("api/records/1981")))
    with ThreadPoolExecutor(8) as pool:
        uploads = [pool.submit(visitor.post, "api/replays", content=record) for _ in range(8)]
        assert ok(table.get("/prompt", "butters"))["prompt"]
        table.play_on()
    assert {upload.result().status_code for upload in uploads} == {200, 503}


@pytest.mark.slow
def test_tables_and_requests_per_second(tmp_path):
    limits = {"tables": 3, "tables_in_memory": 2, "requests_per_second": 12}
    with limited(tmp_path, **limits) as server, Client(server.url) as client:
        first, second, third = (client.slade() for _ in range(3))
        refused(client.post("api/tables", json={"game": "slade"}), 503, "limit of 3 tables")
        assert client.health()["tables_in_memory"] == 2
        with first.line("red") as line, second.line():
            refused(third.get(), 503, "limit of 2 tables in play")
            for _ in range(100):
                line.socket.send("ping")
            assert "the limit is 12 in 1 s" in line.until(status=429)["detail"]
            ok(client.get("api/health", headers=from_a_new_address()))
        with socket.create_connection(("127.0.0.1", server.port), timeout=60) as connection:
            connection.sendall(b"GET /api/health HTTP/1.1\r\nHost: localhost\r\n\r\n" * 100)
            assert any(b"HTTP/1.1 429" in line for line in connection.makefile("rb"))
        eventually(lambda: third.get().is_success)
