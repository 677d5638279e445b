"""Painting a course."""

from auriga.core.i18n import capitalised
from auriga.core.values import replace
from auriga.games.robots.board import text_file
from auriga.games.robots.board.course import Course
from auriga.games.robots.board.grid import At, Direction
from auriga.games.robots.board.validity import find_faults
from auriga.games.robots.display.tiles import SIZE, centre
from auriga.games.robots.editor.brushes import Brush, Tool, painted
from auriga.games.robots.editor.page import editor_page
from auriga.games.robots.editor.work import Work, dragged, set_brush, set_course
from auriga.scene.gestures import Click, Drag, Gesture, Grab, Hover
from auriga.scene.page import Page
from auriga.scene.shapes import Point
from auriga.scene.workbench import Editor

_DRAGGABLE: tuple[Tool, ...] = ("floor", "green", "blue", "pit", "board", "void")
"""The tools that paint every square of a drag."""


class CourseEditor(Editor[Course, Work]):
    def start(self, board: Course) -> Work:
        return Work(board, Brush())

    def result(self, work: Work) -> Course:
        return work.course

    def faults(self, board: Course) -> list[str]:
        return [capitalised(str(fault)) for fault in find_faults(board)[0]]

    def text(self, board: Course, original: str) -> str:
        return text_file.write(board, original)

    def page(self, work: Work) -> Page:
        return editor_page(work)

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
            case Drag(over=("cell", int(x), int(y))) if work.brush.tool in _DRAGGABLE:
                return dragged(work, (x, y))
            case Click(target):
                return set_brush(work, target) or set_course(work, target)
        return None


def _nearest_edge(at: At, point: Point) -> Direction | None:
    """None in the middle of a square, where the keyboard clicks."""
    dx, dy = point[0] - centre(at)[0], point[1] - centre(at)[1]
    if max(abs(dx), abs(dy)) < SIZE / 8:
        return None
    return ("E" if dx > 0 else "W") if abs(dx) > abs(dy) else "N" if dy > 0 else "S"
