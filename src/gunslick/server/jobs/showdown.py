"""Jobs for Showdown alone: its Gazette, its scenarios, the editor, the kit and the pad.

The libraries that are slow to import are imported by the job that needs them.
"""

import random
from collections.abc import Sequence
from typing import Any

from pydantic_core import to_json

from gunslick.core.files import decode
from gunslick.core.game import Json
from gunslick.core.timeline import Timeline
from gunslick.server.jobs.files import notes_on, open_record
from gunslick.showdown.adapters import playbill
from gunslick.showdown.game import Showdown
from gunslick.showdown.scenario import reading
from gunslick.showdown.scenario.cost import refuse_if_too_costly
from gunslick.showdown.workshop import comments, drafts
from gunslick.showdown.workshop.pad.gunplay import Aim
from gunslick.showdown.workshop.pad.tally import Tally

PAD_EVENTS_SHOWN = 120


def gazette(timeline: Timeline[Any]) -> str:
    from gunslick.showdown.text.gazette import page

    return page(timeline)


def gazette_of_a_record(data: bytes, most_moves: int) -> tuple[str, list[str]]:
    return gazette(open_record(data, most_moves)), notes_on(data)


def offer() -> Json:
    return {"bots": Showdown.bots, **playbill.of_the_book()}


def read_scenario(data: bytes) -> bytes:
    scenario = reading.from_bytes(data)
    document = scenario.document.model_dump(exclude_none=True, warnings=False)
    return to_json({**playbill.of_a_scene(scenario), "document": document, "notes": notes_on(data)})


def open_draft(data: bytes) -> bytes:
    document, commented = drafts.opened(data), comments.worth_keeping(decode(data))
    return to_json({"document": document, "commented": commented, "notes": notes_on(data)})


def write_draft(scenario: Json, commented: str) -> str:
    from gunslick.showdown.workshop.writing import to_toml

    # After `walls = []`, TOML would forbid its author to add a [[walls]] by hand.
    filled = {key: value for key, value in scenario.items() if value != []}
    return comments.carried_over(commented, to_toml(filled))


def ready_for_a_study(scenario: Json) -> Json:
    prepared = reading.from_mapping(scenario)
    refuse_if_too_costly(prepared)
    return prepared.document.model_dump(exclude={"picture"}, warnings=False)


def import_map(data: bytes, choices: Json) -> bytes:
    from gunslick.showdown.workshop import maps

    made = maps.import_map(data, **choices)
    return to_json({"document": made.document, "notes": made.notes, "readings": made.readings})


def kit(scenario: object, paper: Any, tiled: bool) -> tuple[bytes, Sequence[str]]:
    from gunslick.showdown.adapters.kit import showdown_kit

    made = showdown_kit(reading.find(scenario, may_open_files=False), paper, tiled=tiled)
    return made.pdf, made.notes  # or the server would import ReportLab to unpickle it


def work_the_pad(scenario: object, entries: list[str], add: list[str], aim: Json | None) -> bytes:
    tally = Tally(reading.find(scenario, may_open_files=False).document, entries)
    for entry in add:
        tally.enter(entry, random.SystemRandom())
    return to_json(
        {
            "scenario": tally.scenario.document.model_dump(exclude_none=True, warnings=False),
            "entries": tally.entries,
            "board": tally.board(),
            "view": tally.view(),
            "choices": tally.choices(),
            "events": tally.events(PAD_EVENTS_SHOWN),
            "odds": tally.odds(Aim(**aim)) if aim else [],
        }
    )
