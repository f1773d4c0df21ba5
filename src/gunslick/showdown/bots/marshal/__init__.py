"""The marshal, which plays the game out many times before it moves, and the coach's judge."""
