"""Finds the marshal's mixes that are shipped. Run it when a shipped town or the plans change."""

from pathlib import Path
from typing import Annotated

import typer

from gunslick.showdown.bots.marshal import store
from gunslick.showdown.bots.marshal.finding import find_mix
from gunslick.showdown.bots.marshal.mix import Company, Weighted, evenly
from gunslick.showdown.bots.marshal.playouts import playouts_of
from gunslick.showdown.scenario import reading

MARSHALS, DEPUTIES = Company(13, 2, 4, 1), Company(5, 2, 13, 0)
# By side, where the usual company will not do. The club's rules are for those who have outgrown
# deputies. In the usual town, what beats marshals for the Douds hardly beats deputies.
HUNCHES = {
    "gunslick-club": [evenly([Company(15, 1, 3, 1)])] * 3,
    "gunslick": [evenly([MARSHALS]), Weighted([MARSHALS, DEPUTIES], [7, 3]), evenly([DEPUTIES])],
}


def main(
    towns: Annotated[list[str] | None, typer.Argument(help="All, if none is named.")] = None,
    playouts: Annotated[int, typer.Option(help="For each town.")] = 1_000_000,
    seed: int = 0,
    go_on: Annotated[bool, typer.Option(help="Start from the mix that is there.")] = False,
) -> None:
    for name in towns or reading.shipped_names():
        scenario, file = reading.shipped(name), Path(str(store.SHIPPED), f"{name}.json")
        start = store.from_text(file.read_bytes()) if go_on else None
        hunches = HUNCHES.get(name, [evenly([Company()])] * scenario.town.sides)
        mix = find_mix(playouts_of(scenario), playouts, seed, start, hunches)
        file.write_text(store.as_text(store.key_of(scenario), mix), encoding="utf-8")
        print(f"{name}: {', '.join(str(len(each.plans.items)) for each in mix)} plans", flush=True)


if __name__ == "__main__":
    typer.run(main)
