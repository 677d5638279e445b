"""Where a chariot stands. Lengths are millimetres, and angles degrees, anticlockwise from +x."""

import math
from typing import Annotated

from msgspec import Meta

from auriga.core.errors import BadInput
from auriga.core.i18n import _
from auriga.core.values import Value

Point = tuple[float, float]

TOUCH = 0.001
"""A13: an overlap up to this deep is only a touch."""
DEPTH = TOUCH + 1e-7
"""Slightly more than a touch, so that an overlap of exactly `TOUCH` passes however it is rounded."""
FARTHEST = 1e6

Coordinate = Annotated[float, Meta(ge=-FARTHEST, le=FARTHEST)]


def normal(heading: float) -> float:
    """The same heading, from 0 up to but not including 360."""
    # Twice, because a tiny negative angle comes back as 360.0.
    return heading % 360 % 360


def turn_between(heading: float, other: float) -> float:
    """The shortest turn from one heading to another; left is positive.

    >>> turn_between(350, 20)
    30
    """
    return (other - heading + 180) % 360 - 180


class Pose(Value, frozen=True, array_like=True):
    """A chariot's centre and heading; `[x, y, heading]` in JSON.

    >>> Pose(0, 0, 350).turned(30)
    Pose(x=0, y=0, heading=20)
    """

    x: Coordinate
    y: Coordinate
    heading: Coordinate

    @property
    def centre(self) -> Point:
        return self.x, self.y

    def point(self, forward: float, left: float = 0.0) -> Point:
        """The point of the table that lies so far ahead of the centre, and so far to its left."""
        angle = math.radians(self.heading)
        cos, sin = math.cos(angle), math.sin(angle)
        return self.x + forward * cos - left * sin, self.y + forward * sin + left * cos

    def local(self, point: Point) -> Point:
        """How far ahead of the centre a point of the table lies, and how far to its left."""
        angle = math.radians(self.heading)
        cos, sin = math.cos(angle), math.sin(angle)
        x, y = point[0] - self.x, point[1] - self.y
        return x * cos + y * sin, y * cos - x * sin

    def moved(self, forward: float, left: float = 0.0) -> "Pose":
        return Pose(*self.point(forward, left), self.heading)

    def turned(self, degrees: float) -> "Pose":
        return Pose(self.x, self.y, normal(self.heading + degrees))

    def distance_to(self, other: "Pose") -> float:
        return math.hypot(other.x - self.x, other.y - self.y)


def not_poses() -> BadInput:
    """The error for a script that gives plain lists."""
    return BadInput(_("Give each chariot as Pose(x, y, heading)."))
