"""The strongest bot, and the coach's judge. All of it runs compiled, so import it late."""
