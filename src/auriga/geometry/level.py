"""Who is level with whom (A18), as pymunk sees it."""

import atexit
import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from threading import Lock
from typing import NamedTuple

from auriga.core.arguments import require
from auriga.core.values import Value
from auriga.geometry.pose import DEPTH, Point, Pose, not_poses, turn_between
from auriga.geometry.templates import PARTS, SIDES, ChariotSize, Part, Side, sign


class Zones(NamedTuple):
    """What counts as level. The defaults are the first edition's."""

    angle: float = 45.0
    """The most that the headings may differ by."""
    widths: float = 1.0
    """How wide a flank zone is, in chariots."""

    @property
    def most_angle(self) -> float:
        """The margin keeps headings that are exactly so far apart level, however they were rounded."""
        return self.angle + 1e-9


USUAL_ZONES = Zones()


class Level(Value, frozen=True):
    """Another chariot that is level with one."""

    other: int
    side: Side
    """The flank zone that it is in."""
    parts: tuple[Part, ...]
    """Its parts that are in that zone."""


def flank_reach(size: ChariotSize, zones: Zones = USUAL_ZONES) -> float:
    """Chariots whose centres are further apart cannot be level, however they turn."""
    return math.hypot(size.length / 2, (0.5 + zones.widths) * size.width) + size.radius


def alongside(size: ChariotSize, pose: Pose, others: Sequence[Pose | None]) -> list[Level]:
    """The other chariots that are level with one, in their own order."""
    require(size, ChariotSize, "size", "ChariotSize")
    require(others, Iterable, "others", "list")
    return alongside_within(USUAL_ZONES, size, pose, others)


def alongside_within(zones: Zones, size: ChariotSize, pose: Pose, others: Sequence[Pose | None]) -> list[Level]:
    """The same by a rulebook's own zones."""
    found, reach = [], flank_reach(size, zones)
    for index, other in enumerate(others):
        if not (isinstance(pose, Pose) and (other is None or isinstance(other, Pose))):
            raise not_poses()
        if other is not None and math.hypot(other.x - pose.x, other.y - pose.y) < reach:
            turn = turn_between(pose.heading, other.heading)
            if abs(turn) <= zones.most_angle:
                found += _flanks(size, size, zones.widths).levels(index, pose.local(other.centre), math.radians(turn))
    return found


def level_with(size: ChariotSize, pose: Pose, index: int, other_size: ChariotSize, other: Pose) -> list[Level]:
    """What `alongside` tells of one other chariot, which has a size of its own."""
    turn = turn_between(pose.heading, other.heading)
    if pose.distance_to(other) > flank_reach(size) + other_size.radius or abs(turn) > USUAL_ZONES.most_angle:
        return []
    return _flanks(size, other_size, USUAL_ZONES.widths).levels(index, pose.local(other.centre), math.radians(turn))


def are_abreast(size: ChariotSize, one: Pose, other: Pose) -> bool:
    """Whether neither chariot is wholly ahead of the other's nose, or wholly behind its tail.

    >>> from auriga.geometry.templates import USUAL_CHARIOT
    >>> [are_abreast(USUAL_CHARIOT, Pose(0, 0, 0), Pose(x, 40, 0)) for x in (-60, -59, 59, 60)]
    [False, True, True, False]
    """
    turn = math.radians(other.heading - one.heading)
    reach = (size.length * (1 + abs(math.cos(turn))) + size.width * abs(math.sin(turn))) / 2
    return max(abs(one.local(other.centre)[0]), abs(other.local(one.centre)[0])) < reach - DEPTH


class _Flanks:
    """A chariot's two zones in its own frame, and another chariot to try against them.

    The space is never stepped, so it can be kept: nothing in it drifts.
    """

    def __init__(self, size: ChariotSize, other: ChariotSize, widths: float) -> None:
        import pymunk

        def rectangle(body: pymunk.Body, along: Point, middle: float, wide: float) -> pymunk.Poly:
            return pymunk.Poly(body, [(x, y) for x in along for y in (middle - wide, middle + wide)])

        self._nose, self._other_size = size.length / 2, other
        self._lock = Lock()  # A bot may think while the window asks too.
        self._space, self._other = pymunk.Space(), pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self._outside, middle = (0.5 + widths) * size.width, (1 + widths) / 2 * size.width
        long, wide = size.length / 2 - DEPTH, widths * size.width / 2 - DEPTH
        self._zones = {
            side: rectangle(self._space.static_body, (-long, long), sign(side) * middle, wide) for side in SIDES
        }
        self._space.add(*self._zones.values())
        self._parts = {part: rectangle(self._other, other.span(part), 0, other.width / 2) for part in PARTS}

    def levels(self, index: int, centre: Point, angle: float) -> list[Level]:
        # Most chariots nearby are wholly ahead, behind or outside, and a query costs ten times this check.
        long, wide = self._other_size.length / 2, self._other_size.width / 2
        cos, sin = math.cos(angle), abs(math.sin(angle))
        ahead, beside = self._nose + long * cos + wide * sin, self._outside + wide * cos + long * sin
        if abs(centre[0]) > ahead or abs(centre[1]) > beside:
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
