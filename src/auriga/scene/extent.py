"""How far a shape reaches."""

from weakref import WeakKeyDictionary

from auriga.scene.shapes import Bounds, Circle, Figure, Placed, Shape, Text

_of_figures: WeakKeyDictionary[Figure, Bounds | None] = WeakKeyDictionary()


def extent(shape: Shape) -> Bounds | None:
    """A rectangle round it, without its stroke; a text counts as a point. None if it is empty.

    >>> extent(Figure([Circle((1, 0), 1, "#ffffff")]).place((10, 0), scale=2))
    Bounds(left=10.0, bottom=-2.0, right=14.0, top=2.0)
    """
    match shape:
        case Placed(figure):
            if figure not in _of_figures:
                corners = [corner for each in figure.shapes if (found := extent(each)) for corner in found.corners]
                _of_figures[figure] = Bounds.around(corners) if corners else None
            own = _of_figures[figure]
            return own and Bounds.around(map(shape.point, own.corners))
        case Circle(centre, radius):
            return Bounds.centred(centre, 2 * radius, 2 * radius)
        case Text(at=at):
            return Bounds.around([at])
    return Bounds.around(shape.points) if shape.points else None
