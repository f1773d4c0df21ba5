"""Which source files a compiled function is made from, and a hash of them."""

import hashlib
import re
import time
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from importlib.util import resolve_name
from pathlib import Path
from typing import Any

from gunslick.core import IMPORTED

JIT = Path(__file__).resolve().parent
CORE = JIT.with_name("core")
COMPILER = [JIT / f"{name}.py" for name in ("compiler", "linking", "narrow", "packing")]
COMPILER += [CORE / "rule.py"]
# Parsing every module would cost each start a noticeable time.
IMPORT = re.compile(r"^ *(?:from +(\S+) +)?import +(\([^)]*\)|.*)", re.MULTILINE)


@cache
def sources_hash(function: Callable[..., Any]) -> str | None:
    return _hash(made_from(function))


@cache
def game_hash(game: str) -> str | None:
    """Of all that a game's bots may run, compiled or not."""
    return _hash(
        path for folder in (CORE, JIT, CORE.parent / game) for path in folder.rglob("[!.]*.py")
    )


def made_from(function: Callable[..., Any]) -> Iterator[Path]:
    """The compiler, the function's module, and all that this imports of its package or ours.

    Imports are followed rather than calls, as numba also freezes the constants that it meets.
    """
    own = Path(function.__code__.co_filename).resolve()
    package = function.__globals__.get("__package__") or ""
    roots = {"gunslick": CORE.parent.parent}
    if package:
        roots[package.partition(".")[0]] = own.parents[package.count(".") + 1]
    seen, waiting = {own}, [(own, package)]
    while waiting:
        for name in _imports(*waiting.pop()):
            if root := roots.get(name.partition(".")[0]):
                stem = root.joinpath(*name.split("."))
                for path in {stem.with_suffix(".py"), stem / "__init__.py"} - seen:
                    if path.is_file():
                        seen.add(path)
                        waiting.append((path, ".".join(path.parent.relative_to(root).parts)))
    yield from seen.union(COMPILER)


def _imports(source: Path, package: str) -> Iterator[str]:
    """Whatever may be a module: in `from a import b`, both `a` and `a.b`."""
    for parent, listed in IMPORT.findall(source.read_text(encoding="utf-8")):
        names = re.findall(r"\w+(?:\.\w+)*", listed)
        if parent:
            yield (parent := resolve_name(parent, package))
        yield from (f"{parent}.{name}" if parent else name for name in names)


def _hash(sources: Iterable[Path]) -> str | None:
    """None if the files do not tell what is running, as after an upgrade under a live process."""
    digest = hashlib.sha256()
    try:
        for source in sorted(sources, key=Path.as_posix):
            digest.update(source.read_bytes().replace(b"\r\n", b"\n") + b"\0")
            if IMPORTED < source.stat().st_mtime <= time.time():
                return None
    except OSError:
        return None
    return digest.hexdigest()
