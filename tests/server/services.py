"""A push service and a mail server on loopback, which do as a test tells them."""

import asyncio
import datetime
import email
import ipaddress
import json
import os
import socket
import ssl
import threading
import time
from base64 import urlsafe_b64encode
from collections import defaultdict
from contextlib import contextmanager
from email.policy import default
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from aiosmtpd.controller import Controller
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

HANG_SECONDS = 30


class Browser:
    """The keys of one subscription."""

    def __init__(self):
        self.key, self.secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)

    def subscription(self, endpoint):
        form = serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        keys = {"p256dh": self.key.public_key().public_bytes(*form), "auth": self.secret}
        written = {name: urlsafe_b64encode(key).decode().rstrip("=") for name, key in keys.items()}
        return {"endpoint": endpoint, "expirationTime": None, "keys": written}

    def read(self, body):
        return json.loads(http_ece.decrypt(body, private_key=self.key, auth_secret=self.secret))


class PushService(ThreadingHTTPServer):
    """`plans` has, by path, the answers to give before 201: a status with headers, or "hang"."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.plans, self.heard, self.closing = (
            defaultdict(list),
            defaultdict(list),
            threading.Event(),
        )
        self.certificate, context = _certify(folder), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self.certificate)
        self.socket = context.wrap_socket(self.socket, server_side=True)
        self.host = f"127.0.0.1:{self.server_address[1]}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def trusted_by(self, server):
        server.command += ["--push-service", self.host]
        trust = {"REQUESTS_CA_BUNDLE": str(self.certificate), "no_proxy": "*", "NO_PROXY": "*"}
        server.settings["env"] = os.environ | trust
        return server


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        self.server.heard[self.path].append((time.monotonic(), self.headers, body))
        plan = self.server.plans[self.path]
        answer = plan.pop(0) if plan else (201, {})
        if answer == "hang":
            self.server.closing.wait(HANG_SECONDS)
            return
        self.send_response(answer[0])
        for name, value in (answer[1] | {"content-length": "0"}).items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        """Silence."""


def _certify(folder):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "a test")])
    loopback = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    day = datetime.timedelta(days=1)
    draft = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    signed = draft.add_extension(loopback, critical=False).sign(key, hashes.SHA256())
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    (path := folder / "push.pem").write_bytes(signed.public_bytes(pem) + secret)
    return path


class Mailbox:
    """`plan` has the answers to give before it takes a letter: a reply, or "hang"."""

    def __init__(self):
        self.plan, self.letters, self.tries = [], [], 0
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = (
            f"mailto://127.0.0.1:{self.port}?from=club@example.org&to=bo@example.org&cto=1&rto=1"
        )

    async def handle_DATA(self, _server, _session, envelope):  # noqa: N802
        self.tries += 1
        if not self.plan:
            self.letters.append(email.message_from_bytes(envelope.content, policy=default))
            return "250 OK"
        if (answer := self.plan.pop(0)) == "hang":
            await asyncio.sleep(HANG_SECONDS)
        return answer

    @contextmanager
    def open(self):
        controller = Controller(self, hostname="127.0.0.1", port=self.port)
        controller.start()
        try:
            yield self
        finally:
            controller.stop()
