"""A compiled forecast of who will be level with whom (A18), for scanning pivots and for the bots' search.

In a borderline case it says no. pymunk still decides whether an attack is allowed.
"""

from auriga.geometry.kernel.arrays import Floats, Sizes
from auriga.geometry.kernel.boxes import Box, box_overlap, chariot_box
from auriga.geometry.kernel.compiled import compiled, inner
from auriga.geometry.level import MOST_ANGLE

_MARGIN = 0.01


@inner
def is_level(
    sizes: Sizes, x: float, y: float, heading: float, at_x: float, at_y: float, at: float, back: float, front: float
) -> bool:
    """Whether a part of another chariot, from `back` to `front` of its centre, is in one of a chariot's zones."""
    if not abs(at_x - x) + abs(at_y - y) < 6 * sizes.radius or abs((at - heading + 180) % 360 - 180) > MOST_ANGLE:
        return False
    own, whole = chariot_box(sizes, x, y, heading), chariot_box(sizes, at_x, at_y, at)
    middle = (back + front) / 2
    part = Box(
        whole.x + middle * whole.cos, whole.y + middle * whole.sin, whole.cos, whole.sin, front - middle, own.wide
    )
    for out in (2 * own.wide, -2 * own.wide):
        if box_overlap(Box(x - out * own.sin, y + out * own.cos, own.cos, own.sin, own.long, own.wide), part) > _MARGIN:
            return True
    return False


@compiled
def level_pivots(sizes: Sizes, own: Floats, other: Floats, back: float, front: float, low: int, high: int) -> int:
    """The whole degrees from `low` to `high` by which a pivot brings a part into reach, as bits from the lowest."""
    bits = 0
    for pivot in range(low, high + 1):
        if is_level(sizes, own[0], own[1], own[2] + pivot, other[0], other[1], other[2], back, front):
            bits |= 1 << (pivot - low)
    return bits
