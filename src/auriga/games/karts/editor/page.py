"""The track editor's two pages: one for laying pieces, and one for drawing on a piece."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache

from auriga.core.i18n import _
from auriga.games.karts.board import pieces
from auriga.games.karts.board.pieces import Cell, Piece
from auriga.games.karts.board.track import SYMBOLS, Track, closing_pieces, faults, is_closed
from auriga.games.karts.display import scenery, track_art
from auriga.games.karts.display.layout import HALF, TILE, TrackLayout, placed, square
from auriga.games.karts.display.stage import TERRAIN_TIPS
from auriga.games.karts.editor.work import Work
from auriga.scene import colours, draw
from auriga.scene.page import Block, Button, Heading, Label, Page, Row
from auriga.scene.palette import Swatch, palette
from auriga.scene.shapes import Area, Bounds, Figure, Scene, Shape


def laying_page(work: Work) -> Page:
    track = work.track
    layout, board = _laid_out(track)
    closed = is_closed(track)
    areas = [Area(("piece", n), square(tile).corners, layout.pieces[n].title) for n, tile in enumerate(layout.tiles)]
    if not closed and layout.exit[:2] not in layout.used:
        areas.append(Area("end", square(layout.exit).corners, _("The track goes on here.")))
    bounds = Bounds.around((*layout.bounds.corners, *square(layout.exit).grown(1).corners))
    # A short track is shown no larger than the oval, so that there is room to see where it will go.
    bounds = Bounds.centred(bounds.centre, max(bounds.width, 5.5 * TILE), max(bounds.height, 3 * TILE))
    scene = Scene(bounds, (board.place(), *_layout_marks(work, layout)), tuple(areas), track_art.GRASS)

    known_pieces = [each for each in track.known_pieces.values() if each.name != "start" or track.pieces[0] != "start"]
    tiles = palette([Swatch(("lay", each.name), _tile(each), tip=each.title) for each in known_pieces], carried=True)
    prompt = _(
        "Click a piece below to lay it after piece {number}, or drag it onto a piece to replace that.",
        number=work.selected,
    )
    page = Page(scene, prompt, _("The loop is closed."), "good", (tiles, _tools(work)), _summary(work))
    if closed:
        return page
    return replace(
        page, detail=_("The loop is open: lead the last piece into the back of the starting grid."), tone="bad"
    )


def drawing_page(work: Work) -> Page:
    layout, board = _laid_out(work.track)
    tile = square(layout.tiles[work.selected])
    cells = [Cell(work.selected, row, lane) for row, lane in layout.pieces[work.selected].cells()]
    areas = tuple(Area(("cell", cell), layout.outline(cell), grip=True) for cell in cells)
    shapes = (board.place(), draw.box(tile, None, colours.GOLD, 0.08))
    brushes = [Swatch(("brush", each), _cell(each), tip=_tip(each), selected=each == work.brush) for each in SYMBOLS]
    return Page(
        Scene(tile.grown(1), shapes, areas, track_art.GRASS),
        _("Pick a kind of cell below, and click or drag to paint. A right click makes a cell plain road."),
        _tip(work.brush or pieces.ROAD),
        controls=(palette(brushes), Row((Button(_("Back to the track"), "done", "escape", primary=True),))),
    )


@lru_cache(maxsize=4)
def _laid_out(track: Track) -> tuple[TrackLayout, Figure]:
    layout = TrackLayout(track)
    return layout, scenery.board(layout)


def _tools(work: Work) -> Row:
    piece = work.track.laid[work.selected]
    is_grid = piece.name == "start"
    fixed = _("The starting grid stays: every track begins with it.") if is_grid and work.selected == 0 else ""
    plain = _("Curves and the starting grid cannot be drawn on.") if piece.turn or is_grid else ""
    way = closing_pieces(work.track)
    no_way = "" if way else _("No free tiles lead back to the grid.") if way is None else _("The loop is closed.")
    return Row(
        (
            Button(_("Remove piece"), "remove", "backspace", why_not=fixed),
            Button(_("Draw on piece"), "draw", "d", _("Make it a piece of your own, cell by cell."), plain),
            Button(_("Close the loop"), "close", "c", _("Lay the shortest way back to the grid."), no_way),
        )
    )


def _summary(work: Work) -> tuple[Block, ...]:
    track, laid = work.track, work.track.laid
    blocks = (
        Heading(_("This track")),
        Label(_("Pieces: {count}", count=len(laid)), "muted"),
        Label(_("Cells a lap, by lane: {lengths}", lengths=", ".join(map(str, track.lane_lengths))), "muted"),
        Label(_("Selected: {number}, {name}", number=work.selected, name=laid[work.selected].title), "muted"),
    )
    if all(piece.name in track.pieces for piece in track.drawings):
        return blocks
    tip = _("Delete the pieces of your own that the track no longer has.")
    return *blocks, Row((Button(_("Delete unused pieces"), "delete_unused", "f", tip),))


def _layout_marks(work: Work, layout: TrackLayout) -> Iterator[Shape]:
    closed = is_closed(work.track)
    at_fault = {fault.piece for fault in faults(work.track) if fault.piece is not None and not fault.is_gap}
    for number in sorted(at_fault):
        yield draw.box(square(layout.tiles[number]), colours.faded(colours.DANGER, 0.35), colours.DANGER, 0.15)
    if not closed:
        yield draw.box(square(layout.exit).grown(-0.3), "#ffffff22", colours.PARCHMENT, 0.08, radius=0.5)
        yield placed(Figure(draw.arrow(((-HALF + 0.7, 0), (0.6, 0)), colours.PARCHMENT, 0.4)), layout.exit)
        yield from draw.arrow(((-HALF - 2.6, 0), (-HALF - 0.2, 0)), colours.GOLD, 0.4)
    yield draw.box(square(layout.tiles[work.selected]), None, colours.GOLD, 0.25, radius=0.3)


@lru_cache(maxsize=64)
def _tile(piece: Piece) -> Figure:
    lawn = draw.box(Bounds.centred((0, 0), 1, 1), track_art.GRASS)
    return Figure([lawn, track_art.piece_art(piece, 1).place(angle=90, scale=1 / TILE)])


@cache
def _cell(terrain: str) -> Figure:
    road = draw.box(Bounds.centred((0, 0), 1, 1), track_art.ASPHALT, radius=0.1)
    return Figure([road] if terrain == pieces.ROAD else [road, track_art.terrain_art(terrain).place(scale=0.8)])


def _tip(terrain: str) -> str:
    return _(TERRAIN_TIPS[terrain]) if terrain in TERRAIN_TIPS else _("Plain road.")
