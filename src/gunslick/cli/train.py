"""`gunslick train`."""

import secrets
import time
from pathlib import Path
from typing import Annotated

import typer

from gunslick.cli.shared import AsJson, Force, check_output, option, print_json
from gunslick.cli.stopping import INTERRUPTED
from gunslick.core.errors import GunslickError

SEED, ROUNDS = 1, 2400  # of the weights that are shipped


def train(
    out: Annotated[Path, option("FILE", "Where the weights go.")],
    rounds: Annotated[int, option("N", "Rounds of self-play.", min=1, max=1_000_000)] = ROUNDS,
    seed: Annotated[
        int, option("N", "The same seed gives the same file.", min=0, max=2**63 - 1)
    ] = SEED,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Train the network of Shotgun Slade's marshal by self-play.

    The defaults make the weights that are shipped, in about a quarter of an hour.
    """
    check_output(out, force=force)

    from gunslick.cli.meter import Meter
    from gunslick.core.files import write_bytes
    from gunslick.lab.progress import Progress
    from gunslick.slade.bots.marshal import weights
    from gunslick.slade.training import GAMES_A_ROUND, Training

    games = rounds * GAMES_A_ROUND
    try:
        with Meter() as meter:
            training = Training(seed, lambda: meter.show(Progress(0, games, 0, None, True)))
            started, seconds, off_by = time.perf_counter(), 0.0, 0.0
            for done in range(1, rounds + 1):
                off_by = training.play_round(done - 1, rounds)
                seconds = time.perf_counter() - started
                left = seconds / done * (rounds - done)
                meter.show(Progress(done * GAMES_A_ROUND, games, seconds, left, False))
    except KeyboardInterrupt:
        typer.echo("Stopped. No weights were written.", err=True)
        raise typer.Exit(INTERRUPTED) from None
    data = weights.as_bytes(training.weights)
    try:
        check_output(out, force=force)
    except GunslickError:  # a file has come in the way meanwhile, and neither may be lost
        out = out.with_name(f"{out.stem}-{secrets.token_hex(4)}{out.suffix}")
    write_bytes(out, data)
    # Written anew, since an archive's header differs from system to system.
    shipped = weights.SHIPPED.is_file() and data == weights.as_bytes(weights.read(weights.SHIPPED))
    if as_json:
        figures = {"games": games, "seconds": seconds, "off_by": off_by, "as_shipped": shipped}
        print_json({"file": str(out), "seed": seed, "rounds": rounds, **figures})
    else:
        typer.echo(f"Played {games:,} games in {seconds:,.0f} s, and wrote {out}.")
        typer.echo(f"These are {'' if shipped else 'not '}the weights that are shipped.")
