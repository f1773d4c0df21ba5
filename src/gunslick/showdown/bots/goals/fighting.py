"""Whom a man would shoot, what that card is worth, and how he goes about it."""

from gunslick.core.rule import rule
from gunslick.showdown.bots.arms import (
    CERTAIN,
    best_weapon,
    is_covered,
    is_fair_game,
    is_riding_by,
    odds_up_close,
    odds_with,
    point_blank,
    switch_to,
)
from gunslick.showdown.bots.goals.appraisal import of_man
from gunslick.showdown.bots.goals.running import SPARE
from gunslick.showdown.bots.gunplay import WORTH_A_SHOT, rounds_to_fire, work_the_gun
from gunslick.showdown.bots.pace import cards_left
from gunslick.showdown.bots.tactics import attempt, idle, take_aim
from gunslick.showdown.pathfinding.errand import Job
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.rules.geometry import distance
from gunslick.showdown.rules.ground import NONE, in_sight
from gunslick.showdown.rules.law import law_lives
from gunslick.showdown.rules.move import Action, Move
from gunslick.showdown.rules.state import Man, State, held, is_able
from gunslick.showdown.rules.town import Offence, Town, are_rivals

FIRST_HIT, LATER_HIT = 0.45, 0.25
VOLLEYS = 4  # from one load
FORLORN = 6  # per cent
UNDER_FIRE = 20  # per cent, of all the guns on him together
RAKED = 100  # the same, for a man who will have to get up again
PINNED, RETURN_FIRE = 20, 15  # per cent: of his aimed shot, and of ours at him
WORTH_LYING = 10  # per cent that it must take off


@rule
def harm(rival: Man) -> float:
    """How much of putting him out of play a hit does."""
    return min(1.0, FIRST_HIT + LATER_HIT * rival.wounds)


@rule
def threat(town: Town, known: State, rival: int) -> int:
    """His chance to hit the man in turn, who is in his sight."""
    gunman, man = known.men[rival], known.active
    ready = gunman.drawn and gunman.down <= 1 and not known.men[man].hidden
    if not (ready and is_fair_game(town, known, rival, man)):
        return 0
    tenths, cover = distance(gunman.at, known.men[man].at), is_covered(town, known, rival, man)
    return odds_with(town, known, rival, gunman.hand, man, tenths, cover) // (1 + gunman.down)


@rule
def pick_mark(town: Town, scout: Scout, known: State, at_stake: float) -> tuple[int, float, int]:
    """The man most worth a shot or NONE, that worth, and the odds of all the guns on the firer.

    `at_stake` is what the side loses if the firer is hit.
    """
    man, best, most, guns = known.active, NONE, 0.0, 0
    for other in range(town.men):
        errand, rival = of_man(town, scout, other), known.men[other]
        if errand.job != Job.HUNT or rival.hidden:
            continue
        if not in_sight(town.ground, known.men[man].at, rival.at):
            continue
        danger = threat(town, known, other)
        guns += danger
        if errand.worth > 0 and is_fair_game(town, known, man, other):
            odds = best_weapon(town, known, man, other)[1]
            value = (errand.worth * harm(rival) + at_stake * danger / CERTAIN) * odds / CERTAIN
            if value > most:
                best, most = other, value
    return best, most, guns


@rule
def pinned_by(town: Town, known: State) -> int:
    """The rival whose aim he had better spoil with a shot than walk into, or NONE."""
    man, worst, most = known.active, NONE, PINNED
    for other in range(town.men if town.gunfire.aim else 0):
        rival = known.men[other]
        covers = rival.aim > 0 and (rival.aim_at == NONE or rival.aim_at == man)
        if not (covers and are_rivals(town, man, other) and is_fair_game(town, known, man, other)):
            continue
        danger = threat(town, known, other)
        seen = danger > most and in_sight(town.ground, rival.at, known.men[man].at)
        if seen and best_weapon(town, known, man, other)[1] >= RETURN_FIRE:
            worst, most = other, danger
    return worst


@rule
def attack(town: Town, known: State, move: Move, target: int) -> bool:
    man = known.active
    slot, odds = best_weapon(town, known, man, target)
    if switch_to(town, known, move, slot):
        return True
    # Aiming costs no shot at a rider, who draws it on the next Horse Card.
    patient = odds < town.gunfire.aim or is_riding_by(town, known, target)
    if patient and not known.men[man].aim and take_aim(town, known, move, target):
        return True
    usual = max(1, held(town, known, man).chambers // VOLLEYS)
    last = known.men[man].aim > 0 or cards_left(town, known, man) == 1
    rounds = known.men[man].rounds if last else rounds_to_fire(town, known, target, usual)
    return work_the_gun(town, known, move, target, rounds)


@rule
def should_close(town: Town, known: State, target: int) -> bool:
    """Whether the better odds repay the way, within the cards that a hit from here would take."""
    man, me = known.active, known.men[known.active]
    slot, odds = best_weapon(town, known, man, target)
    if odds >= WORTH_A_SHOT and odds >= threat(town, known, target) > 0:
        return False  # it would do the rival as much good
    close = point_blank(town, town.profiles[man].weapons[slot])
    way = distance(me.at, known.men[target].at) - close
    cards = max(1.0, way / town.walk) + 2 * me.prone
    fight = min(CERTAIN / max(1, odds), cards_left(town, known, man))
    better = odds_up_close(town, known, man, target)
    return (odds < FORLORN and better > 2 * odds) or better * (fight - cards) > odds * fight


@rule
def take_cover(town: Town, known: State, move: Move, guns: int, stays: bool) -> bool:
    """Lying down spoils their aim and not his, but it costs a card to get up again."""
    if guns < (UNDER_FIRE if stays else RAKED) or town.gunfire.prone < WORTH_LYING:
        return False
    for other in range(town.men):
        rival = known.men[other]
        if not (are_rivals(town, known.active, other) and is_able(rival) and not rival.hidden):
            continue
        exposed = not is_covered(town, known, other, known.active)
        if (
            exposed
            and threat(town, known, other)
            and in_sight(town.ground, rival.at, known.men[known.active].at)
        ):
            return cards_left(town, known, known.active) > SPARE and attempt(
                town, known, move, Action.PRONE, NONE
            )
    return False


@rule
def may_go_armed(town: Town, known: State, man: int) -> bool:
    """Whether a drawn weapon would cost him nothing with the law."""
    if known.men[man].wanted or known.men[man].hidden or not law_lives(town, known):
        return True
    for number in range(town.ordinance_count):
        if town.ordinances[number].forbids == Offence.DRAWN_GUN:
            return False
    return True


@rule
def stand_ready(town: Town, known: State, move: Move) -> bool:
    man = known.active
    return (
        may_go_armed(town, known, man) and attempt(town, known, move, Action.DRAW, NONE)
    ) or idle(town, known, move)
