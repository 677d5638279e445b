"""How the editor's own marks look. Each is sized by the view's `unit`."""

import math
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise

from auriga.games.chariots.editor.handles import Handle, Look
from auriga.scene import colours, draw
from auriga.scene.shapes import Bounds, Circle, Colour, Figure, Line, Point, Polygon, Shape

_ORIGIN = (0.0, 0.0)
_RULING = "#7d6a4f"


def handle(which: Handle, unit: float, is_lit: bool) -> Iterator[Shape]:
    if which.stem:
        yield Line((which.stem, which.at), colours.faded(colours.INK, 0.7), unit / 6)
    yield _knob(which.look, is_lit).place(which.at, which.angle, unit * which.scale * (1.3 if is_lit else 1.05))


@cache
def _knob(look: Look, is_lit: bool) -> Figure:
    ink, gold = colours.INK, colours.WHITE if is_lit and look == "corner" else colours.GOLD
    if look == "corner":
        return Figure([draw.box(Bounds.centred(_ORIGIN, 1.25, 1.25), gold, ink, 0.16, 0.2)])
    if look == "add":
        bars = (Line(((-x, -y), (x, y)), colours.GOLD, 0.18) for x, y in ((0.42, 0), (0, 0.42)))
        return Figure([Circle(_ORIGIN, 0.72, colours.faded(ink, 0.85), colours.GOLD, 0.1), *bars])
    disc = Circle(_ORIGIN, 1, gold, ink, 0.14)
    if look == "turn":
        return Figure([disc, *draw.arrow(draw.arc(_ORIGIN, 0.52, 130, 440, 15), ink, 0.19)])
    corners = ((0.75, 0), (0.45, 65), (0.45, -65))
    heads = (Polygon(tuple(draw.polar(_ORIGIN, out, way + turn) for out, turn in corners), ink) for way in (0, 180))
    return Figure([disc, *heads])


def ring(spot: Point, unit: float, colour: Colour) -> Shape:
    """Round the spot of a fault. It can be seen on sand, on stone and on the night."""
    return _ring(colour).place(spot, scale=unit)


@cache
def _ring(colour: Colour) -> Figure:
    strong = colours.mixed(colour, "#d01800", 0.6) if colour == colours.DANGER else colour
    return Figure(
        [
            Circle(_ORIGIN, 2.5, colours.faded(strong, 0.25), colours.WHITE, 0.75),
            Circle(_ORIGIN, 2.5, None, strong, 0.45),
        ]
    )


def length_tag(one: Point, other: Point, unit: float) -> list[Shape]:
    """It stands beside a line that it would hide."""
    length, bounds = math.dist(one, other), Bounds.around((one, other))
    (x, y), aside = bounds.centre, unit * (length < 10 * unit)
    at = (x + 4 * aside, y) if bounds.height > bounds.width else (x, y + 2 * aside)
    return draw.tag(f"{length:.0f} mm", at, 1.4 * unit)


def gap(one: Point, other: Point, unit: float) -> list[Shape]:
    return [Line((one, other), colours.faded(colours.INK, 0.45), unit / 6), *length_tag(one, other, unit)]


def sketch(corners: Sequence[Point], cursor: Point | None, unit: float) -> Iterator[Shape]:
    """An outline that is being drawn, with its next side and the lengths of all."""
    points = (*corners, cursor) if cursor and cursor not in corners[-1:] else tuple(corners)
    yield Polygon(points, colours.faded(colours.GOLD, 0.22))
    yield Line(points, colours.INK, unit * 0.55)
    yield Line(points, colours.GOLD, unit * 0.3)
    for one, other in pairwise(points):
        yield from length_tag(one, other, unit) if math.dist(one, other) > 4 * unit else ()
    for point in points:
        yield _knob("corner", point == cursor).place(point, scale=unit)
    if cursor:
        yield from draw.tag(
            f"{cursor[0]:.0f}, {cursor[1]:.0f}", (cursor[0], cursor[1] + 3 * unit), 1.4 * unit, colours.GOLD
        )


@lru_cache(maxsize=2)
def squared_paper(view: Bounds, snap: float, unit: float) -> Figure:
    """The snapping grid, with lines left out where they would crowd, and a stronger one every half metre."""
    step = next(size for size in (snap, 50, 100, 500, 2500, 10_000) if size >= snap and (size > unit or size == 10_000))
    left, bottom, right, top = view.grown(0.5 * max(view.width, view.height))

    def ruled(low: float, high: float) -> Iterator[tuple[float, Colour]]:
        for number in range(math.ceil(low / step), math.floor(high / step) + 1):
            yield number * step, colours.faded(_RULING, 0.2 if number * step % 500 else 0.5)

    half = unit / 18
    ups = (draw.box(Bounds(x - half, bottom, x + half, top), colour) for x, colour in ruled(left, right))
    acrosses = (draw.box(Bounds(left, y - half, right, y + half), colour) for y, colour in ruled(bottom, top))
    return Figure([*ups, *acrosses])
