"""Heat maps: where on a board many points fell, drawn as bands of colour."""

import math
from collections.abc import Iterator
from itertools import pairwise

import contourpy
import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray

from auriga.scene import draw
from auriga.scene.shapes import Bounds, Figure, Polygon

CELLS = 40_000
"""About how many cells a map has, whatever its board's shape."""
BANDS = (
    (0.03, "#4a2a9c47"),
    (0.10, "#7a26a373"),
    (0.22, "#b52f8c99"),
    (0.38, "#e6505ab3"),
    (0.58, "#fb8b31c7"),
    (0.80, "#fdd53ad9"),
)
"""The share of the peak at which each colour begins. They grow lighter, so they read without their hues."""

_LEAST_PEAK = 5
"""So that one point, or two, never glow as if they were many."""
_VERGE = 10
"""In cells."""


class Heat:
    """A count of points for each cell of a board, which takes no more memory as it grows.

    >>> heat = Heat(Bounds(0, 0, 100, 50))
    >>> heat.add([(20, 20), (21, 20), (500, 0)])
    >>> heat.count
    2
    """

    def __init__(self, bounds: Bounds) -> None:
        self._bounds = bounds
        self._cell = math.sqrt(bounds.width * bounds.height / CELLS)
        shape = math.ceil(bounds.height / self._cell), math.ceil(bounds.width / self._cell)
        self._counts = np.zeros(shape, np.int64)

    @property
    def count(self) -> int:
        return int(self._counts.sum())

    @property
    def peak(self) -> float:
        """About how many points fell at one spot, where the colours end. The map must not be empty."""
        return _density(self._counts)[1]

    def add(self, points: ArrayLike) -> None:
        """Count some points. One just off the board, where something fell, counts at its edge; others are left out."""
        cells = np.floor((np.reshape(points, (-1, 2)) - self._bounds[:2]) / self._cell)
        rows, columns = self._counts.shape
        nearest = np.clip(cells, 0, (columns - 1, rows - 1))
        column, row = nearest[(abs(cells - nearest) <= _VERGE).all(axis=1)].astype(np.intp).T
        np.add.at(self._counts, (row, column), 1)

    def figure(self) -> Figure:
        """The map, to lay over the board."""
        return Figure(self._bands(self._counts.copy()) if self.count else ())

    def _bands(self, counts: NDArray[np.int64]) -> Iterator[Polygon]:
        density, peak = _density(counts)
        rows, columns = counts.shape
        xs = self._bounds.left + (np.arange(columns) + 0.5) * self._cell
        ys = self._bounds.bottom + (np.arange(rows) + 0.5) * self._cell
        contours = contourpy.contour_generator(xs, ys, density / peak, fill_type="OuterOffset")
        for (low, colour), (high, _next) in pairwise((*BANDS, (math.inf, ""))):
            points, offsets = contours.filled(low, high)[:2]
            for vertices, starts in zip(points, offsets, strict=True):
                shell, *holes = np.split(np.asarray(vertices), np.asarray(starts)[1:-1])
                band = shapely.Polygon(shell, holes).simplify(self._cell / 12)
                yield from draw.from_shapely(band, colour)


def _density(counts: NDArray[np.int64]) -> tuple[NDArray[np.float64], float]:
    """The points near each cell, and the peak. That is not the most, or the grid would outshine all the rest."""
    density = _blurred(counts, _spread(counts))
    return density, max(float(np.quantile(density[counts > 0], 0.97)), _LEAST_PEAK)


def _spread(counts: NDArray[np.int64]) -> float:
    """How far to blur, in cells: enough for neighbouring points to merge, be they few or on a board's squares."""
    cells = np.asarray(shapely.points(np.argwhere(counts)))
    sample = cells[:: len(cells) // 400 + 1]
    _pairs, gaps = shapely.STRtree(cells).query_nearest(sample, exclusive=True, return_distance=True)
    by_number = 14 / counts.sum() ** (1 / 4)
    return float(np.clip(max(0.45 * np.median(gaps) if len(gaps) else 0, by_number), 1.3, 4.5))


def _blurred(counts: NDArray[np.int64], spread: float) -> NDArray[np.float64]:
    reach = math.ceil(3 * spread)
    bell = np.exp(-0.5 * (np.arange(-reach, reach + 1) / spread) ** 2)
    density = np.pad(counts.astype(np.float64), reach)
    for axis in (0, 1):
        density = np.lib.stride_tricks.sliding_window_view(density, len(bell), axis) @ bell
    return density
