"""A game master's tools: writing scenarios, importing maps, printing, and the umpire's pad."""
