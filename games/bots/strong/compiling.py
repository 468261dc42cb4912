"""How the search is compiled, and the processor's own bit counting."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import njit, types
from numba.extending import intrinsic

Function = TypeVar("Function", bound=Callable[..., Any])

_SOURCES = sha256(b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))).hexdigest()[:12]


def compiled(function: Function) -> Function:
    """For a function that only compiled code calls. It may not make arrays, which spares it all reference counting."""
    options: dict[str, Any] = {"no_cfunc_wrapper": True, "forceinline": True, "_nrt": False}
    return cast("Function", njit(fastmath=True, error_model="numpy", **options)(function))


def entry_point(function: Function) -> Function:
    """For a function that Python calls. It is cached on disk, with all that it calls."""
    # numba notices a change only in the function's own file, so the cache is named after all of them.
    function.__qualname__ += f"_{_SOURCES}"
    return cast("Function", njit(fastmath=True, error_model="numpy", cache=True)(function))


def _bit_instruction(emit: Callable[[Any, Any, Any], Any]) -> Callable[[int], int]:
    def declare(typing_context: Any, bits: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            return emit(builder, arguments[0], context.get_constant(types.boolean, False))

        return types.int64(types.int64), generate

    return cast("Callable[[int], int]", intrinsic(declare))


count = _bit_instruction(lambda builder, bits, _: builder.ctpop(bits))
lowest = _bit_instruction(lambda builder, bits, zero_is_undefined: builder.cttz(bits, zero_is_undefined))
zeros_above = _bit_instruction(lambda builder, bits, zero_is_undefined: builder.ctlz(bits, zero_is_undefined))
