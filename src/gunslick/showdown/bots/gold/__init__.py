"""The deputies of a game for `[gold]`. Seeded games of format 1 towns depend on their play."""
