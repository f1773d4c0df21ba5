"""An analysis in words, for the terminal and the browser alike."""

from collections.abc import Sequence

from gunslick.core.game import Json
from gunslick.core.judge import Source

LUCK = {"slade": "The spinner", "showdown": "The cards and dice"}
MARGIN = 2  # standard errors in a ±, which then holds the truth 19 times in 20


def points(change: float, error: float = 0) -> str:
    """In points of winning chance, with a decimal only where it is small."""
    digits = 1 if max(abs(change), MARGIN * error) < 0.0995 else 0
    margin = f"{100 * MARGIN * error:.{digits}f}"
    return f"{100 * abs(change):.{digits}f}" + (f" ± {margin}" if float(margin) else "")


def cost(loss: float, error: float, *, exact: bool) -> str:
    return f"{'exactly ' if exact else ''}{points(loss, error)} points"


def of_a_seat(game: str, source: Source, account: Json) -> str:
    luck, moves = account["luck"], account["moves"]
    sign = "+" if luck["change"] >= 0 else "−"
    gave = f"{LUCK[game]} gave you {sign}{points(**luck)} points"
    if not account["decisions"]:
        return f"{gave}; you had no choice to make."
    if source != "playouts":
        return f"{gave}; your moves cost {points(**moves) if moves['change'] else 'nothing'}."
    if not moves["change"] and not moves["error"]:
        return f"{gave}; you played as a deputy would."
    if abs(moves["change"]) <= MARGIN * moves["error"]:
        close = points(MARGIN * moves["error"])
        return f"{gave}; your moves were as good as a deputy's, to within {close}."
    effect = "gained" if moves["change"] > 0 else "cost"
    return f"{gave}; your moves {effect} {points(**moves)}, beside a deputy's."


def method(graph: Sequence[Json]) -> str:
    """Which figures are exact and which are estimates."""
    source, typical = graph[0]["source"], points(MARGIN * graph[0]["error"])
    if source == "exact":
        return "All figures are exact, for best play on both sides."
    if source == "playouts":
        return (
            "All figures are estimates, from games that deputies play on to the end. "
            f"The graph is good to about {typical} points."
        )
    said = f"The figures are the marshal's estimates, good to about {typical} points"
    exact = [point["ply"] for point in graph[:-1] if point["source"] == "exact"]
    return f"{said}, and exact from move {exact[0]} on." if exact else f"{said}."
