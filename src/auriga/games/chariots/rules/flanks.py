"""A compiled forecast of who will be level with whom (A18), for scanning pivots and for the bots' search.

In a borderline case it says no. pymunk still decides whether an attack is allowed.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from auriga.games.chariots.rules.circus import Circus
from auriga.geometry.kernel.arrays import Floats, Sizes
from auriga.geometry.kernel.boxes import Box, box_overlap, chariot_box
from auriga.geometry.kernel.compiled import compiled, inner

_MARGIN = 0.01


class Flanks(NamedTuple):
    """A18 as compiled code takes it."""

    sizes: Sizes
    angle: float
    widths: float
    abreast: bool
    """Whether the two must also be abreast."""

    @classmethod
    def of(cls, circus: Circus) -> "Flanks":
        zones = circus.rules.zones
        return cls(circus.sweeper.sizes, zones.most_angle, zones.widths, circus.rules.attack_abreast)


@inner
def is_level(
    flanks: Flanks, x: float, y: float, heading: float, at_x: float, at_y: float, at: float, back: float, front: float
) -> bool:
    """Whether a part of another chariot, from `back` to `front` of its centre, is in one of a chariot's zones."""
    sizes, widths = flanks.sizes, flanks.widths
    is_near = abs(at_x - x) + abs(at_y - y) < 3 * (1 + widths) * sizes.radius
    if not is_near or abs((at - heading + 180) % 360 - 180) > flanks.angle:
        return False
    own, whole = chariot_box(sizes, x, y, heading), chariot_box(sizes, at_x, at_y, at)
    if flanks.abreast and not _are_abreast(own, whole):
        return False
    middle = (back + front) / 2
    part = Box(
        whole.x + middle * whole.cos, whole.y + middle * whole.sin, whole.cos, whole.sin, front - middle, own.wide
    )
    for out in ((1 + widths) * own.wide, -(1 + widths) * own.wide):
        zone = Box(x - out * own.sin, y + out * own.cos, own.cos, own.sin, own.long, widths * own.wide)
        if box_overlap(zone, part) > _MARGIN:
            return True
    return False


@inner
def _are_abreast(one: Box, other: Box) -> bool:
    cos, sin = one.cos * other.cos + one.sin * other.sin, one.cos * other.sin - one.sin * other.cos
    x, y, reach = other.x - one.x, other.y - one.y, one.long * (1 + abs(cos)) + one.wide * abs(sin)
    return max(abs(x * one.cos + y * one.sin), abs(x * other.cos + y * other.sin)) < reach - _MARGIN


def level_pivots(flanks: Flanks, own: Floats, other: Floats, span: tuple[float, float], pivots: range) -> list[bool]:
    """For each of some whole degrees, whether that pivot brings a part into reach. Being abreast comes before it."""
    found = np.empty(len(pivots), np.bool_)
    _try_pivots(flanks._replace(abreast=False), own, other, float(span[0]), float(span[1]), pivots.start, found)
    return list(found.tolist())


@compiled
def _try_pivots(
    flanks: Flanks, own: Floats, other: Floats, back: float, front: float, first: int, found: NDArray[np.bool_]
) -> None:
    for index in range(len(found)):
        heading = own[2] + (first + index)
        found[index] = is_level(flanks, own[0], own[1], heading, other[0], other[1], other[2], back, front)
