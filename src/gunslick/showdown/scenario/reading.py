"""Finds and reads a scenario: one that we ship, a file, or a document given whole."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files as package_files
from os import PathLike
from pathlib import Path
from typing import Any

from gunslick.core import files
from gunslick.core.checking import check, fold, refuse_newer_format, summary
from gunslick.core.errors import BadScenario, reported_as
from gunslick.core.wording import quoted, unknown
from gunslick.showdown.scenario import slips
from gunslick.showdown.scenario.document import FORMAT, Document
from gunslick.showdown.scenario.formats import beyond_its_format
from gunslick.showdown.scenario.prepared import Scenario, prepare

DEFAULT = "gunslick"
MAX_BYTES = 2_000_000
# tomllib's time and memory grow with the square of the parts in a dotted key.
ENDLESS_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){32}""")
SHIPPED = package_files("gunslick.showdown") / "scenarios"


@cache
def shipped_names() -> tuple[str, ...]:
    """The default comes first."""
    names = (file.name[:-5] for file in SHIPPED.iterdir() if file.name.endswith(".toml"))
    return tuple(sorted(names, key=lambda name: (name != DEFAULT, name)))


@cache
def shipped(name: str) -> Scenario:
    return from_bytes(shipped_file(name))


def shipped_file(name: str) -> bytes:
    if fold(name) not in shipped_names():
        raise BadScenario(unknown("scenario", name, shipped_names()))
    return (SHIPPED / f"{fold(name)}.toml").read_bytes()


def find(source: object, *, may_open_files: bool) -> Scenario:
    if isinstance(source, Mapping):
        with reported_as(BadScenario, "scenario"):
            return from_mapping(source)
    if not isinstance(source, str | PathLike):
        raise BadScenario(f"scenario: Should be a scenario or its name, not {quoted(source)}")
    if fold(source) in shipped_names():
        return shipped(fold(source))
    if not may_open_files or not _may_be_a_file(source):
        raise BadScenario(f"scenario: {unknown('scenario', str(source), shipped_names())}")
    with reported_as(BadScenario, source):
        return from_bytes(files.read_bytes(source, MAX_BYTES))


def draft(source: str) -> dict[str, Any]:
    """A file or a shipped scenario, parsed but not checked."""
    data = bytes_of(source)
    with reported_as(BadScenario, source):
        return parse(data)


def bytes_of(source: str) -> bytes:
    if fold(source) in shipped_names() or not _may_be_a_file(source):
        return shipped_file(source)
    with reported_as(BadScenario, source):
        return files.read_bytes(source, MAX_BYTES)


def is_a_campaign(given: Mapping[str, Any]) -> bool:
    keys = {fold(key) for key in given}
    return "gangs" not in keys and not keys.isdisjoint(("scenes", "endings"))


def _may_be_a_file(source: str | PathLike[str]) -> bool:
    """A bare word that names no file is more likely a misspelt scenario."""
    try:
        path = Path(source)
        return bool(path.suffix) or len(path.parts) > 1 or (bool(path.name) and path.exists())
    except OSError:
        return False


def from_bytes(data: bytes) -> Scenario:
    return from_mapping(parse(data))


def parse(data: bytes) -> dict[str, Any]:
    """A file's keys and values as they were written, be the town playable or not."""
    if len(data) > MAX_BYTES:
        raise BadScenario(f"The file is larger than the limit of {MAX_BYTES // 1_000_000} MB")
    with reported_as(BadScenario):
        return files.parse(data, _parse)


def _parse(text: str) -> dict[str, Any]:
    if found := ENDLESS_KEY.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise BadScenario(f"line {line}: This is nested too deeply to be a scenario")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise BadScenario(slips.explained(text, error)) from None
    except RecursionError:
        raise BadScenario("This is nested too deeply to be a scenario") from None
    except ValueError:
        raise BadScenario("This holds a number too long to be in a scenario") from None


def from_mapping(given: Mapping[str, Any]) -> Scenario:
    if is_a_campaign(given):
        raise BadScenario("This is a campaign, not a scenario; open it as one, or give a scene")
    with reported_as(BadScenario):
        refuse_newer_format(given, FORMAT)
        document = check(Document, given, BadScenario)
        if beyond := [problem.text for problem in beyond_its_format(given)]:
            raise BadScenario(summary(beyond))
        return prepare(document)
