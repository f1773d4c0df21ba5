"""Each compiled rule, made or loaded once for all the games and threads of a process."""

from collections.abc import Callable, Sequence
from threading import Lock
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])

_made: dict[Callable[..., Any], Callable[..., Any]] = {}
_making: dict[Callable[..., Any], Lock] = {}


def machine_code(
    function: F,
    examples: Callable[[], Sequence[Any]],
    *,
    inline: bool = False,
    on_compile: Callable[[], None] = lambda: None,
) -> F:
    """As `compiler.cached`. Only the first call for a function asks for `examples`."""
    if function not in _made:
        from gunslick.jit.compiler import cached  # numba is slow to import

        with _making.setdefault(function, Lock()):
            if function not in _made:
                code = cached(function, *examples(), inline=inline, on_compile=on_compile)
                _made[function] = code
    return cast(F, _made[function])


def run_compiled(function: Callable[..., Any], *arguments: Any) -> Any:
    return machine_code(function, lambda: arguments)(*arguments)
