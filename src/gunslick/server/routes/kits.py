"""Print kits."""

import json
from collections.abc import Sequence
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Response
from pydantic import Field

from gunslick.core.checking import Checked, Folded
from gunslick.server.context import Working
from gunslick.server.jobs import showdown, slade
from gunslick.showdown.scenario import reading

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
    body: ShowdownWish, work: Working, paper: Paper = "a4", tiles: bool = True
) -> Response:
    """Cards, roster, rules and map. `X-Kit-Notes` lists what could not be printed as asked."""
    pdf, notes = await work(showdown.kit, body.scenario, paper, tiles)
    return _attached(pdf, notes, f"showdown-{paper}")


@router.post("/slade", response_class=Pdf)
async def print_a_race(
    work: Working, body: SladeWish | None = None, paper: Paper = "a4"
) -> Response:
    """Board, spinner, bills and rules, for the house rules among the options."""
    pdf, notes = await work(slade.kit, body.options if body else {}, paper)
    return _attached(pdf, notes, f"slade-{paper}")


def _attached(pdf: bytes, notes: Sequence[str], name: str) -> Response:
    headers = {
        "content-disposition": f'attachment; filename="{name}.pdf"',
        "cache-control": "no-store",
        "x-kit-notes": json.dumps(notes),  # in ASCII, whatever the names
    }
    return Pdf(pdf, headers=headers)
