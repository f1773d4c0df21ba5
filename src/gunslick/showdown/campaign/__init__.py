"""Scenes that follow one another, with the survivors carried over."""
