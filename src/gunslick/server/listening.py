"""Opens the port and runs the server on it."""

import errno
import gc
import ipaddress
import signal
import socket
import sqlite3
import sys
from collections.abc import Callable
from contextlib import suppress

import ifaddr
import uvicorn

from gunslick.core.errors import GunslickError
from gunslick.server.app import create_app
from gunslick.server.limits import Limits
from gunslick.server.site import Site

SHUTDOWN_SECONDS = 3
VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun")


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()  # the LAN address that we give is IPv4
    try:
        bound = socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    except (OSError, TypeError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise GunslickError(
                f"Port {port} is in use, perhaps by another Gunslick server; "
                "stop that program, or choose another port with --port"
            ) from None
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise GunslickError(f"The server cannot listen on {host}, port {port}: {cause}") from None
    # asyncio turns Nagle's 40 ms delay off only on a socket that names its protocol.
    return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, bound.detach())


def urls_of(listener: socket.socket) -> tuple[str, str | None]:
    """The address for this machine, and the one for others on the network if they can get in."""
    host, port = listener.getsockname()[:2]
    address = ipaddress.ip_address(host)
    if address.is_unspecified:
        lan = _lan_address()
        return _url("::1" if ":" in host else "127.0.0.1", port), lan and _url(lan, port)
    return _url(host, port), None if address.is_loopback else _url(host, port)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _lan_address() -> str | None:
    """The likeliest of this machine's addresses: on a real adapter, and of a home network."""
    found = [
        (adapter.nice_name.startswith(VIRTUAL_ADAPTERS), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    return min(found)[-1] if found else None


def run(
    listener: socket.socket,
    database: sqlite3.Connection,
    site: Site,
    limits: Limits,
    when_ready: Callable[[], None],
) -> None:
    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            _tune_python()
            when_ready()

    _allow_open_files(limits.sockets)
    config = uvicorn.Config(
        create_app(database, site, limits),
        http="h11",  # the other parser puts no limit on the size of headers
        log_level="warning",
        access_log=False,
        server_header=False,
        ws_max_size=limits.message_bytes,
        ws_per_message_deflate=False,  # it would cost each socket a third of a megabyte
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        limit_concurrency=2 * limits.sockets + 100,
    )
    # uvicorn raises the signal again once it has stopped, and the database has yet to be closed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        Server(config).run([listener])


def _tune_python() -> None:
    # By default the collector stops everything, many times a second, to walk through the
    # libraries and the open sockets. Moves make hardly any cycles for it to find.
    gc.freeze()
    gc.set_threshold(20_000)
    # A thinking bot may keep the loop and the store waiting this long at each call into C.
    sys.setswitchinterval(0.001)


def _allow_open_files(sockets: int) -> None:
    if sys.platform == "win32":  # it has no such limit
        return
    with suppress(ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * sockets + 200
        if 0 <= soft < wanted:
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (min(wanted, hard) if hard > 0 else wanted, hard)
            )
