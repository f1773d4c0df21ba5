"""A showdown as the coach speaks of it."""

from gunslick.coach.adapter import CoachAdapter
from gunslick.core.game import Json
from gunslick.core.timeline import step
from gunslick.core.wording import counted, within
from gunslick.showdown.game import Showdown
from gunslick.showdown.rules.events import Event
from gunslick.showdown.rules.geometry import Point
from gunslick.showdown.rules.ground import NONE, house_at
from gunslick.showdown.rules.knowledge import known_to
from gunslick.showdown.rules.move import Action
from gunslick.showdown.rules.state import Phase, State
from gunslick.showdown.rules.town import has_gold
from gunslick.showdown.text.landmarks import Landmarks, spot
from gunslick.showdown.text.narration import Narrator, seen_by
from gunslick.showdown.text.notation import read_move


class ShowdownCoachAdapter(CoachAdapter[State]):
    luck = "The cards and dice"
    ways_of_judging = ({},)
    game: Showdown

    def __init__(self, game: Showdown) -> None:
        self.game, self._landmarks = game, Landmarks(game.board())
        self.keeps_score = not has_gold(game.town)

    def caption(self, state: State, move: str) -> Json:
        game, side = self.game, state.side
        action = Action(read_move(game.scenario, move.split()).action)
        if action == Action.DONE:
            text = "Nobody else rides." if state.phase == Phase.RIDE else "No more guns are drawn."
            return {"move": move, "text": text, "event": None}
        # Tried on the true state, a move could stumble on a hidden man and give him away.
        after = step(game, known_to(game.town, state, side), move)
        seen, narrator = list(seen_by(game.town, side, after.events)), Narrator(game.scenario, side)
        deed = next(each for each in seen if each.kind in (Event[action.name], Event.STRIKE))
        sequel = [each for each in seen if each.kind in (Event.BRING, Event.SNAP)]
        lines = [narrator.line(deed, self._stop(deed.path) if deed.path else "")]
        lines += map(narrator.line, sequel)
        if self.keeps_score and (gained := after.state.points[side] - state.points[side]):
            lines.append(f"That scores {counted(gained, 'point')}.")
        return {"move": move, "text": " ".join(lines), "event": narrator.as_json(deed)}

    def _stop(self, path: list[Point]) -> str:
        """Nothing if the line says it already, by naming the house that he enters or leaves."""
        end, left = spot(path[-1]), house_at(self.game.town.ground, path[0])
        if self._landmarks.house(end) or not (place := self._landmarks.locate(end)):
            return ""
        if left != NONE and place == ("outside", within(self.game.scenario.cast.zones.names[left])):
            return ""
        return f", and stops {place}"
