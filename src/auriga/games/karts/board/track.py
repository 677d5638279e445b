"""A track as a list of pieces: where each one lies, and what makes the list valid (K4)."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from auriga.core.errors import quoted, suggestion
from auriga.core.files import parsers
from auriga.core.i18n import N_, _
from auriga.core.values import Value
from auriga.games.karts.board import pieces
from auriga.games.karts.board.pieces import LANES, ROWS, STANDARD, Piece, dead_ends

MOST_PIECES = 200
MOST_DRAWINGS = 20
SYMBOLS = ".C?^~#JOLx"
"""What a track's own pieces may be drawn with."""

_EAST = 0
_HEADINGS = (N_("heading east"), N_("heading north"), N_("heading west"), N_("heading south"))
_OFFSETS = ((1, 0), (0, 1), (-1, 0), (0, -1))


class Track(Value, frozen=True):
    name: str
    pieces: tuple[str, ...]
    drawings: tuple[Piece, ...] = ()
    """The track's own pieces."""

    @property
    def known_pieces(self) -> dict[str, Piece]:
        """Every piece that it may use."""
        return STANDARD | {piece.name: piece for piece in self.drawings}

    @property
    def laid(self) -> list[Piece]:
        known_pieces = self.known_pieces
        return [known_pieces[name] for name in self.pieces]

    @property
    def lane_lengths(self) -> list[int]:
        """The cells of one lap in each lane."""
        return [sum(piece.length(lane) for piece in self.laid) for lane in LANES]


class Tile(NamedTuple):
    """Where a piece lies, and the heading on which it is entered, in quarter turns from east."""

    x: int
    y: int
    heading: int

    def onward(self, turn: int) -> "Tile":
        """The tile that a piece here leads into, if it makes so many quarter turns to the left."""
        heading = (self.heading + turn) % 4
        return Tile(self.x + _OFFSETS[heading][0], self.y + _OFFSETS[heading][1], heading)


class Fault(NamedTuple):
    reason: str
    piece: int | None = None
    """The place in the list of the piece at fault."""
    drawing: str | None = None
    row: int = 0
    """The row of the drawing; 0 for all of it."""
    is_gap: bool = False
    """The piece has no fault, but the track stops at it."""


def tiles(laid: Sequence[Piece]) -> list[Tile]:
    """K4: the tile of each piece, and lastly the one that the last piece leads into."""
    found = [Tile(0, 0, _EAST)]
    for piece in laid:
        found.append(found[-1].onward(piece.turn))
    return found


def is_closed(track: Track) -> bool:
    """K4.3"""
    return bool(track.pieces) and tiles(track.laid)[-1] == Tile(0, 0, _EAST)


def closing_pieces(track: Track) -> tuple[str, ...] | None:
    """The fewest plain pieces that close the loop; None if no free tiles lead back."""
    *places, exit_tile = tiles(track.laid)
    taken = {tile[:2] for tile in places}
    xs, ys = (range(min(axis) - 1, max(axis) + 2) for axis in zip(*taken, strict=True))
    ways: deque[tuple[Tile, tuple[str, ...]]] = deque([(exit_tile, ())])
    while ways:
        tile, names = ways.popleft()
        if tile == Tile(0, 0, _EAST):
            return names
        if tile[:2] not in taken and tile.x in xs and tile.y in ys:
            taken.add(tile[:2])
            ways += [(tile.onward(STANDARD[name].turn), (*names, name)) for name in ("straight", "left", "right")]
    return None


def faults(track: Track) -> list[Fault]:
    """All that keeps a track from being raced."""
    return format_faults(track) or [*_layout_faults(track), *_drawing_faults(track)]


def format_faults(track: Track) -> list[Fault]:
    """The faults that keep a track from even being laid out."""
    if not 0 < len(track.pieces) <= MOST_PIECES or len(track.drawings) > MOST_DRAWINGS:
        limits = {"pieces": MOST_PIECES, "drawings": MOST_DRAWINGS}
        return [Fault(_("a track has 1 to {pieces} pieces, and at most {drawings} drawings.", **limits), 0)]
    found = [
        Fault(reason, None, piece.name, row)
        for piece in track.drawings
        for reason, row in _drawing_format_faults(piece)
    ]
    known_pieces = track.known_pieces
    for number, name in enumerate(track.pieces):
        if name not in known_pieces:
            words = {"number": number, "name": quoted(name), "hint": suggestion(name, known_pieces)}
            found.append(Fault(_("piece {number}, {name}, is not known. {hint}", **words), number))
    return found


def _drawing_format_faults(piece: Piece) -> Iterator[tuple[str, int]]:
    if piece.name in STANDARD:
        yield _("a standard piece has this name; choose another."), 0
    if not (0 < len(piece.name) <= parsers.MOST_LETTERS and parsers.is_printable(piece.name)):
        yield _("a piece's name needs 1 to {most} letters that can be printed.", most=parsers.MOST_LETTERS), 0
    if len(piece.drawing) != ROWS:
        yield _("a piece needs 6 rows, and this one has {count}.", count=len(piece.drawing)), 0
        return
    for row, text in zip(range(ROWS, 0, -1), piece.drawing, strict=True):
        if len(text) != len(LANES):
            yield _("a row needs 5 cells, and {row} has {count}.", row=quoted(text), count=len(text)), row
        elif set(text) & set(pieces.FINISH + pieces.GRID_PLACES):
            yield _("only 'start' may have a finish line or grid places (K4.1); draw road, '.', here."), row
        elif unknown := [symbol for symbol in text if symbol not in SYMBOLS]:
            words = {"symbol": quoted(unknown[0]), "symbols": " ".join(SYMBOLS)}
            yield _("{symbol} is not a kind of cell. Draw with: {symbols}", **words), row


def _layout_faults(track: Track) -> Iterator[Fault]:
    *places, exit_tile = tiles(track.laid)
    first_on: dict[tuple[int, int], int] = {}
    for number, (name, (x, y, _heading)) in enumerate(zip(track.pieces, places, strict=True)):
        words = {"number": number, "name": quoted(name), "x": x, "y": y, "other": first_on.setdefault((x, y), number)}
        if number == 0 and name != "start":
            yield Fault(_("piece 0 is {name}, but a track begins with 'start' (K4.1).", name=quoted(name)), 0)
        if number > 0 and name == "start":
            yield Fault(_("piece {number} is a second 'start' (K4.1); make it a 'straight'.", **words), number)
        if words["other"] != number:
            reason = _("piece {number}, {name}, lies on tile ({x}, {y}), as piece {other} does (K4.2).", **words)
            yield Fault(reason, number)
    if not is_closed(track):
        words |= {"x": exit_tile.x, "y": exit_tile.y, "heading": _(_HEADINGS[exit_tile.heading])}
        reason = _(
            "the loop is open (K4.3): piece {number}, {name}, leads into tile ({x}, {y}) {heading}, "
            "and the last piece must lead into (0, 0) heading east.",
            **words,
        )
        yield Fault(reason, len(places) - 1, is_gap=True)


def _drawing_faults(track: Track) -> Iterator[Fault]:
    for piece in track.drawings:
        number = track.pieces.index(piece.name) if piece.name in track.pieces else None
        for reason, row in _obstructions(piece):
            if number is not None:
                reason = _("piece {number}, {name}: {reason}", number=number, name=quoted(piece.name), reason=reason)
            else:
                reason = _("the unused piece {name}: {reason}", name=quoted(piece.name), reason=reason)
            yield Fault(reason, number, piece.name, row)


def _obstructions(piece: Piece) -> Iterator[tuple[str, int]]:
    blocked_ends = [
        (row, lane)
        for row in (1, ROWS)
        for lane in LANES
        if piece.terrain(row, lane) in (pieces.ROCK, pieces.VERGE, pieces.JUMP, pieces.HOLE)
    ]
    for row, lane in blocked_ends:
        words = {"row": row, "lane": lane, "symbol": quoted(piece.terrain(row, lane))}
        yield _("{symbol} may not be in a first or last row (K4.4); move it from row {row}, lane {lane}.", **words), row
    for lane in LANES:
        if (1, lane) in dead_ends(piece) and not blocked_ends:
            yield _("row 1, lane {lane} is a dead end (K4.4); open a way through from it.", lane=lane), 1
        upwards = "".join(piece.terrain(row, lane) for row in range(1, ROWS + 1))
        if broken := re.search("J(?!O+L)", upwards):
            reason = _("the jump in lane {lane} needs holes, 'O', and then a landing, 'L', above it (K22).", lane=lane)
            yield reason, broken.start() + 1
    for row, text in zip(range(ROWS, 0, -1), piece.drawing, strict=True):
        if pieces.CHECKPOINT in text and set(text) - {pieces.CHECKPOINT, pieces.ROCK, pieces.VERGE}:
            yield _("the checkpoint in row {row} must span the whole road (K24); fill it with 'C'.", row=row), row
