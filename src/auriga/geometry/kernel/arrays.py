"""The numbers that pass between Python and the kernel. This module alone needs no numba."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Row = tuple[float, float, float, float, float, float]
"""A move as numbers: its centre line's length and turn, its slide, tilt and extra, and 1 to straighten."""
Stop = tuple[float, float, float, int, float]
"""The end pose, what stopped the chariot (`NOTHING`, `EDGE`, `SPINA` or a row of `others`), and the share driven."""
Report = tuple[float, float, float, int, float, float, float]
"""A `Stop`, and the point of contact: NaN if there is none."""

NOTHING, EDGE, SPINA = -1, -2, -3
"""What stopped a move, as the kernel tells it. From 0 up it is that one of the other chariots."""
INVALID = -4
"""A move that the kernel refused, because of a number that is not finite or is out of range."""


class Sizes(NamedTuple):
    """All that the kernel knows of a chariot and an arena. Each is measured from its centre."""

    long: float
    wide: float
    radius: float
    table_x: float
    table_y: float
    corner: float
    spina_x: float
    spina_radius: float
