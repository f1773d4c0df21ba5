"""Finds and reads a campaign and its scenes: one that we ship, files, or a whole document."""

import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files as package_files
from pathlib import Path
from typing import Any

from gunslick.core import files
from gunslick.core.checking import check, fold, refuse_newer_format, summary
from gunslick.core.errors import BadScenario, GunslickError, reported_as
from gunslick.core.game import Json
from gunslick.core.wording import listed, quoted, unknown
from gunslick.showdown.campaign.document import FORMAT, Campaign
from gunslick.showdown.campaign.problems import problems_of
from gunslick.showdown.scenario import reading as scenarios
from gunslick.showdown.scenario.people import Side
from gunslick.showdown.scenario.prepared import Scenario

SHIPPED = package_files("gunslick.showdown") / "campaigns"
SHIPPED_AS = "campaign.toml"

Fetch = Callable[[str], bytes]  # the file of that name, from beside the campaign's


@dataclass(frozen=True)
class Gathered:
    campaign: Campaign
    scenes: dict[str, Scenario]  # by id, the first first

    @property
    def first(self) -> Scenario:
        return self.scenes[self.campaign.scenes[0].id]

    @property
    def sides(self) -> dict[str, tuple[Side, bool]]:
        """By id, each as it first appears, and whether it is the law."""
        found: dict[str, tuple[Side, bool]] = {}
        for document in (scenario.document for scenario in self.scenes.values()):
            for side in document.sides:
                found.setdefault(side.key, (side, side is document.law))
        return found

    def whole(self) -> Json:
        """With every scene spelt out, so that it needs no file and outlives any change of ours."""
        written = self.campaign.model_dump(exclude_defaults=True, warnings=False)
        for scene in written["scenes"]:
            document = self.scenes[scene["id"]].document
            scene["scenario"] = document.model_dump(exclude_none=True, warnings=False)
        return written


@cache
def shipped_names() -> tuple[str, ...]:
    return tuple(sorted(each.name for each in SHIPPED.iterdir() if (each / SHIPPED_AS).is_file()))


def shipped_files(name: str) -> tuple[Json, Fetch]:
    def fetch(file: str) -> bytes:
        return (SHIPPED / str(fold(name)) / file).read_bytes()

    if fold(name) not in shipped_names():
        raise BadScenario(unknown("campaign", name, shipped_names()))
    return scenarios.parse(fetch(SHIPPED_AS)), fetch


def find(source: object) -> Gathered:
    """A shipped one's name or a whole document, never a path."""
    if isinstance(source, Mapping):
        return gather(source, _no_files)
    if not isinstance(source, str):
        raise BadScenario(f"Should be a campaign or its name, not {quoted(source)}")
    return gather(*shipped_files(source))


def beside(path: Path) -> Fetch:
    return lambda name: files.read_bytes(path.parent / name, scenarios.MAX_BYTES)


def from_files(given: Mapping[str, bytes]) -> Gathered:
    """Files that were picked together, of which one is the campaign's own."""
    found, unread = {}, []
    for name, data in given.items():
        try:
            if scenarios.is_a_campaign(parsed := scenarios.parse(data)):
                found[name] = parsed
        except BadScenario as error:  # a stray file does no harm, unless it is the one we need
            unread.append(f"{name}: {error}")
    if len(found) > 1:
        raise BadScenario(f"Pick one campaign at a time, not {listed(found)}")
    if not found:
        lack = (
            "No file here has `[[scenes]]`: pick the campaign's own file with those of its scenes"
        )
        raise BadScenario(summary(unread or [lack]))
    loosely = {_loosely(name): data for name, data in given.items()}

    def fetch(name: str) -> bytes:
        if (data := given.get(name, loosely.get(_loosely(name)))) is None:
            raise BadScenario("This file was not picked; pick it together with the campaign's")
        return data

    [(name, parsed)] = found.items()
    with reported_as(BadScenario, name):
        return gather(parsed, fetch)


def _loosely(name: str) -> str:
    """As Windows and a Mac tell files apart."""
    return unicodedata.normalize("NFC", name).casefold()


def _no_files(_name: str) -> bytes:
    raise BadScenario("No file is opened from here; give the scenario whole")


def gather(
    given: Mapping[str, Any],
    fetch: Fetch,
    read: Callable[[Mapping[str, Any]], Scenario] = scenarios.from_mapping,
) -> Gathered:
    """Raises BadScenario with a line for each problem. `read` may be stricter than the usual."""
    with reported_as(BadScenario):
        refuse_newer_format(given, FORMAT)
    campaign, scenes, found = check(Campaign, given, BadScenario), {}, list[str]()
    for number, scene in enumerate(campaign.scenes, start=1):
        try:
            scenes[scene.id] = read(_draft(scene.scenario, fetch))
        except GunslickError as error:
            is_a_file = isinstance(scene.scenario, str) and _is_a_file(scene.scenario)
            place = f"scenes[{number}].scenario" + (f": {scene.scenario}" if is_a_file else "")
            found += (f"{place}: {line}" for line in str(error).splitlines())
    found += problems_of(campaign, {key: each.cast.sides.ids for key, each in scenes.items()})
    if found:
        raise BadScenario(summary(found))
    return Gathered(campaign, scenes)


def _is_a_file(source: str) -> bool:
    return not set(source).isdisjoint("./\\")


def _draft(source: str | Mapping[str, Any], fetch: Fetch) -> Mapping[str, Any]:
    if not isinstance(source, str):
        return source
    if not _is_a_file(source):
        if fold(source) not in (names := scenarios.shipped_names()):
            cure = "If it is a file, name it with its .toml"
            lack = unknown("scenario", source, names)
            raise BadScenario(lack if lack.endswith("?") else f"{lack}. {cure}")
        return scenarios.parse(scenarios.shipped_file(source))
    if not set(source).isdisjoint("/\\:"):
        raise BadScenario("Keep a scene's file beside the campaign's, and name it without a folder")
    return scenarios.parse(fetch(source))
