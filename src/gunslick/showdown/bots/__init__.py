"""The bots. They are given what their side knows, never the true state."""
