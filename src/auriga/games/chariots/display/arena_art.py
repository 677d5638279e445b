"""The circus: sand, the spina and the stands."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from random import Random

import shapely

from auriga.geometry import shapes
from auriga.geometry.arena import Arena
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


def _stands_depth(arena: Arena) -> float:
    return 0.03 * max(arena.table.length, 1.6 * arena.table.width)


def arena_bounds(arena: Arena) -> Bounds:
    """The table with its stands."""
    return Bounds.centred((0, 0), arena.table.length, arena.table.width).grown(_stands_depth(arena) * 1.05)


@lru_cache(maxsize=8)
def arena_art(arena: Arena, crowded: bool = True) -> Figure:
    """Without the crowd and the pebbles it is quick enough to make afresh during a drag."""
    random = Random(0)
    return Figure(
        [
            *_stands(arena),
            *(_crowd(arena, random) if crowded else ()),
            *_sand(arena),
            *(_pebbles(arena, random) if crowded else ()),
            *_markings(arena),
            *_spina(arena),
        ]
    )


def _round_table(arena: Arena, distance: float) -> shapely.Polygon:
    return shapes.table_core(arena).buffer(arena.table.corner_radius + distance, quad_segs=16)


def _round_spina(arena: Arena, distance: float) -> shapely.Polygon:
    return shapes.spina_axis(arena).buffer(arena.spina.radius + distance, quad_segs=20)


def _stands(arena: Arena) -> Iterator[Shape]:
    depth = _stands_depth(arena)
    # Rings, not discs one over another: where OpenGL is done in software, each covered pixel takes time.
    edges = [outline(_round_table(arena, depth * share).exterior) for share in (0, 0.16, 0.44, 0.72, 1)]
    for inner, outer, colour in zip(edges, edges[1:], (STONE, *_TIERS), strict=False):
        yield Polygon(outer, colour, colours.darker(colour), depth / 50, holes=(inner,))


def _crowd(arena: Arena, random: Random) -> Iterator[Shape]:
    depth = _stands_depth(arena)
    for share in (0.3, 0.58, 0.86):
        ring = _round_table(arena, depth * share).exterior
        count = min(int(ring.length / (depth * 0.3)), _MOST_IN_A_ROW * 2)
        places = shapely.line_interpolate_point(ring, [n / count for n in range(count)], normalized=True)
        for number, ((x, y), (next_x, next_y)) in enumerate(pairwise(shapely.get_coordinates(places).tolist())):
            if random.random() < 0.88:
                along = math.degrees(math.atan2(next_y - y, next_x - x)) + 180 * (not ring.is_ccw)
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


def _sand(arena: Arena) -> Iterator[Shape]:
    table, depth = shapes.table(arena), _stands_depth(arena)
    yield from from_shapely(table, SAND)
    room = max(arena.narrowest, 0)
    for share, width, strength in ((0.3, 0.3, 0.09), (0.2, 0.03, 0.1), (0.38, 0.015, 0.14), (0.62, 0.025, 0.08)):
        if room:
            rut = tuple(_round_spina(arena, room * share).exterior.coords)
            yield Line(rut, colours.faded(_RUT, strength), room * width)  # type: ignore[arg-type]
    shade = table.difference(shapely.transform(table, lambda points: points + (depth * 0.16, -depth * 0.2)))  # noqa: RUF005
    yield from from_shapely(shade, colours.faded(colours.INK, 0.16))


def _pebbles(arena: Arena, random: Random) -> Iterator[Shape]:
    table, size = arena.table, _stands_depth(arena) / 30
    for _pebble in range(700):
        at = random.uniform(-0.5, 0.5) * table.length, random.uniform(-0.5, 0.5) * table.width
        if table.room(at) > 2 * size:
            colour = colours.faded(random.choice((_RUT, _RUT, colours.WHITE)), random.uniform(0.12, 0.35))
            yield Polygon(arc(at, size * random.uniform(0.4, 1.1), 0, 288, 72), colour)


def _markings(arena: Arena) -> Iterator[Shape]:
    """The finish line, whose near edge is the true one, and arrows for the way round."""
    if (lane := arena.lane) <= 0:
        return
    square = lane / 2 / math.ceil(min(lane / _stands_depth(arena) * 2.5, 40))
    for row in range(round(lane / square)):
        for column in (0, 1):
            at = (column + 0.5) * square, -arena.spina.radius - (row + 0.5) * square
            yield box(Bounds.centred(at, square, square), "#f7f0dfdd" if (row + column) % 2 else "#4a3a2caa")
    size, y = lane / 11, arena.spina.radius + lane * 0.8
    for way in (1, -1):
        for step in (-1, 0, 1):
            x = way * (arena.table.length * 0.14 + step * size * 1.1)
            chevron = ((x - way * size * 0.7, -way * y - size), (x, -way * y), (x - way * size * 0.7, -way * y + size))
            if all(arena.table.room(point) > size for point in chevron):
                yield Line(chevron, colours.faded(_RUT, 0.3), size * 0.35)


def _spina(arena: Arena) -> Iterator[Shape]:
    radius, half = arena.spina.radius, arena.spina.length / 2
    shadow = Figure(from_shapely(shapes.spina(arena), colours.faded(colours.INK, 0.22)))
    yield shadow.place((radius * 0.12, -radius * 0.16))
    for piece in shapes.spina_pieces(arena):
        yield from from_shapely(piece, STONE, _MORTAR, radius / 35)
    yield from from_shapely(_round_spina(arena, -radius * 0.2), None, colours.faded(_MORTAR, 0.55), radius / 40)
    for way in (1, -1):
        if half > radius * 2.6:
            pool = Bounds.around([(way * radius * 1.2, -radius * 0.42), (way * (half - radius * 0.9), radius * 0.42)])
            yield box(pool, _WATER, _MORTAR, radius / 14, radius * 0.42)
            yield box(pool.grown(-radius * 0.2), colours.lighter(_WATER, 0.14), radius=radius)
        if half > radius * 0.9:
            for turn in (0, 120, 240):
                yield from _turning_post(polar((way * (half + radius * 0.08), 0), way * radius * 0.34, turn), radius)
    yield from _obelisk(radius)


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
