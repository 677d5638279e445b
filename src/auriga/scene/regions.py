"""Shapes reduced to filled regions, which is all that a rasteriser has to know."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from auriga.scene.motion import between
from auriga.scene.shapes import Circle, Colour, Line, Placed, Point, Polygon

Ring = NDArray[np.float64]

_TURNS = np.linspace(0, 2 * math.pi, 40, endpoint=False)
_UNIT_CIRCLE = np.column_stack([np.cos(_TURNS), np.sin(_TURNS)])


class Region(NamedTuple):
    rings: Sequence[Ring]
    """The outline, then any holes."""
    colour: Colour


def regions(shape: Polygon | Circle | Line) -> Iterator[Region]:
    """A shape's fill, and then its stroke."""
    match shape:
        case Circle(centre, radius, fill, stroke, width):
            if fill:
                yield Region([_UNIT_CIRCLE * radius + centre], fill)
            if stroke:
                yield Region([_UNIT_CIRCLE * max(radius + side * width, 0) + centre for side in (0.5, -0.5)], stroke)
        case Polygon(points, fill, stroke, width, holes) if len(points) > 2:
            rings = [np.array(ring, dtype=float) for ring in (points, *holes)]
            if fill:
                yield Region(rings, fill)
            if stroke:
                for ring in rings:
                    yield from _stroked(shapely.linearrings(ring), stroke, width)
        case Line(points, colour, width, dash) if len(points) > 1:
            for piece in _dashes(points, dash) if dash > 0 else [points]:
                yield from _stroked(shapely.linestrings(piece), colour, width)


def moved(points: NDArray[np.floating], placed: Placed) -> NDArray[np.floating]:
    """`Placed.point` for many points."""
    turn = math.radians(placed.angle)
    cos, sin = math.cos(turn) * placed.scale, math.sin(turn) * placed.scale
    return np.asarray(points @ np.array([[cos, sin], [-sin, cos]], points.dtype) + np.array(placed.at, points.dtype))


def _stroked(line: object, colour: Colour, width: float) -> Iterator[Region]:
    assert isinstance(line, shapely.LineString)
    band = shapely.buffer(line, width / 2, quad_segs=3, cap_style="flat")
    for part in band.geoms if isinstance(band, shapely.MultiPolygon) else [band]:
        if not part.is_empty:
            yield Region([shapely.get_coordinates(ring)[:-1] for ring in shapely.get_rings(part)], colour)


def _dashes(points: Sequence[Point], dash: float) -> Iterator[list[Point]]:
    piece, left, inked = [points[0]], dash, True
    for start, end in pairwise(points):
        length, done = math.dist(start, end), 0.0
        while length - done > left:
            done += left
            cut = between(start, end, done / length)
            if inked:
                yield [*piece, cut]
            piece, left, inked = [cut], dash, not inked
        left -= length - done
        piece.append(end)
    if inked:
        yield piece
