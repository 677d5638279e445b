"""Obstacles as ruins: a stump, a fallen column, or broken masonry. Stone covers exactly what a chariot hits."""

import math
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from random import Random

import shapely
from shapely.geometry.base import BaseGeometry

from auriga.games.chariots.display.circus.stone import MORTAR, STONE, grown, shadow
from auriga.geometry.arena.model import Obstacle
from auriga.geometry.pose import Pose
from auriga.scene import colours
from auriga.scene.draw import arc, from_shapely, polar
from auriga.scene.shapes import Bounds, Circle, Figure, Line, Polygon, Shape

_EDGE = colours.darker(MORTAR, 0.3)
_WEATHERED = ("#cdc3ad", "#bfb298", "#e4ddcd", "#b3a488", "#c9b79a")
_MOSS = "#74874a"
_MOST_COURSES = 7


def ruin(obstacle: Obstacle, shape: BaseGeometry, depth: float) -> Iterator[Shape]:
    """The shape is what shows of the obstacle: a wall may hide the rest."""
    if not shape.area:
        return
    random, grain = Random(len(obstacle.outline)), min(depth, math.sqrt(shape.area))
    yield from shadow(shape, grain)
    yield from from_shapely(shape, STONE)
    frame, length, width = _frame(shape)
    if obstacle.radius and shape.area > 3.1 * obstacle.radius**2:
        yield _stump().place(obstacle.at, obstacle.at[0] + obstacle.at[1], obstacle.radius)
    else:
        is_column = length > 2.5 * width and shape.area > 0.8 * length * width and width < 1.2 * depth
        yield from (_drums if is_column else _masonry)(shape, frame, length, width, random)
        yield from _moss(shape, grain, random)
    yield from from_shapely(shape, None, _EDGE, grain / 32)


def _frame(shape: BaseGeometry) -> tuple[Pose, float, float]:
    """The smallest rectangle round it: a pose along a long side, with the rest on its left, and its sizes."""
    corners = shapely.get_coordinates(shapely.orient_polygons(shapely.oriented_envelope(shape))).tolist()
    (x, y), (far_x, far_y) = max(pairwise(corners), key=lambda side: math.dist(*side))
    width, length = sorted(math.dist(*side) for side in pairwise(corners[:3]))
    return Pose(x, y, math.degrees(math.atan2(far_y - y, far_x - x))), length, width


def _cut(shape: BaseGeometry, frame: Pose, part: Bounds) -> BaseGeometry:
    return shape.intersection(shapely.Polygon([frame.point(*corner) for corner in part.corners]))


def _drums(shape: BaseGeometry, frame: Pose, length: float, width: float, random: Random) -> Iterator[Shape]:
    """Flutes run along it, darker towards its sides, and joints across."""
    for one, other in pairwise(range(0, 181, 20)):
        near, far = (width * (1 - math.cos(math.radians(turn))) / 2 for turn in (one, other))
        colour = colours.mixed("#8f846f", "#f1ebdd", math.sin(math.radians(one + 10)))
        yield from from_shapely(_cut(shape, frame, Bounds(0, near, length, far)), colour, MORTAR, width / 90)
    count = min(round(length / width), 3 * _MOST_COURSES)
    for number in range(1, count):
        along = length * (number + random.uniform(-0.2, 0.2)) / count
        yield from from_shapely(_cut(shape, frame, Bounds(along, 0, along + width / 16, width)), _EDGE)


def _masonry(shape: BaseGeometry, frame: Pose, length: float, width: float, random: Random) -> Iterator[Shape]:
    """Courses of worn blocks, some of them missing."""
    courses = min(max(round(width / 28), 2), _MOST_COURSES)
    height = width / courses
    yield from from_shapely(shape, MORTAR)
    for course in range(courses):
        along = -random.uniform(0, height)
        while along < length:
            step = max(height, length / 16) * random.uniform(1.1, 2.1)
            block = _cut(shape, frame, Bounds(along, course * height, along + step, (course + 1) * height))
            worn = block.buffer(-height * 0.13).buffer(height * 0.09, quad_segs=2)
            yield from from_shapely(worn, random.choice(_WEATHERED) if random.random() < 0.9 else "#9c8f77")
            along += step


def _moss(shape: BaseGeometry, grain: float, random: Random) -> Iterator[Shape]:
    rim = shapely.get_parts(shape.convex_hull.boundary)[0]
    for _patch in range(3):
        x, y = rim.interpolate(random.random(), normalized=True).coords[0]
        tufts = [polar((x, y), grain * random.uniform(0, 0.25), random.uniform(0, 360)) for _tuft in range(6)]
        patch = grown(shapely.multipoints(tufts), grain * 0.1).intersection(shape)
        yield from from_shapely(patch, colours.faded(_MOSS, 0.7))


@cache
def _stump() -> Figure:
    """Of radius 1: a round base, and a fluted shaft that has snapped."""
    flutes = tuple(polar((0, 0), 0.7 if step % 3 == 0 else 0.64, step * 7.5) for step in range(48))
    crack = ((-0.64, 0.2), (-0.3, 0.08), (-0.12, 0.22), (0.14, -0.08), (0.36, -0.04), (0.55, -0.38))
    return Figure(
        [
            Circle((0, 0), 0.98, _WEATHERED[1]),
            Circle((0, 0), 0.85, _WEATHERED[0], MORTAR, 0.025),
            Polygon(flutes, "#efe9da", _EDGE, 0.03),
            Polygon((*crack, *arc((0, 0), 0.62, -38, -195, 15)), "#cfc5af"),
            Line(crack, _EDGE, 0.035),
            Polygon((*arc((0, 0), 0.97, 20, 85, 13), *arc((0.2, 0.25), 0.5, 80, 25, 14)), colours.faded(_MOSS, 0.7)),
        ]
    )
