"""Sweeping a chariot along a move until something stops it (A13), on the compiled kernel."""

import struct
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Any, Literal, NamedTuple, get_args

import numpy as np
from numpy.typing import ArrayLike
from shapely import Polygon

from auriga.core.arguments import require
from auriga.core.errors import BadInput, unknown
from auriga.core.i18n import _
from auriga.geometry.arena.from_polygon import bare_table
from auriga.geometry.arena.model import Arena
from auriga.geometry.arena.walls import WallKind, walls_of
from auriga.geometry.batch import Answers, Batches
from auriga.geometry.kernel.arrays import (
    INVALID,
    NO_ROW,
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
from auriga.geometry.path import Leg, Move
from auriga.geometry.pose import FARTHEST, Point, Pose
from auriga.geometry.rows import (
    Others,
    are_in_range,
    body_rows,
    expect,
    numbers_of,
    one_or_each,
    out_of_range,
    size_rows,
    table,
    with_sizes,
)
from auriga.geometry.rows import pose_rows as pose_rows
from auriga.geometry.templates import SIDES, TEMPLATES, TemplateSet

Mode = Literal["sweep", "landing"]
StoppedBy = Literal["edge", "spina", "obstacle", "chariot"]

MODES: tuple[Mode, ...] = get_args(Mode)
WALL_KINDS: dict[int, WallKind] = {WALL_CODES[kind]: kind for kind in get_args(WallKind)}

_SWEEP: Mode = "sweep"
_ROW = struct.Struct("6d")
_new = tuple.__new__
"""A named tuple's own constructor takes as long as a sweep."""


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
        require(arena, Arena, "arena", "Arena")
        require(templates, TemplateSet, "templates", "TemplateSet")
        self.arena, self.templates = arena, templates
        chariot = templates.chariot
        self.sizes = Sizes(float(chariot.length / 2), float(chariot.width / 2), chariot.radius)
        self._lines = _centre_lines(templates)

    @classmethod
    def on(cls, floor: Polygon, templates: TemplateSet) -> "Sweeper":
        """Sweep on any polygon. Its outline is the edge, and its holes are obstacles."""
        return cls(bare_table(floor), templates)

    def __reduce__(self) -> tuple[type["Sweeper"], tuple[Arena, TemplateSet]]:
        """The kernel does not travel to another process; it is loaded again there."""
        return Sweeper, (self.arena, self.templates)

    def row(self, move: Move) -> Row:
        """A move as the six numbers that a batch takes. Raises `BadInput` if there is no such template."""
        try:
            length, turn = self._lines[move.template][move.side][move.size][move.brake]
            return length, turn, move.slide + 0.0, move.tilt + 0.0, move.extra + 0.0, 1.0 if move.straighten else 0.0
        except (KeyError, TypeError, AttributeError, OverflowError):
            require(move, Move, "move", "Move")
            reason = _("{move} is not a move: check its template, size, side and brake.", move=repr(move))
            raise BadInput(reason) from None

    def rows(self, moves: Sequence[Move] | ArrayLike) -> Floats:
        """The `row` of each move. Rows are left as they are."""
        if not (isinstance(moves, list | tuple) and moves and isinstance(moves[0], Move)):
            return table("moves", moves, 6)
        pack, lines = _ROW.pack, self._lines
        try:
            packed = bytearray()
            for move in moves:
                length, turn = lines[move.template][move.side][move.size][move.brake]
                packed += pack(length, turn, move.slide, move.tilt, move.extra, 1.0 if move.straighten else 0.0)
        except (KeyError, TypeError, AttributeError, struct.error):
            return table("moves", [self.row(each) if isinstance(each, Move) else each for each in moves], 6)
        return np.frombuffer(packed).reshape(-1, 6)

    def sweep(
        self,
        start: Pose,
        way: Move | Leg | ArrayLike,
        others: Others = (),
        *,
        size: ArrayLike | None = None,
        mode: Mode = "sweep",
    ) -> Swept:
        """Drive a move, its `row`, or a single leg such as a pivot, among other chariots.

        For many calls among the same chariots it is quicker to give them as an array, a row for each.
        """
        rows = body_rows("others", others, sizes := self.sizes)
        if rows.ndim != 2:
            expect("others", rows, (), "(n, 3) / (n, 5)")
        if size is not None:
            sizes, rows = Sizes(*size_rows(size, 1)[0].tolist()), with_sizes(rows, sizes)
        if type(way) is Move and mode is _SWEEP:  # The usual case, with no more checks than it needs.
            kernel, numbers = self._sweep_move, self.row(way)
        else:
            kernel, numbers = self._kernel_for(way, mode)
        try:
            x, y, heading, stop, share, at_x, at_y = kernel(
                sizes, self.walls, rows, start.x, start.y, start.heading, numbers
            )
        except (AttributeError, TypeError, ValueError, OverflowError):
            require(start, Pose, "start", "Pose")
            raise out_of_range("start") from None
        if stop == NOTHING:
            return _new(Swept, (Pose(x, y, heading), None, None, None, 1.0))
        if stop >= 0:
            return _new(Swept, (Pose(x, y, heading), "chariot", stop, (at_x, at_y), share))
        if stop == INVALID:
            raise _fault("start", (start.x, start.y, start.heading), rows, f"way = {way!r}")
        return _new(Swept, (Pose(x, y, heading), WALL_KINDS[stop], None, (at_x, at_y), share))

    def sweep_batch(
        self,
        starts: Pose | Sequence[Pose] | ArrayLike,
        moves: Sequence[Move] | ArrayLike,
        others: Others = (),
        *,
        size: ArrayLike | None = None,
        mode: Mode = "sweep",
    ) -> SweptBatch:
        """Drive n moves, each as if it were the only one.

        `starts` is one pose or n of them, and `size` likewise. `others` is m chariots for all the moves, or n × m.
        """
        rows, groups = self.rows(moves), body_rows("others", others, self.sizes)
        poses = one_or_each("starts", table("starts", body_rows("starts", starts, self.sizes), 3), len(rows))
        if len(poses) != len(rows):
            poses = np.repeat(poses, len(rows), axis=0)
        groups = one_or_each("others", groups if groups.ndim > 2 else groups[np.newaxis], len(rows))
        if groups.ndim != 3:
            expect("others", groups, (), f"({len(rows)}, m, 3)")
        sizes = self._usual_sizes
        if size is not None:
            sizes, groups = size_rows(size, len(rows)), with_sizes(groups, self.sizes)
        return _batch(self._batches.in_groups(_lands(mode), groups, sizes, poses, rows), "starts", poses, groups)

    def sweep_field(
        self,
        field: Others,
        movers: ArrayLike,
        moves: Sequence[Move] | ArrayLike,
        *,
        size: ArrayLike | None = None,
        mode: Mode = "sweep",
    ) -> SweptBatch:
        """Drive n moves in a field of m chariots. Move i is made by chariot `movers[i]`, while the rest stand still."""
        bodies, rows = body_rows("field", field, self.sizes), self.rows(moves)
        if bodies.ndim != 2:
            expect("field", bodies, (), "(n, 3) / (n, 5)")
        if not are_in_range(bodies):
            raise out_of_range("field")
        whose = _movers(movers, len(rows), len(bodies))
        sizes, starts = self._usual_sizes, np.ascontiguousarray(bodies[whose, :3])
        if size is not None:
            sizes, bodies = size_rows(size, len(rows)), with_sizes(bodies, self.sizes)
        elif bodies.shape[1] == 5:
            sizes = size_rows(bodies[whose, 3:], len(rows))
        answers = self._batches.in_field(_lands(mode), bodies, whose, sizes, starts, rows)
        return _batch(answers, "movers", starts, bodies[np.newaxis])

    def clearance(self, pose: Pose, others: Floats) -> float:
        """The gap from a chariot to the nearest wall or other one, given as `pose_rows`; negative in an overlap."""
        return self._clearance(self.sizes, self.walls, table("others", others, 3), pose.x, pose.y, pose.heading)

    def _kernel_for(self, way: Move | Leg | ArrayLike, mode: Mode) -> tuple[Callable[..., Report], Any]:
        """An entry of the kernel, and a way as it takes it."""
        kernel = self._land_move if (lands := _lands(mode)) else self._sweep_move
        if isinstance(way, Leg) and not lands:
            return self._sweep_leg, tuple(map(float, way))
        if isinstance(way, Move):
            return kernel, self.row(way)
        numbers = numbers_of("way", way)
        expect("way", numbers, (6,), "(6,)")
        return kernel, tuple(numbers.tolist())

    @cached_property
    def _usual_sizes(self) -> Floats:
        return np.array([self.sizes])

    @cached_property
    def walls(self) -> Records:
        """As the kernel takes them."""
        return wall_index(self.arena)

    @cached_property
    def _sweep_move(self) -> Callable[..., Report]:
        from auriga.geometry.kernel.compiled import entry
        from auriga.geometry.kernel.moves import sweep_move

        return entry(sweep_move, self.sizes, self.walls, NOBODY, 0.0, 0.0, 0.0, NO_ROW)

    @cached_property
    def _land_move(self) -> Callable[..., Report]:
        from auriga.geometry.kernel.compiled import entry
        from auriga.geometry.kernel.landing import land_move

        return entry(land_move, self.sizes, self.walls, NOBODY, 0.0, 0.0, 0.0, NO_ROW)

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
    def _batches(self) -> Batches:
        return Batches(self.walls)


@lru_cache(maxsize=16)
def wall_index(arena: Arena) -> Records:
    return build_index(walls_of(arena).all)


@lru_cache(maxsize=16)
def _centre_lines(templates: TemplateSet) -> dict[str, dict[str | None, dict[int, dict[int, tuple[float, float]]]]]:
    """The length and turn of each, by template, side, size and brake. Four look-ups are quicker than one by a tuple."""
    return {
        kind: {
            side: {
                size: {
                    brake: Move(kind, size, side, brake=brake).centre_line(templates)[::2] for brake in range(size + 1)
                }
                for size in templates.sizes
            }
            for side in (*SIDES, None)
        }
        for kind in TEMPLATES
    }


def _lands(mode: Mode) -> bool:
    if not (isinstance(mode, str) and mode in MODES):
        raise BadInput(f"mode: {unknown(mode, MODES)}")
    return mode == "landing"


def _movers(movers: ArrayLike, count: int, chariots: int) -> Ints:
    expect("movers", numbers_of("movers", movers), (count,), f"({count},)")
    whose = np.asarray(movers)
    if count and not (whose.dtype.kind in "iu" and whose.min() >= 0 and whose.max() < chariots):
        raise BadInput(_("movers must be whole numbers from 0 to {most}.", most=chariots - 1))
    return whose.astype(np.int64)


def _batch(answers: Answers, name: str, starts: Floats, groups: Floats) -> SweptBatch:
    """`name` is that of the argument that gave the starts."""
    numbers, stops = answers
    if len(stops) and stops[row := stops.argmin()] == INVALID:
        raise _fault(f"{name}[{row}]", starts[row], groups[row % len(groups)], f"moves[{row}]")
    return SweptBatch(numbers[:, :3], stops, numbers[:, 4:], numbers[:, 3])


def _fault(start_name: str, start: Iterable[float], others: Floats, move_name: str) -> BadInput:
    """Which argument the kernel refused a move for."""
    if not all(abs(number) <= FARTHEST for number in start):
        return out_of_range(start_name)
    return out_of_range(move_name if are_in_range(others) else "others")
