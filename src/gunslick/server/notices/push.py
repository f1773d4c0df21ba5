"""Web Push: RFC 8030, encrypted by RFC 8291 and signed by RFC 8292. Sending blocks."""

import json
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from http import HTTPStatus
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import BaseModel, StringConstraints, model_validator

from gunslick.core.game import Json

SERVICES = (
    "fcm.googleapis.com",
    "*.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",
)
LIFE_SECONDS = 7 * 24 * 3600
# So narrow that no two parsers can differ on the host.
ENDPOINT = re.compile(r"https://([a-z0-9][a-z0-9.-]*(?::[0-9]{1,5})?)/[A-Za-z0-9/_.~%=?&+:-]*")

Base64 = Annotated[str, StringConstraints(max_length=200, pattern="^[A-Za-z0-9_-]+=*$")]


class Keys(BaseModel):
    p256dh: Base64
    auth: Base64

    @model_validator(mode="after")
    def _usable(self) -> Self:
        from cryptography.hazmat.primitives.asymmetric import ec

        try:
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _bytes(self.p256dh))
        except ValueError:
            raise ValueError("p256dh is no key of the curve P-256") from None
        if len(_bytes(self.auth)) != 16:
            raise ValueError("auth should be 16 bytes")
        return self


class Subscription(BaseModel):
    """As a browser writes it."""

    endpoint: Annotated[str, StringConstraints(max_length=2000)]
    keys: Keys


class Fate(NamedTuple):
    kind: Literal["sent", "again", "refused", "gone"]
    cause: str = ""
    wait: float = 0  # that the service asks for


def host_of(endpoint: str, services: Sequence[str]) -> str | None:
    """None unless it is HTTPS at one of them. `*.` stands for any names before the rest."""
    host = found[1] if (found := ENDPOINT.fullmatch(endpoint)) else ""
    listed = (host == each or (each[:2] == "*." and host.endswith(each[1:])) for each in services)
    return host if host and any(listed) else None


def new_key() -> str:
    from py_vapid import Vapid

    (vapid := Vapid()).generate_keys()
    return str(vapid.private_pem().decode())


def public_key(private: str) -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid

    key = Vapid.from_pem(private.encode()).public_key
    point = key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")


class Sender(NamedTuple):
    key: str
    contact: str  # where a service can find the operator
    services: Sequence[str]
    seconds: float

    def send(self, stored: str, message: Json, topic: str) -> Fate:
        import http_ece
        import requests
        from cryptography.hazmat.primitives.asymmetric import ec
        from py_vapid import Vapid

        to = Subscription.model_validate_json(stored)
        if not (host := host_of(to.endpoint, self.services)):
            return Fate("refused", "its service is no longer on the list")
        body = http_ece.encrypt(
            json.dumps(message).encode(),
            private_key=ec.generate_private_key(ec.SECP256R1()),
            dh=_bytes(to.keys.p256dh),
            auth_secret=_bytes(to.keys.auth),
        )
        vapid = Vapid.from_pem(self.key.encode())
        vapid.conf["no-strict"] = True  # its own check knows no URL with a port or a path
        headers = vapid.sign({"aud": f"https://{host}", "sub": self.contact})
        headers |= {"TTL": str(LIFE_SECONDS), "Topic": topic, "Content-Encoding": "aes128gcm"}
        try:
            with requests.post(
                to.endpoint,
                body,
                headers=headers,
                timeout=self.seconds,
                allow_redirects=False,
                stream=True,
            ) as answer:
                return _fate_of(answer.status_code, answer.headers.get("retry-after", ""))
        except requests.RequestException as error:
            return Fate("again", type(error).__name__)  # its words would quote the endpoint


def _fate_of(status: int, retry_after: str) -> Fate:
    from urllib3.exceptions import InvalidHeader
    from urllib3.util import Retry

    cause = f"status {status}"
    if HTTPStatus.OK <= status < HTTPStatus.MULTIPLE_CHOICES:
        return Fate("sent")
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        return Fate("gone", cause)
    if status != HTTPStatus.TOO_MANY_REQUESTS and status < HTTPStatus.INTERNAL_SERVER_ERROR:
        return Fate("refused", cause)
    try:
        return Fate("again", cause, Retry().parse_retry_after(retry_after))
    except InvalidHeader:
        return Fate("again", cause)


def _bytes(text: str) -> bytes:
    return urlsafe_b64decode(text + "==")
