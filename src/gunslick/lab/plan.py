"""From a request to the studies that answer it. All is checked before a game is played."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from itertools import combinations, islice
from typing import Annotated, Any, Literal, cast

from pydantic import Field

from gunslick.core.bot_names import MOST_PLAYOUTS, read_name
from gunslick.core.checking import Checked, Whole, check, fold
from gunslick.core.errors import BadOptions, GunslickError, reported_as
from gunslick.core.game import Game, Json
from gunslick.core.match import Bot
from gunslick.core.own_bots import load_bot
from gunslick.core.records import MAX_MOVES
from gunslick.core.wording import listed, quoted
from gunslick.lab.adapter import LabAdapter
from gunslick.lab.study import Lineup, Player, Study

GAMES = 10_000
SEED = 1
MOST_GAMES = 4_000_000_000  # the dice take a game's number in 32 bits
LONGEST_GAME = MAX_MOVES // 2  # a spin and its move are two moves of a record
MOST_VALUES = 100
MOST_ENTRANTS = 12
USUAL_BOT = "deputy"

Entrant = str | Bot


class Size(Checked):
    games: Annotated[Whole, Field(ge=1, le=MOST_GAMES)]
    seed: Annotated[Whole, Field(ge=0, lt=2**63)]
    cut_off: Annotated[Whole, Field(ge=100, le=LONGEST_GAME)]
    playouts: Annotated[Whole, Field(ge=1, le=MOST_PLAYOUTS)] | None


@dataclass(frozen=True)
class Plan:
    kind: Literal["study", "sweep", "tournament"]
    studies: tuple[Study, ...]
    setting: str  # what the studies have in common, in words
    swept: str = ""

    @property
    def games(self) -> int:
        return sum(study.games for study in self.studies)


def draw_up(
    adapter: type[LabAdapter[Any]],
    options: Json,
    *,
    games: int = GAMES,
    seed: int = SEED,
    cut_off: int = LONGEST_GAME,
    playouts: int | None = None,
    seats: Sequence[Entrant] | None = None,
    rotate: bool = False,
    tournament: Sequence[Entrant] | None = None,
    changes: Mapping[str, Any] | None = None,
    sweep: Mapping[str, Iterable[Any]] | None = None,
    trusted: bool = False,
) -> Plan:
    """Only a `trusted` request may name a file or a module: one from the web must not."""
    changes = {key: _plain(value) for key, value in dict(changes or {}).items()}
    sizes = {"games": games, "seed": seed, "cut_off": cut_off, "playouts": playouts}
    size = check(Size, sizes, BadOptions)
    if tournament is not None and (seats is not None or sweep is not None or rotate):
        raise BadOptions("A tournament seats its own bots, and takes no seats, rotation or sweep")
    named = None if seats is None else _as_list(seats, "seats")
    key, values = _swept(sweep)
    if named is not None and not {"players", "colours"} & set(map(fold, [key, *changes])):
        options = adapter.for_seats(options, len(named))

    def set_up(more: Json) -> Game[Any]:
        if changes | more:
            changed = adapter.changed(options, changes | more, may_open_files=trusted)
            return cast("Game[Any]", adapter.game_type(changed))
        return cast("Game[Any]", adapter.game_type(options, may_open_files=trusted))

    set_ups = []
    for value in values:
        with reported_as(BadOptions, f"sweep {key}={_worded(value)}") if key else nullcontext():
            set_ups.append(set_up({key: value} if key else {}))
    widest = max(set_ups, key=lambda each: len(each.seats))
    if named is not None and len(named) != len(widest.seats):
        count, names = len(widest.seats), listed(widest.seats)
        raise BadOptions(f"seats: This game has {count} seats ({names}), not {len(named)}")
    common = adapter.setting(adapter.game_type(options, may_open_files=trusted))
    setting = ", ".join([common, *(f"{k}={_worded(value)}" for k, value in changes.items())])

    def study(each: Game[Any], seatings: Iterable[Lineup]) -> Study:
        return Study(adapter, json.dumps(each.options()), tuple(seatings), **size.model_dump())

    if tournament is not None:
        with reported_as(BadOptions, "tournament"):
            players = _players(_as_list(tournament, "The bots"), widest, trusted=trusted)
            return Plan("tournament", tuple(_pairings(study(widest, ()), players)), setting)
    with reported_as(BadOptions, "seats"):
        players = _players(named or [USUAL_BOT] * len(widest.seats), widest, trusted=trusted)
    studies = []
    for each, value in zip(set_ups, values, strict=True):
        seating = tuple(players[: len(each.seats)])
        seatings = (seating[-n:] + seating[:-n] for n in range(len(seating) if rotate else 1))
        label = _worded(value) if key else ""
        studies.append(replace(study(each, dict.fromkeys(seatings)), label=label, value=value))
    return Plan("sweep" if key else "study", tuple(studies), setting, key)


def _as_list(bots: Any, what: str) -> list[Entrant]:
    if isinstance(bots, str):
        return [name.strip() for name in bots.split(",")]
    if not isinstance(bots, list | tuple):
        raise BadOptions(f"{what} should be a list, not {quoted(bots)}")
    return list(bots)


def _swept(sweep: Mapping[str, Iterable[Any]] | None) -> tuple[str, list[Any]]:
    if sweep is None:
        return "", [None]
    if not isinstance(sweep, Mapping) or len(sweep) != 1 or not all(sweep):
        raise BadOptions("sweep: Give one key and its values, as in {'track': [24, 40, 56]}")
    [(key, given)] = sweep.items()
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise BadOptions(f"sweep: The values should be a list, not {quoted(given)}")
    values = [_plain(value) for value in islice(given, MOST_VALUES + 1)]
    if not 1 <= len(values) <= MOST_VALUES:
        raise BadOptions(f"sweep: A sweep takes from 1 to {MOST_VALUES} values")
    return str(key), list({_worded(value): value for value in values}.values())


def _plain(value: Any) -> Any:
    """NumPy's numbers and arrays become Python's, which JSON takes."""
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value.tolist() if hasattr(value, "tolist") else value


def _worded(value: Any) -> str:
    if isinstance(value, list | tuple):
        return ",".join(map(_worded, value))
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)


def _players(entrants: Sequence[Entrant], game: Game[Any], *, trusted: bool) -> list[Player]:
    functions: dict[int, Player] = {}
    players = []
    for entrant in entrants:
        if callable(entrant):
            name = getattr(entrant, "__name__", type(entrant).__name__)
            while name in (*game.bots, *(player.name for player in functions.values())):
                name += "'"  # two lambdas, say
            players.append(functions.setdefault(id(entrant), Player(name, entrant)))
        elif trusted and isinstance(entrant, str) and ":" in entrant:
            load_bot(entrant)
            players.append(Player(entrant))
        else:
            players.append(Player(_one_of_ours(entrant, game, trusted=trusted)))
    return players


def _one_of_ours(entrant: object, game: Game[Any], *, trusted: bool) -> str:
    try:
        return read_name(entrant, game.bots)
    except GunslickError as error:
        own = " (a bot of your own is module:name)" if trusted and "@" not in str(entrant) else ""
        raise BadOptions(f"{error}{own}") from None


def _pairings(study: Study, players: list[Player]) -> Iterator[Study]:
    """Each pair splits the teams as evenly as can be, in every way, so that no seat tells."""
    if len(set(players)) < len(players):
        raise BadOptions("A bot is entered twice")
    if not 2 <= len(players) <= MOST_ENTRANTS:
        raise BadOptions(f"It takes from 2 to {MOST_ENTRANTS} bots, not {len(players)}")
    teams, seats = study.adapter.teams, range(len(study.adapter.game.seats))
    halves = [{s for team in half for s in team} for half in combinations(teams, len(teams) // 2)]
    for one, other in combinations(players, 2):
        # Each seating is followed by its mirror, so that any even number of games is fair.
        seatings = (
            tuple(pair[seat not in half] for seat in seats)
            for half in halves
            for pair in ((one, other), (other, one))
        )
        label = f"{one.name} against {other.name}"
        yield replace(study, seatings=tuple(dict.fromkeys(seatings)), label=label)
