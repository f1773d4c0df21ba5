"""Telling a person who is away that it is his turn."""
