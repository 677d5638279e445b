"""The program behind the window: the screen being shown, the settings, and what the player is being told."""

from dataclasses import dataclass
from pathlib import Path

from auriga.core.errors import AurigaError, BadFile
from auriga.core.i18n import _
from auriga.scene.colours import Tone
from auriga.ui.screens.menu import MenuScreen
from auriga.ui.screens.screen import Screen
from auriga.ui.settings import Settings


@dataclass(slots=True)
class Notice:
    text: str
    tone: Tone
    seconds_left: float


class App:
    screen: Screen

    def __init__(self) -> None:
        self.notice: Notice | None = None
        self.is_running = True
        self.editor: Screen | None = None
        self._menu: MenuScreen | None = None
        try:
            self.settings = Settings.load()
        except BadFile as error:
            self.settings = Settings()
            self.tell(_("{error} The usual settings are used.", error=error))

    def show(self, screen: Screen) -> None:
        self.screen = screen

    def show_menu(self) -> None:
        """The menu, as it was left."""
        self._menu = self._menu or MenuScreen(self)
        self._menu.close_dialog()
        self.show(self._menu)

    def go_back(self) -> None:
        """To the editor that is waiting, or else to the menu."""
        editor, self.editor = self.editor, None
        if editor is None:
            self.show_menu()
        else:
            self.show(editor)

    def choose_board(self, game: str, path: Path) -> None:
        """Have the menu show this game and board."""
        self._menu = self._menu or MenuScreen(self)
        self._menu.choose_board(game, path)

    def quit(self) -> None:
        """An editor that is waiting first asks about its unsaved work."""
        if self.editor is None:
            self.is_running = False
        else:
            self.go_back()
            self.screen.leave(self.quit)

    def tell(self, text: str, tone: Tone = "bad") -> None:
        """Show a notice for long enough to read it."""
        self.notice = Notice(text, tone, 3 + len(text) / 20)

    def dismiss_notice(self) -> None:
        self.notice = None

    def tick(self, seconds: float) -> bool:
        """Let time pass; say whether anything has changed."""
        notice = self.notice
        if notice is not None:
            notice.seconds_left -= seconds
            if notice.seconds_left <= 0:
                self.dismiss_notice()
        try:
            return self.screen.tick(seconds) or self.notice is not notice
        except AurigaError as error:
            self.tell(str(error))
            return True
