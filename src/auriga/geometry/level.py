"""Who is level with whom (A18), as pymunk sees it."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from auriga.core.values import Value
from auriga.geometry.pose import TOUCH, Pose, turn_between
from auriga.geometry.templates import PARTS, SIDES, ChariotSize, Part, Side, sign

if TYPE_CHECKING:
    import pymunk

MOST_ANGLE = 45 + 1e-9
"""The hair keeps headings that are exactly 45° apart level, however they were rounded."""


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
    reach = flank_reach(size)
    return [
        level
        for index, other in enumerate(others)
        if other is not None
        and pose.distance_to(other) < reach
        and abs(turn_between(pose.heading, other.heading)) <= MOST_ANGLE
        and (level := _level(size, pose, other, index))
    ]


def _level(size: ChariotSize, pose: Pose, other: Pose, index: int) -> Level | None:
    import pymunk

    # A space is built afresh from the poses: one that is kept or copied drifts from them.
    space = pymunk.Space()
    across = (-size.width / 2, size.width / 2)
    parts = {part: _rectangle(space.static_body, other, size.span(part), across) for part in PARTS}
    space.add(*parts.values())
    probe = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
    long, wide = size.length / 2 - TOUCH, size.width / 2 - TOUCH
    for side in SIDES:
        zone = _rectangle(probe, pose.moved(0, sign(side) * size.width), (-long, long), (-wide, wide))
        if found := [query.shape for query in space.shape_query(zone)]:
            return Level(index, side, tuple(part for part, shape in parts.items() if shape in found))
    return None


def _rectangle(
    body: "pymunk.Body", pose: Pose, along: tuple[float, float], across: tuple[float, float]
) -> "pymunk.Poly":
    import pymunk

    return pymunk.Poly(body, [pose.point(forward, left) for forward in along for left in across])
