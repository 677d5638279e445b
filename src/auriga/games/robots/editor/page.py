"""The course editor's page: its two modes, and in full the one for painting squares."""

import dataclasses
from collections.abc import Iterator
from functools import lru_cache

from auriga.core.i18n import N_, _, capitalised
from auriga.core.values import replace
from auriga.games.robots.board.course import MOST_BOARDS, START_BOARD, Course
from auriga.games.robots.board.grid import Direction
from auriga.games.robots.board.validity import board_letter, find_faults
from auriga.games.robots.display import course_art, tiles
from auriga.games.robots.display.tiles import SIZE, centre
from auriga.games.robots.editor.brushes import NUMBERED_TOOLS, TOOLS, Brush, Tool, numbered
from auriga.games.robots.editor.canvas import course_figure, rulers
from auriga.games.robots.editor.laying_page import laying_page
from auriga.games.robots.editor.work import Work
from auriga.games.robots.rules.cards import REGISTERS
from auriga.scene import colours
from auriga.scene.draw import box
from auriga.scene.page import Block, Button, Heading, Label, Page, Row, Stepper
from auriga.scene.palette import Swatch, palette
from auriga.scene.shapes import Area, Bounds, Figure, Scene, Text

_MOST_WARNINGS = 5
_WAYS: dict[Direction, str] = {"N": N_("North"), "E": N_("East"), "S": N_("South"), "W": N_("West")}
_ADVICE: dict[Tool, str] = {
    "green": N_("Drag along the way that the belt should run."),
    "blue": N_("Drag along the way that the belt should run."),
    "wall": N_("Click near a square's edge to add or remove its wall, or drag along it."),
    "board": N_("Paint the squares of each board. A robot that falls reboots on its own board's token."),
    "checkpoint": N_("Each new one takes the lowest free number."),
    "start": N_("Each new one takes the lowest free number."),
}


def editor_page(work: Work) -> Page:
    page = laying_page(work) if work.mode == "boards" else _painting_page(work)
    modes = (
        Button(_("Paint squares"), ("mode", "squares"), "p", selected=work.mode == "squares"),
        Button(_("Lay out boards"), ("mode", "boards"), "b", selected=work.mode == "boards"),
    )
    warnings = (Label(capitalised(str(fault)), "muted") for fault in find_faults(work.course)[1][:_MOST_WARNINGS])
    return dataclasses.replace(page, side=(Row(modes), *page.side, *warnings))


def _painting_page(work: Work) -> Page:
    course, brush = work.course, numbered(work.brush, work.course, work.cursor)
    scene = _scene(course, brush.tool == "board")
    if work.cursor is not None:
        scene = scene.under([_sample(brush).place(centre(work.cursor), scale=SIZE, opacity=0.6)])
    tool = _(TOOLS[brush.tool]) + (f" {brush.number}" if brush.tool in NUMBERED_TOOLS else "")
    advice = _(_ADVICE[brush.tool]) + " " if brush.tool in _ADVICE else ""
    return Page(
        scene,
        _("{tool}: click a square to paint it.", tool=tool),
        advice + _("A right click clears a square."),
        controls=(palette(list(_swatches(work.brush, course))), Row(tuple(_settings(brush, course)))),
        side=tuple(_side(course)),
    )


@lru_cache(maxsize=2)
def _scene(course: Course, lettered: bool) -> Scene:
    shapes = course_figure(course, lettered).place(), rulers(course.width, course.height).place()
    cells = ((x, y) for y in range(course.height) for x in range(course.width))
    areas = tuple(Area(("cell", *at), tiles.outline(at), grip=True) for at in cells)
    return Scene(course_art.bounds_of(course).grown(6), shapes, areas)


@lru_cache(maxsize=128)
def _sample(brush: Brush) -> Figure:
    """What a brush paints, 1 across."""
    if brush.tool == "void":
        return Figure([box(Bounds.centred((0, 0), 1, 1), colours.NIGHT, colours.EDGE, 0.04)])
    square = course_art.sample(brush.sample())
    if brush.tool == "board":
        return Figure([square.place(), Text(board_letter(brush.board), (0, 0), 0.7, colours.INK, font="bold")])
    return square


def _swatches(brush: Brush, course: Course) -> Iterator[Swatch]:
    for tool, name in TOOLS.items():
        sample = _sample(numbered(replace(brush, tool=tool), course))
        yield Swatch(("tool", tool), sample, _(name), selected=tool == brush.tool)


def _settings(brush: Brush, course: Course) -> Iterator[Button]:
    yield Button(_("Pointing: {direction}", direction=_(_WAYS[brush.direction])), "turn", "r")
    if brush.tool == "laser":
        for beams in (1, 2, 3):
            yield Button(_("Beams: {n}", n=beams), ("beams", beams), str(beams), selected=beams == brush.beams)
    elif brush.tool == "panel":
        for number in range(1, REGISTERS + 1):
            label = _("Register {number}", number=number)
            yield Button(label, ("register", number), str(number), selected=number in brush.registers)
    elif brush.tool == "board":
        last = max((square.board for _at, square in course.squares()), default=START_BOARD)
        for number in range(START_BOARD, min(last + 1, MOST_BOARDS) + 1):
            label = _("Start board") if number == START_BOARD else board_letter(number)
            yield Button(label, ("board", number), selected=number == brush.board)


def _side(course: Course) -> Iterator[Block]:
    yield Heading(_("The course"))
    yield Stepper(_("Columns"), str(course.width), "width")
    yield Stepper(_("Rows"), str(course.height), "height")
    yield Stepper(_("Robots start facing"), _(_WAYS[course.start_direction]), "facing")
    tip = _("When this is off, faults that do not stop a race are only warnings, as in imported maps.")
    yield Row((Button(_("Strict design rules"), "strict", tip=tip, selected=course.strict),))
