"""The models are drawn for a 60 × 30 chariot whose horses are the front 36, and then stretched to the set's own."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from auriga.core.values import replace
from auriga.geometry.templates import ChariotSize
from auriga.scene.motion import between
from auriga.scene.shapes import Figure, Line, Point, Polygon

Stroke = Polygon | Line

WOOD, PALE_WOOD, IRON, BRONZE, LEATHER = "#4a3018", "#e9cf9c", "#2a1c10", "#c98f3c", "#3a2412"
JOIN = -6
"""Where the car ends and the horses begin."""


class Stretch(NamedTuple):
    along: float
    across: float

    @classmethod
    def of_horses(cls, size: ChariotSize) -> "Stretch":
        return cls(size.horses / 36, size.width / 30)

    @classmethod
    def of_car(cls, size: ChariotSize) -> "Stretch":
        return cls((size.length - size.horses) / 24, size.width / 30)

    def figure(self, strokes: Iterable[Stroke]) -> Figure:
        return Figure(
            replace(
                each,
                points=tuple((x * self.along, y * self.across) for x, y in each.points),
                width=each.width * min(self),
            )
            for each in strokes
        )


def resized(point: Point, size: ChariotSize) -> Point:
    """A point of the whole chariot."""
    x, y = point
    stretch = Stretch.of_horses(size) if x > JOIN else Stretch.of_car(size)
    return size.length / 2 - size.horses + (x - JOIN) * stretch.along, y * stretch.across


def mirrored(half: Sequence[Point]) -> tuple[Point, ...]:
    """An outline, from its left half."""
    return (*half, *((x, -y) for x, y in reversed(half)))


def smoothed(corners: Sequence[Point]) -> tuple[Point, ...]:
    """An outline with each corner cut off, by Chaikin's method."""
    sides = zip(corners, (*corners[1:], corners[0]), strict=True)
    return tuple(between(start, end, share) for start, end in sides for share in (0.25, 0.75))
