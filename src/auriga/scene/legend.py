"""A legend as the window draws it."""

from collections.abc import Iterator

from auriga.scene import colours
from auriga.scene.draw import paragraph
from auriga.scene.page import Legend, Picture
from auriga.scene.shapes import Bounds, Figure, Scene

_ROW = Bounds(0, -20, 750, 20)
_GAP = 10


def rows_of(legend: Legend) -> Iterator[Picture]:
    entries, columns = legend.entries, legend.columns
    width = _ROW.width / columns
    for first in range(0, len(entries), columns):
        row = entries[first : first + columns]
        shapes = [_entry(art, text, width).place((n * width, 0)) for n, (art, text) in enumerate(row)]
        yield Picture(Scene(_ROW, tuple(shapes)), _ROW.height)


def _entry(art: Figure, text: str, width: float) -> Figure:
    size = _ROW.height
    lines = paragraph(text, Bounds(size + _GAP, _ROW.bottom, width - _GAP, _ROW.top), 14.5, colours.PARCHMENT, "left")
    middle = (lines[0].at[1] + lines[-1].at[1]) / 2
    return Figure([art.place((size / 2, 0), scale=size), Figure(lines).place((0, -middle))])
