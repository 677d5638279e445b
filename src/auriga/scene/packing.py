"""Packing rectangles onto as few sheets as is easily done (the method of maximal rectangles)."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from auriga.scene.shapes import Bounds

_SLACK = 1e-6


class Spot(NamedTuple):
    sheet: int
    bounds: Bounds
    turned: bool
    """Whether the rectangle lies a quarter turn round."""


def pack(sizes: Sequence[tuple[float, float]], room: Bounds, gap: float) -> list[Spot]:
    """A spot for each width and height, in order, each as early and as high as it fits. None may exceed the room.

    >>> [spot.sheet for spot in pack([(6, 6), (6, 6), (10, 3)], Bounds(0, 0, 10, 10), gap=1)]
    [0, 1, 0]
    """
    whole = Bounds(room.left, room.bottom - gap, room.right + gap, room.top)
    sheets: list[list[Bounds]] = []
    """The largest free rectangles of each."""
    spots = []
    for width, height in sizes:
        for sheet, free in enumerate([*sheets, [whole]]):
            if fits := list(_fits(free, width + gap, height + gap)):
                _height, turned, _left, taken = min(fits)
                sheets[sheet : sheet + 1] = [_without(free, taken)]
                spots.append(Spot(sheet, Bounds(taken.left, taken.bottom + gap, taken.right - gap, taken.top), turned))
                break
        else:
            raise ValueError(f"{width} × {height} does not fit into {room}")
    return spots


def _fits(free: list[Bounds], width: float, height: float) -> Iterator[tuple[float, bool, float, Bounds]]:
    for space in free:
        for turned, (across, down) in enumerate(((width, height), (height, width))):
            if across <= space.width + _SLACK and down <= space.height + _SLACK:
                taken = Bounds(space.left, space.top - down, space.left + across, space.top)
                yield round(-taken.bottom, 3), bool(turned), space.left, taken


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
