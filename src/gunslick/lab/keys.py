"""Finds the value that a key such as `sheff.cards` means, for sweeps and changes."""

from collections.abc import Collection
from difflib import get_close_matches
from typing import TypeAlias

from gunslick.core.errors import BadOptions
from gunslick.core.wording import LONGEST_QUOTE, listed, quoted

Path: TypeAlias = tuple[str, ...]

MOST_SHOWN = 6


def find(key: str, paths: Collection[Path], examples: str, lesser: Collection[Path] = ()) -> Path:
    """A key may leave out any part of its path but the last, as long as one meaning remains.

    It means one of the `lesser` paths only if it can mean no other.
    """
    parts = _spelt(str(key))
    spelt = {path: _spelt(".".join(path)) for path in paths}
    found = (
        [path for path in paths if spelt[path] == parts]
        or [path for path in paths if spelt[path][-len(parts) :] == parts]
        or [path for path in paths if _abridges(parts, spelt[path])]
    )
    found = [path for path in found if path not in lesser] or found
    if len(found) == 1:
        return found[0]
    if found:
        some = [".".join(path) for path in found[:MOST_SHOWN]]
        others = [f"{len(found) - MOST_SHOWN} more"] if len(found) > MOST_SHOWN else []
        raise BadOptions(f"The key {quoted(key)} could mean {listed(some + others, 'or')}")
    endings = {".".join(path[-len(parts) :]) for path in paths}
    nearest = get_close_matches(".".join(parts)[:LONGEST_QUOTE], endings, n=1, cutoff=0.7)
    hint = f"did you mean {nearest[0]!r}?" if nearest else f"keys are such as {examples}"
    raise BadOptions(f"There is no key {quoted(key)}; {hint}")


def _spelt(key: str) -> Path:
    plain = key.lower().replace("_", " ").replace("-", " ").replace("'", "").replace("’", "")
    return tuple("_".join(part.split()) for part in plain.split("."))


def _abridges(parts: Path, path: Path) -> bool:
    remaining = iter(path[:-1])
    return parts[-1] == path[-1] and all(part in remaining for part in parts[:-1])
