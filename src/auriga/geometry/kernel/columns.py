"""Compiled reading and writing of one move's row in the arrays of a batch."""

from auriga.geometry.kernel.arrays import Floats, Ints, Report, Row, Sizes
from auriga.geometry.kernel.compiled import inner


@inner
def move_of(moves: Floats, row: int) -> Row:
    return moves[row, 0], moves[row, 1], moves[row, 2], moves[row, 3], moves[row, 4], moves[row, 5]


@inner
def row_in(array: Floats, row: int) -> int:
    """Where a move's row is, in an array in which one row may stand for all."""
    return row if len(array) > 1 else 0


@inner
def sizes_of(sizes: Floats, row: int) -> Sizes:
    row = row_in(sizes, row)
    return Sizes(sizes[row, 0], sizes[row, 1], sizes[row, 2])


@inner
def write(found: Report, row: int, numbers: Floats, stops: Ints) -> None:
    x, y, heading, stops[row], share, at_x, at_y = found
    numbers[row, 0], numbers[row, 1], numbers[row, 2] = x, y, heading
    numbers[row, 3], numbers[row, 4], numbers[row, 5] = share, at_x, at_y
