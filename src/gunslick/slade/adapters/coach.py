"""A race as the coach speaks of it."""

from gunslick.coach.adapter import CoachAdapter
from gunslick.core.game import Json
from gunslick.core.timeline import step
from gunslick.slade.game import Slade
from gunslick.slade.rules.state import Event, State

SENDS_BACK = (Event.SHOT, Event.TOUGH_LUCK)


class SladeCoachAdapter(CoachAdapter[State]):
    luck = "The spinner"
    ways_of_judging = ({}, {"rules": "maedn"})
    game: Slade

    def __init__(self, game: Slade) -> None:
        self.game = game

    def caption(self, state: State, move: str) -> Json:
        deed, *after = step(self.game, state, move).events
        told = self.game.tell([deed, *(each for each in after if each[0] in SENDS_BACK)], None, {})
        return {"move": move, "text": " ".join(event["text"] for event in told), "event": told[0]}
