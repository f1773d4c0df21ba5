"""The notes on what a scenario of format 2 adds: feats, the roads of the loot, and the points."""

from collections import defaultdict

from gunslick.showdown.rules.events import Event
from gunslick.showdown.rules.geometry import NOWHERE, Point
from gunslick.showdown.rules.ground import NONE, inside
from gunslick.showdown.rules.state import State, in_the_open
from gunslick.showdown.rules.town import GoalKind, Town, has_gold
from gunslick.showdown.text.gazette.deeds import Feat
from gunslick.showdown.text.landmarks import Spot, spot
from gunslick.showdown.text.narration import Seen

TOLD_AS_THEY_ARE = (Event.BRING, Event.FREE, Event.ARREST, Event.BROKEN, Event.LEAVE, Event.ARRIVE)
LAYS_HANDS_ON = (Event.TAKE, Event.DRAG, Event.SLING)


class Ledger:
    def __init__(self, town: Town) -> None:
        self.town = town
        self.roads: list[list[Spot]] = [[] for _ in town.loot]
        # For a side and a kind of goal, the goal and the subject of each score.
        self.scores: dict[tuple[int, GoalKind], list[tuple[int, int]]] = defaultdict(list)
        self.unopposed = NONE
        self._handlers: dict[int, int] = {}  # of each piece, the last
        self._holders: dict[int, int] = {}  # of each zone, the last side

    def follow_the_loot(self, state: State, events: list[Seen]) -> None:
        path = next((event.path for event in events if event.path), [])
        for piece, road in zip(state.loot, self.roads, strict=True):
            if piece.at != NOWHERE and road[-1:] != [spot(piece.at)]:
                road += map(spot, path if road and piece.at in path else [piece.at])

    def feat(self, event: Seen, state: State, day: float) -> Feat | None:
        """None for what is not news."""
        if event.kind == Event.UNOPPOSED:
            self.unopposed = event.side
        if event.kind == Event.SCORE:
            return self._score(event, state, day)
        if event.kind in LAYS_HANDS_ON and not has_gold(self.town):
            known, self._handlers[event.loot] = self._handlers.get(event.loot), event.man
            if known == event.man:
                return None
        elif event.kind not in TOLD_AS_THEY_ARE:
            return None
        at: Point = getattr(event, "at", state.men[event.man].at)
        if at == NOWHERE:  # he has arrived in hiding
            return None
        about = {key: getattr(event, key, NONE) for key in ("named", "loot", "zone")}
        what = "lift" if event.kind in (Event.DRAG, Event.SLING) else event.kind.name.lower()
        return Feat(man=event.man, at=spot(at), day=day, what=what, **about)

    def _score(self, event: Seen, state: State, day: float) -> Feat | None:
        """To hold a zone is news when it changes hands."""
        town, goal = self.town, self.town.goals[event.goal]
        self.scores[goal.side, goal.kind].append((event.goal, event.subject))
        if goal.kind != GoalKind.HOLD or self.unopposed != NONE:
            return None
        if self._holders.get(goal.zone) == goal.side:
            return None
        self._holders[goal.zone] = goal.side
        return next(
            Feat(man=number, at=spot(man.at), day=day, what="hold", zone=goal.zone)
            for number, man in enumerate(state.men)
            if town.profiles[number].side == goal.side
            if in_the_open(man) and inside(town.ground, goal.zone, man.at)
        )
