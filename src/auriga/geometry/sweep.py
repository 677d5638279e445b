"""Sweeping a chariot along a move until something stops it (A13), on the compiled kernel."""

from collections.abc import Sequence
from functools import cached_property
from types import ModuleType
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from auriga.geometry.arena import Arena
from auriga.geometry.path import Leg, Move
from auriga.geometry.pose import Point, Pose, normal
from auriga.geometry.templates import TemplateSet

Floats = NDArray[np.float64]
Obstacle = Literal["edge", "spina", "chariot"]

NOTHING, EDGE, SPINA = -1, -2, -3
"""What stopped a move, as the kernel tells it. From 0 up it is that one of the other chariots."""


class Sizes(NamedTuple):
    """All that the kernel knows of a chariot and an arena. Each is measured from its centre."""

    long: float
    wide: float
    radius: float
    table_x: float
    table_y: float
    corner: float
    spina_x: float
    spina_radius: float


class Swept(NamedTuple):
    """How a move ended."""

    end: Pose
    stopped_by: Obstacle | None = None
    other: int | None = None
    """Which of the other chariots stopped it."""
    contact: Point | None = None
    share: float = 1.0
    """How much of its `Path` was driven."""


class SweptBatch(NamedTuple):
    """How many moves ended, a row for each."""

    ends: Floats
    stops: NDArray[np.int64]
    """`NOTHING`, `EDGE`, `SPINA`, or which of the other chariots."""
    contacts: Floats
    """NaN where nothing stopped the move."""
    shares: Floats


def pose_rows(poses: Sequence[Pose | None]) -> Floats:
    """Poses as the kernel takes them. A chariot that is off the table is a row of NaN, which nothing can hit."""
    rows = [(np.nan,) * 3 if pose is None else (pose.x, pose.y, pose.heading) for pose in poses]
    return np.array(rows, dtype=np.float64).reshape(-1, 3)


class Sweeper:
    """Sweeps chariots of one template set over one arena. The first sweep loads the compiler.

    >>> from auriga.geometry.arena import ARENA_FORMAT
    >>> from auriga.geometry.templates import TEMPLATES_FORMAT
    >>> sweeper = Sweeper(ARENA_FORMAT.load("standard"), TEMPLATES_FORMAT.load("urms"))
    >>> swept = sweeper.sweep(Pose(0, -200, 0), Move("straight", 6), [Pose(200, -190, 0)])
    >>> round(swept.end.x, 2), swept.stopped_by, swept.other
    (140.0, 'chariot', 0)
    """

    def __init__(self, arena: Arena, templates: TemplateSet) -> None:
        self.arena, self.templates = arena, templates
        chariot, table, spina = templates.chariot, arena.table, arena.spina
        body = (chariot.length / 2, chariot.width / 2, chariot.radius)
        walls = (table.length / 2, table.width / 2, table.corner_radius, spina.length / 2, spina.radius)
        self.sizes = Sizes(*map(float, (*body, *walls)))

    def __reduce__(self) -> tuple[type["Sweeper"], tuple[Arena, TemplateSet]]:
        """The kernel does not travel to another process; it is loaded again there."""
        return Sweeper, (self.arena, self.templates)

    def row(self, move: Move) -> tuple[float, float, float, float, float, float]:
        """A move as numbers: its centre line's length and turn, its slide, tilt and extra, and 1 to straighten."""
        line = move.centre_line(self.templates)
        return line.forward, line.turn, float(move.slide), float(move.tilt), float(move.extra), float(move.straighten)

    def sweep(self, start: Pose, way: Move | Leg, others: Sequence[Pose | None] = ()) -> Swept:
        """Drive a move, or a single leg such as a pivot, among other chariots."""
        rows = pose_rows(others)
        if isinstance(way, Move):
            found = self._kernel.sweep_move(self.sizes, rows, *_floats(start), *self.row(way))
        else:
            found = self._kernel.sweep_leg(self.sizes, rows, *_floats(start), *map(float, way))
        x, y, heading, stop, share = found
        end = Pose(x, y, normal(heading))
        if stop == NOTHING:
            return Swept(end)
        contact = self._gaps.contact_point(self.sizes, rows, x, y, heading, stop)
        if stop >= 0:
            return Swept(end, "chariot", stop, contact, share)
        return Swept(end, "edge" if stop == EDGE else "spina", None, contact, share)

    def sweep_batch(self, starts: ArrayLike, moves: ArrayLike, others: ArrayLike = ()) -> SweptBatch:
        """Drive n moves, each a `row`.

        `starts` is one pose or n of them. `others` is m poses for all the moves, or n × m: a lot for each.
        """
        rows = np.array(moves, dtype=np.float64, order="C").reshape(-1, 6)
        poses = np.array(np.broadcast_to(starts, (len(rows), 3)), dtype=np.float64, order="C")
        lots = np.array(others, dtype=np.float64, order="C")
        lots = lots.reshape(1, -1, 3) if lots.ndim < 3 else lots
        if lots.shape[2:] != (3,) or len(lots) not in (1, len(rows)):
            raise ValueError(f"others must have the shape (m, 3) or ({len(rows)}, m, 3), not {lots.shape}")
        out = np.empty((len(rows), 7))
        self._kernel.sweep_moves(self.sizes, lots, poses, rows, out)
        return SweptBatch(out[:, :3], out[:, 3].astype(np.int64), out[:, 5:], out[:, 4])

    def clearance(self, pose: Pose, others: Floats) -> float:
        """The gap from a chariot to the nearest wall or other one, given as `pose_rows`; negative in an overlap."""
        return float(self._gaps.clearance(self.sizes, others, *_floats(pose)))

    @cached_property
    def _kernel(self) -> ModuleType:
        from auriga.geometry import kernel

        return kernel

    @cached_property
    def _gaps(self) -> ModuleType:
        from auriga.geometry import gaps

        return gaps


def _floats(pose: Pose) -> tuple[float, float, float]:
    """Whole numbers would have the kernel compiled again for them."""
    return float(pose.x), float(pose.y), float(pose.heading)
