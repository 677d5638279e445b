"""What the editor's tools do to a course."""

from typing import Any, Literal

from auriga.core.i18n import N_
from auriga.core.values import Value, replace
from auriga.games.robots.board.course import BLUE, GREEN, MOST_NUMBER, Belt, Course, Laser, Panel, Square, rows_of
from auriga.games.robots.board.grid import ABOUT, DIRECTIONS, LEFT, RIGHT, At, Direction, beside, distance, turned

Tool = Literal[
    "floor", "green", "blue", "right_gear", "left_gear", "panel", "pit", "energy", "wall", "laser", "checkpoint",
    "start", "token", "antenna", "board", "void",
]  # fmt: skip

TOOLS: dict[Tool, str] = {
    "floor": N_("Plain floor"),
    "green": N_("Green belt"),
    "blue": N_("Blue belt"),
    "right_gear": N_("Right gear"),
    "left_gear": N_("Left gear"),
    "panel": N_("Push panel"),
    "pit": N_("Pit"),
    "energy": N_("Energy"),
    "wall": N_("Wall"),
    "laser": N_("Laser"),
    "checkpoint": N_("Checkpoint"),
    "start": N_("Start square"),
    "token": N_("Reboot token"),
    "antenna": N_("Antenna"),
    "board": N_("Board letter"),
    "void": N_("Off the course"),
}
BELT_TOOLS = {"green": GREEN, "blue": BLUE}
NUMBERED_TOOLS = ("checkpoint", "start")


class Brush(Value, frozen=True):
    tool: Tool = "green"
    direction: Direction = "E"
    beams: int = 1
    registers: tuple[int, ...] = (2, 4)
    board: int = 1
    number: int = 1
    """Of a checkpoint or a start. See `numbered`."""

    def sample(self) -> Square:
        """A plain square, painted with this brush."""
        way = self.direction
        strokes: dict[Tool, dict[str, Any]] = {
            "green": {"belt": Belt(way, GREEN)},
            "blue": {"belt": Belt(way, BLUE)},
            "right_gear": {"gear": RIGHT},
            "left_gear": {"gear": LEFT},
            "panel": {"panel": Panel(way, self.registers)},
            "pit": {"pit": True},
            "energy": {"energy": 1},
            "wall": {"walls": (way,)},
            "laser": {"lasers": (Laser(way, self.beams),)},
            "checkpoint": {"checkpoint": self.number},
            "start": {"start": self.number},
            "token": {"token": way},
            "antenna": {"antenna": way},
            "board": {"board": self.board},
        }
        return Square(**strokes.get(self.tool, {}))


def numbered(brush: Brush, course: Course, at: At | None = None) -> Brush:
    """The brush with the number that it would place: the lowest free one, or the one that the square has already."""
    if brush.tool not in NUMBERED_TOOLS:
        return brush
    numbers = {where: getattr(square, brush.tool) for where, square in course.squares()}
    taken = set(numbers.values())
    free = next((number for number in range(1, MOST_NUMBER) if number not in taken), MOST_NUMBER)
    return replace(brush, number=(at and numbers.get(at)) or free)


def painted(course: Course, at: At, brush: Brush) -> Course:
    """An element or a marker replaces the one that is there. Walls and lasers stay."""
    squares, tool, stroke = dict(course.squares()), brush.tool, numbered(brush, course, at).sample()
    old = squares.get(at) or Square(_board_near(squares, at))
    if tool == "void":
        squares.pop(at, None)
    elif tool == "board":
        squares[at] = replace(old, board=brush.board)
    elif tool == "floor":
        squares[at] = Square(old.board)
    elif tool == "laser":
        others = tuple(laser for laser in old.lasers if laser.direction != brush.direction)
        squares[at] = replace(old, lasers=others + stroke.lasers)
    elif tool == "wall":
        squares[at] = old
        _toggle_wall(squares, at, brush.direction)
    else:
        # There is one antenna, and one token a board: painting another moves it.
        for where, other in squares.items():
            if tool == "antenna" or (tool == "token" and other.board == old.board):
                squares[where] = replace(other, **{tool: None})
        squares[at] = replace(stroke, board=old.board, walls=old.walls, lasers=old.lasers)
    return replace(course, rows=rows_of(squares, course.width, course.height))


def with_wall(course: Course, at: At, side: Direction, like: At) -> Course:
    """With a wall on one side of a square if the square `like` has one there, and otherwise without."""
    squares = dict(course.squares())
    if at in squares and like in squares and _has_wall(squares, at, side) != _has_wall(squares, like, side):
        _toggle_wall(squares, at, side)
    return replace(course, rows=rows_of(squares, course.width, course.height))


def resized(course: Course, width: int, height: int) -> Course:
    """Rows and columns come and go at the south and east. New squares join the board beside them."""
    squares = dict(course.squares())
    for at in ((x, y) for x in range(width) for y in range(height) if x >= course.width or y >= course.height):
        squares[at] = Square(_board_near(squares, at))
    return replace(course, rows=rows_of(squares, width, height))


def _both_sides(squares: dict[At, Square], at: At, side: Direction) -> list[tuple[At, Direction]]:
    """A wall may be written on either of the squares that it separates."""
    sides = (at, side), (beside(at, side), turned(side, ABOUT))
    return [(where, edge) for where, edge in sides if where in squares]


def _has_wall(squares: dict[At, Square], at: At, side: Direction) -> bool:
    return any(edge in squares[where].walls for where, edge in _both_sides(squares, at, side))


def _toggle_wall(squares: dict[At, Square], at: At, side: Direction) -> None:
    if not _has_wall(squares, at, side):
        walls = tuple(edge for edge in DIRECTIONS if edge == side or edge in squares[at].walls)
        squares[at] = replace(squares[at], walls=walls)
        return
    for where, gone in _both_sides(squares, at, side):
        squares[where] = replace(squares[where], walls=tuple(edge for edge in squares[where].walls if edge != gone))


def _board_near(squares: dict[At, Square], at: At) -> int:
    return squares[min(squares, key=lambda other: distance(at, other))].board if squares else 1
