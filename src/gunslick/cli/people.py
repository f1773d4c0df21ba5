"""`gunslick people`: those whom a server knows. Each works while it runs, too."""

from pathlib import Path
from typing import Annotated

import typer

from gunslick.cli.shared import AsJson, DataFolder, data_folder, print_json, print_rows
from gunslick.core.errors import GunslickError, reported_as

app = typer.Typer(no_args_is_help=True, help="List a server's people, invite them, or reach them.")

LINK_DAYS = 7
Number = Annotated[
    int, typer.Argument(metavar="NUMBER", help="As `list` gives it.", min=0, max=10**15)
]
Off = Annotated[bool, typer.Option("--off", help="Take it away again.")]
CHANNEL = {None: "", False: "not turned on", True: "on"}


@app.command("list")
def list_people(data: DataFolder = None, as_json: AsJson = False) -> None:
    """List them all."""
    from gunslick.server.store import office

    with office.opened(data_folder(data)) as opened:
        people = opened.people()
    if as_json:
        return print_json({"people": people})
    rows = [
        (
            *(f"{each[key]}" for key in ("number", "devices", "tables")),
            "yes" * each["invited"],
            CHANNEL[each["channel"]],
            each["name"] or "",
        )
        for each in people
    ]
    return print_rows(("number", "devices", "tables", "invited", "channel", "name"), rows)


@app.command()
def invite(
    name: Annotated[str, typer.Argument(metavar="NAME")],
    data: DataFolder = None,
    as_json: AsJson = False,
) -> None:
    """Add a person who may make tables, and print the link for his first device."""
    from gunslick.core.checking import check
    from gunslick.server.routes.bodies import Amendment
    from gunslick.server.store import office

    with reported_as(GunslickError):
        if not (spelt := check(Amendment, {"name": name}, GunslickError).name):
            raise GunslickError("name: This would show as nothing")
    with office.opened(folder := data_folder(data), may_create=True) as opened:
        number = opened.add_person(spelt)
    _print_a_link(folder, number, as_json)


@app.command()
def link(number: Number, data: DataFolder = None, as_json: AsJson = False) -> None:
    """Print a link that adds a device, for somebody who has lost all of his."""
    _print_a_link(data_folder(data), number, as_json)


@app.command()
def admit(number: Number, off: Off = False, data: DataFolder = None) -> None:
    """Let somebody who is known already make tables at a server that is --invited-only."""
    from gunslick.server.store import office

    with office.opened(data_folder(data)) as opened:
        opened.change_person(number, "invited", not off)
    typer.echo(f"Person {number} is {'no longer ' * off}invited.")


@app.command()
def channel(
    number: Number,
    url: Annotated[
        str | None, typer.Argument(metavar="URL", help="One that Apprise knows.")
    ] = None,
    off: Off = False,
    data: DataFolder = None,
) -> None:
    """Say where his notices go, by mail or chat. He turns them on himself."""
    from gunslick.server.notices.channels import is_a_channel
    from gunslick.server.store import office

    if off == (url is not None):
        raise GunslickError("Give either a URL or --off")
    if url is not None and not is_a_channel(url):
        raise GunslickError(
            "Apprise does not know this URL; one for mail reads like 'mailtos://user:password@example.org?to=ann@example.org'"
        )
    with office.opened(data_folder(data)) as opened:
        opened.change_person(number, "channel", url)
    typer.echo(
        f"Person {number} "
        + ("has no channel now." if off else "can now turn notices on, under You.")
    )


def _print_a_link(folder: Path, number: int, as_json: bool) -> None:
    from gunslick.server.seating import new_token
    from gunslick.server.store import office

    code, digest = new_token()
    with office.opened(folder) as opened:
        opened.add_link(number, digest, LINK_DAYS * 24 * 3600)
        address = opened.address()
    whole = f"{address or 'ADDRESS/'}#/join/{code}"
    if as_json:
        print_json({"number": number, "link": whole, "code": code})
    else:
        typer.echo(f"{whole}\nIt adds one device to person {number}, within {LINK_DAYS} days.")
        if not address:
            typer.echo("Put your server's own in place of ADDRESS.")
