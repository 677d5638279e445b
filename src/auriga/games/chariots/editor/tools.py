"""The tools that add to an arena with clicks: outlines corner by corner, columns, the line and gates."""

import math
from dataclasses import replace
from typing import NamedTuple

from auriga.core import values
from auriga.core.errors import BadInput
from auriga.core.i18n import N_, _
from auriga.games.chariots.editor import parts, start
from auriga.games.chariots.editor.dragging import landing
from auriga.games.chariots.editor.outlines import neat
from auriga.games.chariots.editor.work import LINE, SPINA, TABLE, Part, Tool, Work
from auriga.geometry.arena.model import MOST_SECTIONS, MOST_TABLE, Arena, Obstacle, Spina
from auriga.geometry.pose import Point
from auriga.geometry.templates import ChariotSize

USUAL_SECTION = 300.0
OUTLINE_TOOLS = ("table", "spina", "ruin")
_CLOSING = 1.5
"""In units of the view: a click so near the first or the last corner ends an outline."""


class ToolButton(NamedTuple):
    label: str
    key: str
    prompt: str


TOOLS: dict[Tool, ToolButton] = {
    "choose": ToolButton(N_("Select"), "v", N_("Drag a gold handle, or click a part to choose it.")),
    "table": ToolButton(N_("Table"), "t", N_("Click the corners of a new table, one after another.")),
    "spina": ToolButton(N_("Spina"), "s", N_("Click the two ends of a straight spina, or the corners of any other.")),
    "ruin": ToolButton(N_("Ruin"), "o", N_("Click the corners of an obstacle, one after another.")),
    "column": ToolButton(N_("Column"), "c", N_("Click where a round obstacle is to stand.")),
    "line": ToolButton(N_("Line"), "l", N_("Click the lane where the finish line is to cross it.")),
    "gate": ToolButton(N_("Gates"), "g", N_("Click where each chariot is to start, in order.")),
}


def with_tool(work: Work, tool: Tool) -> Work:
    chosen = {"table": TABLE, "spina": SPINA, "line": LINE, "gate": LINE}.get(tool, work.chosen)
    return replace(work, tool=tool, chosen=chosen, sketch=(), cursor=None)


def aim(work: Work, point: Point) -> Point:
    """Where a click at a point lands."""
    ends = [*work.sketch[:1], *work.sketch[-1:]]
    if near := [end for end in ends if math.dist(end, point) < _CLOSING * work.unit]:
        return min(near, key=lambda end: math.dist(end, point))
    x, y = (min(max(each, -MOST_TABLE / 2), MOST_TABLE / 2) for each in landing(work, point, ends))
    return x, y


def column_radius(size: ChariotSize) -> float:
    return float(round(size.width * 4 / 3))


def clicked(work: Work, point: Point, size: ChariotSize) -> Work:
    arena, at = work.arena, aim(work, point)
    if work.tool in OUTLINE_TOOLS:
        return finished(work, size) if at in (*work.sketch[:1], *work.sketch[-1:]) else _with_corner(work, at)
    if work.tool == "column":
        number = len(arena.obstacles)
        return _done(
            work, parts.with_obstacle(arena, number, Obstacle(at, column_radius(size))), Part("obstacle", number)
        )
    if work.tool == "gate":
        places = (*arena.start.places, start.gate_at(arena, at))
        return work.changed(start.with_places(arena, places), Part("gate", len(places) - 1))
    if arena.is_bare or start.span_through(arena, at) is None:
        raise BadInput(_("No line crosses the lane there. Click between the spina and the table's edge."))
    return _done(work, start.with_line_through(arena, at), LINE)


def why_not_finish(work: Work) -> str:
    if work.tool == "spina":
        return _("Click both ends first.") if len(work.sketch) < 2 else ""
    return _("An outline needs three corners.") if work.tool in OUTLINE_TOOLS and len(work.sketch) < 3 else ""


def finished(work: Work, size: ChariotSize) -> Work:
    """With the outline closed, and the tool put down."""
    if why_not := why_not_finish(work):
        raise BadInput(why_not)
    if work.tool not in OUTLINE_TOOLS:
        return with_tool(work, "choose")
    if len(work.sketch) == 2:
        return _done(work, values.replace(work.arena, spina=_straight(work, size)), SPINA)
    part = {"table": TABLE, "spina": SPINA}.get(work.tool, Part("obstacle", len(work.arena.obstacles)))
    return _done(work, parts.with_outline(work.arena, part, tuple((x, y, 0.0) for x, y in work.sketch)), part)


def _with_corner(work: Work, at: Point) -> Work:
    return replace(work, sketch=(*work.sketch, at), cursor=at)


def _done(work: Work, arena: Arena, chosen: Part) -> Work:
    return with_tool(work, "choose").changed(arena, chosen)


def _straight(work: Work, size: ChariotSize) -> Spina:
    """The two points are the centres of its round ends."""
    (x, y), (far_x, far_y) = sorted(work.sketch)
    length = max(math.hypot(far_x - x, far_y - y), 10)
    count = min(max(round(length / USUAL_SECTION), 1), MOST_SECTIONS)
    radius = work.arena.spina.radius or float(round(size.width * 5 / 3))
    centre, angle = (neat((x + far_x) / 2), neat((y + far_y) / 2)), math.degrees(math.atan2(far_y - y, far_x - x))
    return Spina(radius, (neat(length / count),) * count, centre, neat(angle))
