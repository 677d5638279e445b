"""The numbers that pass between Python and the kernel. Like `index`, this module needs no numba."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Records = NDArray[np.void]
Record = Any
"""One item of some `Records`. Compiled code reads its fields as attributes."""

Row = tuple[float, float, float, float, float, float]
"""A move as numbers: its centre line's length and turn, its slide, tilt and extra, and 1 to straighten.

A negative length goes backwards.
"""
LegRow = tuple[float, float, float, float]
"""A `Leg` as numbers: forward, left and turn, and the length that it counts for in a share."""
Legs = tuple[LegRow, LegRow, LegRow, LegRow, LegRow]
Stop = tuple[float, float, float, int, float]
"""The end pose, what stopped the chariot (`NOTHING`, a kind of wall, or a row of `others`), and the share driven."""
Report = tuple[float, float, float, int, float, float, float]
"""A `Stop`, and the point of contact: NaN if there is none."""

NOTHING, EDGE, SPINA, OBSTACLE = -1, -2, -3, -4
"""What stopped a move, as the kernel tells it. From 0 up it is that one of the other chariots."""
INVALID = -5
"""A move that the kernel refused, because of a number that is not finite or is out of range."""
WALL_CODES = {"edge": EDGE, "spina": SPINA, "obstacle": OBSTACLE}

NO_ROW: Row = (0.0, 0.0, 0.0, 0.0, 0.0, 0.0)
NO_LEG: LegRow = (0.0, 0.0, 0.0, 0.0)
NOBODY: Floats = np.empty((0, 3))
"""No other chariots. Each would be a row of x, y and heading; and of length and width, if they differ in size."""
MOST_IN_BLOCK = 56
"""The most other chariots that `blocks` takes, since a move's suspects are the bits of one number."""


class Sizes(NamedTuple):
    """A chariot, measured from its centre: to its nose, its side and a corner."""

    long: float
    wide: float
    radius: float


WALL_NODE = np.dtype(
    [
        # The bounding rectangle that is square to the table.
        *((name, np.float64) for name in ("low_x", "high_x", "low_y", "high_y")),
        ("first", np.int64),  # The first node inside a group.
        ("after", np.int64),  # The next node that is not inside this one.
        ("kind", np.int64),  # `EDGE`, `SPINA` or `OBSTACLE` for a piece of wall, and `NOTHING` for a group.
        # The sharp turn at each end of a straight piece. A negative one is a corner that juts into the floor.
        *((name, np.float64) for name in ("start_turn", "end_turn")),
        # The bounding `Box`, which lies along the chord. That of a straight piece is the piece itself.
        *((name, np.float64) for name in ("x", "y", "cos", "sin", "long", "wide")),
        *((name, np.float64) for name in ("start_x", "start_y", "end_x", "end_y")),
        # The radius is 0 for a straight piece, and negative for an arc that has the floor inside it.
        *((name, np.float64) for name in ("centre_x", "centre_y", "radius")),
    ],
    align=True,
)
"""A node of the tree of walls that `index` builds."""
NO_WALLS: Records = np.empty(0, WALL_NODE)
