"""The games for reinforcement learning and search. They need the extra `agents`.

`slade_v0` and `showdown_v0` are PettingZoo environments, and importing `openspiel` registers
`gunslick_slade`. These three modules are public, as docs/agents.md describes them.
"""
