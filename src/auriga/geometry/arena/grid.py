"""The starting grid (A6): laid out behind the line, staggered, or placed by hand."""

import cmath
import math
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import combinations, count
from typing import NamedTuple

from shapely import LineString

from auriga.core.i18n import _
from auriga.geometry import shapes
from auriga.geometry.arena import stadium
from auriga.geometry.arena.fault import Fault, spot_text
from auriga.geometry.arena.floor import floor_of
from auriga.geometry.arena.line import beside_line, crossing, finish_line
from auriga.geometry.arena.model import Arena
from auriga.geometry.arena.pieces import as_point
from auriga.geometry.arena.walls import CHORD_ERROR, walls_of
from auriga.geometry.pose import TOUCH, Point, Pose, normal
from auriga.geometry.templates import ChariotSize

FULL_FIELD = 8

_GAP, _ROW_DEPTH = 30, 90
_SEARCH_STEP = 5
_MOST_ROWS = 24
_LEAST_COSINE = 0.3
"""Of the angle between the line and the square to the spina, beyond which the front row stops following it."""


class Grid(NamedTuple):
    places: tuple[Pose, ...]
    """The first first, up to a full field."""
    front_row: int


@lru_cache(maxsize=16)
def grid_of(arena: Arena, size: ChariotSize) -> Grid:
    """For an arena that has a spina and no faults."""
    if places := arena.start.places[:FULL_FIELD]:
        return Grid(places, sum(not any(_is_in_front(size, other, place) for other in places) for place in places))
    fits = _in_stadium(arena, size) if arena.is_stadium else _on_floor(arena, size)
    rows = _straight_rows(arena, size, fits) if arena.is_stadium else _rows_along_spina(arena, size, fits)
    stagger, laid, front_row, lead = arena.start.stagger, list[Pose](), 0, 0.0
    for row in rows:
        if not laid:
            lead = min(stagger * (len(row) - 1), 0)  # With a negative stagger the outermost is on the line.
        for number, place in enumerate(row):
            place = place.moved(lead - stagger * number)
            if fits(place) and (arena.is_stadium or all(_are_apart(size, place, other) for other in laid)):
                laid.append(place)
        front_row = front_row or len(laid)
        if len(laid) >= FULL_FIELD:
            break
    return Grid(tuple(laid[:FULL_FIELD]), front_row)


def place_faults(arena: Arena, size: ChariotSize) -> list[Fault]:
    """Of the places that are given by hand, those where a chariot of this size overlaps a wall or another."""
    places, found = dict(enumerate(arena.start.places, 1)), []
    bodies = {number: shapes.chariot(size, place) for number, place in places.items()}
    for number, place in places.items():
        if not floor_of(arena).polygon.covers(bodies[number].buffer(-CHORD_ERROR - TOUCH)):
            reason = _(
                "a chariot at place {number}, {spot}, overlaps the wall near {wall}; move the place away from it.",
                number=number,
                spot=spot_text(place.centre),
                wall=spot_text(floor_of(arena).way_out(place.centre)),
            )
            found.append(Fault("start.places", reason, place.centre))
    for one, other in combinations(places, 2):
        if shapes.overlaps(bodies[one], bodies[other]):
            spot = places[other].centre
            reason = _(
                "the chariots at places {one} and {other} overlap near {spot}; move them apart.",
                one=one,
                other=other,
                spot=spot_text(spot),
            )
            found.append(Fault("start.places", reason, spot))
    return found


def _is_in_front(size: ChariotSize, other: Pose, place: Pose) -> bool:
    ahead, left = place.local(other.centre)
    return size.length / 2 < ahead < 3 * size.lengthwise(_ROW_DEPTH) and abs(left) < size.width


def _in_stadium(arena: Arena, size: ChariotSize) -> Callable[[Pose], bool]:
    least = size.sideways(_GAP) - TOUCH
    return lambda place: all(stadium.to_edge(arena.table, corner) >= least for corner in size.corners(place))


def _on_floor(arena: Arena, size: ChariotSize) -> Callable[[Pose], bool]:
    return lambda place: floor_of(arena).holds(shapes.chariot(size, place), size.sideways(_GAP) - 2 * CHORD_ERROR)


def _are_apart(size: ChariotSize, place: Pose, other: Pose) -> bool:
    """Rows that follow a bend may close up to half the usual gap."""
    least = min(size.sideways(_GAP), size.lengthwise(_GAP)) / 2
    return shapes.chariot(size, place).distance(shapes.chariot(size, other)) > least


def _straight_rows(arena: Arena, size: ChariotSize, fits: Callable[[Pose], bool]) -> Iterator[list[Pose]]:
    """In a plain stadium each row is straight behind the one before."""
    gap, heading = size.sideways(_GAP), finish_line(arena).heading
    for number in count():
        x = -arena.sense * (size.length / 2 + number * size.lengthwise(_ROW_DEPTH))
        ys = (-(arena.spina.radius + gap + size.width / 2) - n * (size.width + gap) for n in range(FULL_FIELD))
        if not (row := [place for y in ys if fits(place := Pose(x, y, heading))]):
            return
        yield row


class _Section(NamedTuple):
    """A cut across the lane, square to the spina."""

    foot: complex
    out: complex
    ahead: complex

    @classmethod
    def through(cls, arena: Arena, point: complex) -> "_Section":
        foot = walls_of(arena).spina.nearest(point)
        out = cmath.rect(1, cmath.phase(point - foot))
        return cls(foot, out, out * 1j * arena.sense)

    def point(self, out: float, ahead: float = 0.0) -> Point:
        return as_point(self.foot + self.out * out + self.ahead * ahead)

    def pose(self, out: float, ahead: float) -> Pose:
        """Rounded, so that a straight that is square to the table gives neat numbers."""
        numbers = (*self.point(out, ahead), math.degrees(cmath.phase(self.ahead)))
        x, y, heading = (round(number, 9) + 0.0 for number in numbers)
        return Pose(x, y, normal(heading))


def _rows_along_spina(arena: Arena, size: ChariotSize, fits: Callable[[Pose], bool]) -> Iterator[list[Pose]]:
    """Each row stands square to the spina, and so follows it round any bend."""
    line, inside = finish_line(arena), size.sideways(_GAP) + size.width / 2
    first = section = _Section.through(arena, complex(*line.point(min(inside, line.length / 2))))

    def to_line(out: float) -> float:
        """How far ahead of the first section a chariot has its nose on the line, which need not be square to it."""
        past, further = (beside_line(line, *first.point(out, ahead))[1] for ahead in (0, 1))
        aslant = abs(beside_line(line, *first.point(out + size.width / 2))[1] - past)
        return -(past + aslant) / max(further - past, _LEAST_COSINE) - size.length / 2

    for number in range(_MOST_ROWS):
        row, out = list[Pose](), inside
        while len(row) < FULL_FIELD and floor_of(arena).lane.covers(LineString([section.point(1), section.point(out)])):
            is_taken = fits(place := section.pose(out, to_line(out)))
            row += [place] if is_taken else []
            out += size.width + size.sideways(_GAP) if is_taken else size.sideways(_SEARCH_STEP)
        yield row
        behind = section.point(inside, -size.lengthwise(_ROW_DEPTH))
        if number > 1 and crossing(line, *section.point(inside), *behind):
            return  # It has come the whole way round.
        section = _Section.through(arena, complex(*behind))
