"""Showdown at Gunslick. docs/showdown.md gives the rules, by the numbers used here."""
