"""The compiled sweep (A13): where a chariot first overlaps something along the legs of its path.

Cheap bounds rule out most things, and `contacts` solves for the rest. A chariot that is stopped backs off by
the depth of a touch, so that its next move starts clear. One that starts in an overlap stays where it is.
"""

import math

from auriga.geometry.kernel.angles import cos_sin
from auriga.geometry.kernel.arrays import NO_LEG, NO_WALLS, NOBODY, NOTHING, Floats, Legs, Record, Records, Sizes, Stop
from auriga.geometry.kernel.boxes import Bounds, Box, bounds_of, box_overlap, chariot_box, is_near, node_box
from auriga.geometry.kernel.compiled import compiled, inner, linked
from auriga.geometry.kernel.contacts import box_at, linked_arc_time, linked_box_time, may_meet_disc, span_of, spans_meet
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
def _swept_bounds(box: Box, end: Box, motion: Motion, radius: float) -> Bounds:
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
def _first_contact(
    sizes: Sizes, walls: Records, others: Floats, box: Box, end: Box, motion: Motion, time: float
) -> tuple[float, int]:
    """When a motion is first stopped before `time`, at which it would reach `end`, and by what."""
    bounds, span, stop, index = _swept_bounds(box, end, motion, sizes.radius), span_of(motion, box), NOTHING, 0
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

    radius = sizes.radius
    middle_x, reach_x = (bounds.low_x + bounds.high_x) / 2, (bounds.high_x - bounds.low_x) / 2 + radius
    middle_y, reach_y = (bounds.low_y + bounds.high_y) / 2, (bounds.high_y - bounds.low_y) / 2 + radius
    for row in range(len(others)):
        x, y = others[row, 0], others[row, 1]
        is_within = (abs(x - middle_x) < reach_x) & (abs(y - middle_y) < reach_y)
        if is_within and may_meet_disc(motion, span, x, y, radius):
            root = linked_box_time(box, span, chariot_box(sizes, x, y, others[row, 2]), motion, time)
            if root < time - _TIE * (time + (stop < NOTHING)):
                time, stop = root, row
    return time, stop


@inner
def _time_of(share: float, turn: float, half_turn: float) -> float:
    """The time at which a share of a leg has been driven."""
    if not half_turn:
        return share
    cos, sin = cos_sin(share * turn / 2)
    return sin / (max(cos, 1e-16) * half_turn)


@inner
def overlapped(sizes: Sizes, walls: Records, others: Floats, box: Box) -> int:
    """What a chariot overlaps as it stands."""
    stop, is_close = locate(walls, box.x, box.y, bounds_of(box))
    if stop == NOTHING and is_close:
        stop = linked_nearest_wall(walls, box, -_DEEPEST_TOUCH, -_DEEPEST_TOUCH)[1]
    if stop != NOTHING:
        return stop
    for row in range(len(others)):
        x, y = others[row, 0] - box.x, others[row, 1] - box.y
        if x * x + y * y < 4 * sizes.radius * sizes.radius:
            other = chariot_box(sizes, others[row, 0], others[row, 1], others[row, 2])
            if box_overlap(box, other) > _DEEPEST_TOUCH:
                return row
    return NOTHING


@inner
def drive(sizes: Sizes, walls: Records, others: Floats, x: float, y: float, heading: float, legs: Legs) -> Stop:
    """Drive legs, each of half a turn at most, until something stops the chariot."""
    box = chariot_box(sizes, x, y, heading)
    stop, driven, whole = overlapped(sizes, walls, others, box), 0.0, 0.0
    for forward, left, turn, length in legs:
        whole += length
        if stop == NOTHING and length + abs(turn) > _SHORTEST_LEG:
            half_turn = math.radians(turn) / 2
            half_turn = half_turn if abs(half_turn) > _LEAST_HALF_TURN else 0.0
            run_x, run_y = forward * box.cos - left * box.sin, forward * box.sin + left * box.cos
            motion, share = Motion(box.x, box.y, run_x, run_y, half_turn), 1.0
            time = _time_of(share, turn, half_turn)
            end = box_at(motion, box, time)
            time, stop = _first_contact(sizes, walls, others, box, end, motion, time)
            if stop != NOTHING:
                share = math.atan(time * half_turn) / half_turn if half_turn else time
                corner_travel = math.sqrt(forward * forward + left * left) + 2 * abs(half_turn) * sizes.radius
                share = max(share - DEPTH / corner_travel, 0.0)
                end = box_at(motion, box, _time_of(share, turn, half_turn))
            box, heading, driven = end, heading + turn * share, driven + length * share
    if not 0 <= heading < 360:
        heading = heading % 360 % 360
    return box.x, box.y, heading, stop, 1.0 if stop == NOTHING else driven / max(whole, _SHORTEST_LEG)


linked_drive = linked(compiled(drive), Sizes(0.0, 0.0, 0.0), NO_WALLS, NOBODY, 0.0, 0.0, 0.0, (NO_LEG,) * 5)
