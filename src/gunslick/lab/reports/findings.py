"""The figures of one study. Those that every game has are worked out here."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gunslick.core.game import Json
from gunslick.core.wording import listed
from gunslick.lab.statistics import Estimate, Figures, listing, mean, quantile, share
from gunslick.lab.study import Study
from gunslick.lab.totals import Totals, by_first, by_seating, meeting


@dataclass(frozen=True)
class Findings:
    study: Study
    totals: Totals  # of one game at least

    @cached_property
    def wins(self) -> dict[str, int]:
        seats = enumerate(self.study.adapter.game.seats)
        return {seat: meeting(self.totals["winners"], 1 << number) for number, seat in seats}

    @property
    def draws(self) -> int:
        return int(self.totals["winners"][0])

    @cached_property
    def endings(self) -> dict[str, int]:
        counted, keys = self.totals["ending"].tolist(), list(self.study.adapter.endings)
        cut_off, *others = zip(keys, counted + [0] * (len(keys) - len(counted)), strict=True)
        return {key: n for key, n in [*others, cut_off] if key not in self.study.adapter.ruled_out}

    @cached_property
    def bot_wins(self) -> dict[str, int]:
        """The games in which a bot won with any of its seats."""
        wins = dict.fromkeys((player.name for player in self.study.players), 0)
        for number, seating in enumerate(self.study.seatings):
            for name in wins:
                held = sum(1 << seat for seat, player in enumerate(seating) if player.name == name)
                wins[name] += meeting(self.totals[by_seating(number)], held)
        return wins

    @property
    def length(self) -> Json:
        lengths = self.totals["length"]
        shortest, longest = self.totals.shortest, self.totals.longest
        assert shortest
        assert longest
        return {
            "unit": self.study.adapter.unit,
            "percentiles": {str(p): quantile(lengths, p / 100) for p in (5, 25, 50, 75, 95)},
            "shortest": shortest._asdict(),
            "longest": longest._asdict(),
        }

    @cached_property
    def tables(self) -> dict[str, Figures]:
        adapter = self.study.adapter
        tables = [self._by_seat()]
        if len(adapter.teams) < len(adapter.game.seats):
            tables.append(self._by_side())
        if len(self.bot_wins) > 1:
            tables.append(self._by_bot())
        if adapter.starters > 1:
            tables.append(self._first())
        tables += [self._endings(), self._length(), *adapter.tables(self.totals)]
        return {table.key: table for table in tables}

    def _share(self, games: int) -> Estimate:
        return share(games, self.totals.games)

    def _by_seat(self) -> Figures:
        seats = zip(self.wins.items(), self.study.adapter.seat_names, strict=True)
        rows = {seat: (name, self._share(wins)) for (seat, wins), name in seats}
        if self.draws or self.study.adapter.ties:
            label = "Nobody: a draw" if self.study.adapter.ties else "Nobody"
            rows["(nobody)"] = (label, self._share(self.draws))
        return listing("seats", "Wins by seat", "Games", rows)

    def _by_side(self) -> Figures:
        adapter = self.study.adapter
        rows = {
            "+".join(adapter.game.seats[seat] for seat in team): (
                listed(adapter.seat_names[seat] for seat in team),
                self._share(meeting(self.totals["winners"], sum(1 << seat for seat in team))),
            )
            for team in adapter.teams
        }
        return listing("sides", "Wins by side", "Games", rows)

    def _by_bot(self) -> Figures:
        rows = {name: (name, self._share(wins)) for name, wins in self.bot_wins.items()}
        note = "A bot wins when any of its seats does."
        if len(self.study.seatings) == 1:
            note += " The seats were not rotated."
        return listing("bots", "Wins by bot", "Games", rows, note)

    def _first(self) -> Figures:
        """A game's edge is the first seat's win, less the mean of those that might have begun."""
        starters = self.study.adapter.starters
        edges, won = np.zeros(2 * starters + 1, np.int64), 0
        for seat in range(starters):
            for winners, games in enumerate(self.totals[by_first(seat)].tolist()):
                wins, all_wins = winners >> seat & 1, (winners % (1 << starters)).bit_count()
                edges[starters + wins * starters - all_wins] += games
                won += wins * games
        rows = {
            "wins": ("The first to play wins", self._share(won)),
            "edge": ("Edge over an even share", mean(edges, "points", 1 / starters, -starters)),
        }
        return listing("first", "Going first", "Games", rows)

    def _endings(self) -> Figures:
        labels = self.study.adapter.endings
        rows = {key: (labels[key], self._share(games)) for key, games in self.endings.items()}
        return listing("endings", "How games ended", "Games", rows)

    def _length(self) -> Figures:
        length, unit = self.length, self.study.adapter.unit
        cuts, shortest, longest = length["percentiles"], length["shortest"], length["longest"]
        note = (
            f"The median is {cuts['50']:,}, and nine games in ten take {cuts['5']:,} to "
            f"{cuts['95']:,}. The shortest took {shortest['length']:,} (game {shortest['game']}), "
            f"the longest {longest['length']:,} (game {longest['game']})."
        )
        rows = {unit: (unit.title(), mean(self.totals["length"]))}
        return listing("length", "Length of a game", "Mean", rows, note)
