"""The coach's figures in words, for the terminal and the browser alike."""

from collections.abc import Sequence
from itertools import takewhile

from gunslick.core.game import Json
from gunslick.core.judge import Source
from gunslick.core.wording import counted

A_POINT = "A point is 1% of winning chance"
BESIDE_A_SCORE = "percentage points"
NOT_THE_SCORE = "The figures are percentage points of winning chance, not the points of the score"
A_DRAW = "The game was drawn, and a draw is nobody's win, so every chance ends at 0. "
MARGIN = 2  # standard errors in a ±, which then holds the truth 19 times in 20
ROUNDING = 0.0005  # less would show as 0.0
WHOLE_POINT = 0.01
NO_SUM = {
    "network": "Luck and moves need not add up to a player's whole change: the estimate of each "
    "position differs a little from what the one before foresaw, and those slips mount up.",
    "playouts": "Luck and moves need not add up to a player's whole change: moves whose effect "
    "is lost in the noise are given no figure.",
}


def points(change: float, error: float = 0) -> str:
    """In points of winning chance, with a decimal only where it is small."""
    digits = _digits(change, error)
    margin = round(100 * MARGIN * error, digits)
    return f"{100 * abs(change):.{digits}f}" + (f" ± {margin:.{digits}f}" if margin else "")


def _digits(change: float, error: float) -> int:
    return 1 if max(abs(change), MARGIN * error) < 0.0995 else 0


def cost(loss: float, error: float, *, exact: bool, scored: bool = False) -> str:
    return f"{'exactly ' if exact else ''}{points(loss, error)} {_unit(scored)}"


def _unit(scored: bool) -> str:
    return BESIDE_A_SCORE if scored else "points"


def trust(source: Source, error: float) -> str:
    """What stands under the percentages of a hint or a bar."""
    if source == "exact":
        return "Exact, for best play."
    return f"An estimate, give or take {_leeway(error)}."


def of_a_draw(chance: float) -> str:
    """A sentence to follow another, or nothing."""
    return f" The chance of a draw is {min(chance, 0.99):.0%}." if chance >= WHOLE_POINT else ""


def of_a_seat(chance: str, source: Source, account: Json, *, scored: bool = False) -> str:
    luck, others, closing = account["luck"], account["others"], account["closing"]
    gift = f"{_gift(source, **luck)} {_unit(scored)}"
    said = [f"{chance} gave you {gift}; {_skill(source, account)}."]
    if abs(others["change"]) >= ROUNDING:
        said.append(f"The others' moves gave you {_gift(source, **others)}.")
    if abs(closing) >= WHOLE_POINT:
        said.append(f"The way that the game ended gave you {_signed(closing)}.")
    parts = closing + sum(account[part]["change"] for part in ("luck", "moves", "others"))
    if abs(rest := account["end"] - account["start"] - parts) >= WHOLE_POINT:
        said.append(f"The other {_signed(rest)} is error in the estimates.")
    return " ".join(said)


def method(graph: Sequence[Json], *, scored: bool = False) -> str:
    """Which figures are exact and which are estimates, and why a seat's may not add up."""
    source, leeway = graph[0]["source"], _leeway(max(point["error"] for point in graph))
    if source == "exact":
        return f"{A_POINT}. All figures are exact, for best play on both sides."
    said = f"{NOT_THE_SCORE if scored else A_POINT}, and ± is how far a figure may be off."
    caveats = f"The graph may be off by {counted(leeway, _unit(scored)[:-1])}. {NO_SUM[source]}"
    if source == "playouts":
        return f"{said} All figures are estimates, from trial games between deputy bots. {caveats}"
    # A win in one move is exact too, but may be passed up; and the result is no figure.
    exact = [*takewhile(lambda point: point["source"] == "exact", reversed(graph[:-1]))]
    since = f", and exact from move {exact[-1]['ply']} on" if len(exact) > 1 else ""
    return f"{said} The figures are the marshal bot's estimates{since}. {caveats}"


def _skill(source: Source, account: Json) -> str:
    moves = account["moves"]
    if not account["decisions"]:
        return "you had no choice to make"
    if source != "playouts":
        if _shows(**moves):
            return f"your moves cost {points(**moves)}"
        return f"your moves cost {'too little to measure' if moves['change'] else 'nothing'}"
    if _shows(**moves):
        effect = "gained" if moves["change"] > 0 else "cost"
        return f"your moves {effect} {points(**moves)}, compared with the deputy bot's"
    if moves["change"] or moves["error"]:
        leeway = _leeway(moves["error"])
        return f"your moves were as good as the deputy bot's, give or take {leeway}"
    return "you played as the deputy bot would"


def _shows(change: float, error: float) -> bool:
    """Whether it is beyond both the noise and the rounding."""
    return abs(change) > max(MARGIN * error, ROUNDING)


def _gift(source: Source, change: float, error: float) -> str:
    """With its sign. An estimate whose error is not known is only given roughly."""
    rough = source != "exact" and not error
    size = f"{100 * abs(change):.0f}" if rough else points(change, error)
    shows = round(100 * abs(change), 0 if rough else _digits(change, error))
    sign = "" if not shows else "+" if change > 0 else "−"
    return f"{'about ' if rough else ''}{sign}{size}"


def _signed(change: float) -> str:
    return f"{'+' if change > 0 else '−'}{100 * abs(change):.0f}"


def _leeway(error: float) -> int:
    return max(1, round(100 * MARGIN * error))
