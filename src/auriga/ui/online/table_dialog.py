"""The dialog about a table: who is at it, its links, and leaving it."""

from auriga.core.i18n import _
from auriga.host import protocol
from auriga.host.online import OnlineConnection
from auriga.scene.page import Button, Sheet
from auriga.ui.frame import Columns, Dialog, Part, Title, do
from auriga.ui.online import presence, sharing, terms
from auriga.ui.screens.dialogs import kind_name
from auriga.ui.screens.preferences import Preferences
from auriga.ui.screens.screen import Screen


class TableDialog:
    def __init__(self, screen: Screen, table: OnlineConnection) -> None:
        self._screen, self._table = screen, table

    def dialog(self) -> Dialog:
        screen, table = self._screen, self._table
        latest = table.latest
        sheets = [Sheet(number, seat.name, kind_name(seat.kind)) for number, seat in enumerate(table.game.seats)]
        people: tuple[Part, ...] = (
            *presence.remarked(table, sheets, latest.to_act),
            terms.in_words(table.welcome.terms),
            *Preferences(screen).parts(),
        )
        links = () if table.seat is None else sharing.own_link(table.link)
        links += sharing.watch_link(table.link_to(table.welcome.watch))
        buttons = [screen.close_button()]
        if latest.outcome is None and table.seat is not None and table.seat not in table.presence.stand_ins:
            tip = _("You can take your seat back at any time.")
            buttons.append(Button(_("Let a bot play for me"), do(self._leave), tip=tip))
        return Dialog(Title(_("The table")), (Columns((people, links), (1, 1)),), tuple(buttons), width=900)

    def _leave(self) -> None:
        self._table.send(protocol.Vacate())
        self._screen.close_dialog()
