"""A man's weapons: what each would do, which to hold, and when to aim or arrest instead."""

from gunslick.core.rule import rule
from gunslick.showdown.bots.footwork import walk_up_to
from gunslick.showdown.bots.pace import in_a_bound
from gunslick.showdown.bots.tactics import attempt, get_up
from gunslick.showdown.bots.zones import entrance
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.rules.geometry import TENTHS, distance, within
from gunslick.showdown.rules.ground import MAX_INCHES, NONE
from gunslick.showdown.rules.gunfire import in_cover, in_range, terms
from gunslick.showdown.rules.loot import burden
from gunslick.showdown.rules.move import Action, Move
from gunslick.showdown.rules.state import State, Status, in_the_open
from gunslick.showdown.rules.targets import gives_up
from gunslick.showdown.rules.town import (
    HORSE_CARD,
    MANS_CARD,
    GoalKind,
    Town,
    Weapon,
    is_gun,
    is_lawman,
)

CERTAIN = 100  # per cent
SHOTS = 4  # from one load, past which more make little difference
PUNCH = 0.15  # what one more on the wound die adds to a weapon's worth
DELAY = 0.7  # of a weapon's worth, for each card before it can be used
HANDS_ON = 1 << Action.ARREST | 1 << Action.FREE


@rule
def loaded(known: State, man: int, slot: int) -> int:
    me = known.men[man]
    return me.rounds if slot == me.hand else me.stowed[slot]


@rule
def odds_with(
    town: Town, known: State, man: int, slot: int, target: int, tenths: int, cover: bool
) -> int:
    """From this far off, with half a full volley, since a load should last."""
    weapon, me = town.profiles[man].weapons[slot], known.men[man]
    if not in_range(weapon, tenths):
        return 0
    rounds, prone = (weapon.volley + 1) // 2, known.men[target].prone
    skill, aimed = town.profiles[man].skill, me.aim > 0 and slot == me.hand
    odds = sum(terms(town.gunfire, weapon, tenths, rounds, prone, cover, me.wounds, skill, aimed))
    # A long shot is given every round.
    rest = town.gunfire.per_round * (weapon.volley - rounds) if is_gun(weapon) else 0
    return max(0, odds, (odds + rest) // 2)


@rule
def point_blank(town: Town, weapon: Weapon) -> int:
    """As close as is worth going."""
    return town.walk // 2 if weapon.range == NONE else min(town.walk // 2, weapon.range * 3 // 4)


@rule
def odds_up_close(town: Town, known: State, man: int, target: int) -> int:
    """With the best of his weapons, and no wall between them."""
    best, profile, horse = 0, town.profiles[man], known.men[target].horse
    cover = horse != NONE and town.steeds[horse].cover
    for slot in range(profile.weapon_count):
        close = point_blank(town, profile.weapons[slot])
        best = max(best, odds_with(town, known, man, slot, target, close, cover))
    return best


@rule
def is_fair_game(town: Town, known: State, man: int, target: int) -> bool:
    return not is_lawman(town, man) or known.men[target].wanted or known.men[man].dander


@rule
def is_covered(town: Town, known: State, man: int, target: int) -> bool:
    mark = known.men[target]
    if mark.horse != NONE and town.steeds[mark.horse].cover:
        return True
    return in_cover(town, mark.at, known.men[man].at)


@rule
def best_weapon(town: Town, known: State, man: int, target: int) -> tuple[int, int]:
    """Its slot, and the odds, for a man in sight. The cards to switch and to load count."""
    me, profile = known.men[man], town.profiles[man]
    tenths, cover = distance(me.at, known.men[target].at), is_covered(town, known, man, target)
    best, best_odds, most = me.hand, 0, 0.0
    for slot in range(profile.weapon_count):
        weapon = profile.weapons[slot]
        odds = odds_with(town, known, man, slot, target, tenths, cover)
        lost = (slot != me.hand) + (is_gun(weapon) and loaded(known, man, slot) == 0)
        shots = min(SHOTS, weapon.chambers) if is_gun(weapon) else SHOTS
        value = odds * max(0.3, 1 + PUNCH * weapon.wound) * shots / (shots + 1) * DELAY**lost
        if value > most:
            best, best_odds, most = slot, odds, value
    return best, best_odds


@rule
def switch_to(town: Town, known: State, move: Move, slot: int) -> bool:
    weapon = town.profiles[known.active].weapons[slot]
    return slot != known.men[known.active].hand and attempt(
        town, known, move, Action.SWITCH, weapon.number
    )


@rule
def is_riding_by(town: Town, known: State, target: int) -> bool:
    """With loot, and too far from any zone of his side's to get there in one ride."""
    rider = known.men[target]
    if rider.horse == NONE or not burden(town, known, target):
        return False
    for number in range(town.goal_count):
        goal = town.goals[number]
        if goal.side == town.profiles[target].side and goal.kind == GoalKind.BRING:
            way_out = entrance(town, goal, rider.at)
            if within(rider.at, way_out, town.steeds[rider.horse].pace):
                return False
    return in_a_bound(town, HORSE_CARD) > in_a_bound(town, MANS_CARD + known.active)


@rule
def may_be_arrested(town: Town, known: State, man: int, target: int) -> bool:
    """Were the lawman to get to him."""
    suspect = known.men[target]
    lawful = town.actions >> Action.ARREST & 1 != 0 and is_lawman(town, man) and suspect.wanted
    return lawful and in_the_open(suspect) and gives_up(suspect)


@rule
def lay_hands_on(town: Town, known: State, move: Move) -> bool:
    """Arrest an outlaw or free a friend, if there is one in reach."""
    for other in range(town.men if town.actions & HANDS_ON else 0):
        man = known.men[other]
        action = int(Action.FREE if man.status == Status.CAPTIVE else Action.ARREST)
        near = within(known.men[known.active].at, man.at, town.reach)
        if near and attempt(town, known, move, action, other):
            return True
    return False


@rule
def run_to_arrest(town: Town, scout: Scout, known: State, move: Move, target: int) -> bool:
    """If he can get there before the man can fight again."""
    me, suspect = known.men[known.active], known.men[target]
    if not may_be_arrested(town, known, known.active, target):
        return False
    moves = suspect.down + (not suspect.drawn) - me.prone - (me.horse != NONE)
    if not town.profiles[known.active].weapon_count:
        moves = MAX_INCHES * TENTHS
    if suspect.horse != NONE or not within(
        me.at, suspect.at, max(0, moves) * town.walk + town.reach
    ):
        return False
    return (
        get_up(town, known, move)
        or attempt(town, known, move, Action.DISMOUNT, NONE)
        or walk_up_to(town, scout, known, move, suspect.at)
    )
