"""The window's menu."""

from pathlib import Path

from auriga.core.i18n import _
from auriga.host.local import LocalConnection
from auriga.scene.page import Button, Row
from auriga.ui.frame import Bar, Columns, Part, do
from auriga.ui.online.dialogs import OnlineDialogs
from auriga.ui.screens.editor import EditorScreen
from auriga.ui.screens.play import PlayScreen
from auriga.ui.screens.saves import SavedGames
from auriga.ui.screens.screen import Shell
from auriga.ui.screens.setup import SetupScreen
from auriga.ui.screens.workbench import PracticeScreen


class MenuScreen(SetupScreen):
    def __init__(self, app: Shell) -> None:
        super().__init__(app, has_own_boards=True)
        self._online = OnlineDialogs(self)

    def tick(self, seconds: float) -> bool:
        return self._online.tick()

    def paste(self, text: str) -> None:
        self._online.join(text)

    def choose_board(self, game: str, path: Path) -> None:
        self._choose(game)
        self.lineup.choose_board(path)

    def _tools(self) -> tuple[Button, ...]:
        return (
            *self._online.close_port_buttons(),
            Button(_("Saved games"), do(self._open_saves), "s"),
            *self.language_buttons(),
            Button(_("Quit"), do(self.app.quit)),
        )

    def _controls(self, fault: str, unread: str) -> tuple[Part, ...]:
        box, more = self.lineup.box, [self._help_button(unread)]
        if box.practice:
            more.append(Button(_("Practice"), do(self._practise), "p", _("Try any move, with no rules."), unread))
        if box.editor:
            more.append(Button(_("Edit the board"), do(self._edit), "e", _("Change this board into one of your own.")))
        online = (
            Button(_("Invite"), do(self._invite), "i", _("Race friends who use their own phones or computers."), fault),
            Button(_("Join"), do(self._online.join), "j", _("Take a seat at a table that you were invited to.")),
        )
        start = Button(_("Start the race"), do(self._start), "enter", why_not=fault, primary=True)
        return (
            Columns(((self._board_stepper(),), (Row(tuple(more)),)), (1, 2)),
            Columns(((Bar(online),), (Bar((start,)),)), (1, 2)),
        )

    def _invite(self) -> None:
        self._online.invite(self._game())

    def _open_saves(self) -> None:
        self.open_dialog(SavedGames(self).dialog)

    def _start(self) -> None:
        self.app.show(PlayScreen(self.app, LocalConnection.start(self._game())))

    def _practise(self) -> None:
        self.app.show(PracticeScreen(self.app, self.lineup.board_file()))

    def _edit(self) -> None:
        self.app.show(EditorScreen(self.app, self.lineup.board_file()))
