"""`gunslick scenario next`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from gunslick import catalog
from gunslick.cli.scenario.soundness import sound
from gunslick.cli.shared import AsJson, Force, check_output, print_json, same_file
from gunslick.core import files
from gunslick.core.errors import BadRecord, BadScenario, GunslickError, reported_as
from gunslick.core.game import Json
from gunslick.core.wording import counted, listed, within


def next_scene(
    record: Annotated[Path, typer.Argument(metavar="RECORD", help="A finished Showdown.")],
    scene: Annotated[
        str, typer.Argument(metavar="NEXT", help="A scenario file, or a shipped scenario's name.")
    ],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The scenario file to write.")],
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Write the next scene as the last one left things: with its wounds, without its dead."""
    from gunslick.showdown.campaign.carrying import carried_over, spent_sides
    from gunslick.showdown.campaign.fates import fates_after, muster
    from gunslick.showdown.game import Showdown
    from gunslick.showdown.scenario import reading
    from gunslick.showdown.workshop import comments, drafts
    from gunslick.showdown.workshop.writing import to_toml

    for source, what in ((record, "record"), (Path(scene), "next scene")):
        if same_file(out, source):
            raise GunslickError(f"{out}: This is the {what} itself; name another file")
    check_output(out, force=force)
    timeline = catalog.open_record(record)
    if not isinstance(game := timeline.game, Showdown):
        raise BadRecord(f"{record}: This is a game of Slade; only a Showdown has a next scene")
    if timeline.to_act:
        raise BadRecord(f"{record}: The game is not over: {timeline.to_act} is to act")
    fates = fates_after(game.scenario, game.view(timeline.state, None))
    data = reading.bytes_of(scene)
    with reported_as(BadScenario, scene):
        written = sound(reading.parse(data))
    with reported_as(BadScenario, f"{scene} cannot follow {record}"):
        draft = carried_over(written, drafts.opened(data), fates)
        text = comments.carried_over(files.decode(data), to_toml(draft))
        made = sound(reading.parse(text.encode())).document
    files.write_text(out, text)
    result = {
        "men": muster(written, fates),
        "sides_dropped": [side.key for side in spent_sides(written, fates)],
        "goals_dropped": len(written.document.goals) - len(made.goals),
    }
    if as_json:
        print_json(result)
        return
    names = {side.key: side.name for side in written.document.sides}
    typer.echo("\n".join([f"{made.name} is written to {out}.", *_changes(result, names)]))


def _changes(result: Json, sides: dict[str, str]) -> Iterator[str]:
    if all(man["new"] for man in result["men"]):
        yield "Nobody carries over: no man in it has the id of one in the record."
    for man in result["men"]:
        if man["out"]:
            yield f"{man['name']} is {man['out']}."
        elif man["wounds"] and not man["new"]:
            yield f"{man['name']} keeps {counted(man['wounds'], 'wound')}."
    if dropped := [within(sides[key]) for key in result["sides_dropped"]]:
        yield f"Nobody is left to fight for {listed(dropped)}, so the others play alone."
    if result["goals_dropped"]:
        yield f"Left out with the men who are gone: {counted(result['goals_dropped'], 'goal')}."
