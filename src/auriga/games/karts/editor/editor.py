"""Laying a track piece by piece, and drawing pieces of one's own."""

from dataclasses import replace

from auriga.core import values
from auriga.core.i18n import capitalised
from auriga.games.karts.board import file, pieces
from auriga.games.karts.board.pieces import Cell
from auriga.games.karts.board.track import Track, closing_pieces, faults
from auriga.games.karts.editor.page import drawing_page, laying_page
from auriga.games.karts.editor.work import Work, dragged, painted, spliced
from auriga.scene.gestures import Click, Drag, Drop, Gesture, Grab
from auriga.scene.page import Page
from auriga.scene.workbench import Editor


class TrackEditor(Editor[Track, Work]):
    def start(self, board: Track) -> Work:
        return Work(board, len(board.pieces) - 1)

    def result(self, work: Work) -> Track:
        return work.track

    def faults(self, board: Track) -> list[str]:
        return [capitalised(fault.reason) for fault in faults(board)]

    def text(self, board: Track, original: str) -> str:
        return file.write(board, original)

    def blank(self) -> Track:
        return Track("", ("start",))

    def page(self, work: Work) -> Page:
        return laying_page(work) if work.brush is None else drawing_page(work)

    def react(self, work: Work, gesture: Gesture) -> Work | None:
        return _laying(work, gesture) if work.brush is None else _drawing(work, work.brush, gesture)


def _laying(work: Work, gesture: Gesture) -> Work | None:
    last = len(work.track.pieces) - 1
    match gesture:
        case Click(("lay", str(name))):
            return spliced(work, work.selected + 1, 0, name)
        case Drop(("lay", str(name)), ("piece", int(number))):
            return spliced(work, number, 1, name)
        case Drop(("lay", str(name)), "end"):
            return spliced(work, last + 1, 0, name)
        case Click(("piece", int(number)), secondary=secondary):
            return spliced(work, number, 1) if secondary else replace(work, selected=number)
        case Click("end"):
            return replace(work, selected=last)
        case Click("remove"):
            return spliced(work, work.selected, 1)
        case Click("close") if names := closing_pieces(work.track):
            return spliced(work, last + 1, 0, *names)
        case Click("delete_unused"):
            used = tuple(piece for piece in work.track.drawings if piece.name in work.track.pieces)
            return replace(work, track=values.replace(work.track, drawings=used))
        case Click("draw"):
            return replace(work, brush=pieces.OIL)
    return None


def _drawing(work: Work, brush: str, gesture: Gesture) -> Work | None:
    match gesture:
        case Click("done"):
            return replace(work, brush=None)
        case Click(("brush", str(terrain))):
            return replace(work, brush=terrain)
        case Click(("cell", Cell() as cell), secondary=secondary):
            return painted(work, cell, pieces.ROAD if secondary else brush)
        case Grab(("cell", Cell() as cell), at):
            return replace(painted(work, cell, brush), pointer=at)
        case Drag(("cell", _), at):
            return dragged(work, at, brush)
    return None
