"""However a game ends, its table, record, review, analysis, pot and rematch agree."""

import json
import time

import pytest

import gunslick
from tests.coach import positions
from tests.server.client import SET_UP, Table, eventually, ok, refused
from tests.showdown.scene import scenario

MONEY = {"players": 2, "first": "red", "money": True}
# Red needs a 1 and has spun it. Green is further along than blue.
RED_ABOUT_TO_WIN = {
    "options": {
        "players": 3,
        "first": "red",
        "money": True,
        "rules": {"marbles": 1},
        "position": {"red": [54], "blue": [3], "green": [20]},
    },
    "moves": ["spin 1"],
}


def said(table):
    frames = ok(table.get("/history"))["frames"]
    return [event["text"] for frame in frames for event in frame["events"]]


def agreed_on(table):
    """The winners, the closing and the view, once every source has been seen to give them."""
    status, record = table.look(), ok(table.get("/record"))
    match, review = gunslick.load(record), ok(table.client.post("api/replays", json=record))
    result = status["winners"], status["closed"]
    assert result == (list(match.winners), match.closed) == (review["winners"], review["closed"])
    assert status["to_act"] is match.to_act is None
    assert status["view"] == match.view() == ok(table.get("/history"))["frames"][-1]["view"]
    assert status["view"]["winners"] == review["frames"][-1]["view"]["winners"] == result[0]
    return *result, status["view"]


def test_a_resignation_pays_the_pot(client):
    table = client.slade(MONEY, names={"red": "Ann"})
    ok(table.post("/seats/red/resign", "red"))
    winners, closed, view = agreed_on(table)
    assert (winners, closed) == (["green"], "resigned")
    assert (view["pot"], view["purses"]) == (0, {"red": 2300, "green": 2700})
    assert said(table)[-4:-2] == [
        "Ann (red) resigned.",
        "The last rival has resigned, so the game goes to Green.",
    ]


def test_an_abandoned_game_has_no_winner_and_costs_nobody_anything(client):
    table = client.slade(MONEY)
    before = table.look()["view"]["purses"]
    ok(table.post("/abandon", "host"))
    assert agreed_on(table)[:2] == ([], "abandoned")
    again = Table(client, ok(table.post("/rematch", "red"))["id"], table.tokens).look()
    assert (again["view"]["purses"], again["score"]) == (before, {"red": 0, "green": 0})


def test_a_race_that_a_resigned_seat_finishes_goes_to_the_furthest_of_the_rest(client):
    table = client.slade(**RED_ABOUT_TO_WIN)
    ok(table.post("/seats/red/resign", "red"))
    eventually(lambda: table.look()["to_act"] is None)
    winners, closed, view = agreed_on(table)
    assert (winners, closed) == (["green"], None)
    assert view["purses"] == {"red": 1400, "blue": 1400, "green": 2000}
    again = ok(client.get(f"api/tables/{ok(table.post('/rematch', 'red'))['id']}"))
    assert again["score"] == {"red": 0, "blue": 0, "green": 1}


def test_a_partner_who_has_resigned_shares_neither_the_win_nor_the_pot(client):
    table = client.slade({"partners": True, "first": "yellow", "money": True})
    for seat in ("blue", "red", "green"):
        ok(table.post(f"/seats/{seat}/resign", seat))
    winners, _, view = agreed_on(table)
    assert (winners, view["purses"]["yellow"] - view["purses"]["blue"]) == (["yellow"], 800)


def test_the_last_side_left_wins_a_showdown_also_in_the_gazette_of_its_record(client):
    table = client.showdown(real_dice=True, moves=SET_UP)
    for seat in ("butters", "law"):
        ok(table.post(f"/seats/{seat}/resign", seat))
    assert agreed_on(table)[:2] == (["doud"], "resigned")
    saved = client.post("api/gazette", content=table.get("/record").content)
    assert saved.text == table.get("/gazette").text


def test_a_side_with_no_man_alive_is_not_left(client):
    town = scenario(sam=(8, 5), lee=(50, 50))
    killed = [
        "ready ned",
        "done",
        "done",
        "deck north",
        "card ned",
        "fire sam 1",
        "roll 1",
        "wound 6",
    ]
    table = client.showdown(options={"scenario": town}, moves=killed, real_dice=True)
    ok(table.post("/seats/north/resign", "north"))
    assert agreed_on(table)[:2] == (["law"], "resigned")


def test_nobody_wins_a_showdown_that_a_resigned_side_would_have_won(client):
    record = ok(client.get("api/records/1981"))
    [winner] = gunslick.load(record).winners
    resigned = [{"ply": 3, "kind": "resigned", "seat": winner}]
    match = gunslick.load(record | {"format": 2, "incidents": resigned})
    assert (match.winners, match.view()["winners"], match.to_act) == ((), [], None)
    assert "Whoever has resigned cannot win, so the game goes to nobody." in match.log()


@pytest.mark.slow
@pytest.mark.xdist_group("compiled")
def test_the_analysis_ends_where_the_game_did_and_blames_nobody_for_his_stand_in(client):
    def analysed(*incidents):
        game = positions.record("slade", positions.LAST_CHANCE, positions.THROWN_AWAY[:2])
        game |= {"format": 2, "incidents": incidents}
        path = f"api/analyses/{ok(client.post('api/analyses', content=json.dumps(game)))['id']}"
        return eventually(lambda: ok(client.get(path))["analysis"], patience=300)

    report = analysed({"ply": 2, "kind": "resigned", "seat": "green"})
    assert (report["winners"], report["closed"]) == (["red"], "resigned")
    assert report["graph"][-1]["chances"] == {"red": 1, "green": 0}
    assert (report["seats"]["red"]["end"], len(report["seats"]["red"]["mistakes"])) == (1, 1)
    assert not analysed({"ply": 0, "kind": "stand-in", "seat": "red"})["seats"]["red"]["mistakes"]


def test_everybody_is_told_of_a_resignation_and_of_a_take_back(client):
    table = client.slade({"players": 3, "first": "red"}, names={"red": "Ann"}, moves=["spin 1"])

    def told(line, text):
        while True:
            update = line.until("frames")
            if any(event["text"] == text for event in update["frames"][0]["events"]):
                return update["since"]

    with table.line() as spectator:
        table.play("enter")
        ok(table.take_back("red"))
        assert told(spectator, "Ann (red) took a move back.") == 1
        ok(table.post("/seats/green/resign", "green"))
        assert told(spectator, "Green resigned.") == 1
    assert ok(table.get("/record"))["incidents"] == [
        {"ply": 1, "kind": "resigned", "seat": "green"}
    ]


def test_a_stand_ins_moves_are_logged_as_his(client):
    table = client.slade(names={"red": "Ann"}, moves=["spin 1"], real_dice=True)
    ok(table.post("/seats/red/stand-in", "red", bot="deputy"))
    eventually(lambda: table.look()["to_act"] == "green")
    ok(table.post("/seats/red/stand-in", "red", bot=None))
    table.play("spin 2", "pass", "spin 2")
    assert [line for line in said(table) if "Ann" in line][1:] == [
        "Ann (red) spins a 1.",
        "A bot took over as Ann (red).",
        "Ann's stand-in (red) puts a marble in Start.",
        "Ann (red) took over from the bot.",
        "Ann (red) spins a 2.",
    ]


def test_the_last_person_to_let_a_bot_play_finds_his_game_when_he_comes_back(client):
    table = client.slade(seats={"green": "deputy"})
    with table.line("red") as line:
        ok(table.post("/seats/red/stand-in", "red", bot="deputy"))
        assert line.until(to_act="green")["ply"] < 10
    time.sleep(2.5)  # in which the bots would finish, were they let
    assert table.look()["ply"] < 20
    ok(table.post("/seats/red/stand-in", "red", bot=None))
    eventually(lambda: table.look("red")["legal"])


def test_a_refused_take_back_says_how_to_mend_a_mistyped_throw(client):
    table = client.slade(real_dice=True, moves=["spin 1"])
    refused(table.take_back("red"), 422, "Play on from here")
    assert "Play on" not in client.slade(moves=["spin 1"]).take_back("red").text


@pytest.mark.parametrize(
    ("incidents", "words"),
    [
        ([{"ply": 3, "kind": "abandoned"}], "incident 1: It follows move 3, but"),
        ([{"ply": 1, "kind": "abandoned"}], "move 2 ('enter'): The game is over"),
        ([{"ply": 1, "kind": "resigned", "seat": "red"}], "move 2 ('enter'): The game is over"),
        ([{"ply": 2, "kind": "resigned", "seat": "blue"}], "incident 1: There is no seat 'blue'"),
        ([{"ply": 2, "kind": "abandoned", "seat": "red"}], "takes no seat"),
        ([{"ply": 2, "kind": "abandoned"}] * 2, "incident 2: The game is over"),
        ([{"ply": ply, "kind": "stand-in", "seat": "red"} for ply in (2, 1)], "out of order"),
    ],
)
def test_a_record_whose_incidents_cannot_be_is_refused(client, incidents, words):
    record = ok(client.slade(moves=["spin 1", "enter"]).get("/record"))
    answer = client.post("api/replays", json=record | {"format": 2, "incidents": incidents})
    refused(answer, 422, words)
