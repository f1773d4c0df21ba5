"""The deputy of a game for goals. One script serves every side."""
