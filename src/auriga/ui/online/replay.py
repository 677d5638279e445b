"""The replay of a race at a server's table. Taking over opens a copy of the table there."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from auriga.core.i18n import _
from auriga.host import protocol
from auriga.host.online import OnlineConnection
from auriga.host.updates import AnyUpdate
from auriga.scene.page import Button, Label
from auriga.ui.frame import Dialog, Frame, Title, do
from auriga.ui.screens.replay import ReplayScreen
from auriga.ui.screens.screen import Screen, Shell


class OnlineReplayScreen(ReplayScreen):
    def __init__(self, app: Shell, table: OnlineConnection, updates: Iterable[AnyUpdate], result: Screen) -> None:
        super().__init__(app, table.game, updates, result)
        self._table, self._table_screen = table, result
        self._has_jumped = False

    def frame(self) -> Frame:
        """After a jump the pieces may be anywhere, so a small screen shows the whole board until play goes on."""
        frame = super().frame()
        return replace(frame, focus=frame.page.scene.bounds) if self._has_jumped else frame

    def tick(self, seconds: float) -> bool:
        self._has_jumped &= self.is_paused
        return super().tick(seconds)

    def go_to(self, step: int) -> None:
        super().go_to(step)
        self._has_jumped = True

    def _takeover_dialog(self) -> Callable[[], Dialog] | None:
        return None if self._table.seat is None else self._confirmation

    def _confirmation(self) -> Dialog:
        about = _(
            "You go to a table of your own, where bots play the other seats. It replaces your last copy of this race."
        )
        title = Title(_("Take over in round {number}", number=max(self.playback.current.round, 1)))
        start = Button(_("Take over"), do(self._ask_for_copy), "enter", primary=True)
        return Dialog(title, (Label(about),), (self.close_button(_("Cancel")), start))

    def _ask_for_copy(self) -> None:
        """The table's own screen takes the reply."""
        self._table.send(protocol.TakeOver(self.playback.shown))
        self.app.show(self._table_screen)
