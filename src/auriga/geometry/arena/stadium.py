"""Distances in a plain stadium, in closed form. Nothing here holds for any other arena."""

import math

from auriga.geometry.arena.floor import Gap
from auriga.geometry.arena.model import Arena, Spina, Table
from auriga.geometry.arena.pieces import as_point
from auriga.geometry.pose import Point


def corner_centre(table: Table) -> Point:
    """The centre of the rounding of the corner at +x, +y."""
    return table.length / 2 - table.corner_radius, table.width / 2 - table.corner_radius


def to_edge(table: Table, point: Point) -> float:
    """How far inside the edge a point lies; negative outside it."""
    centre = corner_centre(table)
    x, y = abs(point[0]) - centre[0], abs(point[1]) - centre[1]
    return table.corner_radius - (math.hypot(x, y) if x > 0 and y > 0 else max(x, y))


def to_spina(spina: Spina, point: Point) -> float:
    """How far outside the spina a point lies; negative inside it."""
    return math.hypot(max(abs(point[0]) - spina.length / 2, 0), point[1]) - spina.radius


def lane(arena: Arena) -> float:
    """The width of the straights."""
    return arena.table.width / 2 - arena.spina.radius


def narrowest(arena: Arena) -> Gap:
    """The least gap between the spina and the edge: at the end towards +x, or beside it."""
    end, radius, (corner_x, corner_y) = arena.spina.length / 2, arena.spina.radius, corner_centre(arena.table)
    width, out = to_edge(arena.table, (end, 0)) - radius, 1 if end - corner_x > -corner_y else -1j
    return Gap(width, (as_point(end + out * radius), as_point(end + out * (radius + width))))
