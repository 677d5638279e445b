"""The course being edited, the selected brush, and the changes that can be made to them."""

from auriga.core.values import Value, replace
from auriga.games.robots.board.course import MOST_SIDE, Course
from auriga.games.robots.board.grid import At, Direction, beside, turned
from auriga.games.robots.editor.brushes import BELT_TOOLS, Brush, painted, resized


class Work(Value, frozen=True):
    course: Course
    brush: Brush
    cursor: At | None = None
    """The square that is pointed at, or that a drag has got to."""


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
    return Work(course, work.brush)


def dragged(work: Work, to: At) -> Work:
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
