"""Teaches numba `narrowed`: integers of 32 bits, of which a vector holds twice as many.

numba widens all arithmetic to 64 bits. Here a narrow operand makes the result narrow instead, so a
rule that is handed narrowed records runs in 32 bits throughout, without a word of it changed.
"""

import operator
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.typeconv import Conversion
from numba.extending import lower_builtin, lower_cast, models, register_model, type_callable

from gunslick.core.rule import narrowed

I32, I64 = ir.IntType(32), ir.IntType(64)
WHOLE = (types.Integer, types.Boolean, types.IntEnumMember)

# Python's operators, and LLVM's instructions for them.
ARITHMETIC = {
    "add": "add",
    "sub": "sub",
    "mul": "mul",
    "floordiv": "udiv",
    "and_": "and_",
    "or_": "or_",
    "xor": "xor",
    "lshift": "shl",
    "rshift": "lshr",
}
COMPARISONS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
UNARY = {operator.neg: "neg", operator.invert: "not_"}


class Narrow(types.Type):  # type: ignore[misc]  # numba has no annotations
    bitwidth = 32

    def __init__(self) -> None:
        super().__init__("narrow")

    def unify(self, _context: Any, other: Any) -> Any:
        return self if isinstance(other, WHOLE) else None

    def can_convert_from(self, _context: Any, other: Any) -> Any:
        return Conversion.safe if isinstance(other, WHOLE) else None


class NarrowRecord(types.Record):  # type: ignore[misc]
    @property
    def dtype(self) -> np.dtype[Any]:
        """NumPy knows no narrow fields, and is only asked for the size."""
        return np.dtype((np.void, self.size))


NARROW = Narrow()
register_model(NarrowRecord)(models.RecordModel)


@register_model(Narrow)
class _Model(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Narrow) -> None:
        super().__init__(manager, kind, I32)


def _define(function: Any, result: Any, arity: int, build: Any) -> None:
    """For whole numbers of which one at least is narrow. They all are when `build` gets them."""

    def applies(*operands: Any) -> Any:
        whole = all(isinstance(operand, (Narrow, *WHOLE)) for operand in operands)
        return result(*[NARROW] * arity) if whole and NARROW in operands else None

    typer = (lambda a: applies(a)) if arity == 1 else (lambda a, b: applies(a, b))
    type_callable(function)(lambda _context: typer)
    lower_builtin(function, *[Narrow] * arity)(lambda _c, builder, _s, args: build(builder, *args))


def _instruction(name: str) -> Any:
    return lambda builder, *operands: getattr(builder, name)(*operands)


def _comparison(sign: str) -> Any:
    return lambda builder, a, b=I32(0): builder.icmp_signed(sign, a, b)  # noqa: B008


def _least(builder: Any, a: Any, b: Any) -> Any:
    return builder.select(builder.icmp_signed("<", a, b), a, b)


def _narrow(context: Any, builder: Any, source: Any, _target: Any, value: Any) -> Any:
    return builder.trunc(context.cast(builder, value, source, types.int64), I32)


def _widen(context: Any, builder: Any, _source: Any, target: Any, value: Any) -> Any:
    return context.cast(builder, value, types.uint32, target)


def _type_of_store(_context: Any) -> Any:
    """Storing is the only way back to numba's own integers, so nothing widens unnoticed."""
    return lambda row, index, value: (
        types.none
        if isinstance(row, types.Array) and isinstance(index, types.Integer) and value == NARROW
        else None
    )


def _narrow_type(kind: Any) -> Any:
    if isinstance(kind, types.NestedArray):
        return types.NestedArray(_narrow_type(kind.dtype), kind.shape)
    if isinstance(kind, types.Record):
        fields = [
            (name, {"type": _narrow_type(member), "offset": kind.offset(name)})
            for name, member in kind.members
        ]
        return NarrowRecord(fields, kind.size, kind.aligned)
    return NARROW if isinstance(kind, types.Integer) else kind


def copy_on_the_stack(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    """What `clone` is compiled to, and what `narrowed` begins with."""
    layout = context.data_model_manager[signature.return_type].get_data_type()
    copy = cgutils.alloca_once(builder, layout)
    copy.align = 8
    cgutils.raw_memcpy(builder, copy, arguments[0], cgutils.intp_t(layout.count), 1)
    return copy


def _narrow_on_the_stack(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    [wide], [source] = signature.args, arguments
    if not isinstance(wide, types.Record):
        return context.cast(builder, source, wide, NARROW)
    copy = copy_on_the_stack(context, builder, signature, arguments)
    for name, member in wide.members:
        listed = isinstance(member, types.NestedArray)
        for item in range(member.nitems if listed else member == types.int64):
            old = cgutils.get_record_member(builder, source, wide.offset(name) + 8 * item, I64)
            new = cgutils.get_record_member(builder, copy, wide.offset(name) + 4 * item, I32)
            builder.store(builder.trunc(builder.load(old), I32), new)
    return copy


def teach() -> None:
    for name, instruction in ARITHMETIC.items():
        for spelling in (name, "i" + name.rstrip("_")):
            _define(getattr(operator, spelling), NARROW, 2, _instruction(instruction))
    for name, sign in COMPARISONS.items():
        _define(getattr(operator, name), types.boolean, 2, _comparison(sign))
    for function, instruction in UNARY.items():
        _define(function, NARROW, 1, _instruction(instruction))
    _define(min, NARROW, 2, _least)
    _define(bool, types.boolean, 1, _comparison("!="))
    for whole in (*WHOLE, types.IntegerLiteral, types.BooleanLiteral):
        lower_cast(whole, Narrow)(_narrow)
    lower_cast(Narrow, types.Integer)(_widen)
    type_callable(operator.setitem)(_type_of_store)
    type_callable(narrowed)(lambda _context: _narrow_type)
    lower_builtin(narrowed, types.Any)(_narrow_on_the_stack)
