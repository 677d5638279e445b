"""How our hot loops are compiled. Importing this imports numba, so import it, and all that uses it, late."""

import inspect
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import njit
from numba.extending import register_jitable

F = TypeVar("F", bound=Callable[..., Any])

_fingerprints: dict[str, int] = {}
"""For each module with compiled code: a checksum of its source, and of the compiled code that it imports."""


def compiled(function: F) -> F:
    """Compile a function on its first call, and keep the result on disk if there is anywhere to write.

    It runs without the interpreter's lock, so that a bot can think while the window draws.
    """
    return _compile(function, counts=True)


def lean(function: F) -> F:
    """`compiled`, for a function that makes no array, and so needs no reference counting."""
    return _compile(function, counts=False)


def inner(function: F) -> F:
    """A part of compiled functions. It has no entry from Python of its own, which saves compile time."""
    _fingerprint(function)
    return register_jitable(error_model="numpy", no_cfunc_wrapper=True, forceinline=True)(function)


def _compile(function: F, counts: bool) -> F:
    # numba names its cache after the function, and would not notice a change to a file that the function calls into.
    function.__qualname__ += f"_{_fingerprint(function):08x}"
    options: dict[str, Any] = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": counts}
    try:
        return cast(F, njit(function, cache=True, **options))
    except RuntimeError:  # numba found no folder that it may write to.
        return cast(F, njit(function, **options))


def _fingerprint(function: Callable[..., Any]) -> int:
    if function.__module__ not in _fingerprints:
        source = b""
        with suppress(OSError):
            source = Path(inspect.getfile(function)).read_bytes()
        used = {
            value.__name__ if inspect.ismodule(value) else getattr(value, "__module__", None)
            for value in function.__globals__.values()
        }
        imported = sorted(number for module, number in _fingerprints.items() if module in used)
        _fingerprints[function.__module__] = zlib.crc32(source + str(imported).encode())
    return _fingerprints[function.__module__]
