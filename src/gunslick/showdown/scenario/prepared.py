"""A scenario made ready to play: its document, its cast, and the town that the rules read."""

from functools import lru_cache

from gunslick.core.checking import summary
from gunslick.core.errors import BadScenario
from gunslick.showdown.pathfinding.roads import Roads
from gunslick.showdown.pathfinding.survey import survey
from gunslick.showdown.scenario import problems
from gunslick.showdown.scenario.cast import Cast
from gunslick.showdown.scenario.document import Document
from gunslick.showdown.scenario.draft import Draft
from gunslick.showdown.scenario.numbering import town_of


class Scenario:
    """It never changes, so matches and threads share it."""

    def __init__(self, document: Document, roads: Roads | None = None) -> None:
        """`roads` may come from a scenario with the same walls."""
        found, layout = problems.in_setting_up(Draft(document))
        if found or not layout:
            raise BadScenario(summary([problem.text for problem in found]))
        self.document = document
        self.cast = Cast(document)
        self.layout = layout
        self.town = town_of(document, self.cast, layout.ground)
        self._roads = roads

    @property
    def roads(self) -> Roads:
        """Built when first needed: replaying a record needs no routes."""
        # Python 3.11's cached_property would make every town wait for this one's survey.
        if self._roads is None:
            self._roads = survey(self.town.ground)
        return self._roads


def prepare(document: Document) -> Scenario:
    return _prepared(document.model_dump_json(warnings=False))


@lru_cache(maxsize=16)
def _prepared(text: str) -> Scenario:
    return Scenario(Document.model_validate_json(text))
