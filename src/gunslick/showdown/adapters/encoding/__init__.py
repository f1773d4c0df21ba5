"""A showdown in numbers, for learning agents. Changing what one means needs a `showdown_v1`."""
