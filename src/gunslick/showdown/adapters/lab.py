"""Showdown at Gunslick under study."""

import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar

import numpy as np

from gunslick.core.bot_names import is_a_marshal, split_name
from gunslick.core.dice import Dice
from gunslick.core.game import Json
from gunslick.core.timeline import Timeline
from gunslick.core.wording import listed
from gunslick.jit.packing import Rows, blank_rows, pack, pack_rows
from gunslick.lab.adapter import CUT_OFF, LabAdapter
from gunslick.lab.statistics import Figures
from gunslick.lab.totals import Played, Totals
from gunslick.showdown.adapters.changes import changed
from gunslick.showdown.adapters.counts import counts_of
from gunslick.showdown.adapters.figures import tables_of
from gunslick.showdown.bots import outcome as counting
from gunslick.showdown.bots.choose import BOTS
from gunslick.showdown.bots.marshal import search
from gunslick.showdown.bots.marshal.playouts import playouts_of
from gunslick.showdown.bots.outcome import Batch, Outcome, blank_heat
from gunslick.showdown.bots.playout import new_scratch, throw
from gunslick.showdown.game import Showdown
from gunslick.showdown.inches import to_inches
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.move import Action
from gunslick.showdown.rules.state import State, blank_state
from gunslick.showdown.rules.town import MAX_SIDES, has_gold
from gunslick.showdown.text.chance import write_throw
from gunslick.showdown.text.endings import ENDINGS, ending_name, ending_told
from gunslick.showdown.text.notation import read_move


class ShowdownLabAdapter(LabAdapter[State]):
    game_type = Showdown
    title = "Showdown at Gunslick"
    unit = "cards"
    compiled_bots = BOTS
    loop = counting.play_batch
    endings: ClassVar = {CUT_OFF: "Cut off"} | {
        ending_name(ending): ENDINGS[ending].counted for ending in sorted(ENDINGS)
    }

    game: Showdown

    def __init__(self, game: Showdown) -> None:
        self.game = game
        self.seat_names = game.scenario.cast.sides.names
        self.starters = game.town.gangs
        self.ruled_out = {ending_name(end) for end in ENDINGS if not ending_told(game.town, end)}
        self.ties = not has_gold(game.town)
        self._own = threading.local()

    @staticmethod
    def changed(options: Json, changes: Mapping[str, Any], *, may_open_files: bool) -> Json:
        document = Showdown(options, may_open_files=may_open_files).scenario.document
        return {"scenario": changed(document, changes)}

    @staticmethod
    def setting(game: Showdown) -> str:
        return f"the scenario {game.scenario.document.name}"

    def arguments(self, bots: Sequence[str], seed: int, numbers: range, cut_off: int) -> Any:
        town, own = self.game.town, self._own
        if not hasattr(own, "scratch"):
            own.town = pack(town)
            own.state = pack(blank_state(town))
            own.scratch = pack(new_scratch(town, self.game.scenario.roads))
        # A tuple's length is part of its type, and another type would be compiled anew.
        seated = (*map(BOTS.index, bots), *[0] * (MAX_SIDES - len(bots)))
        batch = pack(Batch(seed, numbers.start, numbers.step, len(numbers), cut_off))
        outcomes, heat = blank_rows(Outcome, len(numbers)), pack(blank_heat(town))
        return own.town, own.state, seated, own.scratch, batch, outcomes, heat

    def play(self, bots: Sequence[str], seed: int, numbers: range, cut_off: int) -> Played:
        arguments = self.arguments(bots, seed, numbers, cut_off)
        self.compiled()(*arguments)
        return self.played(*arguments[-2:])

    def warm_up(self, bots: Sequence[str], on_compile: Callable[[], None], /) -> None:
        if any(map(is_a_marshal, bots)):
            playouts_of(self.game.scenario).prepare(on_compile)
            self.game.prepare()

    def remarks(self, bots: Sequence[str], /) -> list[str]:
        return [self._remark(bot) for bot in dict.fromkeys(bots) if is_a_marshal(bot)]

    def _remark(self, bot: str) -> str:
        asked = split_name(bot).playouts or self.playouts
        budget = asked or search.usual_budget(self.game.scenario)
        had = f"{budget:,} {'playout' if budget == 1 else 'playouts'} a decision"
        had += "" if asked else ", his usual number in this town"
        if budget < search.TO_COMPARE:
            return (
                f"The {bot} did not search: he had {had}, and comparing two moves takes "
                f"{search.TO_COMPARE}. He kept to his plan."
            )
        times = {
            f"before {self.game.scenario.cast.gold} moved": search.BEFORE_THE_THEFT,
            "on Horse Cards": search.ON_A_HORSE_CARD,
        }
        if not has_gold(self.game.town):
            del times[next(iter(times))]
        least = {when: part * search.TO_COMPARE for when, part in times.items()}
        idle = [f"{when} (that takes {count})" for when, count in least.items() if budget < count]
        short = [f"That was too few to search {listed(idle, 'or')}."] if idle else []
        return " ".join([f"The {bot} had {had}.", *short])

    def throw(self, state: State, dice: Dice) -> tuple[str, Dice]:
        return write_throw(self.game.scenario.cast, state, throw(self.game.town, state, dice)), dice

    def is_cut_off(self, timeline: Timeline[State], _throws: int, cut_off: int) -> bool:
        return len(timeline.moves) >= cut_off

    def count(self, timelines: Iterable[Timeline[State]]) -> Played:
        outcomes, heat = [], blank_heat(self.game.town)
        for timeline in timelines:
            outcome, states = Outcome(), timeline.states()
            counting.watch_start(self.game.town, next(states), outcome)
            for state, move in zip(states, timeline.moves, strict=True):
                action = self._action(move) if outcome.acting else Action.DONE
                counting.watch_move(self.game.town, state, action, outcome, heat)
            counting.watch_end(self.game.town, timeline.state, outcome)
            outcomes.append(outcome)
        return self.played(pack_rows(Outcome, outcomes), pack(heat))

    def _action(self, move: str) -> int:
        return read_move(self.game.scenario, move.split()).action

    def played(self, outcomes: Rows, heat: Any) -> Played:
        counts = counts_of(self.game.town, outcomes)
        for grid in ("falls", "shots_from", "shots_at"):
            counts[grid] = heat[grid][: heat["columns"] * heat["rows"]]
        winners = np.where(outcomes["winner"] == NONE, 0, 1 << outcomes["winner"].clip(0))
        return Played(winners, outcomes["first"], outcomes["ending"], outcomes["cards"], counts)

    def tables(self, totals: Totals) -> list[Figures]:
        return list(tables_of(self.game.scenario, totals))

    def plots(self, totals: Totals) -> list[tuple[str, str, str]]:
        from gunslick.showdown.adapters.heat_map import heat_map  # matplotlib is slow to import

        if not (heat := self.heat(totals)):
            return []
        note = f"In {heat['cell']}-inch squares. Every hit counts, fatal or not."
        start = None
        if self.game.scenario.document.format > 1:
            start = self.game.view(self.game.start(None), None)
            note += " Rings are where men start. The zones that goals name are dotted round."
        return [("Where men fell", heat_map(self.game.board(), start, heat, totals.games), note)]

    def heat(self, totals: Totals) -> Json:
        grid = blank_heat(self.game.town)
        falls = totals["falls"].reshape(grid.rows, grid.columns)
        return {"cell": to_inches(grid.cell), "falls": falls.tolist()}
