"""The lap counter on the spina: a row of dolphins, one of which dives each time the leader completes a lap."""

from functools import cache, lru_cache

from auriga.games.chariots.display.arena_art import lap_counter
from auriga.games.chariots.display.models.sketching import smoothed
from auriga.games.chariots.state import Race
from auriga.geometry.arena.model import Arena
from auriga.scene import colours
from auriga.scene.motion import eased
from auriga.scene.shapes import Circle, Colour, Figure, Placed, Point, Polygon, Shape

_BODY = smoothed((
    (0.56, -0.1), (0.42, 0), (0.38, 0.12), (0.2, 0.22), (-0.05, 0.22), (-0.27, 0.1), (-0.42, -0.12), (-0.4, -0.2),
    (-0.24, -0.04), (-0.02, 0), (0.22, -0.04), (0.38, -0.09), (0.54, -0.15),
))  # fmt: skip
_BELLY = smoothed(((0.42, -0.07), (0.2, 0.07), (-0.05, 0.08), (-0.26, -0.02), (-0.02, 0.01), (0.22, -0.03)))
_FINS = (
    ((0.1, 0.19), (-0.02, 0.33), (-0.14, 0.36), (-0.1, 0.16)),
    ((0.2, 0), (0.1, -0.17), (0.03, -0.19), (0.06, 0.02)),
    ((-0.38, -0.1), (-0.56, -0.2), (-0.58, -0.27), (-0.42, -0.23), (-0.33, -0.38), (-0.3, -0.3)),
)
_LEAPING, _DIVING = 18, -72
_GILT, _DULL = "#f2c24e", "#2f6470"


def laps_counted(arena: Arena, race: Race) -> int:
    return min(max(0, *(chariot.laps for chariot in race.chariots)), arena.laps)


def dolphins(arena: Arena, laps: float) -> list[Shape]:
    """Those of the laps to come leap, in gold. With part of a lap, one is on its way down."""
    drawn: list[Shape] = []
    for number, (at, size) in enumerate(perches(arena)):
        turned = eased(min(max(laps - number, 0), 1))
        angle = _LEAPING + (_DIVING - _LEAPING) * turned
        drawn.append(Placed(_dolphin(_DULL if turned == 1 else _GILT), at, angle, size * (1 - 0.3 * turned)))
    return drawn


@lru_cache(maxsize=8)
def perches(arena: Arena) -> tuple[tuple[Point, float], ...]:
    """Each dolphin's place and length."""
    pose, length, width = lap_counter(arena)
    step = min(length / arena.laps, 3 * width)
    size = min(step * 0.92, 2 * width)
    return tuple((pose.point(step * (number - (arena.laps - 1) / 2)), size) for number in range(arena.laps) if size > 0)


@cache
def _dolphin(colour: Colour) -> Figure:
    edge = colours.darker(colour, 0.6)
    return Figure(
        [
            *(Polygon(fin, colours.darker(colour, 0.18), edge, 0.018) for fin in _FINS),
            Polygon(_BODY, colour, edge, 0.02),
            Polygon(_BELLY, colours.lighter(colour, 0.5)),
            Circle((0.33, 0.05), 0.022, edge),
        ]
    )
