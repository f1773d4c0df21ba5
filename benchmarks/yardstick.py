"""OpenSpiel's C++ playouts of `maedn`, and a fair way to time something against them."""

import time
from collections.abc import Callable, Mapping
from typing import TypeAlias

import pyspiel

# Plays for a short while on one core, and returns the number of games played.
Contender: TypeAlias = Callable[[], int]


def openspiel(players: int = 4, games: int = 500, seed: int = 1) -> Contender:
    """Random games, wholly in C++: a search of one simulation is one call of its evaluator."""
    game = pyspiel.load_game("maedn", {"players": players})
    bot = pyspiel.MCTSBot(
        game,
        pyspiel.RandomRolloutEvaluator(games, seed),
        uct_c=2,
        max_simulations=1,
        max_memory_mb=100,
        solve=False,
        seed=seed,
        verbose=False,
    )
    state = game.new_initial_state()
    state.apply_action(0)  # a search must start at a player's move

    def play() -> int:
        bot.mcts_search(state)
        return games

    return play


def games_a_second(contenders: Mapping[str, Contender], rounds: int = 20) -> dict[str, float]:
    """The contenders take turns and are timed in CPU time, so a busy machine slows all alike."""
    games = dict.fromkeys(contenders, 0)
    seconds = dict.fromkeys(contenders, 0.0)
    for play in contenders.values():
        play()  # compiling and warming up do not count
    for _ in range(rounds):
        for name, play in contenders.items():
            started = time.process_time()
            games[name] += play()
            seconds[name] += time.process_time() - started
    return {name: games[name] / seconds[name] for name in contenders}
