"""The way round an arena: the starting grid (A6), progress (A16) and laps (A17)."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise, product

from auriga.geometry.arena import Arena
from auriga.geometry.pose import TOUCH, Point, Pose, normal
from auriga.geometry.templates import ChariotSize


def grid(arena: Arena, chariot: ChariotSize) -> Iterator[Pose]:
    """A6: every place that there is room for, the first first."""
    gap, row_depth = chariot.sideways(30), chariot.lengthwise(90)
    corners = list(product((-chariot.length / 2, chariot.length / 2), (-chariot.width / 2, chariot.width / 2)))

    def fits(pose: Pose) -> bool:
        return all(arena.table.room(pose.point(*corner)) >= gap - TOUCH for corner in corners)

    inside = Pose(-chariot.length / 2, -(arena.spina.radius + gap + chariot.width / 2), 0.0)
    while fits(place := inside):
        while fits(place):
            yield place
            place = place.moved(0, -(chariot.width + gap))
        inside = inside.moved(-row_depth)


def lap_share(arena: Arena, point: Point) -> float:
    """A16: how far round the spina a point is, from 0 at the line up to 1.

    The ends count for as much as the way round them down the middle of the lane.
    """
    (x, y), half = point, arena.spina.length / 2
    radius = arena.spina.radius + arena.lane / 2
    bend = math.pi * radius
    if x > half:
        way = half + radius * math.atan2(x - half, -y)
    elif x < -half:
        way = 3 * half + bend + radius * math.atan2(-x - half, y)
    elif y > 0:
        way = 2 * half + bend - x
    else:
        way = x if x >= 0 else 4 * half + 2 * bend + x
    return way / (4 * half + 2 * bend)


def crossings(poses: Iterable[Pose]) -> int:
    """A17: the forward crossings of the line, less the backward ones, on straight lines from pose to pose."""
    count = 0
    for one, other in pairwise(poses):
        if (one.x < 0) != (other.x < 0) and one.y + (other.y - one.y) * one.x / (one.x - other.x) < 0:
            count += 1 if one.x < 0 else -1
    return count


def along_spina(arena: Arena, point: Point) -> float:
    """The race's direction, parallel to the nearest part of the spina."""
    half = arena.spina.length / 2
    return _round_about(point[0] - min(max(point[0], -half), half), point[1])


def along_edge(arena: Arena, point: Point) -> float:
    """The race's direction, parallel to the nearest part of the table's edge."""
    centre = arena.table.corner_centre
    x, y = abs(point[0]) - centre[0], abs(point[1]) - centre[1]
    if min(x, y) <= 0 or not arena.table.corner_radius:
        x, y = (1, 0) if x > y else (0, 1)
    return _round_about(math.copysign(x, point[0]), math.copysign(y, point[1]))


def _round_about(x: float, y: float) -> float:
    """The heading of one who goes anticlockwise round the origin, at this point."""
    return normal(math.degrees(math.atan2(y, x)) + 90)
