"""Shotgun Slade as the OpenSpiel game `gunslick_slade`, which importing this module registers.

Actions and features are those of `slade_v0`; chance's outcome n is a spin of n + 1. OpenSpiel calls
back into Python for every move, so the rules run as plain Python, and nothing is compiled.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from gunslick.core.errors import BadOptions, IllegalMove
from gunslick.core.extras import needs_extra
from gunslick.core.match import Match
from gunslick.core.rewards import rewards
from gunslick.core.rule import clone
from gunslick.core.timeline import Timeline, step
from gunslick.envs.parameters import DEFAULTS, options_of
from gunslick.slade.adapters import encoding
from gunslick.slade.adapters.terminal import SladeTerminalAdapter
from gunslick.slade.game import Slade
from gunslick.slade.rules import turns
from gunslick.slade.rules.state import COLOURS, SEATS, SIX, Phase, State
from gunslick.slade.text.notation import SPINS, colours_in

with needs_extra("agents", "The OpenSpiel game"):
    import pyspiel
    from open_spiel.python.observation import IIGObserverForPublicInfoGame

__all__: list[str] = []

SPIN_NAMES = tuple(SPINS)
CHANCE, TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)
GAME_TYPE = pyspiel.GameType(
    short_name="gunslick_slade",
    long_name="Shotgun Slade",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=SEATS,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=DEFAULTS,
)


class SladeGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        params = {**DEFAULTS, **(params or {})}
        # OpenSpiel would take a NumPy integer for a truth value or a float.
        params = {key: v.item() if isinstance(v, np.generic) else v for key, v in params.items()}
        if params["max_moves"] < 1:
            raise BadOptions(f"max_moves: Should be at least 1, not {params['max_moves']}")
        self._slade = Slade(options_of(params))
        self.action_names = encoding.action_names(self._slade.rules)
        self.feature_names = tuple(encoding.feature_names(self._slade.rules))
        seats = self._slade.seats
        winners = seats[: 2 if self._slade.rules.partners else 1]
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.action_names),
            max_chance_outcomes=SIX,
            num_players=len(seats),
            min_utility=min(rewards(seats, winners)),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=params["max_moves"],
        )
        super().__init__(GAME_TYPE, info, params)

    def __reduce__(self) -> tuple[Any, ...]:
        """OpenSpiel's own way would lose the attributes that are held in Python."""
        return type(self), (self.get_parameters(),)

    def new_initial_state(self) -> "SladeState":
        slade = self._slade
        return SladeState(self, Position(slade, slade.start(None), self.max_game_length()))

    def make_py_observer(self, kind: Any = None, params: Any = None) -> Any:
        if isinstance(kind, dict):  # OpenSpiel leaves the kind out when it wants the default
            kind, params = None, kind
        if kind is not None and (kind.perfect_recall or not kind.public_info):
            return IIGObserverForPublicInfoGame(kind, params)
        if params:
            raise BadOptions(f"An observation takes no parameters, but was given {params}")
        return Observer(len(self.feature_names))


@dataclass(slots=True)
class Position:
    """All that a state holds. OpenSpiel clones it with `deepcopy`, and pickles it to serialise."""

    slade: Slade
    state: State
    moves_left: int

    def __deepcopy__(self, _memo: object) -> "Position":
        return replace(self, state=clone(self.state))


class SladeState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SladeGame, position: Position) -> None:
        super().__init__(game)
        self.position = position

    def __str__(self) -> str:
        """Searches use it as a key, so it holds all that bears on the game, but the move count."""
        state = self.position.state
        view = self.position.slade.view(state, None)
        names = ("phase", "turn", "spin", "sixes", "owes_turn", "pot", "winners")
        facts = {name: view.get(name) for name in names}
        if state.phase == Phase.OPENING:
            facts["highest"], facts["leaders"] = state.highest, list(colours_in(state.leaders))
            facts["to_spin"] = list(colours_in(state.contenders))
        facts["drawn"] = self.is_terminal() and state.phase != Phase.OVER
        status = ", ".join(f"{name}: {fact}" for name, fact in facts.items() if fact)
        return "\n".join([*SladeTerminalAdapter(self.position.slade).position(view), status])

    def is_terminal(self) -> bool:
        return self.position.state.phase == Phase.OVER or not self.position.moves_left

    def current_player(self) -> int:
        state = self.position.state
        if self.is_terminal():
            return TERMINAL
        if state.phase != Phase.MOVE:
            return CHANCE
        return self.position.slade.seats.index(COLOURS[state.turn])

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(outcome, 1 / SIX) for outcome in range(SIX)]

    def returns(self) -> list[float]:
        return rewards(self.position.slade.seats, colours_in(self.position.state.winners))

    def match(self) -> Match:
        """The game so far, as a match that goes on by itself."""
        timeline = Timeline(self.position.slade)
        for made in self.full_history():
            timeline.play(self._action_to_string(made.player, made.action))
        return Match(timeline)

    def _legal_actions(self, _player: int) -> list[int]:
        return encoding.legal_actions(self.position.slade.rules, self.position.state)

    def _apply_action(self, action: int) -> None:
        slade, state, player = self.position.slade, self.position.state, self.current_player()
        if player == TERMINAL:
            raise IllegalMove("The game is over")
        if player == CHANCE and 0 <= action < SIX:
            turns.spin(slade.rules, state, action + 1, None)
        elif player != CHANCE and action in self._legal_actions(player):
            encoding.take_action(slade.rules, state, action)
        else:
            step(slade, state, self._action_to_string(player, action))
            raise AssertionError(f"Action {action} is not on offer, but the rules allow it")
        self.position.moves_left -= 1

    def _action_to_string(self, player: int, action: int) -> str:
        names: tuple[str, ...] = SPIN_NAMES if player == CHANCE else self.get_game().action_names
        if not 0 <= action < len(names):
            raise IllegalMove(f"There is no action {action}; they are 0 to {len(names) - 1}")
        return names[action]


class Observer:
    def __init__(self, features: int) -> None:
        self.tensor = np.zeros(features, np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: SladeState, player: int) -> None:
        position = state.position
        colour = COLOURS.index(position.slade.seats[player])
        self.tensor.fill(0)
        encoding.describe(position.slade.rules, position.state, colour, self.tensor)

    def string_from(self, state: SladeState, _player: int) -> str:
        return str(state)


pyspiel.register_game(GAME_TYPE, SladeGame)
