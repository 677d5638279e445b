"""Where there is room for ornaments on a spina of any shape."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import shapely
from shapely import LineString
from shapely.ops import substring

from auriga.geometry.arena.backbone import backbone
from auriga.geometry.arena.floor import enclosed
from auriga.geometry.arena.model import Spina
from auriga.geometry.arena.pieces import around_outline
from auriga.geometry.arena.walls import Wall
from auriga.geometry.pose import Point, Pose

_MOST_ROOM = 1 / 12
"""On a broad island, ornaments keep to this share of its longer side."""


class Stretch(NamedTuple):
    """A rectangle on the spina. Its pose is its centre, heading along its length, and never upside down."""

    pose: Pose
    length: float
    width: float

    @classmethod
    def between(cls, one: Point, other: Point, width: float) -> "Stretch":
        heading = math.degrees(math.atan2(other[1] - one[1], other[0] - one[0]))
        centre = (one[0] + other[0]) / 2, (one[1] + other[1]) / 2
        return cls(Pose(*centre, (heading + 90) % 180 - 90), math.dist(one, other), width)


class Ridge(NamedTuple):
    """What stands along the middle of a spina."""

    room: float
    """From the middle to the side, on the whole. It sizes the ornaments."""
    obelisk: Pose
    posts: tuple[Pose, ...]
    """The turning posts, each heading out of the spina's end."""
    pools: tuple[Stretch, ...]
    """The longest first."""


@lru_cache(maxsize=8)
def ridge_of(spina: Spina) -> Ridge:
    """For any spina but that of a bare table."""
    if spina.radius:
        ends = [spina.frame.point(way * spina.length / 2) for way in (-1, 1)]
        return _along(LineString(ends), min(spina.radii))
    shape = enclosed(Wall.of("spina", around_outline(spina.outline)), math.inf, 10)
    if not shape.area:
        return Ridge(0.0, Pose(*spina.outline[0][:2], 0), (), ())
    widest = shapely.maximum_inscribed_circle(shape)
    left, bottom, right, top = shape.bounds
    points = backbone(shape, widest.length * 0.4)
    line = LineString(points if len(points) > 1 else points * 2)
    probes = shapely.line_interpolate_point(line, [n / 20 for n in range(21)], normalized=True)
    room = min(*shapely.distance(probes, shape.exterior).tolist(), max(right - left, top - bottom) * _MOST_ROOM)
    return _along(line, room)


def _along(line: LineString, room: float) -> Ridge:
    """The obelisk is halfway, posts at the ends, and a pool on each straight between them."""
    half = line.length / 2

    def pose_at(way: float, towards: float) -> Pose:
        (x, y), (far_x, far_y) = (line.interpolate(min(max(each, 0), 2 * half)).coords[0] for each in (way, towards))
        return Pose(x, y, math.degrees(math.atan2(far_y - y, far_x - x)))

    posts = [pose_at(end, inner).turned(180) for end, inner in ((0, room), (2 * half, 2 * half - room))]
    pools = []
    for start, end in ((0.9 * room, half - 1.2 * room), (half + 1.2 * room, 2 * half - 0.9 * room)):
        if end - start > room / 2:
            corners = [(x, y) for x, y in substring(line, start, end).simplify(room / 5).coords]
            straights = (Stretch.between(one, other, 0.84 * room) for one, other in pairwise(corners))
            gap = 0.6 * room * (len(corners) > 2)
            pools += [each._replace(length=each.length - gap) for each in straights if each.length > 2.4 * gap]
    pools.sort(key=lambda pool: (-round(pool.length), pool.pose.x))
    return Ridge(room, pose_at(half, half + room), tuple(posts) if half > 0.9 * room else (), tuple(pools))
