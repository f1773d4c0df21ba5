"""When a man should make for the way out. His points for it will keep, as long as he lives."""

from gunslick.core.rule import clone, rule
from gunslick.showdown.bots.goals.appraisal import VICTORY, count, is_ahead, of_man
from gunslick.showdown.bots.goals.jobs import KEY_MAN, men_of
from gunslick.showdown.bots.pace import cards_left, cards_to
from gunslick.showdown.pathfinding.errand import Job
from gunslick.showdown.pathfinding.scout import Scout
from gunslick.showdown.rules.ending import count_up, end_if_decided
from gunslick.showdown.rules.geometry import Point
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.presence import leave
from gunslick.showdown.rules.state import Ending, State
from gunslick.showdown.rules.town import Town

DANGER = 0.6  # that a sound man who stays will not get away later
EVEN_FIGHT = 0.6  # the share of the points for a rival that a fight may bring
SLACK, SPARE = 1.3, 3  # what he allows for the way out: a factor, and cards on top


@rule
def should_run(town: Town, scout: Scout, known: State, man: int) -> bool:
    errand, me = of_man(town, scout, man), known.men[man]
    gain = errand.pay + errand.spite - errand.kept
    if errand.goal == NONE or gain < 0 or gain + errand.risk == 0:
        return False
    friends = men_of(town, known, known.side)
    late = is_late(town, known, man, town.goals[errand.goal].spot)
    if friends == 1 << man:
        # When the last man goes, the rivals have the table to themselves.
        winner = winner_without(town, scout, known, friends)
        if winner != known.side:
            return late and winner == NONE and not is_ahead(town, known)
        return late or not has_work(town, scout) or town.sides == 2
    if late:
        return True
    danger = DANGER * (1 + me.wounds + (town.profiles[man].weapon_count == 0))
    if danger * (gain + errand.risk) * count(friends) < work_left(town, scout):
        return False
    if me.wounds or not has_work(town, scout) or errand.pay >= KEY_MAN:
        return True
    return winner_without(town, scout, known, friends) == known.side


@rule
def is_late(town: Town, known: State, man: int, at: Point) -> bool:
    """Whether he has no card to spare, if he is to get there."""
    return SLACK * cards_to(town, known, man, at) + SPARE >= cards_left(town, known, man)


@rule
def has_work(town: Town, scout: Scout) -> bool:
    return work_left(town, scout) > 0


@rule
def work_left(town: Town, scout: Scout) -> float:
    """The points that men who stay may yet win for the side, or keep from its rivals."""
    total = 0.0
    for slot in range(scout.errand_count):
        errand = scout.errands[slot]
        if errand.job == Job.HUNT:
            total += EVEN_FIGHT * (errand.pay + errand.spite)
        elif errand.job == Job.FREE:
            total += errand.worth + (VICTORY if errand.pay >= VICTORY // town.men else 0)
        elif errand.job != Job.NONE:
            total += errand.worth
    return total


@rule
def winner_without(town: Town, scout: Scout, known: State, men: int) -> int:
    """Who would win if those of these men who may leave did, and nothing more were scored."""
    after = clone(known)
    for man in range(town.men):
        goal = of_man(town, scout, man).goal
        if men >> man & 1 and goal != NONE:
            after.men[man].at = town.goals[goal].spot
            leave(town, after, man, None)
    if not end_if_decided(town, after, None):
        count_up(town, after, Ending.SUNDOWN, None)
    return after.winner
