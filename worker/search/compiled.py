"""Numba, set up once for every kernel.

Numba notices a changed file, not a changed callee, so a kernel calls only kernels of its own file.
"""

import os
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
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
