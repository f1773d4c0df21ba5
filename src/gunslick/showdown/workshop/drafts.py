"""A draft as the editor holds it: JSON in the standard spelling, with whatever is wrong left in."""

import math
from contextlib import suppress
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel, ValidationError

from gunslick.core import fields
from gunslick.core.checking import as_key, refuse_newer_format
from gunslick.core.errors import BadScenario, reported_as
from gunslick.core.game import Json
from gunslick.core.wording import quoted
from gunslick.showdown.scenario import reading
from gunslick.showdown.scenario.document import FORMAT, Document
from gunslick.showdown.scenario.draft import reader_of
from gunslick.showdown.scenario.values import is_of_format_2

DEEPEST = 10
LARGEST_IN_A_BROWSER = 2**53


def blank() -> Json:
    """An empty table, with just enough on it to be played."""

    def gang(name: str, *men: tuple[str, int]) -> Json:
        armed = {"cards": 4, "weapon": "revolver", "mounted": True}
        return {"name": name, "men": [{"name": man, **armed, "at": [x, 21]} for man, x in men]}

    usual = reading.shipped(reading.DEFAULT).document
    return {
        "format": 1,  # the editor raises it when it has to
        "name": "New town",
        "table": {"width": 24, "height": 24},
        "weapons": {name: weapon.model_dump() for name, weapon in usual.weapons.items()},
        "gold": {"at": [12, 5], "exit": "the-way-out"},
        "gangs": [
            gang("The Drovers", ("Slim", 2), ("Dusty", 5)),
            gang("The Miners", ("Tex", 22), ("Red", 19)),
        ],
        "zones": [{"name": "The way out", "rect": [8, 21, 16, 24]}],
    }


def form_fields(model: type[BaseModel] = Document, holder: str = "") -> Json:
    """The label, description and range of each key, by the table or list that holds it."""
    forms = {holder: fields.for_forms(model)}
    for key, field in model.model_fields.items():
        most = next(fields.along(model, [key])).get("maxItems")
        usual = field.default if isinstance(field.default, int | float) else None
        facts = {"most": most, "usual": usual, "since": 2 if is_of_format_2(field) else None}
        forms[holder][key] |= {name: fact for name, fact in facts.items() if fact is not None}
        if inner := _model_in(model, key):
            forms |= form_fields(inner, key)
    return forms


def opened(data: bytes) -> Json:
    """Refuses only what is not TOML, or lacks its tables and lists where a scenario has them."""
    given = reading.parse(data)
    if reading.is_a_campaign(given):
        raise BadScenario("This is a campaign, not a scenario; open the file of one of its scenes")
    with reported_as(BadScenario):
        refuse_newer_format(given, FORMAT)
    return _table(Document, _plain(given, DEEPEST), "")


def _plain(value: Any, depth: int) -> Any:
    """What JSON cannot carry to a browser and back, such as a date, becomes text."""
    if depth < 0:
        raise BadScenario("This is nested too deeply to be a scenario")
    if isinstance(value, dict):
        return {key: _plain(item, depth - 1) for key, item in value.items()}
    if isinstance(value, list):
        return [_plain(item, depth - 1) for item in value]
    if isinstance(value, int):
        return value if abs(value) < LARGEST_IN_A_BROWSER else quoted(value)
    return value if isinstance(value, float) and math.isfinite(value) else str(value)


def _table(model: type[BaseModel], given: Any, place: str) -> Json:
    table = {}
    for spelt, value in _shaped(given, dict, place).items():
        key = as_key(spelt)
        repeated = key in table or (key != spelt and key in given)
        if key in model.model_fields and not repeated:
            table[key] = _value(model, key, value, f"{place}.{key}".lstrip("."))
        else:
            table[spelt] = value
    return table


def _value(model: type[BaseModel], key: str, given: Any, place: str) -> Any:
    kind, inner = model.model_fields[key].annotation, _model_in(model, key)
    if inner is None:
        with suppress(ValidationError):
            read = reader_of(model, key).validate_python(given)
            # Names and stories stay as they were typed, line breaks and all.
            return given if isinstance(read, str) and get_origin(kind) is not Literal else read
        return given
    if get_origin(kind) is list:
        items = enumerate(_shaped(given, list, place), start=1)
        return [_table(inner, item, f"{place}[{number}]") for number, item in items]
    if get_origin(kind) is dict:
        named = _shaped(given, dict, place).items()
        return {name: _table(inner, item, f"{place}.{quoted(name)}") for name, item in named}
    return _table(inner, given, place)


def _model_in(model: type[BaseModel], key: str) -> type[BaseModel] | None:
    """Of the table, or of each of the tables, that the key holds."""
    kind = model.model_fields[key].annotation
    kinds = (inner for inner in (kind, *get_args(kind)) if isinstance(inner, type))
    return next((inner for inner in kinds if issubclass(inner, BaseModel)), None)


def _shaped(given: Any, shape: type, place: str) -> Any:
    if not isinstance(given, shape):
        wanted = "a list of tables" if shape is list else "a table of keys and values"
        raise BadScenario(f"{place}: Should be {wanted}, not {quoted(given)}")
    return given
