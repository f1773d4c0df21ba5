"""What needs no table."""

from importlib.resources import files

import pytest
import segno

from tests.server.client import ok, refused


def test_the_games_on_offer(client):
    games = ok(client.get("api/games"))
    assert games["slade"]["presets"]["quick"]["marbles"] == 2
    assert games["showdown"]["scenarios"]["gunslick"]["sides"][2]["law"]
    assert list(games["showdown"]["scenarios"])[:3] == ["gunslick", "high-noon", "corral"]
    assert games["showdown"]["campaigns"]["dry-year"]["scenes"] == 3
    assert "deputy" in games["showdown"]["bots"]
    assert games["address"] is None


@pytest.mark.parametrize("game", ["slade", "showdown"])
def test_the_rules_come_as_html(client, game):
    assert "<h1>" in client.get(f"api/rules/{game}").text


def test_the_reference_page_lists_every_route_and_loads_nothing_from_elsewhere(client):
    paths, page = ok(client.get("openapi.json"))["paths"], client.get("docs").text
    assert {"/api/health", "/api/tables", "/api/tables/{table_id}/moves"} <= paths.keys()
    assert all(path in page for path in paths)
    assert "//" not in page


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_opens_with_nothing_hidden(client, encoding):
    record = client.get("api/records/1981")
    replay = ok(client.post("api/replays", content=record.text.encode(encoding)))
    assert len(replay["frames"]) == len(record.json()["moves"]) + 1
    assert replay["frames"][1]["view"]["men"]["kid-grey"]["at"] == [25.5, 14.2]
    assert replay["frames"][-1]["view"]["winners"] == ["butters"]


def test_the_gazette_may_run_nothing(client):
    page = client.post("api/gazette", content=client.get("api/records/1981").content)
    assert "Kid Grey" in page.text
    assert page.headers["content-security-policy"].startswith("default-src 'none'")
    assert "script-src" not in page.headers["content-security-policy"]


def test_an_uploaded_scenario_makes_a_table(client):
    text = (files("gunslick.showdown") / "scenarios/gunslick.toml").read_text(encoding="utf-8")
    read = ok(client.post("api/scenarios", content=text.replace("bounds = 6", "bounds = 2")))
    assert client.showdown(options={"scenario": read["document"]}).look()["view"]["bounds"] == 2


@pytest.mark.parametrize("route", ["replays", "gazette", "scenarios"])
@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "empty"), (b"\x89PNG\x81\x8d", "not text"), (b"a = " + b"[" * 100_000, "")],
    ids=["empty", "picture", "deep"],
)
def test_a_bad_file_is_refused_with_its_cause(client, route, content, cause):
    refused(client.post(f"api/{route}", content=content), 422, cause)


@pytest.mark.parametrize("text", ["http://192.168.1.20:8960/#table", "🤠" * 500], ids=len)
def test_a_qr_code_holds_the_text(client, text):
    rows = ok(client.post("api/qr", json={"text": text}))["rows"]
    assert rows == [list(row) for row in segno.make_qr(text, error="l").matrix]
