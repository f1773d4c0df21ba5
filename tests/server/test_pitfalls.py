"""Faults that other game servers have shipped. Those of a restart are in test_restarts.py."""

import json
import re
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server.client import Client, eventually, ok, refused
from tests.support.proxy import Proxy
from tests.support.serving import Server


def raw_move(table):
    body = json.dumps({"version": 0, "move": "spin"})
    head = f"POST /{table.path}/moves HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}"
    return f"{head}\r\nAuthorization: Bearer {table.tokens['red']}\r\n\r\n{body}".encode()


def test_the_connection_drops_just_before_a_move_is_stored(server, client):
    table = client.slade()
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(raw_move(table)[:-1])
    ok(table.post("/moves", "red", version=0, move="spin"))
    assert len(table.moves()) == 1


def test_the_connection_drops_just_after_a_move_is_stored(server, client):
    table = client.slade()
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(raw_move(table))
        eventually(table.moves)
    refused(table.post("/moves", "red", version=0, move="spin"), 409)
    assert len(table.moves()) == 1


def test_a_socket_drops_while_its_move_is_being_stored(client):
    for _ in range(10):
        table = client.slade()
        with table.line("red") as line:
            line.move(0, "spin")
            line.socket.socket.shutdown(socket.SHUT_RDWR)
        assert table.post("/moves", "red", version=0, move="spin").status_code in (200, 409)
        assert len(table.moves()) == table.look()["version"] == 1


def test_of_many_moves_for_one_version_one_succeeds(client):
    table = client.slade()
    with ThreadPoolExecutor(8) as pool:
        answers = pool.map(lambda _: table.post("/moves", "red", version=0, move="spin"), range(8))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 7
    assert len(table.moves()) == 1


def test_of_many_claims_to_one_seat_one_succeeds(client):
    table = client.slade(seats={"red": "guest"})
    with ThreadPoolExecutor(8) as pool:
        answers = pool.map(lambda _: table.post("/seats/red/claim"), range(8))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 7


def test_a_wrong_token_and_then_the_right_one(client):
    table = client.slade()
    refused(table.get("", "wrong"), 401)
    refused(table.move("wrong", "spin"), 401)
    with table.line("wrong") as line:
        assert line.first["yours"] == []
    ok(table.move("red", "spin"))


@pytest.mark.parametrize("name", ["", "   ", None])
def test_a_blank_name_does_not_make_a_seat_look_free(client, name):
    table = client.slade(seats={"green": "guest"})
    table.claim("green", name=name)
    assert not table.seat("green")["open"]
    assert table.seat("green")["people"] == [{"name": None, "present": False}]
    refused(table.post("/seats/green/claim", name="Bob"), 409)


@pytest.mark.slow
def test_tables_that_nobody_joins_leave_memory_and_load_again(tmp_path):
    with Server(tmp_path, "--limit", "idle_seconds=0.2") as server, Client(server.url) as client:
        watched, *idle = (client.slade(moves=["spin 6"]) for _ in range(5))
        with watched.line():
            eventually(lambda: client.health()["tables_in_memory"] == 1)
        eventually(lambda: client.health() == {"tables": 5, "tables_in_memory": 0, "sockets": 0})
        assert [table.play("enter")["version"] for table in idle] == [2] * 4


@pytest.fixture(scope="module")
def proxy(tmp_path_factory):
    with Proxy() as proxy, Server(tmp_path_factory.mktemp("proxy"), "--url", proxy.url) as server:
        proxy.target = server.port
        yield proxy


@pytest.mark.slow
@pytest.mark.xdist_group("proxy")
@pytest.mark.parametrize("strip", [True, False])
def test_behind_a_proxy_under_a_sub_path(proxy, strip):
    proxy.strip, origin = strip, proxy.url.removesuffix(proxy.sub_path + "/")
    with Client(proxy.url, headers={"origin": origin}) as client:
        assert client.get(f"{origin}/api/health").status_code == 404
        assert ok(client.get("api/games"))["address"] == proxy.url
        for page in ("", "docs"):
            links = re.findall(r'(?:src|href)="([^"#]+)', client.get(page).text)
            assert links
            for link in links:
                assert not link.startswith("/")
                assert client.get(link).status_code == 200, link
        with client.slade().line("red", origin=origin) as line:
            line.move(0, "spin")
            assert line.next()["stored"] == 0


@pytest.mark.slow
@pytest.mark.xdist_group("proxy")
def test_the_sub_path_without_its_slash_leads_to_the_front_page(proxy):
    proxy.strip = False
    with Client(proxy.url, follow_redirects=True) as client:
        assert client.get(proxy.url.removesuffix("/")).url == proxy.url


def test_a_phone_wakes_up_while_its_old_socket_still_looks_open(client):
    table = client.slade(real_dice=True)
    with table.line("green"):
        table.play("spin 2", "pass")
        with table.line("green") as woken:
            assert (woken.first["version"], woken.first["yours"]) == (2, ["green"])
            woken.move(2, "spin 6")
            assert woken.next()["stored"] == 2


def test_one_client_stops_reading(server, client):
    """The talk fills the system's buffers. What follows is neither held up nor queued."""
    table = client.slade(moves=["spin 1"])
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)  # keeps the sender's small too
    narrow.connect(("127.0.0.1", server.port))
    with table.line(sock=narrow, max_queue=1, ping_interval=None) as sleeper:
        for _ in range(300):
            ok(table.post("/talk", "red", text="🤠" * 500))
        for version in range(1, 41, 2):
            ok(table.post("/moves", "red", version=version, move="enter"))
            ok(table.post("/take-back", "red", version=version + 1))
        sleeper.until(version=41)
    updates = [json.loads(text) for text in sleeper.heard]
    assert {update["version"] for update in updates} == {1, 41}
    assert sum(len(update.get("remarks", {}).get("said", [])) for update in updates) == 300
