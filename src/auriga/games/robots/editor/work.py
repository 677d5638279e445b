"""The course being edited, the selected brush or board, and the settings that can be changed."""

from typing import Literal

from auriga.core.values import Value, replace
from auriga.games.robots.board.course import MOST_SIDE, Course
from auriga.games.robots.board.grid import At, turned
from auriga.games.robots.editor.boards import Slot
from auriga.games.robots.editor.brushes import Brush, resized
from auriga.scene.shapes import Point

Mode = Literal["squares", "boards"]


class Work(Value, frozen=True):
    course: Course
    mode: Mode = "squares"
    brush: Brush = Brush()
    cursor: At | None = None
    """The square that is pointed at."""
    drag_point: Point | None = None
    """Where a drag that paints has got to, or where a board was grabbed."""
    selected: int | Slot | None = None
    """A board, or a slot for a new one."""
    dragged_by: At = (0, 0)
    """How far the selected board has been dragged. It moves when it is let go."""
    pointed_face: str | None = None


def set_brush(work: Work, target: object) -> Work | None:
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


def set_course(work: Work, target: object) -> Work | None:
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
    return replace(work, course=course, cursor=None)
