"""Dust, splinters, petals, the whip and the words that rise over a chariot. Each is the same every time."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from random import Random

from auriga.games.chariots.display.models import car, horse
from auriga.games.chariots.display.models.sketching import JOIN, LEATHER, PALE_WOOD, WOOD, resized
from auriga.geometry.pose import Pose
from auriga.geometry.templates import ChariotSize
from auriga.scene import colours
from auriga.scene.draw import box, ellipse, polar, star
from auriga.scene.fonts import text_width
from auriga.scene.motion import between, phase, slowing
from auriga.scene.shapes import Bounds, Colour, Figure, Line, Point, Polygon, Shape, Text

STRIDE_SECONDS = 0.3

_CHANCES = tuple((Random(number).random(), Random(~number * 99).random()) for number in range(1, 49))
"""Two shares from 0 to 1 for each speck."""
_CLOUD = tuple(polar((0, 0), 0.82 + 0.2 * abs(math.sin(math.radians(2.5 * at))), at) for at in range(0, 360, 12))
_PUFF = Figure([Polygon(_CLOUD, "#f3e2bb99"), Polygon(tuple((x * 0.6, y * 0.6) for x, y in _CLOUD), "#fbf1d8aa")])
_SHARD = ((-1, 0.1), (-0.2, 0.32), (1, 0.05), (0.5, -0.08), (0.7, -0.25), (-0.5, -0.22))
SPLINTERS = tuple(Figure([Polygon(_SHARD, colour, WOOD, 0.1)]) for colour in (PALE_WOOD, "#8a5a2b"))
SPARKS = (Figure([Polygon(star((0, 0), 0.9, 0.28, 4), "#fff3b0", "#e08a1e", 0.08)]),)
DROPS = (Figure([Polygon(ellipse((0, 0), 0.6, 0.4, 45), "#e4f6fb")]),)
_PETALS = tuple(Figure([Polygon(ellipse((0, 0), 1, 0.5, 45), each)]) for each in ("#d8342c", "#fff6e6", colours.GOLD))
_FLASH = Figure(
    [Polygon(star((0, 0), 1, 0.4, 9), "#ffd257", "#d0421d", 0.06), Polygon(star((0, 0), 0.6, 0.25, 9), "#ffffff")]
)


def gait_at(seconds: float) -> int:
    return int(seconds / STRIDE_SECONDS * horse.GAITS) % horse.GAITS


def dust(size: ChariotSize, pose_at: Callable[[float], Pose], count: int) -> Callable[[float], Iterator[Shape]]:
    """Puffs that the wheels raise through a clip. All have settled by its end."""
    puffs = []
    for number, (aside, spin) in enumerate(_CHANCES[:count]):
        born, side = 0.9 * (number + 0.5) / count, (-1) ** number
        puffs.append((born, pose_at(born).moved(-size.length * 0.45), side * size.width * (0.2 + 0.3 * aside), spin))

    def drawing(t: float) -> Iterator[Shape]:
        for born, pose, aside, spin in puffs:
            if 0 < (age := phase(t, born, min(born + 0.5, 1))) < 1:
                at, across = pose.point(0, aside * (1 + 0.6 * age)), size.width * (0.16 + 0.4 * slowing(age))
                yield _PUFF.place(at, 360 * spin + 40 * age, across, 0.9 * (1 - age))

    return drawing


def cloud(at: Point, radius: float, t: float) -> Iterator[Shape]:
    """Dust that billows out from a point."""
    for number, (far, spin) in enumerate(_CHANCES[:9] if 0 < t < 1 else ()):
        place = polar(at, radius * slowing(t) * (0.4 + 0.6 * far), 40 * number)
        yield _PUFF.place(place, 360 * spin + 50 * t, radius * (0.2 + 0.35 * slowing(t)), min(1.6 * (1 - t), 1))


def spray(specks: Sequence[Figure], at: Point, radius: float, t: float, count: int = 12) -> Iterator[Shape]:
    """Specks that fly out from a point, spinning, and fade where they fall."""
    for number, (far, spin) in enumerate(_CHANCES[:count] if 0 < t < 1 else ()):
        flown, heading = slowing(slowing(t)), 360 * (number + spin) / count
        place, across = polar(at, radius * flown * (0.35 + 0.65 * far), heading), radius * (0.06 + 0.07 * spin)
        yield specks[number % len(specks)].place(
            place, heading + 500 * flown * (far - 0.5), across, 1 - phase(t, 0.7, 1)
        )


def flash(at: Point, radius: float, t: float) -> list[Shape]:
    return [_FLASH.place(at, 25 * t, radius * (0.5 + 0.5 * slowing(t)), 1 - phase(t, 0.5, 1))] if 0 < t < 1 else []


def petals(view: Bounds, t: float) -> Iterator[Shape]:
    """Thrown by the crowd, and falling through the whole view."""
    for number, (across, pace) in enumerate(_CHANCES):
        fallen = t * (1.1 + 0.9 * pace) - 0.9 * (number / len(_CHANCES))
        if 0 < fallen < 1:
            x = view.left + view.width * (across + 0.015 * math.sin(14 * fallen + number))
            at, spin = (x, view.top - view.height * fallen), 47 * number + 600 * fallen * (pace - 0.5)
            yield _PETALS[number % 3].place(at, spin, view.width * (0.005 + 0.005 * pace), 1 - phase(t, 0.9, 1))


def shaken(pose: Pose, distance: float, t: float) -> Pose:
    """Rattled by a blow at the moment 0, and at rest again by 1."""
    force = (1 - t) ** 2 if 0 < t < 1 else 0
    return pose.moved(0, distance * force * math.sin(24 * t)).turned(7 * force * math.sin(17 * t))


def whip(size: ChariotSize, driver: Pose, aim: Point, t: float) -> list[Shape]:
    """The lash snakes out, cracks at its aim halfway through, and is drawn in again."""
    if not 0 < t < 1:
        return []
    side = math.copysign(1, driver.local(aim)[1])
    hand = driver.point(*resized((JOIN + car.HAND[0], side * 3), size))
    reach, slack = math.sin(math.pi * t), abs(1 - 2 * t) + 0.12
    along = Pose(*hand, math.degrees(math.atan2(aim[1] - hand[1], aim[0] - hand[0])))
    shares, length = [step / 14 for step in range(15)], math.dist(hand, aim) * reach
    lash = tuple(
        along.point(
            length * share,
            side * size.width * slack * reach * math.sin(math.pi * share) * math.cos(5 * share - 9 * t) / 2,
        )
        for share in shares
    )
    return [Line(lash, "#fff6e6bb", size.sideways(2)), Line(lash, LEATHER, size.sideways(1.1))]


def callout(
    words: str, colour: Colour, over: Point, clearance: float, view: Bounds, t: float, times: float = 1
) -> list[Shape]:
    """Words that rise over a point and stay within the view, at the same size however close that is."""
    if not 0 < t < 1:
        return []
    plate, size = _plate(words, colour), view.width / 50 * times
    room = view.grown(-size)
    half = min(size * (text_width(words, 10, "bold") / 20 + 0.5), room.width / 2)
    way = 1 if over[1] + clearance < room.top else -1
    start = min(max(over[0], room.left + half), room.right - half), over[1] + way * clearance
    at = between(start, (start[0], min(start[1] + way * size * 1.3, room.top)), slowing(phase(t, 0, 0.3)))
    return [plate.place(at, 0, size / 10, min(phase(t, 0, 0.08), 1 - phase(t, 0.9, 1)))]


@lru_cache(maxsize=32)
def _plate(words: str, colour: Colour) -> Figure:
    bounds = Bounds.centred((0, 0), text_width(words, 10, "bold") + 9, 14.5)
    return Figure(
        [
            box(bounds.moved((0.5, -0.9)), colours.SHADOW, radius=4.5),
            box(bounds, colour, colours.PARCHMENT, 0.7, 4.5),
            Text(words, (0, 0), 10, colours.ink_on(colour), font="bold"),
        ]
    )
