"""Who is level with whom (A18), as pymunk sees it."""

import atexit
import math
from collections.abc import Sequence
from functools import lru_cache
from threading import Lock

from auriga.core.values import Value
from auriga.geometry.pose import DEPTH, Point, Pose, not_poses, turn_between
from auriga.geometry.templates import PARTS, SIDES, ChariotSize, Part, Side, sign

MOST_ANGLE = 45 + 1e-9
"""The margin keeps headings that are exactly 45° apart level, however they were rounded."""


class Level(Value, frozen=True):
    """Another chariot that is level with one."""

    other: int
    side: Side
    """The flank zone that it is in."""
    parts: tuple[Part, ...]
    """Its parts that are in that zone."""


def flank_reach(size: ChariotSize) -> float:
    """Chariots whose centres are further apart cannot be level, however they turn."""
    return math.hypot(size.length / 2, 1.5 * size.width) + size.radius


def alongside(size: ChariotSize, pose: Pose, others: Sequence[Pose | None]) -> list[Level]:
    """The other chariots that are level with one, in their own order."""
    found, reach = [], flank_reach(size)
    for index, other in enumerate(others):
        if not (isinstance(pose, Pose) and (other is None or isinstance(other, Pose))):
            raise not_poses()
        if other is not None and math.hypot(other.x - pose.x, other.y - pose.y) < reach:
            turn = turn_between(pose.heading, other.heading)
            if abs(turn) <= MOST_ANGLE:
                found += _flanks(size).levels(index, pose.local(other.centre), math.radians(turn))
    return found


class _Flanks:
    """A chariot's two zones in its own frame, and another chariot to try against them.

    The space is never stepped, so it can be kept: nothing in it drifts.
    """

    def __init__(self, size: ChariotSize) -> None:
        import pymunk

        def rectangle(body: pymunk.Body, along: Point, middle: float, wide: float) -> pymunk.Poly:
            return pymunk.Poly(body, [(x, y) for x in along for y in (middle - wide, middle + wide)])

        self._size, self._lock = size, Lock()  # A bot may think while the window asks too.
        self._space, self._other = pymunk.Space(), pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        long, wide = size.length / 2 - DEPTH, size.width / 2 - DEPTH
        self._zones = {
            side: rectangle(self._space.static_body, (-long, long), sign(side) * size.width, wide) for side in SIDES
        }
        self._space.add(*self._zones.values())
        self._parts = {part: rectangle(self._other, size.span(part), 0, size.width / 2) for part in PARTS}

    def levels(self, index: int, centre: Point, angle: float) -> list[Level]:
        # Most chariots nearby are wholly ahead, behind or outside, and a query costs ten times this check.
        long, wide, cos, sin = self._size.length / 2, self._size.width / 2, math.cos(angle), abs(math.sin(angle))
        if abs(centre[0]) > long + long * cos + wide * sin or abs(centre[1]) > 3 * wide + wide * cos + long * sin:
            return []
        with self._lock:
            self._other.position, self._other.angle = centre, angle
            hits = [(hit.shape, part) for part, shape in self._parts.items() for hit in self._space.shape_query(shape)]
        return [
            Level(index, side, parts)
            for side, zone in self._zones.items()
            if (parts := tuple(part for shape, part in hits if shape is zone))
        ]


_flanks = lru_cache(maxsize=16)(_Flanks)
atexit.register(_flanks.cache_clear)  # A space that outlives pymunk's own module prints a traceback as it is freed.
