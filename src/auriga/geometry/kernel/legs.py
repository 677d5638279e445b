"""The compiled sweep (A13): where a chariot first overlaps something along the legs of its path.

Cheap bounds rule out most things, and `contacts` solves for the rest. A chariot that is stopped backs off by
the depth of a touch, so that its next move starts clear. One that starts in an overlap stays where it is.
"""

import math

from auriga.geometry.kernel.angles import cos_sin
from auriga.geometry.kernel.arrays import (
    NO_LEG,
    NO_WALLS,
    NOBODY,
    NOTHING,
    Floats,
    LegRow,
    Legs,
    Record,
    Records,
    Sizes,
    Stop,
)
from auriga.geometry.kernel.boxes import (
    Bounds,
    Box,
    bounds_of,
    box_overlap,
    chariot_box,
    is_near,
    node_box,
    other_box,
    other_sizes,
)
from auriga.geometry.kernel.compiled import compiled, inner, linked
from auriga.geometry.kernel.contacts import (
    Span,
    box_at,
    linked_arc_time,
    linked_box_time,
    may_meet_disc,
    span_of,
    spans_meet,
)
from auriga.geometry.kernel.gaps import linked_nearest_wall, locate
from auriga.geometry.kernel.roots import SLACK, Motion
from auriga.geometry.pose import DEPTH

_TIE = 1e-12
"""Of two things that are met at once, the first stops the move, however their times were rounded."""
_DEEPEST_TOUCH = DEPTH + SLACK / 2
_LEAST_HALF_TURN = 1e-20
"""Less than this moves nothing by as much as a rounding error, and its square could underflow."""
_SHORTEST_LEG = 1e-12


@inner
def swept_bounds(box: Box, end: Box, motion: Motion, radius: float) -> Bounds:
    """Round all the ground that a motion covers."""
    low_x, high_x, low_y, high_y = min(box.x, end.x), max(box.x, end.x), min(box.y, end.y), max(box.y, end.y)
    _low, out_x, _low, out_y = bounds_of(Box(0.0, 0.0, box.cos, box.sin, box.long, box.wide))
    if motion.half_turn:
        # An arc bulges past its ends only where it runs due north, south, east or west.
        run_x, run_y, turn, out_x, out_y = motion.run_x, motion.run_y, 2 * motion.half_turn, radius, radius
        speed = math.sqrt(run_x * run_x + run_y * run_y)
        if run_x * (run_x - turn * (end.y - box.y)) < 0:
            x = box.x + (math.copysign(speed, run_x * turn) - run_y) / turn
            low_x, high_x = min(low_x, x), max(high_x, x)
        if run_y * (run_y + turn * (end.x - box.x)) < 0:
            y = box.y + (math.copysign(speed, run_y * turn) + run_x) / turn
            low_y, high_y = min(low_y, y), max(high_y, y)
    return Bounds(low_x - out_x, high_x + out_x, low_y - out_y, high_y + out_y)


@inner
def _part_within(bounds: Bounds, node: Record) -> Box:
    """A node's box, cut short to what some bounds reach. A long wall may cross a turn's ring far from the turn."""
    middle_x, middle_y = (bounds.low_x + bounds.high_x) / 2, (bounds.low_y + bounds.high_y) / 2
    middle = (middle_x - node.x) * node.cos + (middle_y - node.y) * node.sin
    reach = (bounds.high_x - middle_x) * abs(node.cos) + (bounds.high_y - middle_y) * abs(node.sin)
    back, front = max(middle - reach, -node.long), min(middle + reach, node.long)
    along = (back + front) / 2
    return Box(node.x + along * node.cos, node.y + along * node.sin, node.cos, node.sin, front - along, node.wide)


@inner
def wall_contact(
    walls: Records, box: Box, motion: Motion, bounds: Bounds, span: Span, time: float
) -> tuple[float, int]:
    """When a wall first stops a motion before `time`, and its kind; or else `time` and `NOTHING`."""
    stop, index = NOTHING, 0
    while index < len(walls):
        node = walls[index]
        index += 1
        if not is_near(bounds, node, 0.0):
            index = node.after
            continue
        root = time
        if node.radius > 0:
            if may_meet_disc(motion, span, node.centre_x, node.centre_y, node.radius):
                root = linked_arc_time(box, node, motion, time)
        elif not spans_meet(span, span_of(motion, _part_within(bounds, node))):
            index = node.after
        elif node.radius:
            root = linked_arc_time(box, node, motion, time)
        elif node.kind != NOTHING:
            root = linked_box_time(box, span, node_box(node), motion, time)
        if root < time - _TIE * time:
            time, stop = root, node.kind
    return time, stop


@inner
def comes_first(root: float, time: float, stop: int) -> bool:
    """Whether a chariot that is met at `root` comes before the `stop` found so far."""
    return root < time - _TIE * (time + (stop < NOTHING))


@inner
def _first_contact(
    sizes: Sizes, walls: Records, others: Floats, box: Box, end: Box, motion: Motion, time: float
) -> tuple[float, int]:
    """When a motion is first stopped before `time`, at which it would reach `end`, and by what."""
    bounds, span = swept_bounds(box, end, motion, sizes.radius), span_of(motion, box)
    time, stop = wall_contact(walls, box, motion, bounds, span, time)
    middle_x, reach_x = (bounds.low_x + bounds.high_x) / 2, (bounds.high_x - bounds.low_x) / 2
    middle_y, reach_y = (bounds.low_y + bounds.high_y) / 2, (bounds.high_y - bounds.low_y) / 2
    for row in range(len(others)):
        x, y, radius = others[row, 0], others[row, 1], other_sizes(sizes, others, row).radius
        is_within = (abs(x - middle_x) < reach_x + radius) & (abs(y - middle_y) < reach_y + radius)
        if is_within and may_meet_disc(motion, span, x, y, radius):
            root = linked_box_time(box, span, other_box(sizes, others, row), motion, time)
            if comes_first(root, time, stop):
                time, stop = root, row
    return time, stop


@inner
def is_driven(leg: LegRow) -> bool:
    return leg[3] + abs(leg[2]) > _SHORTEST_LEG


@inner
def parts_of(leg: LegRow) -> tuple[int, LegRow]:
    """A leg as so many equal parts: none if it is empty, and two if it turns further than the solvers reach."""
    forward, left, turn, length = leg
    if abs(turn) > 180:
        return 2, (forward / 2, left / 2, turn / 2, length / 2)
    return int(is_driven(leg)), leg


@inner
def motion_of(box: Box, leg: LegRow) -> Motion:
    forward, left, turn, _length = leg
    half_turn = math.radians(turn) / 2
    run_x, run_y = forward * box.cos - left * box.sin, forward * box.sin + left * box.cos
    return Motion(box.x, box.y, run_x, run_y, half_turn if abs(half_turn) > _LEAST_HALF_TURN else 0.0)


@inner
def time_of(leg: LegRow, motion: Motion, share: float) -> float:
    """The time at which a share of a leg has been driven."""
    if not motion.half_turn:
        return share
    cos, sin = cos_sin(share * leg[2] / 2)
    return sin / (max(cos, 1e-16) * motion.half_turn)


@inner
def share_before(sizes: Sizes, leg: LegRow, motion: Motion, time: float) -> float:
    """The share of a leg that is driven by a chariot that is stopped at some time, and backs off."""
    half_turn = motion.half_turn
    share = math.atan(time * half_turn) / half_turn if half_turn else time
    corner_travel = math.sqrt(leg[0] * leg[0] + leg[1] * leg[1]) + 2 * abs(half_turn) * sizes.radius
    return max(share - DEPTH / corner_travel, 0.0)


@inner
def wall_overlapped(walls: Records, box: Box) -> int:
    stop, is_close = locate(walls, box.x, box.y, bounds_of(box))
    if stop == NOTHING and is_close:
        stop = linked_nearest_wall(walls, box, -_DEEPEST_TOUCH, -_DEEPEST_TOUCH)[1]
    return stop


@inner
def overlaps(box: Box, other: Box) -> bool:
    return box_overlap(box, other) > _DEEPEST_TOUCH


@inner
def overlapped(sizes: Sizes, walls: Records, others: Floats, box: Box) -> int:
    """What a chariot overlaps as it stands."""
    stop = wall_overlapped(walls, box)
    for row in range(len(others) if stop == NOTHING else 0):
        x, y = others[row, 0] - box.x, others[row, 1] - box.y
        reach = sizes.radius + other_sizes(sizes, others, row).radius
        if x * x + y * y < reach * reach and overlaps(box, other_box(sizes, others, row)):
            return row
    return stop


@inner
def stop_at(x: float, y: float, heading: float, stop: int, driven: float, whole: float) -> Stop:
    # Most headings are brought into range here, which is quicker than `%`.
    heading += 360.0 * (((heading > -360) & (heading < 0)) - ((heading >= 360) & (heading < 720)))
    if not 0 <= heading < 360:
        heading = heading % 360 % 360
    return x, y, heading, stop, 1.0 if stop == NOTHING else driven / max(whole, _SHORTEST_LEG)


@compiled
def drive(sizes: Sizes, walls: Records, others: Floats, x: float, y: float, heading: float, legs: Legs) -> Stop:
    """Drive legs until something stops the chariot."""
    box = chariot_box(sizes, x, y, heading)
    stop, driven, whole = overlapped(sizes, walls, others, box), 0.0, 0.0
    for whole_leg in legs:
        parts, leg = parts_of(whole_leg)
        whole += whole_leg[3]
        while parts and stop == NOTHING:
            motion, share, parts = motion_of(box, leg), 1.0, parts - 1
            time = time_of(leg, motion, share)
            end = box_at(motion, box, time)
            time, stop = _first_contact(sizes, walls, others, box, end, motion, time)
            if stop != NOTHING:
                share = share_before(sizes, leg, motion, time)
                end = box_at(motion, box, time_of(leg, motion, share))
            box, heading, driven = end, heading + leg[2] * share, driven + leg[3] * share
    return stop_at(box.x, box.y, heading, stop, driven, whole)


linked_drive = linked(drive, Sizes(0.0, 0.0, 0.0), NO_WALLS, NOBODY, 0.0, 0.0, 0.0, (NO_LEG,) * 5)
