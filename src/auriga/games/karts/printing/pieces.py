"""The physical set: the track's tiles, the cards, the karts, the marshal's sheet and a plan of the track."""

from collections import Counter
from collections.abc import Iterator

from auriga.core.i18n import _
from auriga.games.karts.display import card_art, kart_art, track_art
from auriga.games.karts.display.layout import TILE, TrackLayout
from auriga.games.karts.game import Karts
from auriga.games.karts.rules.cards import CARDS, title
from auriga.scene import colours, draw
from auriga.scene.display import Piece
from auriga.scene.fonts import shortened, wrapped
from auriga.scene.shapes import Bounds, Circle, Figure, Shape, Text

CELL_MM = 30
"""A tile is then 180 mm square, which fits both A4 and US Letter."""

_SHEET = Bounds(0, 0, 180, 150)
_PLAN = Bounds(0, 0, 180, 70)
_COUNTER = Bounds.centred((0, 0), 22, 18)
"""It fits the shortest cell, in the inner band of a curve."""
_MOST_LAPS = 9


def pieces(game: Karts) -> Iterator[Piece]:
    tile = Bounds.centred((0, 0), TILE * CELL_MM, TILE * CELL_MM)
    for piece, copies in Counter(game.circuit.pieces).items():
        art = Figure([draw.box(tile, track_art.GRASS), track_art.piece_art(piece, 1).place(angle=90, scale=CELL_MM),
                      *_arrow(piece.turn)])  # fmt: skip
        yield Piece(piece.title, art, (tile.corners,), copies)
    for name, card in CARDS.items():
        yield Piece(title(name), card_art.face(name), (draw.rounded(draw.CARD, 5),), card.count)
    for seat in range(len(game.seats)):
        shapes: list[Shape] = [draw.box(_COUNTER, colours.PARCHMENT, radius=3), kart_art.body(seat).place(scale=20)]
        art = Figure([*shapes, draw.badge(seat).place(scale=10)])
        yield Piece(_("Kart {number}", number=seat + 1), art, (draw.rounded(_COUNTER, 3),))
    yield Piece(_("Marshal's sheet"), Figure(_marshals_sheet(game)), (_SHEET.corners,))
    yield Piece(_("Plan of the track"), Figure(_plan(game)), (_PLAN.corners,))


def _plan(game: Karts) -> Iterator[Shape]:
    """How the tiles go together."""
    layout = TrackLayout(game.board)
    origin, scale = layout.bounds.fitted_into(_PLAN._replace(top=_PLAN.top - 10))
    yield draw.box(_PLAN, colours.WHITE)
    yield Text(_("Plan of the track"), (6, _PLAN.top - 7), 6, colours.INK, "left", "title")
    yield Figure(track_art.track(layout)).place(origin, scale=scale)


def _arrow(turn: int) -> list[Shape]:
    """Shows on the verge which way a tile is driven: a curve could be laid either way round."""
    x = (-1 if turn < 0 else 1) * (TILE / 2 - 0.12) * CELL_MM
    return draw.arrow(((x, -87), (x - 0.8 * turn, -75)), colours.INK, 1.3)


def _marshals_sheet(game: Karts) -> Iterator[Shape]:
    ink, seats = colours.INK, len(game.seats)
    yield draw.box(_SHEET, colours.WHITE)
    yield Text(_("Marshal's sheet"), (6, 140), 8, ink, "left", "title")
    yield Text(shortened(game.board_name, 60, 5), (174, 140), 5, ink, "right")
    columns = ((_("Driver"), 6, 56), (_("Grid place"), 56, 74), (_("Laps"), 74, 132), (_("Missed turns"), 132, 174))
    for heading, left, right in columns:
        lines = wrapped(heading, right - left - 1, 3.8, "bold")
        for n, line in enumerate(reversed(lines)):
            yield Text(line, ((left + right) / 2, 127 + 4.2 * n), 3.8, ink, font="bold")
        yield from (draw.box(Bounds(left, 111 - 13 * n, right, 124 - 13 * n), None, ink, 0.3) for n in range(seats))
    for seat in range(seats):
        y = 117.5 - 13 * seat
        yield draw.badge(seat).place((12, y), scale=8)
        for lap in range(1, _MOST_LAPS + 1):
            yield Circle((72 + 6.2 * lap, y), 2.6, None, colours.MUTED, 0.3)
            yield Text(str(lap), (72 + 6.2 * lap, y), 3.2, colours.EDGE)
    note = _(
        "Tick a lap as a kart begins it, and rub it out if the kart is sent back to the finish line. "
        "Make a stroke for each turn that it must miss, and cross one out as it is paid."
    )
    yield from draw.paragraph(note, Bounds(6, 3, 174, 17), 3.8, ink, "left")
