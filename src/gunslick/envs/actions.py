"""Checking what an agent hands in."""

import operator
from collections.abc import Callable, Mapping
from typing import Any, NoReturn

from gunslick.core.env_adapter import Encoder
from gunslick.core.errors import BadOptions, IllegalMove, reported_as
from gunslick.core.game import Game
from gunslick.core.match import Match
from gunslick.core.timeline import Timeline, step
from gunslick.core.wording import listed, quoted


def checked(
    encoder: Encoder[Any], action: Any, mask: Any, state: Callable[[], Any], otherwise: str = ""
) -> int:
    """The action's number if the mask allows it. The state is only asked for to give a reason."""
    try:
        number = operator.index(action)
    except TypeError:
        number = -1
    if not 0 <= number < len(mask):
        raise IllegalMove(
            f"{quoted(action)} is not an action; {encoder.game.to_act(state())} must give a whole "
            f"number from 0 to {len(mask) - 1}{otherwise}"
        )
    if not mask[number]:
        _refuse(encoder, number, state())
    return number


def _refuse(encoder: Encoder[Any], number: int, state: Any) -> NoReturn:
    with reported_as(IllegalMove, f"Action {number} ({encoder.action_names[number]}) is masked"):
        step(encoder.game, state, encoder.spell(state, number))
    raise AssertionError(f"The mask forbids action {number}, but the rules allow it")


def start_in(options: Any, game: Game[Any]) -> Timeline[Any] | None:
    """The game so far of the `match` among the options of a reset."""
    if not isinstance(options, Mapping) or (match := options.get("match")) is None:
        return None
    if not isinstance(match, Match):
        raise BadOptions(f"match: This should be a gunslick.Match, not {quoted(match)}")
    timeline = match._timeline.copy()
    if timeline.game.name != game.name:
        raise BadOptions(
            f"match: It is of {timeline.game.name}, and the environment of {game.name}"
        )
    if timeline.game.seats != game.seats:
        raise BadOptions(
            f"match: Its seats are {listed(timeline.game.seats)}, "
            f"and the environment's {listed(game.seats)}"
        )
    his, ours = timeline.game.options(), game.options()
    # Those that only say how a game begins do not matter once it has.
    unlike = {key for key in his | ours if his.get(key) != ours.get(key)}
    if unlike := unlike - {"first", "position", "purses"}:
        raise BadOptions(f"match: Its option {quoted(min(unlike))} is not the environment's")
    if timeline.to_act is None:
        raise BadOptions("match: It is over")
    timeline.befall(())
    return timeline
