"""The compiled sweep (A13): where a chariot first overlaps something along its path.

Cheap bounds rule out most obstacles, and `contacts` solves for the rest. A chariot that is stopped backs off by
the depth of a touch, so that its next move starts clear.
"""

import math

from auriga.geometry.kernel.angles import cos_sin
from auriga.geometry.kernel.arrays import EDGE, INVALID, NOTHING, SPINA, Floats, Report, Row, Sizes, Stop
from auriga.geometry.kernel.compiled import inner, lean
from auriga.geometry.kernel.contacts import (
    Bounds,
    box_at,
    edge_time,
    is_in_lane,
    rounding_time,
    sliding_time,
    spina_time,
    turning_time,
)
from auriga.geometry.kernel.gaps import (
    Box,
    box_overlap,
    chariot_box,
    contact_point,
    edge_gap,
    extents,
    spina_axis,
    spina_gap,
)
from auriga.geometry.kernel.roots import SLACK, Motion
from auriga.geometry.pose import DEPTH, FARTHEST

REFUSED: Report = (math.nan, math.nan, math.nan, INVALID, 0.0, math.nan, math.nan)

_TIE = 1 - 1e-12
"""Of two obstacles that are met at once, the first stops the move, however their times were rounded."""


@inner
def _bounds(sizes: Sizes, box: Box, end: Box, motion: Motion) -> Bounds:
    low_x, high_x, low_y, high_y = min(box.x, end.x), max(box.x, end.x), min(box.y, end.y), max(box.y, end.y)
    out_x, out_y = extents(box)
    if motion.spin:
        # An arc bulges past its ends only where it passes due north, south, east or west of its centre.
        from_x, from_y, to_x, to_y = box.x - motion.x, box.y - motion.y, end.x - motion.x, end.y - motion.y
        radius, out_x, out_y = math.sqrt(from_x * from_x + from_y * from_y), sizes.radius, sizes.radius
        if from_y * to_y < 0:
            x = motion.x + math.copysign(radius, to_y * motion.spin)
            low_x, high_x = min(low_x, x), max(high_x, x)
        if from_x * to_x < 0:
            y = motion.y + math.copysign(radius, from_x * motion.spin)
            low_y, high_y = min(low_y, y), max(high_y, y)
    return Bounds(low_x - out_x, high_x + out_x, low_y - out_y, high_y + out_y)


@inner
def _first_wall(sizes: Sizes, box: Box, motion: Motion, bounds: Bounds, time: float) -> tuple[float, int]:
    stop = NOTHING
    far_x, far_y = max(-bounds.low_x, bounds.high_x), max(-bounds.low_y, bounds.high_y)
    if max(far_x - sizes.table_x, far_y - sizes.table_y) > -sizes.corner:
        root = edge_time(sizes, box, motion, bounds, time)
        if sizes.corner:
            root = rounding_time(sizes, box, motion, bounds, root)
        if root < time:
            time, stop = root, EDGE
    near_x, near_y = max(bounds.low_x, -bounds.high_x), max(bounds.low_y, -bounds.high_y)
    if max(near_x - sizes.spina_x, near_y) < sizes.spina_radius:
        root = spina_time(sizes, box, motion, bounds, time)
        if root < time:
            time, stop = root, SPINA
    return time, stop


@inner
def _first_contact(sizes: Sizes, others: Floats, box: Box, end: Box, motion: Motion, time: float) -> tuple[float, int]:
    """When a motion is first stopped before `time`, at which it would reach `end`, and by what."""
    bounds = _bounds(sizes, box, end, motion)
    time, stop = _first_wall(sizes, box, motion, bounds, time)
    middle_x, reach_x = (bounds.low_x + bounds.high_x) / 2, (bounds.high_x - bounds.low_x) / 2 + sizes.radius
    middle_y, reach_y = (bounds.low_y + bounds.high_y) / 2, (bounds.high_y - bounds.low_y) / 2 + sizes.radius
    for row in range(len(others)):
        x, y = others[row, 0], others[row, 1]
        if (abs(x - middle_x) < reach_x) & (abs(y - middle_y) < reach_y) and is_in_lane(
            box, motion, x, y, sizes.radius
        ):
            other = chariot_box(sizes, x, y, others[row, 2])
            root = turning_time(box, other, motion, time) if motion.spin else sliding_time(box, other, motion, time)
            if root < time * _TIE:
                time, stop = root, row
    return time, stop


@inner
def _time_of(turn: float) -> float:
    """The time along a rotation at which it has turned so many degrees."""
    cos, sin = cos_sin(abs(turn) / 2)
    return sin / max(cos, 1e-16)


@inner
def _drive(sizes: Sizes, others: Floats, box: Box, forward: float, left: float, turn: float) -> tuple[Box, int, float]:
    """Drive one leg from a clear place. Gives the chariot at its end, what stopped it, and the share driven."""
    run_x, run_y = forward * box.cos - left * box.sin, forward * box.sin + left * box.cos
    angle = math.radians(turn)
    if angle:
        motion = Motion(box.x - run_y / angle, box.y + run_x / angle, math.copysign(1.0, angle))
        whole = _time_of(turn)
    else:
        motion, whole = Motion(run_x, run_y, 0.0), 1.0
    end = box_at(motion, box, whole)
    time, stop = _first_contact(sizes, others, box, end, motion, whole)
    if stop == NOTHING:
        return end, stop, 1.0
    share = 2 * math.atan(time) / abs(angle) if angle else time
    share -= DEPTH / (math.sqrt(forward * forward + left * left) + abs(angle) * sizes.radius)
    if share <= 0:
        return box, stop, 0.0
    return box_at(motion, box, _time_of(share * turn) if angle else share), stop, share


@inner
def _overlapped(sizes: Sizes, others: Floats, box: Box) -> int:
    """What a chariot overlaps as it stands."""
    deepest, (out_x, out_y) = DEPTH + SLACK / 2, extents(box)
    near_edge = max(abs(box.x) + out_x - sizes.table_x, abs(box.y) + out_y - sizes.table_y) > -sizes.corner
    if near_edge and edge_gap(sizes, box) < -deepest:
        return EDGE
    near_spina = box_overlap(box, spina_axis(sizes)) > -sizes.spina_radius
    if near_spina and spina_gap(sizes, box) < -deepest:
        return SPINA
    for row in range(len(others)):
        x, y = others[row, 0], others[row, 1]
        near = (x - box.x) ** 2 + (y - box.y) ** 2 < 4 * sizes.radius**2
        if near and box_overlap(box, chariot_box(sizes, x, y, others[row, 2])) > deepest:
            return row
    return NOTHING


@inner
def _normal(heading: float) -> float:
    return heading if 0 <= heading < 360 else heading % 360 % 360


@lean
def sweep_leg(
    sizes: Sizes, others: Floats, x: float, y: float, heading: float, forward: float, left: float, turn: float
) -> Stop:
    """Drive one `Leg`, of half a turn at most. A chariot that starts in an overlap stays."""
    box = chariot_box(sizes, x, y, heading)
    stop, share = _overlapped(sizes, others, box), 0.0
    if stop == NOTHING:
        box, stop, share = _drive(sizes, others, box, forward, left, turn)
    return box.x, box.y, _normal(heading + turn * share), stop, share


@inner
def drive_move(
    sizes: Sizes,
    others: Floats,
    x: float,
    y: float,
    heading: float,
    length: float,
    turn: float,
    slide: float,
    tilt: float,
    extra: float,
    straighten: float,
) -> Stop:
    """Drive a whole move (A12), given as `Sweeper.row` gives it. A chariot that starts in an overlap stays."""
    first, last, begun = math.sqrt(sizes.long * sizes.long + slide * slide), sizes.long + extra, 1.0
    if last < 0:
        kept = max(1 + last / length, 0.0) if length else 0.0
        begun = min(max(1 + (last + length) / first, 0.0), 1.0)
        length, turn, last = length * kept, turn * kept, 0.0
    ahead, first = sizes.long * begun, first * begun
    if not turn:  # One straight leg costs less than two or three.
        length, last = length + last, 0.0
        if not (slide or tilt):
            length, first = length + first, 0.0
    swing = abs(math.radians(tilt)) * sizes.radius
    legs = (
        (ahead, slide * begun, 0.0, first),
        (0.0, 0.0, tilt, swing),
        (length, 0.0, turn, length),
        (last, 0.0, 0.0, last),
        (0.0, 0.0, -tilt, swing * straighten),
    )
    box = chariot_box(sizes, x, y, heading)
    stop, driven, whole = _overlapped(sizes, others, box), 0.0, 0.0
    for forward, left, degrees, way in legs:
        whole += way
        if way > 1e-12 and stop == NOTHING:
            box, stop, share = _drive(sizes, others, box, forward, left, degrees)
            heading, driven = heading + degrees * share, driven + way * share
    return box.x, box.y, _normal(heading), stop, 1.0 if stop == NOTHING else driven / max(whole, 1e-12)


sweep_move = lean(drive_move)
"""Compiled once, for many callers. Only a batch has a copy of its own, which saves it a tenth of its time."""


@inner
def is_valid(others: Floats, x: float, y: float, heading: float, move: Row) -> bool:
    length, turn, slide, tilt, extra, straighten = move
    sound = (length >= 0) & (abs(turn) <= 180) & (abs(tilt) <= 180) & ((straighten == 0) | (straighten == 1))
    for number in (x, y, heading, length, slide, extra):
        sound &= abs(number) <= FARTHEST
    for row in range(len(others)):
        size = abs(others[row, 0]) + abs(others[row, 1]) + abs(others[row, 2])
        sound &= math.isnan(others[row, 0]) | (size <= 3 * FARTHEST)
    return sound


@inner
def with_contact(sizes: Sizes, others: Floats, found: Stop) -> Report:
    x, y, heading, stop, share = found
    at_x, at_y = (math.nan, math.nan) if stop == NOTHING else contact_point(sizes, others, x, y, heading, stop)
    return x, y, heading, stop, share, at_x, at_y


@lean
def report(sizes: Sizes, others: Floats, x: float, y: float, heading: float, move: Row) -> Report:
    """Drive a move that nobody has checked yet, and find its point of contact too."""
    if not is_valid(others, x, y, heading, move):
        return REFUSED
    return with_contact(sizes, others, sweep_move(sizes, others, x, y, heading, *move))
