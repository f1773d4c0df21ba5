"""What the coach says during a game. It knows no more than the seat that asks."""

from typing import Any

from gunslick.coach import verdicts
from gunslick.coach.adapter import CoachAdapter
from gunslick.core.dice import seeded
from gunslick.core.game import Json
from gunslick.core.judge import HINT_PLAYOUTS, SEED, Judge, RatedMove, Rating, as_it_stands

MOVES_SHOWN = 4
# A gap of fewer standard errors than this may well be none.
TOO_CLOSE = 2


def hint(adapter: CoachAdapter[Any], judge: Judge[Any], state: Any) -> Json:
    """The best moves of the seat to act, best first. One of them is the coach's `pick`."""
    game = adapter.game
    seat = str(game.to_act(state))
    ranked = judge.rank(state, HINT_PLAYOUTS, SEED)
    best = ranked[0].rating
    close = [
        rated.move
        for rated in ranked
        if best.worth(seat) - rated.rating.worth(seat) <= TOO_CLOSE * rated.gap_error
    ]
    # Where playouts cannot tell moves apart, luck puts one first, and whoever always took that
    # would wander about. The figures assume that a deputy plays on, so his move breaks the tie.
    usual = game.suggest(state, "deputy", seeded(SEED)) if best.source == "playouts" else None
    pick = usual if usual in close else ranked[0].move
    rivals = [rated for rated in ranked if rated.move != pick][: MOVES_SHOWN - 1]
    shown = [rated for rated in ranked if rated.move == pick or rated in rivals]
    moves = [
        _caption(adapter, state, rated)
        | {
            "chance": rated.rating.chances[seat],
            "error": rated.rating.error,
            "exact": rated.rating.source == "exact",
            "as_good": rated.move in close,
            "pick": rated.move == pick,
        }
        for rated in shown
    ]
    # A move that wins on the spot is exact, but that makes the others no more so.
    vaguest = max((rated.rating for rated in shown), key=lambda r: (r.source != "exact", r.error))
    trust = verdicts.trust(vaguest.source, vaguest.error)
    return {"source": vaguest.source, "trust": trust, "moves": moves}


def _caption(adapter: CoachAdapter[Any], state: Any, rated: RatedMove) -> Json:
    """A move may rank above one that wins more often, and this says why."""
    caption = adapter.caption(state, rated.move)
    return caption | {"text": caption["text"] + verdicts.of_a_draw(rated.rating.draw)}


def chances(judge: Judge[Any], state: Any, seat: str | None) -> Json:
    rating = as_it_stands(judge, state, seat)
    trust = verdicts.trust(rating.source, rating.error) + verdicts.of_a_draw(rating.draw)
    return as_json(rating) | {"trust": trust}


def as_json(rating: Rating) -> Json:
    return {"source": rating.source, "chances": dict(rating.chances), "error": rating.error}
