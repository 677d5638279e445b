"""Many compiled sweeps in one call. In a large field a grid finds the few chariots near each move."""

import math
from typing import NamedTuple

import numpy as np

from auriga.geometry.kernel.arrays import Floats, Ints, Report, Row, Sizes
from auriga.geometry.kernel.compiled import compiled, inner, lean
from auriga.geometry.kernel.moves import REFUSED, drive_move, is_valid, report, with_contact

_MOST_CELLS = 1024
"""Along each side of the table."""


class _Grid(NamedTuple):
    """The rows of a field, sorted by the square cell that each one's centre is in."""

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
def _write(found: Report, row: int, numbers: Floats, stops: Ints) -> None:
    numbers[row, 0], numbers[row, 1], numbers[row, 2], stops[row] = found[:4]
    numbers[row, 3], numbers[row, 4], numbers[row, 5] = found[4:]


@lean
def sweep_lots(sizes: Sizes, lots: Floats, starts: Floats, moves: Floats, numbers: Floats, stops: Ints) -> None:
    """Drive each move among its own lot of others, or all among one. A `Report` fills `numbers` and `stops`."""
    for row in range(len(moves)):
        others = lots[row if len(lots) > 1 else 0]
        x, y, heading, move = starts[row, 0], starts[row, 1], starts[row, 2], _move(moves, row)
        if is_valid(others, x, y, heading, move):
            _write(with_contact(sizes, others, drive_move(sizes, others, x, y, heading, *move)), row, numbers, stops)
        else:
            _write(REFUSED, row, numbers, stops)


@compiled
def sweep_field(
    sizes: Sizes, field: Floats, movers: Ints, starts: Floats, moves: Floats, numbers: Floats, stops: Ints
) -> None:
    """Drive each move among one field, leaving out the row of its own chariot, which `movers` gives."""
    near, rows = np.empty((len(field), 3)), np.empty(len(field), np.int64)
    grid = _grid(sizes, field)
    for row in range(len(moves)):
        x, y, heading, move = starts[row, 0], starts[row, 1], starts[row, 2], _move(moves, row)
        count = _gather(sizes, field, grid, _ground(sizes, x, y, heading, move), movers[row], rows)
        for place in range(count):
            for column in range(3):
                near[place, column] = field[rows[place], column]
        _write(report(sizes, near[:count], x, y, heading, move), row, numbers, stops)
        if stops[row] >= 0:
            stops[row] = rows[stops[row]]


@inner
def _cell(place: float, side: float, count: int) -> int:
    """What lies off the table belongs to the nearest cell on it."""
    return int(min(place / side, count - 1)) if place > 0 else 0


@inner
def _grid(sizes: Sizes, field: Floats) -> _Grid:
    """A counting sort, into about four cells for each chariot."""
    side = max(math.sqrt(sizes.table_x * sizes.table_y / (len(field) + 1)), 2 * sizes.radius)
    side = max(side, 2 * max(sizes.table_x, sizes.table_y) / _MOST_CELLS)
    columns, lines = int(2 * sizes.table_x / side) + 1, int(2 * sizes.table_y / side) + 1
    cells, rows = np.empty(len(field), np.int64), np.empty(len(field), np.int64)
    firsts = np.zeros(columns * lines + 1, np.int64)
    for row in range(len(field)):
        column = _cell(field[row, 0] + sizes.table_x, side, columns)
        cells[row] = _cell(field[row, 1] + sizes.table_y, side, lines) * columns + column
        firsts[cells[row]] += 1
    for cell in range(columns * lines):
        firsts[cell + 1] += firsts[cell]
    for row in range(len(field)):
        firsts[cells[row]] -= 1
        rows[firsts[cells[row]]] = row
    return _Grid(side, columns, lines, rows, firsts)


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
def _gather(sizes: Sizes, field: Floats, grid: _Grid, ground: tuple[float, float, float], own: int, rows: Ints) -> int:
    """Put the rows of the chariots within a circle into `rows`, in their own order, and count them."""
    (x, y, radius), count = ground, 0
    left = _cell(x - radius + sizes.table_x, grid.side, grid.columns)
    right = _cell(x + radius + sizes.table_x, grid.side, grid.columns)
    bottom = _cell(y - radius + sizes.table_y, grid.side, grid.lines)
    for line in range(bottom, _cell(y + radius + sizes.table_y, grid.side, grid.lines) + 1):
        for index in range(grid.firsts[line * grid.columns + left], grid.firsts[line * grid.columns + right + 1]):
            row = grid.rows[index]
            if (field[row, 0] - x) ** 2 + (field[row, 1] - y) ** 2 < radius * radius and row != own:
                place = count
                while place and rows[place - 1] > row:
                    rows[place], place = rows[place - 1], place - 1
                rows[place], count = row, count + 1
    return count
