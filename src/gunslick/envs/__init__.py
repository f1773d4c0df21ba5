"""The games for reinforcement learning and search. They need the extra `agents`.

`slade_v0`, `showdown_v0` and `showdown_v1` are PettingZoo environments, and importing `openspiel`
registers `gunslick_slade`. These four modules are public, as docs/agents.md describes them.
"""
