"""Solutions in the cache folder. Nothing here solves, or imports the compiler.

A file holds a line with the SHA-256 of the rest, a line of JSON, and the table as 32-bit floats.
"""

import hashlib
import json
import logging
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from pathlib import Path
from threading import Lock

import numpy as np

from gunslick.core import files
from gunslick.core.errors import GunslickError
from gunslick.jit import cache
from gunslick.slade.rules.board import next_seats_of
from gunslick.slade.rules.state import Rules
from gunslick.slade.solver.table import ValueTable, arrangements, shape, sit_opposite

FORMAT = 1  # rises when the layout changes, and with the game's `rules_version`
CELL = np.dtype("<f4")
LONGEST_LINE = 1000
TABLES_HELD = 3

_loading = Lock()


@dataclass(frozen=True)
class Solution:
    table: ValueTable
    bound: float  # no cell is further than this from the truth


def load(rules: Rules) -> ValueTable | None:
    """The stored table that covers the most of this game, if there is one.

    A table is read once and then shared. A bad file is ignored, with a warning.
    """
    if rules.seated.bit_count() != 2:
        return None
    for marbles in range(rules.marbles, 0, -1):
        ending = duel(rules, marbles)
        try:
            found = path_for(ending).stat()
        except OSError:
            continue
        version = (path_for(ending), found.st_ino, found.st_mtime_ns, found.st_size)
        with _loading:
            table = _held(tuple(asdict(ending).values()), version)
        if table is not None:
            return table
    return None


@lru_cache(TABLES_HELD)
def _held(rules: tuple[int, ...], _version: object) -> ValueTable | None:
    try:
        solution = read(Rules(*rules))  # type: ignore[arg-type]  # a bool is an int
    except GunslickError as error:
        logging.getLogger(__name__).warning("%s. It is ignored until `gunslick solve` runs.", error)
        return None
    return solution.table if solution else None


def duel(rules: Rules, marbles: int) -> Rules:
    """The one game that stands for all that play alike: red against green or blue, for no money."""
    seated = 0b0101 if sit_opposite(rules) else 0b0011
    plain = replace(rules, money=False, partner_safe=False)
    return replace(plain, marbles=marbles, seated=seated, next_seats=next_seats_of(seated))


def path_for(rules: Rules) -> Path:
    key = hashlib.sha256(json.dumps(_subject(rules)).encode()).hexdigest()
    return cache.folder() / "solutions" / f"slade-{rules.marbles}-{key[:16]}.table"


def read(rules: Rules) -> Solution | None:
    """None if there is no file. A file that cannot be trusted is an error."""
    path = path_for(rules)
    try:
        with path.open("rb") as file:
            digest, heading = file.readline(LONGEST_LINE), file.readline(LONGEST_LINE)
            chances = np.fromfile(file, np.uint8)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        cause = files.cause_of(error)
        raise GunslickError(f"{path}: The stored solution cannot be read: {cause}") from None
    if digest != _digest(heading, chances.data):
        raise GunslickError(f"{path}: The stored solution is damaged or cut short")
    stated, (rows, columns) = json.loads(heading), shape(rules)
    if stated.get("subject") != _subject(rules) or chances.size != rows * columns * CELL.itemsize:
        raise GunslickError(f"{path}: The stored solution is for other rules")
    cells = chances.view(CELL).astype(np.float32, copy=False).reshape(rows, columns)
    return Solution(ValueTable(rules.marbles, arrangements(rules), cells), stated["bound"])


def write(rules: Rules, solution: Solution) -> None:
    path = path_for(rules)
    heading = json.dumps({"subject": _subject(rules), "bound": solution.bound}).encode() + b"\n"
    cells = solution.table.chances.astype(CELL, copy=False).data
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = files.cause_of(error)
        raise files.failure(error, f"{path.parent}: The folder cannot be made: {cause}") from None
    files.write_bytes(path, b"".join((_digest(heading, cells), heading, cells)))


def _subject(rules: Rules) -> dict[str, int]:
    return {"format": FORMAT, **asdict(duel(rules, rules.marbles))}


def _digest(heading: bytes, cells: memoryview) -> bytes:
    digest = hashlib.sha256(heading)
    digest.update(cells)
    return digest.hexdigest().encode() + b"\n"
