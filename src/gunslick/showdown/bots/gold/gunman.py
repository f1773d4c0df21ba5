"""A gang's deputy. The man nearest the gold fetches it, and the others cover him."""

from gunslick.core.rule import rule
from gunslick.showdown.bots.footwork import walk_to, walk_up_to
from gunslick.showdown.bots.gold.ambush import lies_in_wait
from gunslick.showdown.bots.gold.fetching import fetch_gold, fetcher, get_down
from gunslick.showdown.bots.gunplay import (
    AT_THE_SACK,
    GETTING_AWAY,
    HARMLESS,
    HOSTILE,
    IN_THE_WAY,
    RIVAL,
    best_odds,
    shoot,
)
from gunslick.showdown.bots.nearest import nearest_free_horse
from gunslick.showdown.bots.tactics import (
    attempt,
    get_up,
    has_the_sack,
    idle,
    make_amends,
    scene_of_the_crime,
)
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.rules.ending import brings_a_posse
from gunslick.showdown.rules.geometry import within
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.law import law_hears, law_lives
from gunslick.showdown.rules.move import Action, Move
from gunslick.showdown.rules.state import State, gold_rider, is_able, is_present, sack
from gunslick.showdown.rules.town import Town, are_rivals, is_lawman

SEIZING_RANGE = 2  # moves from the sack within which a lawman must be dealt with first
TOO_FAR_TO_WALK = 4  # moves
GOOD_ODDS = 30  # per cent
PEACE = GETTING_AWAY + 1  # no man is menace enough to draw on


@rule
def gunmans_card(town: Town, scout: Scout, known: State, move: Move) -> bool:
    me = known.men[known.active]
    if sack(known).horse != NONE and attempt(town, known, move, Action.MOUNT, sack(known).horse):
        return True
    leader = fetcher(town, known, known.side)
    ours, least = has_the_sack(town, known, leader), provocation(town, known)
    target, menace, odds = pick_target(town, known, ours, least)
    fetching = leader == known.active
    # The man who could be hauling the gold has better things to do than take long shots.
    urgent = menace >= AT_THE_SACK and not (fetching and ours and odds < GOOD_ODDS)
    return (
        (not ours and tell_on_the_thief(town, known, move))
        or (urgent and shoot(town, known, move, target, menace))
        or (me.warned != 0 and make_amends(town, known, move, least == PEACE))
        or (fetching and fetch_gold(town, scout, known, move))
        or (menace >= HOSTILE and shoot(town, known, move, target, menace))
        or ((least == RIVAL or me.hidden) and attempt(town, known, move, Action.DRAW, NONE))
        or (lies_in_wait(town, scout, known) and idle(town, known, move))
        or (target == NONE and least != PEACE and go_in_after_the_thief(town, scout, known, move))
        or back_up(town, scout, known, move)
        or (target != NONE and shoot(town, known, move, target, menace))
        or idle(town, known, move)
    )


@rule
def provocation(town: Town, known: State) -> int:
    """The least menace that he will shoot at. It never rises, so he does not dither.

    Keeping the peace pays until the gold has been moved or his gang has bled. An outlaw has
    nothing left to lose.
    """
    if known.men[known.active].wanted or not law_lives(town, known):
        return RIVAL
    for man in range(town.men):
        if town.profiles[man].side == known.side and known.men[man].wounds:
            return HOSTILE
    return PEACE if sack(known).at == town.gold else IN_THE_WAY


@rule
def pick_target(town: Town, known: State, ours: bool, least: int) -> tuple[int, int, int]:
    """The man most worth a shot, his menace and the odds; or NONE, HARMLESS and 0."""
    target, menace, odds = NONE, HARMLESS, 0
    for other in range(0 if least == PEACE else town.men):
        threat = menace_to_a_gang(town, known, other, ours)
        chance = best_odds(town, known, other) if threat >= least else 0
        if threat * chance > menace * odds:
            target, menace, odds = other, threat, chance
    return target, menace, odds


@rule
def menace_to_a_gang(town: Town, known: State, other: int, ours: bool) -> int:
    """`ours` says whether our own side has the sack."""
    rival = known.men[other]
    if not are_rivals(town, known.active, other) or rival.hidden or not is_present(rival):
        return HARMLESS
    if brings_a_posse(town, known, other):
        return HARMLESS
    if gold_rider(known) == other:
        return GETTING_AWAY
    if not is_able(rival):
        return RIVAL
    if has_the_sack(town, known, other):
        return AT_THE_SACK
    if not is_lawman(town, other):
        return RIVAL if not rival.drawn else IN_THE_WAY if ours else HOSTILE
    if ours:
        return AT_THE_SACK if may_soon_seize(town, known, other) else IN_THE_WAY
    return HOSTILE if known.men[known.active].wanted or rival.dander else HARMLESS


@rule
def may_soon_seize(town: Town, known: State, lawman: int) -> bool:
    near = within(known.men[lawman].at, sack(known).at, SEIZING_RANGE * town.walk + town.reach)
    return near and town.seize and gold_rider(known) == NONE


@rule
def tell_on_the_thief(town: Town, known: State, move: Move) -> bool:
    """Let the law do the shooting, while he has kept out of trouble and the thief has too."""
    me = known.men[known.active]
    if me.wanted or me.drawn or me.hidden:
        return False
    thief = rival_at_the_sack(town, known)
    clean = thief != NONE and not known.men[thief].wanted
    return clean and law_hears(town, known) and attempt(town, known, move, Action.YELL, thief)


@rule
def rival_at_the_sack(town: Town, known: State) -> int:
    for other in range(town.men):
        if are_rivals(town, known.active, other) and has_the_sack(town, known, other):
            return other
    return NONE


@rule
def go_in_after_the_thief(town: Town, scout: Scout, known: State, move: Move) -> bool:
    """For a man who has no shot at him. A rider goes in only if his own side has a man there."""
    thief = rival_at_the_sack(town, known)
    if thief == NONE or gold_rider(known) != NONE:
        return False
    if known.men[known.active].horse != NONE:
        ours = has_the_sack(town, known, fetcher(town, known, known.side))
        return ours and get_down(town, scout, known, move)
    return get_up(town, known, move) or walk_to(
        town, scout, known, move, known.men[thief].at, town.walk // 2
    )


@rule
def back_up(town: Town, scout: Scout, known: State, move: Move) -> bool:
    """Get within pistol shot of the gold. A rider does that on Horse Cards."""
    me = known.men[known.active]
    if me.horse != NONE or get_up(town, known, move):
        return me.horse == NONE
    if gold_rider(known) != NONE or not within(me.at, sack(known).at, TOO_FAR_TO_WALK * town.walk):
        horse = nearest_free_horse(town, known, me.at)
        if horse != NONE and within(me.at, known.horses[horse].at, town.walk + town.reach):
            return attempt(town, known, move, Action.MOUNT, horse) or walk_up_to(
                town, scout, known, move, known.horses[horse].at
            )
    return walk_to(town, scout, known, move, scene_of_the_crime(town, scout, known), town.walk)
