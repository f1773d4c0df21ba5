"""The bots, and whole races between them."""
