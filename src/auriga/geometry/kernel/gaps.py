"""Compiled distances between things that stand still. A negative gap is the depth of an overlap."""

import math
from typing import NamedTuple

from auriga.geometry.kernel.angles import cos_sin
from auriga.geometry.kernel.arrays import EDGE, Floats, Sizes
from auriga.geometry.kernel.compiled import inner, lean

CORNERS = ((1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0))


class Box(NamedTuple):
    """A rectangle: its centre, the cosine and sine of its heading, and half its length and width."""

    x: float
    y: float
    cos: float
    sin: float
    long: float
    wide: float


@inner
def chariot_box(sizes: Sizes, x: float, y: float, heading: float) -> Box:
    cos, sin = cos_sin(heading)
    return Box(x, y, cos, sin, sizes.long, sizes.wide)


@inner
def corner_of(box: Box, index: int) -> tuple[float, float]:
    forward, left = box.long * CORNERS[index][0], box.wide * CORNERS[index][1]
    return box.x + forward * box.cos - left * box.sin, box.y + forward * box.sin + left * box.cos


@inner
def extents(box: Box) -> tuple[float, float]:
    """How far a rectangle reaches from its centre, along the table and across it."""
    cos, sin = abs(box.cos), abs(box.sin)
    return box.long * cos + box.wide * sin, box.long * sin + box.wide * cos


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
def _beyond(x: float, y: float) -> float:
    """The distance from a rectangle of a point that lies so far beyond its ends and its sides."""
    return math.sqrt(x * x + y * y) if x > 0 and y > 0 else max(x, y)


@inner
def _point_gap(box: Box, x: float, y: float) -> float:
    x, y = x - box.x, y - box.y
    return _beyond(abs(x * box.cos + y * box.sin) - box.long, abs(y * box.cos - x * box.sin) - box.wide)


@inner
def _point_to_edge(sizes: Sizes, x: float, y: float) -> float:
    return sizes.corner - _beyond(abs(x) - sizes.table_x + sizes.corner, abs(y) - sizes.table_y + sizes.corner)


@inner
def spina_axis(sizes: Sizes) -> Box:
    """The spina is all that lies within its radius of this line."""
    return Box(0.0, 0.0, 1.0, 0.0, sizes.spina_x, 0.0)


@inner
def box_gap(a: Box, b: Box) -> float:
    depth = box_overlap(a, b)
    if depth > 0:
        return -depth
    gap = math.inf
    for index in range(4):
        (ax, ay), (bx, by) = corner_of(a, index), corner_of(b, index)
        gap = min(gap, _point_gap(b, ax, ay), _point_gap(a, bx, by))
    return gap


@inner
def edge_gap(sizes: Sizes, box: Box) -> float:
    gap = math.inf
    for index in range(4):
        x, y = corner_of(box, index)
        gap = min(gap, _point_to_edge(sizes, x, y))
    return gap


@inner
def spina_gap(sizes: Sizes, box: Box) -> float:
    return box_gap(box, spina_axis(sizes)) - sizes.spina_radius


@lean
def clearance(sizes: Sizes, others: Floats, x: float, y: float, heading: float) -> float:
    """The gap from a chariot to the nearest thing."""
    box = chariot_box(sizes, x, y, heading)
    gap = min(edge_gap(sizes, box), spina_gap(sizes, box))
    for row in range(len(others)):
        if math.hypot(others[row, 0] - x, others[row, 1] - y) - 2 * sizes.radius < gap:
            gap = min(gap, box_gap(box, chariot_box(sizes, others[row, 0], others[row, 1], others[row, 2])))
    return gap


@inner
def _touching(sizes: Sizes, box: Box, other: Box, stop: int, index: int) -> tuple[float, float, float]:
    """One of eight points at which a chariot may touch what stopped it, and the gap there."""
    if index < 4:
        x, y = corner_of(box, index)
        return x, y, _point_to_edge(sizes, x, y) if stop == EDGE else _point_gap(other, x, y)
    x, y = corner_of(other, index - 4)
    gap = math.inf if stop == EDGE else _point_gap(box, x, y)
    x, y = x - box.x, y - box.y
    forward = min(max(x * box.cos + y * box.sin, -box.long), box.long)
    left = min(max(y * box.cos - x * box.sin, -box.wide), box.wide)
    return box.x + forward * box.cos - left * box.sin, box.y + forward * box.sin + left * box.cos, gap


@lean
def contact_point(sizes: Sizes, others: Floats, x: float, y: float, heading: float, stop: int) -> tuple[float, float]:
    """Where a chariot touches what stopped it. Where two sides lie flat together, it is their middle."""
    box = chariot_box(sizes, x, y, heading)
    other = spina_axis(sizes) if stop < 0 else chariot_box(sizes, others[stop, 0], others[stop, 1], others[stop, 2])
    least, sum_x, sum_y, count = math.inf, 0.0, 0.0, 0
    for index in range(8):
        x, y, gap = _touching(sizes, box, other, stop, index)
        if gap < least - 1e-6:
            least, sum_x, sum_y, count = gap, x, y, 1
        elif gap < least + 1e-6:
            sum_x, sum_y, count = sum_x + x, sum_y + y, count + 1
    return sum_x / count, sum_y / count
