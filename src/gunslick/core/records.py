"""Records: a game's options and moves as JSON. docs/records.md gives the format."""

import json
from typing import Annotated, Any, Literal

from pydantic import Field

from gunslick.core import checking, json_files
from gunslick.core.checking import Checked, Folded, Name, Whole
from gunslick.core.errors import BadRecord, IllegalMove, reported_as
from gunslick.core.game import Game, Json, S
from gunslick.core.incidents import BREAKS_OFF, Incident
from gunslick.core.timeline import Timeline
from gunslick.core.wording import quoted, unknown

FORMAT = 2
MAX_BYTES = 8_000_000
MAX_MOVES = 100_000
MAX_INCIDENTS = 1_000


class IncidentEntry(Checked):
    """An incident, as a record has it."""

    ply: Annotated[Whole, Field(ge=0)]
    kind: Annotated[Literal["resigned", "abandoned", "too-long", "stand-in", "returned"], Folded]
    seat: Annotated[str, Folded] | None = None


class Record(Checked):
    format: Annotated[Whole, Field(ge=1)]
    game: str
    rules_version: Annotated[Whole, Field(ge=1)] = 1
    options: dict[str, Any]
    names: dict[Annotated[str, Folded], Name] = Field(default_factory=dict)
    incidents: Annotated[list[IncidentEntry], Field(max_length=MAX_INCIDENTS, default_factory=list)]
    moves: Annotated[list[Any], Field(max_length=MAX_MOVES)]


def write(timeline: Timeline[Any]) -> Json:
    game = timeline.game
    incidents = [
        {"ply": each.ply, "kind": each.kind} | ({"seat": each.seat} if each.seat else {})
        for each in timeline.incidents
        if each.kind not in ("took-back", "timed-out", "bot-failed")  # none bears on a replay
    ]
    return {
        "format": FORMAT if incidents else 1,  # what an earlier release can read, it should
        "game": game.name,
        "rules_version": game.rules_version,
        "options": game.options(),
        **({"names": dict(timeline.names)} if timeline.names else {}),
        **({"incidents": incidents} if incidents else {}),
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
    if record.incidents and record.format < FORMAT:
        raise BadRecord(f"format: A record with incidents is of format {FORMAT}")
    timeline = Timeline(game, record.names)
    for number, entry in enumerate(record.incidents, start=1):
        with reported_as(BadRecord, f"incident {number}"):
            _check_incident(entry, timeline, len(record.moves))
        _play(timeline, record.moves[len(timeline.moves) : entry.ply])
        if timeline.closed in BREAKS_OFF or (timeline.to_act is None and entry.kind != "resigned"):
            raise BadRecord(f"incident {number}: The game is over")
        timeline.befall([*timeline.incidents, Incident(entry.ply, entry.kind, entry.seat)])
    _play(timeline, record.moves[len(timeline.moves) :])
    return timeline


def _play(timeline: Timeline[Any], moves: list[Any]) -> None:
    for move in moves:
        try:
            timeline.play(move)
        except IllegalMove as error:
            raise BadRecord(f"move {len(timeline.moves) + 1} ({quoted(move)}): {error}") from None


def _check_incident(entry: IncidentEntry, timeline: Timeline[Any], moves: int) -> None:
    if entry.ply > moves:
        raise BadRecord(f"It follows move {entry.ply}, but the record has only {moves}")
    if entry.ply < len(timeline.moves):
        raise BadRecord("It is out of order: list the incidents by their ply")
    if entry.kind in BREAKS_OFF:
        if entry.seat is not None:
            raise BadRecord(f"{entry.kind!r} befalls the whole game, and takes no seat")
    elif entry.seat not in timeline.game.seats:
        raise BadRecord(unknown("seat", entry.seat, timeline.game.seats))
