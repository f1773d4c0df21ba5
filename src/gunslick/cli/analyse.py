"""`gunslick analyse`."""


def analyse() -> None:
    raise NotImplementedError
