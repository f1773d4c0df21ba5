"""Bots with a temper that a player can recognise. Each plays any seat of any scenario."""
