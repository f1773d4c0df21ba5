"""Compiles rules with numba."""

import pickle
import re
from collections.abc import Callable
from threading import Lock
from typing import Any, TypeVar, cast

import llvmlite
import numba
from numba.core.compiler import CompileResult
from numba.core.compiler_lock import global_compiler_lock
from numba.core.serialize import dumps
from numba.extending import lower_builtin, overload, register_jitable, type_callable

from gunslick.core.errors import GunslickError
from gunslick.core.rule import RULES, clone
from gunslick.jit import narrow
from gunslick.jit.cache import Entry
from gunslick.jit.linking import CalleeCompiler
from gunslick.jit.packing import pack, unpack

__all__ = ["cached", "compiled", "pack", "unpack"]

F = TypeVar("F", bound=Callable[..., Any])

# Any other setting of numba's is taken to change the machine code.
IDLE_SETTINGS = re.compile("THREAD|CACHE|CUDA|COLOR|WARNINGS")

_registering = Lock()
_registered: set[Callable[..., Any]] = set()


def compiled(function: F, *, inline: bool = False) -> F:
    """The rule as machine code, to be called with packed arguments. It releases the GIL.

    `inline` folds every rule that it calls into it, which a loop needs to be vectorised.
    """
    if numba.config.DISABLE_JIT:
        raise GunslickError(
            "NUMBA_DISABLE_JIT is set, but studies, marshals, the coach and the environments "
            "only run compiled; unset it"
        )
    with _registering:
        for callee in set(RULES) - _registered:
            register_jitable(no_cfunc_wrapper=True, pipeline_class=CalleeCompiler)(callee)
            _registered.add(callee)
    return cast(F, numba.njit(nogil=True, forceinline=inline)(function))


def cached(
    function: F, *examples: Any, inline: bool = False, on_compile: Callable[[], None] = lambda: None
) -> F:
    """As `compiled`, for arguments of the examples' types, and kept for later processes.

    numba's own cache would miss a change to a rule in another file.
    """
    fast: Any = compiled(function, inline=inline)
    types = tuple(map(numba.typeof, examples))
    processor = fast.targetctx.codegen().magic_tuple()
    entry = Entry(function, _compiler_and_settings(), processor, types, inline)
    if not _load(fast, entry):
        on_compile()
        with entry.turn():
            if not _load(fast, entry):
                fast.compile(types)
                with global_compiler_lock:
                    entry.write(dumps(fast.overloads[types]._reduce()))
    fast.disable_compile()
    return cast(F, fast)


def _compiler_and_settings() -> list[object]:
    settings = [
        (name, repr(value))
        for name, value in sorted(vars(numba.config).items())
        if name.isupper() and not IDLE_SETTINGS.search(name)
    ]
    return [numba.__version__, llvmlite.__version__, *settings]


def _load(fast: Any, entry: Entry) -> bool:
    if (stored := entry.read()) is None:
        return False
    with global_compiler_lock:
        fast.targetctx.refresh()
        fast.add_overload(CompileResult._rebuild(fast.targetctx, *pickle.loads(stored)))
    return True


def _type_of_clone(_context: Any) -> Callable[[Any], Any]:
    return lambda value: value if isinstance(value, numba.types.Record) else None


def _int_of_member(member: Any) -> Any:
    """numba has no `int` for an IntEnum's members, which `note` needs to keep a log."""
    if isinstance(member, numba.types.IntEnumMember):
        return lambda member: member.value
    return None


narrow.teach()
overload(int, strict=False)(_int_of_member)
type_callable(clone)(_type_of_clone)
lower_builtin(clone, numba.types.Record)(narrow.copy_on_the_stack)
