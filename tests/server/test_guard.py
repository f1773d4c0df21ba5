"""Host, Origin and the headers that every answer carries."""

import socket

import pytest
from websockets.exceptions import InvalidStatus

from tests.server.client import ok, refused


@pytest.mark.parametrize("host", ["localhost:8960", "LOCALHOST", "[::1]:80", "192.168.1.20:8960"])
def test_the_server_answers_to_its_own_names_and_to_addresses(client, host):
    ok(client.get("api/health", headers={"host": host}))


@pytest.mark.parametrize("host", ["rebound.example", "localhost.example", "", "[", "127.0.0.1.x"])
def test_a_strange_host_is_refused(client, host):
    refused(client.get("api/health", headers={"host": host}), 400, "--url")


@pytest.mark.parametrize("origin", ["https://other.example", "http://127.0.0.1:1", "null", ""])
def test_a_page_of_another_site_is_refused(client, origin):
    before = client.health()["tables"]
    answer = client.post("api/tables", json={"game": "slade"}, headers={"origin": origin})
    refused(answer, 403, "another site")
    assert "access-control-allow-origin" not in answer.headers
    assert client.health()["tables"] == before
    with pytest.raises(InvalidStatus, match="403"), client.slade().line(origin=origin):
        pass


def test_our_own_page_is_let_in(server, client):
    origin = server.url.removesuffix("/")
    ok(client.post("api/tables", json={"game": "slade"}, headers={"origin": origin}))
    with client.slade().line(origin=origin) as line:
        assert line.first["version"] == 0


@pytest.mark.parametrize("path", ["", "docs", "api/rules/slade", "api/health", "no-such-page"])
def test_every_answer_carries_a_strict_policy(client, path):
    headers = client.get(path).headers
    policy = dict(rule.split(" ", 1) for rule in headers["content-security-policy"].split("; "))
    assert policy["script-src"] == policy["connect-src"] == "'self'"
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["x-content-type-options"] == "nosniff"


def test_a_seats_view_is_never_cached(client):
    assert client.slade().get("", "red").headers["cache-control"] == "no-store"


@pytest.mark.parametrize("path", ["/../app.py", "/%2e%2e/app.py", "/..%2fapp.py", "/a%00b"])
def test_only_the_clients_files_are_served(server, path):
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        assert connection.recv(100).startswith(b"HTTP/1.1 404")
