"""Compiled distances between rectangles that stand still. A negative gap is the depth of an overlap."""

import math
from typing import NamedTuple

from auriga.geometry.kernel.angles import cos_sin
from auriga.geometry.kernel.arrays import Floats, Record, Sizes
from auriga.geometry.kernel.compiled import inner


class Box(NamedTuple):
    """A rectangle: its centre, the cosine and sine of its heading, and half its length and width.

    A line is a box with no width, and a point one with no length either.
    """

    x: float
    y: float
    cos: float
    sin: float
    long: float
    wide: float


class Bounds(NamedTuple):
    """A rectangle that is square to the table."""

    low_x: float
    high_x: float
    low_y: float
    high_y: float


@inner
def chariot_box(sizes: Sizes, x: float, y: float, heading: float) -> Box:
    cos, sin = cos_sin(heading)
    return Box(x, y, cos, sin, sizes.long, sizes.wide)


@inner
def other_sizes(sizes: Sizes, others: Floats, row: int) -> Sizes:
    """Those of one of the other chariots, which are the mover's unless its row has its own."""
    if others.shape[1] == 3:
        return sizes
    long, wide = others[row, 3] / 2, others[row, 4] / 2
    return Sizes(long, wide, math.sqrt(long * long + wide * wide))


@inner
def other_box(sizes: Sizes, others: Floats, row: int) -> Box:
    return chariot_box(other_sizes(sizes, others, row), others[row, 0], others[row, 1], others[row, 2])


@inner
def node_box(node: Record) -> Box:
    return Box(node.x, node.y, node.cos, node.sin, node.long, node.wide)


@inner
def to_table(box: Box, forward: float, left: float) -> tuple[float, float]:
    return box.x + forward * box.cos - left * box.sin, box.y + forward * box.sin + left * box.cos


@inner
def to_box(box: Box, x: float, y: float) -> tuple[float, float]:
    """How far ahead of a box's centre a point lies, and how far to its left."""
    x, y = x - box.x, y - box.y
    return x * box.cos + y * box.sin, y * box.cos - x * box.sin


@inner
def corner_of(box: Box, index: int) -> tuple[float, float]:
    """The first two are opposite each other, so they are the ends of a line."""
    return to_table(box, -box.long if index & 1 else box.long, -box.wide if (index + 1) & 2 else box.wide)


@inner
def side_of(box: Box, index: int) -> tuple[float, float, float, float]:
    """A side's outward normal, its distance from the centre, and half its length. The first is the left."""
    sign = -1.0 if index & 1 else 1.0
    if index & 2:
        return sign * box.cos, sign * box.sin, box.long, box.wide
    return -sign * box.sin, sign * box.cos, box.wide, box.long


@inner
def bounds_of(box: Box) -> Bounds:
    cos, sin = abs(box.cos), abs(box.sin)
    out_x, out_y = box.long * cos + box.wide * sin, box.long * sin + box.wide * cos
    return Bounds(box.x - out_x, box.x + out_x, box.y - out_y, box.y + out_y)


@inner
def is_near(bounds: Bounds, node: Record, gap: float) -> bool:
    """Whether some bounds come within a gap of a node's."""
    is_level = (node.low_y - bounds.high_y < gap) & (bounds.low_y - node.high_y < gap)
    return bool(is_level & (node.low_x - bounds.high_x < gap) & (bounds.low_x - node.high_x < gap))


@inner
def box_overlap(a: Box, b: Box) -> float:
    """How deep two rectangles overlap, on the axis that parts them best; negative if they are apart."""
    cos, sin = abs(a.cos * b.cos + a.sin * b.sin), abs(a.cos * b.sin - a.sin * b.cos)
    x, y = b.x - a.x, b.y - a.y
    return min(
        a.long + b.long * cos + b.wide * sin - abs(x * a.cos + y * a.sin),
        a.wide + b.long * sin + b.wide * cos - abs(y * a.cos - x * a.sin),
        b.long + a.long * cos + a.wide * sin - abs(x * b.cos + y * b.sin),
        b.wide + a.long * sin + a.wide * cos - abs(y * b.cos - x * b.sin),
    )


@inner
def point_gap(box: Box, x: float, y: float) -> float:
    forward, left = to_box(box, x, y)
    x, y = abs(forward) - box.long, abs(left) - box.wide
    return math.sqrt(x * x + y * y) if (x > 0) & (y > 0) else max(x, y)


@inner
def nearest_in(box: Box, x: float, y: float) -> tuple[float, float]:
    """The point of a box that is nearest to another."""
    forward, left = to_box(box, x, y)
    return to_table(box, min(max(forward, -box.long), box.long), min(max(left, -box.wide), box.wide))


@inner
def box_gap(a: Box, b: Box) -> float:
    depth = box_overlap(a, b)
    if depth > 0:
        return -depth
    gap = math.inf
    for index in range(4):
        (ax, ay), (bx, by) = corner_of(a, index), corner_of(b, index)
        gap = min(gap, point_gap(b, ax, ay), point_gap(a, bx, by))
    return gap
