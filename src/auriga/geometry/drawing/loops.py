"""The closed lines of a drawing, each once."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import shapely
from shapely import LineString, Polygon

from auriga.core.errors import BadInput
from auriga.core.i18n import _
from auriga.geometry.drawing.shapes import Subpath
from auriga.geometry.drawing.strokes import Joiner, flattened, neighbours, size_of, without_doubles

MOST_LOOPS = 5000

_GAP = 1 / 2000
"""Ends that are this near, as a share of the drawing's size, meet."""
_PEN = 1 / 100
"""Two lines that are everywhere this near are one wall: drawn twice, or the two sides of a stroke."""
_SAMPLES = np.linspace(0, 1, 40)
_MOST_WINDINGS = 20


class Loops(NamedTuple):
    closed: list[Polygon]
    """The largest first. One that crosses itself is not valid."""
    open: list[LineString]
    """The longest first."""


def loops_of(subpaths: Sequence[Subpath]) -> Loops:
    """Raises `BadInput` past the limits."""
    if not subpaths:
        return Loops([], [])
    size = size_of(subpaths)
    reach = size * _GAP
    closed, pieces, filled = list[LineString](), list[LineString](), set[LineString]()
    for subpath, line in zip(subpaths, flattened(subpaths, size), strict=True):
        if line.length > reach / 100:
            (closed if subpath.is_closed else pieces).append(line)
            filled |= {line} if subpath.is_filled else set()
    _check_count(closed)
    left: list[LineString] = []
    for chain, is_closed in Joiner(without_doubles(list(dict.fromkeys(pieces)), reach / 4), reach).chains():
        # A fill closes a path as it is shown.
        (closed if is_closed or (chain in filled and chain.convex_hull.area > reach**2) else left).append(chain)
    _check_count(closed)
    polygons = [_polygon(line, reach) for line in closed if line.convex_hull.area > (reach / 2) ** 2]
    return Loops(_each_once(polygons, size * _PEN), _off_the_walls(left, closed, reach))


def area_of(loop: Polygon) -> float:
    """Also of a figure of eight, whose two halves would cancel out."""
    return float(loop.area if loop.is_valid else loop.convex_hull.area)


def _off_the_walls(lines: list[LineString], walls: list[LineString], reach: float) -> list[LineString]:
    """The longest first."""
    shapely.prepare(drawn := shapely.MultiLineString(walls))
    lines = sorted(lines, key=lambda line: -line.length)
    return [line for line in lines if not shapely.dwithin(drawn, _points_on(line), reach).all()]


def _points_on(line: LineString) -> Any:
    return shapely.line_interpolate_point(line, _SAMPLES, normalized=True)


def _check_count(closed: list[LineString]) -> None:
    if len(closed) > MOST_LOOPS:
        raise BadInput(_("it has more than {most} shapes. Save the walls alone, in a new drawing.", most=MOST_LOOPS))


def _polygon(line: LineString, reach: float) -> Polygon:
    """Without the tiny loops that are left where a line overshoots its own start."""
    polygon = Polygon(line.coords)
    if polygon.is_valid or _is_scribble(polygon):
        return polygon
    faces = sorted(shapely.get_parts(shapely.polygonize([shapely.union_all(line)])), key=lambda face: -face.area)
    is_simple = faces and all(face.area < max(4 * reach**2, face.length * reach / 8) for face in faces[1:])
    return Polygon(faces[0].exterior) if is_simple else polygon


def _is_scribble(polygon: Polygon) -> bool:
    """One that is far longer than the way round it. Finding all its crossings could take minutes."""
    return bool(polygon.length > _MOST_WINDINGS * polygon.convex_hull.length)


def _each_once(polygons: list[Polygon], pen: float) -> list[Polygon]:
    polygons = sorted(dict.fromkeys(polygons), key=lambda each: -area_of(each))
    corners = shapely.points([each.bounds[:2] for each in polygons]) if polygons else []
    kept = dict(enumerate(polygons))
    for index, near in neighbours(corners, corners, 1.5 * pen).items():
        twins = [other for other in near if other > index and other in kept and index in kept]
        if twins := [other for other in twins if _are_one_wall(polygons[index], polygons[other], pen)]:
            kept[index] = _between(polygons[index], polygons[max(twins)])
            for other in twins:
                del kept[other]
    return list(kept.values())


def _are_one_wall(larger: Polygon, smaller: Polygon, pen: float) -> bool:
    if area_of(smaller) < area_of(larger) / 3:
        return False
    reach = min(1.5 * pen, area_of(larger) / larger.length)
    return bool(shapely.dwithin(larger.envelope, smaller.envelope, reach)) and all(
        shapely.dwithin(_points_on(one), other, reach).all()
        for one, other in ((larger.exterior, smaller.exterior), (smaller.exterior, larger.exterior))
    )


def _between(outer: Polygon, inner: Polygon) -> Polygon:
    """Of the two sides of a stroke, the line that was drawn."""
    if not (outer.is_valid and inner.is_valid and outer.contains_properly(inner)):
        return outer
    width = float(np.median(shapely.distance(_points_on(inner.exterior), outer.exterior)))
    middle = outer.buffer(-width / 2, join_style="mitre")
    return middle if isinstance(middle, Polygon) and not middle.is_empty else outer
