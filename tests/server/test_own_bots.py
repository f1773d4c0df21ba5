"""The operator's own bots at tables."""

import subprocess

import pytest

from tests.server.client import RED_FIRST, Client, eventually, ok, refused
from tests.support.serving import Server

BOTS = """
import os, time

def hasty(view, legal, rng):
    return legal[-1]

def raising(view, legal, rng):
    raise KeyError("his secret")

def hanging(view, legal, rng):
    time.sleep(600)

def cheating(view, legal, rng):
    return "move 99"

def crashing(view, legal, rng):
    os._exit(1)
"""
FAILING = ("raising", "hanging", "cheating", "crashing")

pytestmark = pytest.mark.slow


def serving(folder, *names):
    (folder / "mine.py").write_text(BOTS)
    server = Server(folder, "--limit=bot_seconds=2", *(f"--bot={it}=mine:{it}" for it in names))
    server.settings["cwd"] = folder
    return server


def after_a_move_of(client, bot):
    table = client.slade(RED_FIRST, seats={"red": bot}, moves=["spin 1"])
    eventually(lambda: table.look()["to_act"] == "green")
    return table


def incidents(table):
    events = (event for frame in ok(table.get("/history"))["frames"] for event in frame["events"])
    return [event["text"] for event in events if event["kind"] == "bot-failed"]


def test_it_is_offered_and_plays_by_its_name_until_the_server_no_longer_has_it(tmp_path):
    with serving(tmp_path, "hasty") as server, Client(server.url) as client:
        assert "hasty" in ok(client.get("api/games"))["showdown"]["bots"]
        table = after_a_move_of(client, "Hasty")
        assert (table.seat("red")["bot"], incidents(table)) == ("hasty", [])
        wish = {"game": "slade", "seats": {"red": "mine:hasty"}}
        refused(client.post("api/tables", json=wish), 422, "hasty")
        server.stop()
        server.command.pop()
        server.start()
        while not incidents(table):
            table.play_on() if table.look()["to_act"] == "green" else None
        assert table.seat("red")["bot"] == "deputy"


def test_one_that_fails_is_replaced_by_a_deputy_and_the_table_is_told(tmp_path):
    with serving(tmp_path, *FAILING) as server, Client(server.url) as client:
        for bot in FAILING:
            table = after_a_move_of(client, bot)
            assert table.seat("red")["bot"] == "deputy"
            assert incidents(table) == ["The bot of Red failed, so a deputy took over."]
            assert table.moves() == ["spin 1", "enter"]
    log = server.log.read_text()
    causes = ("KeyError", "mine.py, line 8", "over 2 s", "move 99")
    assert [words for words in causes if words not in log] == []


def test_a_policy_is_offered_in_its_own_game_alone(tmp_path):
    (tmp_path / "trained.py").write_text(
        "from gunslick.envs import slade_v0\nbot = slade_v0.as_bot(lambda _, mask: mask.argmax())"
    )
    server = serving(tmp_path)
    server.command.append("--bot=rookie=trained:bot")
    with server, Client(server.url) as client:
        offers = ok(client.get("api/games"))
        assert "rookie" in set(offers["slade"]["bots"]) - set(offers["showdown"]["bots"])
        wish = {"game": "showdown", "seats": {"law": "rookie"}}
        refused(client.post("api/tables", json=wish), 422, "rookie")
        table = after_a_move_of(client, "rookie")
        assert (table.seat("red")["bot"], incidents(table)) == ("rookie", [])


@pytest.mark.parametrize(
    ("option", "words"),
    [
        ("mine:hasty", "NAME=module:function"),
        ("deputy=mine:hasty", "is taken"),
        ("a=mine:nobody", "cannot be loaded"),
    ],
)
def test_a_bad_option_stops_the_start(tmp_path, option, words):
    command = [*serving(tmp_path).command, f"--bot={option}"]
    done = subprocess.run(
        command, cwd=tmp_path, capture_output=True, text=True, timeout=60, check=False
    )
    assert (done.returncode, words in done.stderr) == (2, True)
