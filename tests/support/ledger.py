"""For the soak: the players of one table, who remember what the server promised them."""

import json
import random
from typing import Any

import httpx
from websockets.sync.client import connect

Json = dict[str, Any]

PATIENCE = 60
SEAT_CHANGES = 0.03  # for each move over HTTP


class Spoilt(Exception):
    """The server holds something other than what it acknowledged."""


class Ledger:
    """The people at one table, and all that the server has promised them."""

    def __init__(
        self, http: httpx.Client, wish: Json, dice: random.Random, made: Json | None = None
    ) -> None:
        self.http, self.wish, self.dice = http, wish, dice
        made = made or http.post("api/tables", json=wish).raise_for_status().json()
        self.path, self.host = f"api/tables/{made['id']}", made["host_token"]
        self.tokens = dict(made["tokens"])
        self.revoked: list[str] = []  # tokens that a claim has replaced
        self.claiming: tuple[str, Json] | None = None  # a seat and a claim, until it is answered
        self.lost_seat = False  # to a claim whose answer was cut off
        self.resigned: str | None = None
        self.rematch: str | None = None
        self.rematch_asked = False
        self.moves: dict[int, str] = {}  # acknowledged, by the ply that they follow
        self.views: dict[int, Json] = {}  # as they were shown, by ply
        self.unanswered: tuple[Json, str] | None = None  # a move, and the status it was made at
        self.audited = 0
        self.over = False

    def play_over_http(self) -> None:
        status = self.look()
        while self._goes_on(status):
            if self.dice.random() < SEAT_CHANGES:
                self._change_a_seat()
            if status["legal"]:
                answer = self._post(status, self._choose(status))
                status = answer.raise_for_status().json()
                self._acknowledged()
            else:
                status = self.look(status["to_act"])
            self.views[status["ply"]] = status["view"]

    def play_over_a_socket(self) -> None:
        url = f"{self.http.base_url}{self.path}/live".replace("http", "ws", 1)
        with connect(url, proxy=None, max_size=None) as socket:
            socket.send(json.dumps({"tokens": list(self.tokens.values())}))
            while True:
                update = json.loads(socket.recv(PATIENCE))
                if update["type"] == "error":
                    raise Spoilt(f"{self.path}: {update['detail']}")
                for ply, frame in enumerate(update.get("frames", []), update.get("since", 0)):
                    self.views[ply] = frame["view"]
                if "stored" in update:
                    self._acknowledged()
                if not self._goes_on(update):
                    return
                if update["legal"] and not self.unanswered:
                    move = {"version": update["version"], "move": self._choose(update)}
                    socket.send(json.dumps({"type": "move", **move}))

    def play(self, *, over_a_socket: bool, resign: bool) -> None:
        if resign and len(self.tokens) == 2 and self.look()["to_act"]:
            self._ask("/seats/red/resign", self.tokens["red"]).raise_for_status()
            self.resigned = "red"
        self.play_over_a_socket() if over_a_socket else self.play_over_http()
        self.ask_for_a_rematch()

    def ask_for_a_rematch(self) -> None:
        self.rematch_asked = True
        rematch = self._ask("/rematch", self.host).raise_for_status().json()["id"]
        if self.rematch not in (None, rematch):
            raise Spoilt(f"{self.path}: the rematch {self.rematch} is lost")
        self.rematch = rematch

    def successor(self) -> "Ledger":
        if self.lost_seat:
            return Ledger(self.http, self.wish, self.dice)
        self.ask_for_a_rematch()
        made = {"id": self.rematch, "tokens": self.tokens, "host_token": self.host}
        return Ledger(self.http, self.wish, self.dice, made)

    def claim_again(self) -> str | None:
        """Says what had become of a claim that was not answered."""
        if not self.claiming:
            return None
        seat = self.claiming[0]
        if self.http.get(self.path, headers=self._bearer(seat)).is_success:
            self._claim(*self.claiming)
            return "cut off before it was stored"
        if self._ask(f"/seats/{seat}/claim", None, self.claiming[1]).is_success:
            raise Spoilt(f"{self.path}: {seat} could be claimed twice")
        self.revoked.append(self.tokens[seat])
        self.claiming, self.lost_seat, self.over = None, True, True
        self.views = {}  # they were the seat's, and only a spectator's can be had now
        self._ask("/abandon", self.host)
        return "cut off after it was stored"

    def send_again(self) -> str | None:
        """As a client does after a crash. Says what had become of the move."""
        if not self.unanswered:
            return None
        answer = self._post(*self.unanswered)
        if answer.status_code != httpx.codes.CONFLICT:
            answer.raise_for_status()
        self._acknowledged()
        return (
            "cut off before it was stored" if answer.is_success else "cut off after it was stored"
        )

    def audit(self, since: int) -> None:
        self._audit_the_company()
        stored = self._get("/record")["moves"]
        views: list[Json] = []
        while since + len(views) <= len(stored):
            page = self._get(f"/history?since={since + len(views)}")["frames"]
            views += (frame["view"] for frame in page)
        for ply, move in self.moves.items():
            if ply >= len(stored) or move not in (stored[ply], stored[ply].split()[0]):
                raise Spoilt(f"{self.path}: {move!r} after ply {ply} is lost")
        if max(self.views, default=0) > len(stored):
            raise Spoilt(f"{self.path}: ply {max(self.views)} was shown, and is lost")
        for ply, view in zip(range(since, len(stored) + 1), views, strict=False):
            closed = view["phase"] == "over" and ply == len(stored)  # its view is settled then
            if self.views.get(ply, view) != view and not (closed and self.look()["closed"]):
                raise Spoilt(f"{self.path}: ply {ply} is not as it was shown")
            if ply < len(stored) and view["turn"] in self.tokens and ply not in self.moves:
                raise Spoilt(f"{self.path}: nobody made {stored[ply]!r} after ply {ply}")
        self.audited = len(stored)

    def _audit_the_company(self) -> None:
        status = self.http.get(self.path).raise_for_status().json()
        if self.resigned and status["winners"] != ["green"]:
            raise Spoilt(f"{self.path}: the resignation of {self.resigned} is lost")
        if self.rematch not in (None, status["rematch"]):
            raise Spoilt(f"{self.path}: the rematch {self.rematch} is lost")
        for token in [*self.tokens.values(), *self.revoked[-2:]]:
            works = self.http.get(
                self.path, headers={"authorization": f"Bearer {token}"}
            ).is_success
            if works == (token in self.revoked):
                raise Spoilt(f"{self.path}: a claim is lost, or a token is")

    def _change_a_seat(self) -> None:
        """A guest sits down, or a player moves to another device."""
        seat = self.dice.choice(list(self.tokens))
        if self.look()["seats"][seat]["open"]:
            self._claim(seat, {})
        else:
            invitation = self._ask(f"/seats/{seat}/invitations", self.tokens[seat])
            self._claim(seat, invitation.raise_for_status().json())

    def _claim(self, seat: str, claim: Json) -> None:
        self.claiming = seat, claim
        token = self._ask(f"/seats/{seat}/claim", None, claim).raise_for_status().json()["token"]
        self.revoked.append(self.tokens[seat])
        self.tokens[seat], self.claiming = token, None

    def _ask(self, what: str, token: str | None, body: Json | None = None) -> httpx.Response:
        headers = {"authorization": f"Bearer {token}"} if token else {}
        return self.http.post(self.path + what, json=body or {}, headers=headers)

    def look(self, seat: str | None = None) -> Json:
        return self._get("", seat)

    def _goes_on(self, status: Json) -> bool:
        self.over = status["to_act"] is None
        return not self.over

    def _choose(self, status: Json) -> str:
        self.unanswered = status, self.dice.choice(status["legal"])
        return self.unanswered[1]

    def _acknowledged(self) -> None:
        assert self.unanswered
        (status, move), self.unanswered = self.unanswered, None
        self.moves[status["ply"]] = move

    def _get(self, what: str, seat: str | None = None) -> Json:
        answer = self.http.get(self.path + what, headers=self._bearer(seat))
        return dict(answer.raise_for_status().json())

    def _post(self, status: Json, move: str) -> httpx.Response:
        body, headers = {"version": status["version"], "move": move}, self._bearer(status["to_act"])
        return self.http.post(self.path + "/moves", json=body, headers=headers)

    def _bearer(self, seat: str | None) -> dict[str, str]:
        own = self.tokens.get(seat) or next(iter(self.tokens.values()))
        token = self.host if self.lost_seat else own
        return {"authorization": f"Bearer {token}"}
