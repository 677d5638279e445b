"""An arena's walls as the peers take them best: straight lines, each with a radius about it."""

from functools import lru_cache
from itertools import pairwise

import shapely

from auriga.geometry.arena.floor import floor_of
from auriga.geometry.arena.model import Arena
from auriga.geometry.arena.pieces import Piece
from auriga.geometry.arena.walls import walls_of
from auriga.geometry.pose import Point

Bounds = tuple[float, float, float, float]
"""Left, bottom, right and top."""
Capsule = tuple[Point, Point, float]

CHORD_ERRORS = (0.002, 0.01, 0.03)
"""How far the chords that stand for an arc may stray from it. Coarser ones are fewer, and so quicker."""


@lru_cache(maxsize=8)
def wall_capsules(arena: Arena, chord_error: float = CHORD_ERRORS[0]) -> tuple[Capsule, ...]:
    """An even spina is one capsule, and an arc that juts into the floor a disc, if that fits. Other arcs are chords."""
    walls, spina, found = walls_of(arena), arena.spina, list[Capsule]()
    outlined = [walls.edge, *walls.obstacles]
    if spina.radius == spina.radii[1] > 0:
        found.append((spina.frame.point(-spina.length / 2), spina.frame.point(spina.length / 2), spina.radius))
    else:
        outlined.append(walls.spina)
    for wall in outlined:
        for piece in wall.pieces:
            if _is_disc(arena, piece):
                centre = piece.centre.real, piece.centre.imag
                found.append((centre, centre, piece.radius))
            else:
                points = [*wall._replace(pieces=(piece,)).points(chord_error), (piece.end.real, piece.end.imag)]
                found += [(one, other, 0.0) for one, other in pairwise(points)]
    return tuple(dict.fromkeys(found))


def capsule_bounds(one: Point, other: Point, radius: float) -> Bounds:
    (left, right), (bottom, top) = sorted((one[0], other[0])), sorted((one[1], other[1]))
    return left - radius, bottom - radius, right + radius, top + radius


def _is_disc(arena: Arena, piece: Piece) -> bool:
    """Whether an arc's whole circle lies off the floor."""
    centre = shapely.Point(piece.centre.real, piece.centre.imag)
    return piece.turn < 0 and floor_of(arena).polygon.distance(centre) > piece.radius - 0.02
