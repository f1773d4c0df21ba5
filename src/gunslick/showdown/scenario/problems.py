"""What keeps a game from being set up, beyond a bad key.

Stored games carry their scenario, so a town that passes today must always pass here.
"""

from collections.abc import Iterator
from functools import cache, partial

from gunslick.core.checking import KeyPath
from gunslick.core.game import CHANCE
from gunslick.core.wording import within
from gunslick.showdown.inches import to_point, write_point
from gunslick.showdown.rules.ground import NONE, STOPS_MEN, clear, house_at, inside
from gunslick.showdown.rules.town import MAX_HORSES, MAX_MEN
from gunslick.showdown.scenario.cast import PLAIN_CARDS, horse_of
from gunslick.showdown.scenario.draft import Draft, Placed, Problem
from gunslick.showdown.scenario.layout import Layout, lay_out
from gunslick.showdown.scenario.naming import GOLD, called, line_called, numbered
from gunslick.showdown.scenario.people import Horse, Man
from gunslick.showdown.scenario.places import hideouts, spots_in
from gunslick.showdown.scenario.references import in_the_references
from gunslick.showdown.scenario.stakes import Loot

GOLD_AT: KeyPath = ("gold", "at")
RESERVED = {"man": [key for key, _ in PLAIN_CARDS], "side": [CHANCE]}


def in_setting_up(draft: Draft) -> tuple[list[Problem], Layout | None]:
    found = [*in_the_outline(draft), *_in_the_ids(draft), *in_the_references(draft)]
    found += _off_the_table(draft)
    if layout := lay_out(draft, found):
        found += [*_on_the_ground(draft, layout), *_about_the_gold(draft, layout)]
        found += _about_the_set_up(draft, layout)
    return found, layout


def _in_the_ids(draft: Draft) -> Iterator[Problem]:
    men = [(path, man.key, man.spot) for path, man in draft.men]
    riders = {man.key or path: (path, man) for path, man in draft.men if man.mounted is True}
    horses = [(path, man.key and horse_of(man.key), man.spot) for path, man in riders.values()]
    horses += [(path, horse.key, horse.at or None) for path, horse in draft.horses]
    rolls: dict[str, list[tuple[KeyPath, str, list[float] | None]]] = {
        "side": [(path, side.key, None) for path, side in draft.sides],
        "man": men,
        "horse": horses,
        "piece of loot": [(path, piece.key, piece.at) for path, piece in draft.loot],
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


def in_the_outline(draft: Draft) -> Iterator[Problem]:
    """Format 1 has its own words for these."""
    if draft.format != 2:
        return
    if len(draft.sides) == 1 and draft.gangs:
        yield Problem("A scene needs two sides: add another gang, or the law", ("gangs",))
    if not draft.stakes & {"gold", "goals"}:
        yield Problem("There is nothing to fight for: give `[gold]` or `[[goals]]`", ("goals",))
    for key in sorted(draft.stakes - {"gold"}) if "gold" in draft.stakes else ():
        cure = "take it out, and write the sack as `[[loot]]` with a goal to bring it"
        yield Problem(f"`[gold]` cannot stand beside `[[{key}]]`: {cure}", ("gold",))


def _standing(draft: Draft) -> Iterator[tuple[str, KeyPath, list[float], bool]]:
    """All that starts at a spot, and whether it has hooves."""
    if draft.gold.at:
        yield GOLD, GOLD_AT, draft.gold.at, False
    figures: Placed[Man | Horse | Loot] = [*draft.loot, *draft.men, *draft.horses]
    for path, figure in figures:
        if figure.at and not isinstance(figure.at, str):
            hooves = bool(figure.mounted) if isinstance(figure, Man) else isinstance(figure, Horse)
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
    way_out = layout.zone(draft.gold.exit)
    if (
        draft.gold.at
        and way_out != NONE
        and inside(layout.ground, way_out, to_point(draft.gold.at))
    ):
        yield Problem("The gold lies in the exit zone already", GOLD_AT, draft.gold.at)


def _about_the_set_up(draft: Draft, layout: Layout) -> Iterator[Problem]:
    spots_for = cache(partial(spots_in, layout.ground))
    for path, man in draft.men:
        zone = layout.zone(man.zone)
        if zone != NONE and not spots_for(zone, mounted=bool(man.mounted)):
            room = "no room for a horse" if man.mounted else "nowhere to stand"
            cause = f"There is {room} in {within(layout.areas[zone].name)}"
            yield Problem(f"{called(man, path)}: {cause}", (*path, "at"))
    hiders = [(path, man) for path, man in draft.men if man.hides and path[0] != "law"]
    every_house = draft.has_every_area and len(layout.areas) == len(draft.areas)
    if (
        hiders
        and every_house
        and not hideouts(layout.ground, [to_point(at) for at in draft.prizes])
    ):
        lair = "without the gold" if draft.gold.at else "or a zone that conceals, without loot"
        lair += " or a captive" * any(man.captive for _, man in draft.men)
        cause = f"There is nowhere to hide; that takes a house {lair}"
        yield from (Problem(f"{called(m, path)}: {cause}", (*path, "hides")) for path, m in hiders)
