"""What the editor asks of the server. It keeps nothing: the draft stays in the browser."""

from http import HTTPStatus
from typing import Annotated, Any

from fastapi import APIRouter, Path, Query, Request, Response
from pydantic import Field

from gunslick.core.checking import Checked, Whole
from gunslick.core.files import decode
from gunslick.core.wording import unknown
from gunslick.server.answers import answer, encodable
from gunslick.server.context import Shared
from gunslick.server.refused import Refused
from gunslick.server.routes.uploads import TAKES_A_FILE
from gunslick.server.studies import MOST_GAMES, StudyResponse
from gunslick.showdown.rules.town import MAX_GANGS
from gunslick.showdown.scenario import reading
from gunslick.showdown.scenario.document import Gunfire, Rules, Wounds
from gunslick.showdown.scenario.inspection import Problem, inspect
from gunslick.workshop import comments, drafts

router = APIRouter(prefix="/api/workshop", tags=["The workshop"])

TOML = "application/toml"


class Draft(Checked):
    scenario: dict[str, Any]


class Manuscript(Draft):
    commented: Annotated[str, Field(max_length=reading.MAX_BYTES)] | None = None


class Question(Draft):
    games: Annotated[Whole, Field(ge=1, le=MOST_GAMES)] = 10_000


@router.get("/towns")
async def list_the_towns(shared: Shared) -> Response:
    """The shipped `towns`, a `blank` one, and the `usual` numbers."""

    def offer() -> Response:
        towns = {name: reading.shipped(name).document.name for name in reading.shipped_names()}
        usual = {"rules": Rules(), "gunfire": Gunfire(), "wounds": Wounds()}
        return answer(
            {"towns": towns, "blank": drafts.blank(), "usual": usual, "most_gangs": MAX_GANGS}
        )

    return await shared.services.work.run(offer)


@router.get("/towns/{name}")
async def get_a_town(name: Annotated[str, Path(max_length=64)]) -> Response:
    """A shipped scenario's file."""
    if name not in reading.shipped_names():
        raise Refused(HTTPStatus.NOT_FOUND, unknown("scenario", name, reading.shipped_names()))
    return Response(reading.shipped_file(name), media_type=TOML)


@router.post("/drafts", openapi_extra=TAKES_A_FILE)
async def open_a_draft(request: Request, shared: Shared) -> Response:
    """The `document` of a TOML file, playable or not, and its `commented` text."""
    data = await request.body()

    def read() -> Response:
        document = drafts.opened(data)
        return answer({"document": document, "commented": comments.worth_keeping(decode(data))})

    return await shared.services.work.run(read)


@router.post("/maps", openapi_extra=TAKES_A_FILE)
async def import_a_map(
    request: Request,
    shared: Shared,
    name: Annotated[str, Query(max_length=255)] = "Imported map",
    inches_per_square: Annotated[float, Query(gt=0, le=360)] = 1,
) -> Response:
    """A `document` made from a Universal VTT map, and `notes` on what was changed or left out."""
    data = await request.body()

    def read() -> Response:
        from gunslick.workshop.maps import import_map  # Pillow is slow to import

        made = import_map(data, name=name, inches_per_square=inches_per_square)
        return answer({"document": made.document, "notes": made.notes})

    return await shared.services.work.run(read)


@router.post("/checks")
async def check_a_draft(draft: Draft, shared: Shared) -> Response:
    """Its `problems` and `warnings`, each with its key's `path` and its spot, and its `decks`."""

    def check() -> Response:
        found = inspect(draft.scenario)
        lists = {"problems": _listed(found.problems), "warnings": _listed(found.warnings)}
        return answer({**lists, "unlisted": found.unlisted, "decks": found.decks})

    return await shared.services.work.run(check)


@router.post("/files")
async def write_a_draft(draft: Manuscript, shared: Shared) -> Response:
    """As a TOML file, problems and all, with the comments of the `commented` text."""

    def write() -> Response:
        from gunslick.workshop.writing import to_toml  # tomlkit is slow to import

        # After `walls = []`, TOML would forbid its author to add a [[walls]] by hand.
        filled = {key: value for key, value in draft.scenario.items() if value != []}
        return Response(
            comments.carried_over(draft.commented or "", to_toml(filled)), media_type=TOML
        )

    return await shared.services.work.run(write)


@router.post("/studies")
async def study_a_draft(question: Question, shared: Shared) -> Response:
    """Deputies play it. Lines of JSON bring the `balance` so far; hang up to stop the study."""
    scenario = await shared.services.work.run(lambda: reading.from_mapping(question.scenario))
    document = scenario.document.model_dump(exclude={"picture"}, warnings=False)
    return StudyResponse(shared.studies, {"scenario": document, "games": question.games})


def _listed(problems: list[Problem]) -> list[dict[str, Any]]:
    return [
        {
            "text": encodable(text),
            "path": [encodable(step) if isinstance(step, str) else step for step in path],
            "at": at,
        }
        for text, path, at in problems
    ]
