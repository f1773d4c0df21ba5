"""A draft as a TOML file that is laid out for people.

tomlkit spells each key and value. The layout is ours, since its own gives every man a table with a
heading, and wraps neither a story nor a long list of spots.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import tomlkit

from gunslick.core.errors import BadScenario
from gunslick.core.wording import quoted
from gunslick.showdown.workshop.comments import OPENING

WIDTH = 100
INDENT = "    "
ORDER = (
    *("format", "name", "story", "picture", "table", "rules", "gunfire", "wounds", "weapons"),
    *("gold", "gangs", "law", "horses", "loot", "goals", "ordinances", "buildings", "zones"),
    "walls",
)
PROSE = ("story", "briefing")
HALF_LETTER = re.compile("[\ud800-\udfff]")


def to_toml(draft: Mapping[str, Any]) -> str:
    """TOML has no null, so a key whose value is None is left out."""
    items = sorted(_given(draft), key=lambda item: (*ORDER, item[0]).index(item[0]))
    loose, sections = [], []
    for key, value in items:
        if isinstance(value, Mapping):
            sections.append(_section(f"[{_key(key)}]", value))
        elif _is_list(value) and value and all(isinstance(item, Mapping) for item in value):
            sections += (_section(f"[[{_key(key)}]]", item) for item in value)
        else:
            loose.append(_line(key, value))
    return "\n\n".join(filter(None, [OPENING, "\n".join(loose), *sections])) + "\n"


def _given(table: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    return ((key, value) for key, value in table.items() if value is not None)


def _is_list(value: object) -> bool:
    return isinstance(value, list | tuple)


def _section(heading: str, table: Mapping[str, Any]) -> str:
    return "\n".join([heading, *(_line(key, value) for key, value in _given(table))])


def _line(key: str, value: Any) -> str:
    """A long list is broken into rows: a man to a row, or as many spots as fit."""
    if key in PROSE and isinstance(value, str) and len(f'{key} = "{value}"') > WIDTH:
        return f"{key} = {_paragraph(value)}"
    if not _is_list(value):
        return f"{_key(key)} = {_inline(value)}"
    items = [_inline(item) for item in value]
    whole = f"{_key(key)} = [{', '.join(items)}]"
    tables = any(isinstance(item, Mapping) for item in value)
    if len(whole) <= WIDTH and not (tables and len(items) > 1):
        return whole
    rows: list[str] = []
    for item in items:
        if rows and not tables and len(f"{rows[-1]} {item},") <= WIDTH:
            rows[-1] += f" {item},"
        else:
            rows.append(f"{INDENT}{item},")
    return "\n".join([f"{_key(key)} = [", *rows, "]"])


def _inline(value: Any) -> str:
    if isinstance(value, Mapping):
        pairs = ", ".join(f"{_key(key)} = {_inline(item)}" for key, item in _given(value))
        return f"{{ {pairs} }}" if pairs else "{}"
    if _is_list(value):
        return f"[{', '.join(map(_inline, value))}]"
    if value is None:
        raise BadScenario("A list has an empty place in it, which a scenario file cannot hold")
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e6:
        value = int(value)
    return _whole_letters(tomlkit.item(value).as_string())


def _key(key: str) -> str:
    return _whole_letters(tomlkit.key(key).as_string())


def _whole_letters(text: str) -> str:
    if HALF_LETTER.search(text):
        raise BadScenario(f"{quoted(text)} holds half a letter, which a file cannot hold")
    return text


def _paragraph(text: str) -> str:
    """A backslash at the end of a row swallows the break, and any space after it."""
    rows = [""]
    for word in re.findall(r"[^ ]* *", _inline(text)[1:-1]):
        if rows[-1].strip(" ") and len(rows[-1] + word) >= WIDTH - len('"""') and word:
            rows.append("")
        rows[-1] += word
    return '"""\n' + "\\\n".join(rows) + '"""'
