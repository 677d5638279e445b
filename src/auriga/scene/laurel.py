"""The winner's wreath, and the rays behind it."""

from functools import cache

from auriga.scene import colours
from auriga.scene.draw import arc, polar
from auriga.scene.shapes import Circle, Colour, Figure, Line, Polygon, Shape

_LEAF = ((0, 0), (0.05, 0.038), (0.11, 0.036), (0.19, 0), (0.11, -0.036), (0.05, -0.038))


@cache
def rays() -> Figure:
    """1 long, from its middle."""
    return Figure(
        Polygon(((0, 0), polar((0, 0), 1, at), polar((0, 0), 1, at + 11)), "#ffc94d30") for at in range(0, 360, 24)
    )


@cache
def wreath(middle: Colour | None = None) -> Figure:
    """Two golden branches, 1 across, round a disc of a colour."""
    shapes: list[Shape] = [Circle((0, 0), 0.24, middle, colours.PARCHMENT, 0.02)] if middle else []
    leaves = [Figure([Polygon(_LEAF, colour)]) for colour in (colours.GOLD, colours.darker(colours.GOLD, 0.25))]
    for way in (1, -1):
        shapes.append(Line(arc((0, 0), 0.38, -90 - 14 * way, -90 + 140 * way, 12), "#a07a24", 0.022))
        for step in range(7):
            angle = -90 + way * (14 + 21 * step)
            for leaf, splay in zip(leaves, (52, 122), strict=True):
                shapes.append(leaf.place(polar((0, 0), 0.38, angle), angle + way * splay))
    return Figure(shapes)
