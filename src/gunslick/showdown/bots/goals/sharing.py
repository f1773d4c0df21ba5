"""Which errand is a man's: the best worth for its cards, shared out among the side's men."""

from gunslick.core.rule import rule
from gunslick.showdown.bots.aims import nearer
from gunslick.showdown.bots.arms import CERTAIN, is_fair_game, may_be_arrested, odds_up_close
from gunslick.showdown.bots.goals.appraisal import of_man
from gunslick.showdown.bots.goals.fighting import harm
from gunslick.showdown.bots.goals.jobs import ESCORT
from gunslick.showdown.bots.goals.running import should_run
from gunslick.showdown.bots.pace import cards_left, cards_to, cards_to_bring, in_a_bound
from gunslick.showdown.pathfinding.errand import Job
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.rules.geometry import NOWHERE, Point
from gunslick.showdown.rules.ground import NONE, hideout_at
from gunslick.showdown.rules.law import law_lives
from gunslick.showdown.rules.loot import bearer_of, burden
from gunslick.showdown.rules.state import State, is_present
from gunslick.showdown.rules.town import MANS_CARD, Town, is_lawman

HOLDING, WATCHING, FREEING = 7, 16, 5  # cards that the job is reckoned at, once he is there
HOPE = 2.5  # a guess at the cards that an errand takes may be too high by this factor
TOO_LATE = 0.05  # of an errand's worth, if there seems to be no time for it
IN_CASE = 0.3  # of a rival's worth, while he cannot be shot at
BOLDNESS = 2
LOATH = 0.7  # of a hunt's worth, if it would make an outlaw of him


@rule
def errand_of(town: Town, scout: Scout, known: State, man: int) -> tuple[int, float]:
    """Its number, or NONE, and what a card spent on it is worth. His own number means to run."""
    piece = best_burden(town, scout, known, man)
    if piece != NONE:
        errand = scout.errands[piece]
        cards = cards_to(town, known, man, town.goals[errand.goal].spot)
        return piece, (errand.pay + errand.spite + errand.risk) / (1 + cards)
    if should_run(town, scout, known, man):
        errand = of_man(town, scout, man)
        cards = cards_to(town, known, man, town.goals[errand.goal].spot)
        return town.pieces + man, (errand.pay + errand.spite + errand.risk) / (1 + cards)
    slot, rate = share_out(town, scout, known, man)
    quarry, sport = best_quarry(town, scout, known, man)
    if not (known.men[man].wanted or is_lawman(town, man) or not law_lives(town, known)):
        sport *= LOATH
    return (town.pieces + quarry, sport) if sport > rate else (slot, rate)


@rule
def best_burden(town: Town, scout: Scout, known: State, man: int) -> int:
    """The piece that he has with him and would get most for bringing, or NONE."""
    best, pieces = NONE, burden(town, known, man)
    for piece in range(town.pieces if pieces else 0):
        errand = scout.errands[piece]
        wanted = pieces >> piece & 1 and errand.goal != NONE and errand.job != Job.NONE
        if wanted and (best == NONE or errand.pay > scout.errands[best].pay):
            best = piece
    return best


@rule
def share_out(town: Town, scout: Scout, known: State, man: int) -> tuple[int, float]:
    """The best pair of a man and an errand is matched, and so on until it is this man's turn."""
    free = 1 << man
    for other in range(town.men):
        ours = town.profiles[other].side == known.side and is_present(known.men[other])
        if ours and best_burden(town, scout, known, other) == NONE:
            free |= 1 << other
    for slot in range(scout.errand_count):
        scout.errands[slot].hands = 0
    while True:
        taker, taken, best, most = NONE, NONE, 0.0, 0.0
        for slot in range(scout.errand_count):
            job = scout.errands[slot].job
            for other in range(0 if job == Job.NONE or job == Job.HUNT else town.men):
                rate = rate_of(town, scout, known, other, slot) if free >> other & 1 else 0.0
                in_bound = rate * in_a_bound(town, MANS_CARD + other) if rate else 0.0
                if in_bound > most:
                    taker, taken, best, most = other, slot, rate, in_bound
        if taker in (man, NONE):
            return taken, best
        free &= ~(1 << taker)
        scout.errands[taken].hands += 1


@rule
def rate_of(town: Town, scout: Scout, known: State, man: int, slot: int) -> float:
    errand = scout.errands[slot]
    if slot == town.pieces + man or (slot < town.pieces and bearer_of(known, slot) == man):
        return 0.0
    cards = cards_to(town, known, man, errand.at)
    one_mans = errand.job == Job.FETCH or errand.job == Job.FREE
    if not one_mans or errand.hands:  # he is to stand by
        if errand.job != Job.HOLD and not town.profiles[man].weapon_count:
            return 0.0
        value = errand.worth * (ESCORT if one_mans else 1.0) / (1 + errand.hands) ** 2
        return value / (cards + (HOLDING if errand.job == Job.HOLD else WATCHING))
    if errand.job == Job.FREE:
        return errand.worth / (cards + FREEING)
    cards += cards_to_bring(town, known, man, slot, town.goals[errand.goal].spot)
    in_time = cards <= HOPE * cards_left(town, known, man)
    return errand.worth * (1.0 if in_time else TOO_LATE) / (1 + cards)


@rule
def best_quarry(town: Town, scout: Scout, known: State, man: int) -> tuple[int, float]:
    """A man whose life is worth more to his side than his quarry's does not go looking for him."""
    best, most, me = NONE, 0.0, of_man(town, scout, man)
    for other in range(town.men):
        errand, rival = of_man(town, scout, other), known.men[other]
        if errand.job != Job.HUNT or errand.worth <= 0 or me.kept > BOLDNESS * errand.worth:
            continue
        if rival.hidden:
            errand.at = unsearched(town, known, known.men[man].at)
        odds = odds_up_close(town, known, man, other)
        if may_be_arrested(town, known, man, other):
            odds = CERTAIN
        if errand.at == NOWHERE or odds <= 0:
            continue
        cards = cards_to(town, known, man, errand.at) + CERTAIN / odds / harm(rival)
        rate = errand.worth / cards
        if rival.hidden or not is_fair_game(town, known, man, other):
            rate *= IN_CASE
        if rate > most:
            best, most = other, rate
    return best, most


@rule
def unsearched(town: Town, known: State, start: Point) -> Point:
    """The nearest hideout that the side has not been through, or NOWHERE."""
    best = NOWHERE
    for number in range(town.hideout_count):
        spot = town.hideouts[number]
        if nearer(start, best, spot) != best:
            house = hideout_at(town.ground, spot)
            best = best if known.searched[house] >> known.side & 1 else spot
    return best
