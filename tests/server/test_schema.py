"""Real answers of every route and of the socket fit OpenAPI, and have no field that it lacks."""

import base64
import json
import re
from contextlib import closing

import pytest
from jsonschema import Draft202012Validator, ValidationError

from gunslick.showdown.adapters.schema import ShowdownEvent
from gunslick.showdown.text.sentences import ROWS
from gunslick.showdown.workshop.drafts import blank
from gunslick.showdown.workshop.writing import to_toml
from tests.coach.positions import LAST_CHANCE, THROWN_AWAY, record
from tests.server.client import RED_FIRST, SET_UP, Client, Person, bearer, eventually, ok
from tests.server.services import Browser
from tests.showdown.campaign.feud import FEUD, moves_of, scene
from tests.showdown.workshop.charts import chart, painted

NEED_THE_COMPILER = {
    ("get", "/api/tables/{table_id}/hint"),
    ("get", "/api/tables/{table_id}/chances"),
    ("post", "/api/analyses"),
    ("get", "/api/analyses/{key}"),
    ("delete", "/api/analyses/{key}"),
    ("post", "/api/workshop/studies"),
}


class CheckingClient(Client):
    """Checks each answer, and notes which routes have not yet answered with success."""

    def __init__(self, url):
        super().__init__(url)
        self.openapi = ok(self.get("openapi.json"))
        # The published types stay open, so that a new field breaks nobody's program.
        for schema in self.openapi["components"]["schemas"].values():
            if "properties" in schema:
                schema["additionalProperties"] = False
        self.untried = {(m, path) for path, item in self.openapi["paths"].items() for m in item}
        self.event_hooks["response"].append(self._check_answer)

    def check(self, document, schema):
        assert schema, "This answer has no type"
        Draft202012Validator(schema | {"components": self.openapi["components"]}).validate(document)

    def _check_answer(self, response):
        paths, method = self.openapi["paths"], response.request.method.lower()
        [path] = [p for p in paths if re.fullmatch(re.sub("{.*?}", "[^/]+", p), response.url.path)]
        status = str(response.status_code) if response.is_success else "4XX"
        content = paths[path][method]["responses"][status].get("content")
        assert bool(content) == bool(response.read())
        if content:
            media_type = response.headers["content-type"].partition(";")[0]
            schema = content[media_type]["schema"]
            if media_type == "application/json":
                self.check(response.json(), schema)
            elif media_type == "application/x-ndjson":
                for line in response.content.splitlines():
                    self.check(json.loads(line), schema)
        if response.is_success:
            self.untried.discard((method, path))


@pytest.fixture
def checked(server):
    with closing(CheckingClient(server.url)) as client:
        yield client


def sit_at(client, table, me, guest, move):
    """Through all that can be done at a table. The guest's seat ends up with a bot."""
    with table.line(me, "host") as line:
        invitation = ok(table.post(f"/seats/{guest}/invitations", guest))["invitation"]
        table.tokens[guest] = table.claim(guest, name="Ann", invitation=invitation)
        ok(table.post("/coach", "host", hints=False))
        ok(table.post("/talk", me, text="Howdy"))
        assert ok(table.get("/prompt", me))["prompt"]
        ok(table.move(me, move, linger=5))
        ok(table.take_back(me))
        assert table.move(me, "dance").status_code == 422
        line.socket.send("ping")
        line.move(0, move)
        line.move(table.look()["version"], move)
        line.until("stored")
        ok(table.post(f"/seats/{guest}/stand-in", guest, bot="deputy"))
        ok(table.post(f"/seats/{me}/resign", me))
        table.post("/abandon", "host")  # unless that has ended it
        line.until(to_act=None)
    assert {message["type"] for message in line.updates()} == {"update", "error", "pong"}
    for message in line.updates():
        client.check(message, client.openapi["x-socket"]["receive"])
    for what in ("/board", "/history", "/talk", "/prompt"):
        ok(table.get(what, me))
    ok(client.post("api/replays", json=ok(table.get("/record"))))
    ok(table.post("/rematch", me))
    ok(table.delete("host"))


def be_a_person(client):
    client.headers["x-gunslick"] = "1"
    ok(client.post("api/me", json={"label": "A test"}))
    ok(client.post("api/me/profile", json={"name": "Ann"}))
    with closing(Person(str(client.base_url), "Bo")) as rival:
        table = client.showdown(seats={"doud": "guest", "law": "deputy"}, turn_seconds=60)
        code = ok(table.post("/seats/butters/invitations", "butters"))
        ok(table.post("/seats/butters/invitations/check", **code))
        ok(rival.sit(table, "doud").post("/seats/doud/resign", "doud"))
        for path in ("me", "me/games", "push", f"tables/{table.id}", f"tables/{table.id}/mine"):
            ok(client.get(f"api/{path}"))
        ok(table.post("/seats/butters/resign", "butters"))
        past = ok(client.get("api/club/games"))["games"][0]
        assert client.get(f"api/club/games/{past['number']}/gazette").is_success
        assert ok(client.get(f"api/club/people/{ok(client.get('api/club'))['me']}"))["meetings"]
        ok(client.delete(f"api/me/games/{table.id}"))
        ok(client.post("api/me/adoptions", json={"tokens": ["none"]}))
        ok(client.post("api/me/push", json=Browser().subscription("https://fcm.googleapis.com/x")))
        ok(client.delete("api/me/push"))
        ok(client.post("api/me/links"))
        for path in ("links/check", "devices"):
            ok(client.post(f"api/me/{path}", json={"link": rival.link()}))
        ok(client.delete(f"api/me/devices/{rival.me()['devices'][0]['number']}"))
    del client.headers["x-gunslick"]


def test_tables_of_both_games_and_all_else_that_needs_no_compiler(checked):
    be_a_person(checked)
    race = checked.slade(RED_FIRST | {"money": True}, names={"red": "Bo"}, moves=["spin 1"])
    sit_at(checked, race, "red", "green", "enter")
    showdown = checked.showdown(moves=[*SET_UP[:-1], "deck doud", "card bad-bob"])
    assert showdown.get("/gazette").is_success
    ok(showdown.get("/sight?man=sheff"))
    assert "path" in ok(showdown.post("/route", "doud", man="bad-bob", to=[20, 20]))
    assert "refusal" in ok(showdown.post("/route", "doud", man="kid-grey", to=[20, 20]))
    assert ok(showdown.post("/trials", "doud", move="seize"))["refusal"]
    ok(showdown.post("/orders/jim-pierce", "doud", kind="go", to=[20, 20], stopped=True))
    ok(showdown.post("/orders/jim-pierce/resume", "doud"))
    ok(showdown.post("/automatic", "doud", passes=True))
    assert not ok(showdown.post("/carry-on", "doud", version=showdown.look()["version"]))["moved"]
    assert ok(showdown.get("/orders", "doud"))["orders"]
    ok(checked.delete(f"{showdown.path}/orders/bad-bob", headers=bearer(showdown.token("doud"))))
    lesson = checked.at(ok(checked.post("api/lessons/gang")))
    assert ok(lesson.get("/lesson", "butters"))["event"]
    ok(lesson.get())
    sit_at(checked, showdown, "doud", "butters", "wait")
    ok(checked.showdown().get("/prompt", "butters"))
    ok(checked.slade().post("/seats/green/reopen", "host"))
    ok(checked.slade().post("/abandon", "host"))

    feud = checked.showdown(campaign=FEUD, moves=moves_of(scene(), cy=6))
    assert ok(feud.get("/campaign"))["next"]
    drawn = checked.showdown(campaign=FEUD, moves=moves_of(scene()))
    assert ok(drawn.get("/campaign"))["ending"]
    ok(drawn.get())
    files = {"feud.toml": base64.b64encode(to_toml(FEUD).encode()).decode()}
    ok(checked.post("api/campaigns", json={"files": files}))

    options = {"partners": True, "money": True, "rules": {"track": 24, "marbles": 2}}
    bots = checked.slade(options, seats=dict.fromkeys(["red", "blue", "green", "yellow"], "deputy"))
    eventually(lambda: bots.look()["winners"])
    ok(bots.get("/history"))
    reported = checked.get("api/records/1981").content
    ok(checked.post("api/replays", content=reported))
    assert "Gazette" in checked.get("api/records/1981/gazette").text

    town = checked.get("api/workshop/towns/gunslick").content
    draft = ok(checked.post("api/workshop/drafts", content=town))["document"]
    mapped = ok(checked.post("api/workshop/maps", content=chart(image=painted())))["document"]
    assert "picture" in ok(checked.showdown(options={"scenario": mapped}).get("/board"))["board"]
    aim = {"target": "bad-bob", "inches": "9"}
    for path in ("health", "games", "rules/slade", "workshop/towns", "lessons"):
        assert checked.get(f"api/{path}").is_success
    for path, body in [
        ("gazette", {"content": reported}),
        ("scenarios", {"content": town}),
        ("qr", {"json": {"text": "Howdy"}}),
        ("pad", {"json": {"entries": ["deck doud", "card sheff"], "aim": aim}}),
        ("workshop/checks", {"json": {"scenario": draft}}),
        ("workshop/checks", {"json": {"scenario": blank() | {"gold": {"at": [99, 1]}}}}),
        ("workshop/files", {"json": {"scenario": draft}}),
        ("kits/slade", {}),
        ("kits/showdown?tiles=false", {"json": {"scenario": blank()}}),
    ]:
        assert checked.post(f"api/{path}", **body).is_success
    assert checked.untried == NEED_THE_COMPILER


@pytest.mark.xdist_group("compiled")
@pytest.mark.slow
def test_the_coach_in_both_games_and_a_study(checked):
    race = checked.slade(LAST_CHANCE, moves=["spin 2"])
    showdown = checked.showdown(options={"scenario": blank()}, moves=["done", "done"])
    for table, game in (
        (race, record("slade", LAST_CHANCE, THROWN_AWAY)),
        (showdown, ok(showdown.get("/record"))),
    ):
        seat = eventually(lambda t=table: t.look()["to_act"] in t.tokens and t.look()["to_act"])
        eventually(lambda t=table, s=seat: t.get("/hint", s).status_code == 200, patience=600)
        ok(table.get("/chances"))
        analysis = f"api/analyses/{ok(checked.post('api/analyses', json=game))['id']}"
        eventually(lambda path=analysis: ok(checked.get(path))["analysis"])
        ok(checked.delete(analysis))
    study = checked.post("api/workshop/studies", json={"scenario": blank(), "games": 20})
    assert '"finished":true' in study.text
    assert not checked.untried & NEED_THE_COMPILER


def test_every_fact_of_a_showdown_event_is_declared():
    """Some events are too rare to turn up in the games above."""
    facts = {field for row in ROWS.values() for field in row.fields.split() if field[0] != "_"}
    assert facts <= ShowdownEvent.__annotations__.keys()


def test_an_undeclared_field_is_noticed(checked):
    status = checked.slade().look()
    status["view"]["extra"] = 1
    with pytest.raises(ValidationError, match="extra"):
        checked.check(status, {"$ref": "#/components/schemas/Status"})
