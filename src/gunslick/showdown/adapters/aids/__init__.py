"""The measuring that a table does for a player. It reads only what his side knows."""
