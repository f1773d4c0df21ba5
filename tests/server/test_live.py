"""The socket."""

import time

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from tests.server.client import SET_UP, Line, ok


def test_the_first_update_has_the_table_as_it_stands(client):
    table = client.slade(moves=["spin 6"])
    with table.line("red", "host") as line:
        first = line.first
    assert (first["yours"], first["host"], first["legal"]) == (["red"], True, ["enter"])
    assert (first["version"], first["since"]) == (1, 1)
    assert first["frames"] == ok(table.get("/history?since=1", "red"))["frames"]


def test_a_move_is_acknowledged_to_its_maker_and_shown_to_all(client):
    table = client.slade(moves=["spin 1"])
    with table.line("red") as red, table.line("green") as green, table.line() as spectator:
        red.move(1, "enter")
        updates = [line.until(version=2) for line in (red, green, spectator)]
    assert [update.get("stored") for update in updates] == [1, None, None]
    assert [update["legal"] for update in updates] == [[], ["spin"], []]
    assert [update["may_take_back"] for update in updates] == ["red", None, None]
    for update in updates:
        assert update["since"] == 2
        assert update["frames"] == ok(table.get("/history?since=2"))["frames"]


def test_the_frames_of_a_game_come_once_each_and_in_order(client):
    table = client.slade(seats={"green": "deputy"})
    with table.line("red") as line:
        update, frames = line.first, list(line.first["frames"])
        while update["version"] < 100 or not update["legal"]:
            if update["legal"]:
                line.move(update["version"], update["legal"][0])
            update = line.next()
            assert update["since"] == len(frames)
            frames += update["frames"]
    assert frames == ok(table.get("/history"))["frames"]


def test_a_take_back_sends_the_present_frame_again(client):
    table = client.slade(moves=["spin 1", "enter"])
    with table.line() as line:
        ok(table.take_back("red"))
        update = line.until(take_backs=1)
        assert (update["since"], update["ply"]) == (1, 1)
        assert update["frames"][0]["view"]["marbles"]["red"] == []


def test_frames_follow_a_change_of_name(client):
    table = client.slade(seats={"red": "guest"}, moves=["spin 1", "enter"])
    with table.line():
        table.claim("red", name="Ann")
        with table.line() as later:
            assert later.first["frames"][0]["events"][0]["text"].startswith("Ann")


def test_a_move_in_place_of_one_taken_back_has_its_own_frame(client):
    table = client.slade(moves=["spin 6", "enter", "spin 6", "move 0", "spin 1"])
    with table.line() as line:
        table.play("enter")
        line.until(version=6)
        ok(table.take_back("red"))
        table.play("move 6")
        assert line.until(version=8)["frames"][-1]["view"]["marbles"]["red"] == [7]


def test_seats_at_one_screen_share_a_socket_but_no_secrets(client):
    table = client.showdown()
    with table.line("butters", "doud") as line:
        line.move(0, SET_UP[0])
        assert line.until(stored=0)["frames"][0]["view"]["men"]["kid-grey"]["at"] is None
        line.move(1, "done")
        assert "done" in line.until(stored=1, to_act="doud")["legal"]
        line.move(2, "done", seat="butters")
        assert line.next()["status"] == 403


@pytest.mark.parametrize(
    ("message", "status"),
    [
        ('{"type": "move", "version": 5, "move": "spin"}', 409),
        ('{"type": "move", "version": 0, "move": "fly"}', 422),
        ('{"type": "move", "version": 0, "move": "spin", "seat": "green"}', 401),
        ('{"type": "move", "version": true, "move": "spin"}', 422),
        ('{"type": "move", "version": 0, "move": "spin", "lingr": 1}', 422),
        ('{"type": "dance"}', 422),
        ("", 422),
        ("[" * 5000, 422),
        (b"\xff\x00", 422),
    ],
    ids=lambda value: str(value)[:50],
)
def test_a_bad_message_gets_an_error_and_the_socket_goes_on(client, message, status):
    with client.slade().line("red") as line:
        line.socket.send(message)
        error = line.next()
        assert (error["type"], error["status"]) == ("error", status)
        line.socket.send("ping")
        assert line.next() == {"type": "pong"}
        line.move(0, "spin")
        assert line.next()["stored"] == 0


def test_a_socket_without_a_hello_or_a_table_is_closed_with_the_cause(client):
    table = client.slade()
    with table.connect() as socket:
        Line(socket).move(0, "spin")
        assert Line(socket).next()["status"] == 422
        with pytest.raises(ConnectionClosed, match="4422"):
            Line(socket).next()
    ok(table.delete("host"))
    with table.line() as line:
        assert line.first["status"] == 404


def test_messages_are_read_however_they_are_cut_up(client):
    ping = Frame(Opcode.TEXT, b"ping").serialize(mask=True)
    head = bytes([0x82, 0x80 | len(ping), 0, 0, 0, 0])  # of bytes that look like a whole frame
    for pieces, answers in (
        ([ping[:1], ping[1:7], ping[7:]], ["pong"]),
        ([ping * 3], ["pong"] * 3),
        ([head, ping], ["error"]),
    ):
        with client.slade().line("red") as line:
            for piece in pieces:
                line.socket.socket.sendall(piece)
                time.sleep(0.05)
            assert [line.next()["type"] for _ in answers] == answers
            line.socket.send(["pi", "ng"])
            assert line.next() == {"type": "pong"}
            line.socket.send('{"type": "move", "version": 0, "move": "spin"}'.ljust(300))
            assert line.next()["stored"] == 0
