"""How the search scores a position, in millimetres of track.

Distance is measured along a string pulled taut round the spina. The standings (A16) would do badly
here, since they give nothing for cutting towards the next turn.
"""

import math
from typing import NamedTuple

from auriga.geometry.kernel.arrays import Sizes
from auriga.geometry.kernel.compiled import compiled, inner


class Evaluation(NamedTuple):
    laps: float
    pace: float
    """The length of a typical move."""
    harness: float
    """The weight of harness while there is plenty."""
    reserve: float
    """The weight of the last few points: without any, a slow chariot stays slow."""
    facing: float
    """The weight of facing along the shortest way."""
    speed: float
    """The weight of a point of speed, besides the harness that would buy it."""


@inner
def _lap_length(sizes: Sizes) -> float:
    return 4 * sizes.spina_x + 2 * math.pi * (sizes.spina_radius + sizes.wide)


@inner
def distance_driven(sizes: Sizes, x: float, y: float, laps: int) -> tuple[float, float, float]:
    """The distance covered since the start, and the direction in which the shortest way leads on."""
    half, radius, lap = sizes.spina_x, sizes.spina_radius + sizes.wide, _lap_length(sizes)
    if y <= -radius or (y < radius and x > 0):
        flip, way = 1.0, lap if x < 0 else 0.0
    else:
        flip, way = -1.0, lap / 2
    to_x, to_y = half - flip * x, -flip * y
    square = max(to_x * to_x + to_y * to_y, radius * radius)
    tangent = math.sqrt(square - radius * radius)
    on_x, on_y = (to_x * tangent + to_y * radius) / square, (to_y * tangent - to_x * radius) / square
    way += laps * lap + half + radius * math.acos(min(max(on_x, -1.0), 1.0)) - tangent
    return way, flip * on_x, flip * on_y


@inner
def position_value(
    sizes: Sizes, evaluation: Evaluation, x: float, y: float, cos: float, sin: float, laps: int
) -> float:
    way, on_x, on_y = distance_driven(sizes, x, y, laps)
    return way + evaluation.facing * (cos * on_x + sin * on_y)


@compiled
def rounds_left(sizes: Sizes, evaluation: Evaluation, x: float, y: float, laps: int) -> float:
    return max(evaluation.laps * _lap_length(sizes) - distance_driven(sizes, x, y, laps)[0], 0.0) / evaluation.pace


@compiled
def sheet_value(evaluation: Evaluation, rounds: float, harness: int, speed: int) -> float:
    """What harness and speed are worth with so many rounds to go. At the line, harness is worth nothing."""
    stock = harness + 1.5 * speed + 1  # A whip buys two points of speed for three of harness.
    return (
        evaluation.harness * math.sqrt(rounds * stock) - evaluation.reserve * rounds / stock + evaluation.speed * speed
    )
