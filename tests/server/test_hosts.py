"""Names and addresses in every spelling, and a listening socket that goes away."""

import os
import signal
import socket
from contextlib import suppress

import httpx
import pytest

from gunslick.server.site import Site
from tests.server.client import Client, eventually, ok, refused
from tests.support.serving import Server

# What the host gives to --url, and how a browser then writes the origin.
SPELLINGS = {
    "https://example.org:443/": "https://example.org",
    "http://example.org:80/play": "http://example.org",
    "HTTPS://Example.ORG:8443": "https://example.org:8443",
    "https://example.org./": "https://example.org",
    "https://example.org/": "https://example.org.",
    "https://straße.example/": "https://xn--strae-oqa.example",
    "https://ШЕРИФ.example:443": "https://xn--e1agxrq.example",
    "https://friend@example.org/": "https://example.org",
    "http://[0:0::1]:8000/": "http://[::1]:8000",
}


@pytest.mark.parametrize(("url", "origin"), SPELLINGS.items())
def test_the_public_address_is_known_as_a_browser_writes_it(url, origin):
    site = Site(url)
    assert site.answers_to(origin.partition("://")[2])
    assert site.is_own_page(origin, "127.0.0.1:8960")
    assert not site.answers_to("example.org.example")
    for other in ("https://example.org:444", "https://www.example.org", "null", ""):
        assert not site.is_own_page(other, "127.0.0.1:8960", "")


def test_a_proxy_may_name_the_usual_port_in_its_host_header():
    assert Site().is_own_page("https://example.org", "example.org:443")
    assert not Site().is_own_page("http://example.org", "example.org:443")


@pytest.mark.slow
def test_moves_are_taken_under_such_an_address(tmp_path):
    headers = {"host": "xn--bcher-kva.example", "origin": "https://xn--bcher-kva.example"}
    with (
        Server(tmp_path, "--url", "https://Bücher.example:443/spät") as server,
        Client(f"{server.url}spät/", headers=headers) as client,
    ):
        assert client.slade().play("spin")["version"] == 1


def dual_stack_loopback(tmp_path):
    """As `--host ::`, but on the loopback address alone."""
    server = Server(tmp_path, "--host", "::ffff:127.0.0.1", "--limit", "new_tables_per_hour=1")
    both = "s.create_server = lambda *a, usual=s.create_server, **k: usual(*a, **k | BOTH)"
    script = f"import socket as s; BOTH = dict(dualstack_ipv6=True); {both}"
    server.command[1:3] = ["-c", f"{script}; import gunslick.__main__"]
    return server


def new_table(server, visitor):
    with Client(f"http://127.0.0.1:{server.port}/") as client:
        headers = {"x-forwarded-for": visitor}
        return client.post("api/tables", json={"game": "slade"}, headers=headers)


@pytest.mark.slow
@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="needs IPv6")
def test_an_ipv4_proxy_is_believed_on_a_dual_stack_socket(tmp_path):
    with dual_stack_loopback(tmp_path) as server:
        ok(new_table(server, "127.1.0.1"))
        ok(new_table(server, "127.1.0.2"))
        refused(new_table(server, "::ffff:127.1.0.2"), 429)


@pytest.mark.slow
@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="needs IPv6")
@pytest.mark.parametrize(("proxies", "status"), [("::1, 127.0.0.0/24", 200), ("127.0.0.2", 429)])
def test_only_the_named_proxies_are_believed_there(tmp_path, proxies, status):
    server = dual_stack_loopback(tmp_path)
    server.settings["env"] = os.environ | {"FORWARDED_ALLOW_IPS": proxies}
    with server:
        ok(new_table(server, "127.1.0.1"))
        assert new_table(server, "127.1.0.2").status_code == status


# What asyncio does on Windows after an error in accept: it stops accepting, and closes the socket.
FAILING_ACCEPT = """
import asyncio.selector_events as events, pathlib, sys
sys.modules["uvloop"] = None
accept, fault = events.BaseSelectorEventLoop._accept_connection, pathlib.Path({!r})
def failing(loop, factory, listener, *more):
    if not fault.exists():
        return accept(loop, factory, listener, *more)
    loop.remove_reader(listener)
    listener.close()
    fault.unlink()
events.BaseSelectorEventLoop._accept_connection = failing
import gunslick.__main__
"""


@pytest.mark.slow
def test_it_listens_again_when_asyncio_closes_its_socket(tmp_path):
    def healthy():
        with suppress(httpx.TransportError):
            return client.get("api/health").is_success

    server, fault = Server(tmp_path), tmp_path / "fault"
    server.command[1:3] = ["-c", FAILING_ACCEPT.format(str(fault))]
    with server, Client(server.url) as client:
        table = client.slade()
        with table.line("red"):
            for _ in range(2):
                fault.touch()
                eventually(healthy)
                assert not fault.exists()
            assert table.play("spin")["version"] == 1
            assert client.health()["sockets"] == 1
        server.process.terminate()
        assert server.process.wait(30) == 0
    assert server.log.read_text() == ""


@pytest.mark.slow
def test_a_closed_terminal_stops_it_in_good_order(tmp_path):
    server = Server(tmp_path)
    server.settings["preexec_fn"] = lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL)
    with server, Client(server.url) as client:
        client.slade().play("spin")
        server.process.send_signal(signal.SIGHUP)
        assert server.process.wait(30) == 0
    assert server.log.read_text() == ""
    assert not list(server.data.glob("*-wal"))
