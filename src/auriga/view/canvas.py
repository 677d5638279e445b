"""Layers as triangles: all the work of painting that needs no OpenGL."""

from collections.abc import Sequence
from typing import NamedTuple

from auriga.scene.shapes import Placed, Shape
from auriga.ui.layout.layers import Layer
from auriga.view import mesh
from auriga.view.atlas import Atlas, AtlasFull


class DrawCall(NamedTuple):
    """So many vertices, clipped to a rectangle of pixels."""

    vertices: int
    clip: tuple[int, int, int, int]


class Composition(NamedTuple):
    parts: list[mesh.Vertices]
    """A part that stands as it did in the last frame is the very same array."""
    calls: list[DrawCall]


class Canvas:
    def __init__(self, atlas: Atlas) -> None:
        self.atlas = atlas
        self._kept: dict[tuple[Shape, Placed], mesh.Vertices] = {}

    def compose(self, layers: Sequence[Layer], scale: float) -> Composition:
        """`scale` is the pixels in one of the screen's units."""
        self.atlas.coarseness = 1
        tries = 0
        while True:
            try:
                return self._compose(layers, scale)
            except AtlasFull:
                self.atlas.clear()
                self.atlas.coarseness = 2**tries
                self._kept, tries = {}, tries + 1

    def forget_the_rest(self) -> None:
        """Keep the triangles of no figure but those of the last frame."""
        mesh.keep_only({shape.figure for shape, _placing in self._kept if isinstance(shape, Placed)})

    def _compose(self, layers: Sequence[Layer], scale: float) -> Composition:
        kept, parts, calls = {}, [], []
        for layer in layers:
            left, bottom, right, top = (round(edge * scale) for edge in layer.clip)
            if right <= left or top <= bottom:
                continue
            placing = mesh.placing((layer.origin[0] * scale, layer.origin[1] * scale), layer.scale * scale)
            count = 0
            for shape in layer.shapes:
                if (vertices := self._kept.get((shape, placing))) is None:
                    vertices = mesh.vertices(shape, placing, self.atlas)
                kept[shape, placing] = vertices
                parts.append(vertices)
                count += len(vertices)
            calls.append(DrawCall(count, (left, bottom, right - left, top - bottom)))
        self._kept = kept
        return Composition(parts, calls)
