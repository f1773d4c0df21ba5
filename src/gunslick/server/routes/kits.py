"""Print kits. ReportLab is imported when the first is asked for, so that the server starts fast."""

import json
from typing import TYPE_CHECKING, Annotated, Any, Literal

from fastapi import APIRouter, Query, Response
from pydantic import Field

from gunslick.core.checking import Checked, Folded
from gunslick.server.context import Shared
from gunslick.showdown.scenario import reading
from gunslick.slade.game import Slade

if TYPE_CHECKING:
    from gunslick.workshop.kit.booklet import Kit

router = APIRouter(prefix="/api/kits", tags=["The workshop"])

Paper = Annotated[Literal["a4", "letter"], Folded, Query()]


class Pdf(Response):
    media_type = "application/pdf"


class ShowdownWish(Checked):
    scenario: Any = Field(reading.DEFAULT, description="A document, or a shipped scenario's name")


class SladeWish(Checked):
    options: dict[str, Any] = Field({}, examples=[{"rules": {"track": 48}}])


@router.post("/showdown", response_class=Pdf)
async def print_a_showdown(
    wish: ShowdownWish, shared: Shared, paper: Paper = "a4", tiles: bool = True
) -> Response:
    """Cards, roster, rules and map. `X-Kit-Notes` lists what could not be printed as asked."""

    def make() -> Response:
        from gunslick.workshop.kit.showdown import showdown_kit

        scenario = reading.find(wish.scenario, may_open_files=False)
        return _attached(showdown_kit(scenario, paper, tiled=tiles), f"showdown-{paper}")

    return await shared.services.work.run(make)


@router.post("/slade", response_class=Pdf)
async def print_a_race(
    shared: Shared, wish: SladeWish | None = None, paper: Paper = "a4"
) -> Response:
    """Board, spinner, bills and rules, for the house rules among the options."""

    def make() -> Response:
        from gunslick.workshop.kit.slade import slade_kit

        rules = Slade(wish.options if wish else {}).rules
        return _attached(slade_kit(rules, paper), f"slade-{paper}")

    return await shared.services.work.run(make)


def _attached(kit: "Kit", name: str) -> Response:
    headers = {
        "content-disposition": f'attachment; filename="{name}.pdf"',
        "cache-control": "no-store",
        "x-kit-notes": json.dumps(kit.notes),  # in ASCII, whatever the names
    }
    return Pdf(kit.pdf, headers=headers)
