"""Laying pieces out on paper at true scale, with a ruler on every page."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from auriga.core.i18n import _
from auriga.scene import draw
from auriga.scene.display import Piece
from auriga.scene.fonts import shortened, size_to_fit
from auriga.scene.printing.nesting import nested
from auriga.scene.printing.packing import pack
from auriga.scene.printing.tiling import BLACK, GREY, Patch, tiled
from auriga.scene.shapes import Bounds, Figure, Line, Shape, Text

MARGIN = 10.0
"""What a printer may not reach."""
RULER = 100

_FOOT, _GAP = 12.0, 1.5


class Sheet(NamedTuple):
    """One printed page, in millimetres from its bottom left corner."""

    size: tuple[float, float]
    patches: tuple[Patch, ...]


def room_on(paper: tuple[float, float]) -> Bounds:
    """What the margins and the foot leave of a page."""
    return Bounds(MARGIN, MARGIN + _FOOT, paper[0] - MARGIN, paper[1] - MARGIN)


def pages(
    pieces: Sequence[Piece], paper: tuple[float, float], title: str, booklet: Sequence[Figure] = ()
) -> list[Sheet]:
    """The booklet, and then every copy of every piece. Raises `BadInput` if there would be too many pages."""
    room = room_on(paper)
    tiles = nested(tiled(pieces, room), room, _GAP)
    spots = pack([(tile.bounds.width, tile.bounds.height) for tile in tiles], room, _GAP)
    laid = [[Patch(page.place())] for page in booklet]
    laid += ([] for _page in range(max(spot.sheet for spot in spots) + 1))
    for tile, spot in zip(tiles, spots, strict=True):
        laid[len(booklet) + spot.sheet] += tile.moved(*spot.placing(tile.bounds)).patches
    joined = {len(booklet) + spot.sheet for tile, spot in zip(tiles, spots, strict=True) if tile.is_part}
    return [
        Sheet(paper, (*patches, Patch(Figure(_foot(paper[0], title, page + 1, len(laid), page in joined)).place())))
        for page, patches in enumerate(laid)
    ]


def _foot(width: float, title: str, number: int, total: int, has_joints: bool) -> Iterator[Shape]:
    base = MARGIN + 4
    yield Line(((MARGIN, base), (MARGIN + RULER, base)), BLACK, 0.2)
    for mark in range(RULER + 1):
        height = 4 if mark % 10 == 0 else 2.8 if mark % 5 == 0 else 1.6
        yield Line(((MARGIN + mark, base), (MARGIN + mark, base + height)), BLACK, 0.12)
        if mark % 10 == 0:
            yield Text(str(mark), (MARGIN + mark, base + 5.6), 2.2, BLACK)
    check = _("This ruler must measure 100 mm. If it does not, print at 100% (actual size).")
    yield Text(check, (MARGIN, base - 2.6), size_to_fit(check, RULER, 2.6), GREY, "left")
    right, room = width - MARGIN, width - 2 * MARGIN - RULER - 8
    place = f" · {number}/{total}"
    yield Text(shortened(title, room - 16, 3.2, "bold") + place, (right, base + 5), 3.2, BLACK, "right", "bold")
    if has_joints:
        advice = _("To join: cut one part on its dashed line, and glue it over the pale flap with the same number.")
        yield from draw.paragraph(advice, Bounds(right - room, MARGIN - 0.5, right, base + 2.4), 2.6, GREY, "right")
