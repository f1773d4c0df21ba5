"""A client of the HTTP interface: it plays a quick race against the server's deputy.

Start `gunslick serve`, then run this, with the server's address if it is not the usual one.
"""

import json
import random
import sys
import time
from typing import Any
from urllib.request import Request, urlopen

SERVER = sys.argv[1].rstrip("/") if len(sys.argv) > 1 else "http://localhost:8960"


def ask(path: str, body: Any = None, token: str = "") -> Any:
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(f"{SERVER}/api{path}", data, headers), timeout=30) as answer:
        return json.load(answer)


options = {"players": 2, "rules": {"track": 24, "marbles": 2}}
seats = {"red": "human", "green": "deputy"}
created = ask("/tables", {"game": "slade", "options": options, "seats": seats})
path, token = f"/tables/{created['id']}", created["tokens"]["red"]

table = ask(path, token=token)
while table["to_act"]:
    if table["legal"]:  # it is empty unless our seat is to act, and ["spin"] before a spin
        move = {"version": table["version"], "move": random.choice(table["legal"])}
        table = ask(f"{path}/moves", move, token)
    else:
        time.sleep(0.02)
        table = ask(path, token=token)
print("Won by", *table["winners"])
