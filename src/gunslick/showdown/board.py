"""The town and its cast as JSON, for drawing: all that never changes in a game."""

from gunslick.core.game import Json
from gunslick.showdown.inches import to_inches, to_span
from gunslick.showdown.rules.ground import WALL
from gunslick.showdown.rules.town import is_lawman
from gunslick.showdown.scenario.cast import Cast
from gunslick.showdown.scenario.document import Building, Zone
from gunslick.showdown.scenario.goals import SidesGoal
from gunslick.showdown.scenario.prepared import Scenario
from gunslick.showdown.text.goals import briefed, reward, task
from gunslick.showdown.view import decks_of

AS_WRITTEN = {"format", "name", "story", "rules", "gunfire", "wounds", "weapons"}


def summary(scenario: Scenario) -> Json:
    document = scenario.document
    sides = [
        {"id": side.key, "name": side.name, "law": side is document.law} for side in document.sides
    ]
    return {"name": document.name, "story": document.story, "sides": sides}


def board(scenario: Scenario) -> Json:
    document, cast, town = scenario.document, scenario.cast, scenario.town
    return {
        **document.model_dump(include=AS_WRITTEN, warnings=False),
        "table": [document.table.width, document.table.height],
        "sides": [
            {
                "id": side.key,
                "name": side.name,
                "law": side is document.law,
                "briefing": side.briefing,
            }
            for side in document.sides
        ],
        "men": {
            man.key: {
                "name": man.name,
                "side": cast.sides.ids[side],
                "lawman": is_lawman(town, number),
                "cards": man.cards,
                "weapon": man.arms[0] if man.arms else None,
                "chambers": town.profiles[number].weapons[0].chambers,
                "weapons": man.arms,
                "skill": man.skill,
                "nerve": man.nerve,
                "arrives": man.arrives,
                "zone": man.zone,
                "hides": man.hides,
                "captive": man.captive,
            }
            for number, (side, man) in enumerate(cast.roster)
        },
        "horses": dict(zip(cast.horses.ids, cast.horses.names, strict=True)),
        "decks": decks_of(cast, town.decks),
        "ordinances": [ordinance.model_dump() for ordinance in document.ordinances],
        "exit": document.gold.exit if document.gold else None,
        "areas": [
            _area(area) | {"conceals": zone.conceals}
            for area, zone in zip(document.areas, town.ground.zones, strict=True)
        ],
        "walls": [to_span(wall) for wall in town.ground.segments if wall.kind == WALL],
        "lines": [
            {"kind": line.kind, "points": line.points}
            for line in document.walls
            if line.kind != "wall"
        ],
        "steeds": _steeds(scenario),
        "loot": {p.key: {"name": p.name, "value": p.value, "heavy": p.heavy} for p in cast.pieces},
        "goals": [_goal(cast, goal) for goal in cast.goals],
        **({"picture": document.picture} if document.picture else {}),
    }


def _area(area: Building | Zone) -> Json:
    named = {"id": area.key, "name": area.name, "outline": area.corners}
    if isinstance(area, Zone):
        return {**named, "look": area.look, "indoor": area.indoor, "doors": [], "windows": []}
    return {
        **named,
        "look": "building",
        "indoor": True,
        "doors": area.doors,
        "windows": area.windows,
    }


def _steeds(scenario: Scenario) -> Json:
    looks = ["horse"] * len(scenario.cast.riders) + [h.look for h in scenario.document.horses]
    return {
        key: {"pace": to_inches(steed.pace), "cover": steed.cover, "look": look}
        for key, steed, look in zip(
            scenario.cast.horses.ids, scenario.town.steeds, looks, strict=True
        )
    }


def _goal(cast: Cast, goal: SidesGoal) -> Json:
    return {
        "side": cast.sides.ids[goal.side],
        **goal.written.model_dump(include={"kind", "points", "zone", "wins"}),
        "what": [cast.loot.ids[piece] for piece in goal.loot],
        "who": [cast.men.ids[man] for man in goal.men],
        "text": briefed(cast, goal),
        "task": task(cast, goal),
        "reward": reward(cast, goal),
    }
