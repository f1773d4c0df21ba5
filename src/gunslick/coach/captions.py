"""A move that might be made, in words and as something to draw."""

from typing import Any

from gunslick.core.game import Game, Json
from gunslick.core.timeline import step
from gunslick.showdown.game import Showdown
from gunslick.showdown.landmarks import NO_LANDMARK, Landmarks
from gunslick.showdown.rules.knowledge import known_to
from gunslick.showdown.rules.state import Phase, State

SENDS_BACK = ("shot", "tough_luck")


class Captions:
    def __init__(self, game: Game[Any]) -> None:
        self._game = game
        self._landmarks = Landmarks(game.board()) if isinstance(game, Showdown) else None

    def of(self, state: Any, move: str) -> Json:
        """Its `text`, and its `event` as the table is told it, if there is one."""
        if isinstance(self._game, Showdown):
            return {"move": move, **self._in_town(self._game, state, move)}
        event, *after = self._told(state, move)
        texts = [event["text"], *(more["text"] for more in after if more["kind"] in SENDS_BACK)]
        return {"move": move, "text": " ".join(texts), "event": event}

    def _in_town(self, game: Showdown, state: State, move: str) -> Json:
        if move == "done":
            text = "Nobody else rides." if state.phase == Phase.RIDE else "No more guns are drawn."
            return {"text": text, "event": None}
        # Tried on the true state, a move could stumble on a hidden man and give him away.
        told = self._told(known_to(game.town, state, state.side), move)
        verb = move.split()[0]
        event = next((event for event in told if event["kind"] == verb), told[0])
        text = event["text"]
        if "path" in event and self._landmarks and not self._landmarks.house(event["path"][-1]):
            place = self._landmarks.where(event["path"][-1])
            says_more = place != NO_LANDMARK and place.removeprefix("outside ") not in text
            text = f"{text[:-1]}, and stops {place}." if says_more else text
        return {"text": text, "event": event}

    def _told(self, state: Any, move: str) -> list[Json]:
        game = self._game
        return game.tell(step(game, state, move).events, game.to_act(state), {})
