"""The track being edited, and the changes that can be made to it."""

from dataclasses import dataclass, replace
from itertools import count

from auriga.core import values
from auriga.core.errors import BadInput
from auriga.core.i18n import _
from auriga.games.karts.board import pieces
from auriga.games.karts.board.pieces import ROWS, STANDARD, Cell, Piece
from auriga.games.karts.board.track import MOST_DRAWINGS, MOST_PIECES, Track
from auriga.games.karts.display.layout import TrackLayout
from auriga.scene.shapes import Bounds, Point


@dataclass(frozen=True, slots=True)
class Work:
    track: Track
    selected: int
    """The piece after which the next one is laid."""
    brush: str | None = None
    """The terrain to paint, while a piece is being drawn."""
    pointer: Point | None = None
    """Where a drag has got to."""


def spliced(work: Work, at: int, removed: int, *added: str) -> Work:
    names = work.track.pieces
    if at == 0 and removed and (names[0] == "start" or len(names) + len(added) == 1):
        raise BadInput(_("The starting grid stays: every track begins with it."))
    if len(names := (*names[:at], *added, *names[at + removed :])) > MOST_PIECES:
        raise BadInput(_("A track has at most {most} pieces.", most=MOST_PIECES))
    return Work(values.replace(work.track, pieces=names), max(at + len(added) - 1, 0))


def dragged(work: Work, to: Point, terrain: str) -> Work:
    """Paint each cell that the pointer has crossed since the last gesture, however fast it went."""
    layout, start = TrackLayout(work.track), work.pointer or to
    cells = (Cell(work.selected, row, lane) for row, lane in layout.pieces[work.selected].cells())
    for cell in cells:
        if _is_crossed(Bounds.around(layout.outline(cell)), start, to):
            work = painted(work, cell, terrain)
    return replace(work, pointer=to)


def _is_crossed(square: Bounds, start: Point, end: Point) -> bool:
    """Whether a line segment meets a square: their boxes overlap, and the corners are not all on one side of it."""
    overlap = Bounds.around((start, end)).within(square)
    sides = [(end[0] - start[0]) * (y - start[1]) - (end[1] - start[1]) * (x - start[0]) for x, y in square.corners]
    return overlap.width >= 0 and overlap.height >= 0 and min(sides) <= 0 <= max(sides)


def painted(work: Work, cell: Cell, terrain: str) -> Work:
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
        name = next(name for number in count(1) if (name := f"own_{number}") not in track.known_pieces)
        track = Track(
            track.name, values.put(track.pieces, work.selected, name), (*track.drawings, Piece(name, drawing))
        )
    else:
        drawings = values.put(track.drawings, track.drawings.index(piece), Piece(piece.name, drawing))
        track = values.replace(track, drawings=drawings)
    return replace(work, track=track)
