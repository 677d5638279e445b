"""The compiled steps of `way`: offering points the ways that lead through posts, or straight to the line."""

import math

import numpy as np
from numpy.typing import NDArray

from auriga.geometry.arena import line as lines
from auriga.geometry.arena.line import FinishLine
from auriga.geometry.arena.model import MOST_TABLE
from auriga.geometry.kernel.arrays import NOTHING, Floats, Record, Records
from auriga.geometry.kernel.boxes import Box
from auriga.geometry.kernel.compiled import compiled, inner
from auriga.geometry.kernel.gaps import linked_nearest_wall, wall_around

POST = np.dtype(
    [
        *((name, np.float64) for name in ("x", "y")),
        # A way may bend here only if it comes along this direction, to within an angle whose tangent is `cone`.
        # With no direction, it may come from anywhere. Until it is a post, this is its wall's own direction.
        *((name, np.float64) for name in ("along_x", "along_y", "cone")),
        ("horizon", np.float64),  # From further back than this, walls hide it.
        # The wall's nearest point; and that of a post behind this one, which is likely to hide it from further points.
        *((name, np.float64) for name in ("foot_x", "foot_y", "screen_x", "screen_y")),
        # The shortest way that is known: its length, and its first direction.
        *((name, np.float64) for name in ("to_go", "on_x", "on_y")),
        ("crossings", np.int32),  # Of the line, still to be made.
        ("is_due", np.bool_),  # Whether its way has yet to be offered to the others.
    ],
    align=True,
)

_BLOCK = np.dtype(
    [(name, np.float64) for name in ("x", "y", "radius", "least")]
    + [(name, np.int64) for name in ("first", "last", "due")]
)
_BLOCK_SIZE = 32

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
            along, left = on_x * point.along_x + on_y * point.along_y, on_y * point.along_x - on_x * point.along_y
            point.to_go, point.on_x, point.on_y = length + beyond, on_x, on_y
            point.is_due = -(point.cone + _CONE_MARGIN) * abs(along) < left < point.cone * abs(along)


@inner
def _narrow_cone(post: Record) -> None:
    """Leave only the post's shadow: from straight behind its own way, round to the side of the polygon before it."""
    sign = math.copysign(1.0, post.on_x * post.along_x + post.on_y * post.along_y)
    side_x, side_y = post.along_x - post.along_y * post.cone * sign, post.along_y + post.along_x * post.cone * sign
    scale = sign / math.sqrt(1 + post.cone * post.cone)
    x, y = post.on_x + side_x * scale, post.on_y + side_y * scale
    length = math.sqrt(x * x + y * y)
    post.along_x, post.along_y = x / length, y / length
    post.cone = abs(post.on_x * y - post.on_y * x) / (post.on_x * x + post.on_y * y) + 1e-7


@compiled
def measure_room(walls: Records, places: NDArray[np.complex128], most: float, rooms: Floats) -> None:
    for index in range(len(places)):
        x, y = places[index].real, places[index].imag
        room = linked_nearest_wall(walls, Box(x, y, 1.0, 0.0, 0.0, 0.0), most, -math.inf)[0]
        rooms[index] = room if wall_around(walls, x, y) == NOTHING else -room


@inner
def _horizon(walls: Records, sight: float, post: Record) -> float:
    """How far back from a post its cone is first blocked from side to side. That spares most lines of sight."""
    distance = sight
    while distance < 2 * MOST_TABLE:
        x, y, depth = post.x - post.along_x * distance, post.y - post.along_y * distance, distance * post.cone - sight
        # The cone's middle must lie so deep in a wall; or, if that is negative, so near to one.
        is_in_wall = wall_around(walls, x, y) != NOTHING
        if is_in_wall == (depth > 0):
            is_near = linked_nearest_wall(walls, Box(x, y, 1.0, 0.0, 0.0, 0.0), abs(depth), abs(depth))[1] != NOTHING
            is_in_wall = is_near != is_in_wall
        if is_in_wall:
            break
        distance *= 1.3
    return distance


@inner
def _is_in_cone(post: Record, x: float, y: float, radius: float) -> bool:
    """Whether a disc may hold a point whose way can bend at a post."""
    x, y = post.x - x, post.y - y
    along, aside = x * post.along_x + y * post.along_y, x * post.along_y - y * post.along_x
    return bool((abs(aside) - radius <= (along + radius) * post.cone + 1e-6) & (along - radius <= post.horizon))


@inner
def _is_screened(post: Record, x: float, y: float, sight: float) -> bool:
    """Whether the line of sight from a point passes too near to a post's screen. On jagged walls most do."""
    x, y, to_x, to_y = x - post.x, y - post.y, post.screen_x - post.x, post.screen_y - post.y
    squared, along, aside = x * x + y * y, x * to_x + y * to_y, x * to_y - y * to_x
    return bool((along > 0) & (along < squared) & (aside * aside < sight * sight * squared))


@inner
def _review(block: Record, points: Records) -> None:
    """Note which of a block's points is due first."""
    block.least = math.inf
    for index in range(block.first, block.last):
        if points[index].is_due and points[index].to_go < block.least:
            block.due, block.least = index, points[index].to_go


@compiled
def spread_ways(
    walls: Records, line: FinishLine, sight: float, points: Records, blocks: Records, posts: Records, count: int
) -> int:
    """Offer the points the way that is square to the line, and then the way through each of the first posts.

    While `posts` has room, the point that is due first joins them: Dijkstra's algorithm. Gives their final count.
    """
    for block in blocks:
        for point in points[block.first : block.last]:
            out, ahead = beside_line(line, point.x, point.y)
            if point.crossings == 1 and ahead < 0 and 0 <= out <= line.length:
                back = ahead * line.sense
                _take_if_clear(walls, sight, point, back * line.out_y, -back * line.out_x, 0.0)
        _review(block, points)
    done = 0
    while done < count:
        post, first = posts[done], 0
        for number in range(len(blocks)):
            block = blocks[number]
            if _is_in_cone(post, block.x, block.y, block.radius):
                for point in points[block.first : block.last]:
                    x, y = point.x, point.y
                    if (
                        _is_in_cone(post, x, y, 0.0)
                        and not _is_screened(post, x, y, sight)
                        and point.crossings - crossing(line, x, y, post.x, post.y) == post.crossings
                    ):
                        before = point.to_go
                        _take_if_clear(walls, sight, point, post.x - x, post.y - y, post.to_go)
                        if point.is_due and point.to_go < before:
                            post.screen_x, post.screen_y = point.foot_x, point.foot_y
                _review(block, points)
            first = number if block.least < blocks[first].least else first
        done += 1
        if done == count < len(posts) and blocks[first].least < math.inf:
            point = points[blocks[first].due]
            point.is_due = False
            posts[count] = point
            _narrow_cone(posts[count])
            posts[count].horizon = _horizon(walls, sight, posts[count])
            count += 1
            _review(blocks[first], points)
    return count


def blocks_of(points: Records) -> Records:
    """Runs of points, each with a circle round it, so that a post can rule out many points at once."""
    blocks = np.zeros(math.ceil(len(points) / _BLOCK_SIZE), _BLOCK)
    blocks["first"] = firsts = np.arange(0, len(points), _BLOCK_SIZE)
    blocks["last"] = np.minimum(firsts + _BLOCK_SIZE, len(points))
    for key in ("x", "y"):
        low, high = np.minimum.reduceat(points[key], firsts), np.maximum.reduceat(points[key], firsts)
        blocks[key], blocks["radius"] = (low + high) / 2, np.hypot(blocks["radius"], (high - low) / 2)
    return blocks
