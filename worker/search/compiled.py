"""Numba, set up once for every kernel.

Numba notices a changed file, not a changed callee, so a kernel calls only kernels of its own file.
"""

import os
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

Array = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile on first use and cache on disk. The GIL is released, so leases keep being renewed."""
    try:
        return cast(Function, numba.njit(nogil=True, cache=True)(function))
    except RuntimeError:  # neither the install nor the user's cache folder can be written
        config: Any = numba.config
        if "LADDER_HOME" in os.environ and not config.CACHE_DIR:
            config.CACHE_DIR = f"{os.environ['LADDER_HOME']}/compiled"
            return kernel(function)
        return cast(Function, numba.njit(nogil=True)(function))


def inlined(function: Function) -> Function:
    """A kernel's helper, pasted in at each call: a real call counts references to every array."""
    return cast(Function, numba.njit(inline="always")(function))


def _copy_items(_typing: Any, to: Any, at: Any, source: Any, start: Any, count: Any) -> Any:
    """`to[at:][:count] = source[start:][:count]` for arrays of one type, as a bare memcpy.

    For a constant count that is one vector move, where Numba's own loop copies item by item.
    """

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        def address(n: int) -> Any:
            array = context.make_array(signature.args[n])(context, builder, values[n])
            offset = context.cast(builder, values[n + 1], signature.args[n + 1], numba.intp)
            return builder.gep(array.data, [offset])

        memcpy: Any = cgutils.raw_memcpy
        memcpy(builder, address(0), address(2), values[4], to.dtype.bitwidth // 8)

    return numba.void(to, at, source, start, numba.intp), generate


copy_items: Callable[[Array, Any, Array, Any, int], None] = cast(Any, intrinsic)(_copy_items)
