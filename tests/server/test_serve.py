"""`gunslick serve`: where it listens, what it prints, and when it will not start."""

import signal
import subprocess
import sys

import ifaddr
import pytest
import segno
from typer.testing import CliRunner

from gunslick.cli import app
from gunslick.core.errors import GunslickError
from gunslick.server import listening
from tests.server.client import Client
from tests.support.serving import Server

# Half blocks, in which a light module is drawn and a dark one is left blank.
UPPER_DARK, LOWER_DARK = " ▄", " ▀"


def serve(*arguments):
    command = ["serve", "--no-browser", *map(str, arguments)]
    return CliRunner().invoke(app, command, catch_exceptions=False).stdout


@pytest.fixture
def banner(tmp_path, monkeypatch):
    """What it prints on a machine with these adapters. The port is opened, but never served."""

    def printed(host, **addresses):
        adapters = [
            ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        monkeypatch.setattr(listening, "run", lambda *given: given[-1]())
        return serve("--port", 0, "--data", tmp_path, *(["--host", host] if host else []))

    return printed


def test_it_listens_on_loopback_unless_told_otherwise(server, banner):
    assert server.url.startswith("http://127.0.0.1:")
    assert "Only this computer can reach it" in banner(None, wlan0="192.168.1.20")


def test_open_to_the_network_it_prints_the_lan_address_and_its_qr_code(banner):
    adapters = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth1": "169.254.3.4"}
    _, invitation, *picture, _ = banner("0.0.0.0", **adapters, wlan0="192.168.1.20").splitlines()
    assert invitation.startswith("Friends can join at http://192.168.1.20:")
    rows = [
        [int(block in dark) for block in line[2:-2]]
        for line in picture[1:]
        for dark in (UPPER_DARK, LOWER_DARK)
    ]
    code = [list(row) for row in segno.make_qr(invitation.split()[-1]).matrix]
    assert rows[: len(code)] == code


@pytest.mark.parametrize(
    "virtual",
    [
        {"VirtualBox Host-Only Ethernet Adapter": "192.168.56.1"},
        {"VMware Virtual Ethernet Adapter for VMnet8": "192.168.30.1"},
        {"Hyper-V Virtual Ethernet Adapter #2": "192.168.0.17"},
        {"TAP-Windows Adapter V9": "10.0.0.2", "Tailscale Tunnel": "100.64.0.7"},
        {"bridge100": "192.168.64.1", "utun3": "10.0.0.2"},
        {"Adaptador desconocido": "192.168.137.1"},
    ],
    ids=lambda adapters: next(iter(adapters)),
)
@pytest.mark.parametrize(
    ("real", "ip"), [("Intel(R) Wi-Fi 6 AX201 160MHz", "192.168.178.20"), ("en0", "10.0.0.9")]
)
def test_friends_are_not_sent_to_a_virtual_adapter(banner, virtual, real, ip):
    assert f"Friends can join at http://{ip}:" in banner("0.0.0.0", **virtual, **{real: ip})


def test_without_a_network_it_says_so(banner):
    assert "on no network" in banner("0.0.0.0", lo="127.0.0.1")


@pytest.mark.slow
def test_a_busy_port_gets_a_clear_message(server, tmp_path):
    command = [*Server(tmp_path).command, "--port", str(server.port)]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert ended.returncode == 2
    assert ended.stderr.startswith(f"gunslick: Port {server.port} is in use")
    assert not (tmp_path / "data").exists()


@pytest.mark.slow
def test_a_second_server_on_the_same_folder_is_refused(server, client):
    ended = subprocess.run(
        [*server.command, "--port", "0"], capture_output=True, text=True, timeout=60
    )
    assert ended.returncode == 2
    assert ended.stderr.startswith(f"gunslick: {server.data}: Another Gunslick server")
    assert client.slade().play("spin")["version"] == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--limit", "socket=5"], "did you mean 'sockets'"),
        (["--limit", "tables=0"], "from 1 up"),
        (["--limit", "tables"], "tables: This is empty"),
        (["--url", "example.org"], "should read like"),
        (["--url", "http://[/"], "should read like"),
        (["--data", __file__], "cannot be opened"),
    ],
)
def test_bad_arguments_are_refused_with_their_cause(tmp_path, arguments, cause):
    with pytest.raises(GunslickError, match=cause):
        serve("--port", 0, "--data", tmp_path, *arguments)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="It has no SIGINT to send")
def test_ctrl_c_stops_it_quietly_while_people_are_playing(tmp_path):
    with Server(tmp_path) as server, Client(server.url) as client:
        client.showdown(seats=dict.fromkeys(("butters", "doud", "law"), "deputy"))
        with client.slade().line("red"):
            server.process.send_signal(signal.SIGINT)
            assert server.process.wait(30) == 0
    assert server.log.read_text() == ""


@pytest.mark.slow
def test_the_clients_files_have_their_types_whatever_the_system_says(tmp_path):
    """Python reads them from the registry on Windows, where any program may change them."""
    mislead = "[mimetypes.add_type('text/plain', s) for s in ('.css', '.html', '.js', '.svg')]"
    server = Server(tmp_path)
    server.command[1:3] = ["-c", f"import mimetypes; {mislead}; import gunslick.__main__"]
    with server, Client(server.url) as client:
        pages = ("styles/base.css", "", "main.js", "icon.svg")
        kinds = [client.get(page).headers["content-type"].partition(";")[0] for page in pages]
    assert kinds == ["text/css", "text/html", "text/javascript", "image/svg+xml"]
