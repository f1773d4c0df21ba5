"""Records: a game's options and moves as JSON. docs/records.md gives the format."""

import json
from typing import Annotated, Any

from pydantic import Field

from gunslick.core import checking, json_files
from gunslick.core.checking import Checked, Folded, Name, Whole
from gunslick.core.errors import BadRecord, IllegalMove, reported_as
from gunslick.core.game import Game, Json, S
from gunslick.core.timeline import Timeline
from gunslick.core.wording import quoted, unknown

FORMAT = 1
MAX_BYTES = 8_000_000
MAX_MOVES = 100_000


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


def parse(data: bytes) -> Json:
    with reported_as(BadRecord):
        return json_files.parse(data, "record", holding="format, game, options and moves")


def check(document: object) -> Record:
    checking.refuse_newer_format(document, FORMAT)
    json_files.refuse_depth(document, "record")
    return checking.check(Record, document, BadRecord)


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
