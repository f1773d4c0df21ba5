"""Jobs for a campaign. Each of its tables stores the tale beside its record's opening."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from pydantic_core import to_json

from gunslick.core.errors import BadScenario, reported_as
from gunslick.core.game import Json
from gunslick.server.jobs import tables
from gunslick.server.jobs.files import notes_on
from gunslick.server.seating import Billing
from gunslick.showdown.adapters.playbill import of_a_campaign
from gunslick.showdown.campaign import reading
from gunslick.showdown.campaign.document import Campaign
from gunslick.showdown.campaign.tale import Sequel, Tale, sequel_to
from gunslick.showdown.game import Showdown
from gunslick.showdown.scenario.cost import refuse_if_too_costly


def read_files(files: Mapping[str, bytes]) -> bytes:
    gathered = reading.from_files(files)
    notes = [f"{name}: {note}" for name, data in files.items() for note in notes_on(data)]
    return to_json({**of_a_campaign(gathered), "document": gathered.whole(), "notes": notes})


def open_first(source: object, moves: Sequence[object]) -> tuple[tables.Opened, Billing, list[str]]:
    """With the sides of all its scenes."""
    with reported_as(BadScenario, "campaign"):
        gathered = reading.find(source)
    for scenario in gathered.scenes.values():
        with reported_as(BadScenario, scenario.document.name):
            refuse_if_too_costly(scenario)
    tale = Tale.begun(Campaign.model_validate(gathered.whole()))
    opened = tables.open_new(Showdown.name, {"scenario": tale.campaign.scenes[0].scenario}, moves)
    return *_with_its_tale(opened, tale), list(gathered.sides)


def open_next(game: Any, state: Any, opening: str, table: str) -> tuple[tables.Opened, Billing]:
    sequel = _sequel(game, state, _tale_in(opening), table)
    opened = tables.open_again(game.name, {"scenario": sequel.scenario})
    return _with_its_tale(opened, sequel.tale)


def outlook(game: Any, state: Any, opening: str, table: str) -> bytes:
    tale = _tale_in(opening)
    told: Json = {"name": tale.campaign.name, "story": tale.campaign.story}
    told |= {"chapters": tale.chapters, "next": None, "ending": None}
    if game.to_act(state) is not None:
        return to_json(told)
    sequel = _sequel(game, state, tale, table)
    ending = sequel.ending and sequel.ending.model_dump(include={"name", "epilogue"})
    return to_json(told | {"chapters": sequel.chapters, "next": sequel.coming, "ending": ending})


def _sequel(game: Showdown, state: Any, tale: Tale, table: str) -> Sequel:
    return sequel_to(tale, game.scenario, game.view(state, None), table)


def _tale_in(opening: str) -> Tale:
    return Tale.model_validate(json.loads(opening)[tables.TALE])


def _with_its_tale(opened: tables.Opened, tale: Tale) -> tuple[tables.Opened, Billing]:
    opening = json.loads(opened.opening) | {tables.TALE: tale.model_dump(warnings=False)}
    billing = Billing(name=tale.campaign.name, scene=len(tale.chapters) + 1)
    return replace(opened, opening=json.dumps(opening)), billing
