"""Showdown at Gunslick under study."""

import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar

import numpy as np

from gunslick.core.dice import Dice
from gunslick.core.game import Json
from gunslick.core.timeline import Timeline
from gunslick.core.wording import listed
from gunslick.jit.packing import Rows, blank_rows, pack, pack_rows
from gunslick.lab import keys
from gunslick.lab.adapter import CUT_OFF, LabAdapter
from gunslick.lab.statistics import Figures, Row, listing, mean, share
from gunslick.lab.totals import Counts, Played, Totals
from gunslick.showdown.bots import outcome as counting
from gunslick.showdown.bots.choose import BOTS
from gunslick.showdown.bots.marshal import search
from gunslick.showdown.bots.marshal.playouts import playouts_of
from gunslick.showdown.bots.outcome import Batch, Outcome, blank_heat
from gunslick.showdown.bots.playout import new_scratch, throw
from gunslick.showdown.game import MARSHAL, Showdown
from gunslick.showdown.inches import to_inches
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.state import Ending, State, blank_state
from gunslick.showdown.rules.town import MAX_SIDES
from gunslick.showdown.scenario.ids import id_of
from gunslick.showdown.text.chance import write_throw
from gunslick.showdown.text.endings import ENDINGS, ending_name, ending_told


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
        self._own = threading.local()

    @staticmethod
    def changed(options: Json, changes: Mapping[str, Any], *, may_open_files: bool) -> Json:
        document = Showdown(options, may_open_files=may_open_files).scenario.document
        scenario = document.model_dump(warnings=False)
        man = document.gangs[0].men[0]
        examples = (
            f"{man.key}.cards, {next(iter(document.weapons))}.accuracy, rules.bounds or gold.at.x"
        )
        for key, value in changes.items():
            places = dict(_places(scenario))  # anew, as the last change may have replaced a list
            holder, index = places[keys.find(key, places, examples)]
            listless = isinstance(holder[index], list) and not isinstance(value, list | tuple)
            holder[index] = [value] if listless else value
        return {"scenario": scenario}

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
        return self._played(*arguments[-2:])

    def suggest(self, state: State, bot: str, dice: Dice) -> str:
        return self.game.suggest(state, bot, dice, self.playouts)

    def warm_up(self, bots: Sequence[str], on_compile: Callable[[], None], /) -> None:
        for side, bot in enumerate(bots):
            if bot == MARSHAL:
                playouts_of(self.game.scenario).prepare(on_compile)
                search.plan_for(self.game.scenario, side)

    def remarks(self, bots: Sequence[str], /) -> list[str]:
        if MARSHAL not in bots:
            return []
        budget = self.playouts or search.usual_budget(self.game.scenario)
        had = f"{budget:,} {'playout' if budget == 1 else 'playouts'} a decision"
        had += "" if self.playouts else ", his usual number in this town"
        if budget < search.TO_COMPARE:
            return [
                f"The marshal did not search: he had {had}, and comparing two moves takes "
                f"{search.TO_COMPARE}. He kept to his plan, or without one played as a deputy."
            ]
        times = {
            "before the gold moved": search.TO_COMPARE * search.BEFORE_THE_THEFT,
            "on Horse Cards": search.TO_COMPARE * search.ON_A_HORSE_CARD,
        }
        idle = [f"{when} (that takes {least})" for when, least in times.items() if budget < least]
        short = [f"That was too few to search {listed(idle, 'or')}."] if idle else []
        return [" ".join([f"The marshal had {had}.", *short])]

    def throw(self, state: State, dice: Dice) -> tuple[str, Dice]:
        return write_throw(self.game.scenario.cast, state, throw(self.game.town, state, dice)), dice

    def is_cut_off(self, timeline: Timeline[State], _throws: int, cut_off: int) -> bool:
        return len(timeline.moves) >= cut_off

    def count(self, timelines: Iterable[Timeline[State]]) -> Played:
        outcomes, heat = [], blank_heat(self.game.town)
        for timeline in timelines:
            outcome, states = Outcome(), timeline.states()
            counting.watch_start(self.game.town, next(states), outcome)
            for state in states:
                counting.watch_move(self.game.town, state, outcome, heat)
            counting.watch_end(self.game.town, timeline.state, outcome)
            outcomes.append(outcome)
        return self._played(pack_rows(Outcome, outcomes), pack(heat))

    def _played(self, outcomes: Rows, heat: Any) -> Played:
        men = np.arange(self.game.town.men)
        got_out = outcomes["last_carrier"][outcomes["ending"] == Ending.GOLD]
        counts: dict[str, Counts] = {
            "bounds": np.bincount(outcomes["bounds"]),
            "dead": (outcomes["dead"][:, None] >> men & 1).sum(axis=0),
            "carried": (outcomes["carriers"][:, None] >> men & 1).sum(axis=0),
            "got_out": np.bincount(got_out, minlength=len(men)),
            "falls": heat["falls"][: heat["columns"] * heat["rows"]],
        }
        for man in men:
            counts[f"volleys {man}"] = np.bincount(outcomes["volleys"][:, man])
            counts[f"hits {man}"] = np.bincount(outcomes["hits"][:, man])
        winners = np.where(outcomes["winner"] == NONE, 0, 1 << outcomes["winner"].clip(0))
        return Played(winners, outcomes["first"], outcomes["ending"], outcomes["cards"], counts)

    def tables(self, totals: Totals) -> list[Figures]:
        men, games = self.game.scenario.cast.men, totals.games
        fates, gunfire = {}, {}
        for man, (key, name) in enumerate(zip(men.ids, men.names, strict=True)):
            volleys, hits = totals[f"volleys {man}"], totals[f"hits {man}"]
            fired, hit = (int(times @ np.arange(len(times))) for times in (volleys, hits))
            fate = {
                "survived": share(games - totals["dead"][man], games),
                "carried": share(totals["carried"][man], games),
                "got_out": share(totals["got_out"][man], games),
            }
            fates[key] = Row(name, fate)
            shots = {"shots": mean(volleys), "hits": mean(hits), "hit_rate": share(hit, fired)}
            gunfire[key] = Row(name, shots)
        bounds = {"bounds": ("Bounds begun", mean(totals["bounds"]))}
        return [
            listing("bounds", "Times through the decks", "Mean", bounds),
            Figures(
                "men",
                "The men and the gold",
                {"survived": "Survived", "carried": "Moved the gold", "got_out": "Got it out"},
                fates,
            ),
            Figures(
                "gunfire",
                "Gunfire",
                {"shots": "Shots a game", "hits": "Hits a game", "hit_rate": "Shots that hit"},
                gunfire,
                "A shot is one volley, of any number of rounds.",
            ),
        ]

    def plots(self, totals: Totals) -> list[tuple[str, str, str]]:
        from gunslick.showdown.adapters.heat_map import heat_map  # matplotlib is slow to import

        if not (heat := self.heat(totals)):
            return []
        note = f"In {heat['cell']}-inch squares. Every hit counts, fatal or not."
        return [("Where men fell", heat_map(self.game.board(), heat, totals.games), note)]

    def heat(self, totals: Totals) -> Json:
        grid = blank_heat(self.game.town)
        falls = totals["falls"].reshape(grid.rows, grid.columns)
        return {"cell": to_inches(grid.cell), "falls": falls.tolist()}


def _places(node: Any, path: keys.Path = ()) -> Iterator[tuple[keys.Path, tuple[Any, Any]]]:
    """Each value's path, and where it is held. List items go by id, or by number from 1."""
    for index, item in node.items() if isinstance(node, dict) else enumerate(node):
        if isinstance(index, str):
            name = index
        elif isinstance(item, dict) and "id" in item:
            name = id_of(str(item["id"] or item.get("name")))
        else:
            name = "xy"[index] if path[-1] == "at" and index < 2 else str(index + 1)
        yield (*path, name), (node, index)
        if isinstance(item, dict | list):
            yield from _places(item, (*path, name))
