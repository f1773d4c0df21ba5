"""One game in an environment.

Compiled code steps it, and keeps no words. When a match, a picture or the reason for a refusal is
wanted, the plain rules catch up from the same dice and the same actions.
"""

from typing import Any, Generic

from gunslick import catalog
from gunslick.core.dice import seeded
from gunslick.core.env_adapter import EnvAdapter
from gunslick.core.game import CHANCE, S
from gunslick.core.match import Match
from gunslick.core.timeline import Timeline, step
from gunslick.envs.actions import checked


class Episode(Generic[S]):
    def __init__(
        self, adapter: EnvAdapter[S], seed: int, number: int, start: Timeline[S] | None = None
    ) -> None:
        self.adapter, self.seed, self.number, self._start = adapter, seed, number, start
        self.taken: list[int | str] = []
        self.to_act = adapter.start(seeded(seed, number), start.state if start else None)
        self._plain: Timeline[S] | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.adapter, self.seed, self.number, self._start), self.taken

    def __setstate__(self, taken: list[int | str]) -> None:
        for action in taken:
            self._take_unchecked(action)

    def take(self, action: Any) -> None:
        """An action's number or a move in the game's notation. A refusal changes nothing."""
        if isinstance(action, str):
            self._take_unchecked(step(self.adapter.game, self.timeline().state, action).move)
        else:
            encoder, mask, also = self.adapter.encoder, self.adapter.mask, ", or a move as text"
            number = checked(encoder, action, mask, lambda: self.timeline().state, also)
            self._take_unchecked(number)

    def timeline(self) -> Timeline[S]:
        """It is the episode's own: read it, or copy it."""
        if self._plain is None:
            self._plain = self._start.copy() if self._start else Timeline(self.adapter.game)
            self._dice, self._replayed = seeded(self.seed, self.number), 0
            self._last_step = len(self._plain.moves)  # its first ply
        timeline, encoder = self._plain, self.adapter.encoder
        while True:
            if timeline.to_act == CHANCE:
                timeline.play(encoder.throw(timeline.state, self._dice))
            elif self._replayed < len(self.taken):
                action = self.taken[self._replayed]
                move = action if isinstance(action, str) else encoder.spell(timeline.state, action)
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
