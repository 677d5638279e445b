"""Where the handles are."""

import cmath
import math
from collections.abc import Hashable, Iterator
from typing import Literal, NamedTuple

from auriga.core.i18n import _
from auriga.games.chariots.editor import outlines, parts, start
from auriga.games.chariots.editor.work import LINE, SPINA, TABLE, Part, Work
from auriga.geometry.arena.model import Outline
from auriga.geometry.arena.pieces import as_point
from auriga.geometry.arena.stadium import corner_centre
from auriga.geometry.pose import Point, Pose
from auriga.geometry.templates import ChariotSize
from auriga.scene.draw import polar

Look = Literal["arrows", "corner", "add", "turn"]

_MOST_CORNERS_SHOWN = 80
_LEAST_TURN = math.radians(3)
"""A corner that turns by less has no rounding to drag."""


class Handle(NamedTuple):
    target: Hashable
    at: Point
    look: Look
    tip: str
    angle: float = 0
    """The way that its arrows point."""
    scale: float = 1
    """Handles that crowd each other are smaller, and are taken by zooming in."""
    stem: Point | None = None
    """What it hangs from."""


def handles_of(work: Work, size: ChariotSize) -> Iterator[Handle]:
    """The later cover the earlier."""
    arena, chosen = work.arena, work.chosen
    yield from _corners(work, TABLE) if arena.table.outline else _rectangle(work)
    yield from _sections(work) if arena.spina.radius else _corners(work, SPINA)
    if chosen.kind == "obstacle":
        obstacle = arena.obstacles[chosen.number]
        yield from _corners(work, chosen.whole)
        if not obstacle.outline:
            yield Handle(
                ("handle", "column", 1), polar(obstacle.at, obstacle.radius + work.unit, 0), "arrows", _("Radius")
            )
    elif chosen.kind == "gate":
        place = start.places_of(arena, size)[chosen.number]
        yield _turner(chosen, place.moved(size.length / 2), work.unit)
    elif chosen == LINE and (line := (work.hold and arena.start.line) or start.line_of(arena)):
        for number, end in enumerate(line):
            yield Handle(("end", number), end, "corner", _("Drag to slant the line."))
    if outline := parts.outline_of(arena, chosen):
        if chosen.corner is not None:
            yield from _rounder(work, outline, chosen.corner)
        elif chosen != TABLE:
            yield _turner(chosen, _furthest_corner(outline), work.unit)


def bulge(outline: Outline, index: int) -> float:
    """How far the middle of a rounding is from its corner, for each millimetre of its radius."""
    return 1 / max(math.cos(outlines.turn_at(outline, index) / 2), 0.01) - 1


def _rectangle(work: Work) -> Iterator[Handle]:
    table = work.arena.table
    for side in (1, -1):
        yield Handle(("handle", "length", side), (side * table.length / 2, 0), "arrows", _("Table length"))
        at = -side * corner_centre(table)[0] / 2, side * table.width / 2
        yield Handle(("handle", "width", side), at, "arrows", _("Table width"), 90)
        x, y = polar(corner_centre(table), table.corner_radius, 45)
        yield Handle(("handle", "corner", side), (side * x, side * y), "arrows", _("Corner radius"), 45)


def _sections(work: Work) -> Iterator[Handle]:
    spina = work.arena.spina
    frame, half, (near, far) = spina.frame, spina.length / 2, spina.radii
    across = spina.angle + 90
    if work.chosen != SPINA and near == far:
        yield Handle(("handle", "radius", 1), frame.point(-half / 2, near), "arrows", _("Spina radius"), across)
    else:
        yield Handle(("handle", "near", 1), frame.point(-half, near), "arrows", _("First end's radius"), across)
        yield Handle(("handle", "far", -1), frame.point(half, -far), "arrows", _("Far end's radius"), across)
    if spina.sections:
        yield Handle(("handle", "section", 1), frame.point(half + far), "arrows", _("Section length"), spina.angle)
    if work.chosen == SPINA:
        yield _turner(SPINA, frame.moved(-half - near).turned(180), work.unit)


def _turner(part: Part, root: Pose, unit: float) -> Handle:
    return Handle(("turn", part), root.point(4 * unit), "turn", _("Drag to turn it."), stem=root.centre)


def _furthest_corner(outline: Outline) -> Pose:
    """Heading away from the middle."""
    centre = complex(*outlines.bounds_of(outline).centre)
    out = max((complex(x, y) - centre for x, y, _radius in outline), key=abs)
    return Pose(*as_point(centre + out), math.degrees(cmath.phase(out)))


def _corners(work: Work, part: Part) -> Iterator[Handle]:
    """Of a very long outline, only those near its chosen corner."""
    outline, is_chosen = parts.outline_of(work.arena, part), work.chosen.whole == part
    if work.hold:  # Only the corner in hand is shown.
        if is_chosen and (index := work.chosen.corner) is not None:
            yield Handle(("part", work.chosen), outline[index][:2], "corner", "")
        return
    count = len(outline)
    shown = list(range(0, count, math.ceil(count / _MOST_CORNERS_SHOWN) or 1))
    if count > _MOST_CORNERS_SHOWN and is_chosen and (middle := work.chosen.corner) is not None:
        near = [(middle + step) % count for step in range(-_MOST_CORNERS_SHOWN // 4, _MOST_CORNERS_SHOWN // 4)]
        shown = list(dict.fromkeys([*shown, *near]))
    for index in shown if is_chosen else ():
        if abs(outlines.corner_at(outline, index + 1) - outlines.corner_at(outline, index)) > 5 * work.unit:
            at = outlines.middle_of_side(outline, index)
            yield Handle(("add", part._replace(corner=index)), at, "add", _("Click or drag to add a corner."))
    for index in shown:
        here, corner = outlines.corner_at(outline, index), part._replace(corner=index)
        room = min(abs(outlines.corner_at(outline, index + step) - here) for step in (-1, 1))
        scale = min(max(room / (2.5 * work.unit), 0.35), 1)
        yield Handle(("part", corner), as_point(here), "corner", parts.name_of(corner), scale=scale)


def _rounder(work: Work, outline: Outline, index: int) -> Iterator[Handle]:
    """It stands a little inside the rounding, so that a sharp corner does not cover it."""
    if abs(outlines.turn_at(outline, index)) > _LEAST_TURN:
        here, way = outlines.corner_at(outline, index), outlines.inwards(outline, index)
        at = as_point(here + way * (outline[index][2] * bulge(outline, index) + 3 * work.unit))
        angle = math.degrees(cmath.phase(way))
        yield Handle(("handle", "rounding", 1), at, "arrows", _("Corner radius"), angle, 0.9, as_point(here))
