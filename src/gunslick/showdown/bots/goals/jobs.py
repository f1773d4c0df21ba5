"""From what the goals put on a thing to the job that it calls for, and that job's worth."""

from gunslick.core.rule import rule
from gunslick.showdown.bots.goals.appraisal import WHOLE, appraise, count, of_man
from gunslick.showdown.pathfinding.errand import Errand, Job
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.rules.geometry import NOWHERE, Point, distance
from gunslick.showdown.rules.ground import NONE, inside
from gunslick.showdown.rules.loot import bearer_of
from gunslick.showdown.rules.state import Man, State, Status, in_play, in_the_open, is_present
from gunslick.showdown.rules.town import Town, is_lawman

OPPOSITION = 0.5 * WHOLE  # what it is worth to be rid of all rivals, points apart
A_GUN = 0.3 * WHOLE  # what one more man on the table is worth
KEY_MAN = WHOLE  # at stake on a man who gets an escort
# Shares of what is at stake.
CARE, CARE_WHEN_BEHIND, ESCORT, PROWLER, RUNAWAY = 0.25, 0.15, 0.1, 0.25, 0.3


@rule
def list_jobs(town: Town, scout: Scout, known: State) -> None:
    # To guard what it has is not enough for a side that is behind.
    care = CARE if appraise(town, scout, known) else CARE_WHEN_BEHIND
    for man in range(town.men):
        if town.profiles[man].side == known.side:
            job_for_a_friend(of_man(town, scout, man), known.men[man])
        else:
            job_for_a_rival(town, scout, known, man, care)
    for piece in range(town.pieces):
        if known.loot[piece].gone_with == NONE and known.loot[piece].at != NOWHERE:
            job_for_a_piece(town, scout, known, piece, care)
    for slot in range(town.pieces + town.men, scout.errand_count):
        job_for_a_zone(town, scout, known, scout.errands[slot])


@rule
def give(errand: Errand, job: Job, value: float) -> None:
    if value > 0 and errand.at != NOWHERE:
        errand.job, errand.worth = job, errand.worth + int(value)


@rule
def job_for_a_friend(errand: Errand, man: Man) -> None:
    if man.status == Status.CAPTIVE:
        give(errand, Job.FREE, errand.pay + errand.spite + A_GUN)
    elif in_the_open(man) and errand.pay + errand.kept + errand.risk >= KEY_MAN:
        give(errand, Job.ESCORT, ESCORT * (errand.pay + errand.kept + errand.risk))


@rule
def job_for_a_rival(town: Town, scout: Scout, known: State, man: int, care: float) -> None:
    errand, rival = of_man(town, scout, man), known.men[man]
    if rival.status == Status.CAPTIVE:
        give(errand, Job.GUARD, care * (errand.risk + errand.kept))
        mark_prowlers(town, scout, known, errand.at, errand.risk + errand.kept)
    elif is_present(rival):
        # Whatever the points, the side that is left alone on the table has them all.
        share = OPPOSITION / (town.sides - 1) / count(men_of(town, known, town.profiles[man].side))
        errand.job = Job.HUNT
        errand.worth += int(errand.pay + errand.spite + RUNAWAY * errand.risk + share)
        if errand.kept > errand.pay + errand.risk:  # he is wanted alive
            errand.worth -= errand.kept


@rule
def men_of(town: Town, known: State, side: int) -> int:
    """A mask of those in play."""
    men = 0
    for man in range(town.men):
        if town.profiles[man].side == side and in_play(known.men[man]):
            men |= 1 << man
    return men


@rule
def job_for_a_piece(town: Town, scout: Scout, known: State, piece: int, care: float) -> None:
    errand, bearer = scout.errands[piece], bearer_of(known, piece)
    prize = errand.pay + errand.spite + errand.risk // 2 if errand.goal != NONE else 0
    loss = errand.risk + errand.kept if errand.risk else 0
    if bearer != NONE and town.profiles[bearer].side != known.side:
        of_man(town, scout, bearer).worth += max(prize + errand.risk // 2, loss + errand.kept)
    elif bearer != NONE:
        give(errand, Job.ESCORT, ESCORT * max(prize, loss))
    else:
        if prize:
            give(errand, Job.FETCH, prize)
        else:
            give(errand, Job.GUARD, care * loss)
        mark_prowlers(town, scout, known, errand.at, loss)


@rule
def mark_prowlers(town: Town, scout: Scout, known: State, at: Point, loss: int) -> None:
    """A rival is the more worth stopping, the nearer he is to what he is after."""
    for man in range(town.men if loss else 0):
        rival = known.men[man]
        if town.profiles[man].side == known.side or not in_the_open(rival):
            continue
        if town.handled[town.profiles[man].side] or not is_lawman(town, man):
            moves = max(0, distance(rival.at, at) - town.reach) / town.walk
            of_man(town, scout, man).worth += int(PROWLER * loss / (1 + moves))


@rule
def job_for_a_zone(town: Town, scout: Scout, known: State, errand: Errand) -> None:
    give(errand, Job.HOLD, errand.pay + errand.risk)
    for man in range(town.men):
        if intrudes(town, known, man, town.goals[errand.goal].zone):
            of_man(town, scout, man).worth += errand.worth // 2


@rule
def intrudes(town: Town, known: State, man: int, zone: int) -> bool:
    rival = known.men[man]
    about = town.profiles[man].side != known.side and in_the_open(rival)
    return about and inside(town.ground, zone, rival.at)
