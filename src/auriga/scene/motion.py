"""The arithmetic of animation. `t` runs from 0 to 1."""

import math
from collections.abc import Sequence

from auriga.scene.shapes import Point


def eased(t: float) -> float:
    """Starting and stopping gently."""
    return t * t * (3 - 2 * t)


def slowing(t: float) -> float:
    """Starting at full speed, and stopping gently."""
    return t * (2 - t)


def phase(t: float, start: float, end: float) -> float:
    """How far on a part of a clip is, which lasts from one moment to another.

    >>> phase(0.1, 0.5, 1), phase(0.75, 0.5, 1)
    (0.0, 0.5)
    """
    return min(max((t - start) / (end - start), 0.0), 1.0)


def between(start: Point, end: Point, t: float) -> Point:
    return start[0] + (end[0] - start[0]) * t, start[1] + (end[1] - start[1]) * t


def turning(start: float, end: float, t: float) -> float:
    """A heading on the short way from one to another.

    >>> turning(350, 30, 0.5)
    370.0
    """
    return start + math.remainder(end - start, 360) * t


def along(points: Sequence[Point], t: float) -> Point:
    """A point on a path, taking equal time from each point to the next."""
    if len(points) == 1:
        return points[0]
    index = min(int(t * (len(points) - 1)), len(points) - 2)
    return between(points[index], points[index + 1], t * (len(points) - 1) - index)


def tumbling(face: int, t: float, sides: int = 6) -> int:
    """The face that a rolling die shows: others at first, and its own from a third of the way on."""
    return face if t >= 1 / 3 else (face + int(t * 21) * 5) % sides + 1
