"""The art of single squares. Each is 10 across, centred on the origin, and points east."""

import math
from functools import cache

from auriga.games.robots.board.course import BLUE, GREEN
from auriga.games.robots.board.grid import LEFT, RIGHT, At, Direction
from auriga.scene import colours
from auriga.scene.colours import darker, faded, lighter
from auriga.scene.draw import arc, box, polar
from auriga.scene.shapes import Bounds, Circle, Colour, Figure, Line, Point, Polygon, Shape, Text

SIZE = 10
SQUARE = Bounds.centred((0, 0), SIZE, SIZE)
ANGLES: dict[Direction, float] = {"E": 0, "N": 90, "W": 180, "S": 270}

PLATE, START_PLATE = "#b9b2a4", "#8f9aa1"
IRON, RUBBER = "#4a4a4f", "#26272b"
HAZARD, BEAM, ENERGY, REBOOT = "#f2c230", "#ee2c2c", "#ff9a1f", "#7a4fc9"
BELTS = {GREEN: "#55cf6a", BLUE: "#4db2ff"}


def centre(at: At) -> Point:
    """A square's middle in the picture, whose y runs up."""
    return (at[0] + 0.5) * SIZE, -(at[1] + 0.5) * SIZE


def square_at(point: Point) -> At:
    return math.floor(point[0] / SIZE), math.floor(-point[1] / SIZE)


def outline(at: At) -> tuple[Point, ...]:
    return Bounds.centred(centre(at), SIZE, SIZE).corners


@cache
def plate(colour: Colour) -> Figure:
    rivets = [Circle(corner, 0.24, darker(colour, 0.2)) for corner in SQUARE.grown(-1.15).corners]
    return Figure([box(SQUARE, darker(colour, 0.28)), box(SQUARE.grown(-0.16), colour), *rivets])


@cache
def pit() -> Figure:
    stripes = Figure(
        Polygon(((x, -4.9), (x + 1.1, -4.9), (x + 1.9, -4), (x + 0.8, -4)), colours.INK) for x in (-4.4, -2.1, 0.2, 2.5)
    )
    return Figure(
        [
            box(SQUARE.grown(-0.1), HAZARD),
            *(stripes.place(angle=angle) for angle in ANGLES.values()),
            *(box(SQUARE.grown(-1 - 0.7 * n), darker("#33302e", n / 3)) for n in range(4)),
        ]
    )


def lane(turn: int) -> tuple[Point, ...]:
    """The middle of a belt that leaves to the east, for a robot that makes this turn on it (R20)."""
    if turn == LEFT:
        return arc((5, 5), 5, 180, 270, 7.5)
    if turn == RIGHT:
        return arc((5, -5), 5, 180, 90, 7.5)
    return tuple((-5 + n * SIZE / 12, 0) for n in range(13))


def bent_arrow(points: tuple[Point, ...], head: int, colour: Colour, width: float) -> list[Shape]:
    """An arrow along a curve, whose head spans its last `head` stretches and so keeps to the curve."""
    neck, tip = points[-1 - head], points[-1]
    heading = math.degrees(math.atan2(tip[1] - neck[1], tip[0] - neck[0]))
    barbs = (polar(neck, 1.7 * width, heading + turn) for turn in (90, -90))
    return [Line(points[: 1 - head], colour, width), Polygon((tip, *barbs), colour)]


def _band(turn: int, half: float) -> tuple[Point, ...]:
    if not turn:
        return Bounds(-5, -half, 5, half).corners
    middle, end = (5, -5 * turn), 180 - 90 * turn
    return arc(middle, 5 + half, 180, end, 7.5) + arc(middle, 5 - half, end, 180, 7.5)


@cache
def belt(speed: int, turns: tuple[int, ...]) -> Figure:
    """With a lane for each way in. A blue one has two heads, for those who cannot tell the colours apart."""
    colour = BELTS[speed]
    shapes: list[Shape] = [Polygon(_band(turn, 4.1), darker(colour, 0.42)) for turn in turns]
    shapes += [Polygon(_band(turn, 3.4), RUBBER) for turn in turns]
    for turn in turns:
        ends = _band(turn, 3.4)
        slats = (
            zip(ends[1:13:2], ends[24:12:-2], strict=True) if turn else (((x, -3.4), (x, 3.4)) for x in range(-4, 5, 2))
        )
        shapes += [Line(slat, "#3b3d44", 0.25) for slat in slats]
    main, *feeders = turns
    shapes += [Line(lane(turn)[1:9], colour, 1.1) for turn in feeders]
    shapes += bent_arrow(lane(main)[1:12], 4 if main else 3, colour, 1.1)
    if speed == BLUE:
        shapes += bent_arrow(lane(main)[1:8], 4 if main else 3, colour, 1.1)
    return Figure(shapes)


def gear_arrows(spin: int) -> list[tuple[Point, ...]]:
    """Two arcs that run the way a gear turns. Angles grow anticlockwise."""
    return [arc((0, 0), 2.6, start, start - 140 * spin, 10) for start in (165, 345)]


@cache
def gear(spin: int) -> Figure:
    colour = "#3c8f6a" if spin == RIGHT else "#b5533c"
    teeth = tuple(
        polar((0, 0), radius, 30 * tooth + offset)
        for tooth in range(12)
        for radius, offset in ((3.95, -10), (4.75, -5), (4.75, 5), (3.95, 10))
    )
    arrows = [shape for points in gear_arrows(spin) for shape in bent_arrow(points, 4, colours.WHITE, 0.65)]
    return Figure(
        [Polygon(teeth, IRON, RUBBER, 0.2), Circle((0, 0), 3.7, colour), *arrows, Circle((0, 0), 0.9, RUBBER)]
    )


@cache
def panel() -> Figure:
    return Figure(
        [
            *(Line(((-4.6, y), (-3, y)), IRON, 0.9) for y in (-2.4, 2.4)),
            box(Bounds(-3.9, -4.4, -0.7, 4.4), "#e2762b", colours.INK, 0.2, 0.5),
            Polygon(((0.2, -2), (3, 0), (0.2, 2)), faded("#b4500f", 0.8)),
        ]
    )


def bolt(size: float, colour: Colour) -> Polygon:
    points = ((0.16, 0.5), (-0.3, -0.08), (-0.02, -0.08), (-0.16, -0.5), (0.3, 0.1), (0.02, 0.1))
    return Polygon(tuple((x * size, y * size) for x, y in points), colour)


@cache
def socket() -> Figure:
    return Figure([Circle((0, 0), 3.5, RUBBER, ENERGY, 0.5), bolt(4.6, darker(ENERGY, 0.25))])


@cache
def cube() -> Figure:
    body = Bounds.centred((0, 0), 3.9, 3.9)
    return Figure([box(body, ENERGY, lighter(ENERGY, 0.6), 0.3, 0.6), bolt(3.2, colours.WHITE)])


@cache
def antenna() -> Figure:
    dish = arc((4.4, 0), 4.4, 128, 232, 8) + arc((6.6, 0), 6, 215, 145, 8)
    return Figure(
        [
            box(SQUARE.grown(-0.4), RUBBER, HAZARD, 0.45, 1.2),
            Circle((-1.7, 0), 1.9, IRON, "#8b8d96", 0.3),
            Polygon(dish, colours.PARCHMENT),
            Line(((0.3, 0), (2.6, 0)), colours.PARCHMENT, 0.35),
            Circle((2.9, 0), 0.65, BEAM),
        ]
    )


@cache
def wall() -> Figure:
    """Along the east edge."""
    dashes = [
        Polygon(((4.35, y), (5.65, y + 0.8), (5.65, y + 1.8), (4.35, y + 1)), colours.INK) for y in (-4.2, -2, 0.2, 2.4)
    ]
    body = Bounds(4.3, -5.1, 5.7, 5.1)
    shade = [box(body.grown(margin), faded(colours.INK, 0.14), radius=1) for margin in (0.9, 0.5)]
    return Figure([*shade, box(body, HAZARD, colours.INK, 0.25), *dashes])


def beam_offsets(beams: int) -> list[float]:
    return [(n - (beams - 1) / 2) * 1.7 for n in range(beams)]


@cache
def emitter(beams: int) -> Figure:
    half = beams * 0.85 + 0.4
    muzzles = [box(Bounds(-3.4, y - 0.45, -2.1, y + 0.45), BEAM, RUBBER, 0.15) for y in beam_offsets(beams)]
    return Figure([*muzzles, box(Bounds(-4.6, -half, -3, half), RUBBER, radius=0.4)])


@cache
def checkpoint(number: int) -> Figure:
    rim = [
        Polygon(arc((0, 0), 4.3, 45 * n, 45 * n + 22.5, 8) + arc((0, 0), 3.2, 45 * n + 22.5, 45 * n, 8), colours.INK)
        for n in range(8)
    ]
    return Figure(
        [
            Circle((0, 0), 4.3, colours.WHITE, colours.INK, 0.25),
            *rim,
            Circle((0, 0), 3.2, colours.GOLD, colours.INK, 0.2),
            Text(str(number), (0, 0), 5.4, colours.INK, font="title"),
        ]
    )


@cache
def token(arrow: Direction) -> Figure:
    """Its sign stays upright, whichever way it points."""
    angle = ANGLES[arrow]
    drop = (*arc((0, 0), 3.3, angle + 47, angle + 313, 10), polar((0, 0), 4.85, angle))
    return Figure(
        [
            Polygon(drop, REBOOT, colours.WHITE, 0.3),
            Line(arc((0, 0), 1.7, 130, 410, 14), colours.WHITE, 0.55),
            Line(((0, 0), (0, 2.3)), colours.WHITE, 0.55),
        ]
    )


@cache
def highlight() -> Figure:
    """Round a square that a player should look at."""
    return Figure([box(SQUARE.grown(-0.3), None, colours.GOLD, 0.7, 1.2)])


@cache
def start() -> Figure:
    paint = faded(colours.WHITE, 0.85)
    return Figure(
        [Circle((0, 0), 3.1, faded(RUBBER, 0.3), paint, 0.4), Polygon(((3.5, -1.2), (4.7, 0), (3.5, 1.2)), paint)]
    )
