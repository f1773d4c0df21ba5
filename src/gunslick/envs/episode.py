"""One game in an environment.

Compiled code steps it, and keeps no words. When a match, a picture or the reason for a refusal is
wanted, the plain rules catch up from the same dice and the same actions.
"""

import operator
from typing import Any, Generic

from gunslick import catalog
from gunslick.core.dice import seeded
from gunslick.core.env_adapter import EnvAdapter
from gunslick.core.errors import IllegalMove, reported_as
from gunslick.core.game import CHANCE, S
from gunslick.core.match import Match
from gunslick.core.timeline import Timeline, step
from gunslick.core.wording import quoted


class Episode(Generic[S]):
    def __init__(self, adapter: EnvAdapter[S], seed: int, number: int) -> None:
        self.adapter, self.seed, self.number = adapter, seed, number
        self.taken: list[int | str] = []
        self.to_act = adapter.start(seeded(seed, number))
        self._plain: Timeline[S] | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.adapter, self.seed, self.number), self.taken

    def __setstate__(self, taken: list[int | str]) -> None:
        for action in taken:
            self._take_unchecked(action)

    def take(self, action: Any) -> None:
        """An action's number or a move in the game's notation. A refusal changes nothing."""
        if isinstance(action, str):
            self._take_unchecked(step(self.adapter.game, self.timeline().state, action).move)
        else:
            self._take_unchecked(self._checked(action))

    def timeline(self) -> Timeline[S]:
        """It is the episode's own: read it, or copy it."""
        if self._plain is None:
            self._plain = Timeline(self.adapter.game)
            self._dice, self._replayed = seeded(self.seed, self.number), 0
            self._last_step = 0  # its first ply
        timeline, adapter = self._plain, self.adapter
        while True:
            if timeline.to_act == CHANCE:
                timeline.play(adapter.throw(timeline.state, self._dice))
            elif self._replayed < len(self.taken):
                action = self.taken[self._replayed]
                move = action if isinstance(action, str) else adapter.spell(timeline.state, action)
                timeline.play(move)
                self._replayed, self._last_step = self._replayed + 1, len(timeline.moves)
            else:
                return timeline

    def as_text(self) -> str:
        """What a spectator saw of the last step, then the position."""
        match = Match(self.timeline())
        position = catalog.terminal_adapter(self.adapter.game).position(match.view())
        lines = [*match.log(None, self._last_step), *(f"  {line}" for line in position)]
        return "\n".join([*lines, f"{self.to_act} to act"] if self.to_act else lines)

    def _take_unchecked(self, action: int | str) -> None:
        adapter = self.adapter
        self.to_act = adapter.play(action) if isinstance(action, str) else adapter.take(action)
        self.taken.append(action)

    def _checked(self, action: Any) -> int:
        names = self.adapter.action_names
        try:
            number = operator.index(action)
        except TypeError:
            number = -1
        if not 0 <= number < len(names):
            raise IllegalMove(
                f"{quoted(action)} is not an action; {self.to_act} must give a whole number "
                f"from 0 to {len(names) - 1}, or a move as text"
            )
        if not self.adapter.mask[number]:
            with reported_as(IllegalMove, f"Action {number} ({names[number]}) is masked"):
                state = self.timeline().state
                step(self.adapter.game, state, self.adapter.spell(state, number))
            raise AssertionError(f"The mask forbids action {number}, but the rules allow it")
        return number
