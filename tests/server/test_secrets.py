"""What the other seats are sent does not depend on Kid Grey, and no token gets out."""

import hashlib
from contextlib import ExitStack

from tests.server.client import SET_UP, ok, refused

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
