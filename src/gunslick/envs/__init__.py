"""The games for reinforcement learning and search. They need the extra `agents`.

`slade_v0`, `showdown_v0` and `showdown_v1` each have a PettingZoo `env`, a Gymnasium `vector` and
`as_bot`. Importing `openspiel` registers `gunslick_slade`. These four modules are public, as
docs/agents.md describes them.
"""
