"""Jobs that need no table: they read what people bring, and make pages and kits of it.

The libraries that are slow to import are imported by the job that needs them.
"""

import random
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from pydantic_core import to_json

from gunslick import catalog
from gunslick.core import records
from gunslick.core.errors import BadRecord
from gunslick.core.files import decode, encoding_note
from gunslick.core.game import Json
from gunslick.core.timeline import Timeline
from gunslick.server import frames
from gunslick.server.jobs import tables
from gunslick.showdown.board import board
from gunslick.showdown.routes.cost import refuse_if_too_costly
from gunslick.showdown.scenario import reading
from gunslick.showdown.scenario.inspection import Inspection, inspect
from gunslick.showdown.scenario.prepared import Scenario
from gunslick.slade.game import Slade
from gunslick.workshop import comments, drafts
from gunslick.workshop.pad.tally import Aim, Tally

if TYPE_CHECKING:
    from gunslick.workshop.kit.booklet import Kit

PAD_EVENTS_SHOWN = 120
PAD_BOARD = ("name", "rules", "sides", "men", "horses", "decks")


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


def gazette(data: bytes, most_moves: int) -> tuple[str, list[str]]:
    return tables.gazette(open_record(data, most_moves)), notes_on(data)


def summary(scenario: Scenario) -> Json:
    document = scenario.document
    sides = [
        {"id": side.key, "name": side.name, "law": side is document.law} for side in document.sides
    ]
    return {"name": document.name, "story": document.story, "sides": sides}


def shipped_towns() -> Json:
    return {name: summary(reading.shipped(name)) for name in reading.shipped_names()}


def read_scenario(data: bytes) -> bytes:
    scenario = reading.from_bytes(data)
    document = scenario.document.model_dump(exclude_none=True, warnings=False)
    return to_json({**summary(scenario), "document": document, "notes": notes_on(data)})


def open_draft(data: bytes) -> bytes:
    document, commented = drafts.opened(data), comments.worth_keeping(decode(data))
    return to_json({"document": document, "commented": commented, "notes": notes_on(data)})


def check_draft(scenario: Json) -> Inspection:
    return inspect(scenario)


def write_draft(scenario: Json, commented: str) -> str:
    from gunslick.workshop.writing import to_toml

    # After `walls = []`, TOML would forbid its author to add a [[walls]] by hand.
    filled = {key: value for key, value in scenario.items() if value != []}
    return comments.carried_over(commented, to_toml(filled))


def ready_for_a_study(scenario: Json) -> Json:
    prepared = reading.from_mapping(scenario)
    refuse_if_too_costly(prepared)
    return prepared.document.model_dump(exclude={"picture"}, warnings=False)


def import_map(data: bytes, choices: Json) -> bytes:
    from gunslick.workshop import maps

    made = maps.import_map(data, **choices)
    return to_json({"document": made.document, "notes": made.notes, "readings": made.readings})


def showdown_kit(scenario: object, paper: Any, tiled: bool) -> tuple[bytes, Sequence[str]]:
    from gunslick.workshop.kit.showdown import showdown_kit

    return _parts(showdown_kit(reading.find(scenario, may_open_files=False), paper, tiled=tiled))


def slade_kit(options: Json, paper: Any) -> tuple[bytes, Sequence[str]]:
    from gunslick.workshop.kit.slade import slade_kit

    return _parts(slade_kit(Slade(options).rules, paper))


def _parts(kit: "Kit") -> tuple[bytes, Sequence[str]]:
    """So that the server need not import ReportLab to unpickle it."""
    return kit.pdf, kit.notes


def qr_code(text: str) -> bytes:
    import segno

    return to_json({"rows": [list(row) for row in segno.make_qr(text, error="l").matrix]})


def work_the_pad(scenario: object, entries: list[str], add: list[str], aim: Json | None) -> bytes:
    tally = Tally(reading.find(scenario, may_open_files=False).document, entries)
    for entry in add:
        tally.enter(entry, random.SystemRandom())
    setting = board(tally.scenario)
    return to_json(
        {
            "scenario": tally.scenario.document.model_dump(exclude_none=True, warnings=False),
            "entries": tally.entries,
            "board": {key: setting[key] for key in PAD_BOARD},
            "view": tally.view(),
            "choices": tally.choices(),
            "events": tally.events(PAD_EVENTS_SHOWN),
            "odds": tally.odds(Aim(**aim)) if aim else [],
        }
    )
