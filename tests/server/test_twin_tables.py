"""People do things at random at two tables that differ only in a hiding place.

Whoever has no right to the secret must be sent the same at both, over HTTP and on his socket. The
right is modelled here from the words of docs/http.md, and owes nothing to the server's own flags.
"""

import random
import sqlite3
from collections import Counter
from contextlib import ExitStack, closing
from dataclasses import dataclass, field

import pytest

import gunslick
from gunslick.server.store.database import FILE_NAME
from tests.server.client import Client, Table, eventually, ok
from tests.showdown.scene import BARN, HIDES, SHED, scenario
from tests.support.serving import Server

HUT = {"name": "Hut", "rect": [5, 30, 11, 36], "doors": [[11, 32, 11, 34]]}
TOWN = scenario(
    ned=HIDES,
    nat=(5, 5),
    sam=HIDES,
    sid=(55, 55),
    lee=(30, 5),
    buildings=[BARN, SHED, HUT],
    rules={"horse_cards": 1},
)
HIDERS = {"north": "ned", "south": "sam"}
HIDING = {"north": ("hide ned 25,25", "hide ned 43,43"), "south": ("hide sam 8,33",) * 2}
ASKED = ("", "/prompt", "/record", "/history", "/sight?man=ned")
TRIED = ("wait", "move 25,26", "fire ned 1", "hide ned 25,25")


@dataclass(eq=False)
class Person:
    tokens: tuple  # at each table
    seat: str | None = None
    spare: bool = False  # the creator's token for a guest's seat
    trusted: bool = False  # with what his seat hides now
    away: bool = False  # the host has opened his seat
    lines: list = field(default_factory=list)
    sockets: ExitStack = field(default_factory=ExitStack)


class Twins:
    def __init__(self, server, client, seed):
        self.server, self.dice, self.seen = server, random.Random(seed), Counter()
        seats = {"north": ("guest", "human")[seed % 2]}
        wish = {"options": {"scenario": TOWN}, "seats": seats, "real_dice": True}
        self.tables = [client.showdown(**wish) for _ in range(2)]
        self.host, self.spectator = Person(self._tokens("host")), Person((None, None))
        self.players = [
            Person(self._tokens(seat), seat, spare=seats.get(seat) == "guest")
            for seat in ("north", "south", "law")
        ]
        self._begin()

    def _tokens(self, who):
        return tuple(table.tokens[who] for table in self.tables)

    def _begin(self):
        self.matches = [gunslick.new("showdown", scenario=TOWN) for _ in self.tables]
        self.differing, self.status = set(), self.tables[0].look()
        for person in self.players:
            person.trusted = False
        self.connect(self.spectator)

    @property
    def everybody(self):
        return [self.host, self.spectator, *self.players]

    def may_know(self, person):
        return person.trusted and person.seat in self.differing

    def both(self, person, path, *bodies, **body):
        """The same request at both tables. Its answers are among what he is sent."""
        person.away = False
        answers = [
            table.post(path, token, **body | own)
            for table, token, own in zip(
                self.tables, person.tokens, bodies or ({}, {}), strict=True
            )
        ]
        if not answers[0].is_success:
            self.compare(person, answers)
        assert answers[0].status_code == answers[1].status_code, (path, answers[1].text)
        return [ok(answer) or {} for answer in answers] if answers[0].is_success else None

    def compare(self, person, answers):
        a, b = (
            (answer.status_code, answer.text.replace(table.id, ""))
            for answer, table in zip(answers, self.tables, strict=True)
        )
        if self.may_know(person):
            self.seen["a difference, by one who may"] += a != b
        else:
            assert a == b, answers[0].url

    # What people do.

    def move(self):
        to_act, view = self.status["to_act"], self.status["view"]
        movers = [p for p in self.players if to_act in (p.seat, "chance") and not p.away]
        movers = [p for p in movers if not self.status["seats"][p.seat]["bot"]]
        if not movers:
            return
        person = self.dice.choice(movers)
        if view["phase"] == "setup" and to_act in HIDERS and not self.hidden(to_act):
            moves, person.spare = HIDING[to_act], False
        elif view["phase"] == "act" and view["men"][view["active"]]["hidden"]:
            in_the_barn = self.matches[0].view(to_act)["men"][view["active"]]["at"] == [25, 25]
            moves = "move 24,24" if in_the_barn else "wait", "wait"
        else:
            legal = self.tables[0].look(person.tokens[0])["legal"]
            calm = [move for move in legal if move.split()[0] in ("done", "wait", "card", "deck")]
            moves = (self.dice.choice(calm or legal),) * 2
        bodies = ({"move": move, "version": self.status["version"]} for move in moves)
        self.both(person, "/moves", *bodies)

    def take_back(self):
        self.both(self.dice.choice(self.players), "/take-back", version=self.status["version"])

    def claim(self):
        seat = self.dice.choice(("north", "north", "south"))
        if answers := self.both(self.spectator, f"/seats/{seat}/claim"):
            self.seen["a claim of a seat with a secret"] += seat in self.differing
            for old in [person for person in self.players if person.seat == seat]:
                self.replace(old)
            self.players.append(Person(tuple(answer["token"] for answer in answers), seat))

    def hand_on(self):
        old, share = self.dice.choice(self.players), self.dice.random() < 0.3
        if codes := self.both(old, f"/seats/{old.seat}/invitations", share=share):
            answers = self.both(self.spectator, f"/seats/{old.seat}/claim", *codes)
            tokens = tuple(answer["token"] for answer in answers)
            self.players.append(Person(tokens, old.seat, old.spare, old.trusted))
            if not share:
                self.replace(old)

    def reopen(self):
        seat = self.dice.choice(list(HIDERS))
        if self.both(self.host, f"/seats/{seat}/reopen") is not None:
            self.seen["a reopening"] += 1
            for person in self.players:
                person.away |= person.seat == seat and not self.status["seats"][seat]["open"]

    def stand_in(self):
        person = self.dice.choice([self.host, *(p for p in self.players if p.seat != "law")])
        seat = person.seat or self.dice.choice(list(HIDERS))
        bot = None if self.status["seats"][seat]["bot"] else "deputy"
        self.both(person, f"/seats/{seat}/stand-in", bot=bot)

    def resign(self):
        person = self.dice.choice([person for person in self.players if person.seat != "law"])
        self.seen["a resignation"] += self.both(person, f"/seats/{person.seat}/resign") is not None

    def come_or_go(self):
        person = self.dice.choice([self.host, *self.players])
        self.disconnect(person) if person.lines else self.connect(person)

    def rematch(self):
        for table in self.tables:
            table.post("/abandon", self.host.tokens[self.tables.index(table)])
        for person in self.everybody:
            self.disconnect(person)
        answers = self.both(self.host, "/rematch")
        self.tables = [Table(self.tables[0].client, answer["id"], {}) for answer in answers]
        self.seen["a rematch"] += 1
        self._begin()

    def replace(self, person):
        self.disconnect(person)
        self.players.remove(person)

    def connect(self, person):
        person.away = False
        for table, token in zip(self.tables, person.tokens, strict=True):
            person.lines.append(person.sockets.enter_context(table.line(*filter(None, [token]))))

    def disconnect(self, person):
        person.sockets.close()
        person.lines = []

    # What follows from it.

    def hidden(self, seat):
        man = self.matches[0].view(seat)["men"][HIDERS[seat]]
        return man["hidden"] and man["at"] is not None

    def at_rest(self, table):
        status = table.look()
        seat, view = status["seats"].get(status["to_act"]), status["view"]
        secret = view["phase"] == "setup" or view["men"].get(view["active"], {}).get("hidden")
        thinking = seat and (seat["bot"] or (seat["blind"] and secret))
        sockets = sum(len(person.lines) for person in self.everybody)
        return not thinking and table.client.health()["sockets"] == sockets and status

    def stored_moves(self, table):
        query = "SELECT move FROM moves JOIN tables ON number = table_number WHERE id = ?"
        with closing(sqlite3.connect(self.server.data / FILE_NAME)) as database:
            return [move for (move,) in database.execute(query + " ORDER BY ply", [table.id])]

    def are_still_twins(self):
        """A bot's choice, a reveal or the game's end may part them, and rightly."""
        self.status, _ = (eventually(lambda t=table: self.at_rest(t)) for table in self.tables)
        stored, had = [*map(self.stored_moves, self.tables)], {*filter(self.hidden, HIDERS)}
        if len(stored[0]) != len(stored[1]) or self.status["to_act"] is None:
            return False
        self.matches = [gunslick.new("showdown", scenario=TOWN) for _ in stored]
        self.differing = set()
        for pair in zip(*stored, strict=True):
            if pair[0] != pair[1]:
                self.differing.add(self.matches[0].to_act)
            for match, move in zip(self.matches, pair, strict=True):
                match.play(move)
        for person in self.players:
            if person.seat in HIDERS and person.seat not in had:
                person.trusted = not person.spare
        a, b = self.matches
        in_secret = self.differing <= {*filter(self.hidden, HIDERS)}
        return in_secret and (a.log(), a.view()) == (b.log(), b.view())

    def check(self):
        person = self.dice.choice([each for each in self.everybody if not each.away])
        newest = [each for each in self.players[-1:] if not each.away]
        for who in {person, *newest}:
            asking = list(zip(self.tables, who.tokens, strict=True))
            for what in ASKED:
                self.compare(who, [table.get(what, token) for table, token in asking])
            for man in ("ned", "nat"):
                routes = [
                    table.post("/route", token, man=man, to=[9, 9]) for table, token in asking
                ]
                self.compare(who, routes)
            if who.seat == "north" and "north" in self.differing and not who.trusted:
                self.seen["a look from a seat whose secret is not his"] += 1
                if self.status["to_act"] != "north":
                    for move in TRIED:
                        self.both(who, "/moves", version=self.status["version"], move=move)
        for who in self.everybody:
            if who.lines and not self.may_know(who):
                a, b = map(self.heard, who.lines, self.tables)
                assert a == b

    def heard(self, line, table):
        """All that a socket has said. How that is cut into messages depends on the moment."""
        status = table.look()
        while True:
            said, frames = {}, {}
            for update in line.updates():
                said |= update
                frames |= dict(enumerate(update.get("frames", []), update.get("since", 0)))
                frames = {ply: frame for ply, frame in frames.items() if ply <= update["ply"]}
            current = all(status[key] == value for key, value in said["company"].items())
            if current and said["version"] == status["version"]:
                return said | {"frames": frames, "since": None}
            line.next()


DEEDS = {
    Twins.move: 12,
    Twins.claim: 3,
    Twins.reopen: 2,
    Twins.stand_in: 3,
    Twins.hand_on: 1,
    Twins.take_back: 2,
    Twins.come_or_go: 2,
    Twins.resign: 0.4,
    Twins.rematch: 0.4,
}


def walk(server, client, seed, steps):
    twins = Twins(server, client, seed)
    try:
        for deed in twins.dice.choices(list(DEEDS), list(DEEDS.values()), k=steps):
            deed(twins)
            if twins.are_still_twins():
                twins.check()
            else:
                twins.rematch()
                twins.are_still_twins()
    finally:
        for person in twins.everybody:
            twins.disconnect(person)
    return twins.seen


def walks(folder, seeds, steps):
    with Server(folder) as server, Client(server.url, keep_alive=True) as client:
        return sum((walk(server, client, seed, steps) for seed in range(seeds)), Counter())


@pytest.mark.slow
def test_nobody_learns_a_hiding_place_that_is_not_his(tmp_path):
    assert walks(tmp_path, seeds=2, steps=20)


@pytest.mark.slow
def test_nor_on_walks_that_are_long_enough_to_meet_every_case(tmp_path):
    seen = walks(tmp_path, seeds=16, steps=50)
    print(seen)
    assert len(seen) == 6, seen
