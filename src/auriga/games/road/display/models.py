"""Cars, wrecks and choppers, seen from above and facing right."""

from collections.abc import Iterator
from functools import cache

from auriga.games.road.rules.components import Size
from auriga.scene import colours
from auriga.scene.draw import box, ellipse, polar, star
from auriga.scene.shapes import Bounds, Circle, Colour, Figure, Line, Point, Polygon, Shape, Text

HULLS: dict[Size, Point] = {"S": (14.5, 8.5), "M": (17.5, 10.5), "L": (19.5, 13.5)}
"""Half the length and half the width."""
_TYRE, _STEEL, _GLASS, _BURNT = "#141214", "#b9bcc2", "#16222e", "#3a3433"
_FIRE = "#ff9d2e"


@cache
def car(seat: int, size: Size, operable: bool = True) -> Figure:
    """Marked with its seat's number and its size."""
    team = colours.TEAMS[seat]
    paint = team if operable else colours.mixed(team, _BURNT, 0.68)
    length, width = HULLS[size]
    shapes = [*_chassis(size, paint), *_fittings(size, paint)]
    label = f"{seat + 1}{size}"
    shapes.append(Text(label, (-length * 0.27, 0), 8.2 + width * 0.42, colours.ink_on(paint), font="bold"))
    if not operable:
        shapes += _flames((length * 0.62, 1))
    return Figure(shapes)


def _chassis(size: Size, paint: Colour) -> Iterator[Shape]:
    length, width = HULLS[size]
    yield box(Bounds.centred((1.5, -3), 2 * length + 2, 2 * width + 5), "#00000055", radius=6)
    for x in (-0.62, -0.15, 0.55) if size == "L" else (-0.58, 0.55):
        for side in (-1, 1):
            yield box(Bounds.centred((x * length, side * width), 8.5, 6), _TYRE, radius=2)
    nose = {"S": 0.4, "M": 0.7, "L": 0.9}[size]
    half = ((-length, width * 0.7), (2.5 - length, width), (length * 0.45, width), (length - 1.5, width * nose))
    hull = (*half, *((x, -y) for x, y in reversed(half)))
    yield Polygon(hull, paint, colours.darker(paint, 0.65), 1.3)
    yield Line(((3 - length, width - 1.8), (length * 0.4, width - 1.8)), colours.lighter(paint, 0.4), 1.2)


def _fittings(size: Size, paint: Colour) -> Iterator[Shape]:
    length, width = HULLS[size]
    x = length * 0.3
    yield Polygon(((x, -width * 0.78), (x + 4, -width * 0.6), (x + 4, width * 0.6), (x, width * 0.78)), _GLASS)
    for y in (0,) if size == "S" else (-width * 0.35, width * 0.35):
        yield box(Bounds(x + 5, y - 1.3, length + 1.5, y + 1.3), _STEEL, _TYRE, 0.6)
    if size == "L":
        ram = ((length - 3, width), (length + 1.5, 0), (length - 3, -width), (length - 5, -width), (length - 2, 0))
        yield Polygon((*ram, (length - 5, width)), _STEEL, _TYRE, 0.7)
    else:
        yield box(Bounds.centred((-length, 0), 2.6, 2 * width + 1), colours.darker(paint, 0.45), _TYRE, 0.5)


def _flames(at: Point) -> list[Shape]:
    x, y = at
    smoke = [Circle((x - 3 * n, y + 7 + 5 * n), 3.5 + n, colours.faded("#2a2729", 0.7 - 0.17 * n)) for n in range(3)]
    return [*smoke, Polygon(star(at, 7.5, 3.8, 7), "#e2482a"), Polygon(star(at, 4.6, 2.3, 6), _FIRE)]


@cache
def wreck() -> Figure:
    rust = "#b98660"
    holes = [Polygon(ellipse(at, 3.4, 2.4, 45), "#2c211d") for at in ((-7, 2), (-1, -3), (9, 0))]
    glass = Line(((3, -6), (5, -1), (3, 2), (5, 6)), _TYRE, 2)
    return Figure([Figure([*_chassis("S", rust), *holes, glass]).place(angle=24)])


@cache
def chopper(seat: int) -> Figure:
    paint = colours.TEAMS[seat]
    dark = colours.darker(paint, 0.65)
    blades = [Line((polar((2, 0), 21, turn), polar((2, 0), -21, turn)), "#17141ad0", 1.8) for turn in (38, 128)]
    return Figure(
        [
            Circle((4, -5), 21, "#00000050"),
            Circle((2, 0), 21, "#e8eef2b0", paint, 2.5),
            *(Line(((-5, y), (11, y)), _TYRE, 1.8) for y in (-9, 9)),
            Polygon(((-4, 3), (-20, 1.3), (-20, -1.3), (-4, -3)), paint, dark, 1),
            box(Bounds.centred((-19, 0), 3, 11), paint, dark, 0.9),
            Polygon(ellipse((4, 0), 14, 8.5), paint, dark, 1.2),
            Polygon(ellipse((12.5, 0), 4, 5.5), _GLASS),
            *blades,
            Circle((2, 0), 6.4, paint, dark, 0.8),
            Text(str(seat + 1), (2, 0), 12, colours.ink_on(paint), font="bold"),
        ]
    )


@cache
def blast() -> Figure:
    """An explosion, 1 across."""
    layers = ((0.5, 0.3, 11, "#d8391f"), (0.38, 0.22, 9, _FIRE), (0.22, 0.13, 7, "#fff0b0"))
    return Figure(Polygon(star((0, 0), outer, inner, rays), colour) for outer, inner, rays, colour in layers)
