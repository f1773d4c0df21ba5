"""What keeps a campaign from being played to an ending, whoever wins.

Stored tables carry their campaign, so one that passes today must always pass here.
"""

from collections.abc import Iterator, Mapping, Sequence

from gunslick.core.checking import KeyPath, write_path
from gunslick.core.wording import listed, unknown
from gunslick.showdown.campaign.document import MOST_SIDES, Campaign, Ending, Scene

Sides = Mapping[str, Sequence[str]]  # the sides of each scene that could be read, by its id
Found = Iterator[tuple[KeyPath, str]]


def problems_of(campaign: Campaign, sides: Sides) -> list[str]:
    found = [*_in_the_ids(campaign)] or [*_in_the_leads(campaign, sides)]
    if len(sides) == len(campaign.scenes):
        found = [*(found or _out_of_reach(campaign, sides)), *_in_the_sides(campaign, sides)]
    return [f"{write_path(path)}: {cause}" for path, cause in found]


def _parts(campaign: Campaign) -> list[tuple[KeyPath, str]]:
    return [
        *((("scenes", n), scene.id) for n, scene in enumerate(campaign.scenes)),
        *((("endings", n), ending.key) for n, ending in enumerate(campaign.endings)),
    ]


def _in_the_ids(campaign: Campaign) -> Found:
    first: dict[str, KeyPath] = {}
    for path, key in _parts(campaign):
        if first.setdefault(key, path) != path:
            yield path, f"{write_path(first[key])} goes by {key!r} too; give each its own `id`"


def _in_the_leads(campaign: Campaign, sides: Sides) -> Found:
    keys = [key for _, key in _parts(campaign)]
    for number, scene in enumerate(campaign.scenes):
        for steps, target in scene.leads:
            path: KeyPath = ("scenes", number, *steps)
            if target not in keys:
                yield path, unknown("scene or ending", target, keys[number + 1 :])
            elif keys.index(target) <= number:
                yield path, f"A scene can lead only to one below it, which {target!r} is not"
        for side in scene.won:
            if side not in sides.get(scene.id, [side]):
                yield ("scenes", number, "won"), unknown("side", side, sides[scene.id])
    last = campaign.scenes[-1]
    loose = [f"a win for {side}" for side in sides.get(last.id, ()) if side not in last.won]
    loose += [] if last.drawn else ["a draw"]
    if loose and not last.next:
        cure = "name one in `won`, `drawn` or `next`"
        path = ("scenes", len(campaign.scenes) - 1)
        yield path, f"It is the last scene, and {listed(loose, 'or')} leads to no ending; {cure}"


def _out_of_reach(campaign: Campaign, sides: Sides) -> Found:
    reached = {campaign.scenes[0].id, *(each.key for each in campaign.endings if each.without)}
    for scene in campaign.scenes:
        for winner in (*sides[scene.id], None) if scene.id in reached else ():
            match campaign.after(scene, winner):
                case Scene(id=key) | Ending(key=key):
                    reached.add(key)
    for path, key in _parts(campaign):
        if key not in reached:
            yield path, f"No result leads to {key!r}"


def _in_the_sides(campaign: Campaign, sides: Sides) -> Found:
    every = list(dict.fromkeys(side for each in sides.values() for side in each))
    if len(every) > MOST_SIDES:
        yield ("scenes",), f"They have {len(every)} sides in all, and the limit is {MOST_SIDES}"
    for number, ending in enumerate(campaign.endings):
        path = ("endings", number, "without")
        if ending.without and ending.without not in every:
            yield path, unknown("side", ending.without, every)
        elif ending.without in [each.without for each in campaign.endings[:number] if each.without]:
            yield path, f"An ending above is for {ending.without!r} already"
