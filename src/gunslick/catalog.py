"""From a game's name to the game. A game is imported only when somebody asks for it."""

from collections.abc import Mapping
from os import PathLike
from typing import Any

from gunslick.core.errors import BadOptions, BadRecord, reported_as
from gunslick.core.game import Game
from gunslick.core.match import Match
from gunslick.core.timeline import Timeline
from gunslick.core.wording import unknown

GAMES = ("slade", "showdown")


def new(game: str, **options: Any) -> Match:
    """Start a match of "slade" or "showdown". Raises BadOptions, which names the cause."""
    return Match(Timeline(set_up(game, options, may_open_files=True)))


def load(record: Mapping[str, Any] | str | PathLike[str]) -> Match:
    """Open a record, or the file that holds one, checking every move. Raises BadRecord."""
    return Match(open_record(record))


def set_up(name: str, options: Mapping[str, Any], *, may_open_files: bool = False) -> Game[Any]:
    """Options from a record or from the web must never make us open a file."""
    match str(name).strip().lower():
        case "slade":
            from gunslick.slade.game import Slade

            return Slade(options)
        case "showdown":
            from gunslick.showdown.game import Showdown

            return Showdown(options, may_open_files=may_open_files)
    raise BadOptions(unknown("game", name, GAMES))


def open_record(source: Mapping[str, Any] | str | PathLike[str]) -> Timeline[Any]:
    from gunslick.core import files, records

    if isinstance(source, str) and source.lstrip().startswith("{") and '"' in source:
        raise BadRecord("This is a record's text, not its path; pass it through json.loads first")
    if isinstance(source, str | PathLike):
        with reported_as(BadRecord, source):
            return open_record(records.parse(files.read_bytes(source, records.MAX_BYTES)))
    with reported_as(BadRecord):
        record = records.check(source)
        return records.replay(record, set_up(record.game, record.options))
