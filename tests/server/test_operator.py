"""The operator's commands and limits, and the migration to them."""

import base64
import io
import json
import random
import shutil
import subprocess
import sys
from contextlib import nullcontext

import pytest
from PIL import Image

from gunslick.server.store import database
from tests.browser.tables import DEPOT
from tests.cli.shell import Shell
from tests.server.client import (
    NEARLY_WON,
    WINNING_MOVES,
    Client,
    Table,
    eventually,
    from_a_new_address,
    limited,
    ok,
    refused,
)
from tests.server.test_database import SAMPLES, execute
from tests.support.serving import Server

pytestmark = pytest.mark.slow

# It ends the process at the nth statement of the migration, as a cut in power would.
KILLED_AT = """
import itertools, os, pathlib, sqlite3, sys
from gunslick.server.store import database
connect, statements = sqlite3.connect, itertools.count()
def doomed(path, *more, **named):
    connection = connect(path, *more, **named)
    if isinstance(path, pathlib.Path):
        connection.execute("PRAGMA cache_size = 1")  # so that half a migration reaches the disk
        fatal = int(sys.argv[2])
        connection.set_trace_callback(lambda _: next(statements) == fatal and os._exit(9))
    return connection
sqlite3.connect = doomed
with database.opened(pathlib.Path(sys.argv[1])):
    pass
"""


def pictured(seed):
    noise = Image.frombytes("RGB", (400, 400), random.Random(seed).randbytes(480_000))
    noise.save(file := io.BytesIO(), "PNG")
    return {
        "scenario": DEPOT
        | {"picture": f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"}
    }


@pytest.fixture
def operator(tmp_path):
    shell = Shell(tmp_path)
    return lambda line, how="json": getattr(shell, how)(f"{line} --data {tmp_path / 'data'}")


@pytest.mark.parametrize("running", [True, False])
def test_tables_are_listed_deleted_and_pruned_and_the_file_shrinks(tmp_path, operator, running):
    with Server(tmp_path) as server, Client(server.url) as client:
        heavy = [client.showdown(options=pictured(seed)) for seed in range(3)]
        over, playing = (
            client.slade(NEARLY_WON, moves=WINNING_MOVES),
            client.slade(names={"red": "Zoë"}),
        )
        eventually(lambda: all(table["title"] for table in operator("tables list")["tables"]))
        if not running:
            server.stop()
        listed = {table["id"]: table for table in operator("tables list")["tables"]}
        assert (listed[over.id]["state"], listed[playing.id]["players"]) == ("finished", ["Zoë"])
        assert "Shotgun Slade: Zoë" in operator("tables list", "run")[0]
        assert "Say which" in operator("tables prune --yes", "refusal")
        assert "nothing is deleted" in operator(f"tables delete {over.id} nowhere", "refusal")
        assert operator("tables prune --finished") == {"deleted": [], "tables": [listed[over.id]]}
        assert operator("tables prune --idle 1 --yes")["deleted"] == []
        assert operator("tables prune --finished --yes")["deleted"] == [over.id]
        with heavy[0].line() if running else nullcontext() as line:
            before = database.size_of(server.data)
            operator(f"tables delete {' '.join(table.id for table in heavy)}")
            assert not running or line.until(type="error")["status"] == 404
        assert database.size_of(server.data) < min(before - 1_800_000, 500_000)
        if not running:
            server.start()
        refused(over.get(), 404)
        assert (client.health()["tables"], playing.play("spin")["ply"]) == (1, 1)


def test_a_picture_is_stored_once_and_goes_with_its_last_table(tmp_path):
    options = pictured(1)
    with Server(tmp_path) as server, Client(server.url) as client:
        *others, last = [client.showdown(options=options) for _ in range(5)]
        server.stop()
        assert database.size_of(server.data) < 1_200_000
        server.start()
        for table in others:
            ok(table.delete("host"))
        server.kill()
        server.start()
        assert ok(last.get("/board"))["board"]["picture"] == options["scenario"]["picture"]
        ok(last.delete("host"))
    assert execute(server.data / database.FILE_NAME, "SELECT * FROM pictures") == []


def test_an_address_has_a_quota_and_others_keep_theirs(tmp_path):
    with (
        limited(tmp_path, stored_bytes=1_000_000) as server,
        Client(server.url, headers=from_a_new_address()) as greedy,
    ):
        first, _ = (greedy.showdown(options=pictured(seed)) for seed in range(2))
        refused(greedy.post("api/tables", json={"game": "slade"}), 507, "1 MB")
        refused(first.post("/talk", "host", text="Howdy"), 507)
        ok(first.move("drovers", "done"))
        ok(greedy.post("api/tables", json={"game": "slade"}, headers=from_a_new_address()))
        ok(first.delete("host"))
        greedy.slade()


def test_only_the_invited_make_tables_and_anybody_sits_down(tmp_path, operator, person):
    with Server(tmp_path, "--invited-only") as server, Client(server.url) as client:
        ann, bo = person(at=server), person(at=server)
        for who in (client, ann):
            refused(who.post("api/tables", json={"game": "slade"}), 403, "invited")
            refused(who.post("api/lessons/race"), 403, "invited")
        refused(bo.get("api/club"), 403)
        invitation = operator("people invite Ann")
        assert invitation["link"] == f"{server.url}#/join/{invitation['code']}"
        ok(ann.post("api/me/devices", json={"link": invitation["code"]}))
        bo.sit(ann.slade(seats={"green": "guest"}), "green")
        ok(bo.get("api/club"))
        operator(f"people admit {bo.me()['number']}", "run")
        bo.slade()
        found = person(at=server)
        ok(
            found.post(
                "api/me/devices",
                json={"link": operator(f"people link {invitation['number']}")["code"]},
            )
        )
        assert (found.me()["name"], len(found.games()["unfinished"])) == ("Ann", 1)
        assert [each["devices"] for each in operator("people list")["people"]] == [1, 2]
        assert "no person 99" in operator("people link 99", "refusal")
        assert "does not know" in operator("people channel 2 nonsense://x", "refusal")


def test_a_migration_that_is_killed_anywhere_is_made_whole_at_the_next_start(tmp_path):
    keys = json.loads((SAMPLES / "version-1-company.json").read_bytes())
    sample = shutil.copy(SAMPLES / "version-1-company.sqlite3", tmp_path)
    folder, query = (
        tmp_path / "data",
        "SELECT id, seating, move FROM tables JOIN moves ON table_number = number",
    )
    kills = 0
    while True:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        shutil.copy(sample, folder / database.FILE_NAME)
        ended = subprocess.run(
            [sys.executable, "-c", KILLED_AT, folder, str(6 * kills)], check=False
        )
        with database.opened(folder) as connection:
            assert connection.execute(query).fetchall() == execute(sample, query)
            assert connection.execute("SELECT count(*) FROM summaries").fetchone() == (4,)
            assert connection.execute("SELECT count(*) FROM pictures").fetchone() == (1,)
        if ended.returncode == 0:
            break
        kills += 1
    assert kills > 8
    with Server(tmp_path) as server, Client(server.url) as client:
        fight = Table(client, **list(keys.values())[2])
        assert ok(fight.get("/board"))["board"]["picture"].startswith("data:image/png")
        assert fight.look("bob")["seat"] == "drovers"
