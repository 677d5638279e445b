"""Screens with no match behind them: a game's workbench, with undo."""

from typing import Any

from auriga.core.i18n import _
from auriga.games.library import GameFile
from auriga.scene.gestures import Drag, Gesture, Grab, Hover, Release
from auriga.scene.page import Button
from auriga.scene.workbench import Workbench
from auriga.ui.frame import Frame, do
from auriga.ui.screens.screen import Screen, Shell


class WorkbenchScreen(Screen):
    def __init__(self, app: Shell, bench: Workbench[Any, Any], board: Any) -> None:
        super().__init__(app)
        self.bench = bench
        self.start(board)

    def start(self, board: Any) -> None:
        """Start work on a board, with nothing to undo."""
        self.work = self.bench.start(board)
        self._past: list[Any] = []
        self._future: list[Any] = []
        self._is_mid_drag = False

    def react(self, gesture: Gesture) -> bool:
        if isinstance(gesture, Grab):
            self._is_mid_drag = False
        work = self.bench.react(self.work, gesture)
        if work is None or (isinstance(gesture, Hover) and work == self.work):
            return False
        if self.bench.result(work) != self.bench.result(self.work):
            is_drag = isinstance(gesture, Grab | Drag | Release)
            if not (is_drag and self._is_mid_drag):  # A whole drag is taken back at once.
                self._past.append(self.bench.at_rest(self.work))
            self._future, self._is_mid_drag = [], is_drag
        self.work = work
        return True

    def tick(self, seconds: float) -> bool:
        if (work := self.bench.tick(self.work, seconds)) is not None:
            self.work = work
        return work is not None

    def undo_buttons(self) -> tuple[Button, Button]:
        return (
            Button(_("Undo"), do(self._undo), "ctrl+z", why_not="" if self._past else _("Nothing has changed.")),
            Button(_("Redo"), do(self._redo), "ctrl+y", why_not="" if self._future else _("Nothing has been undone.")),
        )

    def _undo(self) -> None:
        self._future.append(self.bench.at_rest(self.work))
        self.work = self._past.pop()

    def _redo(self) -> None:
        self._past.append(self.bench.at_rest(self.work))
        self.work = self._future.pop()


class PracticeScreen(WorkbenchScreen):
    def __init__(self, app: Shell, found: GameFile) -> None:
        assert found.box.practice is not None
        board = found.reading().checked()
        super().__init__(app, found.box.practice(found.box.load_templates(None, board)), board)
        self._board_name = board.name

    def frame(self) -> Frame:
        title = f"{_('Practice')}  ·  {self._board_name}"
        return Frame(self.bench.page(self.work), title, (*self.undo_buttons(), self.menu_button()), 180)
