"""A server is killed, and its tables go on."""

import resource
import sqlite3
import sys
from contextlib import closing

import pytest

import gunslick
from tests.server.client import SET_UP, Client, eventually, ok, refused
from tests.support.serving import Server


def test_every_table_goes_on_after_a_crash(tmp_path):
    with Server(tmp_path) as server, Client(server.url) as client:
        taken_back = client.slade(seats={"green": "guest"}, moves=["spin 1", "enter"])
        guest = taken_back.claim("green", name="Bob")
        ok(taken_back.post("/talk", guest, text="Go on, then"))
        before = ok(taken_back.take_back("red"))
        deleted = client.slade()
        ok(deleted.delete("host"))
        bots_alone = client.slade({"players": 2}, seats={"red": "random", "green": "random"})
        # Lingering keeps these two in a bot's turn, and between two cards, until the crash.
        bots_turn = client.slade(seats={"green": "deputy"}, moves=["spin 1"])
        assert ok(bots_turn.move("red", "enter", linger=5))["to_act"] == "green"
        between_cards = client.showdown(moves=[*SET_UP, "card sheff"])
        assert ok(between_cards.move("law", "wait", linger=5))["to_act"] == "chance"
        server.kill()
        server.start()

        assert taken_back.look("red") == before
        refused(taken_back.post("/moves", "red", version=1, move="enter"), 409)
        refused(taken_back.get("", "green"), 401)
        taken_back.play("enter")
        ok(taken_back.move(guest, "spin"))
        assert ok(taken_back.get("/talk"))["remarks"][0]["name"] == "Bob"
        refused(deleted.get(), 404)
        eventually(lambda: bots_turn.look()["to_act"] == "red")
        assert bots_turn.moves()[:2] == ["spin 1", "enter"]
        eventually(lambda: between_cards.look()["to_act"] != "chance")
        assert between_cards.look("butters")["view"]["men"]["kid-grey"]["at"] == [25.5, 14.2]
        assert between_cards.look()["view"]["men"]["kid-grey"]["at"] is None
        winners = eventually(lambda: bots_alone.look()["winners"])
        assert list(gunslick.load(ok(bots_alone.get("/record"))).winners) == winners
    assert {file.name for file in server.data.iterdir()} <= {"gunslick.sqlite3", "gunslick.lock"}
    assert server.log.read_text() == ""


DAMAGE = [
    "UPDATE moves SET move = 'hide kid-grey 1,1' WHERE ply = 1 AND table_number = ?",
    "UPDATE moves SET move = CAST(x'ff' AS TEXT) WHERE ply = 1 AND table_number = ?",
    "DELETE FROM moves WHERE ply = 1 AND table_number = ?",
    "UPDATE tables SET opening = '{\"format\": 99}' WHERE number = ?",
    "UPDATE tables SET opening = '[' WHERE number = ?",
    "UPDATE tables SET seating = '{}' WHERE number = ?",
    "UPDATE tables SET seating = replace(seating, 'deputy', 'ranger') WHERE number = ?",
]


@pytest.mark.slow
def test_a_bad_table_does_not_stop_the_others(tmp_path):
    with Server(tmp_path) as server, Client(server.url) as client:
        *bad, good = (
            client.slade(seats={"green": "deputy"}, moves=["spin 6", "enter"])
            for _ in range(len(DAMAGE) + 1)
        )
        server.stop()
        with closing(sqlite3.connect(server.data / "gunslick.sqlite3")) as database, database:
            for number, statement in enumerate(DAMAGE, start=1):
                assert database.execute(statement, [number]).rowcount == 1
        server.start()
        for table in bad:
            refused(table.get(), 410, "damaged")
            with table.line() as line:
                assert line.first["status"] == 410
        assert good.play("spin")["version"] == 3
    assert "kid-grey" not in server.log.read_text()


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit another process")
def test_a_disk_without_room_refuses_the_move_and_keeps_the_game(tmp_path):
    def let_files_grow_to(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    # Under the limit, Python 3.11 would leave its bytecode cut off.
    with Server(tmp_path, python=("-B",)) as server, Client(server.url) as client:
        table = client.slade(moves=["spin 6"])
        with_a_bot = client.slade(seats={"green": "deputy"}, moves=["spin 1"])
        ok(with_a_bot.move("red", "enter", linger=3))
        let_files_grow_to((server.data / "gunslick.sqlite3-wal").stat().st_size)
        before = table.look("red")
        refused(table.move("red", "enter"), 507, "The game stands as it was")
        refused(table.post("/seats/red/resign", "red"), 507)
        refused(client.post("api/tables", json={"game": "slade"}), 507)
        with table.line("red") as line:
            line.move(1, "enter")
            assert line.next()["status"] == 507
        assert (table.look("red"), client.health()["tables"]) == (before, 2)
        eventually(lambda: server.log.read_text().count("refused") > 4)  # the bot has tried too

        let_files_grow_to(resource.RLIM_INFINITY)
        table.play("enter")
        eventually(lambda: with_a_bot.look()["to_act"] == "red")
        server.kill()
        server.start()
        assert table.moves() == ["spin 6", "enter"]


def test_the_first_moves_at_a_table_never_import_numba(tmp_path):
    with Server(tmp_path, python=("-X", "importtime")) as server, Client(server.url) as client:
        ok(client.get("api/games"))
        race = client.slade(seats={"green": "deputy"}, moves=["spin 1"])
        fight = client.showdown(seats={"doud": "deputy", "law": "deputy"})
        for table, seat, moves in [(race, "red", ["enter"]), (fight, "butters", SET_UP[:2])]:
            for what in ("/board", "/prompt", "/history"):
                ok(table.get(what, seat))
            table.play(*moves)
            eventually(lambda table=table, seat=seat: table.look(seat)["legal"])
    imported = {line.rpartition("|")[2].strip() for line in server.log.read_text().splitlines()}
    assert "gunslick.showdown.game" in imported
    assert "numba" not in imported
