"""The compiled landing: a piece passes over everything, and ends at the last pose on its path that overlaps nothing.

Just after that pose it enters something, so the pose is at one of the roots that a sweep solves for. A sweep wants
the first of them. A landing wants the last one at which the piece is clear of everything else too.
"""

import math
from typing import NamedTuple

from auriga.geometry.kernel.arrays import (
    NO_ROW,
    NO_WALLS,
    NOBODY,
    NOTHING,
    Floats,
    LegRow,
    Record,
    Records,
    Report,
    Row,
    Sizes,
)
from auriga.geometry.kernel.boxes import (
    Box,
    box_overlap,
    chariot_box,
    corner_of,
    is_near,
    node_box,
    other_box,
    other_sizes,
    side_of,
)
from auriga.geometry.kernel.compiled import compiled, inner, linked
from auriga.geometry.kernel.contacts import box_at, may_meet_disc, span_of, spans_meet
from auriga.geometry.kernel.gaps import DEEP, arc_gap
from auriga.geometry.kernel.legs import motion_of, overlapped, parts_of, share_before, stop_at, swept_bounds, time_of
from auriga.geometry.kernel.moves import REFUSED, is_valid, legs_of
from auriga.geometry.kernel.roots import NEVER, Motion, circle_time, line_time, reverse
from auriga.geometry.kernel.touching import linked_contact_point
from auriga.geometry.pose import DEPTH

_BOX_ROOTS = 2 * 4 * 4
"""Each corner of either box against each side of the other."""
_ARC_ROOTS = 4 + 4
"""Each corner and each side."""


class _Flight(NamedTuple):
    """One leg, from `box` until `time`."""

    box: Box
    leg: LegRow
    motion: Motion
    time: float


@inner
def _box_root(box: Box, other: Box, motion: Motion, index: int) -> float:
    """When one corner passes one side, if the two boxes are touching then."""
    if index & 16:
        box, other, motion = other, box, reverse(motion)
    (x, y), (normal_x, normal_y, out, _half) = corner_of(box, index & 3), side_of(other, index >> 2 & 3)
    root = line_time(motion, x, y, normal_x, normal_y, normal_x * other.x + normal_y * other.y + out - DEPTH)
    return root if root < NEVER and 0 < box_overlap(box_at(motion, box, root), other) < DEEP else NEVER


@inner
def _arc_root(box: Box, arc: Record, motion: Motion, index: int) -> float:
    """When one corner or side passes into an arc's circle, if the box is touching the arc then."""
    radius = arc.radius - DEPTH
    if index & 4:
        normal_x, normal_y, out, _half = side_of(box, index & 3)
        offset = normal_x * box.x + normal_y * box.y + out + radius
        root = line_time(reverse(motion), arc.centre_x, arc.centre_y, normal_x, normal_y, offset)
    else:
        x, y = corner_of(box, index)
        root = circle_time(motion, x, y, arc.centre_x, arc.centre_y, radius)
    return root if root < NEVER and abs(arc_gap(box_at(motion, box, root), arc)) < DEEP else NEVER


@inner
def _is_clear_before(sizes: Sizes, walls: Records, others: Floats, flight: _Flight, time: float) -> bool:
    box, leg, motion, _end = flight
    backed_off = time_of(leg, motion, share_before(sizes, leg, motion, time))
    return _linked_under(sizes, walls, others, box_at(motion, box, backed_off)) == NOTHING


@inner
def _last_entry(sizes: Sizes, walls: Records, others: Floats, flight: _Flight, end: Box) -> tuple[float, int]:
    """When a piece that was clear last enters something during a leg, and what; `NOTHING` if it never does."""
    box, _leg, motion, time = flight
    bounds, span = swept_bounds(box, end, motion, sizes.radius), span_of(motion, box)
    last, entered, index = -1.0, NOTHING, 0
    while index < len(walls):
        node = walls[index]
        index += 1
        if not (is_near(bounds, node, 0.0) and spans_meet(span, span_of(motion, node_box(node)))):
            index = node.after
        elif node.kind != NOTHING:
            for each in range(_ARC_ROOTS if node.radius else _BOX_ROOTS):
                root = (
                    _arc_root(box, node, motion, each) if node.radius else _box_root(box, node_box(node), motion, each)
                )
                if last < root <= time and _is_clear_before(sizes, walls, others, flight, root):
                    last, entered = root, node.kind
    for row in range(len(others)):
        if may_meet_disc(motion, span, others[row, 0], others[row, 1], other_sizes(sizes, others, row).radius):
            other = other_box(sizes, others, row)
            for each in range(_BOX_ROOTS):
                root = _box_root(box, other, motion, each)
                if last < root <= time and _is_clear_before(sizes, walls, others, flight, root):
                    last, entered = root, row
    return last, entered


@compiled
def _under(sizes: Sizes, walls: Records, others: Floats, box: Box) -> int:
    return overlapped(sizes, walls, others, box)


_linked_under = linked(_under, Sizes(0.0, 0.0, 0.0), NO_WALLS, NOBODY, Box(*[0.0] * 6))


@compiled
def land_move(sizes: Sizes, walls: Records, others: Floats, x: float, y: float, heading: float, move: Row) -> Report:
    """Its stop is what lies at the path's end, and its contact is with what it has just backed off from.

    If no pose is clear, it stays at the start.
    """
    if not is_valid(others, x, y, heading, move):
        return REFUSED
    box = chariot_box(sizes, x, y, heading)
    under = touched = _linked_under(sizes, walls, others, box)
    landed, landed_heading, landed_after, driven = box, heading, 0.0, 0.0
    for whole_leg in legs_of(sizes, move):
        parts, leg = parts_of(whole_leg)
        for _part in range(parts):
            motion, share = motion_of(box, leg), 1.0
            time = time_of(leg, motion, share)
            end = box_at(motion, box, time)
            under = entered = _linked_under(sizes, walls, others, end)
            if under != NOTHING:
                time, entered = _last_entry(sizes, walls, others, _Flight(box, leg, motion, time), end)
                share = share_before(sizes, leg, motion, time)
            if under == NOTHING or entered != NOTHING:
                landed, touched = box_at(motion, box, time_of(leg, motion, share)), entered
                landed_heading, landed_after = heading + leg[2] * share, driven + leg[3] * share
            elif touched == NOTHING:  # It entered as the leg began.
                touched = under
            box, heading, driven = end, heading + leg[2], driven + leg[3]
    x, y, heading, under, share = stop_at(landed.x, landed.y, landed_heading, under, landed_after, driven)
    at_x, at_y = math.nan, math.nan
    if under != NOTHING:
        at_x, at_y = linked_contact_point(sizes, walls, others, x, y, heading, touched, share)
    return x, y, heading, under, share, at_x, at_y


linked_land_move = linked(land_move, Sizes(0.0, 0.0, 0.0), NO_WALLS, NOBODY, 0.0, 0.0, 0.0, NO_ROW)
