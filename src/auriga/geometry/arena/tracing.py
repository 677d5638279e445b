"""Tracing a polygon of many points as an outline of few corners, rounded with true arcs.

Each side of the outline is a *tangent* of the polygon, and each corner lies where one tangent meets the next. The
straights are taken first. A stretch that one rounded corner cannot follow is halved, and then every tangent that
turns out not to be needed is dropped.
"""

import cmath
import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Polygon

from auriga.geometry.arena.floor import ring_polygon
from auriga.geometry.arena.model import MOST_TABLE, Corner, Outline
from auriga.geometry.arena.pieces import vertices
from auriga.geometry.arena.walls import Wall

_SHARP = math.radians(25)
_MOST_TURN = math.radians(135)
"""Of a rounded corner. Beyond it, the corner would lie far from its arc."""
_LONG = 2.5
"""An edge that is so many times as long as the next is a straight."""


def traced(polygon: Polygon, tolerance: float) -> Outline:
    """An outline that strays from a valid polygon's outside by about a tolerance at most.

    >>> traced(shapely.box(-300, -100, 300, 100).buffer(50, quad_segs=90), 0.25)
    ((-350.0, -150.0, 50.0), (350.0, -150.0, 50.0), (350.0, 150.0, 50.0), (-350.0, 150.0, 50.0))
    """
    outline = _traced(polygon, tolerance)
    if not ring_polygon(Wall.outlined("edge", outline)).is_valid:
        # The two sides of a cusp have crossed, so cut it off where it is thinner than the tolerance.
        blunt = polygon.buffer(-tolerance).buffer(tolerance, join_style="bevel")
        return _traced(blunt, tolerance / 2) if isinstance(blunt, Polygon) and blunt.area else outline
    return outline


def _traced(polygon: Polygon, tolerance: float) -> Outline:
    corners = _Tracer(thinned(polygon, tolerance), tolerance).corners()
    slack = tolerance / 5
    outline = [(neat(x, slack), neat(y, slack), neat(radius, slack)) for x, y, radius in corners]
    first = min(range(len(outline)), key=lambda index: outline[index][0] + 2 * outline[index][1])
    return with_fitting_roundings((*outline[first:], *outline[:first]))


def neat(number: float, slack: float) -> float:
    """With as few decimals as keep it within a slack.

    >>> neat(899.98, 0.05), neat(914.39, 0.05), neat(-0.001, 0.05)
    (900.0, 914.4, 0.0)
    """
    shorter = (round(number, digits) for digits in range(4))
    return next((each for each in shorter if abs(each - number) <= slack), round(number, 4)) + 0.0


def with_fitting_roundings(outline: Outline) -> Outline:
    """Each rounding that does not fit on its sides is made just small enough."""
    corners = vertices(outline)
    fitted = list(outline)
    for before, corner, after in zip(corners[-1:] + corners[:-1], corners, corners[1:] + corners[:1], strict=True):
        sides = ((abs(before.side), before.taken), (abs(corner.side), after.taken))
        scale = min(side / max(corner.taken + other, side) for side, other in sides)
        if scale < 1 - 1e-9:
            fitted[corner.number - 1] = (*outline[corner.number - 1][:2], math.floor(corner.radius * scale * 100) / 100)
    return tuple(fitted)


def thinned(polygon: Polygon, tolerance: float) -> NDArray[np.complex128]:
    """Its points anticlockwise, without those that make no difference. Long edges keep their ends."""
    ring = shapely.get_coordinates(shapely.orient_polygons(Polygon(polygon.exterior)).simplify(tolerance / 1000))
    lengths = np.hypot(*np.diff(ring, axis=0).T)
    long = np.flatnonzero(lengths > lengths.sum() / 200)
    extremes = (*ring.argmin(axis=0), *ring.argmax(axis=0))
    cuts = sorted({0, len(lengths), *long, *(long + 1), *extremes})
    runs = (shapely.LineString(ring[start : end + 1]).simplify(tolerance / 8) for start, end in pairwise(cuts))
    x, y = np.concatenate([shapely.get_coordinates(run)[:-1] for run in runs]).T
    return np.asarray(x + 1j * y)


class _Tangent(NamedTuple):
    place: float
    """Along the polygon: n at its point n, and n + 0.5 on the edge that follows."""
    point: complex
    heading: float
    """In radians. It goes on counting from lap to lap, as `place` does."""
    weight: float
    """The heavier, the later it is dropped."""


class _Tracer:
    def __init__(self, points: NDArray[np.complex128], tolerance: float) -> None:
        self._tolerance, self._count = tolerance, len(points)
        edges = np.roll(points, -1) - points
        self._turns = np.angle(edges / np.roll(edges, 1))
        # Two laps of each, so that no stretch has to wrap round.
        self._points, self._lengths = np.tile(points, 2), np.tile(abs(edges), 2)
        self._headings = np.angle(edges[-1]) + np.tile(self._turns, 2).cumsum()
        self._turned = np.tile(abs(self._turns), 2).cumsum()
        self._middles = np.tile(points + edges / 2, 2)

    def corners(self) -> list[Corner]:
        by_place = {each.place: each for each in (*map(self._on_edge, self._natural_edges()), *self._extremes())}
        given = sorted(by_place.values())
        stretches = pairwise([*given, self._after(given[0], given[-1])])
        tangents = sorted(self._in_first_lap(each) for start, end in stretches for each in self._halved(start, end))
        tangents = self._needed(tangents)
        corners = (self._corner(start, self._after(end, start)) for start, end in pairwise([*tangents, tangents[0]]))
        return [corner for corner in corners if corner is not None]

    def _natural_edges(self) -> list[int]:
        """Straights, the edges beside a sharp corner, and those where a bend changes its way."""
        lengths, before, after = self._lengths[: self._count], self._turns, np.roll(self._turns, -1)
        is_long = lengths > _LONG * np.minimum(np.roll(lengths, 1), np.roll(lengths, -1))
        is_natural = is_long | (np.maximum(abs(before), abs(after)) > _SHARP) | (before * after < 0)
        return [int(index) for index in np.flatnonzero(is_natural)] or [0]

    def _extremes(self) -> Iterator[_Tangent]:
        """Where a curve reaches furthest along each axis, so that the corners span no more than the shape does."""
        for out in (1, 1j, -1, -1j):
            index = int((self._points[: self._count] / out).real.argmax())
            before, after = self._on_edge((index - 1) % self._count), self._on_edge(index)
            turn, back = float(self._turns[index]), cmath.phase(cmath.rect(1, after.heading) / (out * 1j))
            if back < 1e-6 or back > turn - 1e-6:
                yield (after if back < 1e-6 else before)._replace(weight=math.inf)
            elif turn < _SHARP:
                point, touching = complex(self._points[index]), after.point + (before.point - after.point) * back / turn
                point += out * 1j * ((touching - point) / out).imag
                yield _Tangent(index, point, after.heading - back, math.inf)

    def _on_edge(self, index: int) -> _Tangent:
        heading, length = float(self._headings[index]), float(self._lengths[index])
        return _Tangent(index + 0.5, complex(self._middles[index]), heading, length)

    def _after(self, tangent: _Tangent, other: _Tangent) -> _Tangent:
        """In the next lap, if it does not come after the other in this one."""
        return tangent if tangent.place > other.place else self._shifted(tangent, 1)

    def _in_first_lap(self, tangent: _Tangent) -> _Tangent:
        return self._shifted(tangent, -1) if tangent.place >= self._count else tangent

    def _shifted(self, tangent: _Tangent, laps: int) -> _Tangent:
        whole_turn = float(self._headings[self._count] - self._headings[0])
        return tangent._replace(place=tangent.place + laps * self._count, heading=tangent.heading + laps * whole_turn)

    def _halved(self, start: _Tangent, end: _Tangent) -> Iterator[_Tangent]:
        """The first tangent of a stretch, and those that it needs inside it."""
        due = [end]
        while due:
            first, last = math.floor(start.place + 0.5), math.ceil(due[-1].place - 1.5)
            if first > last or self._corner(start, due[-1]) is not None:
                yield start
                start = due.pop()
            else:
                turned = self._turned[first - 1 if first else 0 : last + 2]
                half = np.searchsorted(self._turned, (turned[0] + turned[-1]) / 2)
                due.append(self._on_edge(int(np.clip(half, first, last))))

    def _needed(self, tangents: list[_Tangent]) -> list[_Tangent]:
        count = len(tangents)
        before, after = [(n - 1) % count for n in range(count)], [(n + 1) % count for n in range(count)]
        kept = set(range(count))
        for index in sorted(kept, key=lambda each: tangents[each].weight):
            start, end = tangents[before[index]], tangents[after[index]]
            if len(kept) > 3 and self._corner(start, self._after(end, start)) is not None:
                kept.remove(index)
                after[before[index]], before[after[index]] = after[index], before[index]
        return [tangents[index] for index in sorted(kept)]

    def _corner(self, start: _Tangent, end: _Tangent) -> Corner | None:
        """The one between two tangents, if it follows the polygon."""
        first, last = math.ceil(start.place), math.floor(end.place)
        if first == last:
            return float(self._points[first].real), float(self._points[first].imag), 0.0
        turn, arriving = end.heading - start.heading, cmath.rect(1, start.heading)
        if not 1e-6 < abs(turn) < math.pi - 1e-3:
            return None
        chord = (end.point - start.point) / arriving
        after = chord.imag / math.sin(turn)
        before = chord.real - after * math.cos(turn)
        if min(before, after) <= 0:
            return None
        at, half = start.point + arriving * before, abs(turn) / 2
        # Seen from the corner, along the line that halves it, with both sides folded onto one.
        inward = arriving * cmath.rect(1, turn / 2 + math.copysign(math.pi / 2, turn))
        seen = (np.concatenate([self._points[first : last + 1], self._middles[first:last]]) - at) / inward
        seen = seen.real + 1j * abs(seen.imag)
        if _stray(seen, half, 0.0) <= self._tolerance / 2:
            return at.real, at.imag, 0.0
        most = min(min(before, after) / math.tan(half), MOST_TABLE - 1)
        radius = _radius_through(seen[: last - first + 1], half)
        for each in (min(max(radius, 0), most), most):
            if abs(turn) <= _MOST_TURN and (stray := _stray(seen, half, each)) <= self._tolerance * 0.7:
                whole = round(each)
                is_whole_as_good = (
                    whole <= most + self._tolerance and _stray(seen, half, whole) <= stray + self._tolerance / 4
                )
                return at.real, at.imag, float(whole if is_whole_as_good else each)
        return None


def _radius_through(seen: NDArray[np.complex128], half: float) -> float:
    """Of the rounding that passes through the point nearest to the corner."""
    point = seen[abs(seen).argmin()]
    along, slope = point.real / math.cos(half), math.tan(half) ** 2
    return float(along + math.sqrt(max(along**2 - slope * abs(point) ** 2, 0))) / slope


def _stray(seen: NDArray[np.complex128], half: float, radius: float) -> float:
    """How far the points lie, at most, from a corner's sides and the arc that rounds it."""
    from_centre = (radius / math.cos(half) - seen).conjugate()
    is_by_arc = abs(np.angle(from_centre)) <= half
    from_side = abs((seen * cmath.rect(1, half)).real)
    return float(np.where(is_by_arc, abs(abs(from_centre) - radius), from_side).max())
