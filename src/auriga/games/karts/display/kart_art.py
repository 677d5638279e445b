"""The karts, seen from above."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from auriga.games.karts.display.layout import Pose
from auriga.games.karts.display.track_art import ORANGE, PAINT, VIOLET
from auriga.scene import colours
from auriga.scene.draw import badge, box
from auriga.scene.shapes import Bounds, Circle, Figure, Polygon, Shape, Text

_BADGE, _LARGEST_BADGE = 0.52, 0.74
"""Two of the largest just fit in neighbouring cells of a curve."""


class Sprite(NamedTuple):
    """How a kart appears at one moment."""

    pose: Pose
    scale: float = 1
    opacity: float = 1
    owes: int = 0
    has_card: bool = False


def kart(seat: int, sprite: Sprite, zoom: float) -> Iterator[Shape]:
    """It fits its cell. Only its badge grows with `zoom`, to be seen on a big track."""
    (x, y), heading, size = sprite.pose
    scale, height, opacity = sprite.scale * size, max(sprite.scale - 1, 0), sprite.opacity
    yield _shadow().place((x + 0.04 + height / 2, y - 0.06 - height), heading, min(scale, size), opacity)
    yield body(seat).place((x, y), heading, scale, opacity)
    yield badge(seat).place((x, y), 0, sprite.scale * min(_BADGE * zoom, _LARGEST_BADGE), opacity)
    if sprite.has_card:
        yield _card_pip().place((x + 0.34 * scale, y + 0.34 * scale), -12, sprite.scale, opacity)
    if sprite.owes:
        yield _missed_pip(sprite.owes).place((x - 0.34 * scale, y + 0.34 * scale), 0, sprite.scale, opacity)


@cache
def body(seat: int) -> Figure:
    """Heading east, and about 1 long."""
    colour = colours.TEAMS[seat]
    trim = colours.ink_on(colour)
    side = ((-0.4, 0.2), (-0.14, 0.2), (-0.1, 0.31), (0.1, 0.31), (0.18, 0.17), (0.44, 0.11))
    wheels = [((-0.28, 0.31 * up), 0.26, 0.17) for up in (-1, 1)] + [((0.28, 0.28 * up), 0.2, 0.14) for up in (-1, 1)]
    return Figure(
        [
            *(box(Bounds.centred(*wheel), "#17171b", "#9a9aa2", 0.015, radius=0.04) for wheel in wheels),
            Polygon((*side, *((x, -y) for x, y in reversed(side))), colour, trim, 0.025),
            box(Bounds(0.4, -0.26, 0.49, 0.26), colour, trim, 0.02, radius=0.04),
            box(Bounds(-0.49, -0.3, -0.38, 0.3), colours.darker(colour, 0.2), trim, 0.02, radius=0.02),
            box(Bounds(0.2, -0.035, 0.47, 0.035), trim),
        ]
    )


@cache
def flames() -> Figure:
    return Figure(
        [
            Polygon(
                ((-0.45, 0.26), (-1.3, 0.16), (-0.95, 0.08), (-1.7, 0), (-0.95, -0.08), (-1.3, -0.16), (-0.45, -0.26)),
                ORANGE,
            ),
            Polygon(((-0.45, 0.14), (-1.1, 0), (-0.45, -0.14)), "#ffe066"),
        ]
    )


@cache
def halo() -> Figure:
    """Marks the kart whose turn it is."""
    return Figure([Circle((0, 0), 0.7, colours.faded(colours.GOLD, 0.35), colours.GOLD, 0.08)])


@cache
def _shadow() -> Figure:
    return Figure([box(Bounds.centred((0, 0), 0.98, 0.72), "#00000050", radius=0.2)])


@cache
def _card_pip() -> Figure:
    return Figure([box(Bounds.centred((0, 0), 0.22, 0.3), VIOLET, PAINT, 0.04, radius=0.04)])


@cache
def _missed_pip(count: int) -> Figure:
    return Figure([Circle((0, 0), 0.21, "#b3261e", PAINT, 0.04), Text(f"−{count}", (0, 0), 0.28, PAINT, font="bold")])
