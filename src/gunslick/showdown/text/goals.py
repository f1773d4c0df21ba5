"""A side's goals in words, for its briefing."""

from collections.abc import Sequence

from gunslick.core.wording import counted, listed, within
from gunslick.showdown.scenario.cast import Cast, Roster
from gunslick.showdown.scenario.goals import SidesGoal
from gunslick.showdown.text.landmarks import called

MOST_NAMED = 4


def briefed(cast: Cast, goal: SidesGoal) -> str:
    """As in "Bring the payroll to the Trail: 2 points"."""
    return f"{task(cast, goal, own='your men')}: {reward(cast, goal)}."


def task(cast: Cast, goal: SidesGoal, own: str = "their men") -> str:
    written = goal.written
    zone = called(cast.zones.names[cast.zones.ids.index(written.zone)]) if written.zone else ""
    loot, men = _some(cast.loot, goal.loot, "pieces of loot"), _men(cast, goal, own)
    if len(goal.loot) == len(cast.pieces) > 2:
        loot = "the loot"
    return {
        "bring": f"Bring {loot} to {zone}",
        "escape": f"Get {men} away by {zone}",
        "defeat": f"Defeat {men}",
        "hold": f"Hold {zone}, with no rival there",
        "keep": f"Keep {loot} from being carried off" if loot else f"Keep {men} alive and here",
    }[written.kind]


def reward(cast: Cast, goal: SidesGoal) -> str:
    if cast.for_gold and goal.written.kind == "keep":
        return "that wins at sundown"
    written, several = goal.written, len(goal.loot) + len(goal.men) > 1
    worths = sorted({written.points * cast.pieces[piece].value for piece in goal.loot})
    least, most = (worths[0], worths[-1]) if worths else (written.points, written.points)
    points = counted(most, "point") if least == most else f"{least:,} to {most:,} points"
    each = " each" if several else " at the end of each bound" if written.kind == "hold" else ""
    if not written.wins:
        return points + each
    return f"{points}{each}, and all of them win at once" if several else "that wins at once"


def _men(cast: Cast, goal: SidesGoal, own: str) -> str:
    """Whole sides go by their own names."""
    sides = sorted({cast.roster[man][0] for man in goal.men})
    whole = [man for man, (side, _) in enumerate(cast.roster) if side in sides] == goal.men
    if whole and len(goal.men) > len(sides):
        return own if sides == [goal.side] else f"the men of {_some(cast.sides, sides, '')}"
    return _some(cast.men, goal.men, "men")


def _some(roster: Roster, numbers: Sequence[int], plural: str) -> str:
    names = [within(roster.names[number]) for number in numbers]
    if plural and len(names) > MOST_NAMED:
        names[MOST_NAMED - 1 :] = [f"{len(names) - MOST_NAMED + 1} more {plural}"]
    return listed(names) if names else ""
