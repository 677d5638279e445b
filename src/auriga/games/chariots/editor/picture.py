"""The editor's picture of an arena: its art, its grid and gaps, its faults, and what can be taken hold of."""

import math
from collections.abc import Iterator
from functools import lru_cache

from auriga.core.i18n import _
from auriga.games.chariots.display.arena_art import arena_art, arena_bounds, arena_sketch
from auriga.games.chariots.display.art import chariot_at
from auriga.games.chariots.editor import marks, parts, start
from auriga.games.chariots.editor.checks import doubts, survey_of
from auriga.games.chariots.editor.handles import handles_of
from auriga.games.chariots.editor.settings import settings_of
from auriga.games.chariots.editor.tools import OUTLINE_TOOLS, column_radius
from auriga.games.chariots.editor.work import LINE, SPINA, TABLE, Checked, Part, Work
from auriga.geometry import shapes
from auriga.geometry.arena.model import Arena
from auriga.geometry.arena.pieces import as_point
from auriga.geometry.arena.walls import walls_of
from auriga.geometry.path import Move, Path
from auriga.geometry.pose import Pose
from auriga.geometry.survey.survey import Survey
from auriga.geometry.templates import ChariotSize, TemplateSet
from auriga.scene import colours, draw
from auriga.scene.shapes import Area, Bounds, Circle, Line, Point, Polygon, Scene, Shape

_ROUTE = "#1f8a4c"
_CHOSEN = colours.faded(colours.GOLD, 0.3)
_CHOSEN_EDGE = colours.darker(colours.GOLD)


def editor_scene(work: Work, found: Checked, templates: TemplateSet) -> Scene:
    arena, unit, hold, size = work.arena, work.unit, work.hold, templates.chariot
    drawn: list[Shape] = list(arena_sketch(arena, hold.before)) if hold else [arena_art(arena).place()]
    if work.snap:
        drawn.append(marks.squared_paper(work.view, work.snap, unit).place())
    if work.tool == "choose":
        drawn += () if hold else _route(survey_of(arena, templates), unit)
        drawn += (shape for ends in found.gaps for shape in marks.gap(*ends, unit))
    if hold and (line := found.line if arena.start.line == hold.before.start.line else arena.start.line):
        drawn.append(Line(line, colours.PARCHMENT, unit * 0.6))
    for number, place in enumerate(arena.start.places or found.places):
        drawn += chariot_at(size, number % len(colours.TEAMS), place, 1 if number < len(colours.TEAMS) else 0.4)
    drawn += _chosen(work, size) if work.tool in ("choose", "gate") and not hold else ()
    drawn += [
        marks.ring(note.spot, unit, colours.GOLD) for note in (() if hold else doubts(arena, templates)) if note.spot
    ]
    drawn += [marks.ring(note.spot, unit, colours.DANGER) for note in found.failures if note.spot]
    if work.tool != "choose":
        return Scene(work.view, (*drawn, *_preview(work, size)))
    areas = [] if hold else list(_areas(arena, size, unit))
    for handle in handles_of(work, size):
        if hold and hold.target != handle.target and handle.target != ("part", work.chosen):
            continue
        is_lit = handle.target in (work.pointed, ("part", work.chosen), hold and hold.target)
        drawn += marks.handle(handle, unit, is_lit)
        grip = Bounds.centred(handle.at, 3 * unit * handle.scale, 3 * unit * handle.scale).corners
        areas.append(Area(handle.target, grip, handle.tip, grip=True, focusable=False))
        if hold and handle.target == hold.target:
            drawn += _reading(work, size, handle.at)
    if hold and hold.target == ("part", work.chosen) and work.chosen.corner is None and work.chosen != LINE:
        drawn += _reading(work, size, parts.place_of(arena, work.chosen, size))
    return Scene(work.view, tuple(drawn), tuple(areas))


def view_of(arena: Arena, is_roomy: bool = False) -> Bounds:
    """With room to drag the table larger, and every corner and whatever sticks out still in sight."""
    corners = [corner[:2] for outline in arena.outlines.values() for corner in outline]
    others = [*walls_of(arena).spina.points(math.inf), *(each.spot for each in arena.obstacles)]
    bounds = Bounds.around([*arena_bounds(arena).corners, *corners, *others, *(p.centre for p in arena.start.places)])
    return bounds.grown((0.2 if is_roomy else 0.04) * max(bounds.width, bounds.height, 100))


def _body(arena: Arena, part: Part, size: ChariotSize, unit: float) -> tuple[Point, ...]:
    """The ground that a part covers; empty if it has none."""
    if part.kind == "gate":
        return tuple(size.corners(start.places_of(arena, size)[part.number]))
    if part.kind == "line":
        if (line := start.line_of(arena)) is None:
            return ()
        (x, y), (far_x, far_y) = line
        along = Pose(x, y, math.degrees(math.atan2(far_y - y, far_x - x)))
        return tuple(along.point(*corner) for corner in Bounds(0, -0.7 * unit, math.dist(*line), 0.7 * unit).corners)
    walls = walls_of(arena)
    return tuple((walls.spina if part.kind == "spina" else walls.obstacles[part.number]).points(math.inf, 10))


@lru_cache(maxsize=2)
def _areas(arena: Arena, size: ChariotSize, unit: float) -> list[Area]:
    others = [Part("obstacle", number) for number in range(len(arena.obstacles))]
    others += [*(Part("gate", number) for number in range(len(start.places_of(arena, size)))), LINE]
    spina, *rest = (
        Area(("part", each), _body(arena, each, size, unit), parts.name_of(each), True) for each in (SPINA, *others)
    )
    sections = [
        Area(("piece", number), draw.outline(piece.exterior), f"{length:g} mm", True, focusable=False)
        for number, (piece, length) in enumerate(
            zip(shapes.spina_pieces(arena)[1:-1], arena.spina.sections, strict=False)
        )
    ]
    return [area for area in (spina, *sections, *rest) if area.points]


def _chosen(work: Work, size: ChariotSize) -> Iterator[Shape]:
    arena, part, unit = work.arena, work.chosen.whole, work.unit
    outline = parts.outline_of(arena, part)
    if any(radius for _x, _y, radius in outline):  # The corners that the roundings cut off.
        yield Polygon(tuple(corner[:2] for corner in outline), None, colours.faded(colours.GOLD, 0.7), unit / 7)
    if part != TABLE:
        yield Polygon(_body(arena, part, size, unit), None if part.kind == "spina" else _CHOSEN, colours.GOLD, unit / 3)
    if work.chosen in (TABLE, SPINA) and arena.spina.sections:
        piece = shapes.spina_pieces(arena)[work.section + 1]
        yield from draw.from_shapely(piece, _CHOSEN, _CHOSEN_EDGE, unit / 4)


def _reading(work: Work, size: ChariotSize, at: Point) -> list[Shape]:
    """The number that a drag is changing, and the lengths of the sides at a corner."""
    assert work.hold is not None
    settings, unit, tags = settings_of(work, size), work.unit, []
    match work.hold.target:
        case ("handle", str(key), _side):
            text = settings[key].text
        case ("turn" | "end", _part):
            text = settings["angle"].text if "angle" in settings else ""
        case _:
            text = f"{settings['x'].value:.0f}, {settings['y'].value:.0f}"
            if (index := work.chosen.corner) is not None:
                outline = parts.outline_of(work.arena, work.chosen)
                for other in (outline[index - 1], outline[(index + 1) % len(outline)]):
                    tags += marks.length_tag(other[:2], outline[index][:2], unit)
    return [*tags, *(draw.tag(text, (at[0], at[1] + 3 * unit), 1.5 * unit, colours.GOLD) if text else ())]


def _preview(work: Work, size: ChariotSize) -> Iterator[Shape]:
    """What a drawing tool has drawn so far, and what a click would add."""
    arena, at, unit = work.arena, work.cursor, work.unit
    if work.tool in OUTLINE_TOOLS:
        if work.tool == "table":  # It is about to be replaced.
            yield draw.box(work.view.grown(work.view.width), colours.faded(colours.NIGHT, 0.55))
        yield from marks.sketch(work.sketch, at, unit)
    elif at is not None and work.tool == "column":
        yield Circle(at, column_radius(size), _CHOSEN, _CHOSEN_EDGE, unit / 4)
    elif at is not None and work.tool == "gate":
        yield from chariot_at(size, len(arena.start.places) % len(colours.TEAMS), start.gate_at(arena, at), 0.55)
    elif at is not None and not arena.is_bare and (span := start.span_through(arena, at)):
        yield Line(tuple(map(as_point, span)), colours.GOLD, unit * 0.6)


def _route(survey: Survey, unit: float) -> Iterator[Shape]:
    if (turn := survey.turn) is not None:
        path = Path.of(survey.templates, turn.entry, Move("curve", turn.size, "left"))
        half = [pose.centre for pose in path.waypoints()]
        whole = list(dict.fromkeys([*half, *((x, -y) for x, y in reversed(half))]))
        yield from draw.arrow(whole[:: survey.arena.sense], _ROUTE, unit * 0.4)
        x, y = half[len(half) // 2]
        yield from draw.tag(_("curve {size}", size=turn.size), (x, y), 1.4 * unit)
