"""What one user can make a server do. Each load is begun, and goes on until the server stops."""

import json
import random
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from itertools import count
from typing import Any

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

import gunslick
from benchmarks.hard_towns import hard_town, town

Json = dict[str, Any]

SHOWDOWN_SEATS = ("butters", "doud", "law")
_names = count()


def hard(name: str) -> Json:
    """Under a new name each time, so that no cache has it."""
    return hard_town(name) | {"name": f"Town {next(_names)}"}


def again_and_again(threads: int, act: Callable[[], object]) -> None:
    def repeat() -> None:
        with suppress(httpx.HTTPError, WebSocketException, OSError, RuntimeError):
            for _ in range(10_000):
                act()

    for _ in range(threads):
        threading.Thread(target=repeat, daemon=True).start()


def new_table(http: httpx.Client, **wish: Any) -> Json:
    made = http.post("api/tables", json={"game": "showdown", **wish}).raise_for_status().json()
    headers = {seat: {"authorization": f"Bearer {token}"} for seat, token in made["tokens"].items()}
    return {"path": f"api/tables/{made['id']}", "as": headers}


def surveys(http: httpx.Client) -> None:
    again_and_again(4, lambda: new_table(http, options={"scenario": hard("furrows-100")}))


def costly_towns(http: httpx.Client) -> None:
    """The two costliest that are let in, and two that are refused."""
    names = ("thicket", "roofs", "roofs-posts", "grit-riders")
    for wish in [{"game": "showdown", "options": {"scenario": hard(name)}} for name in names]:
        body = json.dumps(wish)
        again_and_again(1, lambda body=body: http.post("api/tables", content=body))


def kits(http: httpx.Client) -> None:
    body = json.dumps({"scenario": hard("posts")})
    again_and_again(2, lambda: http.post("api/kits/showdown", content=body))


def history(http: httpx.Client) -> None:
    options = {"players": 2, "first": "red"}
    table = new_table(http, game="slade", options=options, moves=["spin 2", "pass"] * 9_990)
    again_and_again(4, lambda: http.get(table["path"] + "/history?since=18000"))


def unwatched_marshals(http: httpx.Client) -> None:
    for _ in range(10):
        new_table(http, seats=dict.fromkeys(SHOWDOWN_SEATS, "marshal"))


def watched_marshals(http: httpx.Client) -> None:
    def watch() -> None:
        table = new_table(http, seats=dict.fromkeys(SHOWDOWN_SEATS, "marshal"))
        url = f"{http.base_url}{table['path']}/live".replace("http", "ws", 1)
        with connect(url, proxy=None, max_size=None) as socket:
            socket.send("{}")
            while json.loads(socket.recv()).get("to_act"):
                pass

    again_and_again(10, watch)


def unwatched_deputies(http: httpx.Client) -> None:
    """More of them than the benchmark's server keeps in memory."""
    for _ in range(150):
        new_table(http, seats=dict.fromkeys(SHOWDOWN_SEATS, "deputy"))


def analyses(http: httpx.Client) -> None:
    record = http.get("api/records/1981").content
    for _ in range(8):
        http.post("api/analyses", content=record).raise_for_status()


@cache
def _long_showdown() -> tuple[Json, list[str]]:
    """Thousands of moves, and then 36 rides of one side in a row."""
    keys = town({"rules": {"bounds": 20}})
    men = [man | {"cards": 10} for gang in keys["gangs"] for man in gang["men"]]
    keys["gangs"] = [{"name": "Many", "men": men[:36]}, {"name": "Few", "men": men[36:]}]
    match, dice = gunslick.new("showdown", scenario=keys), random.Random(1)
    for ply in count():
        view = match.view()
        if ply > 10_000 and (view["phase"], view["turn"]) == ("ride", "many"):
            break
        if match.to_act == "chance":
            match.roll(dice)
        else:
            match.play("wait" if view["phase"] == "act" else "done")
    for horse, at in [(key, horse["at"]) for key, horse in view["horses"].items()][:36]:
        match.play(f"ride {horse} {at[0]},{at[1] + 1}")
        if match.to_act != "many":
            match.undo()
    return keys, match.record()["moves"]


def take_backs(http: httpx.Client) -> None:
    keys, moves = _long_showdown()
    table = new_table(http, options={"scenario": keys}, moves=moves)
    rides = [move for move in moves[-36:] if move.startswith("ride")]

    def post(what: str, **body: str) -> None:
        seen = {"version": http.get(table["path"]).json()["version"]}
        answer = http.post(table["path"] + what, json=seen | body, headers=table["as"]["many"])
        answer.raise_for_status()

    def back_and_forth() -> None:
        for _ in rides:
            post("/take-back")
        for ride in rides:
            post("/moves", move=ride)

    again_and_again(1, back_and_forth)


def prompts(http: httpx.Client) -> None:
    keys = hard("posts-3000")

    def ride_about() -> None:
        moves = [*["done"] * 4, "deck gang-0", "card horse"]
        table = new_table(http, options={"scenario": keys}, moves=moves)
        http.get(table["path"] + "/prompt", headers=table["as"]["gang-0"]).raise_for_status()

    again_and_again(4, ride_about)


def uploads(http: httpx.Client) -> None:
    body = json.dumps({"scenario": {"walls": [[0] * 12] * 99_000}})
    again_and_again(8, lambda: http.post("api/workshop/checks", content=body))


LOADS = [
    *(surveys, costly_towns, kits, history, unwatched_marshals, watched_marshals),
    *(unwatched_deputies, analyses, take_backs, prompts, uploads),
]
