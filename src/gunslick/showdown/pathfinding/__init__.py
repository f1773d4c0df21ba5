"""Finding a way round walls. This is no rule: the rules only check the path they are given."""
