"""What the editor asks of the server. It keeps nothing: the draft stays in the browser."""

from http import HTTPStatus
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Path, Query, Request, Response
from fastapi.responses import JSONResponse
from pydantic import Field

from gunslick.core.checking import Checked, Whole
from gunslick.core.wording import unknown
from gunslick.server.context import Shared, Working
from gunslick.server.jobs import showdown
from gunslick.server.refused import Refused
from gunslick.server.responses import answer, answer_with, encodable
from gunslick.server.routes.bodies import TAKES_A_FILE
from gunslick.server.studies import MOST_GAMES, StudyResponse
from gunslick.showdown.rules.town import MAX_GANGS
from gunslick.showdown.scenario import reading
from gunslick.showdown.scenario.inspection import Problem, inspect
from gunslick.showdown.scenario.stakes import KEYS
from gunslick.showdown.scenario.tuning import Gunfire, Rules, Wounds
from gunslick.showdown.workshop import drafts, schema

router = APIRouter(prefix="/api/workshop", tags=["The workshop"])


class Toml(Response):
    media_type = "application/toml"


class JsonLines(JSONResponse):
    media_type = "application/x-ndjson"


class Draft(Checked):
    scenario: dict[str, Any]


class Manuscript(Draft):
    commented: Annotated[str, Field(max_length=reading.MAX_BYTES)] | None = None


class Question(Draft):
    games: Annotated[Whole, Field(ge=1, le=MOST_GAMES)] = 10_000
    thorough: bool = False


@router.get("/towns", response_model=schema.WorkshopOffer)
async def list_the_towns(shared: Shared) -> Response:
    """The shipped `towns`, a `blank` one, and the `usual` numbers."""
    shipped = (await shared.offers())["showdown"]["scenarios"]
    towns = {name: town["name"] for name, town in shipped.items()}
    usual = {"rules": Rules(), "gunfire": Gunfire(), "wounds": Wounds()}
    return answer(
        {"towns": towns, "blank": drafts.blank(), "usual": usual, "most_gangs": MAX_GANGS}
        | {"fields": drafts.form_fields(), "goal_keys": KEYS}
    )


@router.get("/towns/{name}", response_class=Toml)
async def get_a_town(name: Annotated[str, Path(max_length=64)]) -> Response:
    """A shipped scenario's file."""
    if name not in reading.shipped_names():
        raise Refused(HTTPStatus.NOT_FOUND, unknown("scenario", name, reading.shipped_names()))
    return Toml(reading.shipped_file(name))


@router.post("/drafts", openapi_extra=TAKES_A_FILE, response_model=schema.OpenedDraft)
async def open_a_draft(request: Request, work: Working) -> Response:
    """The `document` of a TOML file, playable or not, its `commented` text, and any `notes`."""
    return answer_with(await work(showdown.open_draft, await request.body()))


@router.post("/maps", openapi_extra=TAKES_A_FILE, response_model=schema.ImportedMap)
async def import_a_map(
    request: Request,
    work: Working,
    name: Annotated[str, Query(max_length=255)] = "Imported map",
    inches_per_square: Annotated[float, Query(gt=0, le=360)] = 1,
    open_portals: Literal["auto", "doors", "windows"] = "auto",
    objects: Literal["auto", "cover", "walls"] = "auto",
) -> Response:
    """A `document` made from a Universal VTT map, and `notes` on what was changed or left out.

    Where the map can be read in two ways, `readings` says which was taken.
    """
    choices = {"name": name, "inches_per_square": inches_per_square}
    choices |= {"open_portals": open_portals, "objects": objects}
    return answer_with(await work(showdown.import_map, await request.body(), choices))


@router.post("/checks", response_model=schema.Inspection)
async def check_a_draft(draft: Draft, work: Working) -> Response:
    """Its `problems` and `warnings`, each with its key's `path` and its spot, and its `decks`."""
    found = await work(inspect, draft.scenario)
    lists = {"problems": _listed(found.problems), "warnings": _listed(found.warnings)}
    return answer({**lists, "unlisted": found.unlisted, "decks": found.decks})


@router.post("/files", response_class=Toml)
async def write_a_draft(draft: Manuscript, work: Working) -> Response:
    """As a TOML file, problems and all, with the comments of the `commented` text."""
    text = await work(showdown.write_draft, draft.scenario, draft.commented or "")
    return Toml(text)


@router.post("/studies", response_model=schema.StudyNews, response_class=JsonLines)
async def study_a_draft(question: Question, shared: Shared, work: Working) -> Response:
    """Deputies play it. Lines of JSON bring the `balance` so far; hang up to stop the study.

    A `thorough` one goes on to the styles, the marshal's plans, and other numbers of cards.
    """
    document = await work(showdown.ready_for_a_study, question.scenario)
    asked = {"scenario": document, "games": question.games, "thorough": question.thorough}
    return StudyResponse(shared.studies, asked, work.address)


def _listed(problems: list[Problem]) -> list[schema.Finding]:
    return [
        {
            "text": encodable(text),
            "path": [encodable(step) if isinstance(step, str) else step for step in path],
            "at": at,
        }
        for text, path, at in problems
    ]
