"""Learn to beat Slade's deputy with two players, by policy gradient, with NumPy alone.

    python examples/learn_slade.py [ROUNDS]    # writes rookie.npy in the current folder
    gunslick serve --bot rookie=examples/learn_slade.py:bot

The policy gives each move a score, and picks by softmax. The score adds up weights for what the
marble leaves and for what it finds: its hole, and the rivals behind, ahead and on it.
"""

import sys
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

import gunslick
from gunslick.envs import slade_v0

Array = NDArray[Any]

GAMES, STEPS = 1024, 16  # a round
TRACK, HOLES, SIGHT = 56, 59, 12
DECAY, RATE, MEMORY = 0.8, 0.15, 0.5
FILE = "rookie.npy"

env = slade_v0.vector(GAMES, players=2)
RIVAL, WAITING, SPIN = map(env.feature_names.index, ("opposite.0", "opposite.waiting", "spin.1"))
AROUND = np.arange(-SIGHT, SIGHT + 1)


def moves_of(observations: Array, masks: Array) -> tuple[Array, Array, Array]:
    """For each lawful move: its game, its action, and its features."""
    games, actions = np.nonzero(masks)
    holes = actions - 2
    spins = observations[games, SPIN : SPIN + 6].argmax(1) + 1
    targets = np.where(holes < 0, 0, holes + spins).clip(0, HOLES - 1)
    # The rival counts from the opposite side, and its last hole is 54.
    rivals = np.roll(observations[:, RIVAL : RIVAL + TRACK] * (np.arange(TRACK) < 55), 28, 1)
    waiting = observations[games, WAITING] > 0

    def at(hole: Array) -> Array:
        place = np.eye(HOLES + 1, dtype=np.float32)[hole.clip(-1)]
        near = rivals[games[:, None], (hole[:, None] + AROUND) % TRACK]
        near = (
            np.column_stack([near, waiting & (hole == 28)]) * ((hole >= 0) & (hole < 55))[:, None]
        )
        lap, theirs = hole[:, None] / TRACK, (hole[:, None] + 28) % TRACK / TRACK
        return np.column_stack([place, 3 * lap, near, near * lap, near * theirs])

    return games, actions, (at(targets) - at(holes)).astype(np.float32)


def train(rounds: int) -> Array:
    rng, (observations, _) = np.random.default_rng(1), env.reset(seed=1)
    weights, mean, square = np.zeros((3, moves_of(observations, env.action_masks())[2].shape[1]))
    # The critic is linear in the observation, and fitted by least squares with a fading memory.
    size, ended = observations.shape[1], np.zeros(GAMES, bool)
    critic, moments, products = np.zeros(size), np.zeros((size, size)), np.zeros(size)
    for done in range(rounds):
        trail = []
        for _ in range(STEPS):
            actions, pull = explore(weights, observations, env.action_masks(), rng)
            before, idle = observations, ended
            observations, rewards, over, cut_off, _ = env.step(actions)
            ended = over | cut_off
            surprise = rewards + ~ended * (observations @ critic) - before @ critic
            trail.append((before * ~idle[:, None], pull * ~idle[:, None], surprise, ended))
        advantage, gradient = np.zeros(GAMES), 0
        moments, products = MEMORY * moments, MEMORY * products
        for before, pull, surprise, last in reversed(trail):
            advantage = surprise + DECAY * advantage * ~last
            gradient += advantage @ pull
            moments += before.T @ before
            products += (before @ critic + advantage) @ before
        critic = np.linalg.solve(moments + 10 * np.eye(size), products)
        mean, square = 0.8 * mean + 0.2 * gradient, 0.95 * square + 0.05 * gradient**2  # Adam
        weights += RATE * (1 - done / rounds) * mean / (np.sqrt(square) + 1e-8)
    return weights


def explore(
    weights: Array, observations: Array, masks: Array, rng: np.random.Generator
) -> tuple[Array, Array]:
    """An action for each game, and the gradient of its log-probability."""
    games, actions, features = moves_of(observations, masks)
    firsts, scores = np.searchsorted(games, np.arange(GAMES)), features @ weights
    odds = np.exp(scores - np.maximum.reduceat(scores, firsts)[games])
    chances = odds / np.add.reduceat(odds, firsts)[games]
    picks = np.lexsort((-scores - rng.gumbel(size=len(scores)), games))[firsts]
    return actions[picks], features[picks] - np.add.reduceat(chances[:, None] * features, firsts)


def best(weights: Array, observations: Array, masks: Array) -> Array:
    games, actions, features = moves_of(observations, masks)
    ranked = np.lexsort((-features @ weights, games))
    return actions[ranked[np.searchsorted(games, np.arange(len(masks)))]]


def win_rate(weights: Array, each: int) -> tuple[float, float]:
    """So many fresh games in every place of the batch, or short games would count for more."""
    observations, _ = env.reset(seed=1_000_000)
    played, wins = np.zeros(GAMES), 0
    while played.min() < each:
        observations, rewards, over, _, _ = env.step(
            best(weights, observations, env.action_masks())
        )
        wins += np.sum((rewards > 0) & (played < each))
        played += over
    rate = wins / (GAMES * each)
    return rate, 1.96 * np.sqrt(rate * (1 - rate) / (GAMES * each))


@cache
def saved() -> Array:
    return np.load(FILE)


@slade_v0.as_bot
def bot(observation: Array, mask: Array) -> int:
    return best(saved(), observation[None], mask[None])[0]


if __name__ == "__main__":
    rounds = int(sys.argv[1]) if len(sys.argv) > 1 else 400
    np.save(FILE, train(rounds))
    rate, margin = win_rate(saved(), 1 + rounds // 20)
    print(f"It wins {rate:.1%} ± {margin:.1%} of games against the deputy (95% interval).")
    report = gunslick.simulate("slade", 20, [bot, "deputy"])
    print(f"Saved as {FILE} and seated as an ordinary bot, it wins {report.wins['red']} of 20.")
