"""The editor's routes. A study that is played to its end is in the browser's tests."""

import json
import tomllib
from contextlib import contextmanager, suppress

import psutil
import pytest

from gunslick.server.studies import MOST_GAMES, PROGRAM
from gunslick.showdown.workshop.drafts import blank
from tests.server.client import Client, eventually, from_a_new_address, has_ended, ok, refused
from tests.support.serving import Server

STUDIES = "api/workshop/studies"
LONG = {"scenario": blank(), "games": MOST_GAMES}


def test_each_town_on_offer_opens_and_has_no_problem(client):
    offer = ok(client.get("api/workshop/towns"))
    assert offer["usual"]["rules"]["bounds"] == 6
    for key, name in offer["towns"].items():
        file = client.get(f"api/workshop/towns/{key}").content
        draft = ok(client.post("api/workshop/drafts", content=file))["document"]
        assert draft["name"] == name
        assert ok(client.post("api/workshop/checks", json={"scenario": draft}))["problems"] == []
    refused(client.get("api/workshop/towns/gunslik"), 404, "did you mean 'gunslick'")


def test_a_draft_with_problems_has_decks_and_can_be_saved_but_not_studied(client):
    draft = blank() | {"walls": [{"points": [[10, 5], [14, 5]]}]}
    found = ok(client.post("api/workshop/checks", json={"scenario": draft}))
    assert [(each["path"], each["at"]) for each in found["problems"]] == [(["gold", "at"], [12, 5])]
    assert found["decks"]["the-miners"] == {"horse": 9, "tex": 4, "red": 4}
    assert tomllib.loads(client.post("api/workshop/files", json={"scenario": draft}).text) == draft
    refused(client.post(STUDIES, json={"scenario": draft}), 422, "is on a wall")


@pytest.mark.parametrize("route", ["checks", "files", "studies"])
@pytest.mark.parametrize("odd", [{"\ud800": 1}, {"name": "\ud800"}, {"weapons": {"\ud800": {}}}])
def test_half_a_letter_breaks_nothing(client, route, odd):
    body = json.dumps({"scenario": blank() | odd})
    assert client.post(f"api/workshop/{route}", content=body).status_code in (200, 422)


@pytest.mark.slow
def test_a_study_takes_no_file_no_bot_and_only_so_many_games(client):
    refused(client.post(STUDIES, json={"scenario": "town.toml"}), 422, "scenario")
    refused(client.post(STUDIES, json=LONG | {"seats": ["mine:bot"]}), 422, "no key 'seats'")
    refused(client.post(STUDIES, json=LONG | {"games": MOST_GAMES + 1}), 422, "games")


def studies_of(server):
    found = []
    for child in psutil.Process(server.process.pid).children():
        with suppress(psutil.Error):
            found += [child] if PROGRAM in child.cmdline() else []
    return found


@contextmanager
def studying(client, server):
    with client.stream("POST", STUDIES, json=LONG) as response:
        assert response.status_code == 200
        yield eventually(lambda: studies_of(server))[0]


@pytest.mark.slow
@pytest.mark.parametrize("end", [Server.stop, Server.kill])
def test_a_study_keeps_its_place_until_its_reader_or_the_server_is_gone(tmp_path, end):
    with Server(tmp_path, "--limit", "studies=1") as server, Client(server.url) as client:
        with studying(client, server) as abandoned:
            refused(client.post(STUDIES, json=LONG), 429, "busy with other studies")
            assert client.health()
        eventually(lambda: has_ended(abandoned))
        with studying(client, server) as orphan:
            end(server)
            eventually(lambda: has_ended(orphan))
    assert "Traceback" not in server.log.read_text()


@pytest.mark.slow
def test_one_address_leaves_a_place_for_another_address_to_study(client, server):
    with studying(client, server):
        refused(client.post(STUDIES, json=LONG), 429, "busy with other studies")
        with client.stream("POST", STUDIES, json=LONG, headers=from_a_new_address()) as other:
            assert other.status_code == 200
    eventually(lambda: not studies_of(server))


@pytest.mark.slow
def test_a_study_is_ended_at_the_time_limit(tmp_path):
    with Server(tmp_path, "--limit", "study_seconds=0.01") as server, Client(server.url) as client:
        last = client.post(STUDIES, json=LONG).text.splitlines()[-1]
        assert json.loads(last) == {"detail": "A study may take 0.01 s on this server"}
        eventually(lambda: not studies_of(server))
