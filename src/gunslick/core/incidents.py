"""What befalls a game between its moves: people give up, hand over, or break it off."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from gunslick.core.game import Json
from gunslick.core.wording import fill, listed

Closure: TypeAlias = Literal["resigned", "abandoned", "too-long"]
Kind: TypeAlias = Closure | Literal["stand-in", "returned", "took-back", "timed-out", "bot-failed"]

# In the past tense, since a side's name may be singular or plural.
OF_A_SEAT: dict[Kind, str] = {
    "resigned": "{Seat} resigned.",
    "stand-in": "A bot took over as {seat}.",
    "returned": "{Seat} took over from the bot.",
    "took-back": "{Seat} took a move back.",
    "timed-out": "{Seat} ran out of time, and a deputy moved.",
    "bot-failed": "The bot of {seat} failed, so a deputy took over.",
}
BREAKS_OFF: dict[Closure, str] = {
    "abandoned": "The game was abandoned, so nobody wins.",
    "too-long": "The game reached the server's limit of moves, so nobody wins.",
}


@dataclass(frozen=True, slots=True)
class Incident:
    ply: int  # how many moves came before it
    kind: Kind
    seat: str | None = None


def resigned(incidents: Iterable[Incident]) -> set[str | None]:
    return {incident.seat for incident in incidents if incident.kind == "resigned"}


def stood_in_for(incidents: Iterable[Incident], ply: int) -> set[str | None]:
    """The people's seats that a bot plays, when the move after this ply is made."""
    seats: set[str | None] = set()
    for incident in incidents:
        if incident.ply > ply:
            break
        if incident.kind in ("stand-in", "resigned"):
            seats.add(incident.seat)
        elif incident.kind == "returned":
            seats.discard(incident.seat)
    return seats


def names_with_stand_ins(names: Mapping[str, str], seats: set[str | None]) -> dict[str, str]:
    return {seat: f"{name}'s stand-in" if seat in seats else name for seat, name in names.items()}


def tell(incident: Incident, name_of: Callable[[str], str]) -> Json:
    if incident.kind in BREAKS_OFF:
        text = BREAKS_OFF[incident.kind]
    else:
        text = fill(OF_A_SEAT[incident.kind], seat=name_of(str(incident.seat)))
    return {"kind": incident.kind, "seat": incident.seat, "text": text}


def verdict(closed: Closure | None, winners: Iterable[str]) -> str:
    """Why a game has not ended as its rules alone would have it."""
    if closed in BREAKS_OFF:
        return BREAKS_OFF[closed]
    why = "The last rival has resigned" if closed else "Whoever has resigned cannot win"
    return f"{why}, so the game goes to {listed([*winners] or ['nobody'])}."
