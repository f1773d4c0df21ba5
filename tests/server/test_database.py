"""Opening the database: old ones go on, and what cannot be read is left alone."""

import asyncio
import json
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

import gunslick
from gunslick.cli import app
from gunslick.core.errors import GunslickError
from gunslick.server.refused import Refused
from gunslick.server.seating import Seat, Seating
from gunslick.server.store import database
from gunslick.server.store.tables import Store
from tests.server.client import Client, Table, ok, refused
from tests.support.serving import Server

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def stored(tmp_path):
    """A copy of a database that the first release wrote. The sample is never made anew."""
    (tmp_path / "data").mkdir()
    return Path(shutil.copy(SAMPLES / "version-1.sqlite3", tmp_path / "data" / database.FILE_NAME))


def execute(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.suffix != ".lock"}


def test_a_database_of_version_1_opens_and_its_games_go_on(stored, tmp_path):
    assert execute(stored, "PRAGMA user_version") == [(1,)]
    keys = json.loads((SAMPLES / "version-1.json").read_text())
    with Server(tmp_path) as server, Client(server.url) as client:
        race, fight = (Table(client, **keys[game]) for game in ("slade", "showdown"))
        status = race.look("red")
        assert (status["version"], status["view"]["marbles"]["red"]) == (5, [0])
        assert status["seats"]["red"]["people"] == [{"name": "Zoë", "present": False}]
        assert ok(race.get("/talk"))["remarks"][0]["text"] == "Howdy"
        assert race.play("move 0")["view"]["marbles"]["red"] == [4]
        assert fight.look("butters")["view"]["men"]["kid-grey"]["at"] == [25.5, 14.2]
        refused(fight.get("/record", "law"), 403)
        fight.claim("butters", invitation=fight.tokens["invitation"])
        assert fight.play("move 20,25")["version"] > 6


def test_a_database_of_version_1_keeps_all_that_happened_round_its_games(stored, tmp_path):
    shutil.copy(SAMPLES / "version-1-company.sqlite3", stored)
    keys = json.loads((SAMPLES / "version-1-company.json").read_bytes())
    with Server(tmp_path) as server, Client(server.url) as client:
        won, rematch, fight, abandoned = (Table(client, **table) for table in keys.values())
        first, second = won.look(), rematch.look()
        assert (first["winners"], first["rematch"]) == (["red"], rematch.id)
        assert (first["real_dice"], first["coach"]) == (True, {"hints": False, "chances": True})
        assert (second["closed"], second["score"]) == ("resigned", {"red": 1, "green": 0})
        assert second["seats"]["green"]["resigned"]
        assert (
            second["winners"] == list(gunslick.load(ok(rematch.get("/record"))).winners) == ["red"]
        )
        assert abandoned.look()["closed"] == "abandoned"

        shared = fight.seat("drovers")
        assert [person["name"] for person in shared["people"]] == ["Ann", "Bob"]
        assert shared["bot"] == "random"
        assert fight.look("bob")["view"]["men"]["ed"]["at"] == [6, 9]
        town = ok(fight.get("/record"))["options"]["scenario"]
        assert town["picture"].startswith("data:image/png")
        fight.tokens["miners"] = fight.claim("miners")
        ok(fight.move("miners", "card al"))
        assert fight.play("move 18,9")["view"]["men"]["al"]["at"] == [18, 9]


def test_a_stand_in_of_the_first_release_keeps_the_ply_at_which_he_was_first_met(stored, tmp_path):
    shutil.copy(SAMPLES / "version-1-company.sqlite3", stored)
    _, _, fight, _ = json.loads((SAMPLES / "version-1-company.json").read_bytes()).values()
    with Server(tmp_path) as server, Client(server.url) as client:
        ply = Table(client, **fight).look()["ply"]
    query = f"SELECT json_extract(seating, '$.incidents') FROM tables WHERE id = '{fight['id_']}'"
    assert {"ply": ply, "kind": "stand-in", "seat": "drovers"} in json.loads(
        execute(stored, query)[0][0]
    )


def test_a_stored_table_keeps_its_incidents_and_who_may_see_its_secret(stored, tmp_path):
    shutil.copy(SAMPLES / "version-1-incidents.sqlite3", stored)
    keys = json.loads((SAMPLES / "version-1-incidents.json").read_bytes())
    with Server(tmp_path) as server, Client(server.url) as client:
        table = Table(client, **keys)
        assert table.look("late")["view"]["men"]["kid-grey"]["at"] is None
        assert "The Doud Gang resigned." in table.get("/history").text
        assert table.seat("law")["open"]
        assert not table.look("law")["seats"]["law"]["open"]


def test_a_stored_table_keeps_its_orders_and_its_place_in_a_lesson(stored, tmp_path):
    shutil.copy(SAMPLES / "version-1-orders.sqlite3", stored)
    keys = json.loads((SAMPLES / "version-1-orders.json").read_bytes())
    with Server(tmp_path) as server, Client(server.url) as client:
        table = Table(client, **keys)
        standing = ok(table.get("/orders", "butters"))
        assert standing["orders"]["jim-blue"]["doing"] == "riding to the gold"
        assert standing["automatic"] == {"throws": False, "forced": False, "passes": True}
        assert ok(table.get("/lesson"))["name"] == "gang"


def test_a_database_of_version_2_keeps_its_people_its_club_and_its_clock(stored, tmp_path):
    shutil.copy(SAMPLES / "version-2.sqlite3", stored)
    keys = json.loads((SAMPLES / "version-2.json").read_bytes())
    device = {"cookies": keys["cookies"], "headers": {"x-gunslick": "1"}}
    with Server(tmp_path) as server, Client(server.url, **device) as ann:
        assert len(ok(ann.get("api/me"))["person"]["devices"]) == 2
        first, second = ok(ann.get("api/club"))["standings"]["slade"]
        assert (first["name"], first["purse"]) == ("Ann", -second["purse"])
        table = Table(ann, keys["table"], {"drovers": "@drovers"})
        assert table.look("drovers")["seconds_left"] > 6 * 24 * 3600
        assert ok(table.get("/board"))["board"]["picture"].startswith("data:image/png")
        ok(table.post("/seats/drovers/invitations/check", invitation=keys["invitation"]))
        assert Table(ann, keys["own_bot"], {}).seat("red")["bot"] == "hasty"


def test_every_schema_version_has_a_sample_and_so_has_every_stored_field(tmp_path):
    copies = [shutil.copy(sample, tmp_path) for sample in SAMPLES.glob("*.sqlite3")]
    versions = {execute(copy, "PRAGMA user_version")[0][0] for copy in copies}
    assert versions == set(range(1, len(database.MIGRATIONS) + 1))
    query = "SELECT key FROM tables, json_tree(seating)"
    fields = {key for copy in copies for (key,) in execute(copy, query)}
    assert {*Seating.model_fields, *Seat.model_fields} - fields == set()


def test_a_later_schema_is_reached_by_migration(stored, monkeypatch):
    later = ("ALTER TABLE tables ADD COLUMN title TEXT NOT NULL DEFAULT 'untitled'",)
    monkeypatch.setattr(database, "MIGRATIONS", (*database.MIGRATIONS, later))
    for _ in range(2):
        with database.opened(stored.parent) as connection:
            assert connection.execute("SELECT title FROM tables").fetchall() == [("untitled",)] * 2
    assert execute(stored, "PRAGMA user_version") == [(len(database.MIGRATIONS),)]


def test_a_migration_that_fails_changes_nothing(stored, monkeypatch):
    moves = execute(stored, "SELECT * FROM moves")
    broken = ("DELETE FROM moves", "DROP TABLE nothing")
    monkeypatch.setattr(database, "MIGRATIONS", (*database.MIGRATIONS, broken))
    with pytest.raises(GunslickError), database.opened(stored.parent):
        pass
    assert execute(stored, "SELECT * FROM moves") == moves
    assert execute(stored, "PRAGMA user_version") == [(1,)]


def overwrite(path, start, data):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(data)


HARM = {
    "newer": (lambda path: execute(path, "PRAGMA user_version = 999"), "999 is newer"),
    "another's": (lambda path: execute(path, "PRAGMA application_id = 7"), "not a Gunslick"),
    "text": (lambda path: path.write_text("Dear diary\n" * 100), "damaged"),
    "cut off": (lambda path: path.write_bytes(path.read_bytes()[:10_000]), "damaged"),
    "a page spoilt": (lambda path: overwrite(path, 3 * 4096, b"\xff" * 4096), "damaged"),
    "a table gone": (lambda path: execute(path, "DROP TABLE remarks"), "damaged"),
    "only a journal": (lambda path: path.rename(f"{path}-wal"), "only its journal"),
}


@pytest.mark.parametrize("harm", HARM)
def test_a_database_that_cannot_be_read_is_refused_untouched(stored, harm):
    spoil, cause = HARM[harm]
    spoil(stored)
    before = contents(stored.parent)
    with pytest.raises(GunslickError, match=cause), database.opened(stored.parent):
        pass
    assert contents(stored.parent) == before


@pytest.mark.slow
def test_the_command_says_so_without_a_traceback(stored, tmp_path):
    execute(stored, "PRAGMA user_version = 999")
    before, command = contents(stored.parent), [*Server(tmp_path).command, "--port", "0"]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (ended.returncode, ended.stdout) == (2, "")
    assert ended.stderr.startswith(f"gunslick: {stored}: Schema version 999 is newer")
    assert contents(stored.parent) == before


def test_commits_wait_for_the_disk(tmp_path):
    """No kill can show this, only a cut in power."""
    with database.opened(tmp_path) as connection:
        assert connection.execute("PRAGMA synchronous").fetchone() == (2,)


def test_a_full_disk_refuses_only_the_change_that_does_not_fit(tmp_path):
    async def store_three(connection):
        store = Store(connection)
        numbers = [await store.create(name, "{}", "{}", []) for name in "abc"]
        connection.execute("PRAGMA max_page_count = 1")  # no more than it has
        moves = (["enter"], ["pass"] * 5000, ["enter"])
        changes = (store.add_moves(n, 0, made) for n, made in zip(numbers, moves, strict=True))
        results = await asyncio.gather(*changes, return_exceptions=True)
        kept = [(await store.load(name)).moves for name in "abc"]
        store.close()
        return results, kept

    with database.opened(tmp_path) as connection:
        (first, second, third), kept = asyncio.run(store_three(connection))
    assert (first, type(second), third) == (None, Refused, None)
    assert "disk is full" in str(second)
    assert kept == [["enter"], [], ["enter"]]


def back_up(folder, out, *more):
    arguments = ["backup", "--data", str(folder), "--out", str(out), *more]
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


@pytest.mark.slow
def test_a_backup_of_a_running_server_serves_its_tables(server, client, tmp_path):
    table = client.slade(moves=["spin 6"])
    status = table.play("enter")
    (tmp_path / "data").mkdir()
    assert back_up(server.data, tmp_path / "data" / database.FILE_NAME).exit_code == 0
    assert list(contents(tmp_path / "data")) == [database.FILE_NAME]
    with Server(tmp_path) as restored, Client(restored.url) as other:
        assert Table(other, table.id, table.tokens).look("red") == status


def test_a_backup_destroys_nothing(stored, tmp_path):
    earlier = tmp_path / "earlier.sqlite3"
    back_up(stored.parent, earlier)
    good = earlier.read_bytes()
    with pytest.raises(GunslickError, match="--force"):
        back_up(stored.parent, earlier)
    with pytest.raises(GunslickError, match="the database itself"):
        back_up(stored.parent, stored, "--force")
    with pytest.raises(GunslickError, match="no database"):
        back_up(tmp_path, earlier, "--force")
    HARM["a page spoilt"][0](stored)
    with pytest.raises(GunslickError, match="damaged"):
        back_up(stored.parent, earlier, "--force")
    assert earlier.read_bytes() == good
