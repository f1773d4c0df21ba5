"""A showdown as the coach speaks of it."""

from gunslick.coach.adapter import CoachAdapter
from gunslick.core.game import Json
from gunslick.core.timeline import step
from gunslick.showdown.game import Showdown
from gunslick.showdown.rules.knowledge import known_to
from gunslick.showdown.rules.state import Phase, State
from gunslick.showdown.text.landmarks import NO_LANDMARK, Landmarks


class ShowdownCoachAdapter(CoachAdapter[State]):
    luck = "The cards and dice"
    ways_of_judging = ({},)
    game: Showdown

    def __init__(self, game: Showdown) -> None:
        self.game, self._landmarks = game, Landmarks(game.board())

    def caption(self, state: State, move: str) -> Json:
        game = self.game
        if move == "done":
            text = "Nobody else rides." if state.phase == Phase.RIDE else "No more guns are drawn."
            return {"move": move, "text": text, "event": None}
        # Tried on the true state, a move could stumble on a hidden man and give him away.
        known = known_to(game.town, state, state.side)
        told = game.tell(step(game, known, move).events, game.to_act(known), {})
        verb = move.split()[0]
        event = next((event for event in told if event["kind"] == verb), told[0])
        text = event["text"]
        if "path" in event and not self._landmarks.house(event["path"][-1]):
            place = self._landmarks.where(event["path"][-1])
            says_more = place != NO_LANDMARK and place.removeprefix("outside ") not in text
            text = f"{text[:-1]}, and stops {place}." if says_more else text
        return {"move": move, "text": text, "event": event}
