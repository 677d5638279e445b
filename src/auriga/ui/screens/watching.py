"""What playing and replaying share: updates played out at the player's own pace."""

from collections.abc import Iterable

from auriga.core.game import AnyGame
from auriga.core.i18n import _
from auriga.games.registry import open_box
from auriga.host.updates import AnyUpdate
from auriga.scene.page import Button
from auriga.ui.frame import Dialog, do
from auriga.ui.playback import Playback
from auriga.ui.screens.dialogs import help_dialog
from auriga.ui.screens.screen import Screen, Shell
from auriga.ui.settings import PACES


class WatchingScreen(Screen):
    def __init__(self, app: Shell, game: AnyGame, updates: Iterable[AnyUpdate]) -> None:
        super().__init__(app)
        self.game = game
        self.display = open_box(game.name).display(game)
        self.playback = Playback(self.display, updates)
        self.is_paused = False

    def title(self) -> str:
        number = max(self.playback.current.round, 1)
        return "  ·  ".join((_(self.game.title), self.game.board_name, _("Round {number}", number=number)))

    def help_button(self) -> Button:
        return Button(_("Help"), do(self.open_dialog, self._help), "f1")

    def pace_button(self) -> Button:
        pace = self.app.settings.pace
        label = _("Pace ×{times}", times="½" if pace < 1 else f"{pace:g}")
        return Button(label, do(self._change_pace), "f2", _("How fast moves are shown."))

    def toggle_pause(self) -> None:
        self.is_paused = not self.is_paused

    def _help(self) -> Dialog:
        return help_dialog(self.display, self.close_button(), self.app.has_keyboard)

    def _change_pace(self) -> None:
        settings = self.app.settings
        settings.pace = PACES[(PACES.index(settings.pace) + 1) % len(PACES)]
        settings.store()
