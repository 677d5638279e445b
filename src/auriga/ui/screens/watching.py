"""What playing and replaying share: updates played out at the player's own pace."""

from collections.abc import Iterable

from auriga.core.game import AnyGame
from auriga.core.i18n import _
from auriga.games.registry import open_box
from auriga.host.updates import AnyUpdate
from auriga.scene.page import Button, Page
from auriga.ui.frame import Dialog, do
from auriga.ui.playback import Playback
from auriga.ui.screens.dialogs import help_dialog
from auriga.ui.screens.preferences import Preferences
from auriga.ui.screens.screen import Screen, Shell
from auriga.ui.traces import Traces

_TRACK_ROUNDS = 3


class WatchingScreen(Screen):
    def __init__(self, app: Shell, game: AnyGame, updates: Iterable[AnyUpdate]) -> None:
        super().__init__(app)
        self.game = game
        self.display = open_box(game.name).display(game)
        self.playback = Playback(self.display, updates)
        self.tracks = Traces(self.playback, self.display.tracks, _TRACK_ROUNDS)
        self.preferences = Preferences(self)
        self.is_paused = False

    def title(self) -> str:
        number = max(self.playback.current.round, 1)
        return "  ·  ".join((_(self.game.title), self.game.board_name, _("Round {number}", number=number)))

    def help_button(self) -> Button:
        return Button(_("Help"), do(self.open_dialog, self._help), "f1")

    def play_on(self, seconds: float, is_shared: bool = False) -> None:
        self.app.sound(self.playback.advance(seconds, self.app.settings.pace, is_shared))

    def played_page(self) -> Page:
        return self.playback.page(is_still=self.app.reduces_motion)

    def toggle_pause(self) -> None:
        self.is_paused = not self.is_paused

    def _help(self) -> Dialog:
        return help_dialog(self.display, self.close_button())
