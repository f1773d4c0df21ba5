"""A showdown in numbers, for a plain state."""

from functools import cached_property

import numpy as np

from gunslick.core.dice import Dice
from gunslick.core.env_adapter import Encoder, Features, Mask, Painter
from gunslick.core.errors import BadOptions, IllegalMove
from gunslick.showdown.adapters.encoding import actions, entries, features
from gunslick.showdown.adapters.encoding.entries import offered
from gunslick.showdown.adapters.encoding.facts import Fact
from gunslick.showdown.bots.destinations import work_out_any
from gunslick.showdown.bots.playout import Scratch, throw
from gunslick.showdown.game import Showdown
from gunslick.showdown.pathfinding.scout import Scout, new_scout
from gunslick.showdown.rules.geometry import distance
from gunslick.showdown.rules.knowledge import known_to
from gunslick.showdown.rules.legality import refusal
from gunslick.showdown.rules.move import Move, path_end
from gunslick.showdown.rules.state import State
from gunslick.showdown.text.chance import write_throw
from gunslick.showdown.text.notation import read_move, write_move
from gunslick.showdown.text.refusals import explain


class ShowdownEncoder(Encoder[State]):
    """For `showdown_v1`. Each thread needs its own."""

    game_type = Showdown
    game: Showdown
    aims = actions.V1_AIMS

    def __init__(self, game: Showdown) -> None:
        self.game = game
        scenario, facts = game.scenario, self._facts()
        self.intents, self.facts = actions.intents_of(game.town), [*facts.values()]
        self.action_names = tuple(actions.name_of(scenario, it, self.aims) for it in self.intents)
        self.feature_names = (*features.first_names(scenario), *facts)

    def encode(self, state: State) -> tuple[Features, Mask]:
        town, known = self.game.town, known_to(self.game.town, state, state.side)
        numbers = np.zeros(len(self.feature_names), np.float32)
        mask = np.zeros(len(self.action_names), np.int8)
        entries.describe_all(town, known, self.facts, known.side, numbers)
        entries.allow(town, Scratch(self._scout, known, Move()), self.intents, mask)
        return numbers, mask

    def spell(self, state: State, action: int) -> str:
        town, scenario, move = self.game.town, self.game.scenario, Move()
        known = known_to(town, state, state.side)
        if work_out_any(town, self._scout, known, offered(self.intents[action]), move):
            return write_move(scenario.cast, move)
        reason = refusal(town, state, move)
        raise IllegalMove(explain(scenario, state, move, reason) if reason else "It leads nowhere")

    def nearest(self, state: State, move: str, mask: Mask) -> int:
        """A bot may walk anywhere, and an action only by its aim."""
        town, known = self.game.town, known_to(self.game.town, state, state.side)
        made, tried = read_move(self.game.scenario, move.split()), Move()

        def unlikeness(action: int) -> tuple[int, ...]:
            intent = self.intents[action]
            if (intent.action, intent.named) != (made.action, made.named):
                return (1,)
            work_out_any(town, self._scout, known, offered(intent), tried)
            apart = distance(path_end(made, 0), path_end(tried, 0))
            return 0, abs(made.rounds - tried.rounds), apart, abs(made.waypoints - tried.waypoints)

        return min(map(int, np.flatnonzero(mask)), key=unlikeness)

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


class V0Encoder(ShowdownEncoder):
    """For `showdown_v0`, which knows of the gold alone."""

    aims = actions.V0_AIMS

    def _facts(self) -> dict[str, Fact]:
        if (written := self.game.scenario.document.format) != 1:
            raise BadOptions(
                f"showdown_v0 plays only scenarios of format 1, and this one is of format "
                f"{written}; use gunslick.envs.showdown_v1"
            )
        return {}
