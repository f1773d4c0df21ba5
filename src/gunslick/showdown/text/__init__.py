"""Moves, refusals and events in words, and the Gazette."""
