"""The shortest way to the finish from anywhere on the floor, as a taut string would measure it (A16).

The string stays half a chariot's width from the walls, so it passes no gap that a chariot cannot, and it bends only
at *posts*: the corners of a polygon that is drawn at that distance round whatever juts into the floor. Dijkstra's
algorithm over the posts that see each other gives each one its way to go. There is a copy of each post for one and
for two crossings of the line still to make, so a way always goes round the spina.
"""

import cmath
import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

import numpy as np
from numpy.typing import ArrayLike

from auriga.geometry.arena.floor import floor_of
from auriga.geometry.arena.line import finish_line
from auriga.geometry.arena.model import Arena
from auriga.geometry.arena.walls import Wall, walls_of
from auriga.geometry.course.posts import POST, blocks_of, measure_room, spread_ways
from auriga.geometry.kernel.arrays import Floats, Records
from auriga.geometry.sweep import wall_index
from auriga.geometry.templates import ChariotSize

_INSET = 0.98
"""The polygon of posts lies between this share of the clearance and all of it, so no chariot's centre is inside it."""
_SIGHT = 1e-4
"""A line of sight may pass this much nearer to a wall than the polygon's own sides do."""
_MOST_OF_GAP = 0.45
_MOST_LINE_SAMPLES = 20_000
_CORNER = np.dtype([("place", complex), ("foot", complex), ("along", complex), ("cone", float)])
_Corner = tuple[complex, complex, complex, float]
"""A post's place, the wall's nearest point, its direction there, and the tangent of half the polygon's turn."""


class Way:
    """For an arena that has a spina and no faults."""

    def __init__(self, arena: Arena, size: ChariotSize) -> None:
        self.walls, self.line = wall_index(arena), finish_line(arena)
        half = min(size.width, size.length) / 2
        self.clearance = min(half, _MOST_OF_GAP * floor_of(arena).narrowest.width)
        """How far the string keeps from the walls. It is less than half a chariot only in a lane that none can pass."""
        self._sight = _INSET * self.clearance - _SIGHT
        goals = self._points(self._line_ends(), crossings=0)
        corners = chain.from_iterable(map(self._posts_round, walls_of(arena).all))
        self.posts = self._settled(goals, np.fromiter(corners, _CORNER))
        """Those that some shortest way bends at, the nearest to the finish first."""
        once, twice = (self.measure(goals["x"], goals["y"], crossings)["to_go"] for crossings in (1, 2))
        self.longest_start = float(once.max())
        """The most that there is to go from just past the line."""
        self.lap = float(twice[once.argmin()] - once.min())
        """The length of the shortest lap."""

    def measure(self, xs: ArrayLike, ys: ArrayLike, crossings: int = 1) -> Records:
        """`POST`s with each point's way `to_go` until so many more crossings of the line, and its first direction.

        A point that no chariot could drive from gets the way through the nearest post, walls or no walls.
        """
        points = self.reach(xs, ys, crossings)
        for index in np.flatnonzero(np.isinf(points["to_go"])):
            point, posts = points[index], self.posts[self.posts["crossings"] == crossings]
            if len(posts):
                gaps = np.hypot(posts["x"] - point["x"], posts["y"] - point["y"])
                post = posts[gaps.argmin()]
                point["to_go"], point["on_x"], point["on_y"] = post["to_go"] + gaps.min(), post["on_x"], post["on_y"]
        return points

    def reach(self, xs: ArrayLike, ys: ArrayLike, crossings: int) -> Records:
        """The same, but such a point has an infinite way to go."""
        points = self._points(np.asarray(xs) + 1j * np.asarray(ys), crossings)
        spread_ways(self.walls, self.line, self._sight, points, blocks_of(points), self.posts, len(self.posts))
        return points

    def room(self, points: ArrayLike, most: float) -> Floats:
        """How far each x + yj is from the nearest wall, up to some most; negative if it is off the floor."""
        places = np.ascontiguousarray(points, np.complex128)
        rooms = np.empty(len(places))
        measure_room(self.walls, places, float(most), rooms)
        return rooms

    def _points(self, places: ArrayLike, crossings: int) -> Records:
        points = np.zeros(np.size(places), POST)
        points["x"], points["y"], points["crossings"] = np.real(places), np.imag(places), crossings
        points["screen_x"], points["screen_y"] = points["x"], points["y"]  # That hides nothing.
        points["to_go"] = math.inf if crossings else 0.0
        return points

    def _settled(self, goals: Records, corners: Records) -> Records:
        """A post is due only if its own way leaves along its wall: no way bends at another."""
        free = corners[self.room(corners["place"], self.clearance) > self._sight]
        points = np.concatenate([self._points(free["place"], crossings) for crossings in (1, 2)])
        twice = np.tile(free, 2)
        points["along_x"], points["along_y"], points["cone"] = twice["along"].real, twice["along"].imag, twice["cone"]
        points["foot_x"], points["foot_y"] = twice["foot"].real, twice["foot"].imag
        posts = np.concatenate([goals, points], dtype=POST)
        return posts[: spread_ways(self.walls, self.line, self._sight, points, blocks_of(points), posts, len(goals))]

    def _posts_round(self, wall: Wall) -> Iterator[_Corner]:
        for piece, _following, turn in wall.joints():
            if piece.turn < 0:
                yield from self._posts_on_arc(piece.centre, piece.radius, piece.direction_at(0), -piece.turn)
            if turn < -1e-9:
                yield from self._posts_on_arc(piece.end, 0.0, piece.direction_at(1), -turn)

    def _posts_on_arc(self, centre: complex, radius: float, direction: complex, turn: float) -> Iterator[_Corner]:
        inner, outer = radius + _INSET * self.clearance, radius + (1 + _INSET) / 2 * self.clearance
        count = math.ceil(turn / (2 * math.acos(inner / outer)))
        half = turn / count / 2
        for number in range(count):
            along = direction * cmath.rect(1, -(2 * number + 1) * half)
            yield centre + along * 1j * inner / math.cos(half), centre + along * 1j * radius, along, math.tan(half)

    def _line_ends(self) -> ArrayLike:
        """Just past the line, the ends of each stretch of it that a chariot's centre can cross."""
        start, out = complex(*self.line.point(0, 1e-6)), complex(self.line.out_x, self.line.out_y)

        def is_free(reaches: Floats) -> ArrayLike:
            return self.room(start + out * reaches, 2 * self.clearance) > self.clearance

        count = min(math.ceil(8 * self.line.length / self.clearance), _MOST_LINE_SAMPLES)
        samples = np.linspace(0, self.line.length, count + 1)
        states = np.asarray(is_free(samples))
        changes = np.flatnonzero(states[:-1] != states[1:])
        free, blocked = samples[changes + states[changes + 1]], samples[changes + states[changes]]
        for _halving in range(40):
            middle = (free + blocked) / 2
            is_middle_free = is_free(middle)
            free, blocked = np.where(is_middle_free, middle, free), np.where(is_middle_free, blocked, middle)
        return np.asarray(start + out * free)


@lru_cache(maxsize=8)
def way_of(arena: Arena, size: ChariotSize) -> Way:
    return Way(arena, size)
