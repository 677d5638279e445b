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
    NO_ROW,
    NOTHING,
    Floats,
    Ints,
    LegRow,
    Record,
    Records,
    Report,
    Row,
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
from auriga.geometry.kernel.open_floor import Corners, OpenFloor, corners_round, is_open, open_floor
from auriga.geometry.kernel.roots import Motion

_LANES = 16
"""Few, so that a leg which few moves have can often be skipped."""
_LINE = 64
"""The bytes of a cache line. A vector that lies across two takes longer to load."""
_LEGS = 5
_STRAIGHT_LEGS, _SWINGS = (0, 3), (1, 4)

BLOCK = np.dtype(
    [
        ("sizes", np.float64, (3, _LANES)),
        ("others", np.float64, (MOST_IN_BLOCK, 3, _LANES)),
        ("other_radius", np.float64, _LANES),  # That of the largest.
        ("move", np.float64, (6, _LANES)),
        ("legs", np.float64, (_LEGS, 4, _LANES)),
        ("whole", np.float64, _LANES),  # The path's length.
        ("first_corners", np.uint64, (4, _LANES)),  # Round where it starts, on the open floor.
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
    """A function that sweeps on these walls, from the last six arguments of `sweep_each`."""
    floor, rows, rooms = open_floor(walls), np.empty((0, 0)), [_room()]
    kernel = entry(_sweep_blocks, *rooms, floor, walls, rows[np.newaxis], rows, rows, rows, rows, np.empty(0, np.int64))

    def sweep(*arrays: Any) -> None:
        try:
            room = rooms.pop()
        except IndexError:  # Other threads have them all.
            room = _room()
        kernel(room, floor, walls, *arrays)
        rooms.append(room)

    return sweep


def _room() -> Records:
    spare = np.zeros(BLOCK.itemsize + _LINE, np.uint8)
    return spare[-spare.ctypes.data % _LINE :][: BLOCK.itemsize].view(BLOCK)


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
        for lane in range(count):
            _load(block, lane, groups[row_in(groups, first + lane)], sizes, starts, moves, first + lane)
        _check(block, count, groups.shape[1])
        _lay_out(block, floor)
        for leg in range(_LEGS):
            if not _take_leg(block, leg):
                continue
            # Each kind of leg has its own copy of these loops, from which the compiler drops what it has no use for.
            if leg in _SWINGS:
                _swing(block, floor)
                _mark_suspects(block, groups.shape[1], False)
            else:
                if leg in _STRAIGHT_LEGS:
                    _advance(block, floor, False)
                else:
                    _advance(block, floor, True)
                _mark_suspects(block, groups.shape[1], True)
            for lane in block.queue[: _queue(block, floor)]:
                _solve(block, lane, leg == 0, floor, walls, groups[row_in(groups, first + lane)])
        for lane in range(count):
            row = first + lane
            write(_report(block, lane, walls, groups[row_in(groups, row)], starts, moves, row), row, numbers, stops)


@inner
def _sizes(block: Record, lane: int) -> Sizes:
    return Sizes(block.sizes[0, lane], block.sizes[1, lane], block.sizes[2, lane])


@inner
def _move(block: Record, lane: int) -> Row:
    move = block.move
    return move[0, lane], move[1, lane], move[2, lane], move[3, lane], move[4, lane], move[5, lane]


@inner
def _corners(rows: Ints, lane: int) -> Corners:
    return rows[0, lane], rows[1, lane], rows[2, lane], rows[3, lane]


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
    own = sizes_of(sizes, row)
    _put(block.sizes, lane, own)
    _put(block.move, lane, move_of(moves, row))
    block.start[0, lane], block.start[1, lane], block.start[4, lane] = starts[row, 0], starts[row, 1], starts[row, 2]
    for other in range(len(others)):
        _put(block.others[other], lane, (others[other, 0], others[other, 1], others[other, 2]))
    block.other_radius[lane] = own.radius
    if others.shape[1] > 3:
        radius = 0.0
        for other in range(len(others)):
            radius = max(radius, other_sizes(own, others, other).radius)
        block.other_radius[lane] = radius


@inner
def _check(block: Record, count: int, others: int) -> None:
    """A move that is faulty, or has a leg of two parts, is left to `sweep_move`. Its lane is given harmless numbers."""
    for lane in range(_LANES):
        start, move = block.start, _move(block, lane)
        is_usual = is_valid_move(start[0, lane], start[1, lane], start[4, lane], move) & (abs(move[1]) <= 180)
        block.stop[lane] = NOTHING if is_usual & (lane < count) else INVALID
        if not is_usual:
            start[4, lane] = 0.0
            _put(block.move, lane, NO_ROW)
    for other in block.others[:others]:
        for lane in range(_LANES):
            is_valid = is_valid_other(other[0, lane], other[1, lane], other[2, lane])
            block.stop[lane] = block.stop[lane] if is_valid else INVALID


@inner
def _lay_out(block: Record, floor: OpenFloor) -> None:
    """Work out each lane's legs. The first also finds an overlap at the start, so a move that lacks it is unusual."""
    for lane in range(_LANES):
        sizes, start = _sizes(block, lane), block.start
        a, b, c, d, e = legs_of(sizes, _move(block, lane))
        for index, leg in ((0, a), (1, b), (2, c), (3, d), (4, e)):
            _put(block.legs[index], lane, leg)
        block.whole[lane] = a[3] + b[3] + c[3] + d[3] + e[3]
        box = chariot_box(sizes, start[0, lane], start[1, lane], start[4, lane])
        _place(block.end, lane, box, start[4, lane], 0.0)
        _put(block.first_corners, lane, corners_round(floor, bounds_of(box)))
        block.stop[lane] = block.stop[lane] if is_driven(a) else INVALID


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
def _drive(block: Record, lane: int, sizes: Sizes, leg: LegRow) -> tuple[Box, Box, Motion]:
    """Drive a leg to its end, if the lane is still going. Gives where it starts and ends, and its motion."""
    box, heading, driven = _box(block.end, lane, sizes), block.end[4, lane], block.end[5, lane]
    motion = motion_of(box, leg)
    time = time_of(leg, motion, 1.0)
    end = box_at(motion, box, time)
    block.time[lane] = time
    _put(block.motion, lane, (motion.run_x, motion.run_y, motion.half_turn))
    _place(block.start, lane, box, heading, driven)
    if block.is_driven[lane]:
        _place(block.end, lane, end, heading + leg[2], driven + leg[3])
    return box, end, motion


@inner
def _advance(block: Record, floor: OpenFloor, may_turn: bool) -> None:
    """Drive a leg in each lane, and note the ground that it covers."""
    for lane in range(_LANES):
        sizes, (forward, left, turn, length) = _sizes(block, lane), _leg(block.leg, lane)
        leg = forward, left, turn if may_turn else 0.0, length
        box, end, motion = _drive(block, lane, sizes, leg)
        _put(block.corners, lane, corners_round(floor, swept_bounds(box, end, motion, sizes.radius)))
        # An arc of half a turn at most lies within the circle on its chord.
        speed, other_radius = math.sqrt(forward * forward + left * left), block.other_radius[lane]
        reach = speed / 2 + sizes.radius + other_radius
        _put(block.circle, lane, ((box.x + end.x) / 2, (box.y + end.y) / 2, reach * reach))
        _put(block.tracks, lane, _tracks(sizes, leg, speed, abs(motion.half_turn), other_radius))


@inner
def _swing(block: Record, floor: OpenFloor) -> None:
    """As `_advance`, for a turn on the spot, which covers a disc."""
    for lane in range(_LANES):
        sizes = _sizes(block, lane)
        box, radius = _drive(block, lane, sizes, _leg(block.leg, lane))[0], sizes.radius
        _put(block.corners, lane, corners_round(floor, bounds_of(Box(box.x, box.y, 1.0, 0.0, radius, radius))))
        _put(block.circle, lane, (box.x, box.y, (radius + block.other_radius[lane]) ** 2))


@inner
def _tracks(sizes: Sizes, leg: LegRow, speed: float, bend: float, radius: float) -> Span:
    """The tracks that the centre of a disc is between, if a leg can meet it.

    A point that lies `s` outside the centre line has the track `s (speed + bend s)`.
    """
    pace = 1 / speed
    beside = (sizes.wide * abs(leg[0]) + sizes.long * abs(leg[1])) * pace
    inside, outside = beside + radius, min(beside + sizes.radius * sizes.radius * bend * pace, sizes.radius) + radius
    least = -math.inf if 2 * bend * inside > speed else inside * (bend * inside - speed)
    return least, outside * (speed + bend * outside)


@inner
def _mark_suspects(block: Record, others: int, has_tracks: bool) -> None:
    """Set a bit for each of the other chariots that a lane may meet."""
    for lane in range(_LANES):
        block.suspects[lane] = 0
    for row in range(min(others, MOST_IN_BLOCK)):  # The bound tells the compiler that nothing overlaps.
        for lane in range(_LANES):
            start, run, circle = block.start, block.motion, block.circle
            motion = Motion(start[0, lane], start[1, lane], run[0, lane], run[1, lane], run[2, lane])
            x, y = block.others[row, 0, lane], block.others[row, 1, lane]
            track = track_of(motion, x, y)[0]
            is_aside = has_tracks & ((track < block.tracks[0, lane]) | (track > block.tracks[1, lane]))
            is_within = (x - circle[0, lane]) ** 2 + (y - circle[1, lane]) ** 2 < circle[2, lane]
            block.suspects[lane] |= (1 << row) if is_within > is_aside else 0


@inner
def _queue(block: Record, floor: OpenFloor) -> int:
    """Queue the lanes that may meet anything, and count them."""
    queued = 0
    for lane in range(_LANES):
        is_by_wall = not is_open(floor, _corners(block.corners, lane))
        block.is_by_wall[lane], block.queue[queued] = is_by_wall, lane
        queued += block.is_driven[lane] & (is_by_wall | (block.suspects[lane] != 0))
    return queued


@inner
def _solve(block: Record, lane: int, is_first: bool, floor: OpenFloor, walls: Records, others: Floats) -> None:
    """Bring a lane back to where its leg is first stopped, if it is. One that starts in an overlap stays there."""
    sizes, leg, suspects = _sizes(block, lane), _leg(block.leg, lane), block.suspects[lane]
    box, time, stop, under = _box(block.start, lane, sizes), block.time[lane], NOTHING, NOTHING
    motion = Motion(box.x, box.y, block.motion[0, lane], block.motion[1, lane], block.motion[2, lane])
    if block.is_by_wall[lane]:
        if is_first and not is_open(floor, _corners(block.first_corners, lane)):
            under = wall_overlapped(walls, box)
        bounds = swept_bounds(box, _box(block.end, lane, sizes), motion, sizes.radius)
        time, stop = wall_contact(walls, box, motion, bounds, span_of(motion, box), time)
    while suspects and under == NOTHING:
        row, suspects = trailing_zeros(suspects), suspects & (suspects - 1)
        other = other_box(sizes, others, row)
        if is_first and overlaps(box, other):
            under = row
        if motion.half_turn:
            root = linked_box_time(box, span_of(motion, box), other, motion, time)
        else:
            root = sliding_time(box, other, motion, time)
        if comes_first(root, time, stop):
            time, stop = root, row
    if under != NOTHING:
        time, stop = 0.0, under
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
