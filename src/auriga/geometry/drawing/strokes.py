"""A drawing's curves as Shapely lines, with those that were saved in pieces joined end to end."""

import cmath
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from auriga.core.errors import BadInput
from auriga.core.i18n import _
from auriga.geometry.drawing.shapes import Curves, Subpath

_FLATNESS = 1 / 400_000
"""How far a line may stray from its curve, as a share of the drawing's size."""
_OWN_FLATNESS = 1 / 2000
"""The same, as a share of the curve's own size."""
_MOST_CHORDS = 400
_MOST_POINTS = 2_000_000
_MOST_PAIRS = 500_000
_MOST_OVERLAPS = 20_000
_CHUNK = 50


def size_of(subpaths: Sequence[Subpath]) -> float:
    """About how large a drawing is. A stray mark far away does not count."""
    curves = np.concatenate([subpath.curves for subpath in subpaths])
    weights = np.repeat(abs(np.diff(curves)).sum(axis=1), 4) + 1e-12
    points = np.column_stack([curves.real.ravel(), curves.imag.ravel()])
    low, high = np.quantile(points, [0.03, 0.97], axis=0, weights=weights, method="inverted_cdf")
    return max(float((high - low).max()), 1e-3)


def flattened(subpaths: Sequence[Subpath], size: float) -> list[LineString]:
    """Raises `BadInput` if that takes too many points."""
    counts = [_chord_counts(subpath.curves, size) for subpath in subpaths]
    if sum(each.sum() for each in counts) > _MOST_POINTS:
        raise BadInput(_("the drawing has too many nodes. Save the walls alone, and simplify their paths."))
    return [_line(subpath.curves, each) for subpath, each in zip(subpaths, counts, strict=True)]


def _chord_counts(curves: Curves, size: float) -> NDArray[np.int_]:
    """By Wang's formula."""
    error = np.minimum(size * _FLATNESS, abs(np.diff(curves)).sum(axis=1) * _OWN_FLATNESS + size * 1e-9)
    counts = np.ceil(np.sqrt(0.75 * abs(np.diff(curves, 2)).max(axis=1) / error))
    return np.asarray(counts.clip(1, _MOST_CHORDS), int)


def _line(curves: Curves, counts: NDArray[np.int_]) -> LineString:
    t = (np.arange(counts.sum()) - np.repeat(counts.cumsum() - counts, counts)) / np.repeat(counts, counts)
    a, b, c, d = np.repeat(curves, counts, axis=0).T
    points = np.append((1 - t) ** 3 * a + 3 * (1 - t) * t * ((1 - t) * b + t * c) + t**3 * d, curves[-1, 3])
    return LineString(np.column_stack([points.real, points.imag]))


def neighbours(shapes: Any, others: Any, distance: float, most: int = _MOST_PAIRS) -> dict[int, list[int]]:
    """For each shape, the others within a distance of it. Raises `BadInput` if there are too many to work through."""
    tree, found, count = shapely.STRtree(others), defaultdict(list), 0
    for first in range(0, len(shapes), _CHUNK):
        pairs = tree.query(shapes[first : first + _CHUNK], "dwithin", distance)
        if (count := count + pairs.shape[1]) > most:
            raise BadInput(_("too many lines lie on top of each other. Save the walls alone, in a new drawing."))
        for shape, other in pairs.T.tolist():
            found[first + shape].append(other)
    return found


def without_doubles(lines: Sequence[LineString], reach: float) -> list[LineString]:
    """Each line without the stretches of it that run along longer ones."""
    if not lines:
        return []
    every = np.array(sorted(lines, key=lambda line: -line.length), object)
    lengths = shapely.length(every)
    inset = np.minimum(8 * reach, lengths / 2)
    probes = shapely.line_interpolate_point(every[:, None], np.column_stack([inset, lengths / 2, lengths - inset]))
    left = every.copy()
    near_each = neighbours(shapely.multipoints(probes), every, reach, most=_MOST_OVERLAPS + 4 * len(every))
    for index, near in sorted(near_each.items()):
        for other in sorted(each for each in near if each < index):
            if shapely.dwithin(probes[index], left[other], reach).any():
                left[index] = _trimmed(left[index], left[other], reach)
    return [part for line, rest in zip(every, left, strict=True) for part in _parts(line, rest, reach)]


def _trimmed(line: BaseGeometry, other: BaseGeometry, reach: float) -> BaseGeometry:
    """What is left must carry on from the other's end. An arc that only sets out along the other stays whole."""
    rest = line.difference(other.buffer(reach, cap_style="flat"))
    ends = shapely.points(shapely.get_coordinates(rest.boundary))
    return rest if shapely.dwithin(ends, line.boundary | other.boundary, 2 * reach).all() else line


def _parts(line: LineString, rest: BaseGeometry, reach: float) -> list[LineString]:
    least = min(reach, line.length / 2)
    return [line] if rest is line else [part for part in shapely.get_parts(rest) if part.length > least]


class Joiner:
    """Joins lines whose ends meet. Line n has the ends 2n and 2n + 1."""

    def __init__(self, lines: Sequence[LineString], reach: float) -> None:
        self._points = [shapely.get_coordinates(line) for line in lines]
        self._ends = [complex(*points[end]) for points in self._points for end in (0, -1)]
        inner = [complex(*points[end]) for points in self._points for end in (1, -2)]
        self._outward = [end - before for end, before in zip(self._ends, inner, strict=True)]
        self._reach = reach
        spots = shapely.points(np.real(self._ends), np.imag(self._ends))
        self._near = {
            end: {other for other in near if other != end and (other != end ^ 1 or lines[end // 2].length > 4 * reach)}
            for end, near in neighbours(spots, spots, reach).items()
        }

    def chains(self) -> Iterator[tuple[LineString, bool]]:
        """Each run of lines, and whether it closes. Loose ones are set aside first, or they could divert a loop."""
        loose = self._loose_lines()
        for numbers in (set(range(len(self._points))) - loose, loose):
            yield from self._follow(numbers, self._partners(numbers))

    def _loose_lines(self) -> set[int]:
        near = {end: set(others) for end, others in self._near.items()}
        loose: set[int] = set()
        due = [end // 2 for end, others in near.items() if not others]
        while due:
            if (number := due.pop()) not in loose:
                loose.add(number)
                for end in (2 * number, 2 * number + 1):
                    for other in self._near[end]:
                        near[other].discard(end)
                        due += [] if near[other] else [other // 2]
        return loose

    def _partners(self, numbers: set[int]) -> dict[int, int]:
        """The nearest ends pair up first, and of those that are as near, the ones that run straight on."""

        def rank(pair: tuple[int, int]) -> tuple[float, ...]:
            one, other = pair
            turn = cmath.phase(-self._outward[one] * self._outward[other].conjugate())
            return round(abs(self._ends[one] - self._ends[other]) / self._reach * 50), abs(turn), one, other

        ends = [end for number in numbers for end in (2 * number, 2 * number + 1)]
        pairs = [(end, other) for end in ends for other in self._near[end] if end < other and other // 2 in numbers]
        partners: dict[int, int] = {}
        for one, other in sorted(pairs, key=rank):
            if one not in partners and other not in partners:
                partners |= {one: other, other: one}
        return partners

    def _follow(self, numbers: set[int], partners: dict[int, int]) -> Iterator[tuple[LineString, bool]]:
        left = set(numbers)
        ends = (end for number in sorted(numbers) for end in (2 * number, 2 * number + 1))
        for first in sorted(ends, key=lambda end: end in partners):
            parts, end = [], first
            while end // 2 in left:
                left.remove(end // 2)
                parts.append(self._points[end // 2][:: -1 if end % 2 else 1])
                end = partners.get(end ^ 1, first)
            if parts:
                # Where two ends do not quite meet, one of them stands for both.
                points = np.concatenate(
                    [*(part[:-1] for part in parts), parts[0][:1] if first in partners else parts[-1][-1:]]
                )
                yield LineString(points), first in partners
