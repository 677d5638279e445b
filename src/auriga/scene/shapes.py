"""A picture as plain data. The window, the SVG, the PNG and the printed page all draw these shapes.

x runs right and y up, angles are degrees anticlockwise, and every size is in the picture's own units.
Later shapes cover earlier ones. A colour is `#rrggbb`, or `#rrggbbaa` to let what is below show through.
"""

import math
from collections.abc import Hashable, Iterable
from typing import Literal, NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

Point = tuple[float, float]
Colour = str
Font = Literal["regular", "bold", "title"]
Align = Literal["left", "centre", "right"]


class Polygon(Struct, frozen=True):
    points: tuple[Point, ...]
    fill: Colour | None
    stroke: Colour | None = None
    width: float = 1
    holes: tuple[tuple[Point, ...], ...] = ()


class Circle(Struct, frozen=True):
    centre: Point
    radius: float
    fill: Colour | None
    stroke: Colour | None = None
    width: float = 1


class Line(Struct, frozen=True):
    """An open line through points, with square-cut ends."""

    points: tuple[Point, ...]
    colour: Colour
    width: float = 1
    dash: float = 0
    """The length of each dash and each gap; 0 for an unbroken line."""


class Text(Struct, frozen=True):
    """One line of text. `at` is halfway up its capitals."""

    text: str
    at: Point
    size: float
    colour: Colour
    align: Align = "centre"
    font: Font = "regular"
    angle: float = 0


class Figure:
    """Shapes that are drawn often: a board, a playing piece, a card.

    The window prepares a figure once and knows it again by identity. So build it once, keep it (in an
    attribute, or with `functools.cache`), and `place` it in each frame: that costs next to nothing.
    """

    __slots__ = ("__weakref__", "shapes")

    def __init__(self, shapes: Iterable["Shape"]) -> None:
        self.shapes = tuple(shapes)

    def place(self, at: Point = (0, 0), angle: float = 0, scale: float = 1, opacity: float = 1) -> "Placed":
        return Placed(self, at, angle, scale, opacity)


class Placed(Struct, frozen=True):
    """A figure, scaled and turned about its origin and then moved."""

    figure: Figure
    at: Point = (0, 0)
    angle: float = 0
    scale: float = 1
    opacity: float = 1

    def point(self, local: Point) -> Point:
        """Where a point of the figure ends up."""
        turn = math.radians(self.angle)
        cos, sin = math.cos(turn) * self.scale, math.sin(turn) * self.scale
        return self.at[0] + local[0] * cos - local[1] * sin, self.at[1] + local[0] * sin + local[1] * cos

    def inside(self, outer: "Placed") -> "Placed":
        """This placing as seen from outside the figure that holds it."""
        angle, scale = self.angle + outer.angle, self.scale * outer.scale
        return Placed(self.figure, outer.point(self.at), angle, scale, self.opacity * outer.opacity)


Shape = Polygon | Circle | Line | Text | Placed


class Bounds(NamedTuple):
    """An upright rectangle."""

    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> Self:
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @classmethod
    def centred(cls, centre: Point, width: float, height: float) -> Self:
        x, y = centre
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2

    @property
    def corners(self) -> tuple[Point, ...]:
        left, bottom, right, top = self
        return (left, bottom), (right, bottom), (right, top), (left, top)

    def grown(self, margin: float) -> "Bounds":
        return Bounds(self.left - margin, self.bottom - margin, self.right + margin, self.top + margin)

    def moved(self, by: Point) -> "Bounds":
        return Bounds(self.left + by[0], self.bottom + by[1], self.right + by[0], self.top + by[1])

    def within(self, other: "Bounds") -> "Bounds":
        """The part that is inside another; its width or height is negative if there is none."""
        return Bounds(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def fitted_into(self, room: "Bounds") -> tuple[Point, float]:
        """The origin and scale at which this rectangle is as large as it can be in the middle of another."""
        scale = min(room.width / self.width, room.height / self.height)
        return (room.centre[0] - self.centre[0] * scale, room.centre[1] - self.centre[1] * scale), scale

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.bottom <= point[1] <= self.top


class Area(Struct, frozen=True):
    """A part of a picture that answers to the pointer and the keyboard. Later areas cover earlier ones."""

    target: Hashable
    """What gestures call it; unique on its page."""
    points: tuple[Point, ...]
    tip: str = ""
    """Shown while it is pointed at."""
    grip: bool = False
    """Dragging it gives `Grab`, `Drag` and `Release`. Dragging anything else pans the view."""
    carry: Figure | None = None
    """Dragging it carries this figure under the pointer, and ends in a `Drop`."""
    focusable: bool = True
    """Whether Tab and the arrow keys stop at it."""

    @property
    def centre(self) -> Point:
        return Bounds.around(self.points).centre

    def moved(self, by: Point) -> "Area":
        return replace(self, points=tuple((x + by[0], y + by[1]) for x, y in self.points))

    def holds(self, point: Point) -> bool:
        x, y = point
        inside = False
        for (x1, y1), (x2, y2) in zip(self.points, (*self.points[1:], self.points[0]), strict=True):
            if (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
                inside = not inside
        return inside


class Scene(Struct, frozen=True):
    bounds: Bounds
    """What must be in sight. Moving it from frame to frame scrolls the picture."""
    shapes: tuple[Shape, ...]
    areas: tuple[Area, ...] = ()
    background: Colour = "#1d1815"
    """What lies beyond the shapes."""

    def under(self, shapes: Iterable[Shape], areas: Iterable[Area] = ()) -> "Scene":
        """This scene with more laid over it."""
        return Scene(self.bounds, (*self.shapes, *shapes), (*self.areas, *areas), self.background)

    def area_at(self, point: Point) -> Area | None:
        return next((area for area in reversed(self.areas) if area.holds(point)), None)
