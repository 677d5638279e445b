"""The stands round a table of any outline: tiers, stairs, the crowd, the judges' box and the starting stalls."""

import math
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from random import Random

import shapely

from auriga.games.chariots.display.circus.stone import MORTAR, STONE, grown
from auriga.geometry.pose import Pose
from auriga.scene import colours
from auriga.scene.draw import box, ellipse, from_shapely, star
from auriga.scene.shapes import Bounds, Circle, Colour, Figure, Line, Polygon, Shape

_TIERS = ("#9a8b72", "#85765f", "#6e614e")
_TOGAS = ("#e6dcc6", "#d8c9a8", "#c4b291", "#b99a62")
_COLOURS = ("#a8503a", "#4a7096", "#f4efe2", "#568560")
_HAIR = ("#3b2a1c", "#5c4028", "#84603a", "#8d8478")
_SKIN = "#c79a6b"
_PURPLE = "#6d2a5c"
_WOOD = "#6b4526"
_MOST_IN_A_ROW = 520
_MOST_STAIRS = 40


def tiers(table: shapely.Polygon, depth: float) -> Iterator[Shape]:
    # Rings, not discs one over another: where OpenGL is done in software, each covered pixel takes time.
    edges = [table, *(grown(table, depth * share) for share in (0.16, 0.44, 0.72, 1))]
    for (inner, outer), colour in zip(pairwise(edges), (STONE, *_TIERS), strict=True):
        yield from from_shapely(outer.difference(inner), colour, colours.darker(colour), depth / 50)


def stands(table: shapely.Polygon, depth: float) -> Iterator[Shape]:
    yield from tiers(table, depth)
    stairs = list(_stairs(table, depth))
    yield from _crowd(table, depth, stairs)
    for number, place in enumerate(stairs):
        yield _flight(_COLOURS[number % len(_COLOURS)]).place(place.centre, place.heading, depth)


def judges_box(line_end: Pose, table: shapely.Polygon, depth: float) -> Iterator[Shape]:
    """Under an awning, where the finish line meets the edge."""
    if (place := _facing_out(table, line_end.point(depth / 2), depth)) and _fits(place, table, depth, 0.9):
        yield _awning().place(place.centre, place.heading, depth)


def stall(gate: Pose, table: shapely.Polygon, depth: float) -> Iterator[Shape]:
    """The doors that a chariot came out of, if its place is just in front of the edge."""
    behind = shapely.LineString([gate.centre, gate.point(-1.5 * depth)]).intersection(table.boundary)
    if isinstance(behind, shapely.Point) and behind:
        wall = Pose(behind.x, behind.y, gate.heading + 180)
        if (place := _facing_out(table, wall.point(depth / 2), depth)) and _fits(place, table, depth, 0.4):
            yield _doors().place(place.centre, place.heading, depth)


def _facing_out(table: shapely.Polygon, seat: tuple[float, float], depth: float) -> Pose | None:
    """The point of the edge nearest to a seat in the stands, heading towards it. None if it is no seat."""
    (x, y), (far_x, far_y) = (line := shapely.shortest_line(table, shapely.Point(seat))).coords
    return Pose(x, y, math.degrees(math.atan2(far_y - y, far_x - x))) if line.length > depth / 10 else None


def _fits(place: Pose, table: shapely.Polygon, depth: float, half: float) -> bool:
    """Whether something so many depths to each side keeps off the sand."""
    corners = Bounds(0.12 * depth, -half * depth, depth, half * depth).corners
    return not table.intersects(shapely.Polygon([place.point(*corner) for corner in corners]))


def _places_round(table: shapely.Polygon, out: float, step: float, most: int) -> Iterator[list[list[float]]]:
    """For each ring that is so far out from the table, points at even steps along it."""
    for ring in shapely.get_rings(shapely.get_parts(shapely.orient_polygons(grown(table, out)))):
        count = min(int(ring.length / step), most)
        places = shapely.line_interpolate_point(ring, [(n + 0.5) / count for n in range(count)], normalized=True)
        yield shapely.get_coordinates(places).tolist()


def _stairs(table: shapely.Polygon, depth: float) -> Iterator[Pose]:
    for seats in _places_round(table, depth / 2, 5 * depth, _MOST_STAIRS):
        places = filter(None, (_facing_out(table, (x, y), depth) for x, y in seats))
        yield from (place for place in places if _fits(place, table, depth, 0.5))


def _crowd(table: shapely.Polygon, depth: float, stairs: list[Pose]) -> Iterator[Shape]:
    random = Random(0)
    for share in (0.3, 0.58, 0.86):
        steps = [place.point(share * depth) for place in stairs]
        for seats in _places_round(table, depth * share, depth * 0.3, _MOST_IN_A_ROW):
            for number, ((x, y), (next_x, next_y)) in enumerate(pairwise(seats)):
                if random.random() < 0.9 and all(math.dist((x, y), step) > depth / 4 for step in steps):
                    along = math.degrees(math.atan2(next_y - y, next_x - x))
                    # Supporters of one colour sit together.
                    faction = _COLOURS[number * 16 // len(seats) % 4]
                    clothes = faction if random.random() < 0.4 else random.choice(_TOGAS)
                    spectator = _spectator(clothes, random.choice(_HAIR), is_cheering=random.random() < 0.2)
                    yield spectator.place((x, y), along + random.uniform(-20, 20), depth * 0.115)


@cache
def _spectator(clothes: Colour, hair: Colour, is_cheering: bool) -> Figure:
    """Seen from above, with shoulders 2 across, looking towards +y. It has few corners, since there are thousands."""
    arms = [Line(((side * 0.75, 0), (side * 0.95, 1.15)), _SKIN, 0.3) for side in (1, -1) if is_cheering]
    knees = Polygon(((-0.6, 0), (0.6, 0), (0.4, 0.92), (-0.4, 0.92)), colours.darker(clothes, 0.25))
    shoulders = Polygon(ellipse((0, -0.2), 1.05, 0.6, 60), clothes)
    face = Polygon(((-0.38, 0.1), (0.38, 0.1), (0.2, 0.52), (-0.2, 0.52)), _SKIN)
    head = Polygon(ellipse((0, -0.08), 0.46, 0.46, 60), hair)
    return Figure([knees, *arms, shoulders, face, head])


@cache
def _flight(banner: Colour) -> Figure:
    """Stairs with a banner at their foot. Like what follows, they rise from the edge at 0 to the top row at 1."""
    steps = (
        box(
            Bounds(0.16 + 0.105 * n, -0.13, 0.265 + 0.105 * n, 0.13),
            colours.mixed("#c9bea8", _TIERS[0], n / 8),
            MORTAR,
            0.015,
        )
        for n in range(8)
    )
    return Figure([*steps, box(Bounds(0.01, -0.42, 0.15, 0.42), banner, colours.GOLD, 0.018)])


@cache
def _awning() -> Figure:
    stripes = (
        box(Bounds(0.2, 0.2 * n, 0.94, 0.2 * n + 0.2), colours.lighter(_PURPLE, 0.14 * (n % 2))) for n in range(-4, 4)
    )
    posts = (Circle((x, y), 0.07, colours.GOLD, _WOOD, 0.02) for x in (0.2, 0.94) for y in (-0.8, 0.8))
    return Figure(
        [
            box(Bounds(0.1, -0.92, 1.03, 0.92), colours.lighter(STONE), MORTAR, 0.025),
            *stripes,
            box(Bounds(0.2, -0.8, 0.94, 0.8), None, colours.GOLD, 0.035),
            Circle((0.57, 0), 0.25, _PURPLE, colours.GOLD, 0.035),
            Polygon(star((0.57, 0), 0.19, 0.08, rays=8), colours.GOLD),
            *posts,
        ]
    )


@cache
def _doors() -> Figure:
    """A tiled roof over two wooden leaves."""
    tiles = (
        box(Bounds(0.22, 0.12 * n, 0.96, 0.12 * n + 0.12), colours.darker("#b5623f", 0.12 * (n % 2)))
        for n in range(-4, 4)
    )
    leaves = (box(Bounds(0.03, y, 0.18, y + 0.36), _WOOD, colours.INK, 0.015) for y in (-0.36, 0))
    ridge = Line(((0.59, -0.48), (0.59, 0.48)), "#d98d66", 0.05)
    return Figure([box(Bounds(0.1, -0.54, 1.02, 0.54), STONE, MORTAR, 0.02), *tiles, ridge, *leaves])
