"""`gunslick scenario new`."""


def new() -> None:
    raise NotImplementedError
