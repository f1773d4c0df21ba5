"""Measure a bot against perfect play, in two-player Slade with two marbles a side still to place.

    gunslick solve    # once
    python examples/perfect_play.py BOT [GAMES]

BOT is one of ours, such as deputy, or module:name, such as learn_slade:bot.

Two perfect players win half the games each, so a bot wins that less the chances that its moves
throw away. Adding those up gives a far narrower interval than counting its wins would.
"""

import random
import sys
from pkgutil import resolve_name
from statistics import fmean, stdev
from typing import Any

import gunslick

# The `quick` rules are the same race, but with a shorter jail, and so with fewer features than a
# policy of the usual game expects. For one that has learnt them, give rules="quick" instead.
OPTIONS = {"players": 2, "position": {"red": ["j3", "j4"], "green": ["j3", "j4"]}}


def exact_chances(match: gunslick.Match) -> dict[str, float]:
    """The mover's winning chance after each move, the best first."""
    ranked = match.rank_moves()
    if any(rated.source != "exact" for rated in ranked):
        sys.exit("There is no exact table yet: run `gunslick solve` first.")
    return {rated.move: rated.chance for rated in ranked}


def losses(bot: Any, rng: random.Random) -> list[float]:
    """The winning chance that it gives up with each decision of one game, as red."""
    match, lost = gunslick.new("slade", **OPTIONS), []
    while match.to_act:
        if match.to_act == "chance":
            match.roll(rng)
        elif len(legal := match.legal()) == 1:
            match.play(legal[0])
        elif match.to_act == "green":
            match.play(next(iter(exact_chances(match))))
        else:
            chances, move = exact_chances(match), match.suggest(bot, seed=rng.getrandbits(32))
            match.play(move)
            lost.append(max(chances.values()) - chances[move])
    return lost


if __name__ == "__main__":
    name = sys.argv[1] if len(sys.argv) > 1 else "deputy"
    games = int(sys.argv[2]) if len(sys.argv) > 2 else 500
    sys.path.append("")  # for a module in the current folder
    bot, rng = resolve_name(name) if ":" in name else name, random.Random(1)
    played = [losses(bot, rng) for _ in range(games)]
    by_game, by_decision = [sum(game) for game in played], [it for game in played for it in game]
    rate, margin = 0.5 - fmean(by_game), 1.96 * stdev(by_game) / games**0.5
    print(f"It wins {rate:.1%} ± {margin:.1%} of games against perfect play (95% interval).")
    print(f"It loses {100 * fmean(by_decision):.2f} points of winning chance a decision.")
