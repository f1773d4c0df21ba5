"""A whole game: its winning chances, each seat's worst decisions, and luck apart from skill."""

import math
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Any

from gunslick.coach import hints, verdicts
from gunslick.coach.adapter import CoachAdapter
from gunslick.coach.plies import Examiner, Opinion
from gunslick.core.game import CHANCE, Json
from gunslick.core.incidents import stood_in_for
from gunslick.core.judge import Judge, Rating
from gunslick.core.timeline import Timeline

PLAYOUTS = 300
MISTAKES_SHOWN = 5
STAND_IN = "a stand-in"


def analyse(
    adapter: CoachAdapter[Any],
    timeline: Timeline[Any],
    judge: Judge[Any],
    *,
    playouts: int = PLAYOUTS,
    seed: int = 1,
    threads: int = 1,
    on_progress: Callable[[int], None] = lambda _plies: None,
) -> Json:
    """The same on any number of threads. An error from `on_progress` calls it off."""
    game, states = timeline.game, list(timeline.states())
    examiner, scored = Examiner(game, judge, playouts, seed), adapter.keeps_score
    opinions: list[Opinion] = []
    pool = ThreadPoolExecutor(threads, "analysis")
    try:
        for opinion in pool.map(examiner.examine, range(len(states)), states, timeline.moves):
            opinions.append(opinion)
            on_progress(len(opinions))
    finally:
        pool.shutdown(cancel_futures=True)

    # What a stand-in did is neither the person's skill nor his mistake.
    opinions = [
        replace(o, mover=STAND_IN) if o.mover in stood_in_for(timeline.incidents, o.ply) else o
        for o in opinions
    ]
    start, played = examiner.start, examiner.rate(timeline.played_state)
    results = {seat: float(seat in timeline.winners) for seat in game.seats}
    end = Rating(results, 0, "exact") if timeline.verdict else played
    rated = {opinion.ply: opinion.rating for opinion in opinions if opinion.rating}
    rated |= {0: start, len(timeline.moves): end}

    def mistakes(seat: str) -> list[Json]:
        found = [(o.mistake, o.ply) for o in opinions if o.mistake and o.mover == seat]
        return [
            {
                "ply": ply,
                "played": adapter.caption(states[ply], timeline.moves[ply]),
                "better": adapter.caption(states[ply], mistake.better),
                "loss": mistake.loss,
                "error": mistake.error,
                "exact": mistake.exact,
                "cost": verdicts.cost(
                    mistake.loss, mistake.error, exact=mistake.exact, scored=scored
                ),
            }
            for mistake, ply in sorted(found, key=lambda pair: -pair[0].loss)[:MISTAKES_SHOWN]
        ]

    seats = {seat: _account(seat, start, played, opinions) for seat in game.seats}
    for seat, account in seats.items():
        account["closing"], account["end"] = end.chances[seat] - account["end"], end.chances[seat]
        account["mistakes"] = mistakes(seat)
        account["verdict"] = verdicts.of_a_seat(adapter.luck, start.source, account, scored=scored)
    graph = [{"ply": ply, **hints.as_json(rated[ply])} for ply in sorted(rated)]
    drawn = scored and not (timeline.to_act or timeline.winners or timeline.verdict)
    return {
        "game": game.name,
        "source": start.source,
        "method": (verdicts.A_DRAW if drawn else "") + verdicts.method(graph, scored=scored),
        "winners": list(timeline.winners),
        "closed": timeline.closed,
        "ending": timeline.verdict,
        "graph": graph,
        "seats": seats,
    }


def _account(seat: str, start: Rating, end: Rating, opinions: Sequence[Opinion]) -> Json:
    """How the seat's chance got from the start to the end."""
    measured = [opinion for opinion in opinions if opinion.shift]
    own = [opinion for opinion in measured if opinion.mover == seat]
    moves = _total(seat, own)
    others = _total(seat, (o for o in measured if o.mover not in (seat, CHANCE)))
    if start.source == "playouts":
        luck = {
            "change": end.chances[seat] - start.chances[seat] - moves["change"] - others["change"],
            "error": math.hypot(start.error, end.error, moves["error"], others["error"]),
        }
    else:
        luck = _total(seat, (opinion for opinion in measured if opinion.mover == CHANCE))
    return {
        "start": start.chances[seat],
        "end": end.chances[seat],
        "luck": luck,
        "moves": moves,
        "others": others,
        "decisions": len(own),
    }


def _total(seat: str, opinions: Iterable[Opinion]) -> dict[str, float]:
    shifts = [opinion.shift for opinion in opinions if opinion.shift]
    return {
        "change": math.fsum(shift.by_seat.get(seat, 0) for shift in shifts),
        "error": math.hypot(*(shift.error for shift in shifts)),
    }
