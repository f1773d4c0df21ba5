"""`gunslick scenario print`."""


def print_kit() -> None:
    raise NotImplementedError
