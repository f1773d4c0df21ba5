"""The rules alone: integers in, reason codes and events out. All of it can be compiled."""
