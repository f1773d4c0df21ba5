"""The plans that a side may have in a town: a few to start from, and what can be varied."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias

from gunslick.showdown.bots.marshal.plan import NEVER, STAYS_PUT, Plan, Stage
from gunslick.showdown.bots.marshal.posts import golds_door, lookouts, on_the_way_out, posts
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.town import GoalKind, Town, has_gold

Knobs: TypeAlias = dict[str, Sequence[int]]  # a field of a plan, and the values that are tried

HANG_BACK = 3  # moves between a waiting gang and the gold's door
EITHER = (False, True)

BRAWLERS = Plan(armed=200, busy=6_000)
LAW = Plan(
    until=Stage.OUTDOORS,
    lies_low=True,
    thief=100,
    unarmed=60,
    down=0,
    per_wound=40,
    from_post=1_500,
    afield=4_000,
    all_in=9_000,
    duck=1,
)
# It shoots when a deputy would, and differs in its drill alone.
WORKMANLIKE = Plan(armed=100, unarmed=30, thief=100, afield=NEVER, busy=NEVER, volleys=3)

DRILL: Knobs = {
    "on_foot": EITHER,
    "lies_low": EITHER,
    "rider": (300, 1_000),
    "thief": (30, 100, 200, 500),
    "armed": (0, 30, 100, 200),
    "unarmed": (0, 30, 100, 200),
    "down": (0, 30, 100, 200),
    "per_wound": (0, 40, 100),
    "from_post": (0, 1_500, 4_000),
    "afield": (0, 1_500, 4_000),
    "all_in": (0, 3_000, 9_000, NEVER),
    "volleys": (2, 3, 5),
    "duck": (1, 40, 80, NEVER),
    "close_below": (0, 20, 35),
    "top_up": (1, 50, 100),
}
AIMING: Knobs = {"aim_below": (0, 25, 45), "waylays": EITHER}
STAGES: Knobs = {"until": (Stage.MOVED, Stage.OUTDOORS, Stage.RIDDEN, Stage.NEVER)}
ROBBERS: Knobs = {
    "draw_at": (Stage.UNTOUCHED, Stage.MOVED, Stage.OUTDOORS, Stage.NEVER),
    "vanguard": EITHER,
    "lawman": (0, 30, 100, 300),
    "guard": (30, 200, 500),
    "busy": (0, 3_000, 6_000, 12_000, NEVER),
    "standoff": (0, 1, 2),
    "helps": (0, 1, 3),
    "yells": EITHER,
}
GUARDS: Knobs = {
    "dash": (1, 2, 5, 10),
    "borrow": (NONE, 0, 1, 2, 4),
    "borrow_until": (Stage.MOVED, Stage.OUTDOORS),
}
SHARES = (25, 100, 400)
ERRANDS: Knobs = {
    "sits_on_a_lead": EITHER,
    "vanguard": EITHER,
    "afield": (0, 1_500, 4_000, 9_000, NEVER),
    "busy": (3_000, 9_000, NEVER),
    "hunting": SHARES,
    "guarding": SHARES,
}


def knobs(town: Town, scout: Scout, side: int) -> Knobs:
    """Only those that can matter to this side."""
    bound, gang = cards_in_a_bound(town), side < town.gangs
    # Only the law wins by waiting all day. Any other side keeps a third of it for its work.
    longest = NEVER if has_gold(town) and not gang else town.bounds * bound * 2 // 3
    waits = {min(longest, cards) for cards in (0, bound // 2, bound, 2 * bound, NEVER)}
    found = {"post": posts(town, scout), "patience": sorted(waits)} | DRILL
    found |= AIMING if town.gunfire.aim else {}
    if gang:
        found["draw_at"] = Stage.UNTOUCHED, Stage.NEVER
        found["war_from"] = 0, bound // 4, bound // 2, bound * 3 // 4, bound, NEVER
    hides = any(man.hides and man.side == side for man in town.profiles)
    found |= {"ambush": EITHER} if hides else {}
    if has_gold(town):
        found |= {"lurk": (0, 2, STAYS_PUT)} if hides else {}
        return found | STAGES | (ROBBERS if gang else GUARDS)
    kinds = {goal.kind for goal in town.goals if goal.side == side}
    matters = {
        "holding": any(goal.kind == GoalKind.HOLD for goal in town.goals),
        "hauling": GoalKind.BRING in kinds and any(piece.heavy for piece in town.loot),
        "fleeing": GoalKind.ESCAPE in kinds,
    }
    found |= {"convoy": EITHER} if any(piece.horse != NONE for piece in town.loot) else {}
    return found | ERRANDS | {name: SHARES for name, does in matters.items() if does}


def cards_in_a_bound(town: Town) -> int:
    return sum(deck.size for deck in town.decks)


def bold_plan(town: Town, side: int) -> Plan:
    """It suits any town well enough, and goes straight to work."""
    if not has_gold(town):
        return WORKMANLIKE
    return BRAWLERS if side < town.gangs else replace(LAW, afield=0)


def hot_plans(town: Town, scout: Scout, side: int) -> list[Plan]:
    """To shoot first takes several knobs at once, so no small change of another plan finds it."""
    fierce = replace(bold_plan(town, side), armed=200, unarmed=200, afield=0, volleys=3)
    if side == town.gangs:
        return [replace(fierce, duck=40, close_below=20)]
    bound, waiting = cards_in_a_bound(town), waiting_plans(town, scout, side)[0]
    lurking = replace(waiting, armed=200, unarmed=100, war_from=bound * 3 // 4)
    return [replace(fierce, draw_at=Stage.UNTOUCHED, war_from=0), lurking]


def waiting_plans(town: Town, scout: Scout, side: int) -> list[Plan]:
    """What a player soon finds who has only deputies to beat: to let the others bleed."""
    patience = max(1, min(3, town.bounds // 3)) * cards_in_a_bound(town)
    if not has_gold(town):
        return [replace(WORKMANLIKE, patience=patience, ambush=True, lies_low=True, duck=1)]
    if side == town.gangs:
        spots = lookouts(town, golds_door(town, scout)) or [town.way_out]
        return [replace(LAW, post=post, patience=NEVER) for post in spots]
    post = on_the_way_out(town, scout, HANG_BACK)
    waits = Plan(post=post, patience=patience, until=Stage.OUTDOORS, draw_at=Stage.MOVED)
    return [replace(waits, armed=200, busy=6_000), replace(waits, ambush=True)]
