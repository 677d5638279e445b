"""Fitting pieces to a page. One that is too large comes in parts, with marks to join them again."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from auriga.scene import draw
from auriga.scene.colours import WHITE
from auriga.scene.display import Piece
from auriga.scene.fonts import shortened, size_to_fit, text_width
from auriga.scene.printing import parts
from auriga.scene.printing.parts import BLEED, FLAP, MOST_PARTS, Seam
from auriga.scene.shapes import Bounds, Circle, Figure, Line, Placed, Point, Polygon, Shape, Text

BLACK, GREY = "#000000", "#555555"

_LABEL = 2.4


class Patch(NamedTuple):
    """A placed figure, of which only what lies in a window shows. The window is in the figure's own frame."""

    placed: Placed
    window: tuple[Point, ...] | None = None


class Tile(NamedTuple):
    """All or part of a piece, or several that lie close together."""

    patches: tuple[Patch, ...]
    shape: BaseGeometry
    """The paper that it takes."""
    is_part: bool = False

    @property
    def bounds(self) -> Bounds:
        return Bounds(*self.shape.bounds)

    def moved(self, by: Point = (0, 0), angle: float = 0) -> "Tile":
        """Turned about the origin, and then moved."""
        onto = Figure(()).place(by, angle)
        patches = tuple(Patch(placed.inside(onto), window) for placed, window in self.patches)
        return Tile(patches, shapely.affinity.translate(parts.turned(self.shape, angle), *by), self.is_part)


def tiled(pieces: Sequence[Piece], room: Bounds) -> list[Tile]:
    """Every copy of every piece, whole or in parts that fit the room. Raises `BadInput` for too many parts."""
    numbers = count(1)
    tiles: list[Tile] = []
    for piece in pieces:
        tiles += list(_tiles(piece, room, numbers)) * piece.copies
        if sum(tile.is_part for tile in tiles) > MOST_PARTS:
            raise parts.too_large()
    return tiles


def silhouette(piece: Piece) -> BaseGeometry:
    """All that lies within a piece's outlines."""
    return shapely.union_all([shapely.make_valid(shapely.Polygon(outline)) for outline in piece.outlines])


def _tiles(piece: Piece, room: Bounds, numbers: Iterator[int]) -> Iterator[Tile]:
    shape = silhouette(piece)
    art = Figure([piece.art.place(), *(Polygon(ring, None, BLACK, 0.2) for ring in (*piece.outlines, *piece.spared))])
    if (angle := parts.fitting_turn(shape, room)) is not None:
        window = _bled(shape)
        yield Tile((Patch(art.place(), draw.outline(window.exterior)),), window).moved(angle=angle)
        return
    shape = shape.difference(shapely.MultiPolygon(list(map(shapely.Polygon, piece.spared))))
    cells = parts.divided(shape, piece.joints, piece.pitch, room)
    seams = [(seam, str(next(numbers))) for seam in parts.seams(cells)]
    busy = shapely.STRtree(list(_busy(piece)))
    for number, cell in enumerate(cells):
        ours = [(seam, name) for seam, name in seams if number in (seam.under, seam.over)]
        flaps = [_flap(seam, cells[seam.over]) for seam, _name in ours if seam.under == number]
        window = _bled(shapely.union_all([cell, *flaps]))
        marks = [
            *(veil for flap in flaps for veil in draw.from_shapely(flap, "#ffffffb8", GREY, 0.12)),
            *(mark for seam, name in ours for mark in _joint(seam, name, cells[seam.over], seam.under == number)),
            *_label(piece.name, f" · {number + 1}/{len(cells)}", cell, [seam for seam, _name in ours], busy),
        ]
        tile = Tile((Patch(art.place(), draw.outline(window.exterior)), Patch(Figure(marks).place())), window, True)
        angle = parts.fitting_turn(window, room, 0)
        yield tile.moved(angle=parts.flattest(shape) if angle is None else angle)


def _bled(shape: BaseGeometry) -> shapely.Polygon:
    grown = shape.simplify(0.05).buffer(BLEED - 0.05, quad_segs=2)
    return shapely.Polygon(grown.exterior if isinstance(grown, shapely.Polygon) else grown.convex_hull.exterior)


def _flap(seam: Seam, neighbour: shapely.Polygon) -> BaseGeometry:
    return shapely.LineString(seam.ends).buffer(FLAP, cap_style="flat").intersection(neighbour)


def _joint(seam: Seam, name: str, neighbour: shapely.Polygon, has_flap: bool) -> Iterator[Shape]:
    """A seam as one of its two parts shows it: a dashed line, two crosses to match, and the joint's number."""
    start, end = seam.ends
    along, length = _heading(start, end), math.dist(start, end)
    middle = draw.polar(start, length / 2, along)
    onward = along + (90 if shapely.contains_xy(neighbour, *draw.polar(middle, 0.02, along + 90)) else -90)
    yield Line(seam.ends, WHITE, 0.5)
    yield Line(seam.ends, BLACK, 0.2, dash=1)
    for distance in (inset := min(length / 6, 15), length - inset):
        centre, radius = draw.polar(start, distance, along), min(1.5, length / 12)
        # The part that goes on top is cut along the seam, which leaves half of each mark.
        first, last = (0, 360) if has_flap else (onward - 90, onward + 90)
        yield Polygon(draw.arc(centre, radius, first, last, step=15), WHITE, BLACK, 0.15)
        ends = draw.polar(centre, -1.6 * radius * has_flap, onward), draw.polar(centre, 1.6 * radius, onward)
        yield Line(ends, BLACK, 0.15)
    # Off the middle, where a template has the mark for a chariot's tail.
    at = draw.polar(draw.polar(middle, min(length / 6, 4) * (length > 15), onward + 90), 5 if has_flap else 3.8, onward)
    yield Circle(at, 1.9, WHITE, GREY, 0.1)
    yield Text(name, at, size_to_fit(name, 3.2, 2.6), BLACK, angle=_upright(along))


def _busy(piece: Piece) -> Iterator[BaseGeometry]:
    """What a label should not cover."""
    yield from map(shapely.LineString, piece.scores)
    for shape in piece.art.shapes:
        if isinstance(shape, Circle):
            yield shapely.Point(shape.centre).buffer(shape.radius, quad_segs=2)
        elif isinstance(shape, Text):
            yield _plate(shape.at, shape.angle, text_width(shape.text, shape.size, shape.font), shape.size)


def _label(name: str, part: str, cell: shapely.Polygon, seams: Iterable[Seam], busy: shapely.STRtree) -> list[Shape]:
    """A part's name, on the part itself: along its edge, near a seam, and clear of its marks if it can be."""
    joined = shapely.MultiLineString([seam.ends for seam in seams])
    free = cell.difference(joined.buffer(6.5))
    shapely.prepare(free)
    rings = shapely.get_rings(shapely.get_parts(cell.buffer(-_LABEL * 0.85)))
    spots = [
        (ring.interpolate(way), ring.interpolate(way + 0.5)) for ring in rings for way in range(0, int(ring.length), 4)
    ]
    spots.sort(key=lambda spot: joined.distance(spot[0]) if joined else 0)
    for text in (shortened(name, 40, _LABEL) + part, part.strip(" ·")):
        for may_cover in (False, True):
            for here, ahead in spots:
                at, angle = (here.x, here.y), _upright(_heading((here.x, here.y), (ahead.x, ahead.y)))
                plate = _plate(at, angle, text_width(text, _LABEL) + 1.2, _LABEL * 1.1)
                if free.contains(plate) and (may_cover or not len(busy.query(plate, "intersects"))):
                    return [*draw.from_shapely(plate, "#ffffffd9"), Text(text, at, _LABEL, BLACK, angle=angle)]
    return []


def _plate(at: Point, angle: float, width: float, height: float) -> shapely.Polygon:
    return shapely.Polygon(map(Figure(()).place(at, angle).point, Bounds.centred((0, 0), width, height).corners))


def _heading(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def _upright(angle: float) -> float:
    return (angle + 89) % 180 - 89
