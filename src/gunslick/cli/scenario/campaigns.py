"""`gunslick scenario check`, when it is given a campaign."""

from collections.abc import Iterator
from pathlib import Path

import typer

from gunslick.cli.scenario.soundness import sound
from gunslick.cli.shared import print_json
from gunslick.core.checking import fold
from gunslick.core.errors import BadScenario
from gunslick.core.game import Json
from gunslick.core.wording import counted, within
from gunslick.showdown.campaign import reading
from gunslick.showdown.campaign.document import Ending, Scene
from gunslick.showdown.scenario import reading as scenarios


def opened(file: str) -> tuple[Json, reading.Fetch | None]:
    """A scenario or a campaign, parsed; and for a campaign, the way to its scenes."""
    if fold(file) in reading.shipped_names():
        return reading.shipped_files(file)
    given = scenarios.draft(file)
    return given, reading.beside(Path(file)) if scenarios.is_a_campaign(given) else None


def check(file: str, given: Json, fetch: reading.Fetch, *, as_json: bool) -> None:
    try:
        gathered = reading.gather(given, fetch, sound)
    except BadScenario as error:
        lines = str(error).splitlines()
        if as_json:
            print_json({"playable": False, "problems": [{"text": line} for line in lines]})
        heading = f"{file} cannot be played as a campaign:"
        raise BadScenario("\n".join([heading, *(f"{file}: {line}" for line in lines)])) from None
    if not as_json:
        typer.echo("\n".join(_summary(gathered)))
        return
    campaign = gathered.campaign
    parts = {"scenes": list(gathered.scenes), "endings": [each.key for each in campaign.endings]}
    print_json({"name": campaign.name, "playable": True, "problems": [], **parts})


def _summary(gathered: reading.Gathered) -> Iterator[str]:
    campaign = gathered.campaign
    parts = (
        f"{counted(len(campaign.scenes), 'scene')} and {counted(len(campaign.endings), 'ending')}"
    )
    yield f"{campaign.name} can be played, with {parts}."
    for scene in campaign.scenes:
        document = gathered.scenes[scene.id].document
        yield f"{document.name}:"
        results = {side.key: f"won by {within(side.name)}" for side in document.sides}
        for winner, words in [*results.items(), (None, "drawn")]:
            match campaign.after(scene, winner):
                case Scene(id=key):
                    yield f"  {words}, on to {gathered.scenes[key].document.name}"
                case Ending(name=name):
                    yield f"  {words}, it ends with {name}"
