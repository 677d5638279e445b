"""The editor's picture of an arena: its handles, its grid, its gaps and the fastest way round."""

import math
from collections.abc import Iterator

from auriga.core.i18n import _
from auriga.games.chariots.display.arena_art import arena_art, arena_bounds
from auriga.games.chariots.display.art import chariot_at
from auriga.games.chariots.editor.work import SETTINGS, Work
from auriga.geometry import shapes
from auriga.geometry.arena.model import Arena
from auriga.geometry.arena.stadium import corner_centre
from auriga.geometry.arena.walls import walls_of
from auriga.geometry.path import Move, Path
from auriga.geometry.survey.survey import Survey
from auriga.scene import colours, draw
from auriga.scene.shapes import Area, Bounds, Circle, Line, Point, Polygon, Scene, Shape

_ROUTE = "#1f8a4c"


def editor_scene(work: Work, survey: Survey) -> Scene:
    arena, view = work.arena, work.frame or view_of(work.arena)
    unit = max(view.width, 1.7 * view.height) / 100
    drawn: list[Shape] = [arena_art(arena, work.frame is None).place(), *_route(survey, unit), *_gaps(survey, unit)]
    for seat, place in enumerate(survey.places):
        drawn += chariot_at(survey.templates.chariot, seat, place)
    for spot in (check.spot for check in survey.checks() if check.spot and not check.passed):
        drawn.append(Circle(spot, 2.2 * unit, None, colours.DANGER, unit * 0.4))
    areas = []
    for number, piece in enumerate(shapes.spina_pieces(arena)[1:-1]):
        outline = draw.outline(piece.exterior)
        areas.append(Area(("piece", number), outline, f"{arena.spina.sections[number]:g} mm", focusable=False))
        if number == work.chosen:
            drawn.append(Polygon(outline, colours.faded(colours.GOLD, 0.3), colours.darker(colours.GOLD), unit / 4))
    for setting, side, at, angle in _handles(arena) if arena.is_stadium else ():
        target = ("handle", setting, side)
        drawn += _handle(at, angle, unit * (1.3 if work.pointed == target else 1.05))
        if work.pointed == target:
            drawn += draw.tag(f"{work.size(setting):g} mm", (at[0], at[1] + 2.9 * unit), 1.5 * unit)
        grip = Bounds.centred(at, 3 * unit, 3 * unit).corners
        areas.append(Area(target, grip, _(SETTINGS[setting].caption), grip=True, focusable=False))
    return Scene(view, tuple(drawn), tuple(areas))


def view_of(arena: Arena) -> Bounds:
    """With room to drag the table larger, and a spina that sticks out still in sight."""
    bounds = Bounds.around([*arena_bounds(arena).corners, *walls_of(arena).spina.points(math.inf)])
    return bounds.grown(0.04 * max(bounds.width, bounds.height))


def _handles(arena: Arena) -> Iterator[tuple[str, int, Point, float]]:
    """Each one's setting, its side of the arena, its place, and the way that it moves."""
    table, spina = arena.table, arena.spina
    for side in (1, -1):
        yield "length", side, (side * table.length / 2, 0), 0
        yield "width", side, (-side * corner_centre(table)[0] / 2, side * table.width / 2), 90
        x, y = draw.polar(corner_centre(table), table.corner_radius, 45)
        yield "corner", side, (side * x, side * y), 45
    yield "radius", 1, (-spina.length / 4, spina.radius), 90
    if spina.sections:
        yield "section", 1, (spina.length / 2 + spina.radius, 0), 0


def _handle(at: Point, angle: float, radius: float) -> Iterator[Shape]:
    yield Circle(at, radius, colours.GOLD, colours.INK, radius / 7)
    for way in (angle, angle + 180):
        corners = ((0.75, 0), (0.45, 65), (0.45, -65))
        yield Polygon(tuple(draw.polar(at, radius * out, way + turn) for out, turn in corners), colours.INK)


def _route(survey: Survey, unit: float) -> Iterator[Shape]:
    if (turn := survey.turn) is not None:
        path = Path.of(survey.templates, turn.entry, Move("curve", turn.size, "left"))
        half = [pose.centre for pose in path.waypoints()]
        whole = list(dict.fromkeys([*half, *((x, -y) for x, y in reversed(half))]))
        yield from draw.arrow(whole[:: survey.arena.sense], _ROUTE, unit * 0.4)
        x, y = half[len(half) // 2]
        yield from draw.tag(_("curve {size}", size=turn.size), (x, y), 1.4 * unit)


def _gaps(survey: Survey, unit: float) -> Iterator[Shape]:
    """The narrowest; in a plain stadium, the widths of the lane and of the way round the end."""
    table, spina = survey.arena.table, survey.arena.spina
    tip, x = spina.length / 2 + spina.radius, spina.length / 4
    in_stadium = ((-tip, 0.0), (-table.length / 2, 0.0)), ((x, spina.radius), (x, table.width / 2))
    if survey.narrowest:
        for start, end in in_stadium if survey.arena.is_stadium else [survey.narrowest.ends]:
            yield Line((start, end), colours.faded(colours.INK, 0.7), unit / 6, dash=unit / 2)
            gap, (across, up) = math.dist(start, end), Bounds.around((start, end)).centre
            yield from draw.tag(f"{gap:.0f} mm", (across, up + 3 * unit * (gap < 10 * unit)), 1.4 * unit)
