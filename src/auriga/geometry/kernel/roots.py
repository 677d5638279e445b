"""Compiled closed forms: when a moving point first crosses a line or a circle.

Every leg is a steady rigid motion: a translation, or a rotation about a fixed point. That point is never worked
out, because it runs off to infinity as the turn goes to zero. With `k` half the leg's turn in radians, *time* is
`tan(half the angle turned) / k`, and a point that starts with velocity `u` has then moved by

    (u + k t u⊥) t / (1 + k² t²).

So each crossing is the root of a quadratic, and a translation is the case `k = 0` of the same formulas.
Only crossings that *enter* count, so that a chariot can drive away from what it touches.
"""

import math
from typing import NamedTuple

from auriga.geometry.kernel.compiled import inner

NEVER = math.inf
SLACK = 1e-8
"""A point that rounding has put this far over a line is still on it."""


class Motion(NamedTuple):
    """A point, its velocity, and half the turn in radians, to the left."""

    x: float
    y: float
    run_x: float
    run_y: float
    half_turn: float


@inner
def reverse(motion: Motion) -> Motion:
    """How the table moves, as the chariot sees it."""
    return Motion(motion.x, motion.y, -motion.run_x, -motion.run_y, -motion.half_turn)


@inner
def _velocity(motion: Motion, x: float, y: float) -> tuple[float, float]:
    turn = 2 * motion.half_turn
    return motion.run_x - turn * (y - motion.y), motion.run_y + turn * (x - motion.x)


@inner
def point_at(motion: Motion, x: float, y: float, time: float) -> tuple[float, float]:
    run_x, run_y = _velocity(motion, x, y)
    tangent = motion.half_turn * time
    scale = time / (1 + tangent * tangent)
    return x + (run_x - run_y * tangent) * scale, y + (run_y + run_x * tangent) * scale


@inner
def _falling_root(gap: float, slope: float, bend: float, half_turn: float) -> float:
    """When `gap (1 + k² t²) + slope t + bend t²` first falls through zero."""
    if -SLACK < gap < 0:
        gap = 0.0
    bend += gap * half_turn * half_turn
    square = slope * slope - 4 * bend * gap
    if square < 0:
        return NEVER
    # Two forms of one root: each is free of cancellation where it is used.
    if slope < 0:
        return 2 * gap / (math.sqrt(square) - slope) if gap >= 0 else NEVER
    return (slope + math.sqrt(square)) / (-2 * bend) if bend < 0 else NEVER


@inner
def line_time(motion: Motion, x: float, y: float, normal_x: float, normal_y: float, offset: float) -> float:
    """When a point passes into the half plane `normal · point < offset`."""
    run_x, run_y = _velocity(motion, x, y)
    slope, bend = normal_x * run_x + normal_y * run_y, motion.half_turn * (normal_y * run_x - normal_x * run_y)
    return _falling_root(normal_x * x + normal_y * y - offset, slope, bend, motion.half_turn)


@inner
def circle_time(motion: Motion, x: float, y: float, centre_x: float, centre_y: float, radius: float) -> float:
    """When a point passes into a circle; or out of it, if the radius is given as negative."""
    run_x, run_y = _velocity(motion, x, y)
    x, y, scale = x - centre_x, y - centre_y, 0.5 / radius
    gap, slope = x * x + y * y - radius * radius, 2 * (x * run_x + y * run_y)
    bend = 2 * motion.half_turn * (y * run_x - x * run_y) + run_x * run_x + run_y * run_y
    return _falling_root(gap * scale, slope * scale, bend * scale, motion.half_turn)
