"""What pointer and keys do on the editor's page for laying out boards."""

from auriga.core.errors import BadInput
from auriga.core.i18n import _
from auriga.core.values import replace
from auriga.games.robots.board.course import START_BOARD
from auriga.games.robots.board.faces import START_FACE, other_side
from auriga.games.robots.board.grid import STEPS, At
from auriga.games.robots.board.layout import recognise
from auriga.games.robots.display.tiles import SIZE
from auriga.games.robots.editor import boards
from auriga.games.robots.editor.boards import Slot
from auriga.games.robots.editor.work import Work
from auriga.scene.gestures import Click, Drag, Drop, Gesture, Grab, Hover, Key, Release
from auriga.scene.shapes import Point

_ARROWS = {"up": STEPS["N"], "right": STEPS["E"], "down": STEPS["S"], "left": STEPS["W"]}


def react(work: Work, gesture: Gesture) -> Work | None:
    match gesture:
        case Hover(("face", str(name))):
            return replace(work, pointed_face=name, dragged_by=(0, 0))
        case Hover():
            return replace(work, pointed_face=None, dragged_by=(0, 0))
        case Click(("slot" | "laid", Slot() | int() as place)):
            return replace(work, selected=place)
        case Click(None):
            return replace(work, selected=None)
        case Grab(("laid", int(number)), point):
            return replace(work, selected=number, drag_point=point)
        case Click(("face", str(name))):
            return _with_face(work, name, work.selected)
        case Drop(("face", str(name)), ("slot" | "laid", Slot() | int() as place)):
            return _with_face(work, name, place)
    return _changed_board(work, work.selected, gesture) if isinstance(work.selected, int) else None


def _with_face(work: Work, name: str, place: int | Slot | None) -> Work:
    if place is None:
        raise BadInput(_("First click a + or a board, to say where it goes."))
    if isinstance(place, int):
        return replace(work, course=boards.with_face_replaced(work.course, name, place), selected=place)
    course = boards.with_face_added(work.course, name, place)
    return replace(work, course=course, selected=START_BOARD if name == START_FACE else max(course.boards()))


def _changed_board(work: Work, number: int, gesture: Gesture) -> Work | None:
    course = work.course
    match gesture:
        case Click("turn board"):
            return replace(work, course=boards.with_board_turned(course, number))
        case Click("flip board") if face := recognise(course.boards()[number]):
            return _with_face(work, other_side(face.name), number)
        case Click("remove board"):
            return replace(work, course=boards.without_board(course, number), selected=None)
        case Key(name) if name in _ARROWS:
            return replace(work, course=boards.with_board_moved(course, number, _ARROWS[name]))
        case Drag(at=point) if work.drag_point:
            return replace(work, dragged_by=_squares_between(work.drag_point, point))
        case Release(at=point) if work.drag_point:
            moved = boards.with_board_moved(course, number, _squares_between(work.drag_point, point))
            return replace(work, course=moved, drag_point=None, dragged_by=(0, 0))
    return None


def _squares_between(start: Point, end: Point) -> At:
    return round((end[0] - start[0]) / SIZE), round((start[1] - end[1]) / SIZE)
