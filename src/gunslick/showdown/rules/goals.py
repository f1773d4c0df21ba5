"""What the sides score, and what they still could."""

from gunslick.core.events import Log, note
from gunslick.core.rule import rule
from gunslick.showdown.rules.events import Event
from gunslick.showdown.rules.ground import NONE, inside
from gunslick.showdown.rules.state import State, Status, in_play, is_able
from gunslick.showdown.rules.town import Goal, GoalKind, Town, has_gold

A_WIN = 1 << 50  # weighs more than all the points that a scenario can have


@rule
def worth(town: Town, goal: Goal, subject: int) -> int:
    """The subject is a piece, a man, or NONE for a zone that is held."""
    return goal.points * (town.loot[subject].value if goal.loot else 1)


@rule
def subjects(goal: Goal) -> int:
    return goal.loot | goal.men


@rule
def score(town: Town, state: State, number: int, subject: int, times: int, log: Log) -> None:
    goal = town.goals[number]
    points = times * worth(town, goal, subject)
    state.points[goal.side] += points
    if points and not has_gold(town):  # whose one point is told as the win
        note(log, Event.SCORE, goal.side, points, number, subject)
    if subject == NONE:
        state.met[number] += times
    else:
        state.met[number] |= 1 << subject
    if goal.wins and state.met[number] == subjects(goal):
        state.victors |= 1 << goal.side


@rule
def counts(goal: Goal, kind: GoalKind, subject: int) -> bool:
    return goal.kind == kind and subjects(goal) >> subject & 1 != 0


@rule
def score_brought(town: Town, state: State, side: int, piece: int, zone: int, log: Log) -> None:
    for number in range(town.goal_count):
        goal = town.goals[number]
        if counts(goal, GoalKind.BRING, piece) and goal.side == side and goal.zone == zone:
            score(town, state, number, piece, 1, log)


@rule
def is_a_way_out(town: Town, state: State, goal: Goal, man: int) -> bool:
    """Whether the goal lets him leave from where he is."""
    return counts(goal, GoalKind.ESCAPE, man) and inside(town.ground, goal.zone, state.men[man].at)


@rule
def score_escaped(town: Town, state: State, man: int, log: Log) -> None:
    for number in range(town.goal_count):
        if is_a_way_out(town, state, town.goals[number], man):
            score(town, state, number, man, 1, log)


@rule
def score_defeated(town: Town, state: State, man: int, log: Log) -> None:
    for number in range(town.goal_count):
        if counts(town.goals[number], GoalKind.DEFEAT, man):
            score(town, state, number, man, 1, log)


@rule
def sides_in(town: Town, state: State, zone: int) -> int:
    """A mask of those with an able man there. To count a hidden one would give him away."""
    sides = 0
    for number in range(town.men):
        man = state.men[number]
        if is_able(man) and not man.hidden and inside(town.ground, zone, man.at):
            sides |= 1 << town.profiles[number].side
    return sides


@rule
def score_held(town: Town, state: State, log: Log) -> None:
    for number in range(town.goal_count):
        goal = town.goals[number]
        if goal.kind == GoalKind.HOLD and sides_in(town, state, goal.zone) == 1 << goal.side:
            score(town, state, number, NONE, 1, log)


@rule
def is_kept(state: State, goal: Goal, subject: int) -> bool:
    """A piece that left with one of the side's own men is safe, unless it was scored as brought."""
    if goal.men:
        status = state.men[subject].status
        return status != Status.DEAD and status != Status.LEFT
    loot = state.loot[subject]
    return loot.gone_with == NONE or (loot.gone_with == goal.side and not loot.brought)


@rule
def score_kept(town: Town, state: State, lost_loot: int, lost_men: int, log: Log) -> None:
    """The masks are of what counts as gone though it is still on the table."""
    for number in range(town.goal_count):
        goal = town.goals[number]
        left = (goal.loot & ~lost_loot) | (goal.men & ~lost_men)
        for subject in range(max(town.pieces, town.men)):
            if goal.kind == GoalKind.KEEP and left >> subject & 1 and is_kept(state, goal, subject):
                score(town, state, number, subject, 1, log)


@rule
def sides_in_play(town: Town, state: State) -> int:
    sides = 0
    for man in range(town.men):
        if in_play(state.men[man]):
            sides |= 1 << town.profiles[man].side
    return sides


@rule
def men_at_stake(town: Town, state: State, sides: int) -> int:
    """Those of these sides who are in play, or whom a friend may yet free."""
    men = 0
    for man in range(town.men):
        about = in_play(state.men[man]) or state.men[man].status == Status.CAPTIVE
        if about and sides >> town.profiles[man].side & 1:
            men |= 1 << man
    return men


@rule
def loot_at_stake(town: Town, state: State) -> int:
    pieces = 0
    for piece in range(town.pieces):
        if state.loot[piece].gone_with == NONE:
            pieces |= 1 << piece
    return pieces


@rule
def a_point_is_open(town: Town, state: State, sides: int) -> bool:
    """With these sides in play. Loot that is kept is at stake only through another goal."""
    men, pieces = men_at_stake(town, state, sides), loot_at_stake(town, state)
    for number in range(town.goal_count):
        goal = town.goals[number]
        at_work = sides >> goal.side & 1 != 0
        if goal.kind == GoalKind.HOLD:
            if at_work:
                return True
        elif goal.men & men or (goal.kind == GoalKind.BRING and at_work and goal.loot & pieces):
            return True
    return False


@rule
def worth_keeping(town: Town, side: int, is_loot: bool, subject: int) -> int:
    total = 0
    for number in range(town.goal_count):
        goal = town.goals[number]
        if (
            goal.side == side
            and counts(goal, GoalKind.KEEP, subject)
            and (goal.loot != 0) == is_loot
        ):
            total += worth(town, goal, subject)
    return total


@rule
def best_zone(town: Town, side: int, kind: GoalKind, subject: int) -> int:
    """Where the side would take this piece or this man for the most. NONE if it would not."""
    best, most = NONE, worth_keeping(town, side, kind == GoalKind.BRING, subject) - 1
    for first in range(town.goal_count):
        zone, total = town.goals[first].zone, 0
        if town.goals[first].side != side or not counts(town.goals[first], kind, subject):
            continue
        for number in range(town.goal_count):
            goal = town.goals[number]
            if goal.side == side and goal.zone == zone and counts(goal, kind, subject):
                total += worth(town, goal, subject) + A_WIN * goal.wins
        if total > most:
            best, most = zone, total
    return best


@rule
def score_unopposed(town: Town, state: State, side: int, log: Log) -> None:
    """All that is left to bring, to escape and to hold; then what others have kept even so."""
    pieces, brought, escaped = loot_at_stake(town, state), 0, 0
    for piece in range(town.pieces):
        zone = best_zone(town, side, GoalKind.BRING, piece) if pieces >> piece & 1 else NONE
        if zone != NONE:
            brought |= 1 << piece
            score_brought(town, state, side, piece, zone, log)
    men = men_at_stake(town, state, 1 << side)
    for man in range(town.men):
        zone = best_zone(town, side, GoalKind.ESCAPE, man) if men >> man & 1 else NONE
        for number in range(town.goal_count):
            if town.goals[number].zone == zone and counts(town.goals[number], GoalKind.ESCAPE, man):
                escaped |= 1 << man
                score(town, state, number, man, 1, log)
    for number in range(town.goal_count):
        if town.goals[number].kind == GoalKind.HOLD and town.goals[number].side == side:
            score(town, state, number, NONE, town.bounds - state.bound + 1, log)
    score_kept(town, state, brought, escaped, log)
