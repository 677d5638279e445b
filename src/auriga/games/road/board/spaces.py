"""Spaces, directions and ground (T3 to T5)."""

from typing import Literal, get_args

Space = tuple[int, int]
"""x runs forward and is never renumbered; y is the lane, from the driver's left."""
Direction = Literal["F", "FL", "FR", "R", "RL", "RR"]

LANES = 6
TILE_LENGTH = 8
BOARD_LENGTH = 3 * TILE_LENGTH
START_AREA: Space = (-1, -1)
"""Where cars wait before their first step (T8)."""

DIRECTIONS: tuple[Direction, ...] = get_args(Direction)
REAR_ARC: tuple[Direction, ...] = ("R", "RL", "RR")

# Ground is kept as text, a symbol a space, so that a save shows its board at a glance.
ROAD, OFF_ROAD, MUD, IMPASSABLE = "=", ".", "~", "#"
ROAD_SPOT, OFF_ROAD_SPOT = "?", "!"
OIL = "o"
"""A slick that stays face up, on road (`hazards=published`)."""
FACE_DOWN = ROAD_SPOT + OFF_ROAD_SPOT
BARE = ROAD + OFF_ROAD + MUD
"""Passable, and with no hazard token."""
PRINTED = {ROAD_SPOT: ROAD, OFF_ROAD_SPOT: OFF_ROAD}

_STEPS: tuple[dict[Direction, Space], ...] = (
    {"F": (1, 0), "FL": (0, -1), "FR": (0, 1), "R": (-1, 0), "RL": (-1, -1), "RR": (-1, 1)},
    {"F": (1, 0), "FL": (1, -1), "FR": (1, 1), "R": (-1, 0), "RL": (0, -1), "RR": (0, 1)},
)


def neighbour(space: Space, direction: Direction) -> Space:
    """T4: odd lanes lie half a space ahead.

    >>> neighbour((4, 2), "FR"), neighbour((4, 3), "FR")
    ((4, 3), (5, 4))
    """
    x, y = space
    forward, across = _STEPS[y % 2][direction]
    return x + forward, y + across


def along(space: Space, direction: Direction, distance: int) -> Space:
    """The end of a straight line."""
    for _step in range(distance):
        space = neighbour(space, direction)
    return space


def progress(space: Space) -> float:
    """T4: how far forward a space lies."""
    return space[0] + space[1] % 2 / 2


def front_arc(space: Space) -> tuple[Space, ...]:
    """Where a car may step: straight on, left and right, or any lane from the start area (T8, T15)."""
    if space == START_AREA:
        return tuple((0, y) for y in range(LANES))
    x, y = space
    return (x + 1, y), (x + y % 2, y - 1), (x + y % 2, y + 1)


def cost(ground: str) -> int:
    """T5: the moves that a step takes, though a last single move is always enough."""
    return 2 if ground == MUD else 1


def painted(rows: tuple[str, ...], space: Space, symbol: str) -> tuple[str, ...]:
    """Rows of ground with one space changed.

    >>> painted(("==", "=="), (1, 0), "~")
    ('=~', '==')
    """
    x, y = space
    return (*rows[:y], rows[y][:x] + symbol + rows[y][x + 1 :], *rows[y + 1 :])
