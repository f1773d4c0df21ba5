"""Showdown as an environment steps it: one compiled call for each action."""

import logging
from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gunslick.core.dice import Dice
from gunslick.core.env_adapter import EnvAdapter, Painter
from gunslick.core.errors import BadOptions, IllegalMove
from gunslick.jit.machine_code import machine_code
from gunslick.jit.packing import Rows, pack, pack_rows
from gunslick.showdown.adapters.encoding import actions, entries, features
from gunslick.showdown.adapters.encoding.entries import Fight, Intent, offered
from gunslick.showdown.adapters.encoding.facts import Fact
from gunslick.showdown.bots.destinations import work_out_any
from gunslick.showdown.bots.playout import new_scratch, throw
from gunslick.showdown.game import Showdown
from gunslick.showdown.pathfinding.scout import Scout, new_scout
from gunslick.showdown.rules.ground import NONE
from gunslick.showdown.rules.knowledge import known_to
from gunslick.showdown.rules.legality import refusal
from gunslick.showdown.rules.move import Move
from gunslick.showdown.rules.state import State
from gunslick.showdown.rules.town import Town
from gunslick.showdown.scenario.prepared import Scenario
from gunslick.showdown.text.chance import write_throw
from gunslick.showdown.text.notation import read_move, write_move
from gunslick.showdown.text.refusals import explain


class ShowdownEnvAdapter(EnvAdapter[State]):
    """For `showdown_v1`."""

    game: Showdown
    aims = actions.V1_AIMS

    def __init__(self, options: Mapping[str, Any]) -> None:
        self.game = game = Showdown(options, may_open_files=True)
        scenario, facts = game.scenario, self._facts()
        self._intents = actions.intents_of(game.town)
        self.action_names = tuple(actions.name_of(scenario, it, self.aims) for it in self._intents)
        self.feature_names = (*features.first_names(scenario), *facts)
        self.mask = np.zeros(len(self.action_names), np.int8)
        opening = game.start(None)
        self._opening = pack(opening)
        self._town = _packed_town(scenario)
        scratch = new_scratch(game.town, scenario.roads)
        self._fight = pack_rows(Fight, [Fight(opening, Dice(), scratch, opening)])
        self._packed_intents = pack_rows(Intent, self._intents)
        self._packed_facts = pack_rows(Fact, [*facts.values()])
        both = self._town, self._fight
        examples = *both, self._packed_intents, 0, self.mask
        self._step = machine_code(entries.step, lambda: examples, on_compile=_explain_the_pause)
        watching = *both, self._packed_facts, 0, np.zeros(0, np.float32)
        self._observe = machine_code(entries.observe, lambda: watching)

    def start(self, dice: Dice) -> str | None:
        self._fight["state"], self._fight["dice"] = self._opening, pack(dice)
        return self.take(entries.NO_ACTION)

    def take(self, action: int) -> str | None:
        side = self._step(self._town, self._fight, self._packed_intents, action, self.mask)
        return None if side == NONE else self.game.seats[side]

    def play(self, move: str) -> str | None:
        self._fight["scratch"]["move"] = pack(read_move(self.game.scenario, move.split()))
        return self.take(entries.AS_GIVEN)

    def observe(self, seat: str | None) -> NDArray[np.float32]:
        side = entries.UMPIRE if seat is None else self.game.side_of(seat)
        numbers = np.empty(len(self.feature_names), np.float32)
        self._observe(self._town, self._fight, self._packed_facts, side, numbers)
        return numbers

    def winners(self) -> tuple[str, ...]:
        [winner] = self._fight["state"]["winner"]
        return () if winner == NONE else (self.game.seats[winner],)

    def spell(self, state: State, action: int) -> str:
        town, scenario, move = self.game.town, self.game.scenario, Move()
        known = known_to(town, state, state.side)
        if work_out_any(town, self._scout, known, offered(self._intents[action]), move):
            return write_move(scenario.cast, move)
        reason = refusal(town, state, move)
        raise IllegalMove(explain(scenario, state, move, reason) if reason else "It leads nowhere")

    def throw(self, state: State, dice: Dice) -> str:
        return write_throw(self.game.scenario.cast, state, throw(self.game.town, state, dice))

    def painter(self) -> Painter:
        # ReportLab is slow to import.
        from gunslick.showdown.adapters.picture import ShowdownPainter

        return ShowdownPainter(self.game.scenario)

    @cached_property
    def _scout(self) -> Scout:
        return new_scout(self.game.scenario.roads)

    def _facts(self) -> dict[str, Fact]:
        return dict(features.facts_of(self.game.scenario))


class V0EnvAdapter(ShowdownEnvAdapter):
    """For `showdown_v0`, which knows of the gold alone."""

    aims = actions.V0_AIMS

    def _facts(self) -> dict[str, Fact]:
        if (written := self.game.scenario.document.format) != 1:
            raise BadOptions(
                f"showdown_v0 plays only scenarios of format 1, and this one is of format "
                f"{written}; use gunslick.envs.showdown_v1"
            )
        return {}


def _explain_the_pause() -> None:
    logging.getLogger("gunslick").warning("First run: compiling the rules, which takes a while.")


@lru_cache(maxsize=16)
def _packed_town(scenario: Scenario) -> Rows:
    return pack_rows(Town, [scenario.town])
