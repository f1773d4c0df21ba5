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
from gunslick.showdown.scenario.document import Horse, Man
from gunslick.showdown.scenario.draft import Draft, Placed, Problem
from gunslick.showdown.scenario.layout import Layout, lay_out
from gunslick.showdown.scenario.naming import GOLD, called, line_called, numbered
from gunslick.showdown.scenario.places import hideouts

GOLD_AT: KeyPath = ("gold", "at")
RESERVED = {"man": [key for key, _ in PLAIN_CARDS], "side": [CHANCE]}


def in_setting_up(draft: Draft) -> tuple[list[Problem], Layout | None]:
    found = [*_in_the_ids(draft), *_in_the_references(draft), *_off_the_table(draft)]
    if layout := lay_out(draft, found):
        found += [*_on_the_ground(draft, layout), *_about_the_gold(draft, layout)]
    return found, layout


def _in_the_ids(draft: Draft) -> Iterator[Problem]:
    men = [(path, man.key, man.at) for path, man in draft.men]
    riders = {man.key or path: (path, man) for path, man in draft.men if man.mounted}
    horses = [(path, man.key and horse_of(man.key), man.at) for path, man in riders.values()]
    horses += [(path, horse.key, horse.at or None) for path, horse in draft.horses]
    rolls: dict[str, list[tuple[KeyPath, str, list[float] | None]]] = {
        "side": [(path, side.key, None) for path, side in draft.sides],
        "man": men,
        "horse": horses,
        "zone": [(path, area.key, area.corners[0]) for path, area in draft.areas],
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


def _in_the_references(draft: Draft) -> Iterator[Problem]:
    for path, man in draft.men:
        if man.weapon and draft.weapons and man.weapon not in draft.weapons:
            cause = unknown("weapon", man.weapon, draft.weapons)
            yield Problem(f"{called(man, path)}: {cause}", (*path, "weapon"), man.at)
        if man.hides and path[0] == "law":
            yield Problem(f"{called(man, path)}: Only a gang's man can hide", (*path, "hides"))
    zones = [area.key for _, area in draft.areas]
    for name, place, zone in [
        ("The gold's exit", ("gold", "exit"), draft.gold.exit),
        *((o.name, (*p, "zone"), o.zone) for p, o in draft.ordinances),
    ]:
        if zone and zone not in zones and draft.has_every_area:
            yield Problem(f"{name}: {unknown('zone', zone, zones)}", place)


def _standing(draft: Draft) -> Iterator[tuple[str, KeyPath, list[float], bool]]:
    """All that starts at a spot, and whether it has hooves."""
    if draft.gold.at:
        yield GOLD, GOLD_AT, draft.gold.at, False
    figures: Placed[Man | Horse] = [*draft.men, *draft.horses]
    for path, figure in figures:
        if figure.at:
            hooves = isinstance(figure, Horse) or figure.mounted
            yield called(figure, path), (*path, "at"), figure.at, hooves


def _off_the_table(draft: Draft) -> Iterator[Problem]:
    things = [
        *((name, path, [at]) for name, path, at, _ in _standing(draft)),
        *((area.name, path, area.corners) for path, area in draft.areas),
        *((line_called(line.kind, int(path[1])), path, line.points) for path, line in draft.walls),
    ]
    width, height = draft.size
    for name, path, spots in things:
        if at := next((spot for spot in spots if not draft.on_table(spot)), None):
            cause = f"{at[0]},{at[1]} is off the table, which is {width} by {height}"
            yield Problem(f"{name}: {cause}", path, at)


def _on_the_ground(draft: Draft, layout: Layout) -> Iterator[Problem]:
    for name, path, spot, has_hooves in _standing(draft):
        at = to_point(spot)
        if not draft.on_table(spot):
            continue
        if not clear(layout.ground, at, at, STOPS_MEN):
            yield Problem(f"{name}: {write_point(at)} is on a wall, a fence or a bank", path, spot)
        elif has_hooves and (house := house_at(layout.ground, at)) != NONE:
            place = f"{write_point(at)} is in {within(layout.areas[house].name)}"
            yield Problem(f"{name}: Horses stay outdoors, but {place}", path, spot)


def _about_the_gold(draft: Draft, layout: Layout) -> Iterator[Problem]:
    if not draft.gold.at:
        return
    gold, way_out = to_point(draft.gold.at), layout.zone(draft.gold.exit)
    if way_out != NONE and inside(layout.ground, way_out, gold):
        yield Problem("The gold lies in the exit zone already", GOLD_AT, draft.gold.at)
    hiders = [(path, man) for path, man in draft.men if man.hides and path[0] != "law"]
    every_house = draft.has_every_area and len(layout.areas) == len(draft.areas)
    if hiders and every_house and not hideouts(layout.ground, gold):
        cause = "There is nowhere to hide; that takes a house without the gold"
        yield from (Problem(f"{called(m, path)}: {cause}", (*path, "hides")) for path, m in hiders)
