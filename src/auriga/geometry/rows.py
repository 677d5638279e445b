"""What a script gives to a sweep, as the arrays that the kernel takes. A mistake is a `BadInput` with its name."""

import math
import struct
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import numpy as np
from msgspec.structs import astuple
from numpy.typing import ArrayLike

from auriga.core.errors import BadInput
from auriga.core.i18n import _
from auriga.geometry.kernel.arrays import Floats, Ints, Sizes
from auriga.geometry.path import MOST_TILT, MOST_TURN
from auriga.geometry.pose import FARTHEST, Pose
from auriga.geometry.templates import LEAST_PIECE, MOST_PIECE

Others = Sequence[Pose | Sequence[float] | None] | ArrayLike
"""Each is a pose, the same with a length and a width, or None for one that is off the table."""

_OFF_THE_TABLE = (math.nan,) * 3
_FLOAT = np.dtype(np.float64)
_pack = struct.Struct("3d").pack
_NO_POSE = _pack(*_OFF_THE_TABLE)


def pose_rows(poses: Sequence[Pose | None]) -> Floats:
    """Poses as the kernel takes them. A chariot that is off the table is a row of NaN, which nothing can hit."""
    packed = bytearray()  # Three times as quick as np.array, which was most of the cost of one sweep.
    for pose in poses:
        packed += _NO_POSE if pose is None else _pack(pose.x, pose.y, pose.heading)
    return np.ndarray((len(poses), 3), _FLOAT, packed)


def body_rows(name: str, bodies: Any, usual: Sizes) -> Floats:
    """Rows of three numbers, or of five if any has a size of its own; or groups of such rows."""
    if isinstance(bodies, np.ndarray):
        if bodies.dtype is _FLOAT and bodies.ndim > 1 and bodies.shape[-1] == 3 and bodies.flags.carray:
            return bodies
    else:
        try:
            return pose_rows(bodies)
        except (AttributeError, TypeError, struct.error):
            bodies = _evened(bodies, usual)
    rows = numbers_of(name, bodies)
    if rows.ndim < 2:
        rows = rows.reshape((1, -1) if rows.size else (0, 3))
    if rows.shape[-1] != 3:
        expect(name, rows, (*rows.shape[:-1], 5), "(n, 3) / (n, 5)")
        _check_sizes(name, rows[~np.isnan(rows[..., 0])][:, 3:])
    return rows


def _evened(bodies: Any, usual: Sizes) -> object:
    """A list that mixes poses, None and rows of either length, with rows of one length. All else is left as it is."""
    if isinstance(bodies, Pose):
        bodies = [bodies]
    if not isinstance(bodies, list | tuple):
        return bodies
    rows = [_OFF_THE_TABLE if each is None else astuple(each) if isinstance(each, Pose) else each for each in bodies]
    with suppress(TypeError):
        if {len(row) for row in rows} == {3, 5}:
            return [(*row, 2 * usual.long, 2 * usual.wide)[:5] for row in rows]
    return rows


def with_sizes(rows: Floats, usual: Sizes) -> Floats:
    """Five columns. The kernel would take a row of three to be of the mover's size."""
    if rows.shape[-1] == 5:
        return rows
    return np.concatenate([rows, np.broadcast_to((2 * usual.long, 2 * usual.wide), (*rows.shape[:-1], 2))], axis=-1)


def size_rows(size: ArrayLike, count: int) -> Floats:
    """Rows of `Sizes`, from one length and width, or so many of them."""
    halves = one_or_each("size", table("size", size, 2), count) / 2
    _check_sizes("size", 2 * halves)
    return np.column_stack([halves, np.sqrt(halves[:, 0] ** 2 + halves[:, 1] ** 2)])


def _check_sizes(name: str, sizes: Floats) -> None:
    if not ((sizes >= LEAST_PIECE) & (sizes <= MOST_PIECE)).all():
        reason = _("{name}: a length or a width must be from {least:g} to {most:g} mm.")
        raise BadInput(reason.format(name=name, least=LEAST_PIECE, most=MOST_PIECE))


def numbers_of(name: str, values: Any) -> Floats:
    """An array of the one kind that the kernel is compiled for, copied only if it must be."""
    try:
        numbers = np.asarray(values, np.float64, order="C")
    except (TypeError, ValueError, OverflowError):
        numbers = None
    if numbers is None or not numbers.ndim:
        raise BadInput(_("{name} must be an array of numbers.", name=name))
    return numbers if numbers.flags.carray else numbers.copy()


def table(name: str, values: object, columns: int) -> Floats:
    """Rows of numbers, from many rows, one or none."""
    numbers = numbers_of(name, values)
    if numbers.ndim == 2 and numbers.shape[1] == columns:
        return numbers
    expect(name, numbers, (0,) if numbers.size == 0 else (columns,), f"(n, {columns})")
    return numbers.reshape(-1, columns)


def one_or_each(name: str, rows: Floats, count: int) -> Floats:
    """Check that there is one row for all of some moves, or a row for each."""
    if len(rows) != count:
        expect(name, rows, (1, *rows.shape[1:]), f"{rows.shape[1:]} / {(count, *rows.shape[1:])}")
    return rows


def expect(name: str, array: Floats | Ints, shape: tuple[int, ...], wanted: str) -> None:
    if array.shape != shape:
        raise BadInput(
            _("{name} must have the shape {wanted}, not {shape}.", name=name, wanted=wanted, shape=array.shape)
        )


def are_in_range(bodies: Floats) -> bool:
    """As the kernel judges other chariots."""
    return bool((np.isnan(bodies[..., 0]) | (np.abs(bodies[..., :3]).sum(axis=-1) <= 3 * FARTHEST)).all())


def out_of_range(name: str) -> BadInput:
    reason = _(
        "{name} cannot be swept: every number must be finite and at most {far:.0f}, a turn at most {turn}°, "
        "a tilt at most {tilt}°, and straighten 0 or 1."
    )
    return BadInput(reason.format(name=name, far=FARTHEST, turn=MOST_TURN, tilt=MOST_TILT))
