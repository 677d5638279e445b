"""The numerals of templates and seats, each in a single stroke, which a laser cutter can score."""

from auriga.geometry.pose import Pose
from auriga.scene.draw import arc, ellipse
from auriga.scene.shapes import Point

_STROKES: dict[int, tuple[Point, ...]] = {
    0: (*ellipse((0, 0), 0.3, 0.5), (0.3, 0)),
    1: ((-0.15, 0.32), (0.05, 0.5), (0.05, -0.5)),
    2: (*arc((0, 0.22), 0.28, 170, -40, 15), (-0.3, -0.5), (0.3, -0.5)),
    3: (*arc((0, 0.26), 0.24, 160, -90, 15), *arc((0, -0.24), 0.26, 90, -165, 15)[1:]),
    4: ((0.15, -0.5), (0.15, 0.5), (-0.32, -0.2), (0.32, -0.2)),
    5: ((0.25, 0.5), (-0.18, 0.5), *arc((0, -0.19), 0.31, 135, -150, 15)),
    6: ((0.12, 0.5), *arc((0, -0.21), 0.29, 150, 510, 15)),
    7: ((-0.3, 0.5), (0.3, 0.5), (-0.1, -0.5)),
    8: (*arc((0, 0.27), 0.23, -90, 270, 15), *arc((0, -0.23), 0.27, 90, -270, 15)[1:]),
    9: ((-0.12, -0.5), *arc((0, 0.21), 0.29, -30, 330, 15)),
}
"""One high, about the origin."""


def numeral(number: int, at: Pose, height: float) -> list[tuple[Point, ...]]:
    """A stroke for each digit, to be read along a heading."""
    digits = str(number)
    return [
        tuple(
            at.point((x + 0.7 * place - 0.35 * (len(digits) - 1)) * height, y * height) for x, y in _STROKES[int(digit)]
        )
        for place, digit in enumerate(digits)
    ]
