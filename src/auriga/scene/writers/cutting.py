"""Pieces as plain outlines in millimetres, for a laser cutter: red to cut, blue to score."""

from collections.abc import Iterable, Sequence
from xml.sax.saxutils import escape

from auriga.scene.display import Piece
from auriga.scene.printing.packing import pack
from auriga.scene.printing.paging import RULER
from auriga.scene.printing.parts import flattest, turned
from auriga.scene.printing.tiling import silhouette
from auriga.scene.shapes import Bounds, Point

BED = 620.0
"""The drawing's width, unless a piece needs more."""

_GAP, _MARGIN, _FOOT = 3.0, 5.0, 10.0
_CUT = 'fill="none" stroke="#ff0000" stroke-width="0.1"'
_SCORE = 'fill="none" stroke="#0000ff" stroke-width="0.1"'


def svg(pieces: Sequence[Piece], title: str) -> str:
    """Every copy of every piece, whole. Points are the drawing's own millimetres: nothing is transformed."""
    laid = []
    for piece in pieces:
        shape = silhouette(piece)
        angle = flattest(shape)
        laid += [(piece, angle, Bounds(*turned(shape, angle).bounds))] * piece.copies
    sizes = [(bounds.width, bounds.height) for _piece, _angle, bounds in laid]
    width = max(BED, *(across + 2 * _MARGIN for across, _down in sizes))
    endless = sum(max(size) + _GAP for size in sizes)
    spots = pack(sizes, Bounds(_MARGIN, -endless - _MARGIN, width - _MARGIN, -_MARGIN), _GAP)
    height = _FOOT + _MARGIN - min(spot.bounds.bottom for spot in spots)

    across, down = _number(width), _number(height)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{across}mm" height="{down}mm" viewBox="0 0 {across} {down}">',
        f"<title>{escape(title)}</title>",
    ]
    for (piece, angle, bounds), spot in zip(laid, spots, strict=True):
        at, turn = spot.placing(bounds)
        placed = piece.art.place(at, angle + turn)
        lines.append(f"<g><title>{escape(piece.name)}</title>")
        # Scores come first: a piece that has been cut out may shift.
        lines += (f'<path d="{_path(map(placed.point, line))}" {_SCORE}/>' for line in piece.scores)
        lines += (f'<path d="{_path(map(placed.point, line))}Z" {_CUT}/>' for line in piece.outlines)
        lines.append("</g>")
    left, right, base = _MARGIN, _MARGIN + RULER, _MARGIN - height
    ruler = _path([(left, base + 4), (left, base), (right, base), (right, base + 4)])
    return "\n".join([*lines, f'<g><title>{RULER} mm</title><path d="{ruler}" {_SCORE}/></g>', "</svg>\n"])


def _path(points: Iterable[Point]) -> str:
    return "M" + " L".join(f"{_number(x)},{_number(-y)}" for x, y in points)


def _number(value: float) -> str:
    return f"{round(value, 3) + 0:.10g}"
