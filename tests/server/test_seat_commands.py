"""Sitting down, handing over, talking, giving up and playing again."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.client import NEARLY_WON, SET_UP, Table, eventually, ok, refused


def test_the_creators_token_works_until_a_guest_claims_the_seat(client):
    table = client.slade(seats={"red": "guest"})
    assert table.seat("red")["open"]
    table.play("spin")
    token = table.claim("red", name=" Ann ")
    refused(table.get("", "red"), 401)
    assert table.look(token)["legal"]
    assert table.seat("red")["people"] == [{"name": "Ann", "present": False}]


@pytest.mark.parametrize("seat", ["red", "blue", "green"])
def test_only_an_open_seat_can_be_claimed(client, seat):
    table = client.slade({"players": 3}, seats={"blue": "deputy", "green": "guest"})
    table.claim("green")
    refused(table.post(f"/seats/{seat}/claim"), 409, "has this seat already")
    refused(table.post("/seats/yellow/claim"), 404, "no seat 'yellow'")


def test_a_seat_moves_to_another_device(client):
    table = client.slade(names={"red": "Ann"})
    refused(table.post("/seats/red/invitations", "green"), 403)
    refused(table.post("/seats/red/invitations", "host"), 403)
    code = ok(table.post("/seats/red/invitations", "red"))["invitation"]
    refused(table.post("/seats/green/claim", invitation=code), 403)
    with table.line("red") as old_device:
        token = table.claim("red", invitation=code)
        assert old_device.until(yours=[])["legal"] == []
        old_device.move(0, "spin")
        assert old_device.until(type="error")["status"] == 401
    refused(table.post("/seats/red/claim", invitation=code), 403, "used or replaced")
    ok(table.move(token, "spin"))
    assert [person["name"] for person in table.seat("red")["people"]] == ["Ann"]


def test_two_people_share_a_gang(client):
    table = client.showdown(names={"butters": "Ann"})
    code = ok(table.post("/seats/butters/invitations", "butters", share=True))["invitation"]
    bob = table.claim("butters", invitation=code, name="Bob")
    ok(table.move("butters", SET_UP[0]))
    assert ok(table.move(bob, "done"))["view"]["men"]["kid-grey"]["at"] == [25.5, 14.2]
    assert ok(table.get("/record", bob))["names"] == {"butters": "Ann & Bob"}
    refused(table.post("/seats/butters/invitations", bob, share=True), 409, "2 people at most")


def test_the_host_hands_an_absent_players_seat_to_a_bot_and_he_takes_it_back(client):
    table = client.slade()
    with table.line("red"):
        refused(table.post("/seats/red/stand-in", "host", bot="deputy"), 409, "is at the table")
    eventually(lambda: not table.seat("red")["people"][0]["present"])
    refused(table.post("/seats/red/stand-in", "green", bot="deputy"), 403)
    refused(table.post("/seats/red/stand-in", "host", bot="os:getcwd"), 422, "no bot")
    ok(table.post("/seats/red/stand-in", "host", bot="deputy"))
    eventually(lambda: table.look()["to_act"] == "green")
    refused(table.move("red", "spin"), 403, "take it back first")
    ok(table.post("/seats/red/stand-in", "red", bot=None))
    while table.look()["to_act"] == "green":
        table.play_on()
    assert table.look("red")["legal"] == ["spin"]


def test_a_bots_own_seat_cannot_be_left_empty(client):
    table = client.slade(seats={"green": "deputy"})
    refused(table.post("/seats/green/stand-in", "host", bot=None), 409, "belongs to a bot")


def test_the_host_reopens_the_seat_of_a_lost_token(client):
    table = client.slade()
    refused(table.post("/seats/red/reopen", "green"), 403)
    ok(table.post("/seats/red/reopen", "host"))
    ok(table.move(table.claim("red"), "spin"))
    refused(table.get("", "red"), 401)


def test_to_resign_from_a_game_of_two_ends_it(client):
    table = client.slade()
    refused(table.post("/seats/red/resign", "green"), 403)
    ok(table.post("/seats/red/resign", "red"))
    status = table.look()
    assert (status["to_act"], status["winners"], status["closed"]) == (None, ["green"], "resigned")
    refused(table.post("/seats/green/resign", "green"), 409, "The game is over")


def test_a_bot_moves_for_the_resigned_until_one_team_is_left(client):
    table = client.slade({"partners": True, "first": "red"})
    ok(table.post("/seats/red/resign", "red"))
    eventually(lambda: table.look()["to_act"] == "blue")
    refused(table.post("/seats/red/stand-in", "red", bot=None), 409, "has resigned")
    ok(table.post("/seats/green/resign", "green"))
    assert table.look()["winners"] == ["blue", "yellow"]


def test_the_host_abandons_a_table(client):
    table = client.slade()
    refused(table.post("/abandon", "red"), 403, "Only the host")
    ok(table.post("/abandon", "host"))
    status = table.look()
    assert (status["to_act"], status["winners"], status["closed"]) == (None, [], "abandoned")
    refused(table.move("red", "spin"), 422, "The game is over")


def test_the_host_deletes_a_table(client):
    table = client.slade(moves=["spin 6", "enter"])
    ok(table.post("/talk", "red", text="Howdy"))
    refused(table.delete(None), 401)
    refused(table.delete("red"), 403)
    with table.line() as line:
        ok(table.delete("host"))
        assert line.until(type="error")["status"] == 404
        with pytest.raises(ConnectionClosed, match="4404"):
            line.next()
    refused(table.get(), 404)
    successor = client.slade()  # it takes over the row's number, and must find nothing under it
    successor.play("spin")
    ok(successor.post("/talk", "red", text="Anybody here?"))


def test_players_talk_and_spectators_listen(client):
    table, words = client.slade(names={"red": "Ann"}), "<b>Draw!</b>'); DROP TABLE remarks; 🤠"
    said = [{"seat": "red", "name": "Ann", "text": words}]
    with table.line() as spectator:
        ok(table.post("/talk", "red", text=words))
        assert spectator.until("remarks")["remarks"] == {"since": 0, "said": said}
    refused(table.post("/talk", None, text="Boo"), 401)
    refused(table.post("/talk", "red", text="  "), 422)
    assert ok(table.get("/talk"))["remarks"] == said
    assert table.look()["version"] == 0


def test_everybody_sees_who_is_present(client):
    table = client.slade()

    def news(line):
        company = line.until("company")["company"]
        return company["seats"]["green"]["people"][0]["present"], company["spectators"]

    with table.line("red") as red:
        with table.line("green"):
            assert news(red) == (True, 0)
        assert news(red) == (False, 0)
        with table.line():
            assert news(red) == (False, 1)


def rematch(table, who="red"):
    return Table(table.client, ok(table.post("/rematch", who))["id"], table.tokens)


def test_a_rematch_keeps_people_purses_and_score(client):
    table = client.slade({**NEARLY_WON, "money": True}, real_dice=True, names={"red": "Ann"})
    refused(table.post("/rematch", "red"), 409, "not over yet")
    ante = table.look()["view"]["pot"] // 2
    purses = table.play("spin 1", "move 54")["view"]["purses"]
    assert purses["red"] > purses["green"]
    refused(table.post("/rematch", None), 401)
    second = rematch(table)
    assert rematch(table, "green").id == second.id == table.look()["rematch"]
    status = second.look("red")
    assert status["view"]["purses"] == {seat: purse - ante for seat, purse in purses.items()}
    assert status["view"]["marbles"] == {"red": [], "green": []}
    assert (status["score"], status["real_dice"]) == ({"red": 1, "green": 0}, True)
    assert status["seats"]["red"]["people"][0]["name"] == "Ann"
    ok(second.post("/seats/red/resign", "red"))
    third = rematch(second).look()
    assert third["score"] == {"red": 1, "green": 1}
    purses = second.look()["view"]["purses"]
    assert purses["green"] == status["view"]["purses"]["green"] + 2 * ante
    assert third["view"]["purses"] == {seat: purse - ante for seat, purse in purses.items()}
    assert (third["seats"]["red"]["resigned"], third["seats"]["red"]["bot"]) == (False, None)


def test_a_rematch_that_was_deleted_can_be_asked_for_again(client):
    table = client.showdown(moves=SET_UP)
    ok(table.post("/abandon", "host"))
    ok(rematch(table, "law").delete("host"))
    assert rematch(table, "law").look()["version"] == 0
