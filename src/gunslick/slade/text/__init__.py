"""Moves, refusals and events in words."""
