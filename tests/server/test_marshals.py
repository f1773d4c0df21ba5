"""Styles and budgets at a table, and the marshal's secret seed."""

import json
import shutil

import pytest

from gunslick.catalog import warm_up
from gunslick.server.store import database
from gunslick.showdown.bots.marshal import store
from gunslick.showdown.scenario import reading
from tests.server.client import Client, Table, eventually, ok, refused
from tests.server.test_database import SAMPLES, execute
from tests.showdown.bots.marshal.test_mixes import new_duel
from tests.support.serving import Server


def test_styles_are_offered_and_play_a_table_to_its_end(client):
    assert ok(client.get("api/games"))["showdown"]["bots"][3:] == ["hothead", "camper", "sheff"]
    seats = {"garrity": "Hothead", "coyle": "camper"}
    table = client.showdown(options={"scenario": "high-noon"}, seats=seats)
    assert table.seat("garrity")["bot"] == "hothead"
    eventually(lambda: table.look()["to_act"] is None)


@pytest.mark.parametrize(
    ("bot", "words"),
    [("hotshot", "camper or sheff"), ("marshal@7001", "1 to 7,000"), ("camper@5", "Only the")],
)
def test_a_wrong_name_or_budget_is_refused_for_a_seat_and_a_stand_in(client, bot, words):
    refused(client.post("api/tables", json={"game": "showdown", "seats": {"law": bot}}), 422, words)
    refused(client.showdown().post("/seats/law/stand-in", "law", bot=bot), 422, words)


def seeds(folder):
    query = "SELECT json_extract(seating, '$.seed') FROM tables"
    return [seed for (seed,) in execute(folder / "data" / database.FILE_NAME, query)]


@pytest.mark.slow
def test_a_stored_table_keeps_its_budget_and_its_seed_and_tells_the_seed_to_nobody(tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(SAMPLES / "version-1-marshal.sqlite3", tmp_path / "data" / database.FILE_NAME)
    keys, [seed] = json.loads((SAMPLES / "version-1-marshal.json").read_bytes()), seeds(tmp_path)
    with Server(tmp_path) as server, Client(server.url) as client:
        table = Table(client, **keys)
        assert table.seat("law")["bot"] == "marshal@200"
        ok(table.post("/seats/doud/stand-in", "doud", bot="hothead"))
        with table.line("host", "butters") as line:
            told = [*line.heard, *(table.get(what, "host").text for what in ("", "/history"))]
        assert not any(str(seed) in text for text in told)
        client.showdown()
    kept, fresh = seeds(tmp_path)
    assert kept == seed != fresh


@pytest.mark.slow
@pytest.mark.xdist_group("compiled")
def test_a_new_town_is_played_while_its_mix_is_found_for_later_games(client):
    warm_up("showdown")
    town = new_duel(28)
    key = store.key_of(reading.from_mapping(town))
    opener = client.showdown(seats={"law": "marshal"})
    eventually(lambda: not opener.look()["warming_up"])
    assert store.load(key) is None
    seats = dict.fromkeys(("garrity", "coyle"), "marshal@100")
    table = client.showdown(options={"scenario": town}, seats=seats)
    eventually(lambda: table.look()["to_act"] is None)
    assert len(eventually(lambda: store.load(key))) == 2
