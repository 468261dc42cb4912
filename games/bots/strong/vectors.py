"""A whole row of the network's weights as one value, which the processor adds in a few instructions.

Most of a search is spent on these sums. They are written as portable vectors, which the compiler splits to fit
whatever the processor has.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model
from numpy.typing import NDArray

from .table import Floats

Rows = NDArray[np.int16]

WIDTH = 64
SCALE = 512
"""A weight of one, as a whole number."""
CACHE_LINE = 64
_VECTOR = ir.VectorType(ir.IntType(16), WIDTH)


class _Row(types.Type):
    def __init__(self) -> None:
        super().__init__("Row")


_ROW = _Row()
register_model(_Row)(partial(models.PrimitiveModel, be_type=_VECTOR))


def _instruction(declare: Callable[..., Any]) -> Callable[..., Any]:
    return cast("Callable[..., Any]", intrinsic(declare))


def rounded(weights: Floats) -> Rows:
    """The weights as whole numbers, with each row starting on one of the processor's cache lines."""
    room = np.zeros(weights.size + CACHE_LINE, np.int16)
    rows = room[-room.ctypes.data % CACHE_LINE // room.itemsize :][: weights.size].reshape(weights.shape)
    rows[:] = np.rint(weights * SCALE)
    return rows


@_instruction
def row(_: Any, weights: Any, number: Any) -> Any:
    """A row of a contiguous array, counting through all its dimensions."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        data = context.make_array(weights)(context, builder, arguments[0]).data
        start = builder.gep(data, [builder.mul(arguments[1], ir.IntType(64)(WIDTH))])
        return builder.load(builder.bitcast(start, _VECTOR.as_pointer()), align=2)

    return _ROW(weights, types.int64), generate


@_instruction
def plus(_: Any, first: Any, second: Any) -> Any:
    return _ROW(_ROW, _ROW), lambda context, builder, signature, arguments: builder.add(*arguments)


@_instruction
def fire(_: Any, totals: Any, outputs: Any) -> Any:
    """The sum of the positive totals, each times its output weight. A sum of one is `SCALE` squared."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        zeros, wide, whole = _VECTOR([0] * WIDTH), ir.VectorType(ir.IntType(32), WIDTH), ir.IntType(32)
        positive = builder.select(builder.icmp_signed(">", arguments[0], zeros), arguments[0], zeros)
        products = builder.mul(builder.sext(positive, wide), builder.sext(arguments[1], wide))
        name, shape = f"llvm.vector.reduce.add.v{WIDTH}i32", ir.FunctionType(whole, [wide])
        add_up = cgutils.get_or_insert_function(builder.module, shape, name)  # type: ignore[no-untyped-call]
        return builder.call(add_up, [products])

    return types.int32(_ROW, _ROW), generate
