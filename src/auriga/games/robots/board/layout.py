"""A course as faces from the box, laid out and turned, with what has been put on them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from auriga.core.values import replace
from auriga.games.robots.board.course import START_BOARD, Course, Square
from auriga.games.robots.board.faces import FACES, START_FACE, face_squares
from auriga.games.robots.board.grid import At, Direction, at_origin, corner_of, shifted, size_of, turned


class LaidFace(NamedTuple):
    name: str
    at: At
    """Its top left square on the course, once it is turned."""
    quarters: int = 0
    """Clockwise."""

    def squares(self, board: int) -> dict[At, Square]:
        squares = shifted(face_squares(self.name, self.quarters), self.at)
        return {at: replace(square, board=board) for at, square in squares.items()}


class Layout(NamedTuple):
    faces: tuple[LaidFace, ...]
    checkpoints: tuple[At, ...]
    changes: Mapping[At, Square | None]
    """Squares that take the place of the faces' own. A token among them moves its board's token."""

    @property
    def start_direction(self) -> Direction:
        """The way that the start board faces."""
        return next((turned("E", face.quarters) for face in self.faces if face.name == START_FACE), "E")

    def squares(self) -> dict[At, Square]:
        """The changes and the checkpoints must lie on the faces."""
        laid = laid_squares(self.faces)
        moved_tokens = {laid[at].board for at, square in self.changes.items() if square and square.token}
        squares = {at: replace(each, token=None) if each.board in moved_tokens else each for at, each in laid.items()}
        for at, square in self.changes.items():
            if square is None:
                del squares[at]
            else:
                squares[at] = replace(square, board=laid[at].board)
        for number, at in enumerate(self.checkpoints, 1):
            squares[at] = replace(squares[at], checkpoint=number)
        return squares


def laid_squares(faces: Sequence[LaidFace]) -> dict[At, Square]:
    """The factory boards are A, B and so on, in their order."""
    squares: dict[At, Square] = {}
    factories = 0
    for face in faces:
        factories += face.name != START_FACE
        squares |= face.squares(START_BOARD if face.name == START_FACE else factories)
    return squares


def recognise(board: Mapping[At, Square]) -> LaidFace | None:
    """The face that a board was made from: the most alike, if under half of what is printed on it has changed."""
    is_start = next(iter(board.values())).board == START_BOARD
    own = {at: replace(each, board=int(not is_start), checkpoint=0) for at, each in at_origin(board).items()}
    differences = {}
    for name in (name for name in FACES if (name == START_FACE) == is_start):
        for quarters in range(4):
            face = face_squares(name, quarters)
            printed = sum(square != Square(square.board) for square in face.values())
            changed = sum(own.get(at) != square for at, square in face.items())
            if size_of(face) == size_of(own) and 2 * changed < printed:
                differences[LaidFace(name, corner_of(board), quarters)] = changed
    return min(differences, key=differences.__getitem__, default=None)


def layout_of(course: Course) -> Layout | None:
    """None unless every board of the course is one of the box's faces."""
    found = [recognise(board) for board in course.boards().values()]
    faces = tuple(face for face in found if face)
    laid, squares = laid_squares(faces), dict(course.squares())
    if not faces or None in found or size_of(laid) != (course.width, course.height):
        return None
    numbered = sorted((square.checkpoint, at) for at, square in squares.items() if square.checkpoint)
    in_order = [number for number, _at in numbered] == list(range(1, len(numbered) + 1))
    checkpoints = tuple(at for _number, at in numbered) if in_order else ()
    bare = squares | {at: replace(squares[at], checkpoint=0) for at in checkpoints}
    changes = {at: bare.get(at) for at in sorted(laid) if bare.get(at) != laid[at]}
    layout = Layout(faces, checkpoints, changes)
    # A token that has moved needs no change for the square that it left.
    for at in [at for at in changes if laid[at].token]:
        shorter = layout._replace(changes={other: each for other, each in layout.changes.items() if other != at})
        layout = shorter if shorter.squares() == squares else layout
    return layout if layout.squares() == squares else None
