"""A bot of one's own in a tournament of two-player Slade.

From this folder, the command line seats it too:

    gunslick simulate slade --games 200 --set players=2 --tournament random,deputy,own_bot:runner
"""

import random
from typing import Any

import gunslick


def runner(view: dict[str, Any], legal: list[str], rng: random.Random) -> str:
    """Keep the jail's door clear, then bring marbles out, then hurry the foremost one."""
    holes = view["marbles"][view["moving"]]  # rearmost first, as in [0, 12, "j1"]
    moves = [f"move {hole}" for hole in holes if f"move {hole}" in legal]
    if in_jail := [move for move in moves if move.startswith("move j")]:
        return rng.choice(in_jail)
    if "enter" in legal:
        return "enter"
    return moves[-1] if moves else "pass"


if __name__ == "__main__":
    print(gunslick.simulate("slade", 60, tournament=["random", "deputy", runner], players=2))
