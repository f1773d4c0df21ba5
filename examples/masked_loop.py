"""A masked PettingZoo loop: one gang makes for the gold, while the other seats act at random."""

import numpy as np

from gunslick.envs import showdown_v0

EPISODES = 50
# The Doud Gang takes the first of these that the mask allows.
WISHES = ("drag to the exit", "move to the sack", "stand", "ride", "dismount", "done", "wait")

env = showdown_v0.env()
names = env.action_names
plan = [
    action
    for wish in WISHES
    for action, name in enumerate(names)
    if name == wish or (name.startswith(wish) and name.endswith("to the sack"))
]
rng, wins = np.random.default_rng(1), dict.fromkeys(env.possible_agents, 0)

for episode in range(EPISODES):
    env.reset(seed=episode)
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, info = env.last()
        mask = observation["action_mask"]
        if terminated or truncated:
            wins[agent] += reward > 0
            env.step(None)
        elif agent == "doud":
            env.step(next(action for action in plan if mask[action]))
        else:
            env.step(rng.choice(np.flatnonzero(mask)))

print(wins)
print(env.match().log()[-1])  # env.match().record() is the last episode as a Gunslick record
