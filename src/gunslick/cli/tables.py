"""`gunslick tables`: what a server has stored. Each works while it runs, too."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from gunslick.cli.shared import AsJson, DataFolder, data_folder, option, print_json, print_rows
from gunslick.core.errors import GunslickError
from gunslick.core.game import Json
from gunslick.core.wording import counted

app = typer.Typer(no_args_is_help=True, help="List or delete a server's tables.")

DAY = 24 * 3600


@app.command("list")
def list_tables(data: DataFolder = None, as_json: AsJson = False) -> None:
    """List them all, the oldest first."""
    from gunslick.server.store import office

    with office.opened(data_folder(data)) as opened:
        tables = opened.tables()
    print_json({"tables": tables}) if as_json else _show(tables)


@app.command()
def delete(
    ids: Annotated[list[str], typer.Argument(metavar="ID...", help="As `list` gives them.")],
    data: DataFolder = None,
    as_json: AsJson = False,
) -> None:
    """Delete these tables for good. Their results stay in the club."""
    _delete(data_folder(data), list(dict.fromkeys(ids)), as_json)


@app.command()
def prune(
    idle: Annotated[float | None, option("DAYS", "With no move for so long.", min=0)] = None,
    finished: Annotated[bool, typer.Option("--finished", help="Only games that are over.")] = False,
    address: Annotated[str | None, option("IP", "Only those made from this address.")] = None,
    yes: Annotated[
        bool, typer.Option("--yes", help="Delete them; else they are only listed.")
    ] = False,
    data: DataFolder = None,
    as_json: AsJson = False,
) -> None:
    """Find the tables that fit all that you say and, with --yes, delete them."""
    from gunslick.server.store import office

    if idle is None and not finished and address is None:
        raise GunslickError("Say which tables to prune: --idle DAYS, --finished or --address IP")
    with office.opened(folder := data_folder(data)) as opened:
        tables = [
            table
            for table in opened.tables()
            if idle is None or table["moved"] <= time.time() - idle * DAY
            if not finished or table["state"] == "finished"
            if address in (None, table["address"])
        ]
    if yes:
        _delete(folder, [table["id"] for table in tables], as_json)
    elif as_json:
        print_json({"deleted": [], "tables": tables})
    else:
        _show(tables)
        typer.echo("Nothing is deleted" + (" until you add --yes." if tables else "."))


def _delete(folder: Path, ids: Sequence[str], as_json: bool) -> None:
    from gunslick.server.store import database, office

    with office.opened(folder) as opened:
        before = database.size_of(folder)
        opened.delete(ids)
        freed = max(0, before - database.size_of(folder))
    if as_json:
        print_json({"deleted": ids, "freed": freed})
    else:
        typer.echo(f"{counted(len(ids), 'table')} deleted, and {freed / 1e6:,.1f} MB given back.")


def _show(tables: list[Json]) -> None:
    rows = [
        (
            table["id"],
            table["state"],
            time.strftime("%Y-%m-%d", time.localtime(table["moved"])),
            f"{table['bytes'] / 1000:,.0f}",
            table["address"] or "",
            ": ".join(filter(None, (table["title"], ", ".join(table["players"])))),
        )
        for table in tables
    ]
    print_rows(("id", "state", "last move", "kB", "made from", "game"), rows)
    typer.echo(f"{counted(len(tables), 'table')}.")
