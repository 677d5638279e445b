"""The arena editor: drag the sizes, add and remove sections, and watch the geometry checks."""

import math
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from auriga.core import values
from auriga.core.errors import BadInput
from auriga.core.i18n import N_, _
from auriga.games.chariots.arena_file import arena_text
from auriga.games.chariots.display.arena_art import arena_art, arena_bounds
from auriga.games.chariots.display.art import chariot_at
from auriga.geometry import shapes
from auriga.geometry.arena import LEAST_TABLE, MOST_LAPS, MOST_SECTIONS, MOST_TABLE, Arena, Table
from auriga.geometry.path import Move, Path
from auriga.geometry.survey import Survey
from auriga.geometry.templates import TemplateSet
from auriga.scene import colours, draw
from auriga.scene.gestures import Click, Drag, Gesture, Grab, Hover, Release
from auriga.scene.page import Block, Button, Heading, Label, Page, Row, Stepper
from auriga.scene.shapes import Area, Bounds, Circle, Line, Point, Polygon, Scene, Shape
from auriga.scene.workbench import Editor

LEAST_FIELD = 2
USUAL_SECTION = 300.0

_ROUTE = "#1f8a4c"


class _Dial(NamedTuple):
    caption: str
    least: float
    most: float
    step: float
    """Of its arrows. A drag goes in fifths of this."""


_DIALS = {
    "length": _Dial(N_("Table length"), LEAST_TABLE, MOST_TABLE, 50),
    "width": _Dial(N_("Table width"), LEAST_TABLE, MOST_TABLE, 50),
    "corner": _Dial(N_("Corner radius"), 0, MOST_TABLE, 50),
    "radius": _Dial(N_("Spina radius"), 5, MOST_TABLE, 5),
    "section": _Dial(N_("Section length"), 10, MOST_TABLE, 25),
    "laps": _Dial(N_("Laps"), 1, MOST_LAPS, 1),
}


@dataclass(frozen=True, slots=True)
class Work:
    arena: Arena
    chosen: int
    """The section in hand; -1 if there is none."""
    pointed: Hashable = None
    slack: float = 0
    """What a grabbed size was, less what the pointer said, so that it does not jump."""
    frame: Bounds | None = None
    """The view, held still during a drag. If it followed the table, the handle would run from the pointer."""

    def size(self, dial: str) -> float:
        table, spina = self.arena.table, self.arena.spina
        section = spina.sections[self.chosen] if spina.sections else 0
        sizes = (table.length, table.width, table.corner_radius, spina.radius, section, self.arena.laps)
        return dict(zip(_DIALS, sizes, strict=True))[dial]

    def sized(self, dial: str, size: float) -> "Work":
        size = float(min(max(size, _DIALS[dial].least), _DIALS[dial].most))
        if dial == "laps":
            return replace(self, arena=values.replace(self.arena, laps=int(size)))
        if dial == "section":
            return self.with_sections(values.put(self.arena.spina.sections, self.chosen, size), self.chosen)
        if dial == "radius":
            return replace(self, arena=values.replace(self.arena, spina=values.replace(self.arena.spina, radius=size)))
        length, width, corner = (size if each == dial else self.size(each) for each in ("length", "width", "corner"))
        table = Table(length, width, min(corner, length / 2, width / 2))
        return replace(self, arena=values.replace(self.arena, table=table))

    def with_sections(self, sections: tuple[float, ...], chosen: int) -> "Work":
        arena = values.replace(self.arena, spina=values.replace(self.arena.spina, sections=sections))
        return replace(self, arena=arena, chosen=min(chosen, len(sections) - 1))

    def read_at(self, dial: str, point: Point) -> float:
        """The size that would put a dial's handle at a point."""
        (x, y), arena = map(abs, point), self.arena
        if dial == "corner":  # Its handle is at the middle of the arc, which leaves the corner as the radius grows.
            return (arena.table.length / 2 - x + arena.table.width / 2 - y) / (2 - math.sqrt(2))
        if dial == "section":
            return 2 * (point[0] - arena.spina.radius) - arena.spina.length + self.size(dial)
        return {"length": 2 * x, "width": 2 * y, "radius": y}[dial]


class ArenaEditor(Editor[Arena, Work]):
    templates: TemplateSet

    def start(self, board: Arena) -> Work:
        return Work(board, len(board.spina.sections) - 1)

    def result(self, work: Work) -> Arena:
        return work.arena

    def faults(self, board: Arena) -> list[str]:
        survey = _survey(board, self.templates)
        failed = [check.text for check in survey.checks() if not check.passed]
        return failed + [remedy.text for remedy in survey.remedies()[:2]]

    def text(self, board: Arena, original: str) -> str:
        return arena_text(board, original)

    def page(self, work: Work) -> Page:
        count = len(work.arena.spina.sections)
        buttons = (
            Button(_("Add a section"), "add", "a", why_not=_why_not_add(work)),
            Button(_("Remove the section"), "remove", "delete", why_not=_why_not_choose(work)),
            Button(_("Next section"), "next", "n", why_not=_why_not_choose(work)),
        )
        caption = _("Section {number} of {count}", number=work.chosen + 1, count=count) if count else ""
        return Page(
            self._scene(work),
            _("Drag the gold handles to size the table, its corners and the spina."),
            _("Click a section to choose it. The green line is the fastest curve that gets round."),
            controls=(Row(buttons, caption),),
            side=tuple(self._side(work)),
        )

    def react(self, work: Work, gesture: Gesture) -> Work | None:
        match gesture:
            case Hover(target):
                return replace(work, pointed=target)
            case Grab(("handle", str(dial), _side), at):
                return replace(work, slack=work.size(dial) - work.read_at(dial, at), pointed=gesture.target, frame=None)
            case Drag(("handle", str(dial), _side), at):
                fine = _DIALS[dial].step / 5
                size = round((work.read_at(dial, at) + work.slack) / fine) * fine
                return replace(work.sized(dial, size), frame=work.frame or _view(work.arena))
            case Release():
                return replace(work, frame=None)
            case Click((str(dial), 1 | -1 as way)) if dial in _DIALS and (dial != "section" or work.chosen >= 0):
                step = _DIALS[dial].step
                steps = math.floor(work.size(dial) / step) + 1 if way == 1 else math.ceil(work.size(dial) / step) - 1
                return work.sized(dial, steps * step)
            case Click(("piece", int(number))):
                return replace(work, chosen=number)
            case Click("add" | "remove" | "next" as deed):
                return _with_deed(work, str(deed))
        return None

    def _side(self, work: Work) -> Iterator[Block]:
        yield Heading(_("Sizes"))
        for key, dial in _DIALS.items():
            if key != "section" or work.chosen >= 0:
                yield Stepper(_(dial.caption), f"{work.size(key):g}" + ("" if key == "laps" else " mm"), key)
        if passed := [check.text for check in _survey(work.arena, self.templates).checks() if check.passed]:
            yield Heading(_("Geometry"))
            yield from (Label(text, "muted") for text in passed)

    def _scene(self, work: Work) -> Scene:
        arena, view = work.arena, work.frame or _view(work.arena)
        unit, survey = max(view.width, 1.7 * view.height) / 100, _survey(arena, self.templates)
        drawn: list[Shape] = [arena_art(arena, work.frame is None).place(), *_route(survey, unit), *_gaps(survey, unit)]
        for seat, place in enumerate(survey.places):
            drawn += chariot_at(self.templates.chariot, seat, place)
        areas = []
        for number, piece in enumerate(shapes.spina_pieces(arena)[1:-1]):
            outline = draw.outline(piece.exterior)
            areas.append(Area(("piece", number), outline, f"{arena.spina.sections[number]:g} mm", focusable=False))
            if number == work.chosen:
                drawn.append(Polygon(outline, colours.faded(colours.GOLD, 0.3), colours.darker(colours.GOLD), unit / 4))
        for dial, side, at, angle in _handles(arena):
            target = ("handle", dial, side)
            drawn += _handle(at, angle, unit * (1.3 if work.pointed == target else 1.05))
            if work.pointed == target:
                drawn += draw.tag(f"{work.size(dial):g} mm", (at[0], at[1] + 2.9 * unit), 1.5 * unit)
            grip = Bounds.centred(at, 3 * unit, 3 * unit).corners
            areas.append(Area(target, grip, _(_DIALS[dial].caption), grip=True, focusable=False))
        return Scene(view, tuple(drawn), tuple(areas))


@lru_cache(maxsize=4)
def _survey(arena: Arena, templates: TemplateSet) -> Survey:
    return Survey(arena, templates, LEAST_FIELD)


def _why_not_add(work: Work) -> str:
    is_full = len(work.arena.spina.sections) >= MOST_SECTIONS
    return _("A spina has {most} sections at most.", most=MOST_SECTIONS) if is_full else ""


def _why_not_choose(work: Work) -> str:
    return _("The spina has no sections.") if work.chosen < 0 else ""


def _with_deed(work: Work, deed: str) -> Work:
    if why_not := _why_not_add(work) if deed == "add" else _why_not_choose(work):
        raise BadInput(why_not)
    sections, chosen = work.arena.spina.sections, work.chosen
    if deed == "next":
        return replace(work, chosen=(chosen + 1) % len(sections))
    if deed == "remove":
        return work.with_sections(sections[:chosen] + sections[chosen + 1 :], chosen)
    added = work.size("section") or USUAL_SECTION
    return work.with_sections((*sections[: chosen + 1], added, *sections[chosen + 1 :]), chosen + 1)


def _view(arena: Arena) -> Bounds:
    """With room to drag the table larger, and a spina that sticks out still in sight."""
    spina = Bounds(*shapes.spina(arena).bounds)
    bounds = Bounds.around([*arena_bounds(arena).corners, *spina.corners])
    return bounds.grown(0.04 * max(bounds.width, bounds.height))


def _handles(arena: Arena) -> Iterator[tuple[str, int, Point, float]]:
    """Each one's dial, its side of the arena, its place, and the way that it moves."""
    table, spina = arena.table, arena.spina
    for side in (1, -1):
        yield "length", side, (side * table.length / 2, 0), 0
        yield "width", side, (-side * table.corner_centre[0] / 2, side * table.width / 2), 90
        x, y = draw.polar(table.corner_centre, table.corner_radius, 45)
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
        yield from draw.arrow(dict.fromkeys([*half, *((x, -y) for x, y in reversed(half))]), _ROUTE, unit * 0.4)
        x, y = half[len(half) // 2]
        yield from draw.tag(_("curve {size}", size=turn.size), (x, y), 1.4 * unit)


def _gaps(survey: Survey, unit: float) -> Iterator[Shape]:
    """The widths of the lane and of the way round the end."""
    table, spina = survey.arena.table, survey.arena.spina
    tip, x = spina.length / 2 + spina.radius, spina.length / 4
    for start, end in (((-tip, 0), (-table.length / 2, 0)), ((x, spina.radius), (x, table.width / 2))):
        if survey.gap:
            yield Line((start, end), colours.faded(colours.INK, 0.7), unit / 6, dash=unit / 2)
            gap, (across, up) = math.dist(start, end), Bounds.around((start, end)).centre
            yield from draw.tag(f"{gap:.0f} mm", (across, up + 3 * unit * (gap < 10 * unit)), 1.4 * unit)
