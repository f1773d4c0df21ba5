"""What keeps a game from being set up, beyond a bad key.

Stored games carry their scenario, so a town that passes today must always pass here.
"""

from collections.abc import Iterator

from gunslick.core.checking import KeyPath
from gunslick.core.game import CHANCE
from gunslick.core.wording import unknown, within
from gunslick.showdown.inches import to_point, write_point
from gunslick.showdown.rules.ground import NONE, STOPS_MEN, clear, house_at, inside
from gunslick.showdown.rules.town import MAX_HORSES, MAX_MEN
from gunslick.showdown.scenario.cast import PLAIN_CARDS, horse_of
from gunslick.showdown.scenario.layout import Layout, lay_out
from gunslick.showdown.scenario.naming import GOLD, line_called, numbered
from gunslick.showdown.scenario.places import hideouts
from gunslick.showdown.scenario.sketch import Problem, Sketch

GOLD_AT: KeyPath = ("gold", "at")
RESERVED = {"man": [key for key, _ in PLAIN_CARDS], "side": [CHANCE]}


def in_setting_up(sketch: Sketch) -> tuple[list[Problem], Layout | None]:
    found = [*_in_the_ids(sketch), *_in_the_references(sketch), *_off_the_table(sketch)]
    if layout := lay_out(sketch, found):
        found += [*_on_the_ground(sketch, layout), *_about_the_gold(sketch, layout)]
    return found, layout


def _in_the_ids(sketch: Sketch) -> Iterator[Problem]:
    men = [(path, man.key, man.at) for path, man in sketch.men]
    riders = {man.key or path: (path, man) for path, man in sketch.men if man.mounted}
    horses = [(path, man.key and horse_of(man.key), man.at) for path, man in riders.values()]
    horses += [(path, horse.key, horse.at) for path, horse in sketch.loose_horses]
    rolls: dict[str, list[tuple[KeyPath, str, list[float] | None]]] = {
        "side": [(path, side.key, None) for path, side in sketch.sides],
        "man": men,
        "horse": horses,
        "zone": [(path, area.key, area.corners[0]) for path, area in sketch.areas],
    }
    for kind, members in rolls.items():
        first: dict[str, KeyPath] = {}
        for path, key, at in members:
            if key in RESERVED.get(kind, ()):
                text = f"No {kind} can go by {key!r}, which the game uses itself"
                yield Problem(text, path, at)
            elif key and first.setdefault(key, path) != path:
                both = f"{numbered(first[key])} and {numbered(path)}"
                yield Problem(f"More than one {kind} goes by {key!r}: {both}", path, at)
    for key, what, count, limit in (
        ("gangs", "men", len(men), MAX_MEN),
        ("horses", "horses", len(horses), MAX_HORSES),
    ):
        if count > limit:
            yield Problem(f"There are {count} {what}, and the limit is {limit}", (key,))


def _in_the_references(sketch: Sketch) -> Iterator[Problem]:
    for path, man in sketch.men:
        if man.weapon and sketch.weapons and man.weapon not in sketch.weapons:
            cause = unknown("weapon", man.weapon, sketch.weapons)
            yield Problem(f"{man.called(path)}: {cause}", (*path, "weapon"), man.at)
        if man.hides and path[0] == "law":
            yield Problem(f"{man.called(path)}: Only a gang's man can hide", (*path, "hides"))
    zones = [area.key for _, area in sketch.areas]
    uses = [("The gold's exit", ("gold", "exit"), sketch.gold.exit if sketch.gold else None)]
    for name, place, zone in [
        *uses,
        *((o.name, (*p, "zone"), o.zone) for p, o in sketch.town_code),
    ]:
        if zone and zone not in zones and sketch.has_every_area:
            yield Problem(f"{name}: {unknown('zone', zone, zones)}", place)


def _standing(sketch: Sketch) -> Iterator[tuple[str, KeyPath, list[float], bool]]:
    """All that starts at a spot, and whether it has hooves."""
    if sketch.gold and sketch.gold.at:
        yield GOLD, GOLD_AT, sketch.gold.at, False
    for path, figure in [*sketch.men, *sketch.loose_horses]:
        if figure.at:
            hooves = path[0] == "horses" or bool(figure.mounted)
            yield figure.called(path), (*path, "at"), figure.at, hooves


def _off_the_table(sketch: Sketch) -> Iterator[Problem]:
    things = [
        *((name, path, [at]) for name, path, at, _ in _standing(sketch)),
        *((area.name, path, area.corners) for path, area in sketch.areas),
        *((line_called(line.kind, int(path[1])), path, line.points) for path, line in sketch.lines),
    ]
    width, height = sketch.size
    for name, path, spots in things:
        if at := next((spot for spot in spots if not sketch.on_table(spot)), None):
            cause = f"{at[0]},{at[1]} is off the table, which is {width} by {height}"
            yield Problem(f"{name}: {cause}", path, at)


def _on_the_ground(sketch: Sketch, layout: Layout) -> Iterator[Problem]:
    for name, path, spot, has_hooves in _standing(sketch):
        at = to_point(spot)
        if not sketch.on_table(spot):
            continue
        if not clear(layout.ground, at, at, STOPS_MEN):
            yield Problem(f"{name}: {write_point(at)} is on a wall, a fence or a bank", path, spot)
        elif has_hooves and (house := house_at(layout.ground, at)) != NONE:
            place = f"{write_point(at)} is in {within(layout.areas[house].name)}"
            yield Problem(f"{name}: Horses stay outdoors, but {place}", path, spot)


def _about_the_gold(sketch: Sketch, layout: Layout) -> Iterator[Problem]:
    if not sketch.gold or not sketch.gold.at:
        return
    gold, way_out = to_point(sketch.gold.at), layout.zone(sketch.gold.exit)
    if way_out != NONE and inside(layout.ground, way_out, gold):
        yield Problem("The gold lies in the exit zone already", GOLD_AT, sketch.gold.at)
    hiders = [(path, man) for path, man in sketch.men if man.hides and path[0] != "law"]
    every_house = sketch.has_every_area and len(layout.areas) == len(sketch.areas)
    if hiders and every_house and not hideouts(layout.ground, gold):
        cause = "There is nowhere to hide; that takes a house without the gold"
        yield from (Problem(f"{m.called(path)}: {cause}", (*path, "hides")) for path, m in hiders)
