"""Many compiled sweeps in one call. In a large field a grid finds the few chariots near each move."""

import math
from typing import NamedTuple

import numpy as np

from auriga.geometry.kernel.arrays import Floats, Ints, Records, Report, Row, Sizes
from auriga.geometry.kernel.compiled import compiled, inner
from auriga.geometry.kernel.legs import drive
from auriga.geometry.kernel.moves import REFUSED, is_valid, legs_of, with_contact

_MOST_CELLS = 1024
"""Along each side of the field."""


class _Grid(NamedTuple):
    """The rows of a field, sorted by the square cell that each one's centre is in."""

    left: float
    bottom: float
    side: float
    columns: int
    lines: int
    rows: Ints
    firsts: Ints
    """Where each cell's rows begin, line by line."""


@inner
def _move(moves: Floats, row: int) -> Row:
    return moves[row, 0], moves[row, 1], moves[row, 2], moves[row, 3], moves[row, 4], moves[row, 5]


@inner
def _report(sizes: Sizes, walls: Records, others: Floats, x: float, y: float, heading: float, move: Row) -> Report:
    """As `sweep_move`, but with a copy of the sweep of its own, which saves a batch a tenth of its time."""
    if not is_valid(others, x, y, heading, move):
        return REFUSED
    return with_contact(sizes, walls, others, drive(sizes, walls, others, x, y, heading, legs_of(sizes, move)))


@inner
def _write(found: Report, row: int, numbers: Floats, stops: Ints) -> None:
    numbers[row, 0], numbers[row, 1], numbers[row, 2], stops[row] = found[:4]
    numbers[row, 3], numbers[row, 4], numbers[row, 5] = found[4:]


@compiled
def sweep_groups(
    sizes: Sizes, walls: Records, groups: Floats, starts: Floats, moves: Floats, numbers: Floats, stops: Ints
) -> None:
    """Drive each move among its own group of others, or all among one. A `Report` fills `numbers` and `stops`."""
    for row in range(len(moves)):
        others = groups[row if len(groups) > 1 else 0]
        x, y, heading, move = starts[row, 0], starts[row, 1], starts[row, 2], _move(moves, row)
        _write(_report(sizes, walls, others, x, y, heading, move), row, numbers, stops)


def sweep_field(
    sizes: Sizes,
    walls: Records,
    field: Floats,
    movers: Ints,
    starts: Floats,
    moves: Floats,
    numbers: Floats,
    stops: Ints,
) -> None:
    """Drive each move among one field, leaving out the row of its own chariot, which `movers` gives."""
    left, bottom = float(walls["low_x"].min()), float(walls["low_y"].min())
    length, width = float(walls["high_x"].max()) - left, float(walls["high_y"].max()) - bottom
    # About four cells for each chariot.
    side = max(math.sqrt(length * width / (len(field) + 1)) / 2, 2 * sizes.radius, max(length, width) / _MOST_CELLS)
    columns, lines = int(length / side) + 1, int(width / side) + 1
    rows, firsts = np.empty(len(field), np.int64), np.zeros(columns * lines + 1, np.int64)
    grid, scratch = _Grid(left, bottom, side, columns, lines, rows, firsts), (np.empty_like(field), np.empty_like(rows))
    _sweep_in_grid(sizes, walls, field, grid, scratch, movers, starts, moves, numbers, stops)


@compiled
def _sweep_in_grid(
    sizes: Sizes,
    walls: Records,
    field: Floats,
    grid: _Grid,
    scratch: tuple[Floats, Ints],
    movers: Ints,
    starts: Floats,
    moves: Floats,
    numbers: Floats,
    stops: Ints,
) -> None:
    near, rows = scratch
    _sort_into(grid, field, rows)
    for row in range(len(moves)):
        x, y, heading, move = starts[row, 0], starts[row, 1], starts[row, 2], _move(moves, row)
        count = _gather(field, grid, _ground(sizes, x, y, heading, move), movers[row], rows)
        for place in range(count):
            for column in range(3):
                near[place, column] = field[rows[place], column]
        _write(_report(sizes, walls, near[:count], x, y, heading, move), row, numbers, stops)
        if stops[row] >= 0:
            stops[row] = rows[stops[row]]


@inner
def _cell(place: float, side: float, count: int) -> int:
    """What lies off the table belongs to the nearest cell on it."""
    return int(min(place / side, count - 1)) if place > 0 else 0


@inner
def _sort_into(grid: _Grid, field: Floats, cells: Ints) -> None:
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
def _ground(sizes: Sizes, x: float, y: float, heading: float, move: Row) -> tuple[float, float, float]:
    """A circle round the centre of every chariot that a move could touch."""
    length, turn, slide, tilt, extra, _straighten = move
    # The circle is about the middle of the template, had it been straight; a curve strays from that by its turn.
    way, angle = length + max(sizes.long + extra, 0.0), math.radians(heading + tilt)
    stray = min(abs(math.radians(turn)), 2.0) * way / 2
    radius = way / 2 + stray + math.hypot(sizes.long, slide) + 2 * sizes.radius
    return x + math.cos(angle) * way / 2, y + math.sin(angle) * way / 2, radius


@inner
def _gather(field: Floats, grid: _Grid, ground: tuple[float, float, float], own: int, rows: Ints) -> int:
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
