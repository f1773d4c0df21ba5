"""The rules alone: integers in, events out. All that a playout needs can be compiled."""
