"""Laying out a course from boards, and painting its squares."""

from auriga.core.i18n import capitalised
from auriga.core.values import replace
from auriga.games.robots.board import text_file
from auriga.games.robots.board.course import Course, Square, rows_of
from auriga.games.robots.board.faces import SIDE, START_FACE, face_squares
from auriga.games.robots.board.grid import size_of
from auriga.games.robots.board.validity import find_faults
from auriga.games.robots.editor import laying, painting
from auriga.games.robots.editor.page import editor_page
from auriga.games.robots.editor.work import Work
from auriga.scene.gestures import Click, Gesture
from auriga.scene.page import Page
from auriga.scene.workbench import Editor


class CourseEditor(Editor[Course, Work]):
    def start(self, board: Course) -> Work:
        return Work(board)

    def blank(self) -> Course:
        """The start board, and one board of plain floor with its reboot token."""
        squares = dict(face_squares(START_FACE))
        left, _height = size_of(squares)
        squares |= {(left + x, y): Square() for x in range(SIDE) for y in range(SIDE)}
        squares[left + 1, SIDE // 2] = Square(token="E")
        return Course("untitled", rows_of(squares, *size_of(squares)))

    def result(self, work: Work) -> Course:
        return work.course

    def faults(self, board: Course) -> list[str]:
        return [capitalised(str(fault)) for fault in find_faults(board)[0]]

    def text(self, board: Course, original: str) -> str:
        return text_file.write(board, original)

    def page(self, work: Work) -> Page:
        return editor_page(work)

    def react(self, work: Work, gesture: Gesture) -> Work | None:
        match gesture:
            case Click(("mode", "squares" | "boards" as mode)):
                return replace(Work(work.course, brush=work.brush), mode=mode)
        return (laying.react if work.mode == "boards" else painting.react)(work, gesture)
