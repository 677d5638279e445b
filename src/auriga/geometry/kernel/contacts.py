"""Compiled closed forms: when a moving box first overlaps another box, or an arc.

A straight piece of wall is a box with no width. Two boxes begin to overlap when a corner of one passes a side of
the other, and a box meets an arc with a corner or a side. Each side and arc is set back by `DEPTH`, so that a touch
is no contact. Each solver is given the earliest `time` found so far, and gives it back unless it finds an earlier one.
"""

import math

import numpy as np

from auriga.geometry.kernel.arrays import WALL_NODE, Record
from auriga.geometry.kernel.boxes import Box, box_overlap, corner_of, side_of
from auriga.geometry.kernel.compiled import compiled, inner, linked
from auriga.geometry.kernel.gaps import DEEP, is_on_arc
from auriga.geometry.kernel.roots import NEVER, SLACK, Motion, circle_time, line_time, point_at, reverse
from auriga.geometry.pose import DEPTH

Span = tuple[float, float]
"""The lowest and highest `track_of` in a shape. A moving shape can only meet one whose span overlaps its own."""


@inner
def box_at(motion: Motion, box: Box, time: float) -> Box:
    if not motion.half_turn:
        return Box(box.x + motion.run_x * time, box.y + motion.run_y * time, box.cos, box.sin, box.long, box.wide)
    (x, y), tangent = point_at(motion, box.x, box.y, time), motion.half_turn * time
    scale = 1 / (1 + tangent * tangent)
    cos, sin = (1 - tangent * tangent) * scale, 2 * tangent * scale
    return Box(x, y, box.cos * cos - box.sin * sin, box.sin * cos + box.cos * sin, box.long, box.wide)


@inner
def track_of(motion: Motion, x: float, y: float) -> tuple[float, float, float]:
    """A number for the line or circle that a point follows, which grows away from the turn; and its gradient."""
    bend, sign = abs(motion.half_turn), math.copysign(1.0, motion.half_turn)
    x, y, out_x, out_y = x - motion.x, y - motion.y, sign * motion.run_y, -sign * motion.run_x
    return x * (bend * x + out_x) + y * (bend * y + out_y), 2 * bend * x + out_x, 2 * bend * y + out_y


@inner
def _dip(slope: float, bend: float, reach: float) -> float:
    """How far `bend s² - slope s` falls below zero, for `s` up to `reach`."""
    return (slope - bend * reach) * reach if slope >= 2 * bend * reach else slope * slope / (4 * bend)


@inner
def span_of(motion: Motion, box: Box) -> Span:
    (track, slope_x, slope_y), bend = track_of(motion, box.x, box.y), abs(motion.half_turn)
    along, across = abs(slope_x * box.cos + slope_y * box.sin), abs(slope_y * box.cos - slope_x * box.sin)
    rise = (along + bend * box.long) * box.long + (across + bend * box.wide) * box.wide
    return track - _dip(along, bend, box.long) - _dip(across, bend, box.wide), track + rise


@inner
def spans_meet(one: Span, other: Span) -> bool:
    return (one[0] < other[1]) & (other[0] < one[1])


@inner
def may_meet_disc(motion: Motion, span: Span, x: float, y: float, radius: float) -> bool:
    """Whether a disc reaches the strip or ring that a moving shape covers."""
    track, slope_x, slope_y = track_of(motion, x, y)
    square, rise = (slope_x * slope_x + slope_y * slope_y) * radius * radius, abs(motion.half_turn) * radius * radius
    below, above = span[0] - track - rise, track + rise - span[1]
    holds_centre = square < 4 * rise * rise  # That of the turn, where the track is lowest.
    return ((below < 0) | (below * below < square)) & ((above < 0) | (above * above < square) | holds_centre)


@inner
def sliding_time(box: Box, other: Box, motion: Motion, time: float) -> float:
    """Without a turn the four axes that could part two boxes stay put: they overlap while none does."""
    cos, sin = abs(box.cos * other.cos + box.sin * other.sin), abs(box.cos * other.sin - box.sin * other.cos)
    enter, leave = 0.0, time
    for axis_x, axis_y, reach in (
        (box.cos, box.sin, box.long + other.long * cos + other.wide * sin - DEPTH),
        (-box.sin, box.cos, box.wide + other.long * sin + other.wide * cos - DEPTH),
        (other.cos, other.sin, other.long + box.long * cos + box.wide * sin - DEPTH),
        (-other.sin, other.cos, other.wide + box.long * sin + box.wide * cos - DEPTH),
    ):
        ahead = (other.x - box.x) * axis_x + (other.y - box.y) * axis_y
        speed = motion.run_x * axis_x + motion.run_y * axis_y
        pace, gap = 1 / abs(speed), abs(ahead) - reach
        if gap > -SLACK:
            enter = max(enter, max(gap, 0.0) * pace if ahead * speed > 0 else NEVER)
        leave = min(leave, (reach + ahead * math.copysign(1.0, speed)) * pace)
    return enter if enter < leave else time


@inner
def turning_time(box: Box, span: Span, other: Box, other_span: Span, motion: Motion, time: float) -> float:
    """With a turn: when a corner of either box first passes a side of the other, with no axis left to part them.

    A straight piece of wall has two corners, and one side: the left, which faces the floor.
    """
    for _each_way in range(2):
        for corner in range(4 if box.wide else 2):
            x, y = corner_of(box, corner)
            # A corner may pass just beside the other box, as the sides next to it begin to overlap.
            track, slope_x, slope_y = track_of(motion, x, y)
            margin = DEEP * (abs(slope_x) + abs(slope_y))
            if other_span[0] - margin <= track <= other_span[1] + margin:
                for side in range(4 if other.wide else 1):
                    normal_x, normal_y, out, _half = side_of(other, side)
                    offset = normal_x * other.x + normal_y * other.y + out - DEPTH
                    root = line_time(motion, x, y, normal_x, normal_y, offset)
                    if root < time and box_overlap(box_at(motion, box, root), other) > DEPTH - SLACK:
                        time = root
        box, span, other, other_span, motion = other, other_span, box, span, reverse(motion)
    return time


@inner
def _is_behind(box: Box, other: Box, run_x: float, run_y: float) -> bool:
    """Whether another box lies wholly behind one that is running some way."""
    own = box.long * abs(box.cos * run_x + box.sin * run_y) + box.wide * abs(box.cos * run_y - box.sin * run_x)
    its = other.long * abs(other.cos * run_x + other.sin * run_y) + other.wide * abs(
        other.cos * run_y - other.sin * run_x
    )
    return (box.x - other.x) * run_x + (box.y - other.y) * run_y > own + its


@inner
def _is_past_an_end(box: Box, other: Box, motion: Motion, time: float) -> bool:
    """A box that turns about a point well outside it never goes behind its start, or ahead of its end."""
    run_x, run_y, end = motion.run_x, motion.run_y, box_at(motion, box, time)
    cos, sin = end.cos * box.cos + end.sin * box.sin, end.sin * box.cos - end.cos * box.sin
    is_wide = run_x * run_x + run_y * run_y > 4 * motion.half_turn * motion.half_turn * (
        box.long * box.long + box.wide * box.wide
    )
    is_ahead = _is_behind(end, other, run_y * sin - run_x * cos, -run_x * sin - run_y * cos)
    return is_wide & (_is_behind(box, other, run_x, run_y) | is_ahead)


@compiled
def box_time(box: Box, span: Span, other: Box, motion: Motion, time: float) -> float:
    if not motion.half_turn:
        return sliding_time(box, other, motion, time)
    other_span = span_of(motion, other)
    if spans_meet(span, other_span) and not _is_past_an_end(box, other, motion, time):
        return turning_time(box, span, other, other_span, motion, time)
    return time


@compiled
def arc_time(box: Box, arc: Record, motion: Motion, time: float) -> float:
    """When a corner or a side of a box first passes into an arc. Its ends belong to the pieces next to it."""
    back, radius = reverse(motion), arc.radius - DEPTH
    for index in range(4):
        x, y = corner_of(box, index)
        # Near a joint a corner can be a little deeper than `DEPTH` already. Then a deeper circle stops it.
        from_x, from_y = x - arc.centre_x, y - arc.centre_y
        is_past = (from_x * from_x + from_y * from_y - radius * radius) * radius < 0
        for setback in (radius, arc.radius - DEEP):
            root = circle_time(motion, x, y, arc.centre_x, arc.centre_y, setback)
            if root < time:
                at_x, at_y = point_at(motion, x, y, root)
                time = root if is_on_arc(arc, at_x, at_y) else time
            elif not is_past:
                break
    for index in range(4 if radius > 0 else 0):
        # A side meets a disc when the disc's centre comes within its radius of that side.
        normal_x, normal_y, out, half = side_of(box, index)
        offset = normal_x * box.x + normal_y * box.y + out + radius
        root = line_time(back, arc.centre_x, arc.centre_y, normal_x, normal_y, offset)
        if root < time:
            x, y = point_at(back, arc.centre_x, arc.centre_y, root)
            if abs((y - box.y) * normal_x - (x - box.x) * normal_y) < half + SLACK:
                at_x, at_y = point_at(motion, x - normal_x * radius, y - normal_y * radius, root)
                time = root if is_on_arc(arc, at_x, at_y) else time
    return time


# Were these inlined in the sweep, the optimiser would hoist their set-up out of its loops, and run it on every leg.
_BOX, _MOTION = Box(*[0.0] * 6), Motion(*[0.0] * 5)
linked_box_time = linked(box_time, _BOX, (0.0, 0.0), _BOX, _MOTION, 0.0)
linked_arc_time = linked(arc_time, _BOX, np.zeros(1, WALL_NODE)[0], _MOTION, 0.0)
