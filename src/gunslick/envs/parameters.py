"""Slade's options as OpenSpiel's parameters, which are only numbers, truth values and text.

A game's name may hold them, as in `gunslick_slade(players=2,rules=quick)`. So text has no commas,
brackets or equals signs: a mapping is written `red:12+j4 green:3`.
"""

from collections.abc import Mapping
from typing import Any

from gunslick.core.checking import as_key
from gunslick.core.errors import BadOptions
from gunslick.core.wording import quoted, unknown
from gunslick.slade.options import PRESETS, Switches, amended
from gunslick.slade.rules.state import SEATS

DEFAULTS = {
    "players": SEATS,
    "colours": "",
    "rules": "slade",
    "partners": False,
    "money": False,
    "purses": "",
    "first": "",
    "position": "",
    "max_moves": 50_000,
}


def options_of(parameters: Mapping[str, Any]) -> dict[str, Any]:
    """OpenSpiel fills in the defaults, so only what differs from them can count as given."""
    options = {name: value for name, value in parameters.items() if value != DEFAULTS.get(name)}
    options.pop("max_moves", None)
    if "colours" in options:
        options["colours"] = options["colours"].split()
    if "rules" in options:
        options["rules"] = _rules(options["rules"])
    if "purses" in options:
        options["purses"] = _mapping("purses", options["purses"])
    if "position" in options:
        holes = _mapping("position", options["position"])
        options["position"] = {colour: listed.split("+") for colour, listed in holes.items()}
    return options


def _rules(text: str) -> dict[str, Any]:
    """A preset, switches, or a preset and then switches over it."""
    preset, _, switches = text.strip().lower().partition(" ")
    if ":" in preset:
        preset, switches = "slade", text.lower()
    if preset not in PRESETS:
        raise BadOptions(f"rules: {unknown('preset', preset, PRESETS)}")
    given: dict[str, Any] = _mapping("rules", switches)
    if "enter_on" in given:
        given["enter_on"] = given["enter_on"].split("+")
    if given.get("track", "").isdecimal():
        given["track"] = int(given["track"])
    return amended(Switches(**PRESETS[preset]), given)


def _mapping(name: str, text: str) -> dict[str, str]:
    mapping: dict[str, str] = {}
    for word in text.split():
        key, _, value = word.partition(":")
        if not key or not value:
            raise BadOptions(f"{name}: {quoted(word)} should read like 'name:value'")
        if as_key(key) in mapping:
            raise BadOptions(f"{name}: {quoted(key)} is given twice")
        mapping[as_key(key)] = value
    return mapping
