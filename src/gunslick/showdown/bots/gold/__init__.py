"""The deputies of a game for `[gold]`."""
