"""The public HTTP interface: make a table, look at it, move."""

import json
from collections import Counter
from importlib.resources import files

import pytest

import gunslick
from tests.server.client import (
    NEARLY_WON,
    RED_FIRST,
    SET_UP,
    WINNING_MOVES,
    eventually,
    ok,
    refused,
)


def test_a_game_against_a_bot_from_start_to_end(client):
    options = {"players": 2, "rules": {"marbles": 1, "track": 24}}
    wish = {"game": "slade", "options": options, "seats": {"red": "human", "green": "deputy"}}
    made = client.post("/api/tables", json=wish).json()
    assert list(made["tokens"]) == ["red"]
    path = f"/api/tables/{made['id']}"
    red = {"Authorization": f"Bearer {made['tokens']['red']}"}
    while (status := client.get(path, headers=red).json())["to_act"]:
        if status["to_act"] == "red":
            move = {"version": status["version"], "move": status["legal"][0]}
            answer = ok(client.post(f"{path}/moves", json=move, headers=red))
            assert answer.keys() >= {"version", "to_act", "legal", "view", "winners"}
            assert answer["version"] > status["version"]
    replayed = gunslick.load(client.get(f"{path}/record").json())
    assert status["winners"] in (["red"], ["green"])
    assert (status["winners"], status["view"]) == (list(replayed.winners), replayed.view("red"))


def test_before_a_spin_the_seat_is_to_act_and_may_only_spin(client):
    table = client.slade()
    assert [table.look(who)["to_act"] for who in ("red", "green", None)] == ["red"] * 3
    assert [table.look(who)["legal"] for who in ("red", "green", None)] == [["spin"], [], []]
    refused(table.move("red", "spin 6"), 422, "The server throws")
    assert ok(table.move("red", "spin"))["view"]["spin"] in range(1, 7)
    refused(table.move("red", "spin"), 422, "before the next spin")


def test_the_opening_spins_are_asked_of_each_seat(client):
    table = client.slade({"players": 2})
    assert table.play("spin")["to_act"] == "green"


@pytest.mark.slow
def test_the_spinner_shows_every_number(client):
    table = client.slade({"players": 4}, seats=dict.fromkeys(("red", "blue", "green"), "random"))
    ok(table.post("/seats/yellow/stand-in", "yellow", bot="random"))
    eventually(lambda: table.look()["winners"])
    spins = Counter(move for move in table.moves() if move.startswith("spin"))
    assert sorted(spins) == [f"spin {number}" for number in range(1, 7)]


def test_in_a_showdown_cards_follow_by_themselves(client):
    table = client.showdown()
    assert list(table.tokens) == ["butters", "doud", "law", "host"]
    status = table.play(*SET_UP[:3])
    assert status["to_act"] in ("butters", "doud", "law")
    assert status["view"]["card"] is not None
    refused(table.move(status["to_act"], "card jim-blue"), 422)
    assert table.play_on()["version"] > status["version"]


def test_bots_alone_play_a_showdown_to_its_end(client):
    table = client.showdown(seats=dict.fromkeys(("butters", "doud", "law"), "deputy"))
    with table.line() as line:
        end = line.until(to_act=None) if line.first["to_act"] else line.first
    assert list(gunslick.load(ok(table.get("/record"))).winners) == end["winners"]


def test_staleness_is_checked_before_legality(client):
    table = client.slade()
    ok(table.post("/moves", "red", version=0, move="spin"))
    for version, move in [(0, "spin"), (0, "fly"), (2, "pass")]:
        refused(table.post("/moves", "red", version=version, move=move), 409, "at version 1")
    refused(table.post("/moves", "red", version=1, move="fly"), 422, "'fly' is not a move")
    assert table.look()["version"] == 1


def test_a_move_needs_the_token_of_the_seat_to_act(client):
    table, other = client.slade(), client.slade()
    refused(table.move(None, "spin"), 401)
    refused(table.move(other.tokens["red"], "spin"), 401)
    refused(table.move("green", "spin"), 403, "It is for red to act")
    refused(table.move("host", "spin"), 403)
    assert table.look()["version"] == 0


def test_no_move_follows_the_end(client):
    table = client.slade(NEARLY_WON, moves=WINNING_MOVES)
    status = table.look("red")
    assert (status["to_act"], status["legal"], status["winners"]) == (None, [], ["red"])
    refused(table.move("green", "spin"), 422, "The game is over")


def test_the_server_does_not_play_a_forced_move_for_a_person(client):
    table = client.slade(seats={"green": "deputy"}, moves=["spin 3"])
    assert table.look("red")["legal"] == ["pass"]
    assert table.moves() == ["spin 3"]


@pytest.mark.parametrize(
    ("wish", "cause"),
    [
        ({}, "game: This is missing"),
        ({"game": "slate"}, "did you mean 'slade'"),
        ({"game": "slade", "option": {}}, "did you mean 'options'"),
        ({"game": "slade", "options": {"players": 9}}, "players"),
        ({"game": "slade", "seats": {"pink": "human"}}, "no seat 'pink'"),
        ({"game": "slade", "seats": {"red": "os:getcwd"}}, "no player 'os:getcwd'"),
        ({"game": "slade", "moves": ["enter"]}, "move 1 ('enter')"),
        ({"game": "slade", "names": {"red": "A\nB"}}, "control character"),
        ([], "Should be a table of keys"),
    ],
)
def test_a_bad_wish_is_refused_with_its_cause(client, wish, cause):
    refused(client.post("api/tables", json=wish), 422, cause)


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"\xff\xfe\x00",
        b'{"version": NaN, "move": "spin"}',
        b'{"version": true, "move": "spin"}',
        b'{"version": 9223372036854775808, "move": "spin"}',
        b'{"version": ' + b"9" * 5000 + b', "move": "spin"}',
        b'{"version": 0, "move": "\\ud800"}',
        b'{"version": 0, "move": ""}',
        b'{"\\ud800": 0}',
    ],
    ids=lambda body: str(body[:32]),
)
def test_a_bad_move_is_refused_and_changes_nothing(client, body):
    table = client.slade()
    headers = {"authorization": f"Bearer {table.tokens['red']}"}
    response = client.post(f"{table.path}/moves", content=body, headers=headers)
    assert response.status_code in (400, 422)
    assert response.json()["detail"]
    assert table.look()["version"] == 0


def test_json_is_read_as_curl_sends_it(client):
    form = {"content-type": "application/x-www-form-urlencoded"}
    assert ok(client.post("api/tables", content=b'{"game": "slade"}', headers=form))["id"]


@pytest.mark.parametrize("path", ["tables/0123456789abcdef", "tables/%00'", "nothing"])
def test_what_is_not_there_is_not_found(client, path):
    refused(client.get(f"api/{path}"), 404)


def test_a_scenario_is_never_a_path(client, tmp_path):
    document = gunslick.new("showdown").record()["options"]["scenario"]
    assert client.showdown(options={"scenario": document}).look()["to_act"] == "butters"
    assert client.showdown(options={"scenario": "gunslick"}).look()["to_act"] == "butters"
    file = tmp_path / "town.toml"
    file.write_bytes((files("gunslick") / "showdown/scenarios/gunslick.toml").read_bytes())
    for name in (str(file), "../scenarios/gunslick"):
        record = {"game": "showdown", "options": {"scenario": name}}
        refused(client.post("api/tables", json=record), 422, "There is no scenario")
        for route in ("api/replays", "api/gazette"):
            upload = json.dumps({"format": 1, "moves": [], **record})
            refused(client.post(route, content=upload), 422, "There is no scenario")


def test_history_has_a_frame_for_each_ply(client):
    table = client.slade(names={"red": "Ann"}, moves=["spin 6", "enter"])
    frames = ok(table.get("/history?since=1"))["frames"]
    assert [frame["events"][0]["text"] for frame in frames] == [
        "Ann (red) spins a 6.",
        "Ann (red) puts a marble in Start.",
    ]
    assert frames[-1]["view"] == table.look()["view"]
    assert ok(table.get("/history?since=99"))["frames"] == []


def test_the_prompt_is_for_the_seat_to_act(client):
    table = client.slade({**RED_FIRST, "position": {"red": [4]}}, moves=["spin 3"])
    prompt = ok(table.get("/prompt", "red"))["prompt"]
    assert (list(prompt["outcomes"]), list(prompt["refusals"])) == (["move 4"], ["enter", "pass"])
    assert ok(table.get("/prompt", "green"))["prompt"] is None
    refused(table.get("/sight?man=red", "red"), 404, "nothing to measure")


def test_a_route_gives_a_move_that_can_be_played(client):
    table = client.showdown(real_dice=True, moves=[*SET_UP, "card sheff"])
    route = ok(table.post("/route", "law", man="sheff", to=[18, 10]))
    assert route["cards"] > 1
    assert table.play(route["move"])["view"]["men"]["sheff"]["at"] == route["stops"][0]
    refused(table.post("/route", "law", man="nobody", to=[18, 10]), 422, "nobody")
    refused(table.post("/route", "law", man="sheff", to=[-5, 10]), 422)
    refused(table.post("/route", None, man="sheff", to=[18, 10]), 401)
