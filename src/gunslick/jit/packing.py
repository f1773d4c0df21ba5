"""Packs the rules' dataclasses into NumPy records, which is how compiled code holds them.

A record is passed by pointer, and its type depends only on the dataclass. So one compilation
serves every scenario and every set of house rules.
"""

from collections.abc import Sequence
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Annotated, Any, TypeAlias, TypeVar, cast, get_args, get_origin

import numpy as np

from gunslick.core.rule import Word

T = TypeVar("T")
# An array of records. A rule indexes it like a list of their dataclass.
Rows: TypeAlias = Any


def pack(value: T) -> T:
    """The NumPy record that stands for `value` in compiled code."""
    return cast(T, pack_rows(type(value), [value])[0])


def unpack(record: T, like: T) -> T:
    """A packed value as plain objects again, its lists as long as those of `like`."""
    return cast(T, _read(record, like))


def blank_rows(kind: type, count: int) -> Rows:
    """Every field is 0, whatever its default."""
    return np.zeros(count, _dtype(kind))


def pack_rows(kind: type[T], values: Sequence[T]) -> Rows:
    rows = blank_rows(kind, len(values))
    for record, value in zip(rows, values, strict=True):
        _fill(record, value)
    return rows


@cache
def _dtype(hint: Any) -> np.dtype[Any]:
    if hint == Word:
        return np.dtype(np.uint32)
    if hint is float:  # for a network's weights and signals; no rule of a game has any
        return np.dtype(np.float32)
    if get_origin(hint) is Annotated:
        items, capacity = get_args(hint)
        return np.dtype((_dtype(get_args(items)[0]), (capacity.items,)))
    if is_dataclass(hint):
        layout = [(field.name, _dtype(cast(Any, field.type))) for field in fields(hint)]
        return np.dtype(layout, align=True)
    # 64 bits, so that compiled arithmetic agrees with Python's.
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
