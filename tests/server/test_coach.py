import json

import psutil
import pytest

from gunslick.catalog import warm_up
from tests.coach.positions import LAST_CHANCE, THROWN_AWAY, record
from tests.server.client import (
    SET_UP,
    Client,
    eventually,
    from_a_new_address,
    has_ended,
    ok,
    refused,
)
from tests.server.cold import cold_server
from tests.support.serving import Server

pytestmark = pytest.mark.slow

compiled = pytest.mark.xdist_group("compiled")
BLUNDER = json.dumps(record("slade", LAST_CHANCE, THROWN_AWAY))


def once_warm(table, what, who=None):
    eventually(lambda: table.get(what, who).status_code != 202)
    return ok(table.get(what, who))


@compiled
def test_a_table_says_that_the_marshal_warms_up_and_plays_on_meanwhile(tmp_path):
    warm_up("slade")
    with cold_server(tmp_path) as (server, let_it_warm), Client(server.url) as client:
        table = client.slade(LAST_CHANCE, seats={"green": "marshal"}, moves=["spin 2"])
        with table.line("red") as line:
            assert line.first["company"]["warming_up"]
            assert table.get("/hint", "red").status_code == 202
            analysis = f"api/analyses/{ok(client.post('api/analyses', content=BLUNDER))['id']}"
            eventually(lambda: ok(client.get(analysis))["warming_up"])
            table.play("move 20")
            assert line.until(to_act="red", legal=["spin"])["ply"] >= 4
            let_it_warm()
            assert not line.until("company")["company"]["warming_up"]
        report = eventually(lambda: ok(client.get(analysis))["analysis"])
        assert report["seats"]["red"]["mistakes"][0]["better"]["move"] == "move 20"
        ok(client.delete(analysis))
        refused(client.get(analysis), 404, "no such analysis")
        bots = client.slade(LAST_CHANCE, seats={"red": "marshal", "green": "marshal"})
        assert eventually(lambda: bots.look()["winners"])


@pytest.mark.parametrize("end", [Server.stop, Server.kill])
def test_nothing_is_compiled_unasked_and_no_process_outlives_the_server(tmp_path, end):
    wanted = tmp_path / "compiler"
    with cold_server(tmp_path) as (server, _), Client(server.url) as client:
        table = client.slade(seats={"green": "deputy"}, moves=["spin 1", "enter"])
        eventually(lambda: table.look()["to_act"] == "red")
        assert not wanted.exists()
        assert ok(table.get("/chances")) == {"warming_up": True}
        compiler = psutil.Process(int(eventually(lambda: wanted.exists() and wanted.read_text())))
        assert not table.look()["warming_up"]
        family = psutil.Process(server.process.pid).children(recursive=True)
        assert compiler in family
        end(server)
        eventually(lambda: all(map(has_ended, family)))


def test_one_address_cannot_take_all_the_places_for_analyses(tmp_path):
    with cold_server(tmp_path) as (server, _), Client(server.url) as client:
        answers = [client.post("api/analyses", content=BLUNDER) for _ in range(9)]
        assert [answer.status_code for answer in answers] == [202] * 8 + [429]
        ok(client.post("api/analyses", content=BLUNDER, headers=from_a_new_address()))


@compiled
def test_a_hint_is_for_the_seat_to_act_and_changes_nothing(client):
    warm_up("slade")
    table = client.slade(LAST_CHANCE, moves=["spin 2"])
    before = table.look("green")
    assert once_warm(table, "/hint", "red")["moves"][0]["move"] == "move 20"
    assert table.look("green") == before
    refused(table.get("/hint", "green"), 409, "no move to choose")
    refused(table.get("/hint"), 401)
    now, at_first = (ok(table.get(f"/chances{query}")) for query in ("", "?ply=0"))
    assert now["chances"]["red"] > at_first["chances"]["red"]


def test_the_host_switches_the_coach_off_also_for_the_rematch(client):
    table = client.slade(LAST_CHANCE, moves=["spin 2"], coach={"hints": False})
    refused(table.get("/hint", "red"), 403, "switched hints off")
    refused(table.post("/coach", "red", hints=True), 403, "the host")
    ok(table.post("/coach", "host", chances=False))
    refused(table.get("/chances"), 403, "switched winning chances off")
    ok(table.post("/abandon", "host"))
    rematch = ok(client.get(f"api/tables/{ok(table.post('/rematch', 'red'))['id']}"))
    assert rematch["coach"] == {"hints": False, "chances": False}


@compiled
def test_what_the_coach_tells_the_others_does_not_depend_on_the_hiding_place(client):
    warm_up("showdown")

    def told(hideout):
        table = client.showdown(moves=[f"hide kid-grey {hideout}", *SET_UP[1:], "card sheff"])
        chances = [once_warm(table, "/chances", who) for who in ("doud", "law", "host", None)]
        return ok(table.get("/hint", "law")), chances, ok(table.get("/chances", "butters"))

    *in_house_b, own = told("25.5,14.2")
    *in_the_store, own_elsewhere = told("8,5")
    assert in_house_b == in_the_store
    assert own != own_elsewhere


def test_an_analysis_takes_only_a_sound_record(client):
    refused(client.post("api/analyses", content=BLUNDER.replace("spin 5", "spin 7")), 422, "spin")
