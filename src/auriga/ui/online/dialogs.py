"""The menu's ways online: Invite, which opens a port, and Join, which takes a link."""

from concurrent.futures import Future
from urllib.parse import urlsplit

from auriga.core.errors import BadFile
from auriga.core.i18n import _
from auriga.games.registry import GAMES, find_rules
from auriga.host import bookmarks
from auriga.host.links import Link
from auriga.host.setup import Setup
from auriga.scene.page import Button, Entry, Heading, Label, Row, Stepper
from auriga.ui.frame import Columns, Dialog, Part, Title, do, stepped
from auriga.ui.online.terms import TermsForm
from auriga.ui.screens.screen import Screen

_MOST_LINK = 300
_RECENT = 5


class OnlineDialogs:
    def __init__(self, screen: Screen) -> None:
        self._screen, self._app = screen, screen.app
        self._form = TermsForm()
        self._addresses: list[str] = []
        self._address = ""
        self._link = ""
        self._recent: list[bookmarks.Bookmark] = []
        self._setup: Setup | None = None
        self._opening: Future[Link] | None = None

    def tick(self) -> bool:
        """Go to the table once its port is open. Raises the `AurigaError` that says why it could not be."""
        if self._opening is None or not self._opening.done():
            return False
        opening, self._opening = self._opening, None
        self._app.open_link(opening.result())
        return True

    def invite(self, setup: Setup) -> None:
        self._setup = setup
        self._find_addresses()
        self._screen.open_dialog(lambda: self._invite_dialog(setup))

    def join(self, text: str = "") -> None:
        self._link = " ".join(text.split())[:_MOST_LINK]
        try:
            self._recent = [each for each in bookmarks.load() if each.game in GAMES][:_RECENT]
        except BadFile as error:
            self._app.tell(str(error))
        self._screen.open_dialog(self._join_dialog)

    def close_port_buttons(self) -> tuple[Button, ...]:
        if (server := self._app.own_server) is None:
            return ()
        tip = _("Your tables are kept. Friends cannot reach them until you go back to one, under Join.")
        return (Button(_("Close port {port}", port=urlsplit(server).port), do(self._app.network.close_port), tip=tip),)

    def _find_addresses(self) -> None:
        self._addresses = self._app.network.addresses()
        self._address = self._address if self._address in self._addresses else self._addresses[0]

    def _invite_dialog(self, setup: Setup) -> Dialog:
        server = self._app.own_server
        parts: list[Part] = [Label(_("Friends open a link in any browser, and need install nothing."))]
        if server is not None:
            parts.append(Label(_("A port is already open to your local network, at {url}.", url=server), "accent"))
        elif self._address.startswith("127."):
            parts.append(Label(_("No local network was found, so only this computer will reach the table."), "bad"))
        else:
            warning = _(
                "This opens a port of this computer to your local network, at {address}, until you close it or quit. "
                "Only those who have the link can join.",
                address=self._address,
            )
            parts.append(Label(warning, "accent"))
        if server is None and len(self._addresses) > 1:
            parts.append(Stepper(_("Network address"), self._address, do(self._step_address)))
        parts += [*self._form.steppers(), Label(who_may_sit(sum(seat.is_human for seat in setup.seats)), "muted")]
        label = _("Invite") if server else _("Open the port, and invite")
        go = Button(label, do(self._open_table), "enter", why_not=self._why_not(), primary=True)
        return Dialog(Title(_("Invite friends")), tuple(parts), (self._screen.close_button(_("Cancel")), go), 640)

    def _join_dialog(self) -> Dialog:
        parts: list[Part] = [
            Label(_("Paste the link that you were sent.")),
            Entry(self._link, do(self._set_link), _MOST_LINK, "http://…/#…"),
        ]
        if self._recent:
            parts += [Heading(_("Your tables")), *map(self._recent_row, self._recent)]
        buttons = (
            self._screen.close_button(_("Cancel")),
            Button(_("Paste"), do(self._paste), "ctrl+v"),
            Button(_("Join"), do(self._join), "enter", primary=True),
        )
        return Dialog(Title(_("Join a table")), tuple(parts), buttons, 760)

    def _recent_row(self, bookmark: bookmarks.Bookmark) -> Part:
        about = (
            Label(f"{_(find_rules(bookmark.game).title)} · {', '.join(bookmark.names)}"),
            Label(f"{bookmark.date} · {urlsplit(bookmark.link).netloc}", "muted"),
        )
        opens_port = bookmark.is_hosted_here and self._app.own_server is None
        label = _("Open the port, and go back") if opens_port else _("Go back")
        return Columns((about, (Row((Button(label, do(self._go_back, bookmark), why_not=self._why_not()),)),)), (3, 2))

    def _why_not(self) -> str:
        return "" if self._opening is None else _("The port is being opened.")

    def _step_address(self, steps: int) -> None:
        self._address = stepped(self._addresses, self._address, steps)

    def _open_table(self) -> None:
        assert self._setup is not None
        self._opening = self._app.network.open_table(self._address, self._setup, self._form.terms)

    def _set_link(self, text: str) -> None:
        self._link = text

    def _paste(self) -> None:
        self.join(self._app.clipboard.read())

    def _join(self) -> None:
        self._app.open_link(Link.parse(self._link))

    def _go_back(self, bookmark: bookmarks.Bookmark) -> None:
        link = Link.parse(bookmark.link)
        if not bookmark.is_hosted_here:
            self._app.open_link(link)
            return
        last_time = urlsplit(link.server)
        self._address = last_time.hostname or ""
        self._find_addresses()
        self._opening = self._app.network.reopen(self._address, last_time.port, link.token)


def who_may_sit(people: int) -> str:
    if people > 1:
        return _("The first person's seat is yours, and guests take the other people's.")
    return _("One seat is yours. Guests may take any other, and bots play the rest.")
