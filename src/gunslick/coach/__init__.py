"""Hints, and the analysis of a game, for both games."""
