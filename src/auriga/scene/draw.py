"""Shapes that every game needs, so that they look like one family."""

import math
from collections.abc import Iterable
from functools import cache

import shapely

from auriga.scene import colours
from auriga.scene.fonts import size_to_fit, text_width, wrapped
from auriga.scene.shapes import Align, Bounds, Circle, Colour, Figure, Font, Line, Point, Polygon, Shape, Text

_PIPS = {
    1: ((0, 0),),
    2: ((-1, -1), (1, 1)),
    3: ((-1, -1), (0, 0), (1, 1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}


def polar(centre: Point, radius: float, degrees: float) -> Point:
    turn = math.radians(degrees)
    return centre[0] + radius * math.cos(turn), centre[1] + radius * math.sin(turn)


def arc(centre: Point, radius: float, start: float, end: float, step: float = 6) -> tuple[Point, ...]:
    """Points along a circle, from one angle to another, at most `step` degrees apart."""
    count = max(1, math.ceil(abs(end - start) / step))
    return tuple(polar(centre, radius, start + (end - start) * n / count) for n in range(count + 1))


def ellipse(centre: Point, across: float, up: float, step: float = 15) -> tuple[Point, ...]:
    """The outline of an ellipse with these two radii."""
    return tuple((centre[0] + x * across, centre[1] + y * up) for x, y in arc((0, 0), 1, 0, 360, step)[:-1])


_QUARTERS = [arc((0, 0), 1, start, start + 90, 15) for start in (180, 270, 360, 450)]


def rounded(bounds: Bounds, radius: float) -> tuple[Point, ...]:
    """The outline of a rectangle with round corners."""
    radius = min(radius, bounds.width / 2, bounds.height / 2)
    if radius <= 0:
        return bounds.corners
    corners = zip(bounds.grown(-radius).corners, _QUARTERS, strict=True)
    return tuple([(x + radius * across, y + radius * up) for (x, y), quarter in corners for across, up in quarter])


def box(
    bounds: Bounds, fill: Colour | None, stroke: Colour | None = None, width: float = 1, radius: float = 0
) -> Polygon:
    return Polygon(rounded(bounds, radius), fill, stroke, width)


def star(centre: Point, outer: float, inner: float, rays: int = 5) -> tuple[Point, ...]:
    return tuple(polar(centre, inner if n % 2 else outer, 90 + 180 * n / rays) for n in range(2 * rays))


def arrow(points: Iterable[Point], colour: Colour, width: float) -> list[Shape]:
    """A line through two points or more, with a head at the last."""
    *shaft, tip = points
    heading = math.degrees(math.atan2(tip[1] - shaft[-1][1], tip[0] - shaft[-1][0]))
    neck = polar(tip, -2.6 * width, heading)
    while len(shaft) > 1 and math.dist(shaft[-1], tip) < 2.6 * width:
        shaft.pop()
    head = (tip, polar(neck, 1.6 * width, heading + 90), polar(neck, 1.6 * width, heading - 90))
    return [Line((*shaft, neck), colour, width), Polygon(head, colour)]


def from_shapely(
    geometry: shapely.Geometry, fill: Colour | None, stroke: Colour | None = None, width: float = 1
) -> list[Polygon]:
    """Each polygon of a Shapely geometry."""
    return [
        Polygon(outline(part.exterior), fill, stroke, width, tuple(map(outline, part.interiors)))
        for part in shapely.get_parts(geometry)
        if isinstance(part, shapely.Polygon) and not part.is_empty
    ]


def outline(ring: shapely.LinearRing) -> tuple[Point, ...]:
    return tuple((x, y) for x, y in shapely.get_coordinates(ring)[:-1].tolist())


def fitted(
    text: str, at: Point, width: float, size: float, colour: Colour, align: Align = "centre", font: Font = "regular"
) -> Text:
    """One line of text, made smaller if that is needed for it to fit a width."""
    return Text(text, at, size_to_fit(text, width, size, font), colour, align, font)


def paragraph(
    text: str, bounds: Bounds, size: float, colour: Colour, align: Align = "centre", font: Font = "regular"
) -> list[Text]:
    """Wrapped text from the top of a rectangle, made smaller if that is needed for it to fit."""
    size = min([size, *(size_to_fit(word, bounds.width * 0.99, size, font) for word in text.split())])
    while len(lines := wrapped(text, bounds.width, size, font)) * size * 1.2 > bounds.height > 0:
        size *= 0.94
    x = {"left": bounds.left, "centre": bounds.centre[0], "right": bounds.right}[align]
    return [
        Text(line, (x, bounds.top - size * 1.2 * (n + 0.5)), size, colour, align, font) for n, line in enumerate(lines)
    ]


def tag(text: str, at: Point, size: float, colour: Colour = colours.PARCHMENT) -> list[Shape]:
    """A short label on a dark plate, which can be read over any board."""
    plate = Bounds.centred(at, text_width(text, size, "bold") + size, size * 1.5)
    return [
        box(plate, colours.faded(colours.NIGHT, 0.88), radius=size * 0.4),
        Text(text, at, size, colour, font="bold"),
    ]


def key_cap(key: str, at: Point) -> list[Shape]:
    """The key that chooses something in a panel, in the units of the layout. Nothing if it has none."""
    cap = box(Bounds.centred(at, 14, 14), colours.NIGHT, colours.EDGE, radius=3)
    return [cap, Text(key.upper(), at, 10.5, colours.MUTED, font="bold")] if key else []


@cache
def badge(seat: int) -> Figure:
    """A seat's number on a disc of its colour, 1 across."""
    colour = colours.TEAMS[seat]
    ink = colours.ink_on(colour)
    return Figure([Circle((0, 0), 0.47, colour, ink, 0.06), Text(str(seat + 1), (0, 0), 0.7, ink, font="bold")])


@cache
def die(face: int | str, colour: Colour = colours.PARCHMENT) -> Figure:
    """A die, 1 across: pips for 1 to 6, and any other face as text."""
    ink = colours.ink_on(colour)
    shapes: list[Shape] = [
        box(Bounds.centred((0.03, -0.05), 1, 1), colours.SHADOW, radius=0.2),
        box(Bounds.centred((0, 0), 1, 1), colour, colours.darker(colour, 0.4), 0.04, radius=0.2),
    ]
    if isinstance(face, int) and face in _PIPS:
        shapes += [Circle((x * 0.25, y * 0.25), 0.095, ink) for x, y in _PIPS[face]]
    else:
        shapes.append(fitted(str(face), (0, 0), 0.8, 0.6, ink, font="bold"))
    return Figure(shapes)


CARD = Bounds.centred((0, 0), 63, 88)


def card(title: str, rule: str, colour: Colour, art: Figure | None = None, corner: str = "") -> Figure:
    """A playing card that fills `CARD`: its name, a picture 1 across, its rule, and a cost in its corner."""
    left, bottom, right, top = CARD.grown(-3)
    band = Bounds(left, top - 15, right, top)
    title_size = size_to_fit(title, band.width - 4, 8.5, "bold")
    shapes: list[Shape] = [
        box(CARD, colours.PARCHMENT, colours.darker(colour), 1, radius=5),
        box(band, colour, radius=3),
    ]
    if title_size >= 6:
        shapes.append(Text(title, band.centre, title_size, colours.ink_on(colour), font="bold"))
    else:
        shapes += paragraph(title, band.grown(-0.6), 6, colours.ink_on(colour), font="bold")
    text_top = band.bottom - 2
    if art is not None:
        height = 26 if rule else 52
        shapes.append(art.place((0, text_top - height / 2 - (0 if rule else 6)), scale=height))
        text_top -= height + 2
    if rule:
        shapes += paragraph(rule, Bounds(left + 1, bottom, right - 1, text_top), 7, colours.INK)
    if corner:
        at = (left + 6.5, band.bottom - 8.5)
        shapes += [
            Circle(at, 6, colours.GOLD, colours.INK, 0.6),
            Text(corner, at, 8.5, colours.INK, font="bold"),
        ]
    return Figure(shapes)


@cache
def card_back(colour: Colour = "#7a2e1d") -> Figure:
    return Figure(
        [
            box(CARD, colour, colours.darker(colour), 1, radius=5),
            box(CARD.grown(-5), None, colours.GOLD, 1, radius=3),
            Polygon(star((0, 0), 17, 7, rays=8), colours.GOLD),
        ]
    )
