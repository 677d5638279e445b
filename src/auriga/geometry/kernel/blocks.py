"""The compiled sweep of a batch, a block of moves at a time, with a move in each lane of the vector registers.

For each leg, loops with no branches lay it out in every lane, and rule out the walls and most of the other chariots.
Only the lanes that are left with a suspect go to the solvers, one by one. The sums are those of `legs.drive`, so the
answers are the same to the last bit.
"""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from auriga.geometry.kernel.arrays import (
    INVALID,
    MOST_IN_BLOCK,
    NOTHING,
    Floats,
    Ints,
    LegRow,
    Record,
    Records,
    Report,
    Sizes,
)
from auriga.geometry.kernel.boxes import Box, bounds_of, chariot_box, other_box, other_sizes
from auriga.geometry.kernel.columns import move_of, row_in, sizes_of, write
from auriga.geometry.kernel.compiled import entry, inner, vectorised
from auriga.geometry.kernel.contacts import Span, box_at, linked_box_time, sliding_time, span_of, track_of
from auriga.geometry.kernel.legs import (
    comes_first,
    is_driven,
    motion_of,
    overlaps,
    share_before,
    stop_at,
    swept_bounds,
    time_of,
    wall_contact,
    wall_overlapped,
)
from auriga.geometry.kernel.moves import is_valid_move, is_valid_other, legs_of, linked_sweep_move, with_contact
from auriga.geometry.kernel.open_floor import OpenFloor, corners_round, is_open, open_floor
from auriga.geometry.kernel.roots import Motion

_LANES = 16
"""Few, so that a leg which few moves have can often be skipped."""
_AT_ONCE = 8
"""So many of the other chariots are tried while a leg's numbers are in registers."""
_LEGS = 5
_STRAIGHT_LEGS = 0, 3

BLOCK = np.dtype(
    [
        ("sizes", np.float64, (3, _LANES)),
        ("others", np.float64, (MOST_IN_BLOCK, 2, _LANES)),
        ("other_radius", np.float64, _LANES),  # That of the largest.
        ("move", np.float64, (6, _LANES)),
        ("legs", np.float64, (_LEGS, 4, _LANES)),
        ("whole", np.float64, _LANES),  # The path's length.
        ("stop", np.int64, _LANES),  # `INVALID` sends a lane to `sweep_move`.
        # The rest is about one leg. Its ends are x, y, cosine, sine, heading, and the length driven so far.
        ("leg", np.float64, (4, _LANES)),
        ("start", np.float64, (6, _LANES)),
        ("end", np.float64, (6, _LANES)),
        ("time", np.float64, _LANES),
        ("is_driven", np.int64, _LANES),
        ("corners", np.uint64, (4, _LANES)),  # Round it, on the open floor.
        ("circle", np.float64, (3, _LANES)),  # It holds each suspect's centre: x, y and its radius squared.
        ("motion", np.float64, (3, _LANES)),
        ("tracks", np.float64, (2, _LANES)),  # The least and most `track_of` a suspect's centre.
        ("suspects", np.int64, _LANES),
        ("is_by_wall", np.int64, _LANES),
        ("queue", np.uint32, _LANES),
    ],
    align=True,
)
"""Room to work in. It is one record, so that the compiler can tell that its arrays do not overlap."""


def block_sweeper(walls: Records) -> Callable[..., None]:
    """A function that sweeps on these walls, from the last six arguments of `sweep_groups`."""
    floor, rows, rooms = open_floor(walls), np.empty((0, 0)), [np.zeros(1, BLOCK)]
    kernel = entry(_sweep_blocks, *rooms, floor, walls, rows[np.newaxis], rows, rows, rows, rows, np.empty(0, np.int64))

    def sweep(*arrays: Any) -> None:
        try:
            room = rooms.pop()
        except IndexError:  # Other threads have them all.
            room = np.zeros(1, BLOCK)
        kernel(room, floor, walls, *arrays)
        rooms.append(room)

    return sweep


@vectorised
def _sweep_blocks(
    room: Records,
    floor: OpenFloor,
    walls: Records,
    groups: Floats,
    sizes: Floats,
    starts: Floats,
    moves: Floats,
    numbers: Floats,
    stops: Ints,
) -> None:
    block = room[0]
    for first in range(0, len(moves), _LANES):
        count = min(_LANES, len(moves) - first)
        for lane in range(count, _LANES):
            block.stop[lane] = INVALID
        for lane in range(count):
            _load(block, lane, groups[row_in(groups, first + lane)], sizes, starts, moves, first + lane)
        _lay_out(block, floor)
        for lane in block.queue[: _queue_suspects(block, floor, groups.shape[1])]:
            _check_start(block, lane, walls, groups[row_in(groups, first + lane)])
        for leg in range(_LEGS):
            if not _take_leg(block, leg):
                continue
            if leg in _STRAIGHT_LEGS:  # The compiler leaves all that a turn needs out of this copy.
                _advance(block, floor, False)
            else:
                _advance(block, floor, True)
            for lane in block.queue[: _queue_suspects(block, floor, groups.shape[1])]:
                _solve(block, lane, walls, groups[row_in(groups, first + lane)])
        for lane in range(count):
            row = first + lane
            write(_report(block, lane, walls, groups[row_in(groups, row)], starts, moves, row), row, numbers, stops)


@inner
def _sizes(block: Record, lane: int) -> Sizes:
    return Sizes(block.sizes[0, lane], block.sizes[1, lane], block.sizes[2, lane])


@inner
def _leg(leg: Floats, lane: int) -> LegRow:
    return leg[0, lane], leg[1, lane], leg[2, lane], leg[3, lane]


@inner
def _box(ends: Floats, lane: int, sizes: Sizes) -> Box:
    return Box(ends[0, lane], ends[1, lane], ends[2, lane], ends[3, lane], sizes.long, sizes.wide)


@inner
def _put(rows: Floats, lane: int, numbers: tuple[float, ...]) -> None:
    for index in range(len(numbers)):
        rows[index, lane] = numbers[index]


@inner
def _place(ends: Floats, lane: int, box: Box, heading: float, driven: float) -> None:
    _put(ends, lane, (box.x, box.y, box.cos, box.sin, heading, driven))


@inner
def _load(block: Record, lane: int, others: Floats, sizes: Floats, starts: Floats, moves: Floats, row: int) -> None:
    """Copy a move into its lane. One that is faulty, or has a leg of two parts, is left to `sweep_move`."""
    own, move, x, y, heading = sizes_of(sizes, row), move_of(moves, row), starts[row, 0], starts[row, 1], starts[row, 2]
    is_usual = is_valid_move(x, y, heading, move) & (abs(move[1]) <= 180)
    for other in range(len(others)):
        block.others[other, 0, lane], block.others[other, 1, lane] = others[other, 0], others[other, 1]
        is_usual &= is_valid_other(others[other, 0], others[other, 1], others[other, 2])
    block.stop[lane], block.other_radius[lane] = NOTHING if is_usual else INVALID, own.radius
    _put(block.sizes, lane, own)
    if is_usual:
        block.start[0, lane], block.start[1, lane], block.start[4, lane] = x, y, heading
        _put(block.move, lane, move)
    if others.shape[1] > 3:
        radius = 0.0
        for other in range(len(others)):
            radius = max(radius, other_sizes(own, others, other).radius)
        block.other_radius[lane] = radius


@inner
def _lay_out(block: Record, floor: OpenFloor) -> None:
    """Work out each lane's legs, and what might overlap it at the start."""
    for lane in range(_LANES):
        sizes, move, start = _sizes(block, lane), block.move, block.start
        a, b, c, d, e = legs_of(
            sizes, (move[0, lane], move[1, lane], move[2, lane], move[3, lane], move[4, lane], move[5, lane])
        )
        for index, leg in ((0, a), (1, b), (2, c), (3, d), (4, e)):
            _put(block.legs[index], lane, leg)
        block.whole[lane] = a[3] + b[3] + c[3] + d[3] + e[3]
        box = chariot_box(sizes, start[0, lane], start[1, lane], start[4, lane])
        _place(block.end, lane, box, start[4, lane], 0.0)
        block.is_driven[lane] = block.stop[lane] == NOTHING
        _put(block.corners, lane, corners_round(floor, bounds_of(box)))
        _put(block.circle, lane, (box.x, box.y, (sizes.radius + block.other_radius[lane]) ** 2))
        _put(block.tracks, lane, (-math.inf, math.inf))


@inner
def _take_leg(block: Record, index: int) -> int:
    """Bring out one of the legs, and count the lanes that will drive it."""
    count, legs = 0, block.legs[index]
    for lane in range(_LANES):
        leg = _leg(legs, lane)
        _put(block.leg, lane, leg)
        block.is_driven[lane] = (block.stop[lane] == NOTHING) & is_driven(leg)
        count += block.is_driven[lane]
    return count


@inner
def _advance(block: Record, floor: OpenFloor, may_turn: bool) -> None:
    """Drive a leg to its end in each lane that is still going, and note the ground that it covers."""
    for lane in range(_LANES):
        sizes, (forward, left, turn, length) = _sizes(block, lane), _leg(block.leg, lane)
        leg = forward, left, turn if may_turn else 0.0, length
        box, heading, driven = _box(block.end, lane, sizes), block.end[4, lane], block.end[5, lane]
        motion = motion_of(box, leg)
        time = time_of(leg, motion, 1.0)
        end = box_at(motion, box, time)
        block.time[lane] = time
        _place(block.start, lane, box, heading, driven)
        if block.is_driven[lane]:
            _place(block.end, lane, end, heading + turn, driven + length)
        _put(block.corners, lane, corners_round(floor, swept_bounds(box, end, motion, sizes.radius)))
        _put(block.motion, lane, (motion.run_x, motion.run_y, motion.half_turn))
        # An arc of half a turn at most lies within the circle on its chord.
        speed, other_radius = math.sqrt(forward * forward + left * left), block.other_radius[lane]
        reach = speed / 2 + sizes.radius + other_radius
        _put(block.circle, lane, ((box.x + end.x) / 2, (box.y + end.y) / 2, reach * reach))
        _put(block.tracks, lane, _tracks(sizes, leg, speed, abs(motion.half_turn), other_radius))


@inner
def _tracks(sizes: Sizes, leg: LegRow, speed: float, bend: float, radius: float) -> Span:
    """The tracks that the centre of a disc is between, if a leg can meet it. On the spot they are NaN.

    A point that lies `s` outside the centre line has the track `s (speed + bend s)`.
    """
    pace = 1 / speed
    beside = (sizes.wide * abs(leg[0]) + sizes.long * abs(leg[1])) * pace
    inside, outside = beside + radius, min(beside + sizes.radius * sizes.radius * bend * pace, sizes.radius) + radius
    least = -math.inf if 2 * bend * inside > speed else inside * (bend * inside - speed)
    return least, outside * (speed + bend * outside)


@inner
def _queue_suspects(block: Record, floor: OpenFloor, others: int) -> int:
    """Mark what each lane may meet. Queue the lanes that may meet anything, and count them."""
    for lane in range(_LANES):
        block.suspects[lane] = 0
    for first in range(0, others, _AT_ONCE):
        rows = block.others[first:]
        for lane in range(_LANES):
            start, run, circle, suspects = block.start, block.motion, block.circle, 0
            motion = Motion(start[0, lane], start[1, lane], run[0, lane], run[1, lane], run[2, lane])
            for row in range(_AT_ONCE):
                x, y = rows[row, 0, lane], rows[row, 1, lane]
                track = track_of(motion, x, y)[0]
                is_aside = (track < block.tracks[0, lane]) | (track > block.tracks[1, lane])
                is_within = (x - circle[0, lane]) ** 2 + (y - circle[1, lane]) ** 2 < circle[2, lane]
                suspects |= (1 << row) if is_within > is_aside else 0
            block.suspects[lane] |= (suspects << first) & ((1 << others) - 1)
    queued, corners = 0, block.corners
    for lane in range(_LANES):
        is_by_wall = not is_open(floor, (corners[0, lane], corners[1, lane], corners[2, lane], corners[3, lane]))
        block.is_by_wall[lane], block.queue[queued] = is_by_wall, lane
        queued += block.is_driven[lane] & (is_by_wall | (block.suspects[lane] != 0))
    return queued


@inner
def _check_start(block: Record, lane: int, walls: Records, others: Floats) -> None:
    sizes, suspects = _sizes(block, lane), block.suspects[lane]
    box = _box(block.end, lane, sizes)
    stop = wall_overlapped(walls, box) if block.is_by_wall[lane] else NOTHING
    while suspects and stop == NOTHING:
        row, suspects = trailing_zeros(suspects), suspects & (suspects - 1)
        stop = row if overlaps(box, other_box(sizes, others, row)) else NOTHING
    block.stop[lane] = stop


@inner
def _solve(block: Record, lane: int, walls: Records, others: Floats) -> None:
    """Bring a lane back to where its leg is first stopped, if it is."""
    sizes, leg, suspects = _sizes(block, lane), _leg(block.leg, lane), block.suspects[lane]
    box, time, stop = _box(block.start, lane, sizes), block.time[lane], NOTHING
    motion = Motion(box.x, box.y, block.motion[0, lane], block.motion[1, lane], block.motion[2, lane])
    if block.is_by_wall[lane]:
        bounds = swept_bounds(box, _box(block.end, lane, sizes), motion, sizes.radius)
        time, stop = wall_contact(walls, box, motion, bounds, span_of(motion, box), time)
    while suspects:
        row, suspects = trailing_zeros(suspects), suspects & (suspects - 1)
        other = other_box(sizes, others, row)
        if motion.half_turn:
            root = linked_box_time(box, span_of(motion, box), other, motion, time)
        else:
            root = sliding_time(box, other, motion, time)
        if comes_first(root, time, stop):
            time, stop = root, row
    if stop != NOTHING:
        share = share_before(sizes, leg, motion, time)
        end = box_at(motion, box, time_of(leg, motion, share))
        _place(block.end, lane, end, block.start[4, lane] + leg[2] * share, block.start[5, lane] + leg[3] * share)
        block.stop[lane] = stop


@inner
def _report(
    block: Record, lane: int, walls: Records, others: Floats, starts: Floats, moves: Floats, row: int
) -> Report:
    sizes, end, stop = _sizes(block, lane), block.end, block.stop[lane]
    if stop == INVALID:
        x, y, heading = starts[row, 0], starts[row, 1], starts[row, 2]
        return linked_sweep_move(sizes, walls, others, x, y, heading, move_of(moves, row))
    found = stop_at(end[0, lane], end[1, lane], end[4, lane], stop, end[5, lane], block.whole[lane])
    return with_contact(sizes, walls, others, found)
