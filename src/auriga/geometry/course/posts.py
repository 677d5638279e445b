"""The compiled steps of `way`: offering points the ways that lead through posts, or straight to the line."""

import math

import numpy as np
from numpy.typing import NDArray

from auriga.geometry.arena import line as lines
from auriga.geometry.arena.line import FinishLine
from auriga.geometry.kernel.arrays import NOTHING, Floats, Record, Records
from auriga.geometry.kernel.boxes import Box
from auriga.geometry.kernel.compiled import compiled, inner
from auriga.geometry.kernel.gaps import linked_nearest_wall, wall_around

POST = np.dtype(
    [
        *((name, np.float64) for name in ("x", "y")),
        # A way may bend here only if it comes along this direction, to within an angle whose tangent is `cone`.
        # With no direction, it may come from anywhere.
        *((name, np.float64) for name in ("along_x", "along_y", "cone")),
        # The shortest way that is known: its length, and its first direction.
        *((name, np.float64) for name in ("to_go", "on_x", "on_y")),
        ("crossings", np.int32),  # Of the line, still to be made.
        ("is_due", np.bool_),  # Whether its way has yet to be offered to the others.
    ],
    align=True,
)

_CONE_MARGIN = 0.05
"""A line of sight may pass a little inside the polygon, and so leave a post just outside its cone."""

beside_line, crossing = inner(lines.beside_line), inner(lines.crossing)


@inner
def _take_if_clear(walls: Records, sight: float, point: Record, run_x: float, run_y: float, beyond: float) -> None:
    """Give a point the way that starts with a straight run, if that is shorter than its own and passes no wall."""
    length = math.sqrt(run_x * run_x + run_y * run_y)
    if length > 0 and length + beyond < point.to_go - 1e-9:
        on_x, on_y = run_x / length, run_y / length
        string = Box(point.x + run_x / 2, point.y + run_y / 2, on_x, on_y, length / 2, 0.0)
        if linked_nearest_wall(walls, string, sight, sight)[1] == NOTHING:
            along = on_x * point.along_x + on_y * point.along_y
            point.to_go, point.on_x, point.on_y = length + beyond, on_x, on_y
            point.is_due = abs(on_x * point.along_y - on_y * point.along_x) < abs(along) * (point.cone + _CONE_MARGIN)
            if along < 0:
                point.along_x, point.along_y = -point.along_x, -point.along_y


@compiled
def reach_line(walls: Records, line: FinishLine, sight: float, points: Records) -> None:
    """Offer each point that has one crossing to make the way that is square to the line."""
    for point in points:
        out, ahead = beside_line(line, point.x, point.y)
        if point.crossings == 1 and ahead < 0 and 0 <= out <= line.length:
            back = ahead * line.sense
            _take_if_clear(walls, sight, point, back * line.out_y, -back * line.out_x, 0.0)


@compiled
def reach_posts(walls: Records, line: FinishLine, sight: float, points: Records, posts: Records) -> int:
    """Offer each point the way through each post. Gives the due point that has the least to go, or -1."""
    due, least = -1, math.inf
    for index in range(len(points)):
        point = points[index]
        for post in posts:
            run_x, run_y = post.x - point.x, post.y - point.y
            along, aside = run_x * post.along_x + run_y * post.along_y, run_x * post.along_y - run_y * post.along_x
            is_tangent = abs(aside) <= along * post.cone + 1e-6
            if is_tangent and point.crossings - crossing(line, point.x, point.y, post.x, post.y) == post.crossings:
                _take_if_clear(walls, sight, point, run_x, run_y, post.to_go)
        if point.is_due and point.to_go < least:
            due, least = index, point.to_go
    return due


@compiled
def measure_room(walls: Records, places: NDArray[np.complex128], most: float, rooms: Floats) -> None:
    for index in range(len(places)):
        x, y = places[index].real, places[index].imag
        room = linked_nearest_wall(walls, Box(x, y, 1.0, 0.0, 0.0, 0.0), most, -math.inf)[0]
        rooms[index] = room if wall_around(walls, x, y) == NOTHING else -room
