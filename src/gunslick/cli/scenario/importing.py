"""`gunslick scenario import`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from gunslick.cli.shared import AsJson, Force, check_output, option, print_json, same_file
from gunslick.core import files
from gunslick.core.errors import BadScenario, GunslickError, SystemFailed
from gunslick.core.wording import counted, listed


def import_map(
    source: Annotated[
        Path, typer.Argument(metavar="MAP", help="A .dd2vtt, .uvtt or .df2vtt file.")
    ],
    out: Annotated[Path, option("FILE", "The scenario file to write.")],
    square: Annotated[float, option("INCHES", "The size of one grid square on the table.")] = 1,
    picture: Annotated[bool, typer.Option(help="Keep the map's picture as background.")] = True,
    open_portals: Annotated[
        Literal["auto", "doors", "windows"],
        typer.Option(case_sensitive=False, help="What the portals that are not closed become."),
    ] = "auto",
    objects: Annotated[
        Literal["auto", "cover", "walls"],
        typer.Option(case_sensitive=False, help="What the outlines of objects become."),
    ] = "auto",
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Make a scenario of a Universal VTT map, with a cast that is ready to play."""
    if same_file(source, out):
        raise GunslickError(f"{out}: This is the map itself; give the scenario another name")
    check_output(out, force=force)
    from gunslick.showdown.scenario.document import Document
    from gunslick.showdown.workshop import maps
    from gunslick.showdown.workshop.maps.ambiguities import OTHER
    from gunslick.showdown.workshop.writing import to_toml

    try:
        data = files.read_binary(source, maps.MAX_BYTES)  # its encoding is among the notes
        document, notes, readings = maps.import_map(
            data,
            name=source.stem,
            inches_per_square=square,
            picture=picture,
            open_portals=open_portals,
            objects=objects,
        )
    except SystemFailed as error:
        raise SystemFailed(f"{source}: {error}") from None
    except GunslickError as error:
        raise BadScenario(f"{source}: {error}") from None
    # Without the defaults: `buildings = []` would clash with a [[buildings]] added by hand.
    terse = Document.model_validate(document).model_dump(exclude_defaults=True, warnings=False)
    files.write_text(out, to_toml(terse | {"rules": document["rules"]}))
    for note in notes:
        typer.echo(f"{source}: {note}", err=True)
    if readings:
        flags = (f"--{key.replace('_', '-')} {OTHER[read]}" for key, read in readings.items())
        typer.echo(f"{source}: For the other reading, give {listed(flags, 'or')}.", err=True)
    table = [document["table"]["width"], document["table"]["height"]]
    segments = dict.fromkeys(("wall", "door", "window", "cover"), 0)
    for line in document["walls"]:
        segments[line["kind"]] += len(line["points"]) - 1
    if as_json:
        made = {"table": table, "segments": segments, "picture": "picture" in document}
        print_json({**made, "notes": notes, "readings": readings})
        return
    nouns = {"wall": "wall segment", "door": "door", "window": "window"}
    parts = listed(counted(segments[kind], noun) for kind, noun in nouns.items())
    typer.echo(f"Wrote {out}: {table[0]:g} by {table[1]:g} inches, with {parts}.")
