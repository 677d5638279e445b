"""Packing rectangles onto as few sheets as is easily done (the method of maximal rectangles)."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from auriga.scene.shapes import Bounds, Point

_SLACK = 1e-6
_OPEN_SHEETS = (2, 30)
"""How many sheets back a gap may be filled. Like pieces stay together, unless parting them saves a sheet."""


class Spot(NamedTuple):
    sheet: int
    bounds: Bounds
    turned: bool
    """Whether the rectangle lies a quarter turn round."""

    def placing(self, rectangle: Bounds) -> tuple[Point, float]:
        """The origin and the angle that bring the rectangle that was packed to this spot."""
        (x, y), (to_x, to_y) = rectangle.centre, self.bounds.centre
        return ((to_x + y, to_y - x), 90) if self.turned else ((to_x - x, to_y - y), 0)


def pack(sizes: Sequence[tuple[float, float]], room: Bounds, gap: float) -> list[Spot]:
    """A spot for each width and height, in order. None may exceed the room.

    >>> [spot.sheet for spot in pack([(6, 6), (6, 6), (10, 3)], Bounds(0, 0, 10, 10), gap=1)]
    [0, 1, 0]
    """
    given = range(len(sizes))
    queues = [given, *(sorted(given, key=lambda n: -measure(sizes[n])) for measure in (math.prod, min, max))]
    ways = (
        _pack(sizes, queue, room, gap, order, back)
        for queue in queues
        for back in (_OPEN_SHEETS if queue is given else _OPEN_SHEETS[-1:])
        for order in (_by_rows, _by_columns)
    )
    return min(ways, key=lambda spots: max((spot.sheet for spot in spots), default=0))


def _by_rows(spot: Spot) -> tuple[float, ...]:
    return round(-spot.bounds.bottom, 3), spot.turned, spot.bounds.left


def _by_columns(spot: Spot) -> tuple[float, ...]:
    return round(spot.bounds.right, 3), spot.turned, -spot.bounds.top


def _pack(
    sizes: Sequence[tuple[float, float]],
    queue: Sequence[int],
    room: Bounds,
    gap: float,
    order: Callable[[Spot], tuple[float, ...]],
    back: int,
) -> list[Spot]:
    whole = Bounds(room.left, room.bottom - gap, room.right + gap, room.top)
    sheets: list[list[Bounds]] = []
    """The largest free rectangles of each."""
    spots = {}
    for number in queue:
        width, height = sizes[number]
        for sheet, free in list(enumerate([*sheets, [whole]]))[-back - 1 :]:
            if fits := list(_fits(sheet, free, width + gap, height + gap)):
                _sheet, taken, turned = min(fits, key=order)
                sheets[sheet : sheet + 1] = [_without(free, taken)]
                spots[number] = Spot(sheet, taken._replace(bottom=taken.bottom + gap, right=taken.right - gap), turned)
                break
        else:
            raise ValueError(f"{width} × {height} does not fit into {room}")
    return [spots[number] for number in range(len(sizes))]


def _fits(sheet: int, free: list[Bounds], width: float, height: float) -> Iterator[Spot]:
    for space in free:
        for turned, (across, down) in enumerate(((width, height), (height, width))):
            if across <= space.width + _SLACK and down <= space.height + _SLACK:
                taken = Bounds(space.left, space.top - down, space.left + across, space.top)
                yield Spot(sheet, taken, bool(turned))


def _without(free: list[Bounds], taken: Bounds) -> list[Bounds]:
    parts: dict[Bounds, None] = {}
    for space in free:
        left, bottom, right, top = space
        if taken.left >= right or taken.right <= left or taken.bottom >= top or taken.top <= bottom:
            parts[space] = None
            continue
        around = (
            Bounds(left, bottom, taken.left, top),
            Bounds(taken.right, bottom, right, top),
            Bounds(left, bottom, right, taken.bottom),
            Bounds(left, taken.top, right, top),
        )
        parts |= dict.fromkeys(part for part in around if min(part.width, part.height) > 1)
    return [part for part in parts if not any(other != part and _inside(part, other) for other in parts)]


def _inside(part: Bounds, other: Bounds) -> bool:
    return other.holds((part.left, part.bottom)) and other.holds((part.right, part.top))
