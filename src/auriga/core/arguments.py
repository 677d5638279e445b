"""Checks on what a script passes to the public API, so that a mistake is a `BadInput` that names the argument."""

import numbers
import os
from pathlib import Path

from auriga.core.errors import BadInput, quoted
from auriga.core.i18n import _


def require(value: object, kind: type | tuple[type, ...], argument: str, wanted: str) -> None:
    """`wanted` is what the API calls the right type."""
    if not isinstance(value, kind):
        reason = _("{argument} must be of type {type}, not {value}.")
        raise BadInput(reason.format(argument=argument, type=wanted, value=quoted(value)))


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
