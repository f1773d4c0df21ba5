"""The umpire's pad. The browser keeps the entries, so the server stores nothing."""

from typing import Annotated, Any

from fastapi import APIRouter, Response
from pydantic import Field, StringConstraints

from gunslick.core.checking import Checked
from gunslick.server.context import Working
from gunslick.server.jobs import showdown
from gunslick.server.responses import answer_with
from gunslick.server.routes.bodies import Word
from gunslick.server.work.job import PLAY
from gunslick.showdown.scenario import reading
from gunslick.showdown.workshop.schema import Tally

router = APIRouter(prefix="/api", tags=["The umpire's pad"])

MOST_ENTRIES = 10_000

Entry = Annotated[str, StringConstraints(max_length=4_000)]  # it may list every man


class Aiming(Checked):
    target: Word
    inches: Word = Field(description="The measured range, as text", examples=["7.5"])
    prone: bool = False
    cover: bool = False
    horse: Word | None = Field(None, description="The one that the target is on")
    firer: Word | None = Field(None, description="A man who fires by his aim, at a mover")


class Pad(Checked):
    scenario: Any = Field(reading.DEFAULT, description="A shipped one's name, or a document")
    entries: list[Entry] = Field([], max_length=MOST_ENTRIES, description="As last answered")
    add: list[Entry] = Field([], max_length=4, examples=[["deck", "card"]])
    aim: Aiming | None = Field(None, description="Asks for the odds of each size of volley")


@router.post("/pad", response_model=Tally)
async def work_the_pad(pad: Pad, work: Working) -> Response:
    """Replays the `entries` and then those to `add`, where a bare `card` or `roll` is thrown."""
    asked = pad.scenario, pad.entries, pad.add, pad.aim.model_dump() if pad.aim else None
    return answer_with(await work(showdown.work_the_pad, *asked, lane=PLAY))
