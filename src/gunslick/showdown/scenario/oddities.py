"""Keys of format 2 that do nothing, or hardly what their author meant. The game plays even so."""

from collections.abc import Iterator

from gunslick.core.wording import counted, within
from gunslick.showdown.scenario.draft import Draft, Problem
from gunslick.showdown.scenario.naming import called, numbered, subject_of


def oddities(draft: Draft) -> Iterator[Problem]:
    if draft.format == 2:
        for find in (_in_the_weapons, _in_the_rules, _in_the_men, _in_the_stakes):
            yield from find(draft)


def _in_the_weapons(draft: Draft) -> Iterator[Problem]:
    for key, weapon in draft.weapons.items():
        name = subject_of({}, ("weapons", key)).name
        if weapon and weapon.rounds is None and weapon.range is None:
            cause = "It has no rounds and no range, so it strikes from afar and never runs out"
            yield Problem(f"{name}: {cause}. A knife needs a range", ("weapons", key, "range"))
        if weapon and weapon.volley and weapon.volley > (weapon.rounds or 1):
            cause = f"It holds {counted(weapon.rounds or 0, 'round')}"
            yield Problem(f"{name}: {cause}, and no volley is longer", ("weapons", key, "volley"))


def _in_the_rules(draft: Draft) -> Iterator[Problem]:
    if not draft.rules:
        return
    rules, lawless = draft.rules, len(draft.sides) == len(draft.gangs)
    men = [man for _, man in draft.men]
    borne = [draft.weapons.get(key) for man in men for key in man.arms]
    unsure = any(draft.unread(man, "weapon", "weapons") for man in men) or not draft.has_every_man
    guns = unsure or any(not weapon or weapon.rounds for weapon in borne)
    riders = any(man.mounted for man in men)
    for key, idle, cause in (
        ("posse", rules.posse and "gold" not in draft.stakes, "A posse comes only for the gold"),
        ("posse", rules.posse and lawless, "No posse will come, as there is no law"),
        ("arrest", rules.arrest and lawless, "Nobody can arrest, as there is no law"),
        ("aim", rules.aim and not guns, "Nobody can aim, as nobody has a gun"),
        ("horse_cards", riders and not rules.horse_cards, "Without Horse Cards, nobody can ride"),
    ):
        if idle:
            yield Problem(cause, ("rules", key))


def _in_the_men(draft: Draft) -> Iterator[Problem]:
    horses = {horse.key: horse for _, horse in draft.horses if horse.at}
    for path, man in draft.men:
        horse, name = horses.get(man.horse or ""), called(man, path)
        if horse and man.spot and man.spot != horse.at:
            cause = f"He starts where {within(horse.name)} stands, at {horse.at[0]},{horse.at[1]}"
            yield Problem(f"{name}: {cause}, so his own spot is not used", (*path, "at"), man.spot)
        if man.drawn and not (man.arms or draft.unread(man, "weapon", "weapons")):
            yield Problem(f"{name}: He has no weapon to draw", (*path, "drawn"), man.spot)


def _in_the_stakes(draft: Draft) -> Iterator[Problem]:
    goals = [goal for _, goal in draft.goals]
    if not goals or any(draft.unread(goal, "kind", "what") for goal in goals):
        return
    pieces = [piece.key for _, piece in draft.loot]
    if any(key not in pieces for goal in goals for key in goal.what or ()):
        return  # a name of nothing may be meant for any piece
    brought = {key for goal in goals if goal.kind == "bring" for key in goal.what or pieces}
    kept = {key for goal in goals if goal.kind == "keep" for key in goal.what or ()}
    escapes = any(goal.kind == "escape" for goal in goals)
    for path, piece in draft.loot:
        name = called(piece, path)
        if piece.key not in brought | kept:
            yield Problem(f"{name}: No goal names it, so it is worth nothing", path, piece.at)
        elif piece.key not in brought and not escapes:
            cause = "No side has a goal to bring it anywhere, so it is always kept"
            yield Problem(f"{name}: {cause}", path, piece.at)
    for path, goal in draft.goals:
        if not (goal.points or goal.wins or draft.unread(goal, "wins") or goal.kind == "escape"):
            yield Problem(
                f"{numbered(path).capitalize()}: It is worth no points", (*path, "points")
            )
