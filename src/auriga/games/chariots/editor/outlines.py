"""Changing an outline. Each change keeps the roundings small enough to fit on their sides."""

import cmath
import math

from auriga.core.values import put
from auriga.geometry.arena.model import Corner, Outline, Spina
from auriga.geometry.arena.pieces import SHORTEST, as_point, unit
from auriga.scene.shapes import Bounds, Point


def neat(number: float) -> float:
    """As it should stand in a file."""
    return round(number, 2) + 0.0


def corner_at(outline: Outline, index: int) -> complex:
    """The index may run past either end."""
    return complex(*outline[index % len(outline)][:2])


def bounds_of(outline: Outline) -> Bounds:
    xs, ys, _radii = zip(*outline, strict=True)
    return Bounds(min(xs), min(ys), max(xs), max(ys))


def turn_at(outline: Outline, index: int) -> float:
    """In radians; left is positive."""
    before, here, after = (corner_at(outline, index + step) for step in (-1, 0, 1))
    return cmath.phase((after - here) / (here - before)) if min(abs(after - here), abs(here - before)) > SHORTEST else 0


def inwards(outline: Outline, index: int) -> complex:
    """The way from a corner to the middle of its rounding, of length 1."""
    arriving = corner_at(outline, index) - corner_at(outline, index - 1)
    turn = turn_at(outline, index)
    return unit(arriving or 1) * cmath.rect(1, turn / 2 + math.copysign(math.pi / 2, turn))


def most_rounding(outline: Outline, index: int) -> float:
    """The largest radius that a corner has room for, beside its neighbours' roundings."""
    here = corner_at(outline, index)
    room = min(abs(corner_at(outline, other) - here) - _taken(outline, other) for other in (index - 1, index + 1))
    return _rounded_down(max(room, 0) / max(math.tan(abs(turn_at(outline, index)) / 2), 0.02))


def with_rounding(outline: Outline, index: int, radius: float) -> Outline:
    x, y, _radius = outline[index]
    return put(outline, index, (x, y, radius))


def with_corner_at(outline: Outline, index: int, point: Point) -> Outline:
    return _refitted(put(outline, index, (neat(point[0]), neat(point[1]), outline[index][2])), index)


def with_corner_after(outline: Outline, index: int) -> Outline:
    """A sharp one, in the middle of the side's straight part."""
    x, y = middle_of_side(outline, index)
    return _refitted((*outline[: index + 1], (neat(x), neat(y), 0.0), *outline[index + 1 :]), index + 1)


def without_corner(outline: Outline, index: int) -> Outline:
    return _refitted(outline[:index] + outline[index + 1 :], index)


def middle_of_side(outline: Outline, index: int) -> Point:
    """Of the straight part of the side that leaves a corner."""
    start, end = corner_at(outline, index), corner_at(outline, index + 1)
    shift = (_taken(outline, index) - _taken(outline, index + 1)) / 2
    return as_point((start + end) / 2 + unit(end - start or 1) * shift)


def transformed(outline: Outline, by: Point = (0, 0), degrees: float = 0, scale: Point = (1, 1)) -> Outline:
    """Stretched and turned about the middle of its corners, and then moved."""
    centre, turn = complex(*bounds_of(outline).centre), cmath.rect(1, math.radians(degrees))

    def placed(x: float, y: float, radius: float) -> Corner:
        at = centre + complex(*by) + complex((x - centre.real) * scale[0], (y - centre.imag) * scale[1]) * turn
        return neat(at.real), neat(at.imag), radius

    moved = tuple(placed(*corner) for corner in outline)
    return moved if not degrees and scale == (1, 1) else _refitted(moved)


def outline_of(spina: Spina) -> Outline:
    """A spina of sections as four rounded corners, with the same walls."""
    near, far = spina.radii
    length = max(spina.length, abs(near - far) * 1.01)
    taper = math.asin((near - far) / length) if length else 0.0
    ends = [(-length / 2 - near, near, taper), (length / 2 + far, far, -taper)]
    corners = [
        (*map(neat, spina.frame.point(along, side * radius * math.tan(math.pi / 4 + lean / 2))), radius)
        for (along, radius, lean), sides in zip(ends, ((1, -1), (-1, 1)), strict=True)
        for side in sides
    ]
    return _refitted(tuple((x, y, radius) for x, y, radius in corners))


def _taken(outline: Outline, index: int) -> float:
    """How much of each side a corner's rounding takes up."""
    radius = outline[index % len(outline)][2]
    return radius and radius * math.tan(abs(turn_at(outline, index)) / 2)


def _rounded_down(radius: float) -> float:
    return math.floor(radius * 10 + 1e-6) / 10


def _refitted(outline: Outline, near: int | None = None) -> Outline:
    """With the roundings that overlap made smaller: all of them, or those that one corner bears on."""
    corners, count = list(outline), len(outline)
    for index in range(count) if near is None else range(near - 2, near + 2):
        side = abs(corner_at(outline, index + 1) - corner_at(outline, index))
        if (taken := _taken(outline, index) + _taken(outline, index + 1)) > side + SHORTEST:
            for end in (index % count, (index + 1) % count):
                x, y, radius = corners[end]
                corners[end] = x, y, min(radius, _rounded_down(outline[end][2] * side / taken))
    return tuple(corners)
