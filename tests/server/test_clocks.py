import time

import pytest

from tests.server.client import RED_FIRST, SET_UP, Client, eventually, limited, ok, refused


def timeouts(table):
    frames = ok(table.get("/history"))["frames"]
    return [e["seat"] for frame in frames for e in frame["events"] if e["kind"] == "timed-out"]


def test_the_time_must_make_sense(client):
    for wish, words in (
        ({"turn_seconds": 29}, "30 at least"),
        ({"turn_seconds": 10**9}, "turn_seconds"),
        ({"turn_seconds": True}, "number"),
        ({"turn_seconds": 60, "real_dice": True}, "real dice"),
    ):
        refused(client.post("api/tables", json={"game": "slade", **wish}), 422, words)


def test_the_clock_waits_for_the_guests_and_goes_into_the_rematch(client):
    table = client.slade(seats={"green": "guest"}, turn_seconds=60)
    assert "seconds_left" not in table.look()
    table.claim("green")
    assert 50 < table.look()["seconds_left"] <= 60
    ok(table.post("/abandon", "host"))
    assert "seconds_left" not in table.look()
    rematch = ok(table.post("/rematch", "host"))["id"]
    assert ok(client.get(f"api/tables/{rematch}"))["turn_seconds"] == 60


@pytest.mark.slow
def test_a_deputy_moves_once_and_the_seat_stays_its_players(tmp_path):
    with limited(tmp_path, shortest_turn_seconds=1) as server, Client(server.url) as client:
        race = client.slade(RED_FIRST | {"position": {"red": [3, 9]}}, turn_seconds=2)
        fight = client.showdown(turn_seconds=2)
        with race.line() as line:
            first = line.until(ply=2)
        assert first["seconds_left"] > 1
        assert race.seat("red")["bot"] is None
        assert timeouts(race)[0] == "red"
        eventually(lambda: timeouts(fight)[:2] == ["butters", "doud"])
        assert "incidents" not in ok(race.get("/record"))


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["stop", "kill"])
def test_it_stands_still_while_the_server_is_down_and_runs_on_unvisited(tmp_path, ending, person):
    with limited(tmp_path, shortest_turn_seconds=1) as server:
        ann = person(at=server)
        table = ann.showdown(moves=[*SET_UP, "card texas-red"], turn_seconds=9)
        eventually(lambda: table.look()["seconds_left"] < 6)
        ann.games()
        time.sleep(1)
        before = table.look()["seconds_left"]
        getattr(server, ending)()
        time.sleep(6)
        server.start()
        [game] = ann.games()["unfinished"]
        assert before - 4 < game["seconds_left"] < 8
        assert ann.health()["tables_in_memory"] == 0
        eventually(lambda: ann.health()["tables_in_memory"])
        assert eventually(lambda: timeouts(table))[0] == "butters"
