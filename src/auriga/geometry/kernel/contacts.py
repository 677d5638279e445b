"""Compiled closed forms: when a moving chariot first overlaps the edge, the spina or another chariot.

Two convex shapes begin to overlap when a corner of one passes a side of the other, or when a corner or a side
meets a circle. Each side and circle is set back by `DEPTH`, so that a touch is no contact. Each function is
given the earliest `time` found so far, and gives it back unless it finds an earlier one.
"""

import math
from typing import NamedTuple

from auriga.geometry.kernel.arrays import Sizes
from auriga.geometry.kernel.compiled import inner
from auriga.geometry.kernel.gaps import CORNERS, Box, box_overlap, corner_of
from auriga.geometry.kernel.roots import NEVER, SLACK, Motion, circle_time, line_time, point_at, reverse, turn_at
from auriga.geometry.pose import DEPTH

_NORMALS = ((1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0))


class Bounds(NamedTuple):
    """A rectangle, square to the table, round all the ground that a motion covers."""

    low_x: float
    high_x: float
    low_y: float
    high_y: float


@inner
def box_at(motion: Motion, box: Box, time: float) -> Box:
    (x, y), (cos, sin) = point_at(motion, box.x, box.y, time), turn_at(motion, time)
    return Box(x, y, box.cos * cos - box.sin * sin, box.sin * cos + box.cos * sin, box.long, box.wide)


@inner
def is_in_lane(box: Box, motion: Motion, x: float, y: float, radius: float) -> bool:
    """Whether a disc reaches the strip or ring that a chariot's motion covers."""
    if motion.spin:
        near, far = ring_of(box, motion)
        distance = math.sqrt((x - motion.x) ** 2 + (y - motion.y) ** 2)
        return ((distance + radius) ** 2 > near) & (max(distance - radius, 0.0) ** 2 < far)
    ahead, aside = motion.x * box.cos + motion.y * box.sin, motion.y * box.cos - motion.x * box.sin
    reach = box.wide * abs(ahead) + box.long * abs(aside) + radius * math.sqrt(ahead * ahead + aside * aside)
    return abs((y - box.y) * motion.x - (x - box.x) * motion.y) < reach


@inner
def edge_time(sizes: Sizes, box: Box, motion: Motion, bounds: Bounds, time: float) -> float:
    """The table is convex, so a chariot leaves it by a corner."""
    reached = (-bounds.low_x, -bounds.low_y, bounds.high_x, bounds.high_y)
    for side in range(4):
        normal_x, normal_y = _NORMALS[side]
        half = sizes.table_x if normal_x else sizes.table_y
        if reached[side] > half:
            for index in range(4):
                x, y = corner_of(box, index)
                time = min(time, line_time(motion, x, y, normal_x, normal_y, -half - DEPTH))
    return time


@inner
def rounding_time(sizes: Sizes, box: Box, motion: Motion, bounds: Bounds, time: float) -> float:
    """The table's rounded corners."""
    centre_x, centre_y = sizes.table_x - sizes.corner, sizes.table_y - sizes.corner
    for sign_x, sign_y in CORNERS:
        far_x, far_y = bounds.high_x if sign_x > 0 else -bounds.low_x, bounds.high_y if sign_y > 0 else -bounds.low_y
        if far_x > centre_x and far_y > centre_y:
            for index in range(4):
                x, y = corner_of(box, index)
                root = circle_time(motion, x, y, sign_x * centre_x, sign_y * centre_y, -sizes.corner - DEPTH)
                if root < time:
                    x, y = point_at(motion, x, y, root)
                    if min(x * sign_x - centre_x, y * sign_y - centre_y) > -SLACK:
                        time = root
    return time


@inner
def spina_time(sizes: Sizes, box: Box, motion: Motion, bounds: Bounds, time: float) -> float:
    radius, is_beside = sizes.spina_radius - DEPTH, max(bounds.low_x, -bounds.high_x) < sizes.spina_x + SLACK
    for sign in (1.0, -1.0):
        if is_beside and bounds.low_y < sign * radius < bounds.high_y:
            for index in range(4):
                x, y = corner_of(box, index)
                root = line_time(motion, x, y, 0.0, sign, radius)
                if root < time and abs(point_at(motion, x, y, root)[0]) < sizes.spina_x + SLACK:
                    time = root
        is_past = max(sign * bounds.low_x, sign * bounds.high_x) > sizes.spina_x
        if is_past and is_in_lane(box, motion, sign * sizes.spina_x, 0.0, sizes.spina_radius):
            time = _disc_time(box, motion, sign * sizes.spina_x, radius, time)
    return time


@inner
def _disc_time(box: Box, motion: Motion, centre: float, radius: float, time: float) -> float:
    back = reverse(motion)
    for index in range(4):
        x, y = corner_of(box, index)
        time = min(time, circle_time(motion, x, y, centre, 0.0, radius))
        # A side meets a disc when the disc's centre comes within its radius of that side.
        along, across = _NORMALS[index]
        normal_x, normal_y = along * box.cos - across * box.sin, along * box.sin + across * box.cos
        out, span = (box.long, box.wide) if along else (box.wide, box.long)
        root = line_time(back, centre, 0.0, normal_x, normal_y, normal_x * box.x + normal_y * box.y + out + radius)
        if root < time:
            x, y = point_at(back, centre, 0.0, root)
            if abs((y - box.y) * normal_x - (x - box.x) * normal_y) < span + SLACK:
                time = root
    return time


@inner
def sliding_time(box: Box, other: Box, motion: Motion, time: float) -> float:
    """Without a turn the four axes that could part two chariots stay put: they overlap while none does."""
    cos, sin = abs(box.cos * other.cos + box.sin * other.sin), abs(box.cos * other.sin - box.sin * other.cos)
    long, wide = box.long + box.long * cos + box.wide * sin, box.wide + box.long * sin + box.wide * cos
    enter, leave = 0.0, time
    for axis_x, axis_y, reach in (
        (box.cos, box.sin, long - DEPTH),
        (-box.sin, box.cos, wide - DEPTH),
        (other.cos, other.sin, long - DEPTH),
        (-other.sin, other.cos, wide - DEPTH),
    ):
        ahead, speed = (other.x - box.x) * axis_x + (other.y - box.y) * axis_y, motion.x * axis_x + motion.y * axis_y
        pace, gap = 1 / abs(speed), abs(ahead) - reach
        if gap > -SLACK:
            enter = max(enter, max(gap, 0.0) * pace if ahead * speed > 0 else NEVER)
        leave = min(leave, (reach + ahead * math.copysign(1.0, speed)) * pace)
    return enter if enter < leave else time


@inner
def ring_of(box: Box, motion: Motion) -> tuple[float, float]:
    """The squares of a chariot's least and greatest distances from a rotation's centre."""
    x, y = motion.x - box.x, motion.y - box.y
    along, across = abs(x * box.cos + y * box.sin), abs(y * box.cos - x * box.sin)
    near = max(along - box.long, 0.0) ** 2 + max(across - box.wide, 0.0) ** 2
    return near, (along + box.long) ** 2 + (across + box.wide) ** 2


@inner
def turning_time(box: Box, other: Box, motion: Motion, time: float) -> float:
    """With a turn, each chariot's corners are tried against the other's sides, if they share any ring at all."""
    ring, other_ring = ring_of(box, motion), ring_of(other, motion)
    if ring[0] > other_ring[1] or other_ring[0] > ring[1]:
        return time
    time = _corners_time(box, other, other_ring, motion, time)
    return _corners_time(other, box, ring, reverse(motion), time)


@inner
def _corners_time(box: Box, other: Box, ring: tuple[float, float], motion: Motion, time: float) -> float:
    """When a corner first passes a side of the other, with no other axis left to part the two."""
    for index in range(4):
        x, y = corner_of(box, index)
        if ring[0] <= (x - motion.x) ** 2 + (y - motion.y) ** 2 <= ring[1]:
            for along, across in _NORMALS:
                normal_x, normal_y = along * other.cos - across * other.sin, along * other.sin + across * other.cos
                offset = normal_x * other.x + normal_y * other.y + (other.long if along else other.wide) - DEPTH
                root = line_time(motion, x, y, normal_x, normal_y, offset)
                if root < time and box_overlap(box_at(motion, box, root), other) > DEPTH - SLACK:
                    time = root
    return time
