"""The pieces of a track."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product

from auriga.games.karts.board import pieces
from auriga.games.karts.board.pieces import LANES, ROWS, Piece
from auriga.games.karts.display.layout import TILE, TrackLayout, cell_patch, on_piece, patch, placed, stripe
from auriga.scene import colours
from auriga.scene.colours import faded, lighter
from auriga.scene.draw import box, ellipse, polar
from auriga.scene.shapes import Bounds, Circle, Figure, Line, Point, Polygon, Shape, Text

GRASS = "#3f7a45"
ASPHALT = "#5a5e68"
SAND = "#d2b782"
KERB = "#cf4536"
PAINT = "#f3f0e6"
CYAN = "#4fd0e0"
ORANGE = "#f59a2f"
VIOLET = "#8e5bd6"

_CELL = Bounds.centred((0, 0), 1, 1)
_BANDS = {2: "#6b6f7a", 4: "#62666f", 6: ASPHALT}
"""The road's colour by the length of its lane."""


def track(layout: TrackLayout) -> Iterator[Shape]:
    """Each piece on its tile, and its number on its kerb."""
    for piece, tile in zip(layout.pieces, layout.tiles, strict=True):
        yield placed(piece_art(piece, tile.heading), tile)
    for number, piece in enumerate(layout.pieces):
        at = layout.pose_at(number + 0.07, 5.72 if piece.turn >= 0 else 0.28).at
        yield Circle(at, 0.3, colours.INK)
        yield Text(str(number), at, 0.42 if number < 100 else 0.3, PAINT, font="bold")


@lru_cache(maxsize=256)
def piece_art(piece: Piece, heading: int = 0) -> Figure:
    """A piece entered from the west. Its lettering is upright once it is turned to this heading."""
    shapes = [*_road(piece)]
    for row, lane in piece.cells():
        if (terrain := piece.terrain(row, lane)) != pieces.ROAD:
            at = on_piece(piece, (row - 0.5) / ROWS, lane)
            angle = -90 * heading if terrain in pieces.QUESTION + pieces.GRID_PLACES else 0
            if terrain in pieces.GRID_PLACES:
                shapes.append(_grid_bracket().place(at))
            shapes.append(terrain_art(terrain).place(at, angle))
    return Figure(shapes)


def _road(piece: Piece) -> Iterator[Shape]:
    yield Polygon(patch(piece, 0, 1, 0.04, TILE - 0.04), SAND)
    for lane in LANES:
        yield Polygon(patch(piece, 0, 1, lane - 0.5, 5.5), _BANDS[piece.length(lane)])
    for edge, lane in ((0.36, 1), (5.64, 5)):
        blocks = 2 * piece.length(lane) + (4 if piece.turn and piece.length(lane) == ROWS else 0)
        for n in range(blocks):
            colour = PAINT if n % 2 else KERB
            yield Polygon(patch(piece, n / blocks, (n + 1) / blocks, edge - 0.14, edge + 0.14), colour)
    for row, lane in piece.cells():
        yield Polygon(cell_patch(piece, row, lane), None, "#868a94", 0.035)
    for lane in LANES[:-1]:
        if piece.length(lane) != piece.length(lane + 1):
            yield Line(stripe(piece, 0, 1, lane + 0.5), colours.GOLD, 0.1)


@cache
def terrain_art(terrain: str) -> Figure:
    """One cell, driven eastwards."""
    return Figure(_ART[terrain]() if terrain in _ART else [Text(terrain, (0, 0), 0.55, faded(PAINT, 0.7), font="bold")])


@cache
def _grid_bracket() -> Figure:
    return Figure([Line(((0.1, 0.38), (0.4, 0.38), (0.4, -0.38), (0.1, -0.38)), PAINT, 0.06)])


def _chevron(x: float, colour: str) -> Polygon:
    points = ((-0.2, 0.34), (0.02, 0.34), (0.26, 0), (0.02, -0.34), (-0.2, -0.34), (0.04, 0))
    return Polygon(tuple((x + across, up) for across, up in points), colour)


def _finish() -> Iterator[Shape]:
    for column, row in product(range(4), repeat=2):
        centre = (column / 4 - 0.375, row / 4 - 0.375)
        yield box(Bounds.centred(centre, 0.25, 0.25), PAINT if (column + row) % 2 else "#1d1d22")


def _checkpoint() -> Iterator[Shape]:
    yield box(_CELL, "#2c6f86", "#6fb4c4", 0.035)
    yield Polygon(((0.24, 0), (0, 0.24), (-0.24, 0), (0, -0.24)), CYAN)
    yield box(_CELL._replace(left=0.4), CYAN)


def _question() -> Iterator[Shape]:
    yield box(Bounds.centred((0.04, -0.05), 0.8, 0.8), colours.SHADOW, radius=0.16)
    yield box(_CELL.grown(-0.1), VIOLET, lighter(VIOLET, 0.6), 0.06, radius=0.16)
    yield Text("?", (0, 0), 0.78, PAINT, font="bold")


def _boost() -> Iterator[Shape]:
    yield box(Bounds(-0.5, -0.42, 0.5, 0.42), "#b9501a", "#e08a3c", 0.035)
    yield _chevron(-0.24, ORANGE)
    yield _chevron(0.18, "#ffe066")


def _blob(radii: tuple[float, ...], centre: Point = (0, 0)) -> tuple[Point, ...]:
    return tuple(polar(centre, radius, 360 * n / len(radii)) for n, radius in enumerate(radii))


def _oil() -> Iterator[Shape]:
    radii = (0.46, 0.45, 0.37, 0.33, 0.38, 0.44, 0.43, 0.35, 0.36, 0.44, 0.47, 0.42, 0.33, 0.32, 0.4, 0.44, 0.39, 0.41)
    yield Polygon(_blob(radii), "#131218")
    yield Polygon(ellipse((-0.06, 0.06), 0.22, 0.15), "#3b2f63")
    yield Polygon(ellipse((-0.1, 0.09), 0.11, 0.06), "#4f9a9c")
    yield Circle((0.38, -0.38), 0.06, "#131218")


def _rock() -> Iterator[Shape]:
    radii = (0.47, 0.42, 0.48, 0.4, 0.48, 0.43, 0.46)
    yield Polygon(_blob(radii, (0.04, -0.05)), "#00000060")
    yield Polygon(_blob(radii), "#94795c", "#40311f", 0.05)
    yield Polygon(_blob((0.25, 0.3, 0.24, 0.28, 0.22), (-0.06, 0.07)), "#c4aa88")


def _ramp() -> Iterator[Shape]:
    for n in range(5):
        yield box(_CELL._replace(left=n / 5 - 0.5), colours.mixed("#8a6230", "#e8c277", n / 4), "#5c3f1c", 0.03)
    yield _chevron(-0.02, "#5c3f1c")


def _hole() -> Iterator[Shape]:
    yield box(_CELL, "#0e1a2b", "#26374f", 0.035)
    yield Polygon(ellipse((0, 0), 0.32, 0.32), "#060b14")


def _landing() -> Iterator[Shape]:
    yield box(_CELL._replace(right=-0.18), "#f2cf3a")
    for low in (-0.5, 0):
        yield Polygon(((-0.5, low), (-0.18, low + 0.25), (-0.18, low + 0.5), (-0.5, low + 0.25)), "#1d1d22")


def _verge() -> Iterator[Shape]:
    yield box(_CELL, SAND, SAND, 0.04)
    for at, colour in zip(_CELL.grown(-0.27).corners, (KERB, PAINT, KERB, PAINT), strict=True):
        yield Circle(at, 0.21, "#24242a")
        yield Circle(at, 0.12, "#24242a", colour, 0.07)


_ART = {
    pieces.FINISH: _finish,
    pieces.CHECKPOINT: _checkpoint,
    pieces.QUESTION: _question,
    pieces.BOOST: _boost,
    pieces.OIL: _oil,
    pieces.ROCK: _rock,
    pieces.JUMP: _ramp,
    pieces.HOLE: _hole,
    pieces.LANDING: _landing,
    pieces.VERGE: _verge,
}
