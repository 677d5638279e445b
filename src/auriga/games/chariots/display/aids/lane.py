"""The direction of the lane, to which a tilt snaps."""

import math
from functools import lru_cache

import shapely

from auriga.core.values import replace
from auriga.geometry.arena.floor import floor_of
from auriga.geometry.arena.model import Arena
from auriga.geometry.path import Move, Path
from auriga.geometry.pose import Point, Pose
from auriga.geometry.templates import TemplateSet

_PARALLEL = 0.05
"""Degrees."""


@lru_cache(maxsize=32)
def lane_tilts(arena: Arena, templates: TemplateSet, start: Pose, move: Move, most: float) -> tuple[float, ...]:
    """The tilts that leave a chariot parallel to the nearest wall: where it ends or, on a straight, where it is."""

    def end_with(tilt: float) -> Pose:
        return Path.of(templates, start, replace(move, tilt=tilt)).pose_at(1)

    tilts = []
    # Beside a round wall or a corner the lane turns as the chariot moves, and then there is no one tilt to snap to.
    if move.template == "straight":
        turned = start.turned(at_start := _turn_to_lane(arena, start))
        if abs(_turn_to_lane(arena, turned.moved(2 * templates.chariot.length))) < _PARALLEL:
            tilts.append(at_start)
    if abs(_turn_to_lane(arena, end_with(at_end := _turn_to_lane(arena, end_with(0))))) < _PARALLEL:
        tilts.append(at_end)
    return tuple(sorted({round(tilt, 4) for tilt in tilts if _PARALLEL < abs(tilt) <= most}))


def _turn_to_lane(arena: Arena, pose: Pose) -> float:
    """The least turn that lays a chariot along the edge or the spina, whichever is nearer."""
    x, y = _nearest_wall(arena, pose.centre)
    return (math.degrees(math.atan2(y - pose.y, x - pose.x)) - pose.heading) % 180 - 90


def _nearest_wall(arena: Arena, point: Point) -> Point:
    x, y = shapely.shortest_line(floor_of(arena).lane.boundary, shapely.Point(point)).coords[0]
    return x, y
