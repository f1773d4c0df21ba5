"""uvicorn's WebSocket protocol, with a way to send that needs no task, and fewer system calls.

It stops reading after every message and starts again once that is taken, which is nearly always at
once. Here the stop takes effect only if more arrives meanwhile, so a flood is held back as before.
"""

import asyncio
import struct
from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode, apply_mask  # type: ignore[attr-defined]  # in C
from websockets.protocol import State

OUTLET = "gunslick.outlet"  # where a socket's scope has its protocol
_LAST, _TEXT, _MASKED, _HEAD, _SHORT, _MEDIUM = 0x80, 0x81, 0x80, 6, 126, 1 << 16  # RFC 6455, 5.2


class _Unhurried:
    """A transport that notes the wish to pause."""

    def __init__(self, transport: Any) -> None:
        self._transport, self.write, self.is_closing = (
            transport,
            transport.write,
            transport.is_closing,
        )
        self._wished = self._paused = False

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    def pause_reading(self) -> None:
        self._wished = True

    def pause_if_wished(self) -> None:
        if self._wished and not self._paused:
            self._paused = True
            self._transport.pause_reading()

    def resume_reading(self) -> None:
        if self._paused:
            self._transport.resume_reading()
        self._wished = self._paused = False


class Protocol(WebSocketsSansIOProtocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._unhurried = _Unhurried(transport)
        self._in_step = True
        super().connection_made(cast(asyncio.BaseTransport, self._unhurried))

    def data_received(self, data: bytes) -> None:
        self._unhurried.pause_if_wished()
        # Nearly always one short frame comes whole. Once anything else has, the parser may be
        # in the middle of a message, and so it gets all the rest.
        size = len(data) - _HEAD
        whole = size >= 0 and data[0] & _LAST and data[1] == _MASKED | size and size < _SHORT
        greeting = not self.handshake_initiated and data.endswith(b"\r\n\r\n")
        self._in_step &= bool(whole or greeting)
        if self._in_step and data[0] == _TEXT and self.is_open:
            self.handle_text(Frame(Opcode.TEXT, apply_mask(data[_HEAD:], data[2:_HEAD])))
        else:
            super().data_received(data)

    @property
    def is_open(self) -> bool:
        return self.conn.state is State.OPEN

    async def run_asgi(self) -> None:
        scope: Any = self.scope
        scope[OUTLET] = self
        await super().run_asgi()

    @property
    def is_free(self) -> bool:
        """Whether a message would go out now."""
        return self.is_open and self.writable.is_set() and not self.transport.is_closing()

    def send_at_once(self, text: bytes) -> None:
        """A whole text frame. Only while it is free."""
        if (size := len(text)) < _SHORT:
            head = struct.pack("!BB", _TEXT, size)
        elif size < _MEDIUM:
            head = struct.pack("!BBH", _TEXT, _SHORT, size)
        else:
            head = struct.pack("!BBQ", _TEXT, _SHORT + 1, size)
        self.transport.write(head + text)
