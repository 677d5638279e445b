"""The pieces that walls are made of, straight or round, and those that run round an outline or a disc."""

import cmath
import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from auriga.core.values import Value, replace
from auriga.geometry.arena.model import Outline, Spina
from auriga.geometry.pose import Point

SHORTEST = 1e-6
"""Corners that are nearer than this are one corner."""
_SHORTEST_ARC = 0.01
"""A rounding that is shorter than this, or has a smaller radius, is a sharp corner."""


class Piece(Value, frozen=True, gc=False):
    """A straight line, or an arc of half a turn at most. Its points are complex numbers, x + yj."""

    start: complex
    end: complex
    turn: float = 0.0
    """In radians; left is positive."""
    centre: complex = 0j

    @property
    def radius(self) -> float:
        return abs(self.start - self.centre) if self.turn else 0.0

    @property
    def length(self) -> float:
        return self.radius * abs(self.turn) if self.turn else abs(self.end - self.start)

    def point_at(self, share: float) -> complex:
        if self.turn:
            return self.centre + (self.start - self.centre) * cmath.rect(1, self.turn * share)
        return self.start + (self.end - self.start) * share

    def direction_at(self, share: float) -> complex:
        """The way that it runs there, of length 1."""
        if self.turn:
            return unit((self.point_at(share) - self.centre) * 1j * self.turn)
        return unit(self.end - self.start)

    def reversed(self) -> "Piece":
        return Piece(self.end, self.start, -self.turn, self.centre)

    def farthest(self, direction: complex) -> complex:
        """Its point that lies furthest in a direction."""
        bulge = self.point_at(self.nearest_share(self.centre + direction)) if self.turn else self.start
        return max((bulge, self.start, self.end), key=lambda point: (point / direction).real)

    def nearest_share(self, point: complex) -> float:
        """How far along it, from 0 to 1, it is nearest to a point."""
        if self.turn:
            share = 0.5 + cmath.phase((point - self.centre) / (self.point_at(0.5) - self.centre)) / self.turn
        else:
            share = ((point - self.start) / (self.end - self.start)).real
        return min(max(share, 0.0), 1.0)


class Vertex(Value, frozen=True, gc=False):
    """A corner of an outline, between its two sides."""

    number: int
    """In the outline as it was given, from 1."""
    at: complex
    radius: float
    arriving: complex
    """The direction of the side before it, of length 1."""
    side: complex
    """From here to the next corner."""

    @property
    def turn(self) -> float:
        return cmath.phase(self.side / self.arriving)

    @property
    def taken(self) -> float:
        """How much of each side its rounding takes up."""
        if not self.radius:
            return 0.0
        leaving = unit(self.side)
        return self.radius * abs(leaving - self.arriving) / max(abs(leaving + self.arriving), 1e-12)


def as_point(point: complex) -> Point:
    return point.real, point.imag


def unit(vector: complex) -> complex:
    return vector / abs(vector)


def vertices(outline: Outline) -> list[Vertex]:
    """A corner that repeats the one before it is left out, as is a last one that repeats the first."""
    kept: list[tuple[int, complex, float]] = []
    for number, (x, y, radius) in enumerate(outline, 1):
        at = complex(x, y)
        if kept and abs(at - kept[-1][1]) < SHORTEST:
            kept[-1] = (*kept[-1][:2], max(radius, kept[-1][2]))
        else:
            kept.append((number, at, radius))
    while len(kept) > 1 and abs(kept[0][1] - kept[-1][1]) < SHORTEST:
        kept[0] = (*kept[0][:2], max(kept[0][2], kept.pop()[2]))
    if len(kept) < 2:
        return []
    return [
        Vertex(number, at, radius, unit(at - kept[index - 1][1]), kept[(index + 1) % len(kept)][1] - at)
        for index, (number, at, radius) in enumerate(kept)
    ]


@lru_cache(maxsize=8)
def around_outline(outline: Outline) -> Sequence[Piece]:
    """In the outline's own order. Roundings that do not fit are made smaller, so that a faulty arena can be drawn."""
    corners = vertices(outline)
    taken = [corner.taken for corner in corners]
    fits = [
        abs(corner.side) / max(taken[index] + taken[(index + 1) % len(corners)], abs(corner.side))
        for index, corner in enumerate(corners)
    ]
    joints = []
    for index, corner in enumerate(corners):
        scale = min(fits[index - 1], fits[index])
        radius, back, turn = corner.radius * scale, taken[index] * scale, corner.turn
        if min(radius, radius * abs(turn)) < _SHORTEST_ARC:
            joints.append(Piece(corner.at, corner.at))
        else:
            start, end = corner.at - corner.arriving * back, corner.at + unit(corner.side) * back
            joints.append(Piece(start, end, turn, start + corner.arriving * 1j * math.copysign(radius, turn)))
    return list(_joined(joints))


def around_disc(centre: complex, radius: float) -> list[Piece]:
    """Anticlockwise, from the lowest point."""
    bottom, top = centre - radius * 1j, centre + radius * 1j
    return [Piece(bottom, top, math.pi, centre), Piece(top, bottom, math.pi, centre)]


def around_sections(spina: Spina) -> list[Piece]:
    """Anticlockwise round a spina's two ends, and the straight sides that touch both."""
    centre, along = complex(*spina.centre), cmath.rect(1, math.radians(spina.angle))
    near, far = centre - along * spina.length / 2, centre + along * spina.length / 2
    near_radius, far_radius = spina.radii
    if abs(far_radius - near_radius) + _SHORTEST_ARC >= spina.length:
        return around_disc(far, far_radius) if far_radius > near_radius else around_disc(near, near_radius)
    taper = math.asin((near_radius - far_radius) / spina.length)
    left, right = along * 1j * cmath.rect(1, -taper), along * -1j * cmath.rect(1, taper)
    ends = [
        *_round_end(far, far_radius, (right, along, left), math.pi - 2 * taper),
        *_round_end(near, near_radius, (left, -along, right), math.pi + 2 * taper),
    ]
    return list(_joined(ends))


def _round_end(centre: complex, radius: float, directions: Sequence[complex], turn: float) -> list[Piece]:
    start, tip, end = (centre + radius * direction for direction in directions)
    if turn <= math.pi:
        return [Piece(start, end, turn, centre)]
    return [Piece(start, tip, turn / 2, centre), Piece(tip, end, turn / 2, centre)]


def _joined(joints: Sequence[Piece]) -> Iterator[Piece]:
    """Arcs, and points, with straight pieces between them. Each piece ends exactly where the next one starts."""
    starts = []
    for joint, following in zip(joints, (*joints[1:], *joints[:1]), strict=True):
        starts += [joint] if joint.turn else []
        starts += [Piece(joint.end, following.start)] if abs(following.start - joint.end) >= SHORTEST / 2 else []
    for piece, following in zip(starts, (*starts[1:], *starts[:1]), strict=True):
        yield replace(piece, end=following.start)
