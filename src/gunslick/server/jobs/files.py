"""Jobs that need no table: they read the records that people bring."""

from typing import Any

from pydantic_core import to_json

from gunslick import catalog
from gunslick.core import records
from gunslick.core.errors import BadRecord
from gunslick.core.files import encoding_note
from gunslick.core.game import Json
from gunslick.core.timeline import Timeline
from gunslick.server import frames
from gunslick.server.jobs import tables


def notes_on(data: bytes) -> list[str]:
    return [note] if (note := encoding_note(data)) else []


def open_record(data: bytes, most_moves: int) -> Timeline[Any]:
    document = records.parse(data)
    if len(records.check(document).moves) > most_moves:
        raise BadRecord(f"moves: This server opens records of up to {most_moves:,} moves")
    return catalog.open_record(document)


def check_record(data: bytes, most_moves: int) -> tuple[str, int, list[str]]:
    """Its game, its length and the notes on its file."""
    timeline = open_record(data, most_moves)
    return timeline.game.name, len(timeline.moves), notes_on(data)


def analyse(data: bytes, most_moves: int) -> Json:
    return tables.analyse(open_record(data, most_moves))


def replay(data: bytes, most_moves: int, since: int) -> bytes:
    timeline = open_record(data, most_moves)
    game = timeline.game
    return to_json(
        {
            "game": game.name,
            "seats": game.seats,
            "board": game.board(),
            "record": records.write(timeline),
            "frames": frames.with_nothing_hidden(timeline, since),
            "winners": timeline.winners,
            "closed": timeline.closed,
            "notes": notes_on(data),
        }
    )


def qr_code(text: str) -> bytes:
    import segno

    return to_json({"rows": [list(row) for row in segno.make_qr(text, error="l").matrix]})
