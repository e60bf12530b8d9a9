"""Compiles the search with numba, or leaves it as plain Python where numba is missing."""

from collections.abc import Callable, MutableSequence, Sequence
from typing import Any, TypeVar, cast

try:
    import numba
    import numpy as np
except ImportError:
    COMPILED = False
else:
    COMPILED = not cast(Any, numba).config.DISABLE_JIT

F = TypeVar("F", bound=Callable[..., int])
Numbers = MutableSequence[int]

# The search allocates nothing, so it can do without counting references to its arrays.
_OPTIONS = {"_nrt": False, "error_model": "numpy"}


def numbers(values: Sequence[int]) -> Numbers:
    """`values` in the form that the search reads fastest."""
    return cast(Numbers, np.array(values, np.int64)) if COMPILED else list(values)


def zeros(size: int) -> Numbers:
    return cast(Numbers, np.zeros(size, np.int64)) if COMPILED else [0] * size


def helper(function: F) -> F:
    """Compile `function` as a part of whatever calls it."""
    return cast(F, cast(Any, numba).njit(**_OPTIONS)(function)) if COMPILED else function


def entry_point(arrays: int, integers: int) -> Callable[[F], F]:
    """Compile a function now, or load it from numba's cache.

    The signature is spelled out because numba would otherwise specialise a recursive call on
    its literal arguments, and such code crashes the next process that loads it.
    """
    signature = f"int64({', '.join(['int64[::1]'] * arrays + ['int64'] * integers)})"

    def compile_(function: F) -> F:
        if not COMPILED:
            return function
        njit = cast(Any, numba).njit
        try:
            return cast(F, njit(signature, cache=True, **_OPTIONS)(function))
        except (RuntimeError, OSError):
            # Neither the install folder nor the user's cache folder can be written.
            return cast(F, njit(signature, **_OPTIONS)(function))

    return compile_
