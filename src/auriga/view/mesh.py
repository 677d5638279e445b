"""Shapes cut into triangles. A vertex is x, y, its place u, v in the atlas, and red, green, blue, alpha."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, groupby
from typing import cast
from weakref import WeakKeyDictionary

import mapbox_earcut
import numpy as np
from numpy.typing import NDArray

from auriga.scene.colours import rgba
from auriga.scene.fonts import ALIGNED, BASELINE
from auriga.scene.regions import Region, moved, regions
from auriga.scene.shapes import Circle, Figure, Line, Placed, Polygon, Shape, Text
from auriga.view.atlas import Atlas

Vertices = NDArray[np.float32]
VERTEX_SIZE = 8
NOTHING: Vertices = np.zeros((0, VERTEX_SIZE), np.float32)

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
    corners = points[mapbox_earcut.triangulate_float64(points, ends)]
    filled = np.empty((len(corners), VERTEX_SIZE), np.float32)
    filled[:, :2] = corners
    filled[:, 2:] = (-1, -1, *rgba(region.colour))  # Outside the atlas: solid colour.
    return filled


def _placed(triangles: Vertices, placing: Placed) -> Vertices:
    result = triangles.copy()
    result[:, :2] = moved(triangles[:, :2], placing)
    if placing.opacity < 1:
        result[:, 7] *= placing.opacity
    return result


def _lettered(text: Text, placing: Placed, atlas: Atlas) -> Vertices:
    pixels = text.size * placing.scale
    if pixels < 2 or not text.text.strip():
        return NOTHING
    line = atlas.line(text.text, pixels, text.font)
    x, y = placing.point(text.at)
    left, down = -line.width * ALIGNED[text.align], -line.pixels * BASELINE
    quads = np.empty((len(line.corners), VERTEX_SIZE), np.float32)
    if (angle := (text.angle + placing.angle) % 360) == 0 and abs(pixels - line.pixels) <= 0.25:
        quads[:, :2] = line.corners + np.rint((x + left, y + down))  # Whole pixels keep it sharp.
    else:
        turned = _ANY.place((x, y), angle, pixels / line.pixels)
        quads[:, :2] = moved(line.corners + np.array((left, down)), turned)
    quads[:, 2:4] = line.texels
    *colour, alpha = rgba(text.colour)
    quads[:, 4:] = (*colour, alpha * placing.opacity)
    return quads
