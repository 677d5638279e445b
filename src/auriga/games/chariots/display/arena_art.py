"""The circus: sand, the spina, ruins and the stands."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache

import shapely

from auriga.games.chariots.display.circus import stands, track
from auriga.games.chariots.display.circus.ornaments import dressed_spina
from auriga.games.chariots.display.circus.ridge import Stretch, ridge_of
from auriga.games.chariots.display.circus.ruins import ruin
from auriga.games.chariots.display.circus.stone import MORTAR, STONE
from auriga.geometry import shapes
from auriga.geometry.arena.checks import faults_of
from auriga.geometry.arena.line import finish_line
from auriga.geometry.arena.model import Arena, Outline
from auriga.geometry.arena.pieces import around_sections
from auriga.geometry.arena.walls import Wall, walls_of
from auriga.geometry.pose import Pose
from auriga.scene.draw import from_shapely
from auriga.scene.shapes import Bounds, Circle, Colour, Figure, Polygon, Shape

_MOST_SKETCHED_IN_FULL = 100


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
def arena_art(arena: Arena) -> Figure:
    """Of any arena, a faulty one too."""
    return _built_on(_ground(shapes.table(arena), _stands_depth(arena)).shapes, arena)


@lru_cache(maxsize=16)
def arena_thumbnail(arena: Arena) -> Figure:
    """Without the crowd and the pebbles, which are most of an arena's triangles."""
    depth = _stands_depth(arena)
    table = shapely.simplify(shapes.table(arena), depth / 30)
    return _built_on([*stands.tiers(table, depth), *from_shapely(table, track.SAND)], arena)


def _built_on(ground: Iterable[Shape], arena: Arena) -> Figure:
    marks = () if arena.is_bare or faults_of(arena) else _signs_of_racing(arena)
    return Figure([*ground, *marks, *(shape for solid in (*_ruins(arena), _spina(arena)) for shape in solid.shapes)])


def arena_sketch(arena: Arena, before: Arena) -> Iterator[Shape]:
    """Quick enough for each frame of a drag: the walls that have moved are left plain, and the sand unmarked."""
    depth = _stands_depth(before)
    if arena.table == before.table:
        yield _ground(shapes.table(before), depth).place()
    else:
        yield _plain(arena.table.corners, track.SAND, STONE, depth / 12)
    for obstacle, old, art in zip(arena.obstacles, before.obstacles, _ruins(before), strict=True):
        if obstacle == old:
            yield art.place()
        elif obstacle.outline:
            yield _plain(obstacle.outline, STONE, MORTAR, depth / 30)
        else:
            yield Circle(obstacle.at, obstacle.radius, STONE, MORTAR, depth / 30)
    if arena.spina == before.spina:
        yield _spina(before).place()
    elif arena.spina.outline:
        yield _plain(arena.spina.outline, STONE, MORTAR, depth / 30)
    else:
        points = Wall.of("spina", around_sections(arena.spina)).points(math.inf, 15)
        yield Polygon(tuple(points), STONE, MORTAR, depth / 30)


def _plain(outline: Outline, fill: Colour, stroke: Colour, width: float) -> Polygon:
    """An outline of very many corners goes without its roundings and its border."""
    if len(outline) > _MOST_SKETCHED_IN_FULL:
        return Polygon(tuple(corner[:2] for corner in outline), fill)
    return Polygon(tuple(Wall.outlined("edge", outline).points(math.inf, 10)), fill, stroke, width)


@lru_cache(maxsize=4)
def _ground(table: shapely.Polygon, depth: float) -> Figure:
    return Figure([*stands.stands(table, depth), *track.sand(table, depth)])


@lru_cache(maxsize=4)
def _spina(arena: Arena) -> Figure:
    return Figure(() if arena.is_bare else dressed_spina(arena))


@lru_cache(maxsize=4)
def _ruins(arena: Arena) -> list[Figure]:
    pairs = zip(arena.obstacles, shapes.obstacles(arena), strict=True)
    return [Figure(ruin(obstacle, shape, _stands_depth(arena))) for obstacle, shape in pairs]


def _signs_of_racing(arena: Arena) -> Iterator[Shape]:
    table, spina, depth = shapes.table(arena), shapes.spina(arena), _stands_depth(arena)
    yield from track.ruts(arena, spina)
    yield from track.markings(arena, spina, depth)
    for gate in arena.start.places:
        yield from stands.stall(gate, table, depth)
    (x, y), (far_x, far_y) = finish_line(arena).ends
    yield from stands.judges_box(Pose(far_x, far_y, math.degrees(math.atan2(far_y - y, far_x - x))), table, depth)
