"""One horse, with its rump at the origin and its muzzle at about x = 29."""

import math
from collections.abc import Iterator
from functools import lru_cache

from auriga.games.chariots.display.models.sketching import IRON, LEATHER, Stretch, Stroke, mirrored, smoothed
from auriga.scene import colours
from auriga.scene.draw import ellipse
from auriga.scene.shapes import Colour, Figure, Line, Point, Polygon

GAITS = 6
"""The pictures in one stride."""
COATS = (("#7a4526", "#24160d"), ("#e9e4da", "#8f887c"), ("#3a2f2a", "#15100d"), ("#b06a30", "#ecd3a0"))
"""Bay, grey, black and chestnut, each with the colour of its mane."""

_TRUNK = ((-0.6, 0.8), (0.4, 2.8), (4.4, 3.25), (7.4, 2.4), (10.6, 2.9), (14.2, 3), (16.6, 1.9))
_BLOOD = "#c21f16"


def outline(gait: int | None = None) -> tuple[Point, ...]:
    """Of the trunk, neck and head. With no gait it stands still."""
    poll = _poll(gait)
    head = ((poll - 2, 1.1), (poll + 0.8, 1.75), (poll + 3, 1.4), (poll + 4.8, 0.85), (poll + 6.4, 0.95))
    return smoothed(mirrored((*_TRUNK, *head)))


@lru_cache(maxsize=128)
def horse_art(stretch: Stretch, coat: int, gait: int | None) -> Figure:
    return stretch.figure([*_legs(COATS[coat][0], gait), *_body(*COATS[coat], gait)])


@lru_cache(maxsize=64)
def trappings_art(stretch: Stretch, team: Colour, is_wounded: bool) -> Figure:
    """A cloth in the team's colour and a collar; and, on a horse that is hurt, weals and a bandage."""
    cloth = smoothed(mirrored(((5.6, 1), (5.6, 2.9), (12.8, 3.1), (12.8, 1))))
    drawn: list[Stroke] = [
        Polygon(cloth, team, colours.darker(team, 0.5), 0.4),
        Line(((7, -2.6), (7, 2.6)), colours.GOLD, 0.5),
        Line(((15.2, -2.8), (16.4, 0), (15.2, 2.8)), team, 1.2),
    ]
    if is_wounded:
        drawn += [
            Line(((1.8, -2.6), (3.6, 2.8)), colours.WHITE, 2.4),
            Polygon(ellipse((2.7, 0.2), 0.9, 1.5, 45), _BLOOD),
            Line(((17.6, 1.3), (19.4, -1.1)), _BLOOD, 0.7),
        ]
    return stretch.figure(drawn)


def _swing(gait: int | None, lag: float = 0) -> float:
    """From −1, gathered, to 1, at full stretch."""
    return 0 if gait is None else math.cos(math.tau * (gait / GAITS - lag))


def _poll(gait: int | None) -> float:
    """The top of the head, which nods in a gallop."""
    return 22 if gait is None else 22.4 + 0.9 * _swing(gait)


def _legs(coat: Colour, gait: int | None) -> Iterator[Stroke]:
    """Those of a horse that stands are hidden under it."""
    for side, lag in ((1, 0.0), (-1, 0.17)) if gait is not None else ():
        for top, reach in ((14.5, 4.6 + 4.6 * _swing(gait, lag)), (2, -3.6 - 3.8 * _swing(gait, lag + 0.1))):
            hoof = top + reach, side * 2.6
            yield Line(((top, side * 2), hoof), colours.darker(coat, 0.3), 1.25)
            yield Polygon(ellipse(hoof, 0.9, 0.75, 60), IRON)


def _body(coat: Colour, hair: Colour, gait: int | None) -> Iterator[Stroke]:
    poll, sway, edge = _poll(gait), _swing(gait, 0.3), colours.darker(coat, 0.62)
    tip = -4.4 if gait is None else -7.2
    tail = ((1, 0.5), (-2, 1.4 - sway / 2), (tip, 0.9 + sway), (tip - 1, sway * 1.6), (tip, sway - 0.9))
    yield Polygon(smoothed((*tail, (-2, -1.4 - sway / 2), (1, -0.5))), hair)
    yield Polygon(outline(gait), coat, edge, 0.45)
    for x, length, width in ((3, 2.3, 2), (14.2, 2.2, 1.7)):
        yield Polygon(ellipse((x, 0), length, width, 36), colours.lighter(coat, 0.16))
    for side in (1, -1):
        yield Polygon(((poll + 0.9, side * 0.7), (poll - 1.3, side * 2.1), (poll + 1, side * 1.7)), edge)
    locks = ((15.6, 1.3 + sway / 2), (17, 0.7), (17.6, 1.5 - sway / 2), (19.4, 0.6), (19.8, 1.1 + sway / 3))
    yield Polygon(((14.6, -0.3), *locks, (poll + 1.6, 0), (19, -0.5)), hair)
    yield Polygon(((poll + 2, 0.45), (poll + 5.6, 0), (poll + 2, -0.45)), "#f7f0df")
    yield Line(((poll + 4.3, -1.05), (poll + 4.3, 1.05)), LEATHER, 0.5)
