"""`gunslick serve`."""

import re
import sys
import threading
import webbrowser
from collections.abc import Iterable
from contextlib import redirect_stdout, suppress
from typing import Annotated

import typer

from gunslick.cli import streams
from gunslick.cli.shared import AsJson, DataFolder, data_folder, option, print_json
from gunslick.core.errors import GunslickError, reported_as
from gunslick.core.own_bots import OwnBot, load_bot
from gunslick.core.wording import quoted

EVERY_ADDRESS = ("0.0.0.0", "::", "")
OWN_BOT = re.compile(r"([A-Za-z][\w-]{0,23})=(.+:.+)", re.ASCII)


def serve(
    host: Annotated[str, option("H", "0.0.0.0 lets others on your network in.")] = "127.0.0.1",
    port: Annotated[int, option("P", "0 takes any free port.", min=0, max=65535)] = 8960,
    data: DataFolder = None,
    browser: Annotated[bool, typer.Option(help="Open the front page in a browser.")] = True,
    url: Annotated[
        str | None, typer.Option(help="The address at which a proxy shows this server.")
    ] = None,
    limit: Annotated[
        list[str] | None, option("NAME=N", "Change one of the server's limits.")
    ] = None,
    invited_only: Annotated[
        bool, typer.Option("--invited-only", help="Only invited people may make tables.")
    ] = False,
    push_service: Annotated[
        list[str] | None, option("HOST", "One that notices may go to, in place of the usual ones.")
    ] = None,
    bot: Annotated[
        list[str] | None, option("NAME=MODULE:FUNCTION", "Offer a bot of your own at tables.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Open the browser table, for one screen or for friends online."""
    from gunslick.core.checking import check
    from gunslick.server import addresses, listening
    from gunslick.server.limits import Limits
    from gunslick.server.notices import push
    from gunslick.server.site import Site
    from gunslick.server.store import database, office

    with reported_as(GunslickError, "--limit"):
        changes = {name: value for name, _, value in (text.partition("=") for text in limit or ())}
        limits = check(Limits, changes, GunslickError)
    with reported_as(GunslickError, "--bot"):
        own_bots = _own_bots(bot or ())
    public_url, folder = url and _checked_url(url), data_folder(data)
    with listening.listen(host, port) as listener, database.opened(folder) as connection:
        own_url, lan_url = addresses.urls_of(listener)
        services = tuple(host.lower() for host in push_service or push.SERVICES)
        site = Site(public_url, lan_url, invited_only, services, tuple(own_bots.items()))
        office.note_the_address(connection, site.url_for_friends or own_url)

        def greet() -> None:
            if as_json:
                print_json({"url": own_url, "friends": site.url_for_friends, "data": str(folder)})
            else:
                _welcome(own_url, site.url_for_friends, str(folder), host in EVERY_ADDRESS)

        def announce() -> None:
            try:
                greet()
            except OSError:  # the players are served, whether or not anybody reads this
                streams.give_up(sys.stdout)
            if browser:  # some browsers do not return until they are closed
                threading.Thread(target=webbrowser.open, args=[own_url], daemon=True).start()

        listening.run(listener, connection, site, limits, announce)


def _own_bots(wishes: Iterable[str]) -> dict[str, OwnBot]:
    """Each is loaded now, so that a mistake shows before anybody sits down."""
    from gunslick import catalog
    from gunslick.server.seating import GUEST, HUMAN

    bots: dict[str, OwnBot] = {}
    for wish in wishes:
        if not (found := OWN_BOT.fullmatch(wish)):
            raise GunslickError(
                f"{quoted(wish)} should read NAME=module:function, with a NAME of up to 24 "
                "letters, digits and hyphens"
            )
        name, code = found[1].lower(), found[2]
        if name in (HUMAN, GUEST, "nobody", *catalog.bot_names(), *bots):
            raise GunslickError(f"The name {quoted(name)} is taken")
        with redirect_stdout(sys.stderr):
            bots[name] = OwnBot(code, getattr(load_bot(code), "only_game", None))
    return bots


def _checked_url(url: str) -> str:
    """As a browser writes it."""
    from pydantic_core import Url

    with suppress(ValueError):
        parts = Url(url)
        if parts.scheme in ("http", "https") and parts.port != 0:
            return re.split("[?#]", str(parts))[0].rstrip("/") + "/"
    raise GunslickError(f"--url: {quoted(url)} should read like 'https://example.org/gunslick/'")


def _welcome(own_url: str, url_for_friends: str | None, folder: str, open_to_all: bool) -> None:
    import segno

    typer.echo(f"Gunslick is open at {own_url}")
    if url_for_friends:
        typer.echo(f"Friends can join at {url_for_friends}")
        blocks = "utf" in (sys.stdout.encoding or "").lower()
        segno.make_qr(url_for_friends).terminal(sys.stdout, border=2, compact=blocks)
    elif open_to_all:
        typer.echo("This computer is on no network, so friends have no address for it yet.")
    else:
        typer.echo("Only this computer can reach it; add --host 0.0.0.0 to let friends in.")
    typer.echo(f"Tables are kept in {folder}. Press Ctrl-C to stop.")
