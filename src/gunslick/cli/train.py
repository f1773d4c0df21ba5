"""`gunslick train`."""


def train() -> None:
    raise NotImplementedError
