"""The course editor's page: the course, the brushes and their settings."""

from collections.abc import Iterator
from functools import lru_cache

from auriga.core.i18n import N_, _, capitalised
from auriga.core.values import replace
from auriga.games.robots.board.course import MOST_BOARDS, START_BOARD, Course
from auriga.games.robots.board.floor import floor_of
from auriga.games.robots.board.grid import Direction
from auriga.games.robots.board.validity import board_letter, find_faults
from auriga.games.robots.display import course_art, tiles
from auriga.games.robots.display.tiles import SIZE, centre
from auriga.games.robots.editor.brushes import TOOLS, Brush, Tool
from auriga.games.robots.editor.work import Work
from auriga.games.robots.rules.cards import REGISTERS
from auriga.scene import colours
from auriga.scene.draw import box
from auriga.scene.page import Block, Button, Heading, Label, Page, Row, Stepper
from auriga.scene.palette import Swatch, palette
from auriga.scene.shapes import Area, Bounds, Figure, Scene, Shape, Text

_WAYS: dict[Direction, str] = {"N": N_("North"), "E": N_("East"), "S": N_("South"), "W": N_("West")}
_ADVICE: dict[Tool, str] = {
    "green": N_("Drag along the way that the belt should run."),
    "blue": N_("Drag along the way that the belt should run."),
    "wall": N_("Click near a square's edge to add or remove its wall."),
    "board": N_("Paint the squares of each board. A robot that falls reboots on its own board's token."),
    "checkpoint": N_("Each new one takes the lowest free number."),
    "start": N_("Each new one takes the lowest free number."),
}


def editor_page(work: Work) -> Page:
    course, brush = work.course, work.brush
    scene = _canvas(course, brush.tool == "board")
    if work.cursor is not None:
        scene = scene.under([_sample(brush).place(centre(work.cursor), scale=SIZE, opacity=0.6)])
    advice = _(_ADVICE[brush.tool]) + " " if brush.tool in _ADVICE else ""
    return Page(
        scene,
        _("{tool}: click a square to paint it.", tool=_(TOOLS[brush.tool])),
        advice + _("A right click clears a square."),
        controls=(palette(list(_swatches(brush))), Row(tuple(_settings(brush, course)))),
        side=tuple(_side(course)),
    )


@lru_cache(maxsize=2)
def _canvas(course: Course, lettered: bool) -> Scene:
    bounds = course_art.bounds_of(course)
    shapes: list[Shape] = [
        box(bounds, colours.PANEL),
        course_art.picture(course).place(),
        *course_art.cubes(floor_of(course).cubes),
    ]
    if lettered:
        for at, square in course.squares():
            tint = colours.faded(colours.TEAMS[square.board % len(colours.TEAMS)], 0.5)
            letter = Text(board_letter(square.board), centre(at), 5, colours.WHITE, font="bold")
            shapes += [box(Bounds.centred(centre(at), SIZE, SIZE), tint), letter]
    shapes += [
        box(Bounds.centred(centre(fault.at), SIZE, SIZE), colours.faded(tiles.BEAM, 0.3), tiles.BEAM, 0.8)
        for fault in find_faults(course)[0]
        if fault.at
    ]
    for x in range(course.width):
        shapes.append(Text(str(x), (centre((x, 0))[0], 3), 2.8, colours.MUTED))
    for y in range(course.height):
        shapes.append(Text(str(y), (-3.4, centre((0, y))[1]), 2.8, colours.MUTED))
    cells = ((x, y) for y in range(course.height) for x in range(course.width))
    areas = tuple(Area(("cell", *at), tiles.outline(at), grip=True) for at in cells)
    return Scene(bounds.grown(6), (Figure(shapes).place(),), areas)


@lru_cache(maxsize=128)
def _sample(brush: Brush) -> Figure:
    """What a brush paints, 1 across."""
    if brush.tool == "void":
        return Figure([box(Bounds.centred((0, 0), 1, 1), colours.NIGHT, colours.EDGE, 0.04)])
    square = course_art.sample(brush.sample())
    if brush.tool == "board":
        return Figure([square.place(), Text(board_letter(brush.board), (0, 0), 0.7, colours.INK, font="bold")])
    return square


def _swatches(brush: Brush) -> Iterator[Swatch]:
    for tool, name in TOOLS.items():
        yield Swatch(("tool", tool), _sample(replace(brush, tool=tool)), _(name), selected=tool == brush.tool)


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
    yield from (Label(capitalised(str(fault)), "muted") for fault in find_faults(course)[1][:5])
