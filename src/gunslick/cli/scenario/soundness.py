"""A scenario held to all that `gunslick scenario check` asks, for commands that read several."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from gunslick.core.errors import BadScenario

if TYPE_CHECKING:
    from gunslick.showdown.scenario.prepared import Scenario


def sound(given: Mapping[str, Any]) -> "Scenario":
    from gunslick.core.checking import summary
    from gunslick.showdown.scenario import reading
    from gunslick.showdown.scenario.inspection import inspect

    scenario = reading.from_mapping(given)
    if problems := inspect(given).problems:
        raise BadScenario(summary([problem.text for problem in problems]))
    return scenario
