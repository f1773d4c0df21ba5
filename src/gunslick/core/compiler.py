"""Compiles rules with numba, and packs their dataclasses into NumPy records.

A record is passed by pointer, and its type depends only on the dataclass. So one compilation
serves every scenario and every set of house rules.
"""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache
from threading import Lock
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin

import numba
import numpy as np
from numba.core import cgutils
from numba.extending import lower_builtin, overload, register_jitable, type_callable

from gunslick.core.rule import RULES, clone

F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")

_registering = Lock()
_registered: set[Callable[..., Any]] = set()


def compiled(function: F, *, inline: bool = False) -> F:
    """The rule as machine code, to be called with packed arguments. It releases the GIL.

    `inline` folds every rule that it calls into it, which a loop needs to be vectorised.
    """
    with _registering:
        for callee in set(RULES) - _registered:
            register_jitable(no_cfunc_wrapper=True)(callee)
            _registered.add(callee)
    return cast(F, numba.njit(nogil=True, forceinline=inline)(function))


def _type_of_clone(_context: Any) -> Callable[[Any], Any]:
    return lambda value: value if isinstance(value, numba.types.Record) else None


def _clone_on_the_stack(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    """A compiled `clone` lasts until its caller returns or comes to the same line again."""
    layout = context.data_model_manager[signature.return_type].get_data_type()
    copy = cgutils.alloca_once(builder, layout)
    copy.align = 8
    cgutils.raw_memcpy(builder, copy, arguments[0], cgutils.intp_t(layout.count), 1)
    return copy


def _int_of_member(member: Any) -> Any:
    """numba has no `int` for an IntEnum's members, which `note` needs to keep a log."""
    if isinstance(member, numba.types.IntEnumMember):
        return lambda member: member.value
    return None


overload(int, strict=False)(_int_of_member)
type_callable(clone)(_type_of_clone)
lower_builtin(clone, numba.types.Record)(_clone_on_the_stack)


def pack(value: T) -> T:
    """The NumPy record that stands for `value` in compiled code."""
    record = np.zeros(1, _dtype(cast(Any, type(value))))[0]
    _fill(record, value)
    return cast(T, record)


def unpack(record: T, like: T) -> T:
    """A packed value as plain objects again, its lists as long as those of `like`."""
    return cast(T, _read(record, like))


@cache
def _dtype(hint: Any) -> np.dtype[Any]:
    if get_origin(hint) is Annotated:
        items, capacity = get_args(hint)
        return np.dtype((_dtype(get_args(items)[0]), (capacity.items,)))
    if is_dataclass(hint):
        layout = [(field.name, _dtype(cast(Any, field.type))) for field in fields(hint)]
        return np.dtype(layout, align=True)
    # 64 bits throughout, so that compiled arithmetic agrees with Python's.
    return np.dtype(np.bool_ if hint is bool else np.int64)


def _fill(record: Any, value: Any) -> None:
    for field in fields(value):
        item = getattr(value, field.name)
        if is_dataclass(item):
            _fill(record[field.name], item)
        elif not isinstance(item, list):
            record[field.name] = item
        elif item and is_dataclass(item[0]):
            for index, part in enumerate(item):
                _fill(record[field.name][index], part)
        else:
            record[field.name][: len(item)] = item


def _read(packed: Any, like: Any) -> Any:
    kind: Any = type(like)
    if is_dataclass(like):
        return kind(**{f.name: _read(packed[f.name], getattr(like, f.name)) for f in fields(like)})
    if isinstance(like, list):
        return [_read(packed[index], item) for index, item in enumerate(like)]
    return kind(packed.item())
