"""Laying a track piece by piece, and drawing pieces of one's own."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import count

from auriga.core import values
from auriga.core.errors import BadInput
from auriga.core.i18n import N_, _
from auriga.games.karts import pieces, track_file
from auriga.games.karts.display import scenery, track_art
from auriga.games.karts.display.ground import HALF, TILE, Ground, placed, square
from auriga.games.karts.display.stage import TERRAIN_TIPS
from auriga.games.karts.pieces import ROWS, STANDARD, Cell, Piece
from auriga.games.karts.track import MOST_DRAWINGS, MOST_PIECES, SYMBOLS, Track, faults, is_closed, way_home
from auriga.scene import colours, draw
from auriga.scene.gestures import Click, Drop, Gesture
from auriga.scene.page import Block, Button, Heading, Label, Page, Picture, Row
from auriga.scene.shapes import Area, Bounds, Figure, Scene, Shape
from auriga.scene.workbench import Editor

_PALETTE_HEIGHT = 54
_PLAIN_ROAD = N_("Plain road.")


@dataclass(frozen=True, slots=True)
class Work:
    track: Track
    selected: int
    """The piece after which the next one is laid."""
    brush: str | None = None
    """The terrain in hand while a piece is being drawn."""


class TrackEditor(Editor[Track, Work]):
    def start(self, board: Track) -> Work:
        return Work(board, len(board.pieces) - 1)

    def result(self, work: Work) -> Track:
        return work.track

    def faults(self, board: Track) -> list[str]:
        return [fault.reason[0].upper() + fault.reason[1:] for fault in faults(board)]

    def text(self, board: Track, original: str) -> str:
        return track_file.write(board, original)

    def page(self, work: Work) -> Page:
        return _laying_page(work) if work.brush is None else _drawing_page(work)

    def react(self, work: Work, gesture: Gesture) -> Work | None:
        last = len(work.track.pieces) - 1
        match gesture:
            case Click(("lay", str(name))):
                return _spliced(work, work.selected + 1, 0, name)
            case Drop(("lay", str(name)), ("piece", int(number))):
                return _spliced(work, number, 1, name)
            case Drop(("lay", str(name)), "end"):
                return _spliced(work, last + 1, 0, name)
            case Click(("piece", int(number)), secondary=secondary):
                return _spliced(work, number, 1) if secondary else replace(work, selected=number)
            case Click("end"):
                return replace(work, selected=last)
            case Click("remove"):
                return _spliced(work, work.selected, 1)
            case Click("clear"):
                return Work(values.replace(work.track, pieces=("start",)), 0)
            case Click("close") if names := way_home(work.track):
                return _spliced(work, last + 1, 0, *names)
            case Click("forget"):
                used = tuple(piece for piece in work.track.drawings if piece.name in work.track.pieces)
                return replace(work, track=values.replace(work.track, drawings=used))
            case Click("draw"):
                return replace(work, brush=pieces.OIL)
            case Click("done"):
                return replace(work, brush=None)
            case Click(("brush", str(terrain))):
                return replace(work, brush=terrain)
            case Click(("cell", Cell() as cell), secondary=secondary) if work.brush:
                return _painted(work, cell, pieces.ROAD if secondary else work.brush)
        return None


def _spliced(work: Work, at: int, removed: int, *added: str) -> Work:
    names = work.track.pieces
    if at == 0 and removed and (names[0] == "start" or len(names) + len(added) == 1):
        raise BadInput(_("The starting grid stays: every track begins with it."))
    if len(names := (*names[:at], *added, *names[at + removed :])) > MOST_PIECES:
        raise BadInput(_("A track has at most {most} pieces.", most=MOST_PIECES))
    return Work(values.replace(work.track, pieces=names), max(at + len(added) - 1, 0))


def _painted(work: Work, cell: Cell, terrain: str) -> Work:
    """Paint a cell. A standard piece, or one that is laid more than once, first becomes a new piece of its own."""
    track, piece = work.track, work.track.laid[work.selected]
    row = piece.drawing[ROWS - cell.row]
    if terrain == pieces.CHECKPOINT:
        row = "".join(each if each in (pieces.ROCK, pieces.VERGE) else terrain for each in row)
    row = row[: cell.lane - 1] + terrain + row[cell.lane :]
    if terrain not in (pieces.CHECKPOINT, pieces.ROCK, pieces.VERGE):
        row = row.replace(pieces.CHECKPOINT, pieces.ROAD)  # A line is whole, or it is gone.
    if (drawing := values.put(piece.drawing, ROWS - cell.row, row)) == piece.drawing:
        return work
    if piece.name in STANDARD or track.pieces.count(piece.name) > 1:
        if len(track.drawings) >= MOST_DRAWINGS:
            raise BadInput(_("A track has at most {most} pieces of its own.", most=MOST_DRAWINGS))
        name = next(name for number in count(1) if (name := f"own_{number}") not in track.kit)
        track = Track(
            track.name, values.put(track.pieces, work.selected, name), (*track.drawings, Piece(name, drawing))
        )
    else:
        drawings = values.put(track.drawings, track.drawings.index(piece), Piece(piece.name, drawing))
        track = values.replace(track, drawings=drawings)
    return replace(work, track=track)


@lru_cache(maxsize=4)
def _laid_out(track: Track) -> tuple[Ground, Figure]:
    ground = Ground(track)
    return ground, scenery.board(ground)


def _laying_page(work: Work) -> Page:
    track = work.track
    ground, board = _laid_out(track)
    closed = is_closed(track)
    areas = [Area(("piece", n), square(tile).corners, ground.pieces[n].title) for n, tile in enumerate(ground.tiles)]
    if not closed and ground.exit[:2] not in ground.used:
        areas.append(Area("end", square(ground.exit).corners, _("The track goes on here.")))
    bounds = Bounds.around((*ground.bounds.corners, *square(ground.exit).grown(1).corners))
    # A short track is shown no larger than the oval, so that there is room to see where it will go.
    bounds = Bounds.centred(bounds.centre, max(bounds.width, 5.5 * TILE), max(bounds.height, 3 * TILE))
    scene = Scene(bounds, (board.place(), *_layout_marks(work, ground)), tuple(areas), track_art.GRASS)

    kit = [each for each in track.kit.values() if each.name != "start" or track.pieces[0] != "start"]
    palette = _palette([(("lay", each.name), _tile(each), each.title) for each in kit], carried=True)
    prompt = _(
        "Click a piece below to lay it after piece {number}, or drag it onto a piece to replace that.",
        number=work.selected,
    )
    page = Page(scene, prompt, _("The loop is closed."), "good", (palette, _tools(work)), _summary(work))
    if closed:
        return page
    return replace(
        page, detail=_("The loop is open: lead the last piece into the back of the starting grid."), tone="bad"
    )


def _tools(work: Work) -> Row:
    piece = work.track.laid[work.selected]
    is_grid = piece.name == "start"
    fixed = _("The starting grid stays: every track begins with it.") if is_grid and work.selected == 0 else ""
    plain = _("Curves and the starting grid cannot be drawn on.") if piece.turn or is_grid else ""
    way = way_home(work.track)
    no_way = "" if way else _("No free tiles lead back to the grid.") if way is None else _("The loop is closed.")
    return Row(
        (
            Button(_("Remove piece"), "remove", "backspace", why_not=fixed),
            Button(_("Draw on piece"), "draw", "d", _("Make it a piece of your own, cell by cell."), plain),
            Button(_("Close the loop"), "close", "c", _("Lay the shortest way back to the grid."), no_way),
            Button(_("Start afresh"), "clear", "n", _("Remove every piece but the starting grid.")),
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
    tip = _("Drop the pieces of your own that the track no longer has.")
    return *blocks, Row((Button(_("Forget unused pieces"), "forget", "f", tip),))


def _layout_marks(work: Work, ground: Ground) -> Iterator[Shape]:
    closed = is_closed(work.track)
    at_fault = {fault.piece for fault in faults(work.track) if fault.piece is not None and not fault.is_gap}
    for number in sorted(at_fault):
        yield draw.box(square(ground.tiles[number]), colours.faded(colours.DANGER, 0.35), colours.DANGER, 0.15)
    if not closed:
        yield draw.box(square(ground.exit).grown(-0.3), "#ffffff22", colours.PARCHMENT, 0.08, radius=0.5)
        yield placed(Figure(draw.arrow(((-HALF + 0.7, 0), (0.6, 0)), colours.PARCHMENT, 0.4)), ground.exit)
        yield from draw.arrow(((-HALF - 2.6, 0), (-HALF - 0.2, 0)), colours.GOLD, 0.4)
    yield draw.box(square(ground.tiles[work.selected]), None, colours.GOLD, 0.25, radius=0.3)


def _drawing_page(work: Work) -> Page:
    ground, board = _laid_out(work.track)
    tile = square(ground.tiles[work.selected])
    cells = [Cell(work.selected, row, lane) for row, lane in ground.pieces[work.selected].cells()]
    areas = tuple(Area(("cell", cell), ground.outline(cell)) for cell in cells)
    shapes = (board.place(), draw.box(tile, None, colours.GOLD, 0.08))
    brushes = [
        (("brush", each), _swatch(each, each == work.brush), _(TERRAIN_TIPS.get(each, _PLAIN_ROAD))) for each in SYMBOLS
    ]
    return Page(
        Scene(tile.grown(1), shapes, areas, track_art.GRASS),
        _("Pick a kind of cell below, and click cells to paint them. A right click makes one plain road."),
        _(TERRAIN_TIPS.get(work.brush or "", _PLAIN_ROAD)),
        controls=(_palette(brushes), Row((Button(_("Back to the track"), "done", "escape", primary=True),))),
    )


def _palette(items: list[tuple[tuple[str, str], Figure, str]], carried: bool = False) -> Picture:
    """Things 1 across, side by side from the left, in the units of the layout."""
    size, pitch = _PALETTE_HEIGHT, _PALETTE_HEIGHT + 8
    places = [Bounds(n * pitch, 0, n * pitch + size, size) for n in range(len(items))]
    shapes = tuple(
        art.place(place.centre, scale=size) for (_target, art, _tip), place in zip(items, places, strict=True)
    )
    areas = tuple(
        Area(target, place.corners, tip, carry=Figure([shape.figure.place(scale=size)]) if carried else None)
        for (target, _art, tip), place, shape in zip(items, places, shapes, strict=True)
    )
    return Picture(Scene(Bounds(0, 0, max(930, pitch * len(items)), size), shapes, areas), size)


@lru_cache(maxsize=64)
def _tile(piece: Piece) -> Figure:
    lawn = draw.box(Bounds.centred((0, 0), 1, 1), track_art.GRASS)
    return Figure([lawn, track_art.piece_art(piece, 1).place(angle=90, scale=1 / TILE)])


@lru_cache(maxsize=32)
def _swatch(terrain: str, selected: bool) -> Figure:
    frame = draw.box(
        Bounds.centred((0, 0), 0.94, 0.94), track_art.ASPHALT, colours.GOLD if selected else None, 0.1, 0.1
    )
    return Figure([frame] if terrain == pieces.ROAD else [frame, track_art.terrain_art(terrain).place(scale=0.74)])
