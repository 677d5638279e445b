"""The compiled entries for one move, or one leg: the checks of its numbers, its legs (A12) and its report."""

import math

from auriga.geometry.kernel.arrays import (
    INVALID,
    NO_LEG,
    NO_ROW,
    NO_WALLS,
    NOBODY,
    NOTHING,
    Floats,
    Ints,
    Legs,
    Records,
    Report,
    Row,
    Sizes,
    Stop,
)
from auriga.geometry.kernel.columns import move_of, row_in, sizes_of, write
from auriga.geometry.kernel.compiled import compiled, inner, linked
from auriga.geometry.kernel.legs import linked_drive
from auriga.geometry.kernel.touching import linked_contact_point
from auriga.geometry.path import MOST_TILT, MOST_TURN
from auriga.geometry.pose import FARTHEST

REFUSED: Report = (math.nan, math.nan, math.nan, INVALID, 0.0, math.nan, math.nan)


@inner
def legs_of(sizes: Sizes, move: Row) -> Legs:
    """A12, for a move as `Sweeper.row` gives it."""
    length, turn, slide, tilt, extra, straighten = move
    way, length = -1.0 if length < 0 else 1.0, abs(length)
    first, last, begun = math.sqrt(sizes.long * sizes.long + slide * slide), sizes.long + extra, 1.0
    if last < 0:
        kept = max(1 + last / length, 0.0) if length else 0.0
        begun = min(max(1 + (last + length) / first, 0.0), 1.0)
        length, turn, last = length * kept, turn * kept, 0.0
    ahead, first = sizes.long * begun, first * begun
    if not turn:  # One straight leg costs less than two or three.
        length, last = length + last, 0.0
        if not (slide or tilt):
            length, ahead, first = 0.0, length + first, length + first
    swing = abs(math.radians(tilt)) * sizes.radius
    return (
        (way * ahead, slide * begun, 0.0, first),
        (0.0, 0.0, tilt, swing),
        (way * length, 0.0, turn, length),
        (way * last, 0.0, 0.0, last),
        (0.0, 0.0, -tilt * straighten, swing * straighten),
    )


@inner
def is_valid_move(x: float, y: float, heading: float, move: Row) -> bool:
    length, turn, slide, tilt, extra, straighten = move
    valid = (abs(turn) <= MOST_TURN) & (abs(tilt) <= MOST_TILT) & ((straighten == 0) | (straighten == 1))
    valid &= (abs(x) <= FARTHEST) & (abs(y) <= FARTHEST) & (abs(heading) <= FARTHEST)
    return valid & (abs(length) <= FARTHEST) & (abs(slide) <= FARTHEST) & (abs(extra) <= FARTHEST)


@inner
def is_valid_other(x: float, y: float, heading: float) -> bool:
    """One that is off the table has NaN for its x."""
    return math.isnan(x) | (abs(x) + abs(y) + abs(heading) <= 3 * FARTHEST)


@inner
def is_valid(others: Floats, x: float, y: float, heading: float, move: Row) -> bool:
    """Sizes are checked in Python."""
    valid = is_valid_move(x, y, heading, move)
    for row in range(len(others)):
        valid &= is_valid_other(others[row, 0], others[row, 1], others[row, 2])
    return valid


@inner
def with_contact(sizes: Sizes, walls: Records, others: Floats, found: Stop) -> Report:
    (x, y, heading, stop, share), at_x, at_y = found, math.nan, math.nan
    if stop != NOTHING:
        at_x, at_y = linked_contact_point(sizes, walls, others, x, y, heading, stop, share)
    return x, y, heading, stop, share, at_x, at_y


@compiled
def sweep_move(sizes: Sizes, walls: Records, others: Floats, x: float, y: float, heading: float, move: Row) -> Report:
    """Drive a move that nobody has checked yet, and find its point of contact too."""
    if not is_valid(others, x, y, heading, move):
        return REFUSED
    return with_contact(sizes, walls, others, linked_drive(sizes, walls, others, x, y, heading, legs_of(sizes, move)))


linked_sweep_move = linked(sweep_move, Sizes(0.0, 0.0, 0.0), NO_WALLS, NOBODY, 0.0, 0.0, 0.0, NO_ROW)


@compiled
def sweep_each(
    walls: Records, groups: Floats, sizes: Floats, starts: Floats, moves: Floats, numbers: Floats, stops: Ints
) -> None:
    """Drive each move among its own group of others, or all among one. A `Report` fills `numbers` and `stops`."""
    for row in range(len(moves)):
        x, y, heading, others = starts[row, 0], starts[row, 1], starts[row, 2], groups[row_in(groups, row)]
        found = linked_sweep_move(sizes_of(sizes, row), walls, others, x, y, heading, move_of(moves, row))
        write(found, row, numbers, stops)


@compiled
def sweep_leg(
    sizes: Sizes, walls: Records, others: Floats, x: float, y: float, heading: float, leg: tuple[float, float, float]
) -> Report:
    legs = ((leg[0], leg[1], leg[2], 1.0), NO_LEG, NO_LEG, NO_LEG, NO_LEG)
    return with_contact(sizes, walls, others, linked_drive(sizes, walls, others, x, y, heading, legs))
