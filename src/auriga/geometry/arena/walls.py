"""An arena's walls: the one description behind the Shapely floor, the kernel's arrays and the way round."""

import cmath
import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from auriga.geometry.arena.model import Arena, Obstacle, Outline
from auriga.geometry.arena.pieces import Piece, around_disc, around_outline, around_sections
from auriga.geometry.pose import Point

WallKind = Literal["edge", "spina", "obstacle"]

CHORD_ERROR = 0.01
"""How far the straight pieces that stand for an arc may lie from it, where a polygon is measured."""


class Wall(NamedTuple):
    """A closed ring with the floor on its left: anticlockwise round the table, and clockwise round all else."""

    kind: WallKind
    pieces: tuple[Piece, ...]

    @classmethod
    def of(cls, kind: WallKind, pieces: Sequence[Piece]) -> "Wall":
        """From a ring that runs either way round."""
        if (_area(pieces) > 0) != (kind == "edge"):
            pieces = [piece.reversed() for piece in reversed(pieces)]
        return cls(kind, tuple(pieces))

    @classmethod
    def outlined(cls, kind: WallKind, outline: Outline) -> "Wall":
        """
        >>> wall = Wall.outlined("obstacle", ((0, 0, 0), (40, 0, 0), (40, 40, 40), (0, 40, 0)))
        >>> [round(piece.length, 1) for piece in wall.pieces], round(wall.area, 1)
        ([40.0, 62.8, 40.0], 1256.6)
        """
        return cls.of(kind, around_outline(outline))

    @property
    def area(self) -> float:
        """Of what it encloses, with true arcs."""
        return abs(_area(self.pieces))

    def joints(self) -> Iterator[tuple[Piece, Piece, float]]:
        """Each piece, the next, and the sharp turn between them in radians. A turn to the right juts into the floor."""
        for piece, following in zip(self.pieces, (*self.pieces[1:], *self.pieces[:1]), strict=True):
            yield piece, following, cmath.phase(following.direction_at(0) / piece.direction_at(1))

    def points(self, error: float = CHORD_ERROR, degrees: float = 30) -> list[Point]:
        """A polygon's corners. Each arc becomes chords that stray by `error`, and turn by `degrees`, at most."""
        points = []
        for piece in self.pieces:
            start, turn, centre = piece.start, piece.turn, piece.centre
            points.append(start)
            if turn:
                count = math.ceil(
                    abs(turn) / min(math.radians(degrees), math.sqrt(8 * error / abs(start - centre))) - 1e-6
                )
                points += [centre + (start - centre) * cmath.rect(1, turn * step / count) for step in range(1, count)]
        return [(point.real, point.imag) for point in points]

    def nearest(self, point: complex) -> complex:
        points = (piece.point_at(piece.nearest_share(point)) for piece in self.pieces)
        return min(points, key=lambda each: round(abs(each - point), 9))


class Walls(NamedTuple):
    edge: Wall
    spina: Wall
    """On a bare table it has no pieces."""
    obstacles: tuple[Wall, ...]

    @property
    def all(self) -> tuple[Wall, ...]:
        return tuple(wall for wall in (self.edge, self.spina, *self.obstacles) if wall.pieces)


@lru_cache(maxsize=16)
def walls_of(arena: Arena) -> Walls:
    """Any arena has walls, a faulty one too."""
    spina = arena.spina
    around_spina = around_sections(spina) if spina.radius else around_outline(spina.outline)
    obstacles = tuple(map(_obstacle_wall, arena.obstacles))
    return Walls(Wall.outlined("edge", arena.table.corners), Wall.of("spina", around_spina), obstacles)


def _obstacle_wall(obstacle: Obstacle) -> Wall:
    if obstacle.outline or not obstacle.radius:
        return Wall.outlined("obstacle", obstacle.outline)
    return Wall.of("obstacle", around_disc(complex(*obstacle.at), obstacle.radius))


def _area(pieces: Sequence[Piece]) -> float:
    """Positive for a ring that runs anticlockwise: the shoelace formula, and what each arc adds to its chord."""
    doubled = (
        (piece.start.conjugate() * piece.end).imag + piece.radius**2 * (piece.turn - math.sin(piece.turn))
        for piece in pieces
    )
    return math.fsum(doubled) / 2
