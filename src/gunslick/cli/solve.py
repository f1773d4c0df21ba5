"""`gunslick solve`."""


def solve() -> None:
    raise NotImplementedError
