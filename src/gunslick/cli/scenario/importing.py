"""`gunslick scenario import`."""


def import_map() -> None:
    raise NotImplementedError
