"""The room that the server gives to maps, and to their pictures."""

import socket
from contextlib import ExitStack

from gunslick.showdown.workshop.maps import import_map
from tests.server.client import eventually, ok, refused
from tests.showdown.workshop.charts import chart, painted

ROUTE = "/api/workshop/maps"


def announced(server, length, address="127.0.0.1"):
    """A connection that has promised a map, and has sent none of it."""
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    head = f"POST {ROUTE} HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\n"
    head += f"X-Forwarded-For: {address}\r\n"
    connection.sendall(f"{head}Content-Length: {length}\r\n\r\n".encode())
    return connection


def test_a_map_has_a_limit_of_its_own(server, client):
    ok(client.post(ROUTE, content=chart().ljust(5_000_000)))
    with announced(server, 64_000_001) as connection:
        assert b" 413 " in connection.recv(100)


def test_maps_at_once(server, client):
    with ExitStack() as held:
        for address in ("127.2.0.1", "127.2.0.2"):
            ok(client.post(ROUTE, content=chart()))
            assert b" 100 " in held.enter_context(announced(server, 64_000_000, address)).recv(100)
            with announced(server, 1000, address) as second_of_his:
                assert b" 503 " in second_of_his.recv(100)
        refused(client.post(ROUTE, content=b""), 503, "busy with other maps")
    eventually(lambda: client.post(ROUTE, content=chart()).is_success)


def test_the_picture_comes_with_the_board_and_not_with_moves(client):
    town = import_map(chart(image=painted())).document
    table = client.showdown(options={"scenario": town})
    assert ok(table.get("/board"))["board"]["picture"] == town["picture"]
    with table.line("doud") as line:
        answer = table.move("butters", "done")
        line.until(version=ok(answer)["version"])
    assert not any("data:image" in text for text in [answer.text, *line.heard])
