"""The points from which an arena is laid out with a tape measure (A1, A6)."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import shapely

from auriga.geometry import shapes
from auriga.geometry.arena.line import finish_line
from auriga.geometry.arena.model import Arena
from auriga.geometry.arena.pieces import as_point
from auriga.geometry.arena.walls import Wall, walls_of
from auriga.scene import draw
from auriga.scene.shapes import Bounds, Point

MOST_EXACT = 40
"""A wall of more pieces than this is given as straight lines between fewer points."""
MOST_POINTS = 300
"""Of such a wall."""
_LEAST_PIECE = 1
"""Both ends of a shorter one would be measured as the same point."""


class Station(NamedTuple):
    """A point to mark on the table."""

    name: str
    at: Point
    length: float = 0.0
    """Of the straight line on to the next point."""
    radius: float = 0.0
    """Of the arc on to the next point; or, with no `centre`, of a disc about this one."""
    centre: Point | None = None


class Trace(NamedTuple):
    """The points of one wall, in order."""

    stations: tuple[Station, ...]
    error: float = 0.0
    """How far the wall may stray from the lines between them."""


class Stone(NamedTuple):
    """What stands in the lane of one obstacle, or one part of that."""

    number: int
    shape: shapely.Polygon
    trace: Trace


class SettingOut(NamedTuple):
    frame: Bounds
    """The rectangle round the table. Everything is measured from its bottom left corner."""
    edge: Trace
    spina: Trace
    obstacles: tuple[Stone, ...]
    line: Trace

    def measured(self, point: Point) -> tuple[int, int]:
        """In whole millimetres, from the frame's left side and from its bottom."""
        return round(point[0] - self.frame.left), round(point[1] - self.frame.bottom)


@lru_cache(maxsize=2)
def setting_out(arena: Arena) -> SettingOut:
    """The points are named A1, A2… on the edge, B on the spina, C on obstacles and D on the line."""
    walls, line = walls_of(arena), finish_line(arena)
    frame = Bounds.around(as_point(piece.farthest(way)) for piece in walls.edge.pieces for way in (1, 1j, -1, -1j))
    spina = Trace(tuple(_along_sections(arena))) if arena.spina.radius else _traced(walls.spina, "B")
    ends = Station("D1", line.ends[0], line.length), Station("D2", line.ends[1])
    return SettingOut(frame, _traced(walls.edge, "A"), spina, tuple(_stones(arena)), Trace(ends))


def _stones(arena: Arena) -> Iterator[Stone]:
    every = zip(arena.obstacles, walls_of(arena).obstacles, shapes.obstacles(arena), strict=True)
    for number, (obstacle, wall, standing) in enumerate(every, 1):
        parts = [part for part in shapely.get_parts(standing) if part.area > 1]
        is_whole, first = len(parts) == 1 and parts[0].area > 0.999 * wall.area, 1
        for part in parts:
            if not is_whole:
                trace = _simplified(draw.outline(part.exterior), f"C{number}.", first)
            elif obstacle.outline:
                trace = _traced(wall, f"C{number}.")
            else:
                trace = Trace((Station(f"C{number}", obstacle.at, radius=obstacle.radius),))
            first += len(trace.stations)
            yield Stone(number, part, trace)


def _along_sections(arena: Arena) -> Iterator[Station]:
    """The centres of the two round ends."""
    spina = arena.spina
    if spina.length:
        yield Station("B1", spina.frame.point(-spina.length / 2), spina.length, spina.radii[0])
        yield Station("B2", spina.frame.point(spina.length / 2), radius=spina.radii[1])
    else:
        yield Station("B1", spina.centre, radius=max(spina.radii))


def _traced(wall: Wall, prefix: str) -> Trace:
    if len(wall.pieces) <= MOST_EXACT:
        pieces = [piece for piece in wall.pieces if piece.length >= _LEAST_PIECE] or list(wall.pieces)
        first = pieces.index(min(pieces, key=lambda piece: piece.start.real + piece.start.imag))
        pieces = pieces[first:] + pieces[:first]
        return Trace(
            tuple(
                Station(f"{prefix}{number}", as_point(piece.start), radius=piece.radius, centre=as_point(piece.centre))
                if piece.turn
                else Station(f"{prefix}{number}", as_point(piece.start), piece.length)
                for number, piece in enumerate(pieces, 1)
            )
        )
    return _simplified(wall.points(), prefix)


def _simplified(ring: Sequence[Point], prefix: str, first: int = 1) -> Trace:
    whole, error = shapely.LineString([*ring, ring[0]]), 1.0
    while len(points := shapely.get_coordinates(whole.simplify(error, preserve_topology=False))) > MOST_POINTS + 1:
        error = math.ceil(error * 1.3)
    sides = enumerate(pairwise(map(tuple, points.tolist())), first)
    return Trace(tuple(Station(f"{prefix}{number}", at, math.dist(at, to)) for number, (at, to) in sides), error)
