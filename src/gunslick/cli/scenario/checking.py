"""`gunslick scenario check`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from gunslick.cli.shared import AsJson, print_json
from gunslick.core.errors import BadScenario
from gunslick.core.game import Json
from gunslick.core.wording import counted, listed

if TYPE_CHECKING:
    from gunslick.showdown.scenario.inspection import Inspection, Problem
    from gunslick.showdown.scenario.prepared import Scenario


def check(
    file: Annotated[str, typer.Argument(help="A scenario or campaign: its file or name.")],
    as_json: AsJson = False,
) -> None:
    """List all that keeps a scenario from being played. If nothing does, sum it up."""
    from gunslick.cli.scenario import campaigns
    from gunslick.showdown.scenario.inspection import inspect
    from gunslick.showdown.scenario.narrows import too_narrow

    given, scenes = campaigns.opened(file)
    if scenes:
        campaigns.check(file, given, scenes, as_json=as_json)
        return
    found = inspect(given)
    if found.scenario:
        found.warnings.extend(too_narrow(found.scenario))
    for warning in found.warnings:
        typer.echo(f"{file}: warning: {_line(warning)}", err=True)
    if as_json:
        print_json(_result(found))
    if not found.scenario:
        lines = [f"{file}: {_line(problem)}" for problem in found.problems]
        lines += [f"... and {found.unlisted:,} more"] if found.unlisted else []
        count = counted(len(found.problems) + found.unlisted, "problem")
        raise BadScenario("\n".join([f"{file} has {count}:", *lines]))
    if not as_json:
        typer.echo("\n".join(_summary(found.scenario, found.decks or {})))


def _line(problem: "Problem") -> str:
    """With its key, which says where in the file it is."""
    from gunslick.core.checking import write_path

    key = write_path(problem.path)
    keyed = not key or problem.text.startswith(f"{key}:")
    return problem.text if keyed else f"{key}: {problem.text}"


def _result(found: "Inspection") -> Json:
    result: Json = {
        "playable": found.scenario is not None,
        "problems": [problem._asdict() for problem in found.problems],
        "warnings": [warning._asdict() for warning in found.warnings],
        "decks": found.decks,
    }
    if not found.scenario:
        return result
    document = found.scenario.document
    size = [document.table.width, document.table.height]
    return {"name": document.name, "table": size, **result, **_segments(found.scenario)}


def _segments(scenario: "Scenario") -> dict[str, list[list[float]]]:
    from gunslick.showdown.inches import to_span
    from gunslick.showdown.rules.ground import BANK, COVER, WALL

    return {
        key: [to_span(piece) for piece in scenario.town.ground.segments if piece.kind == kind]
        for key, kind in (("walls", WALL), ("cover", COVER), ("banks", BANK))
    }


def _summary(scenario: "Scenario", decks: Json) -> Iterator[str]:
    from gunslick.showdown.text.goals import briefed

    document, cast = scenario.document, scenario.cast
    yield f"{document.name} can be played."
    pieces = sum(map(len, _segments(scenario).values()))
    yield (
        f"The table is {document.table.width} by {document.table.height} inches, with "
        f"{counted(len(document.buildings), 'building')}, {counted(pieces, 'segment')}, "
        f"{counted(len(cast.men.ids), 'man', 'men')} and {counted(len(cast.horses.ids), 'horse')}."
    )
    for goal in cast.goals if document.goals else ():
        yield f"{cast.sides.names[goal.side]}: {briefed(cast, goal)}"
    names = dict(zip(cast.cards.ids, cast.cards.names, strict=True))
    for gang, deck in zip(document.gangs, decks.values(), strict=True):
        cards = listed(f"{names[card]} {count}" for card, count in deck.items())
        yield f"{gang.name}, {counted(sum(deck.values()), 'card')}: {cards}."
