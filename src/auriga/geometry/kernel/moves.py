"""The compiled entries for one move, or one leg: the checks of its numbers, its legs (A12) and its report."""

import math

from auriga.geometry.kernel.arrays import INVALID, NO_LEG, NOTHING, Floats, Legs, Records, Report, Row, Sizes, Stop
from auriga.geometry.kernel.compiled import compiled, inner
from auriga.geometry.kernel.legs import linked_drive
from auriga.geometry.kernel.touching import linked_contact_point
from auriga.geometry.pose import FARTHEST

REFUSED: Report = (math.nan, math.nan, math.nan, INVALID, 0.0, math.nan, math.nan)


@inner
def legs_of(sizes: Sizes, move: Row) -> Legs:
    """A12, for a move as `Sweeper.row` gives it."""
    length, turn, slide, tilt, extra, straighten = move
    first, last, begun = math.sqrt(sizes.long * sizes.long + slide * slide), sizes.long + extra, 1.0
    if last < 0:
        kept = max(1 + last / length, 0.0) if length else 0.0
        begun = min(max(1 + (last + length) / first, 0.0), 1.0)
        length, turn, last = length * kept, turn * kept, 0.0
    ahead, first = sizes.long * begun, first * begun
    if not turn:  # One straight leg costs less than two or three.
        length, last = length + last, 0.0
        if not (slide or tilt):
            length, ahead, first = length + first, 0.0, 0.0
    swing = abs(math.radians(tilt)) * sizes.radius
    return (
        (ahead, slide * begun, 0.0, first),
        (0.0, 0.0, tilt, swing),
        (length, 0.0, turn, length),
        (last, 0.0, 0.0, last),
        (0.0, 0.0, -tilt * straighten, swing * straighten),
    )


@inner
def is_valid(others: Floats, x: float, y: float, heading: float, move: Row) -> bool:
    length, turn, slide, tilt, extra, straighten = move
    valid = (length >= 0) & (abs(turn) <= 180) & (abs(tilt) <= 180) & ((straighten == 0) | (straighten == 1))
    for number in (x, y, heading, length, slide, extra):
        valid &= abs(number) <= FARTHEST
    for row in range(len(others)):
        size = abs(others[row, 0]) + abs(others[row, 1]) + abs(others[row, 2])
        valid &= math.isnan(others[row, 0]) | (size <= 3 * FARTHEST)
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


@compiled
def sweep_leg(
    sizes: Sizes, walls: Records, others: Floats, x: float, y: float, heading: float, leg: tuple[float, float, float]
) -> Report:
    legs = ((leg[0], leg[1], leg[2], 1.0), NO_LEG, NO_LEG, NO_LEG, NO_LEG)
    return with_contact(sizes, walls, others, linked_drive(sizes, walls, others, x, y, heading, legs))
