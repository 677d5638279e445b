"""Which curves get round the ends of a plain stadium."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from auriga.geometry import shapes
from auriga.geometry.arena.model import Arena
from auriga.geometry.arena.stadium import corner_centre
from auriga.geometry.path import Move, Path
from auriga.geometry.pose import Point, Pose
from auriga.geometry.templates import TemplateSet

_MARGIN = 0.05
"""Kept from each wall, for what a trail's straight sides cut off its arcs."""
_TRIES = 17
"""How many lines into a turn are tried, from the outer wall inwards."""


class Bend(NamedTuple):
    """The tightest bend of any arena."""

    size: int | None
    """The fastest curve that gets round it, if any does."""
    at: Point | None


class Cornering(NamedTuple):
    """A way round the end at +x. The other end is the same, turned half round."""

    size: int
    entry: Pose
    """Where the first of two left curves starts. The second is its mirror image, with a straight run between."""


def fastest_turn(arena: Arena, templates: TemplateSet) -> Cornering | None:
    """With the highest curve that gets round whole, if any does."""
    return next(filter(None, (_turn(arena, templates, size) for size in reversed(templates.sizes))), None)


@lru_cache(maxsize=24)
def _quarter(templates: TemplateSet, size: int) -> tuple[BaseGeometry, Pose]:
    """The ground that a left curve from the origin covers, and where it ends."""
    path = Path.of(templates, shapes.ORIGIN, Move("curve", size, "left"))
    corners = np.array(
        [shapes.chariot(templates.chariot, pose).exterior.coords for pose in path.waypoints(degrees=0.5)]
    )
    steps = shapely.convex_hull(shapely.multipoints(np.concatenate([corners[:-1], corners[1:]], axis=1)))
    return shapely.union_all(steps), path.pose_at(1)


def _turn(arena: Arena, templates: TemplateSet, size: int) -> Cornering | None:
    """A curve that keeps its line, tried as far into the corner as it goes, which is where the spina is farthest."""
    trail, end = _quarter(templates, size)
    table, chariot, half = arena.table, templates.chariot, arena.spina.length / 2
    hull = shapely.get_coordinates(trail.convex_hull)
    lowest = _MARGIN - table.width / 2 - hull[:, 1].min()
    if lowest > -end.y:
        return None
    corner_x, corner_y = corner_centre(table)
    for y in np.linspace(lowest, -end.y, _TRIES if table.corner_radius else 1).tolist():
        into_corner = np.maximum(np.abs(hull[:, 1] + y) - corner_y, 0)
        edge = corner_x + np.sqrt(np.maximum(table.corner_radius**2 - into_corner**2, 0))
        x = float((edge - hull[:, 0]).min()) - _MARGIN
        axis = shapely.multipoints([(-half - x, -y), (half - x, -y)]).convex_hull
        past_the_tip = x + end.x - chariot.width / 2 >= half + arena.spina.radius
        on_the_table = bool((hull[:, 0] + x >= -edge).all())
        if past_the_tip and on_the_table and trail.distance(axis) >= arena.spina.radius + _MARGIN:
            return Cornering(size, Pose(x, y, 0.0))
    return None
