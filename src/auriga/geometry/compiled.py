"""How our hot loops are compiled. Importing this imports numba, so import it, and all that uses it, late."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit
from numba.extending import register_jitable

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F) -> F:
    """Compile a function on its first call, and keep the result on disk if there is anywhere to write.

    It runs without the interpreter's lock, so that a bot can think while the window draws.
    """
    try:
        return cast(F, njit(function, cache=True, nogil=True, error_model="numpy"))
    except RuntimeError:  # numba found no folder that it may write to.
        return cast(F, njit(function, nogil=True, error_model="numpy"))


def inner(function: F) -> F:
    """A part of compiled functions. It has no entry from Python of its own, which saves compile time."""
    return register_jitable(error_model="numpy", no_cfunc_wrapper=True)(function)
