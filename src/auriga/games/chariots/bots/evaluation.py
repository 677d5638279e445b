"""How the search scores a position, in millimetres of track.

Distance is measured along the shortest way round. A stadium's standings (A16) would do badly here, since they give
nothing for cutting towards the next turn.
"""

import math
from typing import NamedTuple

from auriga.geometry.course.way_map import WayMap, distance_driven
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
    speed_price: float
    """The harness that buys a point of speed."""


@inner
def position_value(way: WayMap, evaluation: Evaluation, x: float, y: float, cos: float, sin: float, laps: int) -> float:
    driven, on_x, on_y = distance_driven(way, x, y, laps)
    return driven + evaluation.facing * (cos * on_x + sin * on_y)


@compiled
def rounds_left(way: WayMap, evaluation: Evaluation, x: float, y: float, laps: int) -> float:
    return max(evaluation.laps * way.lap - distance_driven(way, x, y, laps)[0], 0.0) / evaluation.pace


@compiled
def sheet_value(evaluation: Evaluation, rounds: float, harness: int, speed: int) -> float:
    """What harness and speed are worth with so many rounds to go. At the line, harness is worth nothing."""
    stock = harness + evaluation.speed_price * speed + 1
    return (
        evaluation.harness * math.sqrt(rounds * stock) - evaluation.reserve * rounds / stock + evaluation.speed * speed
    )
