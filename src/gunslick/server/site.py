"""Where the server is and whom it serves. Addresses are compared as a browser writes them."""

import ipaddress
import socket
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import unquote, urlsplit

from pydantic_core import Url

from gunslick.core.own_bots import OwnBot


@dataclass(frozen=True)
class Site:
    public_url: str | None = None  # where a proxy shows us
    lan_url: str | None = None
    invited_only: bool = False  # whether others may make tables
    push_services: tuple[str, ...] = ()
    own_bots: tuple[tuple[str, OwnBot], ...] = ()

    @property
    def url_for_friends(self) -> str | None:
        return self.public_url or self.lan_url

    @cached_property
    def prefix(self) -> str:
        return unquote(urlsplit(self.public_url or "").path).rstrip("/")

    @cached_property
    def _names(self) -> set[str]:
        machine = socket.gethostname()
        names = ("localhost", machine, f"{machine.partition('.')[0]}.local")
        urls = [self.public_url or "", self.lan_url or "", *(f"http://{name}" for name in names)]
        return {place[0] for place in map(_place, urls) if place}

    def answers_to(self, host: str) -> bool:
        """A strange name that leads here is a page of another site, by DNS rebinding."""
        name, _ = _place(f"http://{host}") or ("", None)
        try:
            return name in self._names or bool(ipaddress.ip_address(name.strip("[]")))
        except ValueError:
            return False

    def is_own_page(self, origin: str, *hosts: str) -> bool:
        scheme = origin.partition("://")[0]
        ours = [f"{scheme}://{host}" for host in hosts] + [self.public_url or ""]
        return (page := _place(origin)) is not None and page in map(_place, ours)


def _place(url: str) -> tuple[str, int | None] | None:
    """The host, in small ASCII letters and without a last dot, and the port, named or not."""
    try:
        parsed = Url(url)
    except ValueError:
        return None
    return (parsed.host.removesuffix("."), parsed.port) if parsed.host else None
