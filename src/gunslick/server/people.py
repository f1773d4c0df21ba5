"""Who a request comes from. A person is known by the key of one of his devices, kept in a cookie.

A table knows only the digests of its tokens. A person owns some of those, and names the one that he
means with `@SEAT`, or `@` for the host's, in a token's place.
"""

from collections.abc import Iterable
from http import HTTPStatus

from starlette.requests import HTTPConnection
from starlette.responses import Response

from gunslick.server.refused import Refused
from gunslick.server.seating import SPECTATOR, Caller, digest_of
from gunslick.server.store import club, places
from gunslick.server.store import people as stored
from gunslick.server.store.people import Device
from gunslick.server.store.tables import Store
from gunslick.server.table import Table

OWN = "@"  # no token begins with it
# A page of another site cannot add a header without asking, and is never given leave.
HEADER = "x-gunslick"
COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow; each visit renews it


class People:
    def __init__(self, store: Store) -> None:
        self._reader = store.reader
        # A cookie belongs to a host, whatever the port, so two servers there need two names.
        self.cookie = f"gunslick-{club.fact(store.reader, 'server')}"
        self.era = 0  # rises when a device changes hands, so that sockets look at theirs again

    def key_of(self, connection: HTTPConnection) -> str | None:
        """A socket has no headers of a page's own, but always has its Origin checked."""
        meant = HEADER in connection.headers or connection.scope["type"] == "websocket"
        return connection.cookies.get(self.cookie) if meant else None

    def device(self, key: str | None) -> Device | None:
        return stored.device_of(self._reader, digest_of(key)) if key else None

    def hand_over(self, response: Response, key: str, *, secure: bool) -> None:
        """With no path, it goes to the folder of the route that sets it, under any proxy."""
        response.set_cookie(
            self.cookie,
            key,
            COOKIE_SECONDS,
            path=None,
            secure=secure,
            httponly=True,
            samesite="strict",
        )

    def callers(self, table: Table, tokens: Iterable[str], device: Device | None) -> list[Caller]:
        """For a socket: `@` stands for all that the person has here. Dead tokens are left out."""
        digests: list[str] = []
        for token in tokens:
            if token.startswith(OWN):
                order = [*table.seating.seats, *table.seating.bench, None]
                his = sorted(self.places(table, device), key=lambda place: order.index(place.seat))
                digests += (place.digest for place in his)
            elif not stored.is_revoked(self._reader, digest := digest_of(token)):
                digests.append(digest)
        return [caller for caller in map(table.seating.holder_of, dict.fromkeys(digests)) if caller]

    def identify(self, table: Table, token: str | None, device: Device | None) -> Caller:
        if token is None:
            return SPECTATOR
        for caller in self.callers(table, [token], device):
            if not token.startswith(OWN) or (caller.seat or "") == token.removeprefix(OWN):
                return caller
        raise Refused(HTTPStatus.UNAUTHORIZED, "This token belongs to no seat at this table")

    def places(self, table: Table, device: Device | None) -> list[places.Place]:
        return places.of_a_person(self._reader, table.number, device.person) if device else []
