"""A server as its players use it: over HTTP and sockets, and in no other way."""

import json
import time
from contextlib import contextmanager, suppress
from itertools import count

import httpx
import psutil
from websockets.sync.client import connect

from tests.support.serving import Server

PATIENCE = 60  # seconds; it only runs out when a test fails
RED_FIRST = {"players": 2, "first": "red"}
WINNING_MOVES = ["spin 1", "move 54"]
NEARLY_WON = {**RED_FIRST, "position": {"red": [54]}, "rules": {"marbles": 1}}
SET_UP = ["hide kid-grey 25.5,14.2", "done", "done", "deck butters"]
VISITORS = count(1)


def eventually(condition, patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never came about"
        time.sleep(0.02)
    return result


def ok(response):
    assert response.is_success, response.text
    return response.json() if response.content else None


def refused(response, status, words=""):
    assert response.status_code == status, response.text
    assert words in response.json()["detail"]


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def limited(folder, **limits):
    return Server(folder, *(f"--limit={name}={value}" for name, value in limits.items()))


def from_a_new_address():
    """As a proxy on the same machine would report it. Every connection is to loopback."""
    return {"x-forwarded-for": "127.1.{}.{}".format(*divmod(next(VISITORS), 256))}


def bearer(token):
    return {"authorization": f"Bearer {token}"} if token else {}


class Client(httpx.Client):
    def __init__(self, url, keep_alive=False, **settings):
        # Without keep-alive it outlives a restart of the server.
        limits = httpx.Limits(max_keepalive_connections=int(keep_alive))
        super().__init__(
            base_url=url, timeout=PATIENCE, trust_env=False, verify=False, limits=limits, **settings
        )

    def slade(self, options=RED_FIRST, **wish):
        return self.table(game="slade", options=options, **wish)

    def showdown(self, **wish):
        return self.table(game="showdown", **wish)

    def table(self, **wish):
        return self.at(ok(self.post("api/tables", json=wish)))

    def at(self, made):
        return Table(self, made["id"], {**made["tokens"], "host": made["host_token"]})

    def health(self):
        return ok(self.get("api/health"))


class Person(Client):
    """One device of a person's. His seats' tokens are `@SEAT`."""

    def __init__(self, url, name=None):
        super().__init__(url, headers={"x-gunslick": "1"})
        ok(self.post("api/me", json={}))
        if name:
            ok(self.post("api/me/profile", json={"name": name}))

    def me(self):
        return ok(self.get("api/me"))["person"]

    def at(self, made):
        return self.visit(made["id"])

    def visit(self, table_id):
        seats = ok(self.get(f"api/tables/{table_id}"))["seats"]
        return Table(self, table_id, {seat: f"@{seat}" for seat in seats} | {"host": "@"})

    def sit(self, table, seat):
        (mine := self.visit(table.id)).claim(seat)
        return mine

    def games(self, **query):
        return ok(self.get("api/me/games", params=query))

    def link(self):
        return ok(self.post("api/me/links"))["link"]

    def another_device(self):
        device = Person(str(self.base_url))
        ok(device.post("api/me/devices", json={"link": self.link()}))
        return device


class Table:
    """`who` is a seat, "host", a token, or None for a spectator."""

    def __init__(self, client, id_, tokens):
        self.client, self.id, self.tokens = client, id_, tokens
        self.path = f"api/tables/{id_}"

    def token(self, who):
        return self.tokens.get(who, who)

    def get(self, what="", who=None):
        return self.client.get(self.path + what, headers=bearer(self.token(who)))

    def post(self, what, who=None, **body):
        return self.client.post(self.path + what, json=body, headers=bearer(self.token(who)))

    def delete(self, who):
        return self.client.delete(self.path, headers=bearer(self.token(who)))

    def look(self, who=None):
        return ok(self.get("", who))

    def move(self, who, move, **more):
        return self.post("/moves", who, **{"version": self.look()["version"], "move": move} | more)

    def play(self, *moves):
        """Each move is made by whoever is to act."""
        status = self.look()
        for move in moves:
            seat = status["to_act"] if status["to_act"] in self.tokens else next(iter(self.tokens))
            status = ok(self.post("/moves", seat, version=status["version"], move=move))
        return status

    def play_on(self):
        """Any one move."""
        return self.play(self.look(self.look()["to_act"])["legal"][0])

    def take_back(self, who):
        return self.post("/take-back", who, version=self.look()["version"])

    def moves(self, who=None):
        return ok(self.get("/record", who))["moves"]

    def claim(self, seat, **body):
        return ok(self.post(f"/seats/{seat}/claim", **body))["token"]

    def seat(self, seat):
        return self.look()["seats"][seat]

    def connect(self, **settings):
        url = str(self.client.base_url).replace("http", "ws", 1) + self.path + "/live"
        cookies = "; ".join(f"{name}={key}" for name, key in self.client.cookies.items())
        headers = {"cookie": cookies} if cookies else {}
        settings = {"max_size": None, "max_queue": None, "additional_headers": headers} | settings
        return connect(url, proxy=None, open_timeout=PATIENCE, **settings)

    @contextmanager
    def line(self, *who, **settings):
        """An open socket that has said hello, with the answer in `first`."""
        with self.connect(**settings) as socket:
            line = Line(socket)
            line.send(tokens=[self.token(one) for one in who])
            line.first = line.next()
            yield line


class Line:
    def __init__(self, socket):
        self.socket = socket
        self.heard = []

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def move(self, version, move, **more):
        self.send(type="move", version=version, move=move, **more)

    def next(self):
        self.heard.append(self.socket.recv(PATIENCE))
        return json.loads(self.heard[-1])

    def updates(self):
        """All that it has heard so far."""
        return [json.loads(message) for message in self.heard]

    def until(self, key=None, **values):
        """The next message that has this key, and these values."""
        while True:
            message = self.next()
            if (not key or key in message) and values.items() <= message.items():
                return message
