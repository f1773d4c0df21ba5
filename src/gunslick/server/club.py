"""Standings and ratings, tallied from the results in the order in which the games finished."""

import asyncio
from collections import defaultdict
from dataclasses import astuple, dataclass
from functools import partial
from itertools import permutations
from typing import Any

from openskill.models import PlackettLuce

from gunslick.core.game import Json
from gunslick.server.store import club as stored
from gunslick.server.store.tables import Store

AT_A_TIME = 100
UNRATED = {"played on", "broken off", "lesson"}
# A rating is three deviations under the estimate, so it starts at this and is earned.
FIRST_RATING, POINTS_A_UNIT = 1000, 40

Owners = dict[str, tuple[int, str | None]]
_model = PlackettLuce()


@dataclass
class Standing:
    games: int = 0
    wins: int = 0
    mu: float = _model.mu
    sigma: float = _model.sigma
    purse: int = 0


def rating(mu: float, sigma: float) -> int:
    return round(FIRST_RATING + POINTS_A_UNIT * _model.rating(mu, sigma).ordinal())


def digests_in(results: list[stored.Result]) -> list[str]:
    seats = (seat for result in results for seat in result.outcome["seats"].values())
    return [digest for seat in seats for digest in seat["digests"]]


def rated_seats(outcome: Json, owners: Owners) -> dict[int, Json]:
    """By person. Empty unless two people met as rivals, with nobody in two seats."""
    sat = [
        (person, seat)
        for seat in outcome["seats"].values()
        for person in {owners[digest][0] for digest in seat["digests"] if digest in owners}
    ]
    rivals = len({seat["team"] for _, seat in sat}) > 1
    fair = len(dict(sat)) == len(sat) and UNRATED.isdisjoint(outcome["marks"])
    return dict(sat) if rivals and fair else {}


class Club:
    def __init__(self, store: Store) -> None:
        self._store, self._lock = store, asyncio.Lock()

    async def catch_up(self) -> None:
        reader = self._store.reader
        async with self._lock:
            while results := stored.untallied(
                reader, (was := stored.progress(reader)).tallied, AT_A_TIME
            ):
                rows, last = self._tally(results), results[-1].number
                await self._store.run(partial(stored.enter, was=was, tallied=last, rows=rows))

    def _tally(self, results: list[stored.Result]) -> dict[str, list[Any]]:
        reader = self._store.reader
        owners = stored.owners(reader, digests_in(results))
        standings: dict[tuple[str, int], Standing] = {}
        meetings, listed = [], []
        for result in results:
            game, seats = result.outcome["game"], rated_seats(result.outcome, owners)
            owned = any(digest in owners for digest in digests_in([result]))
            listed += [result.number] * (owned and "lesson" not in result.outcome["marks"])
            for person in seats.keys() - {person for kind, person in standings if kind == game}:
                standings[game, person] = Standing(*stored.standing(reader, game, person) or ())
            if seats:
                _rate([(standings[game, person], seat) for person, seat in seats.items()])
            meetings += [
                (one, game, other, 1, his["won"], theirs["won"])
                for (one, his), (other, theirs) in permutations(seats.items(), 2)
                if his["team"] != theirs["team"]
            ]
        whole = [(*key, *astuple(standing)) for key, standing in standings.items()]
        return {"standings": whole, "meetings": meetings, "listed": listed}


def _rate(players: list[tuple[Standing, Json]]) -> None:
    """Bots are left out, so people who all lose to one have drawn with each other."""
    teams: dict[int, list[tuple[Standing, Json]]] = defaultdict(list)
    for standing, seat in players:
        teams[seat["team"]].append((standing, seat))
    before = [[_model.rating(each.mu, each.sigma) for each, _ in team] for team in teams.values()]
    ranks: list[float] = [float(not team[0][1]["won"]) for team in teams.values()]
    for team, ratings in zip(teams.values(), _model.rate(before, ranks=ranks), strict=True):
        for (standing, seat), new in zip(team, ratings, strict=True):
            standing.mu, standing.sigma = new.mu, new.sigma
            standing.games += 1
            standing.wins += seat["won"]
            standing.purse += seat["winnings"]
