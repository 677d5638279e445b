"""A bare table from a Shapely polygon."""

import shapely
from shapely import LinearRing, Polygon

from auriga.core.arguments import require
from auriga.core.errors import BadInput
from auriga.core.i18n import _
from auriga.geometry.arena.model import NO_SPINA, Arena, Obstacle, Outline, Table
from auriga.geometry.arena.pieces import vertices
from auriga.geometry.pose import FARTHEST


def bare_table(floor: Polygon) -> Arena:
    """Its holes are obstacles. Raises `BadInput` for a polygon that is empty, not valid or too far out."""
    require(floor, Polygon, "floor", "shapely.Polygon")
    if not floor.is_valid:
        raise BadInput(_("floor is not a valid polygon: {reason}.", reason=shapely.is_valid_reason(floor)))
    if max(map(abs, floor.bounds)) > FARTHEST:
        raise BadInput(_("floor must lie within {far:.0f} mm of the origin.", far=FARTHEST))
    if not (edge := _outline(floor.exterior)):
        raise BadInput(_("floor is empty."))
    holes = filter(None, map(_outline, floor.interiors))
    return Arena("floor", 1, Table.outlined(edge), NO_SPINA, tuple(Obstacle(outline=hole) for hole in holes))


def _outline(ring: LinearRing) -> Outline:
    """It is empty if the ring is only a speck."""
    outline = tuple((x, y, 0.0) for x, y in shapely.get_coordinates(ring)[:-1].tolist())
    return outline if len(vertices(outline)) >= 3 else ()
