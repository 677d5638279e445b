"""Shapes cut into triangles.

A vertex is 16 bytes: x and y as floats, its place in the atlas as two shorts, and red, green, blue and alpha. It is
held as four floats, since NumPy joins plain arrays much quicker than records.
"""

from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import accumulate, groupby
from typing import cast
from weakref import WeakKeyDictionary

import mapbox_earcut
import numpy as np
from numpy.typing import ArrayLike, NDArray

from auriga.scene.colours import rgba
from auriga.scene.fonts import ALIGNED, BASELINE
from auriga.scene.regions import Region, moved, regions
from auriga.scene.shapes import Circle, Figure, Line, Placed, Polygon, Shape, Text
from auriga.view.atlas import Atlas

Vertices = NDArray[np.float32]
NOTHING: Vertices = np.zeros((0, 4), np.float32)
_SOLID = -1
"""A place outside the atlas."""

_Run = Vertices | tuple[Text, Placed]

_prepared: WeakKeyDictionary[Figure, list[_Run]] = WeakKeyDictionary()
_ANY = Figure(())
"""For a placing that only moves things."""


def vertices(shape: Shape, placing: Placed, atlas: Atlas) -> Vertices:
    """A shape's triangles in pixels, once it is moved as `placing` says."""
    if isinstance(shape, Text):
        return _lettered(shape, placing, atlas)
    if not isinstance(shape, Placed):
        return _placed(_triangles(shape), placing)
    placing = shape.inside(placing)
    parts = [
        _lettered(run[0], run[1].inside(placing), atlas) if isinstance(run, tuple) else _placed(run, placing)
        for run in _runs(shape.figure)
    ]
    return parts[0] if len(parts) == 1 else np.concatenate([NOTHING, *parts])


def placing(at: tuple[float, float], scale: float) -> Placed:
    return _ANY.place(at, scale=scale)


def keep_only(figures: Collection[Figure]) -> None:
    """Let the triangles of all other figures go. They are cut again if they are ever shown again."""
    for figure in [each for each in _prepared if each not in figures]:
        del _prepared[figure]


def _runs(figure: Figure) -> list[_Run]:
    """A figure as few arrays as its texts allow: those wait until their size in pixels is known."""
    if (runs := _prepared.get(figure)) is None:
        runs = _prepared[figure] = []
        for is_text, group in groupby(_flattened(figure), lambda run: isinstance(run, tuple)):
            alike = list(group)
            runs += alike if is_text else [np.concatenate(cast(list[Vertices], alike))]
    return runs


def _flattened(figure: Figure) -> Iterator[_Run]:
    for shape in figure.shapes:
        if isinstance(shape, Text):
            yield shape, _ANY.place()
        elif isinstance(shape, Placed):
            for run in _runs(shape.figure):
                if isinstance(run, tuple):
                    yield run[0], run[1].inside(shape)
                else:
                    yield _placed(run, shape)
        else:
            yield _triangles(shape)


@lru_cache(maxsize=2048)
def _triangles(shape: Polygon | Circle | Line) -> Vertices:
    parts = [_filled(region) for region in regions(shape)]
    return parts[0] if len(parts) == 1 else np.concatenate([NOTHING, *parts])


def _filled(region: Region) -> Vertices:
    points = np.concatenate(region.rings)
    ends = np.array(list(accumulate(map(len, region.rings))), np.uint32)
    return _packed(points[mapbox_earcut.triangulate_float64(points, ends)], _SOLID, rgba(region.colour))


def _packed(corners: NDArray[np.floating], texels: ArrayLike, colour: tuple[int, ...]) -> Vertices:
    packed = np.empty((len(corners), 4), np.float32)
    packed[:, :2] = corners
    packed.view(np.int16)[:, 4:6] = texels
    packed.view(np.uint8)[:, 12:] = colour
    return packed


def _placed(triangles: Vertices, placing: Placed) -> Vertices:
    result = triangles.copy()
    result[:, :2] = moved(triangles[:, :2], placing)
    if placing.opacity < 1:
        alphas = result.view(np.uint8)[:, 15]
        alphas[:] = alphas * np.float32(max(placing.opacity, 0)) + 0.5
    return result


def _lettered(text: Text, placing: Placed, atlas: Atlas) -> Vertices:
    pixels = text.size * placing.scale
    if pixels < 2 or not text.text.strip():
        return NOTHING
    line = atlas.line(text.text, pixels, text.font)
    x, y = placing.point(text.at)
    left, down = -line.width * ALIGNED[text.align], -line.pixels * BASELINE
    if (angle := (text.angle + placing.angle) % 360) == 0 and abs(pixels - line.pixels) <= 0.25:
        corners = line.corners + np.rint((x + left, y + down))  # Whole pixels keep it sharp.
    else:
        turned = _ANY.place((x, y), angle, pixels / line.pixels)
        corners = moved(line.corners + np.array((left, down)), turned)
    *colour, alpha = rgba(text.colour)
    return _packed(corners, line.texels, (*colour, round(alpha * min(max(placing.opacity, 0), 1))))
