"""The umpire's pad. The browser keeps the entries, so the server stores nothing."""

import random
from typing import Annotated, Any

from fastapi import APIRouter, Response
from pydantic import Field, StringConstraints

from gunslick.core.checking import Checked
from gunslick.server.answers import answer
from gunslick.server.context import Shared
from gunslick.server.routes.messages import Word
from gunslick.showdown.board import board
from gunslick.showdown.scenario import reading
from gunslick.workshop.pad.tally import Aim, Tally

router = APIRouter(prefix="/api", tags=["The umpire's pad"])

MOST_ENTRIES = 10_000
EVENTS_SHOWN = 120
OF_THE_BOARD = ("name", "rules", "sides", "men", "horses", "decks")

Entry = Annotated[str, StringConstraints(max_length=200)]


class Aiming(Checked):
    target: Word
    inches: Word = Field(description="The measured range, as text", examples=["7.5"])
    prone: bool = False
    cover: bool = False


class Pad(Checked):
    scenario: Any = Field(reading.DEFAULT, description="A shipped one's name, or a document")
    entries: list[Entry] = Field([], max_length=MOST_ENTRIES, description="As last answered")
    add: list[Entry] = Field([], max_length=4, examples=[["deck", "card"]])
    aim: Aiming | None = Field(None, description="Asks for the odds of each size of volley")


@router.post("/pad")
async def work_the_pad(pad: Pad, shared: Shared) -> Response:
    """Replays the `entries` and then those to `add`, where a bare `card` or `roll` is thrown."""

    def work() -> Response:
        tally = Tally(reading.find(pad.scenario, may_open_files=False).document, pad.entries)
        for entry in pad.add:
            tally.enter(entry, random.SystemRandom())
        setting = board(tally.scenario)
        return answer(
            {
                "scenario": tally.scenario.document.model_dump(exclude_none=True, warnings=False),
                "entries": tally.entries,
                "board": {key: setting[key] for key in OF_THE_BOARD},
                "view": tally.view(),
                "choices": tally.choices(),
                "events": tally.events(EVENTS_SHOWN),
                "odds": tally.odds(Aim(**pad.aim.model_dump())) if pad.aim else [],
            }
        )

    return await shared.services.work.run(work)
