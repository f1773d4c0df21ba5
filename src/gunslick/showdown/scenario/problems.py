"""What is wrong with a scenario whose keys are each in order."""

from collections import Counter
from collections.abc import Iterator

from gunslick.core.game import CHANCE
from gunslick.core.wording import unknown, within
from gunslick.showdown.inches import to_point, write_point
from gunslick.showdown.rules.geometry import NOWHERE
from gunslick.showdown.rules.ground import NONE, STOPS_MEN, Ground, clear, house_at, inside
from gunslick.showdown.rules.town import MAX_HORSES, MAX_MEN, Town
from gunslick.showdown.scenario.cast import PLAIN_CARDS, Cast
from gunslick.showdown.scenario.document import Document


def in_the_cast(document: Document, cast: Cast) -> Iterator[str]:
    reserved = {"man": [key for key, _ in PLAIN_CARDS], "side": [CHANCE]}
    for roll in (cast.sides, cast.men, cast.horses, cast.zones):
        for key, count in Counter(roll.ids).items():
            if count > 1:
                yield f"More than one {roll.kind} has the id {key!r}"
            if key in reserved.get(roll.kind, ()):
                yield f"No {roll.kind} can have the id {key!r}, which the game uses itself"
    for what, roll, limit in (("men", cast.men, MAX_MEN), ("horses", cast.horses, MAX_HORSES)):
        if len(roll.ids) > limit:
            yield f"There are {len(roll.ids)} {what}, and the limit is {limit}"
    for side, man in cast.roster:
        if man.weapon not in document.weapons:
            yield f"{man.name}: {unknown('weapon', man.weapon, document.weapons)}"
        if man.hides and side == len(document.gangs):
            yield f"{man.name}: Only a gang's man can hide"
    uses = [("gold.exit", document.gold.exit), *((o.name, o.zone) for o in document.ordinances)]
    for place, zone in uses:
        if zone is not None and zone not in cast.zones.ids:
            yield f"{place}: {unknown('zone', zone, cast.zones.ids)}"


def off_the_table(document: Document, cast: Cast) -> Iterator[str]:
    table = document.table
    things = [
        ("gold.at", [document.gold.at]),
        *((man.name, [man.at]) for _, man in cast.roster if man.at),
        *((horse.name, [horse.at]) for horse in document.horses),
        *((area.name, area.corners) for area in document.areas),
        *((f"walls[{n}]", line.points) for n, line in enumerate(document.walls, start=1)),
    ]
    for name, spots in things:
        for x, y in [(x, y) for x, y in spots if x > table.width or y > table.height][:1]:
            yield f"{name}: {x},{y} is off the table, which is {table.width} by {table.height}"


def on_the_ground(document: Document, cast: Cast, ground: Ground) -> Iterator[str]:
    gold = to_point(document.gold.at)
    figures = [
        *((man.name, to_point(man.at), man.mounted) for _, man in cast.roster if man.at),
        *((horse.name, to_point(horse.at), True) for horse in document.horses),
    ]
    for name, at, has_hooves in [("gold.at", gold, False), *figures]:
        if not clear(ground, at, at, STOPS_MEN):
            yield f"{name}: {write_point(at)} is on a wall, a fence or a bank"
        elif has_hooves and (house := house_at(ground, at)) != NONE:
            place = f"{write_point(at)} is in {within(cast.zones.names[house])}"
            yield f"{name}: Horses stay outdoors, but {place}"
    way_out = document.gold.exit
    if way_out in cast.zones.ids and inside(ground, cast.zones.find(way_out), gold):
        yield "gold.at: The gold lies in the exit zone already"


def nowhere_to_hide(town: Town, cast: Cast) -> Iterator[str]:
    for name, profile in zip(cast.men.names, town.profiles, strict=True):
        if profile.start == NOWHERE and not town.hideouts:
            yield f"{name}: There is nowhere to hide; that takes a house without the gold"
