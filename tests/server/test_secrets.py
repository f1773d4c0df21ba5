"""What the other seats are sent does not depend on Kid Grey, and no token gets out."""

import hashlib
from contextlib import ExitStack

import pytest

from tests.server.client import SET_UP, eventually, ok, refused
from tests.showdown.scene import BARN, HIDES, SHED, scenario

OTHERS = ("doud", "law", "host", None)
EACH_PLY = ("", "/prompt", "/record")
ASKED = (*EACH_PLY, "/history", "/gazette", "/talk", "/sight?man=kid-grey", "/sight?man=sheff")
TRIED = ("fire kid-grey 1", "yell kid-grey", "hide kid-grey 25.5,14.2", "move 25.5,14.2")


def story(hideout, first_card, second_card):
    return [
        *(f"hide kid-grey {hideout}", "done", "done", "deck butters"),
        *("card kid-grey", first_card),
        *("card sheff", "move 21.2,22.8"),
        *("card kid-grey", second_card),
        *("card horse", "ride bad-bob-horse 18.2,31", "done", "done"),
        *("card sheff", "move 22.1,19"),  # at the door of House B
        "card sheff",
    ]


def all_that_is_sent(client, moves):
    """For each of the others and for Butters: every byte, with the table's id taken out."""
    table = client.showdown(real_dice=True)
    sent = {who: [] for who in (*OTHERS, "butters")}
    with ExitStack() as stack:
        lines = {}
        for who in sent:
            newcomer = stack.enter_context(table.line(*filter(None, [who])))
            for line in lines.values():
                line.until("company")
            lines[who] = newcomer
        for version, move in enumerate(moves, start=1):
            status = table.play(move)
            for who, line in lines.items():
                line.until(version=version)
                asked = ASKED if version in (1, len(moves)) else EACH_PLY
                answers = [table.get(what, who) for what in asked]
                if who == status["to_act"] != "butters":
                    answers += [table.move(who, tried) for tried in TRIED]
                    for man in ("sheff", "kid-grey"):
                        answers.append(table.post("/route", who, man=man, to=[25.5, 14.2]))
                for answer in answers:
                    headers = [pair for pair in answer.headers.items() if pair[0] != "date"]
                    sent[who].append(
                        (answer.status_code, headers, answer.text.replace(table.id, ""))
                    )
    return {who: (sent[who], lines[who].heard) for who in sent}


def test_the_bytes_sent_to_the_others_do_not_depend_on_the_hiding_place(client):
    in_house_b = all_that_is_sent(client, story("25.5,14.2", "wait", "wait"))
    in_the_store = all_that_is_sent(client, story("8,5", "move 6,4", "prone"))
    for who in OTHERS:
        assert in_house_b[who] == in_the_store[who]
    for over_http_or_socket in (0, 1):
        assert (
            in_house_b["butters"][over_http_or_socket]
            != (in_the_store["butters"][over_http_or_socket])
        )


def test_while_a_man_hides_only_his_side_can_take_the_record(client):
    table = client.showdown(moves=SET_UP)
    for who in OTHERS:
        refused(table.get("/record", who), 403, "a man in hiding")
    assert table.moves("butters")[0] == SET_UP[0]
    ok(table.post("/abandon", "host"))
    assert table.moves()[0] == SET_UP[0]


def test_the_host_cannot_reach_the_hiding_place_through_the_seat(client):
    table = client.showdown(moves=SET_UP)
    refused(table.post("/seats/butters/reopen", "host"), 409, "a man in hiding")
    refused(table.post("/seats/butters/invitations", "host"), 403)


@pytest.mark.parametrize("comes_back", ["with a request", "on a socket"])
def test_a_reopened_seat_closes_when_its_player_comes_back(client, comes_back):
    table = client.showdown()
    ok(table.post("/seats/butters/reopen", "host"))
    if comes_back == "on a socket":
        with table.line("butters") as line:
            assert not line.first["company"]["seats"]["butters"]["open"]
    ok(table.move("butters", SET_UP[0]))
    refused(table.post("/seats/butters/claim"), 409, "has this seat already")
    assert table.look("butters")["view"]["men"]["kid-grey"]["at"] == [25.5, 14.2]


def test_a_late_friend_plays_all_but_the_man_who_hid_before_he_came(client):
    table = client.showdown(seats={"butters": "guest"}, moves=SET_UP, real_dice=True)
    friend = table.claim("butters")
    assert table.seat("butters")["blind"]
    assert table.look(friend)["view"] == table.look()["view"]
    refused(table.get("/record", friend), 403, "the deputy keeps a man in hiding")
    ok(table.move("law", "card jim-blue"))
    assert "draw" in table.look(friend)["legal"]
    refused(table.get("/hint", friend), 409, "would give your hidden man away")
    ok(table.move(friend, "draw"))
    for move in ("card sheff", "wait", "card kid-grey"):
        ok(table.move("law", move))
    eventually(lambda: table.look()["to_act"] == "chance")
    refused(table.take_back(friend), 422, "a bot is playing")


def test_the_late_friend_has_his_whole_gang_once_the_man_is_found(client):
    search = ["card sheff", "move 21.2,22.8", "card sheff", "move 22.1,19", "card sheff"]
    table = client.showdown(seats={"butters": "guest"}, moves=[*SET_UP, *search], real_dice=True)
    friend = table.claim("butters")
    with table.line(friend) as line:
        table.play("move 22.1,17.1 23.5,17.1")
        assert not line.until("company")["company"]["seats"]["butters"]["blind"]
    for move in ("card sheff", "wait", "card kid-grey"):
        ok(table.move("law", move))
    ok(table.move(friend, "draw"))


def test_the_creator_cannot_watch_a_bot_hide_his_guests_man(client):
    table = client.showdown(seats={"butters": "guest"})
    ok(table.post("/seats/butters/stand-in", "host", bot="deputy"))
    eventually(lambda: table.look()["to_act"] == "doud")
    ok(table.post("/seats/butters/stand-in", "host", bot=None))
    code = ok(table.post("/seats/butters/invitations", "butters"))["invitation"]
    assert ok(table.get("/history", "butters")) == ok(table.get("/history"))
    assert table.look(table.claim("butters", invitation=code))["view"] == table.look()["view"]


def test_with_two_hiders_neither_a_pause_nor_a_refusal_tells_what_one_did(client):
    town = scenario(ned=HIDES, sam=HIDES, buildings=[BARN, SHED])
    set_up = ["hide ned 25,25", "done", "hide sam 43,43", "done", "deck north", "card ned"]

    def rival_sees(move, **wish):
        table = client.showdown(options={"scenario": town}, moves=set_up, **wish)
        moved = ok(table.move("north", move, linger=5))
        return moved["ply"] > len(set_up) + 1, table.take_back("south").text if wish else None

    for wish in ({}, {"real_dice": True}):
        assert rival_sees("wait", **wish) == rival_sees("move 24,24", **wish)


def test_tokens_are_stored_hashed_and_never_logged_or_shown(server, client):
    table = client.slade(seats={"green": "guest"})
    invitation = ok(table.post("/seats/red/invitations", "red", share=True))["invitation"]
    secrets = [*table.tokens.values(), invitation, guest := table.claim("green")]
    with table.line("red", "host") as line, table.line(guest, "x" * 200) as spoilt:
        assert spoilt.first["type"] == "error"
        table.play("spin")
        refused(table.move("red", "fly"), 422)
        line.until(version=1)
    shown = "".join(table.get(what, guest).text for what in ASKED) + "".join(line.heard)
    stored = b"".join(file.read_bytes() for file in server.data.iterdir())
    assert len(set(secrets)) == 5
    for secret in secrets:
        digest = hashlib.sha256(secret.encode()).hexdigest()
        assert len(secret) >= 32
        assert digest.encode() in stored or secret == table.tokens["green"]
        assert secret.encode() not in stored
        assert secret not in shown + server.log.read_text()
        assert digest not in shown
