"""What to say when an optional dependency is not installed."""

from collections.abc import Iterator
from contextlib import contextmanager

from gunslick.core.errors import GunslickError


class MissingExtra(GunslickError, ModuleNotFoundError):
    """The command line shows it as any refusal, and Python code catches it as a failed import."""


@contextmanager
def needs_extra(extra: str, who: str) -> Iterator[None]:
    """Put it round the imports of the extra's own packages."""
    try:
        yield
    except ModuleNotFoundError as error:
        # Double quotes, since they are the only ones that every shell strips.
        advice = f'in Gunslick\'s folder, run pip install ".[{extra}]"'
        missing = MissingExtra(f"{who} needs the {extra} extra: {advice}")
        missing.name = error.name
        raise missing from None
