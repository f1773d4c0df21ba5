"""A layer's forward and backward pass for sparse inputs, as SIMD instructions.

A row of weights is one LLVM vector, which stays in registers; numba's own loops would go through
memory for every row. Nothing is reordered or fused, so every processor gets the same bits.

Against plain loops, which give those bits too, the marshal's move took 22 µs of CPU time instead
of 34, and a round of training 0.21 s instead of 0.57.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated, Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from gunslick.core.rule import Capacity, Word, rule

MOST_SIGNALS = 136


@dataclass(slots=True)
class Signals:
    """What goes into a layer, but for the zeros: rows of its weights, and a strength for each."""

    count: int
    rows: Annotated[list[Word], Capacity(MOST_SIGNALS)]
    strengths: Annotated[list[float], Capacity(MOST_SIGNALS)]


@rule
def send(signals: Signals, row: int, strength: float) -> None:
    """Only a strength above 0 counts. There is no branch, which would often be guessed wrong."""
    count = signals.count
    signals.rows[count] = row
    signals.strengths[count] = strength
    signals.count = count + (strength > 0)


@rule
def forward(sums: list[float], weights: list[float], layer: int, signals: Signals) -> None:
    """Set `sums` to the signalled rows, each times its strength. The rows begin at `layer`."""
    _gather(sums, weights, layer, signals.rows, signals.strengths, signals.count)


@rule
def backward(slopes: list[float], gradient: list[float], layer: int, signals: Signals) -> None:
    """The reverse of `forward`: add `slopes`, times its strength, to each signalled row."""
    _scatter(slopes, gradient, layer, signals.rows, signals.strengths, signals.count)


class _Layer:
    """The arguments of either sum, as LLVM values."""

    def __init__(self, context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        def data(index: int) -> Any:
            array = context.make_array(signature.args[index])
            return array(context, builder, arguments[index]).data

        self._builder = builder
        self._weights = builder.gep(data(1), [arguments[2]])
        self._rows, self._strengths, self._count = data(3), data(4), arguments[5]
        self.kind = ir.VectorType(ir.FloatType(), signature.args[0].nitems)
        self.units = builder.bitcast(data(0), self.kind.as_pointer())

    def load(self, vector: Any) -> Any:
        return self._builder.load(vector, align=4, typ=self.kind)

    @contextmanager
    def each_signal(self) -> Iterator[tuple[Any, Any]]:
        """Where its row lies, and its strength in every lane."""
        builder, width = self._builder, self.kind.count
        with cgutils.for_range(builder, self._count) as loop:
            row = builder.zext(builder.load(builder.gep(self._rows, [loop.index])), cgutils.intp_t)
            weights = builder.gep(self._weights, [builder.mul(row, cgutils.intp_t(width))])
            strength = builder.load(builder.gep(self._strengths, [loop.index]))
            one_lane = builder.insert_element(self.kind(None), strength, cgutils.int32_t(0))
            from_first = ir.VectorType(cgutils.int32_t, width)(None)
            yield (
                builder.bitcast(weights, self.kind.as_pointer()),
                builder.shuffle_vector(one_lane, one_lane, from_first),
            )


def _build_gather(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
    layer = _Layer(context, builder, signature, arguments)
    total = cgutils.alloca_once_value(builder, layer.kind(None))
    with layer.each_signal() as (row, strength):
        share = builder.fmul(layer.load(row), strength)
        builder.store(builder.fadd(builder.load(total), share), total)
    builder.store(builder.load(total), layer.units, align=4)


def _build_scatter(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
    layer = _Layer(context, builder, signature, arguments)
    slopes = layer.load(layer.units)
    with layer.each_signal() as (row, strength):
        builder.store(builder.fadd(layer.load(row), builder.fmul(slopes, strength)), row, align=4)


def _instruction(build: Any) -> Any:
    def typed(
        _: Any, units: Any, weights: Any, _at: Any, rows: Any, strengths: Any, _n: Any
    ) -> Any:
        return types.none(units, weights, types.intp, rows, strengths, types.intp), build

    return intrinsic(typed)


_gather, _scatter = _instruction(_build_gather), _instruction(_build_scatter)
