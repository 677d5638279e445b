"""What stands on the table: the spina, obstacles and the line (A1, A6), with the marks that the plan places."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from auriga.core.i18n import _
from auriga.games.chariots.display.circus.stone import plainer
from auriga.games.chariots.printing.setting_out import Station, setting_out
from auriga.geometry import shapes
from auriga.geometry.arena.line import finish_line
from auriga.geometry.arena.model import Arena
from auriga.geometry.pose import Pose
from auriga.scene import colours, draw
from auriga.scene.colours import INK, WHITE
from auriga.scene.display import Piece
from auriga.scene.fonts import text_width
from auriga.scene.printing.parts import FLAP
from auriga.scene.shapes import Bounds, Circle, Figure, Line, Point, Polygon, Shape, Text

RIM = 20.0
"""Of a wall with an island inside it, paper shows only a rim this wide."""

_STONE, _KERB, _MORTAR, _WATER, _MARK = "#f3efe4", "#ddd5c2", "#8a8272", "#c4e2ea", "#1f5f8b"
_LINE_WIDTH, _JOINTS_APART, _LEAST_ISLAND = 12.0, 55.0, 150.0


def scenery(arena: Arena) -> Iterator[Piece]:
    points = setting_out(arena)
    if arena.spina.outline:
        yield _wall(_("Spina"), shapes.spina(arena), points.spina.stations)
    else:
        yield from _sections(arena, points.spina.stations)
    for number, shape, trace in points.obstacles:
        yield _wall(_("Obstacle {number}", number=number), shape, trace.stations)
    yield _finish_line(finish_line(arena).length, arena.sense)


def _sections(arena: Arena, stations: Sequence[Station]) -> Iterator[Piece]:
    """They are cut square to the page, however the spina lies on the table."""
    spina, frame = arena.spina, arena.spina.frame

    def squared(shape: BaseGeometry) -> BaseGeometry:
        return affinity.rotate(affinity.translate(shape, -frame.x, -frame.y), -frame.heading, origin=(0, 0))

    whole, radius = squared(shapes.spina(arena)), min(spina.radii)
    marks = [station._replace(at=frame.local(station.at)) for station in stations]
    cuts = list(accumulate(spina.sections, initial=-spina.length / 2))
    names = [_("Spina section {number}", number=number) for number in range(1, len(cuts))]
    end = _("End of the spina")
    for number, (name, part) in enumerate(zip((end, *names, end), shapes.spina_pieces(arena), strict=True)):
        shape = squared(part)
        if 0 < number < len(cuts):
            ornaments = _pool(cuts[number - 1], cuts[number], radius, name)
        else:
            ornaments = _turning_posts(cuts[-1] if number else cuts[0], 1 if number else -1, radius)
        art = [*_masonry(whole, shape, radius / 7), *ornaments, *_marks(marks, shape)]
        yield Piece(name, Figure(art), (draw.outline(shapely.get_rings(shape)[0]),))


def _masonry(whole: BaseGeometry, part: BaseGeometry, kerb: float) -> Iterator[Shape]:
    """Paving, with a kerb of stones along the whole wall's edge."""
    inner = whole.buffer(-kerb, quad_segs=6)
    yield from draw.from_shapely(part, _KERB)
    yield from draw.from_shapely(inner.intersection(part), _STONE)
    for ring in shapely.get_rings(shapely.get_parts(inner)):
        for line in shapely.get_parts(ring.intersection(part)):
            yield Line(tuple(line.coords), _MORTAR, 0.3)
    yield from (Line(joint, _MORTAR, 0.2) for joint in _across(whole, inner, 3 * kerb, part))


def _across(whole: BaseGeometry, inner: BaseGeometry, apart: float, near: BaseGeometry) -> list[tuple[Point, Point]]:
    """Lines at even steps from an inner shape out to the edge; only those that begin in `near`."""
    found = []
    for ring in shapely.get_rings(shapely.get_parts(inner)):
        count = min(math.ceil(ring.length / apart), 2000)
        starts = shapely.line_interpolate_point(ring, [(n + 0.5) / count for n in range(count)], normalized=True)
        lines = shapely.shortest_line(starts[shapely.intersects(near, starts)], whole.boundary)
        found += [(line.coords[0], line.coords[1]) for line in lines]
    return found


def _pool(start: float, end: float, radius: float, name: str) -> Iterator[Shape]:
    pool = Bounds(start + radius * 0.45, -radius * 0.4, end - radius * 0.45, radius * 0.4)
    if pool.width > pool.height:
        yield draw.box(pool.grown(radius / 16), _KERB, _MORTAR, 0.3, radius)
        yield draw.box(pool, _WATER, _MORTAR, 0.2, radius)
        # A long section is cut in the middle to fit a page, so its ornaments keep to either side.
        for share in (0.22, 0.78) if pool.width > 2.5 * pool.height else (0.5,):
            at = (pool.left + pool.width * share, 0)
            yield from (Circle(at, radius * ripple, None, WHITE, radius / 70) for ripple in (0.27, 0.34))
            yield Circle(at, radius * 0.2, _STONE, _MORTAR, 0.25)
            yield Polygon(draw.star(at, radius * 0.17, radius * 0.07, rays=8), colours.GOLD)
    width = end - start
    yield draw.fitted(name, (start + width / 4, -radius * 0.66), width * 0.4, min(radius / 9, 5), _MORTAR, font="title")


def _turning_posts(x: float, way: int, radius: float) -> Iterator[Shape]:
    for ahead, aside in ((0.58, 0), (0.28, 0.42), (0.28, -0.42)):
        at = (x + way * ahead * radius, aside * radius)
        yield Circle(at, radius * 0.17, colours.GOLD, "#7c5a17", 0.3)
        yield Circle(at, radius * 0.07, "#f9e7b0")


def _wall(name: str, shape: shapely.Polygon, stations: Sequence[Station]) -> Piece:
    """Of any outline. A wide one is a ring on paper, and a long one may be cut wherever it is narrow."""
    widest = shapely.maximum_inscribed_circle(shape, max(shape.length / 2000, 0.1))
    radius, middle = widest.length, widest.coords[0]
    is_island = 2 * radius > _LEAST_ISLAND and max(Bounds(*shape.bounds).width, Bounds(*shape.bounds).height) > 400
    art = list(_masonry(shape, shape, min(radius / 4, 7)))
    if not is_island:
        at = (middle[0], middle[1] - radius * 0.35)
        art.append(draw.fitted(name, at, radius * 1.1, min(radius / 4, 6), _MORTAR, font="title"))
    art += _marks(stations, shape)
    # Opened, so that the rim leaves no slit too thin to cut out.
    inner = (
        plainer(shape, RIM).buffer(-RIM - 10, quad_segs=6).buffer(10, quad_segs=6) if is_island else shapely.Polygon()
    )
    across = _chords(shape, 2.2 * radius) if 2 * radius <= _LEAST_ISLAND else []
    return Piece(
        name,
        Figure(art),
        (draw.outline(shape.exterior),),
        joints=tuple(_across(shape, inner, _JOINTS_APART, shape) if is_island else across),
        spared=tuple(draw.outline(part.exterior) for part in shapely.get_parts(inner) if part.area),
    )


def _chords(shape: shapely.Polygon, longest: float) -> list[tuple[Point, Point]]:
    """Lines square across a wall, at even steps round its edge, that keep clear of each other."""
    ring, chords = shapely.orient_polygons(shape).exterior, list[shapely.LineString]()
    for way in range(1, int(ring.length), max(int(_JOINTS_APART / 2), int(ring.length / 1000))):
        (x, y), (to_x, to_y) = (ring.interpolate(way + ahead).coords[0] for ahead in (0, 0.01))
        inward = Pose(x, y, math.degrees(math.atan2(to_y - y, to_x - x)) + 90)
        ray = shapely.LineString([inward.point(-0.01), inward.point(longest + 1)])
        chord = min(shapely.get_parts(ray.intersection(shape)), key=shapely.Point(x, y).distance)
        if 1 < chord.length <= longest and not shapely.dwithin(chords, chord, 2 * FLAP).any():
            chords.append(chord)
    return [((x, y), (to_x, to_y)) for (x, y), (to_x, to_y) in (chord.coords for chord in chords)]


def _marks(stations: Sequence[Station], shape: BaseGeometry) -> Iterator[Shape]:
    """Those of the plan's points that lie on a piece, each with its name if there is room."""
    inside, named = shape.buffer(-5), list[shapely.Polygon]()
    for station in stations:
        if shape.distance(spot := shapely.Point(station.at)) < 0.5:
            yield from draw.from_shapely(spot.buffer(1.6, quad_segs=4).intersection(shape), _MARK)
            if inside.is_empty:
                continue
            x, y = shapely.shortest_line(inside, spot).coords[0]
            at = (x, y + 4) if inside.contains(spot) else (x, y)
            plate = Bounds.centred(at, text_width(station.name, 3, "bold") + 1, 3.6)
            if not shapely.intersects(named, box := shapely.box(*plate)).any() and shape.contains(box):
                named.append(box)
                yield draw.box(plate, WHITE, radius=0.8)
                yield Text(station.name, at, 3, _MARK, font="bold")


def _finish_line(length: float, sense: int) -> Piece:
    """It lies ahead of the true line, which is its red edge. Its ends are the plan's D1 and D2."""
    count = min(max(round(3 * length / _LINE_WIDTH), 1), 1000)
    side, row = length / count, _LINE_WIDTH / 3 * sense
    art: list[Shape] = [
        Polygon(Bounds(n * side, y * row, (n + 1) * side, (y + 1) * row).corners, "#4a3f35")
        for n in range(count)
        for y in range(3)
        if (n + y) % 2
    ]
    art.append(Polygon(Bounds(0, 0, length, sense).corners, "#c2361c"))
    for name, x in (("D1", 4), ("D2", length - 4)) if length > 20 else ():
        at = (x, 1.6 * row)
        art += (draw.box(Bounds.centred(at, 6, 4.4), WHITE, INK, 0.15, 0.8), Text(name, at, 3, _MARK, font="bold"))
    return Piece(_("Start and finish line"), Figure(art), (Bounds(0, 0, length, 3 * row).corners,), pitch=side)
