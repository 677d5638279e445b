"""The program behind one browser's page. It is the window's, less all that touches the server's own files."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from typing import Any

from auriga.core.i18n import LANGUAGES
from auriga.host.channel import Channel
from auriga.host.links import Link
from auriga.host.online import OnlineConnection
from auriga.scene.sound.cues import Sound
from auriga.server.browser.inputs import Hello
from auriga.server.browser.new_table import NewTableScreen, TableMaker
from auriga.ui.app import App
from auriga.ui.settings import PACES, Settings


class _Settings(Settings):
    def store(self) -> None:
        """The browser keeps them."""


class InnerChannel(Channel):
    """To a table in this same process."""

    warming: Future[None]

    def warm_up(self, work: Callable[[], None]) -> Future[None]:
        return self.warming


class BrowserApp(App):
    def __init__(self, hello: Hello, server: str, maker: TableMaker | None) -> None:
        """`server` is what links begin with. A guest who may set tables up has a `maker`."""
        language = hello.language if hello.language in LANGUAGES else "en"
        super().__init__(settings=_Settings(language, hello.pace if hello.pace in PACES else 1.0, hello.name))
        self.settings.offers_tutorial, self.settings.lessons_passed = hello.offers_tutorial, hello.lessons_passed
        self.settings.volume, self.settings.muted = min(max(hello.volume, 0), 100), hello.muted
        self.settings.reduced_motion, self.prefers_reduced_motion = hello.reduced_motion, hello.prefers_reduced_motion
        self.has_menu = maker is not None
        self.channel: InnerChannel | None = None
        self.extras: dict[str, Any] = {}
        """What the browser is to keep or do, as keys of its next message."""
        self._hello, self._server, self._maker = hello, server, maker
        self._new_table: NewTableScreen | None = None

    def open_token(self, token: str) -> None:
        self.open_link(Link(self._server, token))

    def show_menu(self) -> None:
        if self._maker is not None:
            self._new_table = self._new_table or NewTableScreen(self, self._maker, self.open_token)
            self._new_table.close_dialog()
            self.leave_table()
            self.show(self._new_table)
            self.extras["link"] = {"token": self._maker.key}

    def leave_table(self) -> None:
        super().leave_table()
        self.channel = None

    def remember(self, table: OnlineConnection) -> None:
        invitation = None if table.seat is None else table.welcome.invitation
        self.extras["link"] = {"token": table.link.token, "invitation": invitation}

    def seat_taken_with(self, invitation: str) -> Link | None:
        hello = self._hello
        return Link(self._server, hello.seat) if hello.seat and invitation == hello.token != hello.seat else None

    def sound(self, sounds: Iterable[Sound]) -> None:
        if self.settings.gain and (due := [*dict.fromkeys((*self.extras.get("sounds", ()), *sounds))]):
            self.extras["sounds"] = due

    def keep_save(self, name: str, text: str) -> None:
        self.extras["save"] = {"name": f"{name}.json", "text": text}

    def _dial(self, link: Link) -> Channel:
        self.channel = InnerChannel(link)
        return self.channel
