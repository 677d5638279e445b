"""Compiled distances from a box that stands still to the walls. A negative gap is the depth of an overlap."""

import math

from auriga.geometry.kernel.arrays import EDGE, NO_WALLS, NOTHING, OBSTACLE, SPINA, Floats, Record, Records, Sizes
from auriga.geometry.kernel.boxes import (
    Bounds,
    Box,
    bounds_of,
    box_gap,
    box_overlap,
    chariot_box,
    corner_of,
    is_near,
    nearest_in,
    node_box,
    other_box,
    other_sizes,
    point_gap,
    side_of,
)
from auriga.geometry.kernel.compiled import compiled, inner, linked
from auriga.geometry.kernel.roots import SLACK
from auriga.geometry.pose import DEPTH

SEAM = 4 * DEPTH
"""How far an arc counts beyond its ends, so that nothing slips between it and the next piece."""
DEEP = 2 * DEPTH
"""Beyond any touch."""


@inner
def is_on_arc(arc: Record, x: float, y: float) -> bool:
    """Whether a point of an arc's circle, or within a touch of it, is on the arc."""
    return point_gap(node_box(arc), x, y) < SEAM


@inner
def radial_gap(arc: Record, x: float, y: float) -> float:
    """How far a point is from an arc, negative on the wall's side; infinite if it lies beyond the arc's ends."""
    x, y = x - arc.centre_x, y - arc.centre_y
    distance = math.sqrt(x * x + y * y)
    scale = abs(arc.radius) / distance
    if is_on_arc(arc, arc.centre_x + x * scale, arc.centre_y + y * scale):
        return float(distance - arc.radius if arc.radius > 0 else -arc.radius - distance)
    return math.inf


@inner
def _crosses_arc(box: Box, arc: Record) -> bool:
    """Whether an arc crosses a side of a box that is smaller all round by a touch."""
    less = DEPTH + SLACK
    box = Box(box.x, box.y, box.cos, box.sin, max(box.long - less, 0.0), max(box.wide - less, 0.0))
    for index in range(8):
        normal_x, normal_y, out, half = side_of(box, index >> 1)
        x, y = box.x + normal_x * out - arc.centre_x, box.y + normal_y * out - arc.centre_y
        across = x * normal_x + y * normal_y
        along = math.sqrt(arc.radius * arc.radius - across * across) * (-1.0 if index & 1 else 1.0)
        at_x, at_y = normal_x * across - normal_y * along, normal_y * across + normal_x * along
        # A side that misses the circle has NaN for `along`, and fails this test.
        is_on_side = abs(along - (y * normal_x - x * normal_y)) <= half
        if is_on_side and point_gap(node_box(arc), arc.centre_x + at_x, arc.centre_y + at_y) < SLACK:
            return True
    return False


@inner
def arc_gap(box: Box, arc: Record) -> float:
    """The least gap is at an end of the arc, a corner of the box, or the box's nearest point to the centre."""
    gap, deepest = min(point_gap(box, arc.start_x, arc.start_y), point_gap(box, arc.end_x, arc.end_y)), -DEEP
    for index in range(5):
        x, y = corner_of(box, index) if index < 4 else nearest_in(box, arc.centre_x, arc.centre_y)
        radial = radial_gap(arc, x, y)
        # A point that is well on the wall's side may be on the floor again, beyond a thin wall.
        gap, deepest = min(gap, max(radial, -DEPTH) if radial > -DEEP else -radial), min(deepest, radial)
    return min(gap, deepest) if _crosses_arc(box, arc) else gap


@compiled
def nearest_wall(walls: Records, box: Box, within: float, enough: float) -> tuple[float, int]:
    """The gap from a box to the nearest piece of wall, and that wall's kind; or else `within` and `NOTHING`.

    The search ends at the first gap that is under `enough`. It does not ask which side of the walls the box is on.
    """
    bounds, kind, index = bounds_of(box), NOTHING, 0
    while index < len(walls) and within >= enough:
        node = walls[index]
        index = node.after
        if is_near(bounds, node, max(within, 0.0)) and -box_overlap(box, node_box(node)) < max(within, 0.0):
            if node.kind == NOTHING:
                index = node.first
            else:
                gap = arc_gap(box, node) if node.radius else box_gap(box, node_box(node))
                if gap < within:
                    within, kind = gap, node.kind
    return within, kind


linked_nearest_wall = linked(nearest_wall, NO_WALLS, Box(*[0.0] * 6), 0.0, 0.0)


@inner
def _winding(piece: Record, x: float, y: float) -> int:
    """What a piece adds to its wall's winding number about a point: its chord's part, and then its arc's."""
    run_x, run_y = piece.end_x - piece.start_x, piece.end_y - piece.start_y
    side = run_x * (y - piece.start_y) - run_y * (x - piece.start_x)
    if not side:  # A point on the chord counts as just to the right of it, or else just above.
        side = -run_y if run_y else run_x
    winding = 0
    if (piece.start_y <= y) != (piece.end_y <= y) and side * run_y > 0:
        winding = 1 if run_y > 0 else -1
    x, y = x - piece.centre_x, y - piece.centre_y
    if side * piece.radius > 0 and x * x + y * y < piece.radius * piece.radius:
        winding += -1 if piece.radius > 0 else 1
    return winding


@inner
def locate(walls: Records, x: float, y: float, bounds: Bounds) -> tuple[int, bool]:
    """The kind of wall that a point is in, `EDGE` if it is off the table, or `NOTHING` if it is on the floor.

    It casts a ray towards +x. On the way it learns whether some bounds round the point reach those of any piece.
    """
    in_table, in_spina, in_all, is_close, index = 0, 0, 0, False, 0
    while index < len(walls):
        node = walls[index]
        index += 1
        if not (node.low_y <= bounds.high_y) & (bounds.low_y <= node.high_y) & (bounds.low_x <= node.high_x):
            index = node.after
        elif node.kind != NOTHING:
            winding = _winding(node, x, y)
            in_all += winding
            in_table += winding * (node.kind == EDGE)
            in_spina += winding * (node.kind == SPINA)
            is_close |= node.low_x <= bounds.high_x
    return EDGE if not in_table else SPINA if in_spina else OBSTACLE if in_all < 1 else NOTHING, is_close


@inner
def wall_around(walls: Records, x: float, y: float) -> int:
    return locate(walls, x, y, Bounds(x, x, y, y))[0]


@compiled
def clearance(sizes: Sizes, walls: Records, others: Floats, x: float, y: float, heading: float) -> float:
    """The gap from a chariot to the nearest thing."""
    box = chariot_box(sizes, x, y, heading)
    gap = linked_nearest_wall(walls, box, math.inf, -math.inf)[0]
    if wall_around(walls, x, y) != NOTHING:
        gap = -abs(gap) - min(sizes.long, sizes.wide)
    for row in range(len(others)):
        reach = sizes.radius + other_sizes(sizes, others, row).radius
        if math.hypot(others[row, 0] - x, others[row, 1] - y) - reach < gap:
            gap = min(gap, box_gap(box, other_box(sizes, others, row)))
    return gap
