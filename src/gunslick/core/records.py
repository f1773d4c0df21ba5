"""Records: a game's options and moves as JSON. docs/records.md gives the format."""

import json
import re
from typing import Annotated, Any

from pydantic import Field

from gunslick.core import checking, files
from gunslick.core.checking import Checked, Folded, Name, Whole
from gunslick.core.errors import BadRecord, IllegalMove
from gunslick.core.game import Game, Json, S
from gunslick.core.timeline import Timeline
from gunslick.core.wording import quoted, unknown

FORMAT = 1
MAX_BYTES = 8_000_000
MAX_MOVES = 100_000
MAX_DEPTH = 16
TOO_DEEP = "This is nested too deeply to be a {}"


class Record(Checked):
    format: Annotated[Whole, Field(ge=1)]
    game: str
    rules_version: Annotated[Whole, Field(ge=1)] = 1
    options: dict[str, Any]
    names: dict[Annotated[str, Folded], Name] = Field(default_factory=dict)
    moves: Annotated[list[Any], Field(max_length=MAX_MOVES)]


def write(timeline: Timeline[Any]) -> Json:
    game = timeline.game
    return {
        "format": FORMAT,
        "game": game.name,
        "rules_version": game.rules_version,
        "options": game.options(),
        **({"names": dict(timeline.names)} if timeline.names else {}),
        "moves": list(timeline.moves),
    }


def as_text(record: Json) -> str:
    """A line for each field and each move, so that a record can be read and compared."""
    lines = [
        f' "{key}": {json.dumps(value, ensure_ascii=False)}'
        for key, value in record.items()
        if key != "moves"
    ]
    lines.append(' "moves": ' + json.dumps(record["moves"], ensure_ascii=False, indent=2))
    return "{\n" + ",\n".join(lines) + "\n}\n"


def parse(data: bytes, what: str = "record") -> Json:
    """A JSON object as people save it. `what` is what messages call it."""
    return _parse(files.decode(data), what)


def _parse(text: str, what: str) -> Json:
    try:
        document = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        if files.NO_BREAK_SPACE in text:  # as when it is copied from a web page
            return _parse(text.replace(files.NO_BREAK_SPACE, " "), what)
        odd = files.odd_letter(text, error.lineno, error.colno) or _slip(error)
        cause = f"This is not JSON ({error.msg}){odd}"
        if _is_cut_off(error):
            cause = f"The {what} is cut off"
        raise BadRecord(f"line {error.lineno}, column {error.colno}: {cause}") from None
    except RecursionError:
        raise BadRecord(TOO_DEEP.format(what)) from None
    except BadRecord:
        raise
    except ValueError:
        raise BadRecord(f"This holds a number too long to be in a {what}") from None
    if not isinstance(document, dict):
        keys = "format, game, options and moves" if what == "record" else "keys and values"
        raise BadRecord(f"This is not a {what}: it should have {keys}")
    return document


def _slip(error: json.JSONDecodeError) -> str:
    """A word on what other formats allow, and JSON does not."""
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos : error.pos + 2]
    if before.endswith(",") and rest.startswith(("]", "}")):
        return "; no comma may follow the last item"
    return "; it can hold no comments" if rest.startswith(("//", "/*", "#")) else ""


def _is_cut_off(error: json.JSONDecodeError) -> bool:
    """Whether it began as a record, and nothing is wrong with it but its last, broken word."""
    if not error.doc.lstrip().startswith("{") or error.msg == "Extra data":
        return False
    last_word = re.fullmatch(r"[\w.+\\-]*", error.doc[error.pos :].strip())
    return bool(last_word) or error.msg.startswith("Unterminated")


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    values: Json = {}
    for key, value in pairs:
        if key in values:
            raise BadRecord(f"The key {quoted(key)} is given twice")
        values[key] = value
    return values


def check(document: object) -> Record:
    checking.refuse_newer_format(document, FORMAT)
    refuse_depth(document)
    return checking.check(Record, document, BadRecord)


def refuse_depth(document: object, what: str = "record") -> None:
    """So that no game's options need guard against a value that cannot even be printed."""
    level = [document]
    for _ in range(MAX_DEPTH):
        nests = {id(item): item for item in level if isinstance(item, dict | list)}.values()
        level = [
            item for nest in nests for item in (nest.values() if isinstance(nest, dict) else nest)
        ]
    if level:
        raise BadRecord(TOO_DEEP.format(what))


def replay(record: Record, game: Game[S]) -> Timeline[S]:
    checking.refuse_newer("rules_version", record.rules_version, game.rules_version)
    for seat in record.names:
        if seat not in game.seats:
            raise BadRecord(f"names: {unknown('seat', seat, game.seats)}")
    timeline = Timeline(game, record.names)
    for number, move in enumerate(record.moves, start=1):
        try:
            timeline.play(move)
        except IllegalMove as error:
            raise BadRecord(f"move {number} ({quoted(move)}): {error}") from None
    return timeline
