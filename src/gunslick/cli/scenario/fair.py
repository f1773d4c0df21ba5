"""`gunslick scenario fair`."""

from collections.abc import Iterator
from typing import Annotated

import typer

from gunslick.cli.shared import AsJson, option, print_json
from gunslick.cli.stopping import CtrlC
from gunslick.core.game import Json

WAYS = {"sheff": "as the She'ff", "waiting": "by lying in wait", "nothing": "by sitting still"}


def fair(
    file: Annotated[str, typer.Argument(help="A scenario: its file or name.")],
    games: Annotated[int, option("N", "Between deputies.")] = 10_000,
    quick: Annotated[bool, typer.Option("--quick", help="Deputies alone, without advice.")] = False,
    as_json: AsJson = False,
) -> None:
    """Say whether a scenario is fair and lively, and which cards would even it out."""
    from gunslick.lab.executors import cores
    from gunslick.lab.progress import COMPILING
    from gunslick.showdown.scenario import reading
    from gunslick.showdown.workshop.fairness.inquiry import inquire

    scenario, found, ctrl_c = reading.find(file, may_open_files=True), Json(), CtrlC()

    def hear(news: Json) -> None:
        if news.pop("compiling", False):
            ctrl_c.let_it_kill()
            typer.echo(COMPILING, err=True)
        else:
            ctrl_c.catch()
        if stage := news.pop("stage", None):
            typer.echo(stage, err=True)
        found.update(news)

    document = scenario.document.model_dump(exclude={"picture"}, warnings=False)
    inquire(document, games, hear, thorough=not quick, workers=cores())
    del found["finished"]
    if as_json:
        print_json(found)
    else:
        sides = scenario.cast.sides
        typer.echo("\n".join(_worded(found, dict(zip(sides.ids, sides.names, strict=True)))))


def _worded(found: Json, names: dict[str, str]) -> Iterator[str]:
    yield from found["cautions"]
    yield from _balance("Between deputies", found["balance"])
    if "marshals" not in found:
        return
    yield from ("", *_balance("By the marshal's plans", found["marshals"]), "")
    yield "Other ways to play, with deputies in the other seats:"
    for side, name in names.items():
        tried = (way for way in found["ways"] if way["side"] == side)
        wins = (f"{way['wins']:.0%} {WAYS.get(way['way'], 'as a ' + way['way'])}" for way in tried)
        yield f"  {name}: {', '.join(wins)}"
    yield ""
    yield from found["remarks"] or ["No dull plan pays, and every side has something to do."]
    yield from (offer["text"] for offer in found["offers"])


def _balance(title: str, balance: Json) -> Iterator[str]:
    yield f"{title}, {balance['games']:,} games. {balance['verdict']['headline']}"
    for share in balance["wins"]:
        yield f"  {share['name']}: {share['value']:.1%} ({share['low']:.1%} to {share['high']:.1%})"
    yield from (f"  {figure['name']}: {figure['text']}" for figure in balance["liveliness"])
    yield from (f"  {remark}" for remark in balance["verdict"]["remarks"])
