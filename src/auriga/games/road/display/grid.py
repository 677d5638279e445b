"""Where spaces lie in a picture. Column 0 starts at x = 0, and the middle of the highway is y = 0."""

from functools import cache

import shapely

from auriga.games.road.board.spaces import LANES, TILE_LENGTH, Direction, Space
from auriga.games.road.board.tiles import SPACES
from auriga.scene.shapes import Bounds, Point

LENGTH, WIDTH = 40, 52
"""Of a space."""
TILE = TILE_LENGTH * LENGTH
EDGE = LANES * WIDTH / 2
"""The y of the highway's left side, which is the top of the picture."""
FACE = Bounds(0, -EDGE, TILE + LENGTH / 2, EDGE)
HEADINGS: dict[Direction, float] = {"F": 0, "FL": 69, "FR": -69, "R": 180, "RL": 111, "RR": -111}
_POINT = 6
"""How far a space's points reach into the next lane."""


def centre(space: Space, rear: int = 0) -> Point:
    x, y = space
    return (x - rear + 0.5 + y % 2 / 2) * LENGTH, EDGE - (y + 0.5) * WIDTH


@cache
def outline(space: Space, rear: int = 0) -> tuple[Point, ...]:
    """A hexagon, cut off straight along the highway's sides."""
    (x, y), lane = centre(space, rear), space[1]
    left, right, top, bottom = x - LENGTH / 2, x + LENGTH / 2, y + WIDTH / 2, y - WIDTH / 2
    above, below = (0 if lane in (0, LANES) else _POINT), (0 if lane in (-1, LANES - 1) else _POINT)
    return (
        (left, bottom + below),
        (x, bottom - below),
        (right, bottom + below),
        (right, top - above),
        (x, top + above),
        (left, top - above),
    )


def inset(space: Space, rear: int = 0, share: float = 0.9) -> tuple[Point, ...]:
    """A space's outline, a little smaller."""
    mid_x, mid_y = centre(space, rear)
    return tuple((mid_x + (x - mid_x) * share, mid_y + (y - mid_y) * share) for x, y in outline(space, rear))


def spaces_along(start: Point, end: Point) -> list[Space]:
    """The spaces of one face that a straight line touches."""
    line = shapely.LineString((start, end)) if start != end else shapely.Point(start)
    return [space for space in SPACES if line.intersects(shapely.Polygon(outline(space)))]


def shifted(point: Point, right: float, up: float) -> Point:
    return point[0] + right, point[1] + up
