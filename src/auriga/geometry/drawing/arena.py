"""An arena from a drawing's closed shapes, or from the one line that runs down the middle of its lane."""

import math
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import shapely
from shapely import LineString, Polygon, affinity
from shapely.geometry.base import BaseGeometry

from auriga.core.errors import BadFile, BadInput
from auriga.core.files.disk import read_text
from auriga.core.i18n import _, capitalised, ngettext
from auriga.geometry.arena import model
from auriga.geometry.arena.checks import faults_of
from auriga.geometry.arena.fault import spot_text
from auriga.geometry.arena.floor import floor_of
from auriga.geometry.arena.model import NO_SPINA, Arena, Table
from auriga.geometry.arena.recognising import obstacle_like, spina_like, table_like
from auriga.geometry.arena.tracing import thinned, traced
from auriga.geometry.drawing import centre_line
from auriga.geometry.drawing.document import MOST_BYTES, Document, not_svg
from auriga.geometry.drawing.loops import Loops, area_of, loops_of
from auriga.geometry.drawing.shapes import Page
from auriga.geometry.pose import Point

TOLERANCE = 1 / 8000
"""How far a wall may stray from the drawing, as a share of the table's longer side."""

_OTHER_FORMATS = (".svgz", ".ai", ".pdf", ".eps", ".cdr", ".dxf", ".dwg", ".lbrn", ".lbrn2", ".png", ".jpg", ".jpeg")
_LAPS = 3
_PAGE = 600
"""A drawing that is no longer than a large sheet of paper is most likely made to a scale."""
_FRAMED = 0.4
"""A spina that takes this share of the table, and has a shape inside it, may be the real table."""
_MOST_POINTS = 5 * model.MOST_CORNERS


class Imported(NamedTuple):
    arena: Arena
    warnings: list[str]


def import_drawing(path: Path, name: str, table: Point | None = None, width: float | None = None) -> Imported:
    """`table` is the size to fit it into, and `width` that of a lane along a line. Raises `BadFile`."""
    if path.suffix.lower() in _OTHER_FORMATS:
        raise not_svg(str(path))
    document = Document(read_text(path, MOST_BYTES), str(path))
    page = Page(document)
    try:
        maker = _Maker(loops_of(page.subpaths), table, width)
        arena = maker.arena(name)
    except BadInput as error:
        raise BadFile(f"{path}: {error}") from None
    if shape := page.mistyped:
        text = _("the <{tag}> on line {line} draws nothing, and was left out. Check its spelling and its size.")
        maker.warnings.append(text.format(tag=shape.tag, line=shape.line))
    if table is None and not page.has_real_size:
        text = _(
            "it is measured in pixels, which were taken as {count} to the inch. If the size is wrong, give --table.",
            count=document.pixels_an_inch,
        )
        maker.warnings.append(text)
    elif maker.seems_scaled:
        maker.warnings.append(_scale_hint())
    return Imported(arena, [f"{path}: {warning}" for warning in maker.warnings])


class _Maker:
    """Each spot in its messages is on the drawing's page, where the user can find it."""

    def __init__(self, loops: Loops, table: Point | None, width: float | None) -> None:
        self.warnings: list[str] = []
        self._loops, self._table, self._width = loops, table, width
        self._check_open_lines()
        self._largest = loops.closed[0]
        _check_simple(self._largest)
        left, bottom, right, top = self._largest.bounds
        self._centre, self._size = ((left + right) / 2, (bottom + top) / 2), (right - left, top - bottom)
        if table and width and width >= min(table):
            raise BadInput(
                _("a lane {width:g} mm wide does not fit on the table; give a smaller --width.", width=width)
            )
        self._scale = self._scale_for(width or 0)
        sides = [side * self._scale + (width or 0) for side in self._size]
        _check_sides(*sides)
        self._tolerance = max(sides) * TOLERANCE

    @property
    def seems_scaled(self) -> bool:
        return self._table is None and max(self._size) <= _PAGE

    def arena(self, name: str) -> Arena:
        table, spina, obstacles = self._round_line(self._width) if self._width else self._as_drawn()
        if len(obstacles) > model.MOST_OBSTACLES:
            reason = _("it has {count} obstacles, and the limit is {most}. Delete or join some.")
            raise BadInput(reason.format(count=len(obstacles), most=model.MOST_OBSTACLES))
        walls = [table, *([spina] if spina else []), *obstacles]
        if sum(len(thinned(wall, self._tolerance)) for wall in walls) > _MOST_POINTS:
            raise _too_many_corners()
        arena = Arena(
            name,
            _LAPS,
            table_like(table, self._tolerance) if spina else Table.outlined(traced(table, self._tolerance)),
            spina_like(spina, self._tolerance) if spina else NO_SPINA,
            tuple(obstacle_like(obstacle, self._tolerance) for obstacle in obstacles),
        )
        self._check(arena)
        self._warn_if_turned()
        return arena

    def _scale_for(self, width: float) -> float:
        if self._table is None:
            return 1.0
        return min((room - width) / side for room, side in zip(self._table, self._size, strict=True))

    def _placed(self, shape: Polygon) -> Polygon:
        centred = affinity.translate(shape, -self._centre[0], -self._centre[1])
        return affinity.scale(centred, self._scale, self._scale, origin=(0, 0))

    def _spot_of(self, point: Point) -> str:
        """Of a point of the arena."""
        return _spot((point[0] / self._scale + self._centre[0], point[1] / self._scale + self._centre[1]))

    def _check_open_lines(self) -> None:
        """One that nearly closes, and would be the table or the spina, is a mistake. Others are only left out."""
        closed, lines = self._loops
        rivals = closed[: 1 if self._width else 2]
        least = area_of(rivals[-1]) if len(rivals) == (1 if self._width else 2) else 0.0
        for line in lines:
            start, end = line.coords[0], line.coords[-1]
            is_on_table = not closed or line.convex_hull.intersects(closed[0].convex_hull)
            if math.dist(start, end) < line.length / 3 and line.convex_hull.area > least and is_on_table:
                reason = _("a line is not closed: its ends are at {one} and {other}. Join them, or delete it.")
                raise BadInput(reason.format(one=_spot(start), other=spot_text((end[0], -end[1]))))
        if lines and (not closed or self._encloses_all(lines)):
            reason = _("the table's outline is not closed: a line ends at {spot}. Join its ends to the next lines.")
            raise BadInput(reason.format(spot=_spot(lines[0].coords[0])))
        if not closed:
            raise BadInput(_("it has no closed shape. Draw the table's outline, on a layer that is not hidden."))
        if lines:
            text = ngettext(
                "{n} open line was left out; it starts at {spot}.",
                "{n} open lines were left out; the longest starts at {spot}.",
                len(lines),
                spot=_spot(lines[0].coords[0]),
            )
            self.warnings.append(text)

    def _encloses_all(self, lines: Sequence[LineString]) -> bool:
        """Whether open lines run most of the way round the largest closed shape, and well clear of it."""
        hull, largest = shapely.multilinestrings(lines).convex_hull, self._loops.closed[0].convex_hull
        is_round = sum(line.length for line in lines) > 0.8 * hull.length
        return bool(is_round and hull.contains(largest) and hull.area > 2 * largest.area)

    def _as_drawn(self) -> tuple[Polygon, Polygon | None, list[Polygon]]:
        table, others = self._largest, self._loops.closed[1:]
        shapely.prepare(table)
        outside = [shape for shape in others if not table.intersects(_solid(shape))]
        on_table = [shape for shape in others if table.intersects(_solid(shape))]
        near_table = table.buffer(self._tolerance / self._scale)
        spina = next((shape for shape in on_table if near_table.covers(_solid(shape))), next(iter(on_table), None))
        solids, hidden = [spina] if spina else [], list[Polygon]()
        for shape in (shape for shape in on_table if shape is not spina):
            is_hidden = len(solids) <= model.MOST_OBSTACLES + 1 and any(
                _solid(each).covers(_solid(shape)) for each in solids
            )
            (hidden if is_hidden else solids).append(shape)
        for shape in solids:
            _check_simple(shape)
        self._warn_of(outside + hidden)
        if spina and spina.area > _FRAMED * table.area and any(spina.covers(_solid(shape)) for shape in hidden):
            self.warnings.append(_("the outermost shape was taken as the table. If it is only a frame, delete it."))
        return self._placed(table), spina and self._placed(spina), list(map(self._placed, solids[1:]))

    def _round_line(self, width: float) -> tuple[Polygon, Polygon, list[Polygon]]:
        def pinch(lane: float) -> Point | None:
            return centre_line.pinch(self._largest, lane / self._scale_for(lane))

        if (spot := pinch(width)) is not None:
            reason = _("a lane {width:g} mm wide runs into itself near {spot}, and the wall there pinches shut.")
            most = centre_line.widest(lambda lane: pinch(lane) is None, width)
            fix = _("Draw the line further from itself there, or give --width {most} at most.", most=most)
            fix = fix if most else _("Draw the line further from itself there.")
            fix = capitalised(_scale_hint()) if self.seems_scaled else fix
            raise BadInput(reason.format(width=width, spot=_spot(spot)) + " " + fix)
        self._warn_of(self._loops.closed[1:])
        lane = centre_line.lane(self._placed(self._largest), width, self._tolerance)
        return Polygon(lane.exterior), max(map(Polygon, lane.interiors), key=shapely.area), []

    def _warn_of(self, shapes: Sequence[Polygon]) -> None:
        if shapes:
            text = ngettext(
                "{n} shape that bounds no lane was left out, at {spot}.",
                "{n} shapes that bound no lane were left out, one at {spot}.",
                len(shapes),
                spot=_spot(shapes[0].exterior.coords[0]),
            )
            self.warnings.append(text)

    def _warn_if_turned(self) -> None:
        if self._table and (self._table[0] - self._table[1]) * (self._size[0] - self._size[1]) < 0:
            turned = min(
                (room - (self._width or 0)) / side for room, side in zip(self._table[::-1], self._size, strict=True)
            )
            if turned > 1.2 * self._scale:
                text = _("it would be larger with the sides of --table swapped, since a drawing is never turned.")
                self.warnings.append(text)

    def _check(self, arena: Arena) -> None:
        if sum(map(len, arena.outlines.values())) > model.MOST_CORNERS:
            raise _too_many_corners()
        for fault in faults_of(arena)[:1]:
            raise BadInput(next(self._reasons(arena, fault.key, fault.spot), str(fault)))

    def _reasons(self, arena: Arena, key: str, spot: Point | None) -> Iterator[str]:
        """A fault in the words of a drawing, which has no keys and no numbered corners."""
        if spot is not None:
            floor, where = floor_of(arena), self._spot_of(spot)
            if key.startswith("spina") and floor.spina.distance(floor.table.exterior) < self._tolerance:
                yield _(
                    "the spina reaches the table's edge near {spot}, and the lane pinches shut. Move it.", spot=where
                )
            elif re.fullmatch(r"obstacles\.\d+", key):
                yield _("obstacles block the lane near {spot}. Move one, or make it smaller.", spot=where)
            elif key.endswith("outline"):
                yield _("a shape pinches shut near {spot}. Draw it wider there.", spot=where)


def _spot(point: Sequence[float]) -> str:
    """As the rulers of a drawing program show it."""
    return _("{spot} mm from the page's top left", spot=spot_text((point[0], -point[1])))


def _solid(shape: Polygon) -> BaseGeometry:
    return shape if shape.is_valid else shape.convex_hull


def _check_simple(shape: Polygon) -> None:
    if not shape.is_valid:
        found = re.search(r"\[(\S+) (\S+)\]", shapely.is_valid_reason(shape))
        reason = _(
            "a line crosses or touches itself near {spot}. Draw it apart there: "
            "a lap must go once round the spina, so a circuit cannot be a figure of eight.",
            spot=_spot((float(found[1]), float(found[2])) if found else shape.exterior.coords[0]),
        )
        raise BadInput(reason)


def _check_sides(length: float, width: float) -> None:
    if not model.LEAST_TABLE <= min(length, width) <= max(length, width) <= model.MOST_TABLE:
        reason = _(
            "the table would be {length:.0f} × {width:.0f} mm, and each side must be {least} to {most} mm. "
            "Give its size with --table, such as 180x90cm.",
            length=length,
            width=width,
            least=model.LEAST_TABLE,
            most=model.MOST_TABLE,
        )
        raise BadInput(reason)


def _scale_hint() -> str:
    return _("the drawing is small for a table. If it is made to a scale, give the real size with --table.")


def _too_many_corners() -> BadInput:
    return BadInput(_("its walls need more than {most} corners. Simplify their paths.", most=model.MOST_CORNERS))
