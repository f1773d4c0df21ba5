"""`gunslick analyse`."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from gunslick import catalog
from gunslick.cli.shared import AsJson, print_json
from gunslick.cli.stopping import CtrlC
from gunslick.core.game import Json
from gunslick.core.timeline import Timeline

COLUMNS, ROWS = 64, 4
BLOCKS, PLAIN_BLOCKS = " ▁▂▃▄▅▆▇█", "  ..::###"


def analyse(
    file: Annotated[Path, typer.Argument(help="A record.")],
    playouts: Annotated[
        int | None,
        typer.Option(min=20, max=100_000, help="For each figure that comes from playouts."),
    ] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**31, help="For the playouts.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Winning chances through a game, the worst decisions, and luck apart from skill."""
    from rich.console import Console

    timeline = catalog.open_record(file)
    report = _analysed(timeline, playouts, seed)
    if as_json:
        return print_json(report)
    unicode = Console().encoding.startswith("utf")
    text = "\n".join(_lines(timeline, report, BLOCKS if unicode else PLAIN_BLOCKS))
    return typer.echo(text if unicode else text.replace("−", "-").replace("±", "+/-"))


def _analysed(timeline: Timeline[Any], playouts: int | None, seed: int) -> Json:
    from rich.console import Console
    from rich.progress import Progress

    from gunslick.coach import analysis

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_interactive) as progress:
        task = progress.add_task("Warming up (up to a minute, the first time)", total=None)
        ctrl_c = CtrlC()
        ctrl_c.let_it_kill()  # the compiler cannot be interrupted
        judge = timeline.game.judge()
        ctrl_c.catch()
        progress.update(task, description="Analysing", total=len(timeline.moves))
        return analysis.analyse(
            catalog.coach_adapter(timeline.game),
            timeline,
            judge,
            playouts=playouts or analysis.PLAYOUTS,
            seed=seed,
            threads=os.cpu_count() or 1,
            on_progress=lambda done: progress.update(task, completed=done),
        )


def _lines(timeline: Timeline[Any], report: Json, blocks: str) -> Iterator[str]:
    sides = {side["id"]: side["name"] for side in timeline.game.board().get("sides", [])}
    for seat, account in report["seats"].items():
        name = sides.get(seat) or timeline.names.get(seat) or seat.title()
        yield f"{name}: from {account['start']:.0%} to {account['end']:.0%}"
        yield from _graph(report["graph"], seat, blocks)
        yield f"  {account['verdict']}"
        for mistake in account["mistakes"]:
            yield f"  Move {mistake['ply'] + 1} cost {mistake['cost']}."
            for label in ("played", "better"):
                yield f"    {label.title()}: {mistake[label]['text']} [{mistake[label]['move']}]"
        if account["decisions"] and not account["mistakes"]:
            yield "  The coach found no clear mistake."
        yield ""
    if report["ending"]:
        yield report["ending"]
    yield report["method"]


def _graph(graph: Sequence[Json], seat: str, blocks: str) -> Iterator[str]:
    last, steps = graph[-1]["ply"], len(blocks) - 1
    columns = [
        next(point for point in reversed(graph) if point["ply"] <= last * column / (COLUMNS - 1))
        for column in range(COLUMNS)
    ]
    heights = [round(point["chances"][seat] * ROWS * steps) for point in columns]
    for row in reversed(range(ROWS)):
        bars = "".join(blocks[max(0, min(steps, height - row * steps))] for height in heights)
        yield f"  {(row + 1) / ROWS:>4.0%} |{bars}".rstrip()
    yield f"        0{f'move {last}':>{COLUMNS - 1}}"
