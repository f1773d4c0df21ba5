"""Reading JSON as people save it, and saying what is wrong with it. `what` names the document."""

import json
from typing import Any

from gunslick.core import files
from gunslick.core.errors import GunslickError
from gunslick.core.game import Json
from gunslick.core.wording import quoted

MAX_DEPTH = 16
TOO_DEEP = "This is nested too deeply to be a {}"


def parse(data: bytes, what: str, holding: str = "keys and values") -> Json:
    document = files.parse(data, lambda text: _parse(text, what))
    if not isinstance(document, dict):
        raise GunslickError(f"This is not a {what}: it should have {holding}")
    return document


def refuse_depth(document: object, what: str) -> None:
    """So that no later check need guard against a value that cannot even be printed."""
    level = [document]
    for _ in range(MAX_DEPTH):
        nests = {id(item): item for item in level if isinstance(item, dict | list)}.values()
        level = [
            item for nest in nests for item in (nest.values() if isinstance(nest, dict) else nest)
        ]
    if level:
        raise GunslickError(TOO_DEEP.format(what))


def _parse(text: str, what: str) -> object:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        cause = error.msg.removesuffix(" at").removesuffix(" starting")  # the place comes first
        raise GunslickError(f"{place}: This is not JSON ({cause})") from None
    except RecursionError:
        raise GunslickError(TOO_DEEP.format(what)) from None
    except GunslickError:
        raise
    except ValueError:
        raise GunslickError(f"This holds a number too long to be in a {what}") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    values: Json = {}
    for key, value in pairs:
        if key in values:
            raise GunslickError(f"The key {quoted(key)} is given twice")
        values[key] = value
    return values
