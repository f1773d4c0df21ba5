"""Opens the port and runs the server on it."""

import asyncio
import errno
import gc
import signal
import socket
import sqlite3
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import uvicorn

from gunslick.core.errors import GunslickError
from gunslick.server import addresses
from gunslick.server.app import create_app
from gunslick.server.limits import Limits
from gunslick.server.site import Site
from gunslick.server.sockets import Protocol

BACKLOG = 2048
SHUTDOWN_SECONDS = 1  # for open requests


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()  # the LAN address that we give is IPv4
    try:
        bound = socket.create_server(
            (host, port), family=family, backlog=BACKLOG, dualstack_ipv6=both
        )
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


class _Server(uvicorn.Server):
    def __init__(
        self,
        config: uvicorn.Config,
        listener: socket.socket,
        when_ready: Callable[[], None],
        when_stopping: Callable[[], None],
    ) -> None:
        super().__init__(config)
        self._listener, self._address = listener, listener.getsockname()[:2]
        self._when_ready, self._when_stopping = when_ready, when_stopping

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        _tune_python()
        self._when_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._when_stopping()  # so that requests which wait for a worker are answered at once
        await super().shutdown(sockets)

    async def on_tick(self, counter: int) -> bool:
        # On Windows, asyncio closes it for good if a client hangs up while being accepted.
        if self._listener.fileno() == -1:
            with suppress(GunslickError):  # the next tick tries again
                await self._listen_again()
        return await super().on_tick(counter)

    async def _listen_again(self) -> None:
        protocol: Any = self.config.http_protocol_class
        shared = {"server_state": self.server_state, "app_state": self.lifespan.state}
        self._listener = listen(*self._address)
        server = await asyncio.get_running_loop().create_server(
            lambda: protocol(self.config, **shared), sock=self._listener, backlog=BACKLOG
        )
        self.servers = [server]


def run(
    listener: socket.socket,
    database: sqlite3.Connection,
    site: Site,
    limits: Limits,
    when_ready: Callable[[], None],
) -> None:
    _allow_open_files(limits.sockets)
    guard = create_app(database, site, limits)
    config = uvicorn.Config(
        addresses.with_plain_clients(guard),
        forwarded_allow_ips=addresses.trusted_proxies(),
        http="h11",  # the other parser puts no limit on the size of headers
        ws=Protocol,
        log_level="warning",
        access_log=False,
        server_header=False,
        ws_max_size=limits.message_bytes,
        ws_per_message_deflate=False,  # it would cost each socket a third of a megabyte
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        limit_concurrency=2 * limits.sockets + 100,
    )
    server = _Server(config, listener, when_ready, guard.stop_working)
    # uvicorn raises the signal again once it has stopped, and the database has yet to be closed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
    with suppress(KeyboardInterrupt):
        server.run([listener])


def _tune_python() -> None:
    # By default the collector stops everything, many times a second, to walk through the
    # libraries and the open sockets. Moves make hardly any cycles for it to find.
    gc.freeze()
    gc.set_threshold(20_000, 30)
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
