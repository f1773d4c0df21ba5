"""A showdown in numbers, for learning agents. Changing what one means needs a new version.

`actions` and `features` list and name them. The other modules are compiled, and hold no words.
"""
