"""Jobs for a table: opening it, moving at it, and telling its history."""

import json
import pickle
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pydantic_core import to_json

from gunslick import catalog
from gunslick.coach import analysis, hints
from gunslick.core import records
from gunslick.core.errors import IllegalMove
from gunslick.core.game import CHANCE, Game, Json
from gunslick.core.match import Match
from gunslick.core.own_bots import load_bot, raised
from gunslick.core.table_adapter import TableAdapter
from gunslick.core.timeline import Step, Timeline, replayed, step
from gunslick.core.wording import quoted
from gunslick.server import autoplay, frames, lessons, summary, take_backs
from gunslick.server.seating import Automatic, Seating
from gunslick.server.store.summaries import Summary
from gunslick.server.store.tables import Stored
from gunslick.server.work.child import report_progress

TALE = "tale"  # the key of an opening that holds a campaign, and is no part of the record


@dataclass(frozen=True)
class Opened:
    """The timeline comes without its game, which the server may hold already."""

    opening: str  # the record without its moves
    game: bytes
    timeline: Timeline[Any]
    gave_away: bool


@dataclass
class Made:
    steps: list[Step[Any]]
    gave_away: bool  # whether the last of them showed its maker anything hidden
    unprepared: bool = False  # whether a marshal made them who has yet to study the town


def open_new(game: str, options: Json, moves: Sequence[object]) -> Opened:
    record = {"format": records.FORMAT, "game": game, "options": options, "moves": moves}
    timeline = catalog.open_record(record)
    catalog.table_adapter(timeline.game).refuse_if_too_costly()
    return _opened(timeline)


def open_again(game: str, options: Json) -> Opened:
    """For a rematch. What was let in once is not refused now."""
    return _opened(Timeline(catalog.set_up(game, options)))


def open_stored(opening: str, moves: Sequence[object]) -> Opened | None:
    """None if it is damaged. The cause is not told, as it may quote a secret move."""
    try:
        return _opened(_replayed(opening, moves))
    except (ValueError, TypeError):
        return None


def _replayed(opening: str, moves: Sequence[object]) -> Timeline[Any]:
    record = {**json.loads(opening), "moves": moves}
    record.pop(TALE, None)
    return catalog.open_record(record)


def _opened(timeline: Timeline[Any]) -> Opened:
    adapter = catalog.table_adapter(timeline.game)
    adapter.prepare()
    opening = json.dumps(records.write(timeline) | {"moves": [], "names": {}})
    gave_away = take_backs.last_move_gave_away(adapter, timeline)
    game = pickle.dumps(vars(timeline).pop("game"))
    return Opened(opening, game, timeline, gave_away)


def make_a_move(adapter: TableAdapter[Any], state: Any, move: str) -> Made:
    made = step(adapter.game, state, move)
    return Made([made], adapter.gave_away(state, made.events))


def keep_to(lesson: lessons.Step, adapter: TableAdapter[Any], state: Any, move: str) -> Made:
    """The lesson's own move stands in for one like it, so that all the rest still fits."""
    game = adapter.game
    tried = step(game, state, move).move
    if game.to_act(state) != CHANCE and not adapter.is_like(tried, lesson.move):
        raise IllegalMove("That is allowed, but the lesson asks for another move")
    steps: list[Step[Any]] = []
    for due in (lesson.move, *lesson.then):
        steps.append(step(game, steps[-1].state if steps else state, due))
    return Made(steps, gave_away=False)


def foresee(game: Game[Any], state: Any, move: str) -> Json | None:
    event: Json | None = catalog.coach_adapter(game).caption(state, move)["event"]
    return event


def follow_orders(
    adapter: TableAdapter[Any],
    state: Any,
    orders: dict[str, Json],
    automatic: Automatic,
    heedless: bool,
) -> tuple[str | None, dict[str, Json]]:
    move, orders = adapter.follow_orders(state, orders, heedless=heedless)
    if move is None and (only := adapter.only_move(state)):
        wanted = automatic.forced or (automatic.passes and only == adapter.passing)
        move = only if wanted else None
    return move, orders


def play_the_bots(
    adapter: TableAdapter[Any], seating: Seating, state: Any, run: autoplay.Run
) -> Made:
    steps = autoplay.play(adapter, seating, state, run)
    before = steps[-2].state if len(steps) > 1 else state
    unprepared = run.marshals == "play" and not adapter.game.is_prepared()
    return Made(steps, adapter.gave_away(before, steps[-1].events), unprepared)


def ask_an_own_bot(adapter: TableAdapter[Any], state: Any, code: str) -> Made | str:
    """Its move, or why there is none. It reports when it begins to load, and to think."""
    report_progress(0)
    try:
        bot = load_bot(code)
        report_progress(1)
        move = Match(Timeline(adapter.game, supposed=state)).suggest(bot)
    except (Exception, SystemExit) as error:  # whatever the operator's code does wrong
        return f"it {raised(error)}"
    try:
        return make_a_move(adapter, state, move)
    except IllegalMove as error:
        return f"it played {quoted(move)}: {error}"


def move_for(adapter: TableAdapter[Any], seating: Seating, state: Any, seat: str) -> Made:
    steps = autoplay.one_turn(adapter, seating, state, seat)
    before = steps[-2].state if len(steps) > 1 else state
    return Made(steps, adapter.gave_away(before, steps[-1].events))


def survey(table_id: str, stored: Stored) -> Summary | None:
    """None if it is damaged."""
    try:
        timeline, seating = (
            _replayed(stored.opening, stored.moves),
            Seating.model_validate_json(stored.seating),
        )
        seating.restore(timeline.game, len(stored.moves), playing=timeline.to_act is not None)
    except (ValueError, TypeError):
        return None
    timeline.befall(seating.incidents)
    return summary.summarise(table_id, catalog.table_adapter(timeline.game), timeline, seating)


def prepare_the_marshal(game: Game[Any]) -> None:
    """The other workers find what he has learnt in the cache."""
    game.prepare()


def replay(game: Game[Any], state: Any, moves: Sequence[str]) -> list[Any]:
    return list(replayed(game, state, moves))


def history(timeline: Timeline[Any], seat: str | None, since: int, take_backs: int) -> bytes:
    page = frames.as_seen(timeline, seat, since)
    return to_json({"since": since, "take_backs": take_backs, "frames": page})


def record(timeline: Timeline[Any]) -> str:
    return records.as_text(records.write(timeline))


def board(game: Game[Any]) -> bytes:
    return to_json({"game": game.name, "seats": game.seats, "board": game.board()})


def hint(game: Game[Any], state: Any) -> Json:
    return hints.hint(catalog.coach_adapter(game), game.judge(), state)


def chances(game: Game[Any], state: Any, moves: Sequence[str], seat: str | None) -> Json:
    *_, state = replayed(game, state, moves)
    return hints.chances(game.judge(), state, seat)


def analyse(timeline: Timeline[Any]) -> Json:
    adapter, judge = catalog.coach_adapter(timeline.game), timeline.game.judge()
    return analysis.analyse(adapter, timeline, judge, on_progress=report_progress)
