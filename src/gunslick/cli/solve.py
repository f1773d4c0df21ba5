"""`gunslick solve`."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from gunslick.cli import assignments
from gunslick.cli.shared import AsJson, option, print_json
from gunslick.cli.stopping import FAILED, INTERRUPTED, CtrlC
from gunslick.core.errors import GunslickError, SystemFailed
from gunslick.core.wording import counted, listed, unknown

if TYPE_CHECKING:
    from gunslick.slade.rules.state import Rules
    from gunslick.slade.solver.store import Solution


def solve(
    marbles: Annotated[int, option("N", "Of each side.", min=1, max=4)] = 2,
    colours: Annotated[
        str, option("ONE,OTHER", "Opposite seats, or neighbours: red,blue.")
    ] = "red,green",
    preset: Annotated[str, option("PRESET", "slade, quick or maedn.", "--rules")] = "slade",
    changes: Annotated[
        list[str] | None, option("KEY=VALUE", "Change a house rule: track=48.", "--set")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Solve Shotgun Slade for two players exactly, and keep the table for the marshal and coach."""
    from gunslick.slade.game import Slade
    from gunslick.slade.rules.state import COLOURS
    from gunslick.slade.solver import store
    from gunslick.slade.solver.table import winning_chance

    options = _options(marbles, colours, preset, changes or [])
    game = Slade(options)
    rules = store.duel(game.rules, marbles)
    try:
        solution, trouble = _stored_or_solved(rules)
    except KeyboardInterrupt:
        _tell("Stopped.")
        raise typer.Exit(INTERRUPTED) from None
    # Between neighbours it matters who begins.
    starts = {seat: Slade({**options, "first": seat}).start(None) for seat in game.seats}
    wins = {
        seat: winning_chance(solution.table, game.rules, start, COLOURS.index(seat))
        for seat, start in starts.items()
    }
    first_wins = sum(wins.values()) / len(wins)
    file = str(store.path_for(rules)) if trouble is None else None
    if as_json:
        answer = {"first_to_spin_wins": first_wins, "by_colour": wins, "bound": solution.bound}
        size = {"marbles": marbles, "states": solution.table.chances.size}
        print_json({**answer, **size, "file": file})
    else:
        typer.echo(
            f"{listed(game.seats).capitalize()}, {counted(marbles, 'marble')} each, perfect play."
        )
        typer.echo(f"The first to spin wins {first_wins:.7f} of games.")
        if len(set(wins.values())) > 1:
            typer.echo(f"That is {listed(f'{wins[seat]:.7f} if {seat} begins' for seat in wins)}.")
        states = f"{solution.table.chances.size:,} states"
        typer.echo(f"The chances of all {states} are right to within {solution.bound:.8f}.")
        if file:
            typer.echo(f"The table is kept in {file}")
    if isinstance(trouble, SystemFailed):
        raise typer.Exit(FAILED)


def _options(marbles: int, colours: str, preset: str, changes: list[str]) -> dict[str, Any]:
    from gunslick.core.checking import fold
    from gunslick.slade.options import PRESETS, Switches, amended

    seats = colours.replace(",", " ").split()
    if len(seats) != 2:
        raise GunslickError("--colours: Name two colours, as in red,blue")
    if fold(preset) not in PRESETS:
        raise GunslickError(f"--rules: {unknown('preset', preset, PRESETS)}")
    switches = assignments.read_changes(changes)
    if "marbles" in map(fold, switches):
        raise GunslickError("--set: Give the number of marbles with --marbles")
    rules = amended(Switches(**PRESETS[fold(preset)]), switches)
    return {"colours": seats, "rules": rules | {"marbles": marbles}}


def _stored_or_solved(rules: "Rules") -> tuple["Solution", GunslickError | None]:
    """The solution, and what kept it out of the cache."""
    from gunslick.slade.solver import store

    try:
        if solution := store.read(rules):
            return solution, None
    except GunslickError as error:
        _tell(f"{error}. Solving again.")
    solution = _solved(rules)
    try:
        store.write(rules, solution)
    except GunslickError as error:
        _tell(f"{error}. The table is not kept; GUNSLICK_CACHE can name another folder.")
        return solution, error
    return solution, None


def _solved(rules: "Rules") -> "Solution":
    from gunslick.slade.solver import memory

    memory.check_room(rules)  # before the compiler's slow import
    from gunslick.slade.solver import solver

    ctrl_c = CtrlC()

    def on_compile() -> None:
        if not ctrl_c.kills:
            _tell("First run: compiling the solver")
        ctrl_c.let_it_kill()

    def on_progress(line: str) -> None:
        ctrl_c.catch()
        _tell(line)

    try:
        return solver.solve(rules, on_progress, on_compile)
    except MemoryError:
        raise SystemFailed(f"{memory.estimate(rules)}, which the system refused") from None


def _tell(line: str) -> None:
    typer.echo(line, err=True)
