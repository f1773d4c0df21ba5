"""People, their devices, and the seats that are theirs."""

import json
import shutil
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing

import pytest

from gunslick.server.rounds import TICK_SECONDS
from tests.server.client import (
    NEARLY_WON,
    RED_FIRST,
    SET_UP,
    WINNING_MOVES,
    Client,
    Person,
    Table,
    bearer,
    eventually,
    limited,
    ok,
    refused,
)
from tests.server.test_database import SAMPLES
from tests.support.serving import Server

GUEST = {"seats": {"green": "guest"}, "real_dice": True}


def ids(games):
    return [game["id"] for game in games]


def hiding_place(table, who):
    return table.look(who)["view"]["men"]["kid-grey"]["at"]


def test_a_host_has_her_seat_and_her_powers_on_every_device(person):
    ann = person()
    table = ann.slade(names={"red": "Ann"}, **GUEST)
    phone = ann.another_device()
    assert phone.me()["name"] == "Ann"
    there = phone.visit(table.id)
    assert ok(there.get("/mine")) | {"seen_ply": 0} == {
        "seats": ["red"],
        "host": True,
        "seen_ply": 0,
    }
    refused(there.move("green", "spin 1"), 401)
    ok(there.move("red", "spin 6"))
    ok(table.move("red", "enter"))
    ok(there.post("/abandon", "host"))


def test_a_link_adds_one_device_and_a_lost_answer_does_no_harm(person):
    ann, phone, stranger = person("Ann"), person(), person()
    first, second = {"link": ann.link()}, {"link": ann.link()}
    assert ok(phone.post("api/me/links/check", json=first))["name"] == "Ann"
    for _ in range(2):
        ok(phone.post("api/me/devices", json=first))
    for path in ("links/check", "devices"):
        refused(stranger.post(f"api/me/{path}", json=first), 410, "has been used")
    assert ok(ann.post("api/me/links/check", json=second))["yours"]
    assert len(ann.me()["devices"]) == 2


def test_a_device_brings_its_games_along_but_never_to_a_rival(person):
    ann, bo = person(), person()
    table = ann.slade(**GUEST)
    bo.sit(table, "green")
    refused(bo.post("api/me/devices", json={"link": ann.link()}), 409, "plays against")
    assert ok(bo.visit(table.id).get("/mine"))["seats"] == ["green"]
    phone = person()
    own, link = phone.slade(), {"link": ann.link()}
    assert ok(phone.post("api/me/links/check", json=link))["games_brought"] == 1
    ok(phone.post("api/me/devices", json=link))
    assert set(ids(ann.games()["unfinished"])) == {table.id, own.id}


def test_a_revoked_device_loses_its_key_its_tokens_its_socket_and_its_links(person, client):
    ann = person()
    phone = ann.another_device()
    wish = {
        "game": "showdown",
        "moves": SET_UP,
        "real_dice": True,
        "seats": {"doud": "guest", "law": "guest"},
    }
    made = ok(phone.post("api/tables", json=wish))
    lost, by_token, link = phone.at(made), client.at(made), phone.link()
    assert hiding_place(lost, "butters") == hiding_place(by_token, "butters") == [25.5, 14.2]
    with lost.line("@") as line:
        assert line.first["yours"] == ["butters"]
        [number] = (each["number"] for each in ann.me()["devices"] if not each["this"])
        refused(person().delete(f"api/me/devices/{number}"), 404)
        ok(ann.delete(f"api/me/devices/{number}"))
        line.until(yours=[], host=False)
        line.move(lost.look()["version"], "card kid-grey")
        assert line.until(type="error")["status"] == 401
        mine = ann.visit(made["id"])
        ok(mine.move("butters", "card kid-grey"))
        assert "25.5" not in json.dumps(line.until("frames"))
    for table in (lost, by_token):
        for who in ("butters", "host"):
            refused(table.get("", who), 401)
    assert phone.me() is None
    refused(person().post("api/me/devices", json={"link": link}), 410)
    assert hiding_place(mine, "butters") == [25.5, 14.2]


def test_nobody_is_told_a_secret_for_being_a_person_or_the_host(person):
    ann, bo = person(), person()
    table = ann.showdown(seats={"butters": "guest", "law": "deputy"})
    ok(bo.sit(table, "butters").move("butters", SET_UP[0]))
    assert hiding_place(table, "doud") is hiding_place(table, "host") is None
    refused(table.get("", "butters"), 401)
    with table.line("@", "@butters") as line:
        assert line.first["yours"] == ["doud"]
    assert "25.5" not in "".join([*line.heard, json.dumps(ann.games()), json.dumps(bo.games())])


def test_no_other_site_can_act_with_the_cookie(person, server):
    ann = person()
    table, cookie = ann.slade(), ann.get("api/me").headers["set-cookie"]
    assert {"HttpOnly", "SameSite=strict"} <= set(cookie.split("; "))
    foreign = {"origin": "http://127.0.0.1:1"}
    refused(ann.post("api/me/links", headers=foreign), 403, "another site")
    with pytest.raises(Exception, match="403"):
        table.connect(origin=foreign["origin"])
    with Client(server.url, cookies=ann.cookies) as form:  # which can add no header
        refused(form.post("api/me/links"), 401)
        refused(form.post("api/me", json={}), 403)
        refused(form.post(f"{table.path}/abandon", headers=bearer("@")), 401)
        assert "access-control-allow-origin" not in form.options("api/me", headers=foreign).headers


def test_a_claim_whose_answer_was_lost_is_made_again(person):
    table, bo = person().slade(**GUEST), person()
    theirs = bo.sit(table, "green")
    assert theirs.claim("green") == "@green"
    refused(person().visit(table.id).post("/seats/green/claim"), 409)


def test_invitations_live_side_by_side_and_a_dead_one_says_so(client):
    table = client.slade(names={"red": "Ann"})
    first, second = (ok(table.post("/seats/red/invitations", "red")) for _ in range(2))
    assert ok(table.post("/seats/red/invitations/check", **first)) == {
        "share": False,
        "name": "Ann",
    }
    table.claim("red", **first)
    for dead in (first, second):
        refused(table.post("/seats/red/invitations/check", **dead), 403, "used or replaced")


def test_a_rematch_is_everybodys_and_has_no_stand_in(person):
    ann, bo, cy = person(), person(), person()
    table = ann.slade(NEARLY_WON, **GUEST)
    theirs = bo.sit(table, "green")
    ok(theirs.post("/seats/green/stand-in", "green", bot="deputy"))
    table.play(*WINNING_MOVES)
    rematch = ok(table.post("/rematch", "red"))["id"]
    assert ids(bo.games()["unfinished"]) == [rematch]
    assert bo.visit(rematch).seat("green")["bot"] is None
    cy.visit(table.id).claim("green", **ok(theirs.post("/seats/green/invitations", "green")))
    assert ok(cy.visit(rematch).get("/mine"))["seats"] == ["green"]
    assert bo.games() == {"unfinished": [], "finished": [], "older": None}


def test_my_turn_comes_first_and_no_game_drops_off_the_list(person):
    ann, bo = person(), person()
    waiting = ann.slade(**GUEST)
    bo.sit(waiting, "green")
    others = [ann.slade(RED_FIRST | {"first": "green"}, **GUEST).id for _ in range(13)]
    over = [ann.slade(NEARLY_WON, moves=WINNING_MOVES).id for _ in range(16)]
    games = ann.games()
    assert (ids(games["unfinished"])[0], set(ids(games["unfinished"])[1:])) == (
        waiting.id,
        set(others),
    )
    assert [game["my_turn"] for game in games["unfinished"]] == [True] + [False] * 13
    over += [ann.slade(NEARLY_WON, moves=WINNING_MOVES).id for _ in range(4)]
    listed = (page := ann.games())["finished"]
    while page["older"]:
        listed += (page := ann.games(before=page["older"]))["finished"]
    assert sorted(ids(listed)) == sorted(over)
    waiting.play("spin 2", "pass")
    assert not any(game["my_turn"] for game in ann.games()["unfinished"])
    assert bo.games()["unfinished"][0]["my_turn"]


def test_when_the_host_puts_the_game_away_the_others_carry_on(person):
    ann, bo = person(), person()
    table = ann.slade(**GUEST)
    theirs = bo.sit(table, "green")
    refused(theirs.post("/seats/red/stand-in", "green", bot="deputy"), 403)
    ok(ann.delete(f"api/me/games/{table.id}"))
    assert ann.games()["unfinished"] == []
    assert theirs.look()["host_away"]
    refused(theirs.post("/abandon"), 401)
    refused(theirs.delete("green"), 403)
    ok(theirs.post("/seats/red/reopen", "green"))
    with table.line("@"):
        refused(theirs.post("/abandon", "green"), 403)
        assert ids(ann.games()["unfinished"]) == [table.id]


@pytest.mark.slow
def test_a_hosts_absence_is_counted_across_a_restart(tmp_path, person):
    with limited(tmp_path, host_away_seconds=3) as server:
        table = person(at=server).slade(**GUEST)
        theirs = person(at=server).sit(table, "green")
        server.stop()
        time.sleep(3)
        server.start()
        ok(theirs.post("/seats/red/stand-in", "green", bot="deputy"))


@pytest.mark.slow
def test_the_first_releases_tokens_are_adopted_and_keep_working(tmp_path, person):
    (tmp_path / "data").mkdir()
    shutil.copy(SAMPLES / "version-1-company.sqlite3", tmp_path / "data" / "gunslick.sqlite3")
    won, rematch, *_ = json.loads((SAMPLES / "version-1-company.json").read_bytes()).values()
    with Server(tmp_path) as server, Client(server.url) as client:
        ann, bo = person("Ann", server), person("Bo", server)
        for who, seat in ((ann, "red"), (bo, "green")):
            ok(who.post("api/me/adoptions", json={"tokens": [won["tokens"][seat]]}))
        tokens = {"tokens": [won["tokens"]["red"], "no token"]}
        assert ok(bo.post("api/me/adoptions", json=tokens)) == {"foreign": tokens["tokens"][:1]}
        assert set(ids(ann.games()["finished"])) == {won["id_"], rematch["id_"]}
        assert Table(client, **won).look("red")["seat"] == "red"
        [first, _] = eventually(lambda: ok(ann.get("api/club"))["standings"].get("slade"))
        assert first["name"] == "Ann"


def test_a_game_that_ended_without_a_move_just_before_a_crash_is_listed_as_over(tmp_path):
    with Server(tmp_path) as server:
        ann, bo = Person(server.url), Person(server.url)
        his = bo.sit(table := ann.slade(**GUEST), "green")
        assert [game["id"] for game in ann.games()["unfinished"]] == [table.id]
        ok(his.post("/seats/green/resign", "green"))
        server.kill()
        server.start()
        assert [game["winners"] for game in ann.games()["finished"]] == [["red"]]


@pytest.mark.slow
def test_a_list_waits_for_a_summary_that_is_on_its_way_to_the_disk(tmp_path):
    with Server(tmp_path) as server, ThreadPoolExecutor(1) as pool:
        ann, bo = Person(server.url), Person(server.url)
        his = bo.sit(ann.slade(**GUEST), "green")
        ann.games()
        [file] = tmp_path.glob("data/*.sqlite3")
        with closing(sqlite3.connect(file)) as slow_disk:
            ok(his.post("/seats/green/resign", "green"))
            slow_disk.execute("BEGIN IMMEDIATE")
            time.sleep(2 * TICK_SECONDS)  # a round takes the summary, and is held up
            games = pool.submit(ann.games)
            wait([games], TICK_SECONDS)
        assert [game["winners"] for game in games.result()["finished"]] == [["red"]]
