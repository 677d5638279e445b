"""The shortest way round, worked out on a grid beforehand, for searches that ask about millions of points."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from auriga.geometry.arena.line import FinishLine
from auriga.geometry.arena.model import Arena
from auriga.geometry.course.posts import crossing
from auriga.geometry.course.way import Way, way_of
from auriga.geometry.kernel.arrays import Floats, Record, Records
from auriga.geometry.kernel.compiled import inner
from auriga.geometry.templates import ChariotSize

_CELL = np.dtype([(name, np.float32) for name in ("x", "y", "driven", "on_x", "on_y", "room")])
"""At a point in or near the cell: the way driven since the line, and the way on. And the most room in the cell."""

_MOST_CELLS = 250_000
_BAND = 6
_SPREAD = 3
"""How many cells deep the values are carried into the walls."""


class WayMap(NamedTuple):
    cells: Records
    left: float
    bottom: float
    per_mm: float
    lap: float
    line: FinishLine


@inner
def cell_at(way: WayMap, x: float, y: float) -> Record:
    lines, columns = way.cells.shape
    column, line = int((x - way.left) * way.per_mm), int((y - way.bottom) * way.per_mm)
    return way.cells[min(max(line, 0), lines - 1), min(max(column, 0), columns - 1)]


@inner
def distance_driven(way: WayMap, x: float, y: float, laps: int) -> tuple[float, float, float]:
    """The distance covered since the start, and the direction in which the shortest way leads on.

    Unlike the standings, it is as if the race had no end, so it does not jump at the line.
    """
    cell = cell_at(way, x, y)
    at_x, at_y, on_x, on_y = np.float64(cell.x), np.float64(cell.y), np.float64(cell.on_x), np.float64(cell.on_y)
    whole_laps = (laps + crossing(way.line, x, y, at_x, at_y)) * way.lap
    return whole_laps + cell.driven + on_x * (x - at_x) + on_y * (y - at_y), on_x, on_y


@lru_cache(maxsize=8)
def way_map(arena: Arena, size: ChariotSize) -> WayMap:
    way = way_of(arena, size)
    left, bottom = way.walls["low_x"].min(), way.walls["low_y"].min()
    length, width = way.walls["high_x"].max() - left, way.walls["high_y"].max() - bottom
    side = max(min(size.width, size.length) / 4, math.sqrt(length * width / _MOST_CELLS))
    left, bottom = left - side, bottom - side  # A border of cells that are off the table.
    cells = np.zeros((int(width / side) + 3, int(length / side) + 3), _CELL)
    lines, columns = np.indices(cells.shape)
    cells["x"], cells["y"] = left + (columns + 0.5) * side, bottom + (lines + 0.5) * side
    _fill(cells, way, side)
    return WayMap(cells, float(left), float(bottom), 1 / side, way.lap, way.line)


def _fill(cells: Records, way: Way, side: float) -> None:
    room = way.room((cells["x"] + 1j * cells["y"].astype(float)).ravel(), 2 * way.clearance + side).reshape(cells.shape)
    lines, columns = np.nonzero(room >= way.clearance)
    order = np.argsort(lines // _BAND * cells.shape[1] + columns, kind="stable")  # So that runs of them are compact.
    known = lines[order], columns[order]
    points = way.reach(cells["x"][known].astype(float), cells["y"][known].astype(float), crossings=2)
    cells["driven"] = -math.inf
    for key, values in (("driven", 2 * way.lap - points["to_go"]), ("on_x", points["on_x"]), ("on_y", points["on_y"])):
        cells[key][known] = values
    for _ring in range(_SPREAD):
        _spread(cells, room)
    is_lost = np.isinf(cells["driven"])
    cells["driven"][is_lost] = -way.lap
    cells["room"] = room + side * math.sqrt(0.5)


def _spread(cells: Records, room: Floats) -> None:
    """Each cell with no value takes that of its roomiest neighbour, which is on its own side of a thin wall."""
    is_known = np.isfinite(cells["driven"])
    by_line = is_known[:-2] | is_known[1:-1] | is_known[2:]
    lines, columns = np.nonzero(~is_known[1:-1, 1:-1] & (by_line[:, :-2] | by_line[:, 1:-1] | by_line[:, 2:]))
    steps = np.array([(line, column) for line in (1, 0, 2) for column in (1, 0, 2)])
    near_lines, near_columns = lines[:, None] + steps[:, 0], columns[:, None] + steps[:, 1]
    best = np.where(is_known, room, -math.inf)[near_lines, near_columns].argmax(axis=1)
    cells[lines + 1, columns + 1] = cells[lines + steps[best, 0], columns + steps[best, 1]]
