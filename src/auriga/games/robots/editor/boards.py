"""What the editor does to whole boards: laying a face from the box, and turning, moving and removing a board."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from auriga.core.errors import BadInput
from auriga.core.i18n import _, capitalised
from auriga.core.values import replace
from auriga.games.robots.board.course import MOST_BOARDS, MOST_SIDE, START_BOARD, Course, Square, rows_of
from auriga.games.robots.board.faces import SIDE, START_FACE, face_squares, turned_squares
from auriga.games.robots.board.grid import (
    ABOUT,
    DIRECTIONS,
    At,
    Direction,
    at_origin,
    corner_of,
    distance,
    shifted,
    size_of,
    turned,
)
from auriga.games.robots.board.layout import LaidFace, recognise

Board = Mapping[At, Square]


class Slot(NamedTuple):
    """The room for a new board, against one side of a board that is there."""

    board: int
    side: Direction


def free_slots(course: Course) -> Iterator[Slot]:
    """Beside the start board there is only the one that the robots face."""
    taken = dict(course.squares())
    for board in course.boards():
        for side in (course.start_direction,) if board == START_BOARD else DIRECTIONS:
            left, top = corner_in(course, Slot(board, side), (SIDE, SIDE))
            if not any((left + x, top + y) in taken for x in range(SIDE) for y in range(SIDE)):
                yield Slot(board, side)


def corner_in(course: Course, slot: Slot, size: tuple[int, int]) -> At:
    """Where the top left square of a board of this size lies in a slot."""
    neighbour = course.boards()[slot.board]
    (left, top), (right, bottom) = corner_of(neighbour), size_of(neighbour)
    corners = {"N": (left, top - size[1]), "E": (right, top), "S": (left, bottom), "W": (left - size[0], top)}
    return corners[slot.side]


def with_face_added(course: Course, name: str, slot: Slot) -> Course:
    """A new board takes the next letter. There is one start board: laying it moves it, to face its neighbour."""
    number, quarters = max(course.boards()) + 1, 0
    if name == START_FACE:
        facing = turned(slot.side, ABOUT)
        number, quarters = START_BOARD, (DIRECTIONS.index(facing) - DIRECTIONS.index("E")) % 4
        course = replace(course, start_direction=facing)
    corner = corner_in(course, slot, size_of(face_squares(name, quarters)))
    return _with_board(course, number, LaidFace(name, corner, quarters).squares(number))


def with_face_replaced(course: Course, name: str, number: int) -> Course:
    """The board keeps its turn, and each of its checkpoints goes to the nearest plain square."""
    if (name == START_FACE) != (number == START_BOARD):
        raise BadInput(_("The start board and a factory board cannot change places. Choose a + instead."))
    old = course.boards()[number]
    laid = recognise(old)
    new = LaidFace(name, corner_of(old), laid.quarters if laid else 0).squares(number)
    for at, square in old.items():
        plain = [place for place, each in new.items() if not (each.elements or each.markers)]
        if square.checkpoint and plain:
            nearest = min(plain, key=lambda place: distance(at, place))
            new[nearest] = replace(new[nearest], checkpoint=square.checkpoint)
    return _with_board(course, number, new)


def with_board_turned(course: Course, number: int) -> Course:
    """A quarter turn clockwise, with all that is on it."""
    old = course.boards()[number]
    return _with_board(course, number, shifted(turned_squares(at_origin(old), 1), corner_of(old)))


def with_board_moved(course: Course, number: int, by: At) -> Course:
    return _with_board(course, number, shifted(course.boards()[number], by))


def without_board(course: Course, number: int) -> Course:
    """The later boards and checkpoints move up, so that no letter or number is skipped."""
    boards = course.boards()
    gone = [square.checkpoint for square in boards.pop(number).values() if square.checkpoint]
    if not boards:
        raise BadInput(_("A course needs at least one board."))
    squares = {
        at: replace(
            square,
            board=square.board - (START_BOARD < number < square.board),
            checkpoint=square.checkpoint - sum(each < square.checkpoint for each in gone),
        )
        for board in boards.values()
        for at, square in board.items()
    }
    return _fitted_round(course, squares)


def _with_board(course: Course, number: int, board: Board) -> Course:
    others = {at: square for at, square in course.squares() if square.board != number}
    if others.keys() & board.keys():
        raise BadInput(_("Another board is in the way."))
    if number > MOST_BOARDS:
        raise BadInput(_("A course may have at most {most} boards.", most=MOST_BOARDS))
    return _fitted_round(course, others | dict(board))


def _fitted_round(course: Course, squares: Board) -> Course:
    squares = at_origin(squares)
    if max(size := size_of(squares)) > MOST_SIDE:
        raise BadInput(capitalised(_("a course may be at most {most} squares each way.", most=MOST_SIDE)))
    return replace(course, rows=rows_of(squares, *size))
