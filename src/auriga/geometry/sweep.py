"""Sweeping a chariot along a move until something stops it (A13), on the compiled kernel."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from struct import Struct
from types import ModuleType
from typing import Literal, NamedTuple, get_args

import numpy as np
from numpy.typing import ArrayLike

from auriga.core.errors import BadInput
from auriga.core.i18n import _
from auriga.geometry.arena.model import Arena
from auriga.geometry.arena.walls import WallKind, walls_of
from auriga.geometry.kernel.arrays import (
    INVALID,
    NOBODY,
    NOTHING,
    WALL_CODES,
    Floats,
    Ints,
    Records,
    Report,
    Row,
    Sizes,
)
from auriga.geometry.kernel.index import build_index
from auriga.geometry.path import MOST_TILT, Leg, Move
from auriga.geometry.pose import FARTHEST, Point, Pose, not_poses
from auriga.geometry.templates import SIDES, TEMPLATES, TemplateSet

StoppedBy = Literal["edge", "spina", "obstacle", "chariot"]

WALL_KINDS: dict[int, WallKind] = {WALL_CODES[kind]: kind for kind in get_args(WallKind)}

_MOST_UNSORTED = 16
"""Among more chariots than this, a batch gains by sorting them into a grid first."""
_OFF_THE_TABLE = (math.nan,) * 3


class Swept(NamedTuple):
    """How a move ended."""

    end: Pose
    stopped_by: StoppedBy | None = None
    other: int | None = None
    """Which of the other chariots stopped it."""
    contact: Point | None = None
    share: float = 1.0
    """How much of its `Path` was driven."""


class SweptBatch(NamedTuple):
    """How many moves ended, a row for each."""

    ends: Floats
    stops: Ints
    """`NOTHING`, `EDGE`, `SPINA`, `OBSTACLE`, or which of the other chariots."""
    contacts: Floats
    """NaN where nothing stopped the move."""
    shares: Floats


def pose_rows(poses: Sequence[Pose | None]) -> Floats:
    """Poses as the kernel takes them. A chariot that is off the table is a row of NaN, which nothing can hit."""
    numbers: list[float] = []
    for pose in poses:
        numbers += _OFF_THE_TABLE if pose is None else (pose.x, pose.y, pose.heading)
    rows = np.empty((len(poses), 3))
    # Three times as quick as np.array, which was most of the cost of one sweep.
    _packer(len(numbers))(rows, 0, *numbers)
    return rows


@lru_cache(maxsize=64)
def _packer(count: int) -> Callable[..., None]:
    return Struct(f"{count}d").pack_into


class Sweeper:
    """Sweeps chariots of one template set over one arena. The first sweep loads the compiler.

    >>> from auriga.geometry.arena.file import ARENA_FORMAT
    >>> from auriga.geometry.templates import TEMPLATES_FORMAT
    >>> sweeper = Sweeper(ARENA_FORMAT.load("standard"), TEMPLATES_FORMAT.load("urms"))
    >>> swept = sweeper.sweep(Pose(0, -200, 0), Move("straight", 6), [Pose(200, -190, 0)])
    >>> round(swept.end.x, 2), swept.stopped_by, swept.other
    (140.0, 'chariot', 0)
    """

    def __init__(self, arena: Arena, templates: TemplateSet) -> None:
        self.arena, self.templates = arena, templates
        chariot = templates.chariot
        self.sizes = Sizes(float(chariot.length / 2), float(chariot.width / 2), chariot.radius)

    def __reduce__(self) -> tuple[type["Sweeper"], tuple[Arena, TemplateSet]]:
        """The kernel does not travel to another process; it is loaded again there."""
        return Sweeper, (self.arena, self.templates)

    def row(self, move: Move) -> Row:
        """A move as the six numbers that a batch takes. Raises `BadInput` if there is no such template."""
        try:
            length, turn = self._lines[move.template, move.size, move.side, move.brake]
        except KeyError:
            reason = _("{move} is not a move: check its template, size, side and brake.", move=repr(move))
            raise BadInput(reason) from None
        return length, turn, move.slide + 0.0, move.tilt + 0.0, move.extra + 0.0, 1.0 if move.straighten else 0.0

    def sweep(self, start: Pose, way: Move | Leg, others: Sequence[Pose | None] | Floats = ()) -> Swept:
        """Drive a move, or a single leg such as a pivot, among other chariots. None is one that is off the table.

        For many calls among the same chariots it is quicker to give them as an array, a row for each.
        """
        try:
            rows = _table("others", others, 3) if isinstance(others, np.ndarray) else pose_rows(others)
            x, y, heading = start.x, start.y, start.heading
        except AttributeError:
            raise not_poses() from None
        if isinstance(way, Move):
            found = self._sweep_move(self.sizes, self.walls, rows, x, y, heading, self.row(way))
        else:
            found = self._sweep_leg(self.sizes, self.walls, rows, x, y, heading, _floats(*way))
        x, y, heading, stop, share, at_x, at_y = found
        if stop == NOTHING:
            return Swept(Pose(x, y, heading))
        if stop >= 0:
            return Swept(Pose(x, y, heading), "chariot", stop, (at_x, at_y), share)
        if stop == INVALID:
            raise _invalid(repr(way))
        return Swept(Pose(x, y, heading), WALL_KINDS[stop], None, (at_x, at_y), share)

    def sweep_batch(self, starts: ArrayLike, moves: ArrayLike, others: ArrayLike = ()) -> SweptBatch:
        """Drive n moves, each a `row`, and each as if it were the only one.

        `starts` is one pose or n of them. `others` is m poses for all the moves, or n × m: a group for each.
        """
        rows = _table("moves", moves, 6)
        poses, groups = _table("starts", starts, 3), _numbers("others", others)
        if len(poses) != len(rows):
            _expect("starts", poses, (1, 3), f"(3,) / ({len(rows)}, 3)")
            poses = np.repeat(poses, len(rows), axis=0)
        if groups.ndim < 3:
            groups = _table("others", groups, 3)[np.newaxis]
        else:
            _expect(
                "others", groups, (len(rows) if len(groups) != 1 else 1, groups.shape[1], 3), f"({len(rows)}, m, 3)"
            )
        if len(groups) == 1 and groups.shape[1] > _MOST_UNSORTED:
            return self._in_field(groups[0], np.full(len(rows), -1, np.int64), poses, rows)
        return self._batch(self._batches.sweep_groups, groups, poses, rows)

    def sweep_field(self, field: ArrayLike, movers: ArrayLike, moves: ArrayLike) -> SweptBatch:
        """Drive n moves in a field of m poses. Move i is made by chariot `movers[i]`, while the rest stand still."""
        poses, rows, whose = _table("field", field, 3), _table("moves", moves, 6), np.asarray(movers)
        _expect("movers", whose, (len(rows),), f"({len(rows)},)")
        if len(whose) and not (whose.dtype.kind in "iu" and whose.min() >= 0 and whose.max() < len(poses)):
            raise BadInput(_("movers must be whole numbers from 0 to {most}.", most=len(poses) - 1))
        whose = whose.astype(np.int64)
        return self._in_field(poses, whose, poses[whose], rows)

    def clearance(self, pose: Pose, others: Floats) -> float:
        """The gap from a chariot to the nearest wall or other one, given as `pose_rows`; negative in an overlap."""
        return self._clearance(self.sizes, self.walls, _table("others", others, 3), pose.x, pose.y, pose.heading)

    def _in_field(self, field: Floats, movers: Ints, starts: Floats, moves: Floats) -> SweptBatch:
        if not (np.isfinite(field).all() or np.isfinite(field[~np.isnan(field[:, 0])]).all()):
            raise _invalid("others")
        return self._batch(self._batches.sweep_field, field, movers, starts, moves)

    def _batch(self, kernel: Callable[..., None], *arrays: Floats | Ints) -> SweptBatch:
        count = len(arrays[-1])
        numbers, stops = np.empty((count, 6)), np.empty(count, np.int64)
        kernel(self.sizes, self.walls, *arrays, numbers, stops)
        if count and stops[first := stops.argmin()] == INVALID:
            raise _invalid(f"moves[{first}]")
        return SweptBatch(numbers[:, :3], stops, numbers[:, 4:], numbers[:, 3])

    @cached_property
    def _lines(self) -> dict[tuple[str, int, str | None, int], tuple[float, float]]:
        """The length and turn of each template's centre line, however it is braked."""
        return {
            (kind, size, side, brake): Move(kind, size, side, brake=brake).centre_line(self.templates)[::2]
            for kind in TEMPLATES
            for size in self.templates.sizes
            for side in (*SIDES, None)
            for brake in range(size + 1)
        }

    @cached_property
    def walls(self) -> Records:
        """As the kernel takes them."""
        return wall_index(self.arena)

    @cached_property
    def _sweep_move(self) -> Callable[..., Report]:
        from auriga.geometry.kernel.compiled import entry
        from auriga.geometry.kernel.moves import sweep_move

        return entry(sweep_move, self.sizes, self.walls, NOBODY, 0.0, 0.0, 0.0, (0.0,) * 6)

    @cached_property
    def _sweep_leg(self) -> Callable[..., Report]:
        from auriga.geometry.kernel.compiled import entry
        from auriga.geometry.kernel.moves import sweep_leg

        return entry(sweep_leg, self.sizes, self.walls, NOBODY, 0.0, 0.0, 0.0, (0.0,) * 3)

    @cached_property
    def _clearance(self) -> Callable[..., float]:
        from auriga.geometry.kernel.compiled import entry
        from auriga.geometry.kernel.gaps import clearance

        return entry(clearance, self.sizes, self.walls, NOBODY, 0.0, 0.0, 0.0)

    @cached_property
    def _batches(self) -> ModuleType:
        from auriga.geometry.kernel import batches

        return batches


@lru_cache(maxsize=16)
def wall_index(arena: Arena) -> Records:
    return build_index(walls_of(arena).all)


def _floats(*numbers: float) -> tuple[float, ...]:
    return tuple(map(float, numbers))


def _numbers(name: str, values: ArrayLike) -> Floats:
    """An array of the one kind that the kernel is compiled for, copied only if it must be."""
    try:
        numbers = np.asarray(values, np.float64, order="C")
    except (TypeError, ValueError):
        raise BadInput(_("{name} must be an array of numbers.", name=name)) from None
    return numbers if numbers.flags.writeable else numbers.copy()


def _table(name: str, values: ArrayLike, columns: int) -> Floats:
    """Rows of numbers, from many rows, one or none."""
    numbers = _numbers(name, values)
    if numbers.ndim == 2 and numbers.shape[1] == columns:
        return numbers
    _expect(name, numbers, (0,) if numbers.size == 0 else (columns,), f"(n, {columns})")
    return numbers.reshape(-1, columns)


def _expect(name: str, array: Floats | Ints, shape: tuple[int, ...], wanted: str) -> None:
    if array.shape != shape:
        raise BadInput(
            _("{name} must have the shape {wanted}, not {shape}.", name=name, wanted=wanted, shape=array.shape)
        )


def _invalid(name: str) -> BadInput:
    reason = _(
        "{name} cannot be swept: every number must be finite and at most {far:.0f}, and a turn at most {turn}°.",
        name=name,
        far=FARTHEST,
        turn=MOST_TILT,
    )
    return BadInput(reason)
