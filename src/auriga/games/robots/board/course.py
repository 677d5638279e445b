"""A course as plain data (R34)."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal

from msgspec import Meta

from auriga.core.values import Value
from auriga.games.robots.board.grid import At, Direction

MOST_SIDE = 60
MOST_BOARDS = 26
MOST_NUMBER = 99
MOST_CUBES = 9
START_BOARD = 0
GREEN, BLUE = 1, 2

Number = Annotated[int, Meta(ge=0, le=MOST_NUMBER)]


class Belt(Value, frozen=True):
    exit: Direction
    speed: Annotated[int, Meta(ge=GREEN, le=BLUE)]


class Panel(Value, frozen=True):
    direction: Direction
    registers: tuple[Annotated[int, Meta(ge=1, le=5)], ...]


class Laser(Value, frozen=True):
    direction: Direction
    beams: Annotated[int, Meta(ge=1, le=3)]


class Square(Value, frozen=True, omit_defaults=True):
    """Plain floor, unless it says otherwise. A panel or an emitter has an implied wall behind it."""

    board: Annotated[int, Meta(ge=START_BOARD, le=MOST_BOARDS)] = 1
    pit: bool = False
    belt: Belt | None = None
    gear: Literal[-1, 0, 1] = 0
    """The quarter turns that it gives, clockwise."""
    panel: Panel | None = None
    energy: Annotated[int, Meta(ge=0, le=MOST_CUBES)] | None = None
    """The cubes that an energy square starts with."""
    antenna: Direction | None = None
    walls: tuple[Direction, ...] = ()
    lasers: tuple[Laser, ...] = ()
    start: Number = 0
    checkpoint: Number = 0
    token: Direction | None = None
    """The arrow of a reboot token."""

    @property
    def elements(self) -> int:
        """How many things it is, other than floor."""
        return sum(map(bool, (self.pit, self.belt, self.gear, self.panel, self.energy is not None, self.antenna)))

    @property
    def markers(self) -> int:
        """How many starts, checkpoints and tokens lie on it."""
        return sum(map(bool, (self.start, self.checkpoint, self.token)))


Squares = Annotated[tuple[Square | None, ...], Meta(min_length=1, max_length=MOST_SIDE)]


class Course(Value, frozen=True):
    name: str
    rows: Annotated[tuple[Squares, ...], Meta(min_length=1, max_length=MOST_SIDE)]
    """From the north. None is off the course."""
    start_direction: Direction = "E"
    strict: bool = True
    """False for an imported map, which may break R34 as long as it can be raced."""

    @property
    def width(self) -> int:
        return max(map(len, self.rows))

    @property
    def height(self) -> int:
        return len(self.rows)

    def squares(self) -> Iterator[tuple[At, Square]]:
        """In reading order."""
        return (((x, y), square) for y, row in enumerate(self.rows) for x, square in enumerate(row) if square)

    def boards(self) -> dict[int, dict[At, Square]]:
        """The squares of each board, the start board first."""
        boards: dict[int, dict[At, Square]] = {}
        for at, square in self.squares():
            boards.setdefault(square.board, {})[at] = square
        return dict(sorted(boards.items()))


def rows_of(squares: Mapping[At, Square], width: int, height: int) -> tuple[Squares, ...]:
    return tuple(tuple(squares.get((x, y)) for x in range(width)) for y in range(height))
