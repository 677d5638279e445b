"""A spina of any shape, with its pools, turning posts and obelisk."""

from collections.abc import Iterator
from functools import cache
from random import Random

import shapely

from auriga.games.chariots.display.circus.ridge import Ridge, Stretch, ridge_of
from auriga.games.chariots.display.circus.stone import MORTAR, STONE, grown, shadow
from auriga.geometry import shapes
from auriga.geometry.arena.model import Arena
from auriga.scene import colours
from auriga.scene.draw import box, from_shapely, polar, rounded, star
from auriga.scene.shapes import Bounds, Circle, Figure, Polygon, Shape

_WATER = "#4f9db0"
_LAWN = "#8a9a5b"
_LEAVES = "#4d6b3c"
_TRIES_FOR_TREES = 150


def dressed_spina(arena: Arena) -> Iterator[Shape]:
    shape, ridge = shapes.spina(arena), ridge_of(arena.spina)
    if not (room := ridge.room):
        yield from from_shapely(shape, STONE)
        return
    kerb = min(room, 60)
    yield from shadow(shape, kerb)
    for piece in shapes.spina_pieces(arena):
        yield from from_shapely(piece, STONE, MORTAR, kerb / 35)
    yield from from_shapely(grown(shape, -kerb * 0.2), None, colours.faded(MORTAR, 0.55), kerb / 40)
    if arena.spina.outline:
        yield from _garden(shape, ridge, kerb)
    for pool in ridge.pools:
        yield from _pool(pool)
    for post in ridge.posts:
        for turn in (0, 120, 240):
            yield _post().place(polar(post.point(room * 0.08), room * 0.34, post.heading + turn), scale=room)
    yield _obelisk().place(ridge.obelisk.centre, (ridge.obelisk.heading + 45) % 90 - 45, room)


def _garden(shape: shapely.Polygon, ridge: Ridge, kerb: float) -> Iterator[Shape]:
    """Lawns with trees, wherever the spina is much broader than its ornaments need."""
    taken = [shapely.Point(each.centre).buffer(ridge.room * 0.95) for each in (ridge.obelisk, *ridge.posts)]
    taken += [shapely.Polygon(_rim(pool, kerb * 0.3)) for pool in ridge.pools]
    free = grown(shape, -kerb * 0.4).difference(shapely.union_all(taken))
    lawns = grown(grown(free, -kerb * 0.45), kerb * 0.45)
    yield from from_shapely(lawns, _LAWN, MORTAR, kerb / 30)
    random, inside, (left, bottom, right, top) = Random(0), grown(lawns, -kerb * 0.4), shape.bounds
    trees: list[complex] = []
    for _try in range(_TRIES_FOR_TREES):
        at = random.uniform(left, right), random.uniform(bottom, top)
        if shapely.contains_xy(inside, *at) and all(abs(complex(*at) - tree) > kerb for tree in trees):
            trees.append(complex(*at))
            yield _tree().place(at, scale=kerb * random.uniform(0.28, 0.4))


def _rim(pool: Stretch, margin: float) -> tuple[tuple[float, float], ...]:
    bounds = Bounds.centred((0, 0), pool.length, pool.width).grown(margin)
    return tuple(pool.pose.point(*point) for point in rounded(bounds, bounds.height))


def _pool(pool: Stretch) -> Iterator[Shape]:
    yield Polygon(_rim(pool, 0), _WATER, MORTAR, pool.width / 12)
    yield Polygon(_rim(pool, -min(pool.width, pool.length) / 4.2), colours.lighter(_WATER, 0.14))


@cache
def _tree() -> Figure:
    crown, top = star((0, 0), 1, 0.82, rays=9), star((-0.15, 0.2), 0.6, 0.45, rays=7)
    shade = Circle((0.25, -0.3), 0.95, colours.SHADOW)
    return Figure([shade, Polygon(crown, _LEAVES), Polygon(top, colours.lighter(_LEAVES, 0.14))])


@cache
def _post() -> Figure:
    shade, gleam = Circle((0.06, -0.08), 0.24, colours.SHADOW), Circle((-0.03, 0.04), 0.11, "#f6dc8c")
    return Figure([shade, Circle((0, 0), 0.24, "#c8962f", "#7c5a17", 1 / 35), gleam])


@cache
def _obelisk() -> Figure:
    corners = Bounds.centred((0, 0), 0.68, 0.68).corners
    faces = (
        Polygon((corners[number], corners[(number + 1) % 4], (0, 0)), colour)
        for number, colour in enumerate(("#8f4f3d", "#a55f49", "#dba188", "#c7836a"))
    )
    plinth = box(Bounds.centred((0, 0), 1.2, 1.2), colours.lighter(STONE), MORTAR, 1 / 30)
    return Figure([plinth, *faces, box(Bounds.centred((0, 0), 0.15, 0.15), colours.GOLD)])
