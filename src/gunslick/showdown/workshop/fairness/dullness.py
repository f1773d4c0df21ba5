"""Whether a dull way to play pays, and whether a side has anything to do."""

from collections.abc import Iterator
from typing import NamedTuple

from gunslick.core.wording import within
from gunslick.lab.reports.findings import Findings
from gunslick.lab.statistics import Z
from gunslick.showdown.bots.choose import BOTS, STYLES
from gunslick.showdown.bots.marshal.contest import lead
from gunslick.showdown.bots.marshal.finding import waiters
from gunslick.showdown.bots.marshal.mix import Strategy, only
from gunslick.showdown.bots.marshal.plan import NEVER, Plan, Stage
from gunslick.showdown.bots.marshal.playouts import Playouts
from gunslick.showdown.bots.marshal.repertoire import cards_in_a_bound
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.town import has_gold
from gunslick.showdown.workshop.fairness.bench import afforded, deputies, with_side, won

GAMES = 1_500
PAYS = 0.05  # of the games, more than a deputy wins
IDLE, SLOW = 0.7, 0.55  # shares of cards spent waiting: a side's in all, and everybody's early
STALLS = 0.25  # of games reach sundown
WORTH_TELLING = 0.1  # of the games, for a side that does nothing

WAITING, NOTHING = "waiting", "nothing"
DULL = {"camper": "camping", WAITING: "lying in wait"}
SITS_STILL = Plan(
    patience=NEVER,
    until=Stage.NEVER,
    convoy=True,
    ambush=True,
    from_post=NEVER,
    dash=0,
    borrow=NONE,
)


class Trial(NamedTuple):
    """One way to play one side, with deputies in the other seats."""

    side: int
    way: str
    wins: float
    gain: float  # over a deputy
    margin: float  # of the gain, at 95%


def try_the_ways(playouts: Playouts) -> Iterator[Trial]:
    town, games = playouts.scenario.town, afforded(playouts, GAMES)
    usual = won(playouts, deputies(town), games, 1)
    for side, waiting in enumerate(waiters(playouts)):
        ways: dict[str, Strategy] = {BOTS[style]: only(Plan(style)) for style in STYLES}
        ways[WAITING] = waiting
        if side == town.gangs or not has_gold(town):  # no gang gets the gold by sitting still
            ways[NOTHING] = only(SITS_STILL)
        for way, strategy in ways.items():
            wins = won(playouts, with_side(deputies(town), side, strategy), games, 1)[side]
            gain, error = lead(wins, usual[side])
            yield Trial(side, way, float(wins.mean()), gain, Z * error)


def of_the_ways(names: tuple[str, ...], trials: list[Trial]) -> Iterator[str]:
    for side, name in enumerate(map(within, names)):
        own = {trial.way: trial for trial in trials if trial.side == side}
        still = own.get(NOTHING)
        dull = max((own[way] for way in DULL), key=lambda trial: trial.gain)
        if still and still.wins > WORTH_TELLING and still.gain + still.margin >= 0:
            yield (
                f"There is nothing to do for {name}: sitting still wins {_beside(still)}. "
                "Give that side a goal that it must move for."
            )
        elif dull.gain > max(PAYS, dull.margin):
            yield f"A dull plan pays for {name}: {DULL[dull.way]} wins {_beside(dull)}."


def _beside(trial: Trial) -> str:
    return f"{trial.wins:.0%} among deputies, and a deputy {trial.wins - trial.gain:.0%}"


def of_good_play(playouts: Playouts, marshals: Findings) -> Iterator[str]:
    town, names = playouts.scenario.town, playouts.scenario.cast.sides.names
    lively = {
        key: row.cells["value"].value for key, row in marshals.tables["liveliness"].rows.items()
    }
    start, waits = lively["action"] or 0, lively["waits"] or 0
    if start > cards_in_a_bound(town) * 1.25 or waits > SLOW:
        cure = "a quicker getaway" if has_gold(town) else "points for holding the ground between"
        yield (
            f"Played well, it is slow: nobody shoots or steals until card {start:.0f}, and "
            f"{waits:.0%} of early cards are spent waiting. Make going first pay, as by {cure}."
        )
    if (late := marshals.endings.get("sundown", 0) / marshals.totals.games) > STALLS:
        yield f"Played well, {late:.0%} of games last until sundown."
    for name, row in zip(names, marshals.tables["waits"].rows.values(), strict=True):
        if (idle := row.cells["all"].value or 0) > IDLE:
            yield (
                f"Played well, there is next to nothing to do for {within(name)}: "
                f"{idle:.0%} of that side's cards are spent waiting."
            )
