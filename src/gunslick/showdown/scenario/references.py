"""Names of nothing, and keys that contradict one another across a scenario."""

from collections.abc import Iterator

from gunslick.core.checking import KeyPath
from gunslick.core.wording import counted, unknown
from gunslick.showdown.scenario.cast import horse_of
from gunslick.showdown.scenario.draft import Draft, Problem
from gunslick.showdown.scenario.goals import Parties, for_each_side
from gunslick.showdown.scenario.naming import called, numbered
from gunslick.showdown.scenario.people import Man
from gunslick.showdown.scenario.stakes import KEYS, Goal


def in_the_references(draft: Draft) -> Iterator[Problem]:
    yield from _in_the_men(draft)
    yield from _in_the_loot(draft)
    yield from _in_the_goals(draft)
    zones = [area.key for _, area in draft.areas]
    for name, place, zone in [
        ("The gold's exit", ("gold", "exit"), draft.gold.exit),
        *((o.name, (*p, "zone"), o.zone) for p, o in draft.ordinances),
        *((called(man, p), (*p, "at"), man.zone) for p, man in draft.men),
    ]:
        if zone and zone not in zones and draft.has_every_area:
            yield Problem(f"{name}: {unknown('zone', zone, zones)}", place)


def _in_the_men(draft: Draft) -> Iterator[Problem]:
    horses, riders = [horse.key for _, horse in draft.horses], dict[str, tuple[KeyPath, str]]()
    for path, man in draft.men:
        causes = list(_against(draft, man))
        if man.hides and path[0] == "law":
            causes.append(("hides", "Only a gang's man can hide"))
        if man.horse and man.horse not in horses and draft.has_every_horse:
            causes.append(("mounted", unknown("horse", man.horse, horses)))
        elif man.horse and riders.setdefault(man.horse, (path, called(man, path)))[0] != path:
            causes.append(
                ("mounted", f"{riders[man.horse][1]} is on that horse, and it takes one man")
            )
        for key, cause in causes:
            yield Problem(f"{called(man, path)}: {cause}", (*path, key), man.spot)


def _against(draft: Draft, man: Man) -> Iterator[tuple[str, str]]:
    """His keys that the weapons or the rules contradict, and how."""
    for weapon in man.arms if draft.weapons else ():
        if weapon not in draft.weapons:
            yield "weapon" if man.weapon else "weapons", unknown("weapon", weapon, draft.weapons)
    first = draft.weapons.get(man.arms[0]) if man.arms else None
    if man.rounds and not man.arms and not draft.unread(man, "weapon", "weapons"):
        yield "rounds", "He has no weapon to hold any rounds"
    elif man.rounds and first and man.rounds > (first.rounds or 0):
        yield "rounds", f"His {man.arms[0]} holds {counted(first.rounds or 0, 'round')}"
    if draft.rules and man.arrives > draft.rules.bounds:
        yield "arrives", f"He would come after sundown, which ends bound {draft.rules.bounds}"


def _in_the_loot(draft: Draft) -> Iterator[Problem]:
    riders = [man for _, man in draft.men if man.mounted is True or draft.unread(man, "mounted")]
    horses = [*(horse_of(man.key) for man in riders), *(horse.key for _, horse in draft.horses)]
    for path, piece in draft.loot if draft.has_every_horse and draft.has_every_man else ():
        if piece.on and piece.on not in horses:
            cause = unknown("horse", piece.on, horses)
            yield Problem(f"{called(piece, path)}: {cause}", (*path, "on"))


def parties_of(draft: Draft) -> Parties:
    return Parties([side for _, side in draft.sides], len(draft.gangs))


def _in_the_goals(draft: Draft) -> Iterator[Problem]:
    parties, loot = parties_of(draft), [piece for _, piece in draft.loot]
    people = [*(man.key for _, man in draft.men), *parties.seats]
    everyone = draft.has_every_side and draft.has_every_man
    for path, goal in draft.goals:
        faults: list[tuple[str | None, str]] = [
            (key, unknown(kind, name, known))
            for key, kind, named, known, whole in (
                ("side", "side", goal.sides, list(parties.seats), draft.has_every_side),
                ("what", "loot", goal.what, [piece.key for piece in loot], draft.has_every_piece),
                ("who", "man or side", goal.who, people, everyone),
                (
                    "zone",
                    "zone",
                    [goal.zone],
                    [a.key for _, a in draft.areas],
                    draft.has_every_area,
                ),
            )
            for name in named or ()
            if name and whole and name not in known
        ]
        if goal.kind == "bring" and not (goal.what or loot) and draft.has_every_piece:
            faults.append((None, "It can never be met, as there is no `[[loot]]`"))
        sure = everyone and not draft.unread(goal, "who") and set(goal.who or ()) <= set(people)
        each_side = for_each_side([goal], parties, loot) if goal.kind == "defeat" and sure else ()
        if any(not each.men for each in each_side):
            faults.append((None, "It can never be met, as it names no rival"))
        for key, cause in [*_unreported(draft, goal), *faults]:
            yield Problem(f"{numbered(path).capitalize()}: {cause}", (*path, key) if key else path)


def _unreported(draft: Draft, goal: Goal) -> list[tuple[str | None, str]]:
    """The model tells of one key that does not fit its kind, and only if it can read them all."""
    if goal.kind not in KEYS:
        return []
    misfits = list(goal.misfits())[0 if draft.unread(goal) else 1 :]
    return [
        (key, cause)
        for key, cause in misfits
        if not draft.unread(goal, *([key] if key else ["what", "who"]))
    ]
