"""A small reverse proxy on loopback that shows a server under a sub-path, sockets included.

with Proxy() as proxy, Server(folder, "--url", proxy.url) as server:
    proxy.target = server.port
"""

import socket
import threading
from contextlib import suppress
from typing import Self

LOOPBACK = "127.0.0.1"
NOT_FOUND = b"HTTP/1.1 404 Not Found\r\ncontent-length: 0\r\nconnection: close\r\n\r\n"


class Proxy:
    """Like nginx by default, it strips the sub-path and puts the server's address in Host."""

    def __init__(self, sub_path: str = "/games/gunslick", *, strip: bool = True) -> None:
        self.sub_path, self.strip = sub_path, strip
        self.target = 0  # the server's port
        self._listener = socket.create_server((LOOPBACK, 0))
        self._clients: set[socket.socket] = set()
        self.url = f"http://{LOOPBACK}:{self._listener.getsockname()[1]}{sub_path}/"

    def cut(self) -> None:
        """Drop every connection, as a network does."""
        for client in list(self._clients):
            _hang_up(client)

    def __enter__(self) -> Self:
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        _hang_up(self._listener)
        self._listener.close()
        self.cut()

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                threading.Thread(target=self._serve, args=[client], daemon=True).start()

    def _serve(self, client: socket.socket) -> None:
        self._clients.add(client)
        with suppress(OSError), client:
            received = b""
            while b"\r\n\r\n" not in received and (more := client.recv(65536)):
                received += more
            head, whole, body = received.partition(b"\r\n\r\n")
            if whole and (passed_on := self._rewritten(head.decode("latin-1"))):
                with socket.create_connection((LOOPBACK, self.target)) as server:
                    server.sendall(passed_on.encode("latin-1") + whole + body)
                    threading.Thread(target=_pipe, args=[client, server], daemon=True).start()
                    _pipe(server, client)
            else:
                client.sendall(NOT_FOUND)
        self._clients.discard(client)

    def _rewritten(self, head: str) -> str | None:
        request, *headers = head.split("\r\n")
        method, path, protocol = request.split()
        if path != self.sub_path and not path.startswith(self.sub_path + "/"):
            return None
        if self.strip:
            path = path.removeprefix(self.sub_path) or "/"
        upgrade = any(line.lower().startswith("upgrade:") for line in headers)
        kept = [line for line in headers if not line.lower().startswith(("host:", "connection:"))]
        # One request a connection, so that all after the head can be passed on unread.
        ours = [
            f"Host: {LOOPBACK}:{self.target}",
            f"Connection: {'Upgrade' if upgrade else 'close'}",
        ]
        return "\r\n".join([f"{method} {path} {protocol}", *ours, *kept])


def _pipe(source: socket.socket, sink: socket.socket) -> None:
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
    _hang_up(sink)


def _hang_up(connection: socket.socket) -> None:
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
