"""The town and its cast as JSON, for drawing: all that never changes in a game."""

from gunslick.core.game import Json
from gunslick.showdown.inches import to_span
from gunslick.showdown.rules.ground import WALL
from gunslick.showdown.rules.town import is_lawman
from gunslick.showdown.scenario.document import Building
from gunslick.showdown.scenario.prepared import Scenario
from gunslick.showdown.view import decks_of

AS_WRITTEN = {"name", "story", "rules", "gunfire", "wounds", "weapons"}


def board(scenario: Scenario) -> Json:
    document, cast, town = scenario.document, scenario.cast, scenario.town
    return {
        **document.model_dump(include=AS_WRITTEN, warnings=False),
        "table": [document.table.width, document.table.height],
        "sides": [
            {"id": side.key, "name": side.name, "law": side is document.law}
            for side in document.sides
        ],
        "men": {
            man.key: {
                "name": man.name,
                "side": cast.sides.ids[side],
                "lawman": is_lawman(town, number),
                "cards": man.cards,
                "weapon": man.weapon,
                "chambers": town.profiles[number].weapon.chambers,
            }
            for number, (side, man) in enumerate(cast.roster)
        },
        "horses": dict(zip(cast.horses.ids, cast.horses.names, strict=True)),
        "decks": decks_of(cast, town.decks),
        "ordinances": [ordinance.model_dump() for ordinance in document.ordinances],
        "exit": document.gold.exit,
        "areas": [
            {"id": area.key, "name": area.name, "outline": area.corners}
            | (
                {"look": "building", "indoor": True, "doors": area.doors, "windows": area.windows}
                if isinstance(area, Building)
                else {"look": area.look, "indoor": area.indoor, "doors": [], "windows": []}
            )
            for area in document.areas
        ],
        "walls": [to_span(wall) for wall in town.ground.segments if wall.kind == WALL],
        "lines": [
            {"kind": line.kind, "points": line.points}
            for line in document.walls
            if line.kind != "wall"
        ],
        **({"picture": document.picture} if document.picture else {}),
    }
