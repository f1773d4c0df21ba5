"""Mixes as files: those that come with our towns, and those that are kept in the cache."""

import hashlib
import json
import os
from contextlib import suppress
from dataclasses import asdict
from functools import cache
from importlib.resources import files as package_files
from pathlib import Path

from gunslick.core import files
from gunslick.core.game import Json
from gunslick.jit.cache import folder
from gunslick.jit.sources import game_hash
from gunslick.showdown.bots.marshal.mix import Mix, Strategy, Weighted
from gunslick.showdown.bots.marshal.plan import Plan
from gunslick.showdown.inches import to_point, to_spot
from gunslick.showdown.rules.geometry import NOWHERE, Point
from gunslick.showdown.scenario.prepared import Scenario

SHIPPED = package_files("gunslick.showdown.bots.marshal") / "mixes"
KEPT = 200  # in the cache, since anybody may bring a server a new town
WORDS = {
    "name": True,
    "story": True,
    "picture": True,
    "law": {"briefing"},
    "gangs": {"__all__": {"briefing"}},
}


def key_of(scenario: Scenario) -> str:
    """The scenario's hash. To retell its story is not to change it."""
    played = scenario.document.model_dump_json(exclude=WORDS, warnings=False)  # type: ignore[arg-type]
    return hashlib.sha256(played.encode()).hexdigest()[:32]


def load(key: str) -> Mix | None:
    """A file in the cache that cannot be read is as good as none."""
    if key in _shipped():
        return from_text(_shipped()[key])
    with suppress(OSError, ValueError, TypeError, KeyError):
        return from_text(_path(key).read_bytes())
    return None


def keep(key: str, mix: Mix) -> None:
    with suppress(OSError):
        _path(key).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with files.replacing(_path(key)) as draft:
            draft.write_text(as_text(key, mix), encoding="utf-8")
        for old in sorted(_path(key).parent.glob("*.json"), key=os.path.getmtime)[:-KEPT]:
            old.unlink()


def as_text(key: str, mix: Mix) -> str:
    """JSON with a line for each plan, which has what differs from a blank one."""
    sides = (
        f' {{"plans": [\n{_lines(_plans(each))}\n ], "hideouts": {json.dumps(_hideouts(each))}}}'
        for each in mix
    )
    return f'{{"scenario": "{key}", "sides": [\n' + ",\n".join(sides) + "\n]}\n"


def _lines(rows: list[Json]) -> str:
    return ",\n".join(f"  {json.dumps(row)}" for row in rows)


def _plans(strategy: Strategy) -> list[Json]:
    blank, rows = asdict(Plan()), []
    for weight, plan in zip(strategy.plans.weights, strategy.plans.items, strict=True):
        row = {name: value for name, value in asdict(plan).items() if value != blank[name]}
        rows.append({"weight": weight} | row | {"post": to_spot(plan.post)})
    return rows


def _hideouts(strategy: Strategy) -> list[Json]:
    pairs = zip(strategy.hideouts.weights, strategy.hideouts.items, strict=True)
    return [{"weight": weight, "at": to_spot(at)} for weight, at in pairs]


def from_text(text: bytes) -> Mix:
    return [
        Strategy(
            Weighted([*map(_plan, side["plans"])], _weights(side["plans"])),
            Weighted([_point(row["at"]) for row in side["hideouts"]], _weights(side["hideouts"])),
        )
        for side in json.loads(text)["sides"]
    ]


def _plan(row: Json) -> Plan:
    knobs: Json = {name: value for name, value in row.items() if name != "weight"}
    knobs["post"] = _point(row["post"])
    return Plan(**knobs)


def _point(spot: list[float] | None) -> Point:
    return NOWHERE if spot is None else to_point(spot)


def _weights(rows: list[Json]) -> list[int]:
    return [row["weight"] for row in rows]


@cache
def _shipped() -> dict[str, bytes]:
    texts = (file.read_bytes() for file in SHIPPED.iterdir() if file.name.endswith(".json"))
    return {json.loads(text)["scenario"]: text for text in texts}


def _path(key: str) -> Path:
    """Under other code the same plans would play otherwise."""
    return folder() / "mixes" / f"{key}-{str(game_hash('showdown'))[:16]}.json"
