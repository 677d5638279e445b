"""A race of a season at a server's table. The next race is the table's rematch."""

from dataclasses import replace

from auriga.core import values
from auriga.core.i18n import _
from auriga.host.online import OnlineConnection
from auriga.host.season.season import Season
from auriga.scene.page import Button, Label
from auriga.ui.frame import Dialog, Frame, do
from auriga.ui.online.play import OnlinePlayScreen
from auriga.ui.screens.screen import Shell
from auriga.ui.season import standings


class OnlineSeasonScreen(OnlinePlayScreen):
    def __init__(self, app: Shell, table: OnlineConnection, season: Season) -> None:
        self._season = values.replace(season, seats=table.game.seats)
        super().__init__(app, table)

    def frame(self) -> Frame:
        return standings.added_to(super().frame(), self._season, do(self.open_dialog, self._standings))

    def _standings(self) -> Dialog:
        last = self._streams.shared
        if not (self._has_ended and last.outcome):
            return standings.dialog(self._season, (self.close_button(),))
        season = self._season.after(self.game, last.view, last.outcome)
        onward, *_others = super()._result_buttons()
        onward = replace(onward, label=_("Another season") if season.is_over else _("Next race"))
        dialog = standings.dialog(season, (self.close_button(), onward))
        news = (Label(self._rematch_news(), "accent"),) if self.table.presence.has_rematch else ()
        return replace(dialog, parts=(*news, *dialog.parts))

    def _result_buttons(self) -> tuple[Button, ...]:
        _onward, *others = super()._result_buttons()
        return Button(_("Standings"), do(self.open_dialog, self._standings), "enter", primary=True), *others

    def _rematch_news(self) -> str:
        return _("The next race is ready.")
