"""A campaign at the table: from scene to scene, with the same people."""

import base64
import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import gunslick
from gunslick.server.store import database
from tests.server.client import Client, Table, eventually, ok, refused
from tests.showdown.campaign.feud import FEUD, feud, moves_of, scene, side
from tests.support.serving import Server

SAMPLES = Path(__file__).parent / "samples"
HATS_WIN = moves_of(scene(), cy=6, bo=1)


def begin(client, campaign=FEUD, moves=HATS_WIN, **wish):
    return client.showdown(campaign=campaign, moves=moves, **{"real_dice": True} | wish)


def go_on(table, who="hats"):
    return Table(table.client, ok(table.post("/rematch", who))["id"], table.tokens)


def fight(table, **dice):
    table.play(*moves_of(ok(table.get("/record"))["options"]["scenario"], **dice))


def test_three_scenes_are_played_to_an_epilogue_and_each_record_stands_alone(client):
    first = begin(client, names={"hats": "Ann"})
    outlook = ok(first.get("/campaign"))
    assert (outlook["next"]["name"], outlook["ending"]) == ("The Ford", None)
    second = go_on(first)
    status = second.look("hats")
    assert status["campaign"] == {"name": "The Feud", "scene": 2}
    assert (status["seat"], status["seats"]["hats"]["people"][0]["name"]) == ("hats", "Ann")
    assert ok(second.get("/campaign")) == outlook | {"next": None}
    fight(second)
    third = go_on(second, "boots")
    men = third.look()["view"]["men"]
    assert {key: man["wounds"] for key, man in men.items()} == {"al": 0, "bo": 1, "di": 0}
    fight(third, di=6)
    outlook, tables = ok(third.get("/campaign")), [first, second, third]
    assert (outlook["next"], outlook["ending"]["name"]) == (None, "Hats")
    assert [chapter["table"] for chapter in outlook["chapters"]] == [table.id for table in tables]
    for table in tables:
        assert gunslick.load(ok(table.get("/record"))).view() == table.look()["view"]
    again = go_on(third).look()
    assert (again["campaign"]["scene"], again["score"], len(again["view"]["men"])) == (1, {}, 4)


def test_everybody_who_asks_at_once_comes_to_one_table(client):
    table = begin(client)
    with ThreadPoolExecutor(6) as pool:
        ids = {each.id for each in pool.map(go_on, [table] * 6, ["hats", "boots", "host"] * 2)}
    assert ids == {table.look()["rematch"]}


def test_a_stranger_cannot_go_on_and_nobody_can_before_the_end(client):
    over, unfinished = begin(client), begin(client, moves=[])
    refused(over.post("/rematch"), 401)
    refused(over.post("/rematch", unfinished.tokens["hats"]), 401)
    refused(unfinished.post("/rematch", "hats"), 409)
    assert over.look()["rematch"] is None


def test_a_resignation_loses_one_scene_and_its_player_is_back_for_the_next(client):
    table = begin(client, moves=HATS_WIN[: HATS_WIN.index("wound 6") + 1])
    ok(table.post("/seats/hats/resign", "hats"))
    following = go_on(table)
    status = following.look("hats")
    assert ok(following.get("/board"))["board"]["name"] == "The Mill"
    assert (status["seats"]["hats"]["bot"], "cy" in status["view"]["men"]) == (None, False)


def test_an_abandoned_scene_counts_as_drawn(client):
    table = begin(client, moves=[])
    ok(table.post("/abandon", "host"))
    assert ok(table.get("/campaign"))["ending"]["name"] == "Peace"


def with_a_bench():
    """The law comes in for the second scene, which the Boots sit out."""
    campaign, goals = feud(), [{"side": ["hats", "law"], "kind": "defeat"}]
    sides = {"gangs": [side("Hats", ["Al"], 3)], "law": side("Law", ["Lee"], 9)}
    campaign["scenes"][1]["scenario"] = scene("The Jail", goals=goals, **sides)
    return campaign


def test_a_side_keeps_its_player_through_a_scene_that_it_is_not_in(client):
    first = begin(client, with_a_bench(), seats={"law": "random"}, names={"boots": "Bea"})
    second = go_on(first)
    assert {key: seat["bot"] for key, seat in second.look()["seats"].items()} == {
        "hats": None,
        "law": "random",
    }
    ok(second.post("/seats/hats/resign", "hats"))
    assert go_on(second).look("boots")["seats"]["boots"]["people"][0]["name"] == "Bea"


@pytest.mark.slow
def test_bots_play_the_shipped_campaign_to_an_ending(client):
    sides = ok(client.get("api/games"))["showdown"]["campaigns"]["dry-year"]["sides"]
    table = client.showdown(campaign="dry-year", seats={each["id"]: "deputy" for each in sides})
    for _ in range(3):
        eventually(lambda table=table: table.look()["to_act"] is None)
        if ending := ok(table.get("/campaign"))["ending"]:
            break
        table = go_on(table, "host")
    assert ending


def test_a_clubs_files_are_picked_together_and_played(client):
    paths = (SAMPLES.parents[1] / "samples" / n for n in ("campaign-1.toml", "scenario-1.toml"))
    files = {path.name: base64.b64encode(path.read_bytes()).decode() for path in paths}
    read = ok(client.post("api/campaigns", json={"files": files}))
    assert read["scenes"] == 3
    table = client.showdown(campaign=read["document"])
    assert list(table.tokens) == [*(each["id"] for each in read["sides"]), "host"]
    refused(client.post("api/campaigns", json={"files": {"a.toml": "a"}}), 422, "64")


@pytest.mark.parametrize(
    ("wish", "cause"),
    [
        ({"campaign": "dry-yaer"}, "did you mean 'dry-year'"),
        ({"campaign": str(SAMPLES.parents[1] / "samples/campaign-1.toml")}, "There is no campaign"),
        ({"campaign": 7}, "Should be a campaign or its name"),
        ({"campaign": FEUD, "game": "slade"}, "showdown"),
        ({"campaign": FEUD, "options": {"scenario": "gunslick"}}, "no `options`"),
        ({"campaign": FEUD, "seats": {"law": "human"}}, "There is no seat 'law'"),
    ],
)
def test_a_bad_wish_is_refused(client, wish, cause):
    refused(client.post("api/tables", json={"game": "showdown"} | wish), 422, cause)


def test_a_single_game_has_no_campaign(client):
    table = client.showdown()
    assert "campaign" not in table.look()
    refused(table.get("/campaign"), 404, "no part of a campaign")


@pytest.mark.slow
def test_it_goes_on_after_the_server_is_killed_between_any_two_scenes(tmp_path):
    with Server(tmp_path) as server, Client(server.url) as client:
        table = begin(client)
        for number in (2, 3):
            outlook = ok(table.get("/campaign"))
            server.kill()
            server.start()
            assert ok(table.get("/campaign")) == outlook
            table = go_on(table)
            assert table.look()["campaign"]["scene"] == number
            fight(table)
        assert ok(table.get("/campaign"))["ending"]["name"] == "Peace"


def test_a_stored_campaign_goes_on_with_its_bench_and_its_dead(tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(SAMPLES / "version-1-campaign.sqlite3", tmp_path / "data" / database.FILE_NAME)
    keys = json.loads((SAMPLES / "version-1-campaign.json").read_bytes())
    with Server(tmp_path) as server, Client(server.url) as client:
        second = Table(client, **keys)
        told = ok(second.get("/campaign"))["chapters"]
        assert [(each["name"], each["dead"]) for each in told] == [("The Street", ["Cy"])]
        fight(second)
        status = go_on(second).look("boots")
        assert (status["seat"], list(status["view"]["men"])) == ("boots", ["al", "bo", "di"])
