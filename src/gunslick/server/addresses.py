"""IP addresses: this machine's for friends, and those of clients on a dual-stack socket."""

import ipaddress
import os
import re
import socket
from contextlib import suppress

import ifaddr
from starlette.types import ASGIApp, Receive, Scope, Send

MAPPED = "::ffff:"  # how a socket on "::" writes an IPv4 address
# Linux and macOS give an adapter a short name, and Windows a description.
VIRTUAL_ADAPTER = re.compile(
    r"^(docker|podman|cni|br-|bridge\d|lx[cd]br|incusbr|veth|virbr|vmnet|vmenet|vbox|vnic|feth"
    r"|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|virtual|vmware|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|loopback|bluetooth",
    re.IGNORECASE,
)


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
        (
            bool(VIRTUAL_ADAPTER.search(adapter.nice_name)),
            ip.ip.endswith(".1"),  # a machine is the gateway of its own virtual networks
            not ip.ip.startswith("192.168."),
            not ipaddress.ip_address(ip.ip).is_private,
            ip.ip,
        )
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    return min(found)[-1] if found else None


def trusted_proxies() -> list[str]:
    """Those that uvicorn would trust, with each IPv4 one in its mapped form too."""
    given = os.environ.get("FORWARDED_ALLOW_IPS", "127.0.0.1,::1")
    proxies = [proxy.strip() for proxy in given.split(",")]
    for proxy in list(proxies):
        with suppress(ValueError):
            network = ipaddress.IPv4Network(proxy)
            proxies.append(f"{MAPPED}{network.network_address}/{96 + network.prefixlen}")
    return proxies


def with_plain_clients(app: ASGIApp) -> ASGIApp:
    """One visitor has one address, whichever kind of socket he or his proxy came through."""

    async def unmapping(scope: Scope, receive: Receive, send: Send) -> None:
        host, port = scope.get("client") or ("", 0)
        if host.startswith(MAPPED) and "." in host:
            scope["client"] = host.removeprefix(MAPPED), port
        await app(scope, receive, send)

    return unmapping
