"""Checks on what a script passes to the public API, so that a mistake is a `BadInput` that names the argument."""

import numbers
import os
from collections.abc import Callable
from functools import wraps
from inspect import signature
from pathlib import Path
from typing import ParamSpec, TypeVar

from auriga.core.errors import BadInput, quoted
from auriga.core.i18n import _

P = ParamSpec("P")
T = TypeVar("T")


def require(value: object, kind: type | tuple[type, ...], argument: str, wanted: str) -> None:
    """`wanted` is what the API calls the right type."""
    if not isinstance(value, kind):
        reason = _("{argument} must be of type {type}, not {value}.")
        raise BadInput(reason.format(argument=argument, type=wanted, value=quoted(value)))


def checked(function: Callable[P, T]) -> Callable[P, T]:
    """If a call fails, `require` each argument that is annotated with a class of ours. Whatever works is let be.

    >>> @checked
    ... def message(error: BadInput) -> str:
    ...     return error.args[0]
    >>> message(error=3)
    Traceback (most recent call last):
    auriga.core.errors.BadInput: error must be of type BadInput, not 3.
    """
    names, hints = list(signature(function).parameters), function.__annotations__.items()
    kinds = {name: kind for name, kind in hints if isinstance(kind, type) and kind.__module__.startswith("auriga.")}

    @wraps(function)
    def checking(*args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return function(*args, **kwargs)
        except Exception:
            for name, value in (*zip(names, args, strict=False), *kwargs.items()):
                if kind := kinds.get(name):
                    require(value, kind, name, kind.__name__)
            raise

    return checking


def as_int(value: object, argument: str) -> int:
    """Python's own integer, from that or NumPy's. A bool is not one."""
    if type(value) is int:
        return value
    if isinstance(value, bool) or not isinstance(value, numbers.Integral):
        raise BadInput(f"{argument}: " + _("{value} is not a whole number.", value=quoted(value)))
    return int(value)


def as_path(value: str | os.PathLike[str], argument: str = "path") -> Path:
    require(value, (str, os.PathLike), argument, "str | Path")
    return Path(value)


def from_numpy(value: object) -> object:
    """A NumPy number or array as Python's own. It is msgspec's `enc_hook`, so it raises `TypeError` for all else."""
    if not hasattr(value, "tolist"):
        raise TypeError(repr(value))
    return value.tolist()
