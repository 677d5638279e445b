"""Places and directions in words, for the log and the prompts."""

from auriga.core.i18n import N_, _
from auriga.games.karts.board import pieces
from auriga.games.karts.board.circuit import Circuit, Direction
from auriga.games.karts.board.pieces import Cell

DIRECTION_WORDS: dict[Direction, str] = {
    "ahead": N_("straight ahead"),
    "ahead_left": N_("ahead and to the left"),
    "ahead_right": N_("ahead and to the right"),
    "left": N_("to the left"),
    "right": N_("to the right"),
    "behind": N_("straight back"),
    "behind_left": N_("back and to the left"),
    "behind_right": N_("back and to the right"),
}

_BANDS = {
    2: N_("the inner band of curve {number}"),
    4: N_("the middle band of curve {number}"),
    6: N_("the outer band of curve {number}"),
}
"""K2: by the rows in a band."""
_LANDMARKS = {
    pieces.FINISH: N_("the finish line"),
    pieces.CHECKPOINT: N_("the checkpoint"),
    pieces.QUESTION: N_("a question square"),
    pieces.BOOST: N_("the boost strip"),
    pieces.OIL: N_("the oil"),
    pieces.ROCK: N_("the rocks"),
    pieces.JUMP: N_("the ramp"),
    pieces.HOLE: N_("the hole"),
    pieces.LANDING: N_("the landing line"),
    pieces.VERGE: N_("the tyre wall"),
}


def place(circuit: Circuit, cell: Cell) -> str:
    """A cell by its band of a curve, or else by its lane and the nearest landmark on its piece.

    A curve goes by its piece's number, which is painted on the kerb.
    """
    piece = circuit.pieces[cell.piece]
    if piece.turn:
        return _(_BANDS[piece.length(cell.lane)], number=cell.piece)
    if piece.name == "start" and circuit.terrain[cell] != pieces.FINISH:
        return _("lane {lane} of the starting grid", lane=cell.lane)
    marked = [(row, lane) for row, lane in piece.cells() if piece.terrain(row, lane) in _LANDMARKS]
    if not marked:
        return _("lane {lane} of the straight", lane=cell.lane)
    row, lane = min(marked, key=lambda at: (abs(at[0] - cell.row) + abs(at[1] - cell.lane), at[0] < cell.row))
    if (row, lane) == (cell.row, cell.lane):
        phrase = N_("lane {lane}, on {landmark}")
    elif row == cell.row:
        phrase = N_("lane {lane}, beside {landmark}")
    elif row > cell.row:
        phrase = N_("lane {lane}, before {landmark}")
    else:
        phrase = N_("lane {lane}, past {landmark}")
    return _(phrase, lane=cell.lane, landmark=_(_LANDMARKS[piece.terrain(row, lane)]))


def restart_line(circuit: Circuit, cell: Cell) -> str:
    """K24: the line that a cell is on, whichever its lane. K27 may put a kart behind one."""
    if circuit.terrain[cell] == pieces.FINISH:
        return _("the finish line")
    if circuit.terrain[cell] == pieces.CHECKPOINT:
        return _("the checkpoint on piece {number}", number=cell.piece)
    return _("the starting grid") if cell.piece == 0 else place(circuit, cell)
