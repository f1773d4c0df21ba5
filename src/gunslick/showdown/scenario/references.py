"""Names of nothing, and keys that contradict one another across a scenario."""

from collections.abc import Collection, Iterator

from gunslick.core.checking import KeyPath
from gunslick.core.wording import counted, unknown
from gunslick.showdown.scenario.cast import horse_of
from gunslick.showdown.scenario.draft import Draft, Problem
from gunslick.showdown.scenario.goals import Parties, for_each_side
from gunslick.showdown.scenario.naming import called, numbered
from gunslick.showdown.scenario.people import Man


def in_the_references(draft: Draft) -> Iterator[Problem]:
    yield from _in_the_men(draft)
    yield from _in_the_stakes(draft)
    zones = [area.key for _, area in draft.areas]
    for name, place, zone in [
        ("The gold's exit", ("gold", "exit"), draft.gold.exit),
        *((o.name, (*p, "zone"), o.zone) for p, o in draft.ordinances),
        *((called(man, p), (*p, "at"), man.zone) for p, man in draft.men),
        *((numbered(p).capitalize(), (*p, "zone"), goal.zone) for p, goal in draft.goals),
    ]:
        if zone and zone not in zones and draft.has_every_area:
            yield Problem(f"{name}: {unknown('zone', zone, zones)}", place)


def _in_the_men(draft: Draft) -> Iterator[Problem]:
    horses, riders = [horse.key for _, horse in draft.horses], dict[str, str]()
    for path, man in draft.men:
        causes = list(_against(draft, man))
        if man.hides and path[0] == "law":
            causes.append(("hides", "Only a gang's man can hide"))
        if man.horse and man.horse not in horses:
            causes.append(("mounted", unknown("horse", man.horse, horses)))
        elif man.horse and riders.setdefault(man.horse, called(man, path)) != called(man, path):
            causes.append(
                ("mounted", f"{riders[man.horse]} is on that horse, and it takes one man")
            )
        for key, cause in causes:
            yield Problem(f"{called(man, path)}: {cause}", (*path, key), man.spot)


def _against(draft: Draft, man: Man) -> Iterator[tuple[str, str]]:
    """His keys that the weapons or the rules contradict, and how."""
    for weapon in man.arms if draft.weapons else ():
        if weapon not in draft.weapons:
            yield "weapon" if man.weapon else "weapons", unknown("weapon", weapon, draft.weapons)
    first = draft.weapons.get(man.arms[0]) if man.arms else None
    if man.rounds and not man.arms:
        yield "rounds", "He has no weapon to hold any rounds"
    elif man.rounds and first and man.rounds > (first.rounds or 0):
        yield "rounds", f"His {man.arms[0]} holds {counted(first.rounds or 0, 'round')}"
    if draft.rules and man.arrives > draft.rules.bounds:
        yield "arrives", f"He would come after sundown, which ends bound {draft.rules.bounds}"


def _in_the_stakes(draft: Draft) -> Iterator[Problem]:
    horses = [horse_of(man.key) for _, man in draft.men if man.mounted is True]
    horses += [horse.key for _, horse in draft.horses]
    for path, piece in draft.loot:
        if piece.on and piece.on not in horses:
            cause = unknown("horse", piece.on, horses)
            yield Problem(f"{called(piece, path)}: {cause}", (*path, "on"))
    parties = Parties([side for _, side in draft.sides], len(draft.gangs))
    loot = [piece for _, piece in draft.loot]
    people = [*(man.key for _, man in draft.men), *parties.seats]
    for path, goal in draft.goals:
        faults = [
            *_unknown("side", goal.sides, parties.seats, (*path, "side")),
            *_unknown("loot", goal.what, [piece.key for piece in loot], (*path, "what")),
            *_unknown("man or side", goal.who, people, (*path, "who")),
        ]
        aimless = any(not (g.loot or g.men) for g in for_each_side([goal], parties, loot))
        if not faults and aimless and goal.kind != "hold":
            lack = "there is no `[[loot]]`" if goal.kind == "bring" else "it names no rival"
            faults.append((path, f"It can never be met, as {lack}"))
        yield from (Problem(f"{numbered(path).capitalize()}: {cause}", at) for at, cause in faults)


def _unknown(
    kind: str, named: list[str] | None, known: Collection[str], path: KeyPath
) -> Iterator[tuple[KeyPath, str]]:
    return ((path, unknown(kind, key, known)) for key in named or () if key not in known)
