"""How a rule is written, so that the table and the compiler run the same one.

A rule is a plain function marked `@rule`, over dataclasses of integers, booleans, other such
dataclasses and lists with a stated `Capacity`. At the table these are ordinary Python objects.
`gunslick.jit.compiler` turns each into a NumPy record with the same fields.

A rule therefore never allocates, and never calls `len` on a field or iterates over one: a packed
list is padded to its capacity. Nothing here imports numba, which takes over a second.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")

RULES: list[Callable[..., Any]] = []


def rule(function: F) -> F:
    """Note a function for the compiler, and leave it as it is."""
    RULES.append(function)
    return function


@dataclass(frozen=True)
class Capacity:
    """The most items that a list field may hold: `Annotated[list[int], Capacity(4)]`."""

    items: int


# An item of a list that is packed into 32 bits, without a sign.
Word = Annotated[int, "32 bits"]


def clone(value: T) -> T:
    """A deep copy of a state, several times faster than `copy.deepcopy`.

    Compiled, it lasts until its caller returns or comes to the same line again.
    """
    source: Any = value
    if isinstance(source, list):
        twin: Any = [item if isinstance(item, int) else clone(item) for item in source]
    else:
        twin = object.__new__(type(source))
        for name in source.__slots__:
            item = getattr(source, name)
            setattr(twin, name, item if isinstance(item, int) else clone(item))
    copy: T = twin
    return copy


def narrowed(value: T) -> T:
    """A clone of an integer or a flat dataclass. Compiled, all that comes of it has 32 bits.

    That agrees with Python as long as what is ordered (`<`, `min`) lies within 31 bits and a sign,
    and what is divided, shifted right or stored elsewhere is from 0 to 2**32 - 1.
    """
    return value if isinstance(value, int) else clone(value)
