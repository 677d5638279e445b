"""The lane that runs along a closed line, and where it would run into itself."""

import math
from bisect import bisect_left
from collections.abc import Callable

import numpy as np
import shapely
from shapely import Polygon

from auriga.geometry.pose import Point

_THINNEST_WALL = 0.01
"""As a share of the lane's width."""
_SHORT_CUT = 4
"""Two stretches that are so many widths apart along the line need a wall between them. Nearer ones are one bend."""
_SAMPLES = 1500


def lane(loop: Polygon, width: float, tolerance: float) -> Polygon:
    steps = math.ceil(math.pi / 2 / math.sqrt(tolerance / 4 / width))
    line = shapely.LineString(loop.exterior.simplify(tolerance / 50).coords)
    return line.buffer(width / 2, quad_segs=steps)


def pinch(loop: Polygon, width: float) -> Point | None:
    """Where a lane of a width has no wall left between two of its stretches, if anywhere."""
    width *= 1 + _THINNEST_WALL
    ring = loop.exterior
    along = np.linspace(0, ring.length, _SAMPLES, endpoint=False)
    x, y = shapely.get_coordinates(shapely.line_interpolate_point(ring, along)).T
    points = x + 1j * y
    apart = abs(along[:, None] - along)
    gaps = np.where(np.minimum(apart, ring.length - apart) > _SHORT_CUT * width, abs(points[:, None] - points), np.inf)
    one, other = divmod(int(gaps.argmin()), _SAMPLES)
    if gaps[one, other] < width:
        return float(x[one] + x[other]) / 2, float(y[one] + y[other]) / 2
    islands = sorted(shapely.get_parts(loop.simplify(width / 1000).buffer(-width / 2)), key=lambda part: -part.area)
    if not islands or islands[0].is_empty:
        middle = shapely.maximum_inscribed_circle(loop, ring.length / 200).coords[0]
        return middle[0], middle[1]
    if len(islands) > 1:
        middle = shapely.shortest_line(islands[0], islands[1]).centroid.coords[0]
        return middle[0], middle[1]
    return None


def widest(works: Callable[[float], bool], too_wide: float) -> int:
    """A width that works, in whole centimetres and as large as a bisection finds; 0 if there is none."""
    widths = range(10, math.ceil(too_wide), 10)
    return 10 * bisect_left(widths, True, key=lambda width: not works(width))
