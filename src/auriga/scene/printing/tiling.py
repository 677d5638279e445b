"""Fitting pieces to a page. One that is too large is cut into tiles, with marks to join them again."""

import math
from collections.abc import Iterator, Sequence
from itertools import count, pairwise, product
from typing import NamedTuple

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from auriga.core.errors import BadInput
from auriga.core.i18n import _
from auriga.scene import draw
from auriga.scene.colours import WHITE
from auriga.scene.display import Piece
from auriga.scene.fonts import size_to_fit
from auriga.scene.printing.packing import Spot
from auriga.scene.shapes import Bounds, Circle, Figure, Line, Placed, Point, Polygon, Shape, Text

FLAP = 8.0
"""How far a tile goes on under its neighbour, for the glue."""
MOST_TILES = 1000
BLACK, GREY = "#000000", "#555555"

_BLEED, _CAPTION = 0.6, 5.0


class Patch(NamedTuple):
    """A placed figure, of which only what lies in a window shows. The window is in the figure's own frame."""

    placed: Placed
    window: Bounds | None = None


class Tile(NamedTuple):
    """All or part of a piece."""

    patches: tuple[Patch, ...]
    bounds: Bounds
    is_part: bool = False

    def laid(self, spot: Spot) -> Iterator[Patch]:
        onto = Figure(()).place(*spot.placing(self.bounds))
        return (Patch(placed.inside(onto), window) for placed, window in self.patches)


def tiled(pieces: Sequence[Piece], room: Bounds) -> list[Tile]:
    """Every copy of every piece, whole or in parts that fit the room. Raises `BadInput` for too many parts."""
    joints = count(1)
    tiles: list[Tile] = []
    for piece in pieces:
        tiles += _tiles(piece, room, joints) * piece.copies
        if sum(tile.is_part for tile in tiles) > MOST_TILES:
            raise _too_large()
    return tiles


def silhouette(piece: Piece) -> BaseGeometry:
    """All that lies within a piece's outlines."""
    return shapely.union_all([shapely.make_valid(shapely.Polygon(outline)) for outline in piece.outlines])


def flattest(shape: BaseGeometry) -> float:
    """The turn that lays a shape's smallest rectangle level, or 0 if that saves little."""
    envelope = shapely.oriented_envelope(shape)
    if envelope.area > 0.9 * shape.envelope.area:
        return 0.0
    sides = np.diff(shapely.get_coordinates(envelope)[:3], axis=0).tolist()
    across, up = max(sides, key=lambda side: math.hypot(*side))
    return (90 - math.degrees(math.atan2(up, across))) % 180 - 90


def turned_bounds(shape: BaseGeometry, angle: float) -> Bounds:
    return Bounds(*affinity.rotate(shape, angle, origin=(0, 0)).bounds)


def _tiles(piece: Piece, room: Bounds, joints: Iterator[int]) -> list[Tile]:
    shape = silhouette(piece)
    art = Figure([piece.art.place(), *(Polygon(outline, None, BLACK, 0.2) for outline in piece.outlines)])
    hull, level = shape.convex_hull, flattest(shape)
    for angle in (level, *range(90)):  # Across the page's diagonal a piece may need no joint.
        if _fits(bounds := turned_bounds(hull, angle).grown(_BLEED), room):
            return [Tile((Patch(art.place(angle=angle), Bounds(*shape.bounds).grown(_BLEED)),), bounds)]
    levelled = affinity.rotate(shape, level, origin=(0, 0))
    return list(_parts(piece.name, Figure([art.place(angle=level)]), levelled, room, joints))


def _parts(name: str, art: Figure, shape: BaseGeometry, room: Bounds, joints: Iterator[int]) -> Iterator[Tile]:
    whole = Bounds(*shape.bounds).grown(_BLEED)
    xs, ys = min((_cuts(whole, *size) for size in (_size(room), _size(room)[::-1])), key=_tile_count)
    seams = [(seam, str(next(joints))) for seam in _seams(shape, xs, ys)]
    cells = [Bounds(left, bottom, right, top) for (top, bottom), (left, right) in product(pairwise(ys), pairwise(xs))]
    cells = [cell for cell in cells if shape.intersection(shapely.box(*cell)).area > 0]
    for number, cell in enumerate(cells, 1):
        part = shape.intersection(shapely.box(cell.left, cell.bottom - FLAP, cell.right + FLAP, cell.top))
        holds = cell.grown(1e-6).holds
        ours = [(seam, joint) for seam, joint in seams if holds(seam[0]) and holds(seam[1])]
        marks = Figure(mark for seam, joint in ours for mark in _joint(seam, joint, cell))
        for angle in (flattest(part), 0.0):
            left, bottom, right, top = turned_bounds(part, angle).grown(_BLEED)
            if _fits(bounds := Bounds(left, bottom - _CAPTION, right, top), room):
                break
        text = f"{name} · {number}/{len(cells)}"
        caption = Text(text, (bounds.centre[0], bottom - _CAPTION / 2), size_to_fit(text, bounds.width, 3), GREY)
        window = Bounds(*part.bounds).grown(_BLEED)
        patches = Patch(art.place(angle=angle), window), Patch(Figure([marks.place(angle=angle), caption]).place())
        yield Tile(patches, bounds, is_part=True)


def _fits(bounds: Bounds, room: Bounds) -> bool:
    return all(side <= most for side, most in zip(sorted(_size(bounds)), sorted(_size(room)), strict=True))


def _size(bounds: Bounds) -> tuple[float, float]:
    return bounds.width, bounds.height


def _cuts(whole: Bounds, width: float, height: float) -> tuple[list[float], list[float]]:
    """Where equal tiles begin and end, left to right and top to bottom, so that each fits with its flaps."""

    def parts(length: float, room: float) -> int:
        return 1 if length <= room else math.ceil(length / (room - FLAP - 2 * _BLEED))

    columns, rows = parts(whole.width, width), parts(whole.height, height - _CAPTION)
    if columns * rows > MOST_TILES:
        raise _too_large()
    xs, ys = np.linspace(whole.left, whole.right, columns + 1), np.linspace(whole.top, whole.bottom, rows + 1)
    return xs.tolist(), ys.tolist()


def _tile_count(cuts: tuple[list[float], list[float]]) -> int:
    return (len(cuts[0]) - 1) * (len(cuts[1]) - 1)


def _seams(shape: BaseGeometry, xs: list[float], ys: list[float]) -> Iterator[tuple[Point, Point]]:
    """Each stretch of the piece along which two tiles meet."""
    upright = [((x, top), (x, bottom)) for top, bottom in pairwise(ys) for x in xs[1:-1]]
    level = [((left, y), (right, y)) for y in ys[1:-1] for left, right in pairwise(xs)]
    for border in (*upright, *level):
        for part in shapely.get_parts(shape.intersection(shapely.LineString(border))):
            if part.length > 0:
                left, bottom, right, top = part.bounds
                yield (left, bottom), (right, top)


def _joint(seam: tuple[Point, Point], name: str, cell: Bounds) -> Iterator[Shape]:
    """A seam as one of its two tiles shows it: a dashed line, two crosses to match, and the joint's number."""
    (left, bottom), (right, _top) = seam
    upright, length = left == right, math.dist(*seam)
    onward, along = (0, 90) if upright else (-90, 0)
    has_flap = abs(left - cell.right if upright else bottom - cell.bottom) < 1e-6
    if has_flap:
        flap = (*seam, draw.polar(seam[1], FLAP, onward), draw.polar(seam[0], FLAP, onward))
        yield Polygon(flap, "#ffffff99")
    yield Line(seam, WHITE, 0.5)
    yield Line(seam, BLACK, 0.2, dash=1)
    for distance in (inset := min(length / 5, 15), length - inset):
        centre, radius = draw.polar(seam[0], distance, along), min(1.8, length / 8)
        # The tile that goes on top is cut along the seam, which leaves half of each mark.
        turn = (0, 360) if has_flap else (onward - 90, onward + 90)
        yield Polygon(draw.arc(centre, radius, *turn, step=15), WHITE, BLACK, 0.15)
        yield Line(
            (draw.polar(centre, -1.6 * radius * has_flap, onward), draw.polar(centre, 1.6 * radius, onward)),
            BLACK,
            0.15,
        )
    at = draw.polar(draw.polar(seam[0], length / 2, along), FLAP / 2 if has_flap else 2.8, onward)
    yield Circle(at, 2.2, WHITE, GREY, 0.1)
    yield Text(name, at, size_to_fit(name, 3.6, 2.8), BLACK)


def _too_large() -> BadInput:
    return BadInput(
        _(
            "These pieces would have to be cut into more than {most} parts. Use larger paper or a smaller board.",
            most=MOST_TILES,
        )
    )
