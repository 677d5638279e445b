"""A table, a spina or an obstacle like a polygon: by its sizes if it is a usual shape, and else by its outline."""

import math

import numpy as np
import shapely
from shapely import Polygon

from auriga.geometry.arena.model import LEAST_SPINA, Obstacle, Spina, Table
from auriga.geometry.arena.tracing import neat, traced
from auriga.geometry.pose import Pose

LONGEST_SECTION = 300


def table_like(polygon: Polygon, tolerance: float) -> Table:
    """
    >>> table_like(shapely.Point(0, 0).buffer(600, quad_segs=90), 0.25)
    Table(length=1200.0, width=1200.0, corner_radius=600.0, outline=())
    """
    table = Table.outlined(traced(polygon, tolerance))
    radius = min(max(radius for _x, _y, radius in table.outline), table.length / 2, table.width / 2)
    plain = Table(round(table.length, 4), round(table.width, 4), round(radius, 4))
    is_plain = len(table.outline) == 4 and np.allclose(table.outline, plain.corners, rtol=0, atol=tolerance / 2)
    return plain if is_plain else table


def spina_like(polygon: Polygon, tolerance: float) -> Spina:
    """
    >>> spina = spina_like(shapely.LineString([(-400, 20), (400, 20)]).buffer(50, quad_segs=30), 0.25)
    >>> spina.radius, spina.sections, spina.centre
    (50.0, (266.67, 266.67, 266.66), (0.0, 20.0))
    """
    return _in_sections(polygon, tolerance) or Spina.outlined(traced(polygon, tolerance))


def obstacle_like(polygon: Polygon, tolerance: float) -> Obstacle:
    disc = _in_sections(polygon, tolerance)
    if disc and not disc.sections:
        return Obstacle(disc.centre, disc.radius)
    return Obstacle(outline=traced(polygon, min(tolerance, polygon.area / polygon.length / 4)))


def _in_sections(polygon: Polygon, tolerance: float) -> Spina | None:
    """If it has two like round ends and straight sides, or is a disc."""
    corners = shapely.get_coordinates(shapely.oriented_envelope(polygon))
    (centre_x, centre_y), slack = corners[:4].mean(axis=0).tolist(), tolerance / 4
    across, along = sorted((complex(*side) for side in np.diff(corners[:3], axis=0)), key=abs)
    length = neat(abs(along) - abs(across), slack) if abs(along) - abs(across) >= max(LEAST_SPINA, tolerance) else 0.0
    angle = (math.degrees(math.atan2(along.imag, along.real)) + 90) % 180 - 90
    angle = neat(angle, math.degrees(slack / length)) if length else 0.0
    radius, frame = neat(abs(across) / 2, 2 * slack), Pose(neat(centre_x, slack), neat(centre_y, slack), angle)
    axis = shapely.multipoints([frame.point(-length / 2), frame.point(length / 2)]).convex_hull
    points = shapely.points(shapely.get_coordinates(polygon.exterior.segmentize(polygon.length / 500)))
    if radius < LEAST_SPINA or abs(shapely.distance(axis, points) - radius).max() > min(tolerance, radius / 50):
        return None
    count = math.ceil(length / LONGEST_SECTION)
    sections = [round(length / count, 2) for _section in range(count - 1)]
    return Spina(radius, (*sections, round(length - sum(sections), 4)) if count else (), frame.centre, angle)
