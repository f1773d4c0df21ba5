"""`gunslick scenario check`."""


def check() -> None:
    raise NotImplementedError
