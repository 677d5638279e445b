"""The compiled sweep (A13): where a chariot first overlaps something along its path, solved in closed form.

Two convex shapes begin to overlap when a corner of one passes a side of the other, or when a corner or a side
meets a circle. Each side and circle is set back by `DEPTH`, so that a touch is no contact, and a chariot that
is stopped backs off by as much, so that its next move starts clear.
"""

import math

from auriga.geometry.compiled import compiled, inner
from auriga.geometry.gaps import (
    CORNERS,
    Box,
    box_overlap,
    chariot_box,
    contact_point,
    corner_of,
    edge_gap,
    spina_axis,
    spina_gap,
)
from auriga.geometry.pose import TOUCH
from auriga.geometry.roots import SLACK, Motion, circle_time, line_time, point_at, reverse, turn_at
from auriga.geometry.sweep import EDGE, NOTHING, SPINA, Floats, Sizes

DEPTH = TOUCH + 1e-7
"""A hair over a touch, so that an overlap of exactly `TOUCH` passes however it is rounded."""

_NORMALS = ((1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0))

Stop = tuple[float, float, float, int, float]
"""The end pose, what stopped the chariot (`NOTHING`, `EDGE`, `SPINA` or a row of `others`), and the share driven."""


@inner
def _edge_time(sizes: Sizes, box: Box, motion: Motion, time: float) -> float:
    """The table is convex, so a chariot leaves it by a corner. Like the others, gives `time` if it is later."""
    for index in range(4):
        x, y = corner_of(box, index)
        for side in range(4):
            normal_x, normal_y = _NORMALS[side]
            half = sizes.table_x if normal_x else sizes.table_y
            time = min(time, line_time(motion, x, y, normal_x, normal_y, -half - DEPTH))
            if sizes.corner:
                sign_x, sign_y = CORNERS[side]
                centre_x, centre_y = sign_x * (sizes.table_x - sizes.corner), sign_y * (sizes.table_y - sizes.corner)
                root = circle_time(motion, x, y, centre_x, centre_y, -sizes.corner - DEPTH)
                if root < time:
                    at_x, at_y = point_at(motion, x, y, root)
                    if min((at_x - centre_x) * sign_x, (at_y - centre_y) * sign_y) > -SLACK:
                        time = root
    return time


@inner
def _spina_time(sizes: Sizes, box: Box, motion: Motion, time: float) -> float:
    radius, back = sizes.spina_radius - DEPTH, reverse(motion)
    for index in range(4):
        x, y = corner_of(box, index)
        along, across = _NORMALS[index]
        normal_x, normal_y = along * box.cos - across * box.sin, along * box.sin + across * box.cos
        out, span = (box.long, box.wide) if along else (box.wide, box.long)
        offset = normal_x * box.x + normal_y * box.y + out + radius
        for sign in (1.0, -1.0):
            end = sign * sizes.spina_x
            time = min(time, circle_time(motion, x, y, end, 0.0, radius))
            root = line_time(motion, x, y, 0.0, sign, radius)
            if root < time and abs(point_at(motion, x, y, root)[0]) < sizes.spina_x + SLACK:
                time = root
            # A side meets a half disc when the disc's centre comes within its radius of that side.
            root = line_time(back, end, 0.0, normal_x, normal_y, offset)
            if root < time:
                at_x, at_y = point_at(back, end, 0.0, root)
                if abs((at_y - box.y) * normal_x - (at_x - box.x) * normal_y) < span + SLACK:
                    time = root
    return time


@inner
def _corners_time(box: Box, other: Box, motion: Motion, time: float) -> float:
    """When a corner of a moving chariot first passes a side of another, with no other axis to part them."""
    for side in range(4):
        along, across = _NORMALS[side]
        normal_x, normal_y = along * other.cos - across * other.sin, along * other.sin + across * other.cos
        offset = normal_x * other.x + normal_y * other.y + (other.long if along else other.wide) - DEPTH
        for index in range(4):
            x, y = corner_of(box, index)
            root = line_time(motion, x, y, normal_x, normal_y, offset)
            if root < time:
                (x, y), (cos, sin) = point_at(motion, box.x, box.y, root), turn_at(motion, root)
                moved = Box(x, y, box.cos * cos - box.sin * sin, box.sin * cos + box.cos * sin, box.long, box.wide)
                if box_overlap(moved, other) > DEPTH - SLACK:
                    time = root
    return time


@inner
def _first_contact(
    sizes: Sizes, others: Floats, box: Box, motion: Motion, time: float, bulge: float
) -> tuple[float, int]:
    """When a motion is first stopped before `time`, and by what. `bulge` is how far its arc is from its chord."""
    end_x, end_y = point_at(motion, box.x, box.y, time)
    reach, stop = sizes.radius + bulge, NOTHING
    margin = reach + sizes.corner * 0.3  # A rounded corner cuts off less than 0.3 of its radius.
    far_x, far_y = max(abs(box.x), abs(end_x)), max(abs(box.y), abs(end_y))
    near_edge = far_x + margin > sizes.table_x or far_y + margin > sizes.table_y
    root = _edge_time(sizes, box, motion, time) if near_edge else time
    if root < time:
        time, stop = root, EDGE

    run_x, run_y = end_x - box.x, end_y - box.y
    near_x, near_y = (abs(box.x + end_x) - abs(run_x)) / 2, (abs(box.y + end_y) - abs(run_y)) / 2
    near_spina = max(near_x - sizes.spina_x, near_y) < reach + sizes.spina_radius
    root = _spina_time(sizes, box, motion, time) if near_spina else time
    if root < time:
        time, stop = root, SPINA

    per_run, reach = 1 / (run_x * run_x + run_y * run_y + 1e-12), reach + sizes.radius
    for row in range(len(others)):
        x, y = others[row, 0] - box.x, others[row, 1] - box.y
        nearest = min(max((x * run_x + y * run_y) * per_run, 0.0), 1.0)
        x, y = x - nearest * run_x, y - nearest * run_y
        if x * x + y * y < reach * reach:
            other = chariot_box(sizes, others[row, 0], others[row, 1], others[row, 2])
            root = _corners_time(other, box, reverse(motion), _corners_time(box, other, motion, time))
            if root < time:
                time, stop = root, row
    return time, stop


@compiled
def sweep_leg(
    sizes: Sizes, others: Floats, x: float, y: float, heading: float, forward: float, left: float, turn: float
) -> Stop:
    """Drive one `Leg`, of half a turn at most, from a pose that overlaps nothing."""
    box = chariot_box(sizes, x, y, heading)
    run_x, run_y = forward * box.cos - left * box.sin, forward * box.sin + left * box.cos
    travel, angle = math.sqrt(forward * forward + left * left), math.radians(turn)
    if angle:
        motion = Motion(x - run_y / angle, y + run_x / angle, math.copysign(1.0, angle))
        whole, bulge = math.tan(abs(angle) / 2), travel * abs(angle) / 8
    else:
        motion, whole, bulge = Motion(run_x, run_y, 0.0), 1.0, 0.0
    time, stop = _first_contact(sizes, others, box, motion, whole, bulge)
    share = 1.0
    if stop != NOTHING:
        share = 2 * math.atan(time) / abs(angle) if angle else time
        share = max(share - DEPTH / (travel + abs(angle) * sizes.radius), 0.0)
        time = math.tan(share * abs(angle) / 2) if angle else share
    if share:
        x, y = point_at(motion, x, y, time)
    return x, y, heading + turn * share, stop, share


@inner
def _overlapped(sizes: Sizes, others: Floats, x: float, y: float, heading: float) -> int:
    """What a chariot overlaps as it stands."""
    box, deepest = chariot_box(sizes, x, y, heading), DEPTH + SLACK / 2
    if edge_gap(sizes, box) < -deepest:
        return EDGE
    if box_overlap(box, spina_axis(sizes)) > -sizes.spina_radius and spina_gap(sizes, box) < -deepest:
        return SPINA
    for row in range(len(others)):
        near = abs(others[row, 0] - x) < 2 * sizes.radius and abs(others[row, 1] - y) < 2 * sizes.radius
        if near and box_overlap(box, chariot_box(sizes, others[row, 0], others[row, 1], others[row, 2])) > deepest:
            return row
    return NOTHING


@compiled
def sweep_move(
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
    first, last = math.sqrt(sizes.long * sizes.long + slide * slide), sizes.long + extra
    kept = min(max(1 + last / length, 0.0), 1.0) if length else 0.0
    begun = min(max(1 + (last + length) / first, 0.0), 1.0)
    length, turn, last = length * kept, turn * kept, max(last, 0.0)
    if not turn:  # One straight leg costs less than two.
        length, last = length + last, 0.0
    swing = abs(math.radians(tilt)) * sizes.radius
    legs = (
        (sizes.long * begun, slide * begun, 0.0, first * begun),
        (0.0, 0.0, tilt, swing),
        (length, 0.0, turn, length),
        (last, 0.0, 0.0, last),
        (0.0, 0.0, -tilt, swing * straighten),
    )
    stop, driven, whole = _overlapped(sizes, others, x, y, heading), 0.0, 0.0
    for forward, left, turned, way in legs:
        whole += way
        if way > 1e-12 and stop == NOTHING:
            x, y, heading, stop, share = sweep_leg(sizes, others, x, y, heading, forward, left, turned)
            driven += way * share
    return x, y, heading % 360 % 360, stop, 1.0 if stop == NOTHING else driven / max(whole, 1e-12)


@compiled
def sweep_moves(sizes: Sizes, others: Floats, starts: Floats, moves: Floats, out: Floats) -> None:
    """Drive many moves, each among its own `others` or all among one lot. A row of `out` is a `Stop` and a point."""
    for row in range(len(moves)):
        near, at, move = others[row if len(others) > 1 else 0], starts[row], moves[row]
        x, y, heading, stop, share = sweep_move(
            sizes, near, at[0], at[1], at[2], move[0], move[1], move[2], move[3], move[4], move[5]
        )
        point = (math.nan, math.nan) if stop == NOTHING else contact_point(sizes, near, x, y, heading, stop)
        for column, value in enumerate((x, y, heading, float(stop), share, point[0], point[1])):
            out[row, column] = value
