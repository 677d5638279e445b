"""The start and finish line (A6), and crossing it (A17)."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice, pairwise
from typing import NamedTuple

import shapely
from shapely import LineString

from auriga.geometry.arena.floor import Floor, floor_of
from auriga.geometry.arena.model import MOST_TABLE, Arena
from auriga.geometry.arena.pieces import Piece, as_point, unit
from auriga.geometry.arena.walls import Wall, walls_of
from auriga.geometry.pose import Point, Pose

Span = tuple[complex, complex]
"""From the spina to the edge."""

_STRAIGHT = math.radians(10)
"""A run of pieces that turns by less than this, all told, is one straight."""
_MOST_STRAIGHTS = 12
_FAR = 4 * MOST_TABLE
_ON_A_WALL = 1e-4


class FinishLine(NamedTuple):
    """It begins on the spina, at (x, y), and ends on the edge."""

    x: float
    y: float
    out_x: float
    out_y: float
    """Its direction, of length 1."""
    length: float
    sense: float
    """1 in a race that runs anticlockwise, and -1 in one that runs clockwise."""

    @property
    def ends(self) -> tuple[Point, Point]:
        return self.point(0), self.point(self.length)

    @property
    def heading(self) -> float:
        """Of a chariot that crosses it squarely."""
        return math.degrees(math.atan2(self.sense * self.out_x, -self.sense * self.out_y)) % 360 % 360

    def point(self, out: float, ahead: float = 0.0) -> Point:
        """So far along it from the spina, and so far past it."""
        ahead *= self.sense
        return self.x + out * self.out_x - ahead * self.out_y, self.y + out * self.out_y + ahead * self.out_x

    def crossings(self, poses: Iterable[Pose]) -> int:
        """A17: the forward crossings, less the backward ones, on straight lines from pose to pose."""
        return sum(crossing(self, one.x, one.y, other.x, other.y) for one, other in pairwise(poses))


def beside_line(line: FinishLine, x: float, y: float) -> tuple[float, float]:
    """How far along the line a point is, and how far past it. This and `crossing` are also compiled."""
    x, y = x - line.x, y - line.y
    return x * line.out_x + y * line.out_y, (y * line.out_x - x * line.out_y) * line.sense


def crossing(line: FinishLine, x: float, y: float, to_x: float, to_y: float) -> int:
    """1 if the straight way between two points crosses the line forwards, -1 if backwards, and else 0."""
    (out, ahead), (to_out, to_ahead) = beside_line(line, x, y), beside_line(line, to_x, to_y)
    if (ahead < 0) == (to_ahead < 0) or not 0 <= out + (to_out - out) * ahead / (ahead - to_ahead) <= line.length:
        return 0
    return 1 if ahead < 0 else -1


@lru_cache(maxsize=16)
def finish_line(arena: Arena) -> FinishLine:
    """The line as given, cut or stretched to the walls; or else the usual one. The arena's walls must be sound."""
    if arena.is_stadium:
        inner, outer = complex(0, -arena.spina.radius), complex(0, -arena.table.width / 2)
    else:
        given = spans_along(floor_of(arena), *arena.start.line) if arena.start.line else []
        inner, outer = given[0] if given else usual_span(arena)
    out = unit(outer - inner or -1j)
    return FinishLine(inner.real, inner.imag, out.real, out.imag, abs(outer - inner), float(arena.sense))


def spans_along(floor: Floor, one: Point, other: Point) -> list[Span]:
    """The whole crossings of the lane, from the spina to the edge, that a line between two points lies on."""
    start, end = complex(*one), complex(*other)
    if abs(end - start) < _ON_A_WALL:
        return []
    along, spans = unit(end - start), []
    far_ends = [start - along * _FAR, start + along * _FAR]
    inside = floor.lane.intersection(LineString(list(map(as_point, far_ends))))
    for part in shapely.get_parts(shapely.line_merge(inside)):
        # Back onto the line as it was given, so that neat numbers stay neat.
        reaches = sorted(((complex(*point) - start) / along).real for point in (part.coords[0], part.coords[-1]))
        ends = [start + along * round(reach, 6) for reach in reaches]
        on_spina = [floor.spina.distance(shapely.Point(as_point(each))) < _ON_A_WALL for each in ends]
        if on_spina[0] != on_spina[1] and reaches[1] > _ON_A_WALL and reaches[0] < abs(end - start) - _ON_A_WALL:
            spans.append((ends[0], ends[1]) if on_spina[0] else (ends[1], ends[0]))
    return spans


def usual_span(arena: Arena) -> Span:
    """A6: square to the spina, halfway down its longest straight, and clear of obstacles if it can be."""
    floor, spans = floor_of(arena), []
    for point, out in _line_starts(walls_of(arena).spina):
        for inner, outer in spans_along(floor, as_point(point), as_point(point + out * 0.1)):
            spans.append((inner, outer))
            line = LineString([as_point(inner), as_point(outer)])
            if not any(obstacle.intersects(line) for obstacle in floor.obstacles):
                return inner, outer
    return spans[0]


def _line_starts(spina: Wall) -> Iterator[tuple[complex, complex]]:
    """Points of the spina, the best first, each with the way out from it. Its extremes always face the edge."""
    for run in islice(_straights(spina), _MOST_STRAIGHTS):
        for share in (0.5, 0.4, 0.6, 0.3, 0.7):
            yield _point_along(run, share), unit(run[-1].end - run[0].start) * 1j
    for out in (-1j, 1j, 1, -1):
        points = (piece.farthest(out) for piece in spina.pieces)
        yield max(points, key=lambda point: round((point / out).real, 6)), out


def _straights(wall: Wall) -> list[list[Piece]]:
    """The longest first, and of two alike the lower."""
    joints = list(wall.joints())
    # Begin after the sharpest bend, which no straight runs through.
    first = 1 + max(range(len(joints)), key=lambda n: round(abs(joints[n][0].turn) + abs(joints[n][2]), 6))
    runs: list[list[Piece]] = [[]]
    turned = 0.0
    for piece, _following, turn in joints[first:] + joints[:first]:
        turned += abs(piece.turn)
        if turned < _STRAIGHT:
            runs[-1].append(piece)
        turned += abs(turn)
        if turned >= _STRAIGHT:
            runs.append([])
            turned = 0.0

    def rank(run: list[Piece]) -> tuple[float, ...]:
        middle = _point_along(run, 0.5)
        return -round(_length(run), 3), round(middle.imag, 3), middle.real

    return sorted(filter(None, runs), key=rank)


def _length(run: list[Piece]) -> float:
    return sum(piece.length for piece in run)


def _point_along(run: list[Piece], share: float) -> complex:
    left = share * _length(run)
    for piece in run[:-1]:
        if left <= piece.length:
            return piece.point_at(left / piece.length)
        left -= piece.length
    return run[-1].point_at(left / run[-1].length)
