"""`gunslick odds`."""

import math
from typing import Annotated

import typer

from gunslick.cli.shared import AsJson, ScenarioName, option, print_json
from gunslick.core.errors import GunslickError
from gunslick.core.wording import counted, unknown


def odds(
    weapon: Annotated[str, typer.Argument(help="revolver, rifle, or one of your scenario's.")],
    inches: Annotated[
        float, option("INCHES", "Rounded up to a whole inch.", "--range", min=0, max=1000)
    ],
    rounds: Annotated[int, typer.Option(min=1, help="How many are fired.")] = 1,
    prone: Annotated[bool, typer.Option("--prone", help="The target is prone.")] = False,
    cover: Annotated[bool, typer.Option("--cover", help="The target is in cover.")] = False,
    wounds: Annotated[int, typer.Option(min=0, max=100, help="The firer's own wounds.")] = 0,
    skill: Annotated[int, typer.Option(min=-100, max=100, help="The firer's skill.")] = 0,
    aimed: Annotated[bool, typer.Option("--aimed", help="The firer has taken aim.")] = False,
    scenario: ScenarioName = None,
    as_json: AsJson = False,
) -> None:
    """The chance that a volley hits, in Showdown."""
    from gunslick.showdown.inches import write_length
    from gunslick.showdown.rules.geometry import TENTHS
    from gunslick.showdown.rules.gunfire import in_range, terms
    from gunslick.showdown.scenario import reading
    from gunslick.showdown.scenario.ids import id_of
    from gunslick.showdown.scenario.numbering import weapon_of
    from gunslick.showdown.workshop.odds import reckoning

    found = reading.find(scenario or reading.DEFAULT, may_open_files=True)
    if id_of(weapon) not in found.document.weapons:
        raise GunslickError(unknown("weapon", weapon, found.document.weapons))
    gun = weapon_of(found.document, id_of(weapon))
    if rounds > gun.volley:
        most = f"holds {counted(gun.chambers, 'round')}"
        if not gun.chambers:
            most = "has no rounds, and strikes once"
        elif gun.volley < gun.chambers:
            most = f"fires at most {counted(gun.volley, 'round')} at a time"
        raise GunslickError(f"--rounds: The {weapon} {most}")
    if aimed and not (found.town.gunfire.aim and gun.chambers):
        cause = "Only a gun can be aimed" if found.town.gunfire.aim else "`rules.aim` is 0"
        raise GunslickError(f"--aimed: {cause} in {found.document.name}")
    tenths = math.ceil(round(inches * TENTHS, 6))
    parts = terms(found.town.gunfire, gun, tenths, rounds, prone, cover, wounds, skill, aimed)
    total = sum(parts)
    near = in_range(gun, tenths)
    reckoned = reckoning(parts, allowed=near and total > 0)
    if as_json:
        print_json(reckoned)
        return
    added = "".join(f" {'-' if part < 0 else '+'} {abs(part)}" for part in parts[1:] if part)
    sure = ": a sure hit" if total > reckoned["percent"] else ""
    verdict = sure if total > 0 else ": no shot allowed"
    if not near:
        verdict = f": no shot allowed beyond {write_length(gun.range)}"
    typer.echo(f"{parts.weapon}{added} = {total}%{verdict}")
