"""From a game's name to the game and its adapters. Each is imported only when it is asked for."""

from collections.abc import Mapping
from os import PathLike
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, cast

from gunslick.core.errors import BadOptions, BadRecord, reported_as
from gunslick.core.game import Game
from gunslick.core.match import Match
from gunslick.core.table_adapter import TableAdapter, TerminalAdapter
from gunslick.core.timeline import Timeline
from gunslick.core.wording import unknown

if TYPE_CHECKING:
    from gunslick.coach.adapter import CoachAdapter
    from gunslick.core.env_adapter import Encoder
    from gunslick.lab.adapter import LabAdapter

GAMES = {
    "slade": {
        "game": "gunslick.slade.game:Slade",
        "table": "gunslick.slade.adapters.table:SladeTableAdapter",
        "terminal": "gunslick.slade.adapters.terminal:SladeTerminalAdapter",
        "coach": "gunslick.slade.adapters.coach:SladeCoachAdapter",
        "lab": "gunslick.slade.adapters.lab:SladeLabAdapter",
        "encoder": "gunslick.slade.adapters.encoder:SladeEncoder",
        "schema": "gunslick.slade.adapters.schema",
    },
    "showdown": {
        "game": "gunslick.showdown.game:Showdown",
        "table": "gunslick.showdown.adapters.table:ShowdownTableAdapter",
        "terminal": "gunslick.showdown.adapters.terminal:ShowdownTerminalAdapter",
        "coach": "gunslick.showdown.adapters.coach:ShowdownCoachAdapter",
        "lab": "gunslick.showdown.adapters.lab:ShowdownLabAdapter",
        "encoder": "gunslick.showdown.adapters.encoder:ShowdownEncoder",
        "schema": "gunslick.showdown.adapters.schema",
    },
}


def new(game: str, **options: Any) -> Match:
    """Start a match of "slade" or "showdown". Raises BadOptions, which names the cause."""
    return Match(Timeline(set_up(game, options, may_open_files=True)))


def load(record: Mapping[str, Any] | str | PathLike[str]) -> Match:
    """Open a record, or the file that holds one, checking every move. Raises BadRecord."""
    return Match(open_record(record))


def set_up(name: str, options: Mapping[str, Any], *, may_open_files: bool = False) -> Game[Any]:
    """Options from a record or from the web must never make us open a file."""
    return cast("Game[Any]", _part(name, "game")(options, may_open_files=may_open_files))


def bot_names() -> set[str]:
    return {bot for name in GAMES for bot in _part(name, "game").bots}


def table_adapter(game: Game[Any]) -> TableAdapter[Any]:
    return cast("TableAdapter[Any]", _part(game.name, "table")(game))


def terminal_adapter(game: Game[Any]) -> TerminalAdapter:
    return cast("TerminalAdapter", _part(game.name, "terminal")(game))


def coach_adapter(game: Game[Any]) -> "CoachAdapter[Any]":
    return cast("CoachAdapter[Any]", _part(game.name, "coach")(game))


def lab_adapter(name: str) -> "type[LabAdapter[Any]]":
    return cast("type[LabAdapter[Any]]", _part(name, "lab"))


def encoder_type(name: str) -> "type[Encoder[Any]]":
    """That of the game's latest environment."""
    return cast("type[Encoder[Any]]", _part(name, "encoder"))


def json_type(name: str, part: str) -> Any:
    """The type of some JSON that the game sends: SladeView is Slade's "View"."""
    return getattr(_part(name, "schema"), name.title() + part)


def warm_up(name: str) -> None:
    """Compile what the game's marshal and judge need, or load it from the cache."""
    for options in _part(name, "coach").ways_of_judging:
        set_up(name, options).judge()


def _part(name: str, kind: str) -> Any:
    if (parts := GAMES.get(str(name).strip().lower())) is None:
        raise BadOptions(unknown("game", name, GAMES))
    return resolve_name(parts[kind])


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
