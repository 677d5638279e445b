"""Squares and directions. x grows east and y south."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Final, Literal, TypeVar

T = TypeVar("T")

At = tuple[int, int]
Direction = Literal["N", "E", "S", "W"]

DIRECTIONS: tuple[Direction, ...] = ("N", "E", "S", "W")
"""Clockwise."""
STEPS: dict[Direction, At] = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
RIGHT: Final = 1
ABOUT: Final = 2
LEFT: Final = -1


def turned(direction: Direction, quarters: int) -> Direction:
    """
    >>> turned("N", RIGHT), turned("N", LEFT), turned("E", ABOUT)
    ('E', 'W', 'W')
    """
    return DIRECTIONS[(DIRECTIONS.index(direction) + quarters) % 4]


def clockwise_from(direction: Direction) -> tuple[Direction, ...]:
    return tuple(turned(direction, quarters) for quarters in range(4))


def bend(travel: Direction, onward: Direction) -> int:
    """`RIGHT` or `LEFT` if one direction is such a turn from another, else 0."""
    return (0, RIGHT, 0, LEFT)[(DIRECTIONS.index(onward) - DIRECTIONS.index(travel)) % 4]


def beside(at: At, direction: Direction, steps: int = 1) -> At:
    dx, dy = STEPS[direction]
    return at[0] + dx * steps, at[1] + dy * steps


def distance(one: At, other: At) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def corner_of(squares: Collection[At]) -> At:
    """The top left corner of the rectangle round some squares."""
    return min(x for x, _y in squares), min(y for _x, y in squares)


def size_of(squares: Collection[At]) -> tuple[int, int]:
    """The columns and rows from (0, 0) that hold some squares."""
    return max(x for x, _y in squares) + 1, max(y for _x, y in squares) + 1


def shifted(squares: Mapping[At, T], by: At) -> dict[At, T]:
    return {(x + by[0], y + by[1]): square for (x, y), square in squares.items()}


def at_origin(squares: Mapping[At, T]) -> dict[At, T]:
    """Shifted so that their top left corner is (0, 0)."""
    left, top = corner_of(squares)
    return shifted(squares, (-left, -top))


def flood(start: At, neighbours: Callable[[At], Iterable[At]]) -> dict[At, int]:
    """Every square that can be got to from one, with its number of steps."""
    steps, queue = {start: 0}, [start]
    for at in queue:
        for other in neighbours(at):
            if other not in steps:
                steps[other] = steps[at] + 1
                queue.append(other)
    return steps
