"""Whether a rectangle is wholly on open floor, in four look-ups however many pieces the walls have.

The table is cut into square cells, and a summed-area table counts those that a wall reaches or covers.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from auriga.geometry.kernel.arrays import NOTHING, Records
from auriga.geometry.kernel.boxes import Bounds, Box
from auriga.geometry.kernel.compiled import compiled, inner
from auriga.geometry.kernel.gaps import DEEP, linked_nearest_wall, wall_around

_CELLS = 250
"""Along the table's longer side. So a count fits in 16 bits."""

Corners = tuple[int, int, int, int]
"""Where in `counts` the corners of a rectangle of cells are: lower left and right, then upper left and right."""


class OpenFloor(NamedTuple):
    """The outermost cells are off the table, and stand for all that is beyond them."""

    left: float
    bottom: float
    side: float
    columns: int
    lines: int
    counts: NDArray[np.uint16]
    """For each corner of a cell, line by line, the blocked cells that are below it and to its left."""


def open_floor(walls: Records) -> OpenFloor:
    left, bottom = float(walls["low_x"].min()), float(walls["low_y"].min())
    length, width = float(walls["high_x"].max()) - left, float(walls["high_y"].max()) - bottom
    side = max(length, width) / _CELLS
    blocked = np.zeros((int(width / side) + 3, int(length / side) + 3), np.bool_)
    _mark_blocked(walls, left - side, bottom - side, side, blocked)
    counts = np.pad(blocked.cumsum(axis=0).cumsum(axis=1), (1, 0)).astype(np.uint16)
    return OpenFloor(left - side, bottom - side, side, blocked.shape[1], blocked.shape[0], counts.ravel())


@compiled
def _mark_blocked(walls: Records, left: float, bottom: float, side: float, blocked: NDArray[np.bool_]) -> None:
    for line in range(blocked.shape[0]):
        for column in range(blocked.shape[1]):
            cell = Box(left + (column + 0.5) * side, bottom + (line + 0.5) * side, 1.0, 0.0, side / 2, side / 2)
            is_reached = linked_nearest_wall(walls, cell, DEEP, DEEP)[1] != NOTHING
            blocked[line, column] = is_reached or wall_around(walls, cell.x, cell.y) != NOTHING


@inner
def _cell(place: float, count: int) -> int:
    place = place if place > 0 else 0.0
    return int(place if place < count - 1 else count - 1.0)


@inner
def corners_round(floor: OpenFloor, bounds: Bounds) -> Corners:
    scale, stride = 1 / floor.side, floor.columns + 1
    left = _cell((bounds.low_x - floor.left) * scale, floor.columns)
    right = _cell((bounds.high_x - floor.left) * scale, floor.columns) + 1
    lower = _cell((bounds.low_y - floor.bottom) * scale, floor.lines) * stride
    upper = (_cell((bounds.high_y - floor.bottom) * scale, floor.lines) + 1) * stride
    return lower + left, lower + right, upper + left, upper + right


@inner
def is_open(floor: OpenFloor, corners: Corners) -> bool:
    counts = floor.counts
    return bool(counts[corners[0]] + counts[corners[3]] == counts[corners[1]] + counts[corners[2]])
