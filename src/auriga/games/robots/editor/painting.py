"""What pointer and keys do on the editor's page for painting squares."""

import math
from collections.abc import Iterator

from auriga.core.values import replace
from auriga.games.robots.board.course import Course
from auriga.games.robots.board.grid import At, Direction, beside
from auriga.games.robots.display.tiles import SIZE, centre, square_at
from auriga.games.robots.editor.brushes import BELT_TOOLS, Brush, Tool, painted, with_wall
from auriga.games.robots.editor.work import Work, set_brush, set_course
from auriga.scene.gestures import Click, Drag, Gesture, Grab, Hover, Release
from auriga.scene.shapes import Point

_ONE_AT_A_TIME: tuple[Tool, ...] = ("checkpoint", "start", "token", "antenna")
"""The tools that paint only the first square of a drag."""


def react(work: Work, gesture: Gesture) -> Work | None:
    match gesture:
        case Hover(("cell", int(x), int(y))):
            return replace(work, cursor=(x, y))
        case Hover():
            return replace(work, cursor=None)
        case Click(("cell", int(x), int(y)), _point, True):
            return replace(work, course=painted(work.course, (x, y), Brush("floor")))
        case Click(("cell", int(x), int(y)), point):
            return replace(work, course=painted(work.course, (x, y), _aimed(work.brush, (x, y), point)))
        case Grab(("cell", int(x), int(y)), point):
            brush = _aimed(work.brush, (x, y), point)
            return replace(work, course=painted(work.course, (x, y), brush), brush=brush, cursor=None, drag_point=point)
        case Drag(at=point):
            return _dragged(work, point)
        case Release(at=point):
            return replace(_dragged(work, point), drag_point=None)
        case Click(target):
            return set_brush(work, target) or set_course(work, target)
    return None


def _aimed(brush: Brush, at: At, point: Point | None) -> Brush:
    """A wall goes on the edge nearest the pointer. From the middle, where the keyboard clicks, it goes as it points."""
    if brush.tool != "wall" or point is None:
        return brush
    dx, dy = point[0] - centre(at)[0], point[1] - centre(at)[1]
    if max(abs(dx), abs(dy)) < SIZE / 8:
        return brush
    return replace(brush, direction=("E" if dx > 0 else "W") if abs(dx) > abs(dy) else "N" if dy > 0 else "S")


def _dragged(work: Work, to: Point) -> Work:
    """Paint every square that the pointer has crossed, however fast it went and wherever it ended."""
    course, brush, start = work.course, work.brush, work.drag_point
    if start is None or brush.tool in _ONE_AT_A_TIME:
        return work
    if brush.tool == "wall":
        # A wall keeps to the line that it began on, though the pointer strays to either side.
        to = (to[0], start[1]) if brush.direction in "NS" else (start[0], to[1])
    for at, way in crossings(start, to):
        onto = beside(at, way)
        if brush.tool in BELT_TOOLS:
            brush = replace(brush, direction=way)
            course = _painted_if_inside(course, at, brush)
        if brush.tool != "wall":
            course = _painted_if_inside(course, onto, brush)
        elif _is_inside(course, onto):
            course = with_wall(course, onto, brush.direction, like=at)
    return replace(work, course=course, brush=brush, drag_point=to)


def crossings(start: Point, end: Point) -> Iterator[tuple[At, Direction]]:
    """Each square that a straight line leaves, with the side by which it does.

    >>> list(crossings((5, -5), (25, -12)))
    [((0, 0), 'E'), ((1, 0), 'S'), ((1, 1), 'E')]
    """
    at, last = square_at(start), square_at(end)
    across: Direction = "E" if end[0] > start[0] else "W"
    along: Direction = "N" if end[1] > start[1] else "S"

    def share_to_edge(axis: int) -> float:
        if at[axis] == last[axis]:
            return math.inf
        length = end[axis] - start[axis]
        return (centre(at)[axis] + math.copysign(SIZE / 2, length) - start[axis]) / length

    while at != last:
        way = across if share_to_edge(0) <= share_to_edge(1) else along
        yield at, way
        at = beside(at, way)


def _is_inside(course: Course, at: At) -> bool:
    return 0 <= at[0] < course.width and 0 <= at[1] < course.height


def _painted_if_inside(course: Course, at: At, brush: Brush) -> Course:
    return painted(course, at, brush) if _is_inside(course, at) else course
