"""What the parts of the circus are made of, and how the light falls on them."""

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from auriga.scene import colours
from auriga.scene.draw import from_shapely
from auriga.scene.shapes import Polygon

STONE = "#d9d2c2"
MORTAR = "#8b806c"

_MOST_POINTS = 1000


def grown(shape: BaseGeometry, distance: float) -> shapely.Polygon:
    """With round corners. A negative distance shrinks it."""
    return plainer(shape.simplify(abs(distance) / 50), abs(distance)).buffer(distance, quad_segs=12)


def plainer(shape: BaseGeometry, reach: float) -> BaseGeometry:
    """A shape that can be grown or shrunk this far. With thousands of teeth, that would take gigabytes."""
    plain, tolerance = shape, reach / 25
    while shapely.get_num_coordinates(plain) > _MOST_POINTS and tolerance < reach:
        plain, tolerance = shape.simplify(tolerance), 2 * tolerance
    return plain


def shadow(shape: BaseGeometry, height: float) -> list[Polygon]:
    return from_shapely(affinity.translate(shape, height * 0.12, -height * 0.16), colours.faded(colours.INK, 0.22))
