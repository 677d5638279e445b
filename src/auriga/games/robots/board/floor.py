"""Look-up tables for playing on a course: what blocks, what is safe, where beams run."""

from functools import lru_cache

from auriga.games.robots.board.course import START_BOARD, Course, Square
from auriga.games.robots.board.grid import (
    ABOUT,
    DIRECTIONS,
    RIGHT,
    STEPS,
    At,
    Direction,
    bend,
    beside,
    distance,
    flood,
    turned,
)

Edge = tuple[At, Direction]


def walls_of(squares: dict[At, Square]) -> set[Edge]:
    """Every wall, from both its sides (R15), with those behind panels and emitters (R34)."""
    walls: set[Edge] = set()
    for at, square in squares.items():
        backs = [turned(part.direction, ABOUT) for part in (square.panel, *square.lasers) if part]
        for side in (*square.walls, *backs):
            walls |= {(at, side), (beside(at, side), turned(side, ABOUT))}
    return walls


class Floor:
    """It can be built from a faulty course too, so that the editor can draw one."""

    def __init__(self, course: Course) -> None:
        self.course = course
        self.width, self.height = course.width, course.height
        self.squares = squares = dict(course.squares())
        self.walls = walls_of(squares)
        self.antennas = [(at, square.antenna) for at, square in squares.items() if square.antenna]
        self.blocked = self.walls | {
            (beside(at, side), turned(side, ABOUT)) for at, _dish in self.antennas for side in DIRECTIONS
        }
        self.safe = {at for at, square in squares.items() if not (square.pit or square.antenna)}
        self.starts = sorted((at for at in squares if squares[at].start), key=lambda at: squares[at].start)
        self.checkpoints = sorted(
            (at for at in squares if squares[at].checkpoint), key=lambda at: squares[at].checkpoint
        )
        self.tokens = {at: square.token for at, square in squares.items() if square.token}
        self.cubes = tuple(at for at, square in squares.items() for _cube in range(square.energy or 0))
        self.emitters = [(at, laser) for at, square in squares.items() for laser in square.lasers]
        self._lines: dict[tuple[At, Direction, bool], tuple[At, ...]] = {}

    def ahead(self, at: At, direction: Direction) -> At | None:
        """The next square, on the course or off it; None if a wall or the antenna is in the way (R15)."""
        return None if (at, direction) in self.blocked else beside(at, direction)

    def line(self, at: At, direction: Direction, through_walls: bool = False) -> tuple[At, ...]:
        """The squares that a beam crosses after the one it starts on, if no robot stops it (R22)."""
        key = (at, direction, through_walls)
        if key not in self._lines:
            line = []
            while through_walls or (at, direction) not in self.blocked:
                at = beside(at, direction)
                if not (0 <= at[0] < self.width and 0 <= at[1] < self.height):
                    break
                line.append(at)
            self._lines[key] = tuple(line)
        return self._lines[key]

    def curve(self, travel: Direction, onto: At) -> int:
        """R20: the quarter turns of a robot that a belt carries onto a square."""
        square = self.squares.get(onto)
        return bend(travel, square.belt.exit) if square and square.belt else 0

    def priority(self, at: At) -> tuple[int, int]:
        """R6: the lower goes first."""
        antenna, dish = self.antennas[0]
        dx, dy = at[0] - antenna[0], at[1] - antenna[1]
        ahead, right = (dx * x + dy * y for x, y in (STEPS[dish], STEPS[turned(dish, RIGHT)]))
        far = abs(dx) + abs(dy)
        return far, far - ahead if right >= 0 else 3 * far + ahead

    def reboot_point(self, last: At, start: At) -> tuple[At, Direction]:
        """R27: the square and arrow for a robot that was last on one square, and began on another.

        If the board has no token, or several, the nearest is used.
        """
        board = self.squares[last].board
        if board == START_BOARD or not self.tokens:
            return start, self.course.start_direction
        token = min(self.tokens, key=lambda at: (self.squares[at].board != board, distance(at, last)))
        return token, self.tokens[token]

    def walks(self, start: At) -> dict[At, int]:
        """The squares that can be walked to, with their steps."""
        return flood(start, lambda at: (to for way in DIRECTIONS if (to := self.ahead(at, way)) and to in self.safe))


@lru_cache(maxsize=16)
def floor_of(course: Course) -> Floor:
    return Floor(course)
