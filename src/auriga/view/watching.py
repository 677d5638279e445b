"""What playing and replaying share: a match on a reel, at the player's own pace."""

from typing import TYPE_CHECKING

from auriga.core.i18n import _
from auriga.core.match import Match
from auriga.games.registry import open_box
from auriga.scene.page import Button
from auriga.view.dialogs import help_dialog
from auriga.view.frame import Dialog, do
from auriga.view.reel import Reel
from auriga.view.screen import Screen
from auriga.view.settings import PACES

if TYPE_CHECKING:
    from auriga.view.app import App


class WatchingScreen(Screen):
    def __init__(self, app: "App", match: Match, seat: int | None, shown: int) -> None:
        super().__init__(app)
        self.match = match
        self.box = open_box(match.game.name)
        self.display = self.box.display(match.game)
        self.reel = Reel(match, self.display, seat, shown)
        self.is_paused = False

    def title(self) -> str:
        game = self.match.game
        parts = _(game.title), game.board_name, _("Round {number}", number=max(self.reel.round, 1))
        return "  ·  ".join(parts)

    def help_button(self) -> Button:
        return Button(_("Help"), do(self.open_dialog, self._help), "f1")

    def pace_button(self) -> Button:
        pace = self.app.settings.pace
        label = _("Pace ×{times}", times="½" if pace < 1 else f"{pace:g}")
        return Button(label, do(self._change_pace), "f2", _("How fast moves are shown."))

    def toggle_pause(self) -> None:
        self.is_paused = not self.is_paused

    def _help(self) -> Dialog:
        return help_dialog(self.display, self.close_button())

    def _change_pace(self) -> None:
        settings = self.app.settings
        settings.pace = PACES[(PACES.index(settings.pace) + 1) % len(PACES)]
        settings.store()
