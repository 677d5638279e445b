"""Many compiled moves in one call, one after another. In a large field a grid finds the few chariots near each.

`blocks` is quicker, but takes only sweeps among a few chariots.
"""

import math
from typing import NamedTuple

import numpy as np

from auriga.geometry.kernel.angles import cos_sin
from auriga.geometry.kernel.arrays import Floats, Ints, Records, Report, Row, Sizes
from auriga.geometry.kernel.columns import move_of, row_in, sizes_of, write
from auriga.geometry.kernel.compiled import compiled, inner
from auriga.geometry.kernel.landing import linked_land_move
from auriga.geometry.kernel.moves import is_valid_move, linked_sweep_move

_MOST_CELLS = 1024
"""Along each side of the field."""


class Grid(NamedTuple):
    """The rows of a field, sorted by the square cell that each one's centre is in."""

    left: float
    bottom: float
    side: float
    columns: int
    lines: int
    rows: Ints
    firsts: Ints
    """Where each cell's rows begin, line by line."""
    radius: float
    """That of the largest chariot."""


@inner
def _report(
    lands: bool, sizes: Sizes, walls: Records, others: Floats, x: float, y: float, heading: float, move: Row
) -> Report:
    if lands:
        return linked_land_move(sizes, walls, others, x, y, heading, move)
    return linked_sweep_move(sizes, walls, others, x, y, heading, move)


@compiled
def land_each(
    walls: Records, groups: Floats, sizes: Floats, starts: Floats, moves: Floats, numbers: Floats, stops: Ints
) -> None:
    """As `sweep_each`, for landings."""
    for row in range(len(moves)):
        x, y, heading, others = starts[row, 0], starts[row, 1], starts[row, 2], groups[row_in(groups, row)]
        found = linked_land_move(sizes_of(sizes, row), walls, others, x, y, heading, move_of(moves, row))
        write(found, row, numbers, stops)


def grid_of(walls: Records, field: Floats, radius: float) -> Grid:
    left, bottom = float(walls["low_x"].min()), float(walls["low_y"].min())
    length, width = float(walls["high_x"].max()) - left, float(walls["high_y"].max()) - bottom
    # About four cells for each chariot.
    side = max(math.sqrt(length * width / (len(field) + 1)) / 2, 2 * radius, max(length, width) / _MOST_CELLS)
    columns, lines = int(length / side) + 1, int(width / side) + 1
    rows, firsts = np.empty(len(field), np.int64), np.zeros(columns * lines + 1, np.int64)
    grid = Grid(left, bottom, side, columns, lines, rows, firsts, radius)
    _sort_into(grid, field, np.empty_like(rows))
    return grid


def sweep_field(lands: bool, walls: Records, field: Floats, grid: Grid, *arrays: Floats | Ints) -> None:
    """Make each move among one field, leaving out the row of its own chariot. `arrays` begin with those rows."""
    _sweep_in_grid(lands, walls, field, grid, (np.empty_like(field), np.empty_like(grid.rows)), *arrays)  # type: ignore[arg-type]


@compiled
def _sweep_in_grid(
    lands: bool,
    walls: Records,
    field: Floats,
    grid: Grid,
    scratch: tuple[Floats, Ints],
    movers: Ints,
    sizes: Floats,
    starts: Floats,
    moves: Floats,
    numbers: Floats,
    stops: Ints,
) -> None:
    near, rows = scratch
    for row in range(len(moves)):
        own, move, x, y, heading = (
            sizes_of(sizes, row),
            move_of(moves, row),
            starts[row, 0],
            starts[row, 1],
            starts[row, 2],
        )
        count = _gather(field, grid, _ground(own, grid.radius, x, y, heading, move), movers[row], rows)
        for place in range(count):
            for column in range(field.shape[1]):
                near[place, column] = field[rows[place], column]
        write(_report(lands, own, walls, near[:count], x, y, heading, move), row, numbers, stops)
        if stops[row] >= 0:
            stops[row] = rows[stops[row]]


@inner
def _cell(place: float, side: float, count: int) -> int:
    """What lies off the table belongs to the nearest cell on it."""
    return int(min(place / side, count - 1)) if place > 0 else 0


@compiled
def _sort_into(grid: Grid, field: Floats, cells: Ints) -> None:
    """A counting sort."""
    for row in range(len(field)):
        column = _cell(field[row, 0] - grid.left, grid.side, grid.columns)
        cells[row] = _cell(field[row, 1] - grid.bottom, grid.side, grid.lines) * grid.columns + column
        grid.firsts[cells[row]] += 1
    for cell in range(grid.columns * grid.lines):
        grid.firsts[cell + 1] += grid.firsts[cell]
    for row in range(len(field)):
        grid.firsts[cells[row]] -= 1
        grid.rows[grid.firsts[cells[row]]] = row


@inner
def _ground(
    sizes: Sizes, other_radius: float, x: float, y: float, heading: float, move: Row
) -> tuple[float, float, float]:
    """A circle round the centre of every chariot that a move could touch."""
    length, turn, slide, tilt, extra, _straighten = move
    if not is_valid_move(x, y, heading, move):
        return 0.0, 0.0, 0.0
    # The circle is about the middle of the template, had it been straight; a curve strays from that by its turn.
    way, (cos, sin) = abs(length) + max(sizes.long + extra, 0.0), cos_sin(heading + tilt)
    stray = min(abs(math.radians(turn)), 2.0) * way / 2
    radius = way / 2 + stray + math.sqrt(sizes.long * sizes.long + slide * slide) + sizes.radius + other_radius
    middle = -way / 2 if length < 0 else way / 2
    return x + cos * middle, y + sin * middle, radius


@inner
def _gather(field: Floats, grid: Grid, ground: tuple[float, float, float], own: int, rows: Ints) -> int:
    """Put the rows of the chariots within a circle into `rows`, in their own order, and count them."""
    (x, y, radius), count = ground, 0
    left = _cell(x - radius - grid.left, grid.side, grid.columns)
    right = _cell(x + radius - grid.left, grid.side, grid.columns)
    bottom = _cell(y - radius - grid.bottom, grid.side, grid.lines)
    for line in range(bottom, _cell(y + radius - grid.bottom, grid.side, grid.lines) + 1):
        for index in range(grid.firsts[line * grid.columns + left], grid.firsts[line * grid.columns + right + 1]):
            row = grid.rows[index]
            if (field[row, 0] - x) ** 2 + (field[row, 1] - y) ** 2 < radius * radius and row != own:
                place = count
                while place and rows[place - 1] > row:
                    rows[place], place = rows[place - 1], place - 1
                rows[place], count = row, count + 1
    return count
