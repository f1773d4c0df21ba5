"""Holes and moves as text: `spin 6`, `enter`, `move 12`, `move j1`, `pass`."""

import re
from collections.abc import Mapping, Sequence
from functools import cache

from gunslick.core.errors import IllegalMove
from gunslick.core.wording import quoted
from gunslick.slade.rules.board import among
from gunslick.slade.rules.marbles import Which, first, hole_of, on
from gunslick.slade.rules.moves import owner
from gunslick.slade.rules.state import COLOURS, PASS, SIX, WAITING, Rules, State
from gunslick.slade.text.holes import hole_name

SPINS = {f"spin {number}": number for number in range(1, SIX + 1)}


@cache
@cache
def colours_in(mask: int) -> tuple[str, ...]:
    return tuple(name for colour, name in enumerate(COLOURS) if among(mask, colour))


def read_hole(rules: Rules, name: object) -> int:
    if found := re.fullmatch(r"(j?)(\d{1,3})(?:\.0+)?", str(name).strip().lower()):
        number = int(found[2])
        if found[1] and 1 <= number <= rules.marbles:
            return rules.entrance + number
        if not found[1] and number <= rules.entrance:
            return number
    raise IllegalMove(
        f"There is no hole {quoted(name)}: a colour's holes are 0 to {rules.entrance}, "
        f"then j1 to j{rules.marbles}"
    )


def read_spin(state: State, words: Sequence[str]) -> int:
    if words[0] != "spin":
        raise IllegalMove(f"{COLOURS[state.turn].title()} must spin first")
    text = " ".join(words)
    if text not in SPINS:
        raise IllegalMove(f"The spinner shows 1 to {SIX}, as in 'spin 4', not {quoted(text)}")
    return SPINS[text]


def read_move(rules: Rules, state: State, words: Sequence[str]) -> Which:
    colour = owner(rules, state)
    match words:
        case ["pass"]:
            return PASS
        case ["enter"]:
            hole, where = WAITING, "waiting"
        case ["move", name]:
            hole = read_hole(rules, name)
            where = f"on {hole_name(rules, hole)}"
        case ["spin", *_]:
            raise IllegalMove(
                f"{COLOURS[state.turn].title()} has spun a {state.spin}, "
                "and must move or pass before the next spin"
            )
        case _:
            raise IllegalMove(
                f"{quoted(' '.join(words))} is not a move; "
                "the moves are 'enter', 'move' with the marble's hole, and 'pass'"
            )
    marble = first(on(state.marbles[colour], hole))
    if not marble:
        raise IllegalMove(f"{COLOURS[colour].title()} has no marble {where}")
    return marble


def write_move(rules: Rules, state: State, marble: Which) -> str:
    if marble == PASS:
        return "pass"
    hole = hole_of(state.marbles[owner(rules, state)], marble)
    return "enter" if hole == WAITING else f"move {hole_name(rules, hole)}"


def title(seat: str, names: Mapping[str, str]) -> str:
    return f"{names[seat]} ({seat})" if seat in names else seat.title()
