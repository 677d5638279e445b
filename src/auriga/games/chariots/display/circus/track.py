"""The sand, and what is worn into it or drawn on it."""

import math
from collections.abc import Iterator
from itertools import product
from random import Random

import shapely
from shapely import affinity

from auriga.games.chariots.display.circus.stone import grown
from auriga.geometry.arena import stadium
from auriga.geometry.arena.floor import floor_of
from auriga.geometry.arena.line import finish_line
from auriga.geometry.arena.model import Arena
from auriga.geometry.pose import Pose
from auriga.scene import colours
from auriga.scene.draw import arc, from_shapely, outline
from auriga.scene.shapes import Line, Polygon, Shape

SAND = "#dfc08a"
_RUT = "#a9834a"
_SQUARE = ((0, 0), (1, 0), (1, 1), (0, 1))


def sand(table: shapely.Polygon, depth: float) -> Iterator[Shape]:
    yield from from_shapely(table, SAND)
    shade = table.difference(affinity.translate(table, depth * 0.16, -depth * 0.2))
    yield from from_shapely(shade, colours.faded(colours.INK, 0.16))
    yield from _pebbles(table, depth, Random(0))


def ruts(arena: Arena, spina: shapely.Polygon) -> Iterator[Shape]:
    room = _lane_width(arena)
    for share, width, strength in ((0.3, 0.3, 0.09), (0.2, 0.03, 0.1), (0.38, 0.015, 0.14), (0.62, 0.025, 0.08)):
        rut = outline(grown(spina, room * share).exterior)
        yield Line((*rut, rut[0]), colours.faded(_RUT, strength), room * width)


def markings(arena: Arena, spina: shapely.Polygon, depth: float) -> Iterator[Shape]:
    """The finish line, whose near edge is the true one, and arrows for the way round."""
    line, room = finish_line(arena), _lane_width(arena)
    rows = 2 * math.ceil(min(line.length / depth * 2.5, 40))
    side = line.length / rows
    for row, column in product(range(rows), (0, 1)):
        square = tuple(line.point((row + out) * side, (column + ahead) * side) for out, ahead in _SQUARE)
        yield Polygon(square, "#f7f0dfdd" if (row + column) % 2 else "#4a3a2caa")
    size, round_spina = room / 11, shapely.orient_polygons(grown(spina, room * 0.75), exterior_cw=arena.sense < 0)
    ring = round_spina.exterior
    start = ring.project(shapely.Point(line.point(room * 0.75)))
    for share, step in product((0.07, 0.57) if arena.is_stadium else (0.07, 0.32, 0.57, 0.82), (-1, 0, 1)):
        ways = [(start + share * ring.length + step * size * 1.1 + ahead) % ring.length for ahead in (0, size)]
        (x, y), (next_x, next_y) = shapely.get_coordinates(shapely.line_interpolate_point(ring, ways)).tolist()
        tip = Pose(x, y, math.degrees(math.atan2(next_y - y, next_x - x)))
        chevron = (tip.point(-size * 0.7, -size), tip.centre, tip.point(-size * 0.7, size))
        yield Line(chevron, colours.faded(_RUT, 0.3), size * 0.35)


def _lane_width(arena: Arena) -> float:
    """At its narrowest, as if there were no obstacles."""
    if arena.is_stadium:
        return stadium.narrowest(arena).width
    return floor_of(arena).lane_gap.width


def _pebbles(table: shapely.Polygon, depth: float, random: Random) -> Iterator[Shape]:
    size, (left, bottom, right, top) = depth / 30, table.bounds
    shapely.prepare(inside := grown(table, -2 * size))
    for _pebble in range(700 if table else 0):
        if shapely.contains_xy(inside, *(at := (random.uniform(left, right), random.uniform(bottom, top)))):
            colour = colours.faded(random.choice((_RUT, _RUT, colours.WHITE)), random.uniform(0.12, 0.35))
            yield Polygon(arc(at, size * random.uniform(0.4, 1.1), 0, 288, 72), colour)
