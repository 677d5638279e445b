"""Compiled closed forms: when a moving point first crosses a line or a circle.

Every leg is a translation, or a rotation about a fixed point. *Time* runs from 0 to 1 along a translation.
Along a rotation it is the tangent of half the angle turned, which makes each root that of a quadratic.
Only crossings that *enter* count, so that a chariot can drive away from what it touches.
"""

import math
from typing import NamedTuple

from auriga.geometry.kernel.compiled import inner

NEVER = math.inf
SLACK = 1e-8
"""A point that rounding has put this far over a line is still on it."""


class Motion(NamedTuple):
    """With a `spin` of 0, a translation by (x, y). With 1 or -1, a rotation about (x, y), to the left or right."""

    x: float
    y: float
    spin: float


@inner
def reverse(motion: Motion) -> Motion:
    """How the table moves, as the chariot sees it."""
    return Motion(motion.x, motion.y, -motion.spin) if motion.spin else Motion(-motion.x, -motion.y, 0.0)


@inner
def turn_at(motion: Motion, time: float) -> tuple[float, float]:
    """The cosine and sine of the angle turned by then."""
    if not motion.spin:
        return 1.0, 0.0
    scale = 1 / (1 + time * time)
    return (1 - time * time) * scale, 2 * time * scale * motion.spin


@inner
def point_at(motion: Motion, x: float, y: float, time: float) -> tuple[float, float]:
    if not motion.spin:
        return x + motion.x * time, y + motion.y * time
    cos, sin = turn_at(motion, time)
    x, y = x - motion.x, y - motion.y
    return motion.x + x * cos - y * sin, motion.y + x * sin + y * cos


@inner
def _falling_root(gap: float, a: float, b: float) -> float:
    """When `gap + a (cos θ - 1) + b sin θ` first falls through zero, within half a turn."""
    if -SLACK < gap < 0:
        gap = 0.0
    square = b * b + gap * (2 * a - gap)
    if square < 0:
        return NEVER
    # Two forms of one root: each is free of cancellation where it is used.
    if b < 0:
        return gap / (math.sqrt(square) - b) if gap >= 0 else NEVER
    return (b + math.sqrt(square)) / (2 * a - gap) if 2 * a > gap else NEVER


@inner
def line_time(motion: Motion, x: float, y: float, normal_x: float, normal_y: float, offset: float) -> float:
    """When a point passes into the half plane `normal · point < offset`."""
    gap = normal_x * x + normal_y * y - offset
    if motion.spin:
        x, y = x - motion.x, y - motion.y
        return _falling_root(gap, normal_x * x + normal_y * y, motion.spin * (normal_y * x - normal_x * y))
    closing = -(normal_x * motion.x + normal_y * motion.y)
    return max(gap, 0.0) / closing if closing > 0 and gap > -SLACK else NEVER


@inner
def circle_time(motion: Motion, x: float, y: float, centre_x: float, centre_y: float, radius: float) -> float:
    """When a point passes into a circle; or out of it, if the radius is given as negative."""
    from_x, from_y = x - centre_x, y - centre_y
    power = from_x * from_x + from_y * from_y - radius * radius
    gap = power / (2 * radius)
    if motion.spin:
        x, y = x - motion.x, y - motion.y
        to_x, to_y = (motion.x - centre_x) / radius, (motion.y - centre_y) / radius
        return _falling_root(gap, to_x * x + to_y * y, motion.spin * (to_y * x - to_x * y))
    speed, outward = motion.x * motion.x + motion.y * motion.y, from_x * motion.x + from_y * motion.y
    if -SLACK < gap <= 0 and outward * radius < 0:
        return 0.0
    square = outward * outward - speed * power
    if square <= 0:
        return NEVER
    time = (-outward - math.copysign(math.sqrt(square), radius)) / speed
    return time if time >= 0 else NEVER
