"""Painting a course."""

from collections.abc import Iterator
from functools import lru_cache

from auriga.core.i18n import N_, _
from auriga.core.values import Value, replace
from auriga.games.robots.cards import REGISTERS
from auriga.games.robots.courses import text_file
from auriga.games.robots.courses.course import MOST_BOARDS, MOST_SIDE, START_BOARD, Course
from auriga.games.robots.courses.floor import floor_of
from auriga.games.robots.courses.validity import Fault, board_letter, judged
from auriga.games.robots.display import board, tiles
from auriga.games.robots.display.brushes import BELT_TOOLS, TOOLS, Brush, Tool, painted, resized
from auriga.games.robots.display.tiles import SIZE, centre
from auriga.games.robots.grid import At, Direction, beside, turned
from auriga.scene import colours
from auriga.scene.draw import box, paragraph
from auriga.scene.gestures import Click, Drag, Gesture, Grab, Hover
from auriga.scene.page import Block, Button, Heading, Label, Page, Picture, Row, Stepper
from auriga.scene.shapes import Area, Bounds, Figure, Point, Scene, Shape, Text
from auriga.scene.workbench import Editor

_WAYS: dict[Direction, str] = {"N": N_("North"), "E": N_("East"), "S": N_("South"), "W": N_("West")}
_SPREAD: tuple[Tool, ...] = ("floor", "green", "blue", "pit", "board", "void")
"""The tools that paint every square of a drag."""
_ADVICE: dict[Tool, str] = {
    "green": N_("Drag along the way that the belt should run."),
    "blue": N_("Drag along the way that the belt should run."),
    "wall": N_("Click near a square's edge to add or remove its wall."),
    "board": N_("Paint the squares of each board. A robot that falls reboots on its own board's token."),
    "checkpoint": N_("Each new one takes the lowest free number."),
    "start": N_("Each new one takes the lowest free number."),
}


class Work(Value, frozen=True):
    course: Course
    brush: Brush
    cursor: At | None = None
    """The square that is pointed at, or that a drag has got to."""


class CourseEditor(Editor[Course, Work]):
    def start(self, board: Course) -> Work:
        return Work(board, Brush())

    def result(self, work: Work) -> Course:
        return work.course

    def faults(self, board: Course) -> list[str]:
        return [_sentence(fault) for fault in judged(board)[0]]

    def text(self, board: Course, original: str) -> str:
        return text_file.write(board, original)

    def page(self, work: Work) -> Page:
        course, brush = work.course, work.brush
        scene = _canvas(course, brush.tool == "board")
        if work.cursor is not None:
            scene = scene.under([_swatch(brush).place(centre(work.cursor), opacity=0.6)])
        advice = _(_ADVICE[brush.tool]) + " " if brush.tool in _ADVICE else ""
        return Page(
            scene,
            _("{tool}: click a square to paint it.", tool=_(TOOLS[brush.tool])),
            advice + _("A right click clears a square."),
            controls=(Picture(_palette(brush), 78), Row(tuple(_settings(brush, course)))),
            side=tuple(_side(course)),
        )

    def react(self, work: Work, gesture: Gesture) -> Work | None:
        match gesture:
            case Hover(("cell", int(x), int(y))):
                return replace(work, cursor=(x, y))
            case Hover():
                return replace(work, cursor=None)
            case Click(("cell", int(x), int(y)), _point, True):
                return replace(work, course=painted(work.course, (x, y), Brush("floor")))
            case Click(("cell", int(x), int(y)), point) | Grab(("cell", int(x), int(y)), point):
                brush = work.brush
                if brush.tool == "wall" and point:
                    brush = replace(brush, direction=_nearest_edge((x, y), point) or brush.direction)
                return Work(painted(work.course, (x, y), brush), work.brush, (x, y))
            case Drag(over=("cell", int(x), int(y))) if work.brush.tool in _SPREAD:
                return _dragged(work, (x, y))
            case Click(target):
                return _set_brush(work, target) or _set_course(work, target)
        return None


def _sentence(fault: Fault) -> str:
    text = str(fault)
    return text[0].upper() + text[1:]


def _set_brush(work: Work, target: object) -> Work | None:
    brush = work.brush
    match target:
        case ("tool", tool):
            brush = replace(brush, tool=tool)
        case "turn":
            brush = replace(brush, direction=turned(brush.direction, 1))
        case ("beams", beams):
            brush = replace(brush, beams=beams)
        case ("board", number):
            brush = replace(brush, board=number)
        case ("register", int(number)):
            brush = replace(brush, registers=tuple(sorted(set(brush.registers) ^ {number})) or brush.registers)
        case _:
            return None
    return replace(work, brush=brush)


def _set_course(work: Work, target: object) -> Work | None:
    course = work.course
    match target:
        case ("width", int(step)) if 1 <= course.width + step <= MOST_SIDE:
            course = resized(course, course.width + step, course.height)
        case ("height", int(step)) if 1 <= course.height + step <= MOST_SIDE:
            course = resized(course, course.width, course.height + step)
        case ("facing", int(step)):
            course = replace(course, start_direction=turned(course.start_direction, step))
        case "strict":
            course = replace(course, strict=not course.strict)
        case _:
            return None
    return Work(course, work.brush)


def _dragged(work: Work, to: At) -> Work:
    """Paint each square on the way, however fast the pointer went. A belt points along the drag."""
    course, brush, at = work.course, work.brush, work.cursor or to
    while at != to:
        dx, dy = to[0] - at[0], to[1] - at[1]
        way: Direction = ("E" if dx > 0 else "W") if abs(dx) >= abs(dy) else "S" if dy > 0 else "N"
        if brush.tool in BELT_TOOLS:
            brush = replace(brush, direction=way)
            course = painted(course, at, brush)
        at = beside(at, way)
        course = painted(course, at, brush)
    return Work(course, brush, to)


def _nearest_edge(at: At, point: Point) -> Direction | None:
    """None in the middle of a square, where the keyboard clicks."""
    dx, dy = point[0] - centre(at)[0], point[1] - centre(at)[1]
    if max(abs(dx), abs(dy)) < SIZE / 8:
        return None
    return ("E" if dx > 0 else "W") if abs(dx) > abs(dy) else "N" if dy > 0 else "S"


@lru_cache(maxsize=2)
def _canvas(course: Course, lettered: bool) -> Scene:
    bounds = board.bounds_of(course)
    shapes: list[Shape] = [
        box(bounds, colours.PANEL),
        board.picture(course).place(),
        *board.cubes(floor_of(course).cubes),
    ]
    if lettered:
        for at, square in course.squares():
            tint = colours.faded(colours.TEAMS[square.board % len(colours.TEAMS)], 0.5)
            letter = Text(board_letter(square.board), centre(at), 5, colours.WHITE, font="bold")
            shapes += [box(Bounds.centred(centre(at), SIZE, SIZE), tint), letter]
    shapes += [
        box(Bounds.centred(centre(fault.at), SIZE, SIZE), colours.faded(tiles.BEAM, 0.3), tiles.BEAM, 0.8)
        for fault in judged(course)[0]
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
def _swatch(brush: Brush) -> Figure:
    if brush.tool == "void":
        return Figure([box(tiles.SQUARE, colours.NIGHT, colours.EDGE, 0.4)])
    shapes = list(board.alone(brush.sample()))
    if brush.tool == "board":
        shapes.append(Text(board_letter(brush.board), (0, 0), 7, colours.INK, font="bold"))
    return Figure(shapes)


def _palette(brush: Brush) -> Scene:
    shapes: list[Shape] = []
    areas = []
    for place, (tool, name) in enumerate(TOOLS.items()):
        room = Bounds(place * 56, 0, place * 56 + 54, 78)
        chosen = tool == brush.tool
        shapes += [
            box(room, colours.RAISED if chosen else colours.PANEL, colours.GOLD if chosen else None, 1.5, 5),
            _swatch(replace(brush, tool=tool)).place((room.centre[0], 53), scale=3.9),
            *paragraph(_(name), Bounds(room.left + 1, 1, room.right - 1, 30), 11.5, colours.PARCHMENT),
        ]
        areas.append(Area(("tool", tool), room.corners))
    return Scene(Bounds(-1, -1, len(TOOLS) * 56, 79), tuple(shapes), tuple(areas))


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
    tip = _("Off, a course may bend the design rules as long as it can be raced, as imported maps do.")
    yield Row((Button(_("Strict design rules"), "strict", tip=tip, selected=course.strict),))
    yield from (Label(_sentence(fault), "muted") for fault in judged(course)[1][:5])
