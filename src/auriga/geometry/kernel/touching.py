"""The compiled point of contact: where a chariot that has stopped touches what stopped it.

It is the mean of the nearest candidates, which are the chariot's corners and whatever juts out towards it.
So where two sides lie flat together, it is their middle.
"""

import math

from auriga.geometry.kernel.arrays import NO_WALLS, NOBODY, NOTHING, Floats, Record, Records, Sizes
from auriga.geometry.kernel.boxes import (
    Bounds,
    Box,
    bounds_of,
    chariot_box,
    corner_of,
    is_near,
    nearest_in,
    node_box,
    other_box,
    point_gap,
    to_box,
)
from auriga.geometry.kernel.compiled import compiled, inner, linked
from auriga.geometry.kernel.gaps import DEEP, SEAM, linked_nearest_wall, radial_gap, wall_around

Nearest = tuple[float, float, float, float]
"""The least gap so far; the sums of x and y over the candidates that have it; and their count."""


@inner
def _with_candidate(nearest: Nearest, x: float, y: float, gap: float) -> Nearest:
    least, sum_x, sum_y, count = nearest
    if gap < least - 1e-6:
        return gap, x, y, 1.0
    return (least, sum_x + x, sum_y + y, count + 1) if gap < least + 1e-6 else nearest


@inner
def _side_gap(piece: Record, x: float, y: float) -> float:
    """How far a point is from a piece of wall: negative on the wall's side."""
    if piece.radius:
        return radial_gap(piece, x, y)
    gap, (along, left) = point_gap(node_box(piece), x, y), to_box(node_box(piece), x, y)
    is_by_inner_corner = (piece.end_turn if along > 0 else piece.start_turn) > 0
    return math.copysign(gap, left) if is_by_inner_corner or gap >= SEAM else left


@inner
def _corner_gap(walls: Records, kind: int, x: float, y: float, reach: float) -> float:
    """From a point to the nearest wall of a kind. Of two that it touches, the deeper counts."""
    gap, index = math.inf, 0
    while index < len(walls):
        node = walls[index]
        index = node.after
        if is_near(Bounds(x, x, y, y), node, reach):
            if node.kind == NOTHING:
                index = node.first
            elif node.kind == kind:
                found = _side_gap(node, x, y)
                if abs(found) < reach and (found < gap or abs(found) < abs(gap) - SEAM):
                    gap, reach = found, abs(found) + SEAM
    return gap


@inner
def _with_jutting(nearest: Nearest, walls: Records, kind: int, box: Box, reach: float) -> Nearest:
    """Add the ends of straight pieces where they jut out, and the nearest point of each arc that does."""
    bounds, index = bounds_of(box), 0
    while index < len(walls):
        node = walls[index]
        index = node.after
        if is_near(bounds, node, reach):
            if node.kind == NOTHING:
                index = node.first
            for juts, x, y in (
                (node.start_turn < 0, node.start_x, node.start_y),
                (node.end_turn < 0, node.end_x, node.end_y),
                (node.radius > 0, node.centre_x, node.centre_y),
                (node.radius > 0, node.centre_x, node.centre_y),  # Twice, as the contacts in old saves have it.
            ):
                if juts and node.kind == kind:
                    at_x, at_y = nearest_in(box, x, y)
                    gap = point_gap(box, x, y) - node.radius
                    if not node.radius or gap < -node.radius or radial_gap(node, at_x, at_y) < math.inf:
                        nearest = _with_candidate(nearest, at_x, at_y, gap)
    return nearest


@compiled
def contact_point(
    sizes: Sizes, walls: Records, others: Floats, x: float, y: float, heading: float, stop: int, share: float
) -> tuple[float, float]:
    box, nearest = chariot_box(sizes, x, y, heading), (1e300, x, y, 1.0)
    if stop >= 0:
        other = other_box(sizes, others, stop)
        for index in range(8):
            x, y = corner_of(box if index < 4 else other, index & 3)
            gap = point_gap(other if index < 4 else box, x, y)
            x, y = nearest_in(box, x, y)
            nearest = _with_candidate(nearest, x, y, gap)
    else:
        reach = SEAM
        if not share and (
            wall_around(walls, x, y) != NOTHING or linked_nearest_wall(walls, box, 0.0, -DEEP)[0] < -DEEP
        ):
            reach = math.inf  # It began inside the wall, and gets its deepest point.
        for index in range(4):
            x, y = corner_of(box, index)
            nearest = _with_candidate(nearest, x, y, _corner_gap(walls, stop, x, y, reach))
        nearest = _with_jutting(nearest, walls, stop, box, reach)
    return nearest[1] / nearest[3], nearest[2] / nearest[3]


linked_contact_point = linked(contact_point, Sizes(0.0, 0.0, 0.0), NO_WALLS, NOBODY, 0.0, 0.0, 0.0, 0, 0.0)
