"""The umpire's pad: cards, ammunition and wounds for a game with miniatures. See docs/pad.md."""
