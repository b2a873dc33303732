"""How a function becomes a kernel, and the processor's own ways of counting bits."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar, cast

import numba
from numba.core.cgutils import false_bit
from numba.extending import intrinsic, register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])
Item = TypeVar("Item")

# Kernels allocate nothing, so they can do without counting references to their arrays.
_EVERYWHERE = {"_nrt": False, "error_model": "numpy"}


class Row(Protocol[Item]):
    """An array, as far as a kernel uses one."""

    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> Item: ...
    def __setitem__(self, index: int, value: Item, /) -> None: ...


def kernel(function: Callable[..., None]) -> Callable[..., None]:
    """Called from Python with NumPy arrays. Cached only if the program has named a folder."""
    compiler = cast(Any, numba).njit(**_EVERYWHERE, cache=bool(cast(Any, numba).config.CACHE_DIR))
    return cast(Callable[..., None], compiler(function))


def inner(function: Function) -> Function:
    """Called from kernels only, and folded into them.

    It gets no way in from Python, which would cost the compiler a third of a megabyte each.
    """
    register = cast(Any, register_jitable)(**_EVERYWHERE, forceinline=True, no_cfunc_wrapper=True)
    return cast(Function, register(function))


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(context: Any, bits: Any) -> Any:
        return numba.int64(numba.int64), lambda _, builder, __, given: emit(builder, given[0])

    return cast(Callable[[int], int], cast(Any, intrinsic)(typed))


count = _instruction(lambda builder, bits: builder.ctpop(bits))
lowest = _instruction(lambda builder, bits: builder.cttz(bits, false_bit))
_zeros_above = _instruction(lambda builder, bits: builder.ctlz(bits, false_bit))


@inner
def highest(bits: int) -> int:
    return 63 - _zeros_above(bits)


@inner
def at(row: Row[Item], index: int) -> Item:
    """`row[index]`, spared the test for an index that counts from the end."""
    return row[numba.uint64(index)]  # type: ignore[index]


@inner
def copy(source: Row[int], target: Row[int]) -> None:
    for i in range(len(source)):
        target[i] = source[i]
