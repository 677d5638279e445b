"""The way round an arena as the rules ask about it: laps (A17), progress (A16) and the race's direction (A15)."""

import cmath
import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

import shapely

from auriga.geometry.arena import stadium
from auriga.geometry.arena.floor import floor_of
from auriga.geometry.arena.line import finish_line
from auriga.geometry.arena.model import Arena
from auriga.geometry.arena.pieces import unit
from auriga.geometry.arena.walls import WallKind
from auriga.geometry.kernel.arrays import WALL_CODES
from auriga.geometry.pose import Point, normal
from auriga.geometry.templates import ChariotSize

if TYPE_CHECKING:
    from auriga.geometry.course.way import Way

_NEAR = 0.01
"""A piece of wall this near to a point of contact is touched."""


class Course(ABC):
    """For an arena that has a spina and no faults."""

    def __init__(self, arena: Arena, size: ChariotSize) -> None:
        self.arena, self.size, self.line = arena, size, finish_line(arena)

    @abstractmethod
    def lap_share(self, point: Point) -> float:
        """A16: how far round a chariot's centre is, from about 0 at the line up to 1."""

    def lap_shares(self, points: Sequence[Point]) -> list[float]:
        return list(map(self.lap_share, points))

    @abstractmethod
    def to_spina(self, point: Point) -> float:
        """A16: the distance that breaks a tie."""

    @abstractmethod
    def onward(self, point: Point) -> float:
        """A15: the race's heading for a chariot that is jammed there."""

    @abstractmethod
    def along_wall(self, kind: WallKind, contact: Point, centre: Point) -> float:
        """A15: the race's heading for a chariot that has crashed."""

    @abstractmethod
    def is_open(self, one: Point, other: Point) -> bool:
        """A15: whether a chariot can be carried straight from one point to another, and pass through no wall."""


class StadiumCourse(Course):
    """Progress is by x on the straights, and by the angle about the spina at the ends."""

    def lap_share(self, point: Point) -> float:
        """The ends count for as much as the way round them down the middle of the lane."""
        x, y, half = point[0] * self.arena.sense, point[1], self.arena.spina.length / 2
        radius = self.arena.spina.radius + stadium.lane(self.arena) / 2
        bend = math.pi * radius
        if x > half:
            way = half + radius * math.atan2(x - half, -y)
        elif x < -half:
            way = 3 * half + bend + radius * math.atan2(-x - half, y)
        elif y > 0:
            way = 2 * half + bend - x
        else:
            way = x if x >= 0 else 4 * half + 2 * bend + x
        return way / (4 * half + 2 * bend)

    def to_spina(self, point: Point) -> float:
        return stadium.to_spina(self.arena.spina, point)

    def onward(self, point: Point) -> float:
        half = self.arena.spina.length / 2
        return self._round_about(point[0] - min(max(point[0], -half), half), point[1])

    def along_wall(self, kind: WallKind, contact: Point, centre: Point) -> float:
        if kind == "spina":
            return self.onward(contact)
        corner = stadium.corner_centre(self.arena.table)
        x, y = abs(contact[0]) - corner[0], abs(contact[1]) - corner[1]
        if min(x, y) <= 0 or not self.arena.table.corner_radius:
            x, y = (1, 0) if x > y else (0, 1)
        return self._round_about(math.copysign(x, contact[0]), math.copysign(y, contact[1]))

    def is_open(self, one: Point, other: Point) -> bool:
        half = self.arena.spina.length / 2
        axis = shapely.multipoints([(-half, 0), (half, 0)]).convex_hull
        return shapely.LineString([one, other]).distance(axis) >= self.arena.spina.radius

    def _round_about(self, x: float, y: float) -> float:
        """The heading of one who goes the race's way round the origin, at this point."""
        return normal(math.degrees(math.atan2(y, x)) + 90 * self.arena.sense)


class FreeCourse(Course):
    """Progress is by the shortest way still to go to the line."""

    def __init__(self, arena: Arena, size: ChariotSize) -> None:
        super().__init__(arena, size)
        # The standings are asked for far more often than a chariot moves.
        self._share_at = lru_cache(maxsize=256)(lambda point: self.lap_shares([point])[0])

    def lap_share(self, point: Point) -> float:
        return self._share_at(point)

    def lap_shares(self, points: Sequence[Point]) -> list[float]:
        """Many at once cost little more than one."""
        to_go = self._way.measure([x for x, _y in points], [y for _x, y in points])["to_go"]
        return [1 - each / self._way.longest_start for each in to_go.tolist()]

    def to_spina(self, point: Point) -> float:
        return round(floor_of(self.arena).spina.distance(shapely.Point(point)), 6)

    def onward(self, point: Point) -> float:
        return _heading(self._way_on(point))

    def along_wall(self, kind: WallKind, contact: Point, centre: Point) -> float:
        """At a corner, and either way along an obstacle, it is the heading that is nearest to the shortest way's."""
        senses = {"edge": [self.arena.sense], "spina": [-self.arena.sense], "obstacle": [1, -1]}[kind]
        choices = [sense * direction for direction in self._directions(kind, contact) for sense in senses]
        way_on = self._way_on(centre)
        return _heading(max(choices, key=lambda choice: round((choice / way_on).real, 9), default=way_on))

    def is_open(self, one: Point, other: Point) -> bool:
        """Nor through a gap that is too narrow for it."""
        return floor_of(self.arena).holds(shapely.multipoints([one, other]).convex_hull, 0.9 * self._way.clearance)

    @cached_property
    def _way(self) -> "Way":
        from auriga.geometry.course.way import way_of  # It loads numba, which drawing an arena should not wait for.

        return way_of(self.arena, self.size)

    def _way_on(self, point: Point) -> complex:
        found = self._way.measure(*point, crossings=2)[0]
        return complex(found["on_x"], found["on_y"]) or 1 + 0j

    def _directions(self, kind: WallKind, contact: Point) -> Iterator[complex]:
        """Of the pieces of wall at a point, each with the floor on its left."""
        (x, y), at, walls = contact, complex(*contact), self._way.walls
        is_near = (walls["low_x"] < x + _NEAR) & (walls["high_x"] > x - _NEAR) & (walls["kind"] == WALL_CODES[kind])
        for piece in walls[is_near & (walls["low_y"] < y + _NEAR) & (walls["high_y"] > y - _NEAR)]:
            along, outward = complex(piece["cos"], piece["sin"]), at - complex(piece["centre_x"], piece["centre_y"])
            if not piece["radius"] and abs(((at - complex(piece["x"], piece["y"])) / along).imag) < _NEAR:
                yield along
            elif piece["radius"] and abs(abs(outward) - abs(piece["radius"])) < _NEAR:
                yield unit(outward * -1j * float(piece["radius"]))


def _heading(direction: complex) -> float:
    return normal(round(math.degrees(cmath.phase(direction)), 9))


@lru_cache(maxsize=16)
def course_of(arena: Arena, size: ChariotSize) -> Course:
    return StadiumCourse(arena, size) if arena.is_stadium else FreeCourse(arena, size)
