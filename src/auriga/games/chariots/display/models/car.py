"""The car and its driver. Their origin is where the horses begin, so they lie from x = −24 to 0."""

from collections.abc import Iterator
from functools import lru_cache

from auriga.games.chariots.display.models.sketching import (
    BRONZE,
    IRON,
    LEATHER,
    PALE_WOOD,
    WOOD,
    Stretch,
    Stroke,
    smoothed,
)
from auriga.geometry.pose import Pose
from auriga.scene import colours
from auriga.scene.draw import arc, ellipse, polar, rounded
from auriga.scene.shapes import Bounds, Colour, Figure, Line, Polygon

AXLE, TRACK = -14.5, 12.8
"""A wheel's middle is at (AXLE, ±TRACK)."""
BODY = ((-23.4, -10), *arc((-10.4, 0), 10, -90, 90, 15), (-23.4, 10))
HAND = (-3.4, -3.0)
FLUTTERS = 3

_SKIN = "#d9a274"


@lru_cache(maxsize=64)
def car_art(stretch: Stretch, team: Colour, wheels: tuple[int, int]) -> Figure:
    """Each wheel is whole (0), worn (1) or nearly gone (2)."""
    floor = ((-23.4, -7), *arc((-11, 0), 7, -90, 90, 15), (-23.4, 7))
    drawn: list[Stroke] = [
        Line(((AXLE, -14.6), (AXLE, 14.6)), WOOD, 1.8),
        Polygon(BODY, team, colours.darker(team, 0.6), 0.7),
        Polygon(floor, colours.mixed(team, WOOD, 0.62), colours.GOLD, 0.7),
        *(Polygon(ellipse(polar((-10.6, 0), 8.55, at), 0.6, 0.6, 90), colours.GOLD) for at in range(-90, 91, 30)),
    ]
    for side, damage in zip((1, -1), wheels, strict=True):
        drawn += _wheel(side, damage)
    return stretch.figure(drawn)


@lru_cache(maxsize=64)
def driver_art(stretch: Stretch, team: Colour, flutter: int | None) -> Figure:
    """Leaning into the reins. At speed his cloak streams out."""
    wave, hem = (0, -17) if flutter is None else ((-1.2, 0.2, 1.2)[flutter], -22)
    cloak = ((-8.6, 4), (-13, 6.4 + wave), (hem, 7.4 - wave), (hem + 2, wave), (hem, -7.4 - wave), (-13, wave - 6.4))
    drawn: list[Stroke] = [Polygon(smoothed((*cloak, (-8.6, -4))), colours.lighter(team, 0.25), IRON, 0.35)]
    for side in (1, -1):
        hand = HAND[0], side * -HAND[1]
        drawn.append(Line(((-9, side * 3.8), (-6, side * 4.7), hand), _SKIN, 1.7))
        drawn.append(Polygon(ellipse(hand, 1.1, 1.1, 60), LEATHER))
    drawn += [
        Polygon(ellipse((-9.4, 0), 2.5, 5, 30), "#f7f0df", IRON, 0.35),
        Polygon(ellipse((-7.9, 0), 2.9, 2.6, 30), BRONZE, IRON, 0.4),
        Polygon(ellipse((-7.6, 0), 1.9, 1.7, 45), "#f0c873"),
        Polygon(ellipse((-8.5, 0), 3.3, 0.75, 45), colours.darker(team, 0.15)),
    ]
    return stretch.figure(drawn)


def _wheel(side: int, damage: int) -> Iterator[Stroke]:
    """A damaged one runs askew, and shows the bare wood of its splinters and of the car's broken rail."""
    hub = Pose(AXLE, side * TRACK, side * (0, 5, -11)[damage])

    def part(along: float, length: float, width: float, colour: Colour) -> Polygon:
        return Polygon(tuple(hub.point(*at) for at in rounded(Bounds.centred((along, 0), length, width), 1)), colour)

    yield part(0, 18, 2.9, IRON)
    yield part(0, 14.5, 1, "#7d7468")
    for along in (5.5, -4.5, -7.5)[: (0, 1, 3)[damage]]:
        chip = ((-1.6, -1.5), (0.2, -0.5), (0.6, -2.4), (1.7, 1.5), (0.2, 0.5), (-0.7, 2.5))
        yield Polygon(tuple(hub.point(along + x, y) for x, y in chip), PALE_WOOD, WOOD, 0.3)
    yield part(0, 3.6, 4.2, BRONZE)
    for x, width in ((-12, 2), (-19.5, 3))[:damage]:
        gash = ((x - width, 10.4), (x - width / 2, 7.6), (x, 8.8), (x + width / 2, 6), (x + width, 10.4))
        yield Polygon(tuple((along, side * out) for along, out in gash), PALE_WOOD, WOOD, 0.4)
