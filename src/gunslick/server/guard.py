"""What every request passes first: its Host, Origin, rate, size and nesting."""

import asyncio
import re
from collections.abc import Callable
from contextlib import ExitStack
from http import HTTPStatus
from urllib.parse import quote

import numpy as np
from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gunslick.server.limits import Limits, Rate
from gunslick.server.refused import Refused
from gunslick.server.responses import refusal
from gunslick.server.site import Site
from gunslick.server.uploads import Uploads

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; frame-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
SAFETY_HEADERS = {
    b"content-security-policy": POLICY.encode(),
    b"x-content-type-options": b"nosniff",
    b"referrer-policy": b"same-origin",
    b"cache-control": b"no-cache",
}
# Where a socket finds its own `receive` and `send`, without the wrappers of the layers below.
BARE = "gunslick.bare"
# These take a file as it was saved; their own readers check its nesting.
MAP_ROUTE = "/api/workshop/maps"
FILE_ROUTES = {
    "/api/analyses",
    "/api/gazette",
    "/api/replays",
    "/api/scenarios",
    "/api/workshop/drafts",
    MAP_ROUTE,
}
# These take a whole scenario or record, and so does every route under the prefixes.
LARGE_ROUTES = {"/api/campaigns", "/api/tables", "/api/pad", *FILE_ROUTES}
LARGE_PREFIXES = ("/api/kits/", "/api/workshop/")
# Four times what the largest town has. A million would stop the event loop for most of a second.
MOST_LISTS = 100_000

_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_ALL_BUT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")


def check_nesting(document: bytes, limit: int) -> None:
    """Before parsing. pydantic-core's depth limit is fixed at 200, and it counts no lists."""
    if document.count(b"[") + document.count(b"{") <= limit:
        return
    steps = _STRING.sub(b"", document).translate(_STEPS, _ALL_BUT_BRACKETS)
    if np.frombuffer(steps, np.int8).cumsum().max(initial=0) > limit:
        message = f"This is nested more deeply than the limit of {limit}"
        raise Refused(HTTPStatus.UNPROCESSABLE_ENTITY, message)
    if steps.count(1) > MOST_LISTS:
        message = f"This has more than the limit of {MOST_LISTS:,} lists and objects"
        raise Refused(HTTPStatus(413), message)


def address_of(scope: Scope) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""


class Guard:
    def __init__(self, app: ASGIApp, site: Site, limits: Limits, requests: Rate) -> None:
        self.app, self.site, self.limits, self.requests = app, site, limits, requests
        self.uploads = Uploads(limits)
        self.on_stopping: list[Callable[[], None]] = [self.uploads.close]

    def stop_working(self) -> None:
        """Refuses whatever waits for a worker, so that no request holds a shutdown up."""
        while self.on_stopping:
            self.on_stopping.pop(0)()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                given = {name for name, _ in message["headers"]}
                extra = (pair for pair in SAFETY_HEADERS.items() if pair[0] not in given)
                message["headers"] = [*message["headers"], *extra]
            await send(message)

        # A proxy may pass its sub-path on, or strip it.
        path, prefix = scope["path"], self.site.prefix
        if prefix and path.startswith(prefix + "/"):
            scope = {**scope, "path": path.removeprefix(prefix)}
        app = self.app
        if prefix and path == prefix and scope["type"] == "http":
            app = RedirectResponse(quote(prefix) + "/")  # relative links need the slash
        with ExitStack() as held:
            try:
                self._check_sender(scope)
                if scope["type"] == "http":
                    receive = _replaying(await self._body(scope, receive, held), receive)
                    scope = _as_json(scope)
                else:
                    scope[BARE] = receive, send
            except ClientDisconnect:
                return None
            except Refused as error:
                if scope["type"] == "websocket":
                    return await send({"type": "websocket.close"})
                return await refusal(error)(scope, receive, send_safely)
            return await app(scope, receive, send_safely if scope["type"] == "http" else send)

    def _check_sender(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        if not self.site.answers_to(host):
            message = "The server does not answer to this name; start it with --url to allow it"
            raise Refused(HTTPStatus.BAD_REQUEST, message)
        origin, behind = headers.get("origin"), headers.get("x-forwarded-host", host)
        if origin is not None and not self.site.is_own_page(origin, host, behind):
            raise Refused(HTTPStatus.FORBIDDEN, "Pages of another site cannot use this server")
        self.requests.spend(address_of(scope))

    def _room_for(self, path: str) -> int:
        if path == MAP_ROUTE:
            return self.limits.map_bytes
        large = path in LARGE_ROUTES or path.startswith(LARGE_PREFIXES)
        return self.limits.upload_bytes if large else self.limits.message_bytes

    async def _body(self, scope: Scope, receive: Receive, held: ExitStack) -> bytes:
        """Starlette's own limit answers in plain text, without the `detail` that clients read."""
        limit = self._room_for(scope["path"])
        too_large = Refused(HTTPStatus(413), f"This is larger than the limit of {limit:,} bytes")
        request = Request(scope, receive)
        if (announced := int(request.headers.get("content-length", 0))) > limit:
            raise too_large
        address = address_of(scope)
        if scope["path"] == MAP_ROUTE:
            held.enter_context(self.uploads.a_map(address))
        size = limit if "transfer-encoding" in request.headers else announced
        if size > self.limits.message_bytes:
            held.enter_context(self.uploads.room_for(size, address))
        body = bytearray()
        try:
            async with asyncio.timeout(seconds := self.limits.upload_seconds):
                async for chunk in request.stream():
                    body += chunk
                    if len(body) > limit:
                        raise too_large
        except TimeoutError:
            message = f"This took longer to send than the limit of {seconds:g} s"
            raise Refused(HTTPStatus.REQUEST_TIMEOUT, message) from None
        if scope["path"] not in FILE_ROUTES:
            if len(body) > self.limits.message_bytes:
                await self.uploads.turn_to_parse(len(body), address)
            check_nesting(bytes(body), self.limits.nesting)
        return bytes(body)


def _as_json(scope: Scope) -> Scope:
    """curl calls any body a form. Other sites' forms have been turned away by their Origin."""
    headers = [pair for pair in scope["headers"] if pair[0] != b"content-type"]
    return {**scope, "headers": [*headers, (b"content-type", b"application/json")]}


def _replaying(body: bytes, receive: Receive) -> Receive:
    waiting: list[Message] = [{"type": "http.request", "body": body}]

    async def again() -> Message:
        return waiting.pop() if waiting else await receive()

    return again
