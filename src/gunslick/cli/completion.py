"""The values that the Tab key offers. Typer knows the commands and the options by itself."""

from gunslick.catalog import GAMES


def games() -> list[str]:
    return list(GAMES)


def presets() -> list[str]:
    from gunslick.slade.options import PRESETS

    return list(PRESETS)


def scenarios() -> list[str]:
    from gunslick.showdown.scenario.reading import shipped_names

    return list(shipped_names())
