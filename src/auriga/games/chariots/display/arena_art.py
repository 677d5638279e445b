"""The circus: sand, the spina, obstacles and the stands."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise, product
from random import Random

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from auriga.games.chariots.display.circus.ridge import Stretch, ridge_of
from auriga.geometry import shapes
from auriga.geometry.arena import stadium
from auriga.geometry.arena.checks import faults_of
from auriga.geometry.arena.floor import floor_of
from auriga.geometry.arena.line import finish_line
from auriga.geometry.arena.model import Arena
from auriga.geometry.arena.walls import walls_of
from auriga.geometry.pose import Pose
from auriga.scene import colours
from auriga.scene.draw import arc, box, ellipse, from_shapely, outline, polar
from auriga.scene.shapes import Bounds, Circle, Colour, Figure, Line, Point, Polygon, Shape

SAND = "#dfc08a"
STONE = "#d9d2c2"
_RUT = "#a9834a"
_MORTAR = "#8b806c"
_WATER = "#4f9db0"
_TIERS = ("#9a8b72", "#85765f", "#6e614e")
_TOGAS = ("#e6dcc6", "#d8c9a8", "#c4b291", "#b99a62")
_COLOURS = ("#a8503a", "#4a7096", "#f4efe2", "#568560")
_HAIR = ("#3b2a1c", "#5c4028", "#84603a", "#8d8478")
_SKIN = "#c79a6b"
_MOST_IN_A_ROW = 260
_SQUARE = ((0, 0), (1, 0), (1, 1), (0, 1))


def _stands_depth(arena: Arena) -> float:
    return 0.03 * max(arena.table.length, 1.6 * arena.table.width)


@lru_cache(maxsize=8)
def arena_bounds(arena: Arena) -> Bounds:
    """The table with its stands."""
    table = Bounds.around(walls_of(arena).edge.points(math.inf, 5) or [arena.table.corners[0][:2]])
    return table.grown(_stands_depth(arena) * 1.05)


def lap_counter(arena: Arena) -> Stretch:
    """Where the dolphins stand in a row: over the spina's longest pool, or across its middle if it has none.

    >>> from auriga.geometry.arena.file import ARENA_FORMAT
    >>> pose, length, width = lap_counter(ARENA_FORMAT.load("standard"))
    >>> pose.centre, pose.heading, length, width
    ((-307.5, 0.0), 0.0, 495.0, 42.0)
    """
    ridge = ridge_of(arena.spina)
    return ridge.pools[0] if ridge.pools else Stretch(Pose(*ridge.obelisk.centre, 0), 1.6 * ridge.room, ridge.room)


@lru_cache(maxsize=8)
def arena_art(arena: Arena, crowded: bool = True) -> Figure:
    """Without the crowd and the pebbles it is quick enough to make afresh during a drag."""
    random, table, spina = Random(0), shapes.table(arena), shapes.spina(arena)
    depth, is_raceable = _stands_depth(arena), not (arena.is_bare or faults_of(arena))
    return Figure(
        [
            *_stands(table, depth),
            *(_crowd(table, depth, random) if crowded else ()),
            *_sand(table, depth),
            *(_ruts(arena, spina) if is_raceable else ()),
            *(_pebbles(table, depth, random) if crowded else ()),
            *(_markings(arena, spina, depth) if is_raceable else ()),
            *(shape for obstacle in shapes.obstacles(arena) for shape in _block(obstacle, depth)),
            *(_spina(arena, spina) if arena.spina.radius else _block(spina, depth)),
        ]
    )


def _round(shape: BaseGeometry, distance: float) -> shapely.Polygon:
    return shape.simplify(abs(distance) / 50).buffer(distance, quad_segs=12)


def _stands(table: shapely.Polygon, depth: float) -> Iterator[Shape]:
    # Rings, not discs one over another: where OpenGL is done in software, each covered pixel takes time.
    edges = [table, *(_round(table, depth * share) for share in (0.16, 0.44, 0.72, 1))]
    for (inner, outer), colour in zip(pairwise(edges), (STONE, *_TIERS), strict=True):
        yield from from_shapely(outer.difference(inner), colour, colours.darker(colour), depth / 50)


def _crowd(table: shapely.Polygon, depth: float, random: Random) -> Iterator[Shape]:
    rows = (shapely.orient_polygons(_round(table, depth * share)) for share in (0.3, 0.58, 0.86))
    for ring in (ring for row in rows for ring in shapely.get_rings(shapely.get_parts(row))):
        count = min(int(ring.length / (depth * 0.3)), _MOST_IN_A_ROW * 2)
        places = shapely.line_interpolate_point(ring, [n / count for n in range(count)], normalized=True)
        for number, ((x, y), (next_x, next_y)) in enumerate(pairwise(shapely.get_coordinates(places).tolist())):
            if random.random() < 0.88:
                along = math.degrees(math.atan2(next_y - y, next_x - x))
                # Supporters of one colour sit together.
                clothes = _COLOURS[number * 16 // count % 4] if random.random() < 0.4 else random.choice(_TOGAS)
                spectator = _spectator(clothes, random.choice(_HAIR), is_cheering=random.random() < 0.2)
                yield spectator.place((x, y), along + random.uniform(-20, 20), depth * 0.115)


@cache
def _spectator(clothes: Colour, hair: Colour, is_cheering: bool) -> Figure:
    """Seen from above, with shoulders 2 across, looking towards +y."""
    arms = [Line(((side * 0.75, 0), (side * 0.95, 1.15)), _SKIN, 0.3) for side in (1, -1) if is_cheering]
    knees = Polygon(ellipse((0, 0.35), 0.6, 0.65, 60), colours.darker(clothes, 0.25))
    shoulders = Polygon(ellipse((0, -0.2), 1, 0.55, 45), clothes)
    face, head = Polygon(ellipse((0, 0.14), 0.36, 0.42, 60), _SKIN), Polygon(ellipse((0, -0.08), 0.43, 0.43, 45), hair)
    return Figure([knees, *arms, shoulders, face, head])


def _sand(table: shapely.Polygon, depth: float) -> Iterator[Shape]:
    yield from from_shapely(table, SAND)
    shade = table.difference(affinity.translate(table, depth * 0.16, -depth * 0.2))
    yield from from_shapely(shade, colours.faded(colours.INK, 0.16))


def _lane_width(arena: Arena) -> float:
    """At its narrowest, as if there were no obstacles."""
    if arena.is_stadium:
        return stadium.narrowest(arena).width
    return floor_of(arena).lane_gap.width


def _ruts(arena: Arena, spina: shapely.Polygon) -> Iterator[Shape]:
    room = _lane_width(arena)
    for share, width, strength in ((0.3, 0.3, 0.09), (0.2, 0.03, 0.1), (0.38, 0.015, 0.14), (0.62, 0.025, 0.08)):
        rut = outline(_round(spina, room * share).exterior)
        yield Line((*rut, rut[0]), colours.faded(_RUT, strength), room * width)


def _pebbles(table: shapely.Polygon, depth: float, random: Random) -> Iterator[Shape]:
    size, (left, bottom, right, top) = depth / 30, table.bounds
    shapely.prepare(inside := _round(table, -2 * size))
    for _pebble in range(700 if table else 0):
        if shapely.contains_xy(inside, *(at := (random.uniform(left, right), random.uniform(bottom, top)))):
            colour = colours.faded(random.choice((_RUT, _RUT, colours.WHITE)), random.uniform(0.12, 0.35))
            yield Polygon(arc(at, size * random.uniform(0.4, 1.1), 0, 288, 72), colour)


def _markings(arena: Arena, spina: shapely.Polygon, depth: float) -> Iterator[Shape]:
    """The finish line, whose near edge is the true one, and arrows for the way round."""
    line, room = finish_line(arena), _lane_width(arena)
    rows = 2 * math.ceil(min(line.length / depth * 2.5, 40))
    side = line.length / rows
    for row, column in product(range(rows), (0, 1)):
        square = tuple(line.point((row + out) * side, (column + ahead) * side) for out, ahead in _SQUARE)
        yield Polygon(square, "#f7f0dfdd" if (row + column) % 2 else "#4a3a2caa")
    size, round_spina = room / 11, shapely.orient_polygons(_round(spina, room * 0.75), exterior_cw=arena.sense < 0)
    ring = round_spina.exterior
    start = ring.project(shapely.Point(line.point(room * 0.75)))
    for share, step in product((0.07, 0.57) if arena.is_stadium else (0.07, 0.32, 0.57, 0.82), (-1, 0, 1)):
        ways = [(start + share * ring.length + step * size * 1.1 + ahead) % ring.length for ahead in (0, size)]
        (x, y), (next_x, next_y) = shapely.get_coordinates(shapely.line_interpolate_point(ring, ways)).tolist()
        tip = Pose(x, y, math.degrees(math.atan2(next_y - y, next_x - x)))
        chevron = (tip.point(-size * 0.7, -size), tip.centre, tip.point(-size * 0.7, size))
        yield Line(chevron, colours.faded(_RUT, 0.3), size * 0.35)


def _block(shape: BaseGeometry, depth: float) -> Iterator[Shape]:
    """Plain stone, of any outline."""
    yield from from_shapely(affinity.translate(shape, depth * 0.1, -depth * 0.13), colours.faded(colours.INK, 0.22))
    yield from from_shapely(shape, STONE, _MORTAR, depth / 40)
    yield from from_shapely(_round(shape, -depth / 6), None, colours.faded(_MORTAR, 0.55), depth / 45)


def _spina(arena: Arena, shape: shapely.Polygon) -> Iterator[Shape]:
    """One of sections, with its ornaments."""
    radius, frame = min(arena.spina.radii), arena.spina.frame
    yield from from_shapely(affinity.translate(shape, radius * 0.12, -radius * 0.16), colours.faded(colours.INK, 0.22))
    for piece in shapes.spina_pieces(arena):
        yield from from_shapely(piece, STONE, _MORTAR, radius / 35)
    yield from from_shapely(_round(shape, -radius * 0.2), None, colours.faded(_MORTAR, 0.55), radius / 40)
    yield _ornaments(radius, arena.spina.length / 2).place(frame.centre, frame.heading)


@lru_cache(maxsize=4)
def _ornaments(radius: float, half: float) -> Figure:
    return Figure([*_pools_and_posts(radius, half), *_obelisk(radius)])


def _pools_and_posts(radius: float, half: float) -> Iterator[Shape]:
    for way in (1, -1):
        if half > radius * 2.6:
            pool = Bounds.around([(way * radius * 1.2, -radius * 0.42), (way * (half - radius * 0.9), radius * 0.42)])
            yield box(pool, _WATER, _MORTAR, radius / 14, radius * 0.42)
            yield box(pool.grown(-radius * 0.2), colours.lighter(_WATER, 0.14), radius=radius)
        if half > radius * 0.9:
            for turn in (0, 120, 240):
                yield from _turning_post(polar((way * (half + radius * 0.08), 0), way * radius * 0.34, turn), radius)


def _turning_post(at: Point, radius: float) -> Iterator[Shape]:
    yield Circle((at[0] + radius * 0.06, at[1] - radius * 0.08), radius * 0.24, colours.SHADOW)
    yield Circle(at, radius * 0.24, "#c8962f", "#7c5a17", radius / 35)
    yield Circle((at[0] - radius * 0.03, at[1] + radius * 0.04), radius * 0.11, "#f6dc8c")


def _obelisk(radius: float) -> Iterator[Shape]:
    side = radius * 0.34
    yield box(Bounds.centred((0, 0), radius * 1.2, radius * 1.2), colours.lighter(STONE), _MORTAR, radius / 30)
    corners = Bounds.centred((0, 0), 2 * side, 2 * side).corners
    for number, colour in enumerate(("#8f4f3d", "#a55f49", "#dba188", "#c7836a")):
        yield Polygon((corners[number], corners[(number + 1) % 4], (0, 0)), colour)
    yield box(Bounds.centred((0, 0), side * 0.45, side * 0.45), colours.GOLD)
