"""A showdown as the coach speaks of it."""

from gunslick.coach.adapter import CoachAdapter
from gunslick.core.game import Json
from gunslick.core.timeline import step
from gunslick.core.wording import within
from gunslick.showdown.game import Showdown
from gunslick.showdown.rules.geometry import Point
from gunslick.showdown.rules.ground import NONE, house_at
from gunslick.showdown.rules.knowledge import known_to
from gunslick.showdown.rules.state import Phase, State
from gunslick.showdown.text.landmarks import Landmarks, spot
from gunslick.showdown.text.narration import Narrator, seen_by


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
        seen = list(seen_by(game.town, state.side, step(game, known, move).events))
        event = next((each for each in seen if each.kind.name == move.split()[0].upper()), seen[0])
        narrator = Narrator(game.scenario, state.side)
        text = narrator.line(event, self._stop(event.path) if event.path else "")
        return {"move": move, "text": text, "event": narrator.as_json(event)}

    def _stop(self, path: list[Point]) -> str:
        """Nothing if the line says it already, by naming the house that he enters or leaves."""
        end, left = spot(path[-1]), house_at(self.game.town.ground, path[0])
        if self._landmarks.house(end) or not (place := self._landmarks.locate(end)):
            return ""
        if left != NONE and place == ("outside", within(self.game.scenario.cast.zones.names[left])):
            return ""
        return f", and stops {place}"
