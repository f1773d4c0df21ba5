"""The addresses under which the server is known."""

import ipaddress
import socket
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import unquote, urlsplit


@dataclass(frozen=True)
class Site:
    public_url: str | None = None  # where a proxy shows us
    lan_url: str | None = None

    @property
    def url_for_friends(self) -> str | None:
        return self.public_url or self.lan_url

    @cached_property
    def prefix(self) -> str:
        return unquote(urlsplit(self.public_url or "").path).rstrip("/")

    @cached_property
    def _names(self) -> set[str | None]:
        machine = socket.gethostname().lower()
        given = {urlsplit(url).hostname for url in (self.public_url, self.lan_url) if url}
        return {"localhost", machine, f"{machine.partition('.')[0]}.local", *given}

    def answers_to(self, host: str) -> bool:
        """A strange name that leads here is a page of another site, by DNS rebinding."""
        try:
            name = urlsplit(f"//{host}").hostname
            return name in self._names or bool(ipaddress.ip_address(name or ""))
        except ValueError:
            return False

    def is_own_page(self, origin: str, *hosts: str) -> bool:
        authority = origin.lower().partition("://")[2]
        ours = [*hosts, urlsplit(self.public_url or "").netloc]
        return bool(authority) and authority in (host.lower() for host in ours)
