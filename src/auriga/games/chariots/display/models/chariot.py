"""A whole chariot, heading along +x: at rest, at a gallop, as a shadow and as a wreck."""

from functools import lru_cache
from typing import NamedTuple

import shapely

from auriga.games.chariots.display.models import car, horse
from auriga.games.chariots.display.models.sketching import (
    BRONZE,
    IRON,
    JOIN,
    LEATHER,
    PALE_WOOD,
    WOOD,
    Stretch,
    resized,
)
from auriga.games.chariots.rules.rulebook import Rulebook
from auriga.games.chariots.state import Chariot
from auriga.geometry.templates import ChariotSize
from auriga.scene import colours
from auriga.scene.draw import box, from_shapely, polar
from auriga.scene.shapes import Bounds, Circle, Figure, Line, Shape

_RUMPS = ((-0.8, 11), (0.2, 3.7), (0.2, -3.7), (-0.8, -11))
_LAGS = (0, 2, 1, 4)
"""The horses are not in step."""
_WOUNDED = ((), (0, 2), (0, 1, 2, 3))


class Condition(NamedTuple):
    """The damage that shows, each from 0 for none to 2."""

    wheels: tuple[int, int] = (0, 0)
    horses: int = 0

    @classmethod
    def of(cls, rules: Rulebook, chariot: Chariot) -> "Condition":
        left, right = ((each < rules.wheel_points) + (each <= 0.4 * rules.wheel_points) for each in chariot.wheels)
        return cls((left, right), 2 if rules.is_lame(chariot) else min(chariot.horse_damage, 1))


UNHURT = Condition()


@lru_cache(maxsize=64)  # Eight chariots in every gait. The window keeps the triangles of each.
def chariot_art(size: ChariotSize, seat: int, condition: Condition = UNHURT, gait: int | None = None) -> Figure:
    """With no gait it stands still."""
    team, stretch, join = colours.TEAMS[seat], Stretch.of_horses(size), resized((JOIN, 0), size)
    drawn: list[Shape] = [_line(size, WOOD, 1.3, (JOIN - 2, 0), (15, 0))]
    for number, (x, y) in enumerate(_RUMPS):
        own_gait = None if gait is None else (gait + _LAGS[number]) % horse.GAITS
        surge = 0 if own_gait is None else (0.5, 0.2, -0.4, -0.7, -0.4, 0.2)[own_gait]
        coat, at = (seat + (seat >= 4 and number in (1, 2))) % len(horse.COATS), resized((x + surge, y), size)
        drawn.append(horse.horse_art(stretch, coat, own_gait).place(at))
        drawn.append(horse.trappings_art(stretch, team, number in _WOUNDED[condition.horses]).place(at))
    flutter = None if gait is None else gait % car.FLUTTERS
    drawn += [
        _line(size, BRONZE, 1, (13.4, -13), (14.2, 0), (13.4, 13)),
        car.car_art(Stretch.of_car(size), team, condition.wheels).place(join),
        *(_line(size, LEATHER, 0.4, (JOIN + car.HAND[0], 3 if y > 0 else -3), (13.8, y)) for _x, y in _RUMPS),
        car.driver_art(Stretch.of_car(size), team, flutter).place(join),
    ]
    return Figure(drawn)


@lru_cache(maxsize=32)
def base_art(size: ChariotSize, seat: int, is_far: bool) -> Figure:
    """The rectangle that the rules sweep. From afar it is bold, since its colour is then what tells chariots apart."""
    team, bounds = colours.TEAMS[seat], Bounds.centred((0, 0), size.length, size.width)
    if is_far:
        edge = size.sideways(1.6)
        return Figure(
            [box(bounds.grown(-edge / 2), colours.faded(team, 0.6), colours.darker(team, 0.45), edge, 2 * edge)]
        )
    edge = size.sideways(0.7)
    return Figure([box(bounds.grown(-edge / 2), colours.faded(team, 0.13), colours.faded(team, 0.55), edge)])


@lru_cache(maxsize=8)
def shadow_art(size: ChariotSize) -> Figure:
    return Figure(from_shapely(silhouette(size), colours.faded(colours.INK, 0.3)))


@lru_cache(maxsize=8)
def wheel_art(size: ChariotSize) -> Figure:
    """One that has come off, and lies flat."""
    radius = min(size.width, size.length / 2) * 0.28
    spokes = (Line((polar((0, 0), radius, at), polar((0, 0), -radius, at)), WOOD, radius / 7) for at in (0, 60, 120))
    return Figure([*spokes, Circle((0, 0), radius, None, IRON, radius / 4), Circle((0, 0), radius / 4, BRONZE)])


@lru_cache(maxsize=32)
def wreck_art(size: ChariotSize, seat: int) -> Figure:
    """The horses have been led away."""
    base = box(Bounds.centred((0, 0), size.length, size.width), "#5d4b3866", "#3b2c1ccc", size.sideways(0.8))
    planks = (((-6, 2), (17, 9)), ((2, -11), (12, -3)), ((18, 12), (27, 7)), ((-27, 12), (-21, 13)))
    hulk = car.car_art(Stretch.of_car(size), colours.mixed(colours.TEAMS[seat], WOOD, 0.3), (2, 2))
    return Figure(
        [
            base,
            *(_line(size, colour, width, *ends) for ends in planks for colour, width in ((WOOD, 2.2), (PALE_WOOD, 1))),
            hulk.place(resized((-5, 3), size), 24, 0.8),
            wheel_art(size).place(resized((19, -4), size)),
        ]
    )


def _line(size: ChariotSize, colour: str, width: float, *points: tuple[float, float]) -> Line:
    return Line(tuple(resized(point, size) for point in points), colour, size.sideways(width))


@lru_cache(maxsize=8)
def silhouette(size: ChariotSize) -> shapely.Geometry:
    wheels = (Bounds.centred((car.AXLE, y), 18, 2.9).corners for y in (car.TRACK, -car.TRACK))
    parts = [((JOIN, 0.0), each) for each in (car.BODY, *wheels)] + [(rump, horse.outline()) for rump in _RUMPS]
    outlines = ([resized((x + dx, y + dy), size) for dx, dy in points] for (x, y), points in parts)
    return shapely.union_all([shapely.make_valid(shapely.Polygon(each)) for each in outlines]).simplify(
        size.width / 150
    )
