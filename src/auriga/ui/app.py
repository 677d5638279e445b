"""The program behind the window: the screen being shown, the settings, and what the player is being told."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from auriga.core.errors import AurigaError, BadFile, BadInput
from auriga.core.files.disk import write_file
from auriga.core.i18n import _
from auriga.host import bookmarks
from auriga.host.autosave import unused_save_path
from auriga.host.bookmarks import Bookmark
from auriga.host.channel import Channel
from auriga.host.connection import Connection
from auriga.host.links import Link
from auriga.host.online import OnlineConnection
from auriga.scene.colours import Tone
from auriga.scene.sound.cues import Sound
from auriga.ui.online.lobby import LobbyScreen
from auriga.ui.online.network import Network
from auriga.ui.screens.menu import MenuScreen
from auriga.ui.screens.play import PlayScreen
from auriga.ui.screens.screen import Clipboard, Screen, Speaker
from auriga.ui.settings import Settings


@dataclass(slots=True)
class Notice:
    text: str
    tone: Tone
    seconds_left: float


class App:
    screen: Screen

    has_menu = True
    prefers_reduced_motion = False

    def __init__(self, start_network: Callable[[], Network] | None = None, settings: Settings | None = None) -> None:
        """The network is started when it is first needed. The settings are by default the user's own."""
        self.clipboard, self.speaker = Clipboard(), Speaker()
        self.table: OnlineConnection | None = None
        self._start_network = start_network
        self._network: Network | None = None
        self.notice: Notice | None = None
        self.is_running = True
        self.editor: Screen | None = None
        self._menu: MenuScreen | None = None
        try:
            self.settings = settings or Settings.load()
        except BadFile as error:
            self.settings = Settings()
            self.tell(_("{error} The usual settings are used.", error=error))

    def show(self, screen: Screen) -> None:
        if hasattr(self, "screen") and self.screen is not screen:
            self.screen.close()
        self.screen = screen

    def menu(self) -> MenuScreen:
        """As it was left."""
        self._menu = self._menu or MenuScreen(self)
        return self._menu

    def show_menu(self) -> None:
        self.menu().close_dialog()
        self.leave_table()
        self.show(self.menu())

    def take_over(self, connection: Connection) -> None:
        """Play on from a point of a replay."""
        self.show(PlayScreen(self, connection))

    def go_back(self) -> None:
        """To the editor that is waiting, or else to the menu."""
        editor, self.editor = self.editor, None
        if editor is None:
            self.show_menu()
        else:
            self.show(editor)

    def choose_board(self, game: str, path: Path) -> None:
        """Have the menu show this game and board."""
        self.menu().choose_board(game, path)

    def quit(self) -> None:
        """An editor that is waiting first asks about its unsaved work."""
        if self.editor is None:
            self.is_running = False
        else:
            self.go_back()
            self.screen.leave(self.quit)

    @property
    def network(self) -> Network:
        if self._network is None:
            if self._start_network is None:
                raise BadInput(_("This window has no network."))
            self._network = self._start_network()
        return self._network

    @property
    def own_server(self) -> str | None:
        return self._network.own_server if self._network else None

    def open_link(self, link: Link) -> None:
        self.leave_table()
        self.table = OnlineConnection(self._dial(link))
        self.show(LobbyScreen(self, self.table))

    def _dial(self, link: Link) -> Channel:
        return self.network.dial(link)

    def leave_table(self) -> None:
        if self.table is not None:
            self.table.channel.close()
        self.table = None

    def remember(self, table: OnlineConnection) -> None:
        """Keep the way back to a seat."""
        if table.seat is None:
            return
        names = tuple(seat.name for seat in table.game.seats)
        is_own = table.link.server == self.own_server
        try:
            bookmarks.add(
                Bookmark(str(table.link), table.game.name, names, str(date.today()), table.welcome.invitation, is_own)
            )
        except BadFile as error:
            self.tell(_("{error} Copy your own link, to come back by.", error=error))

    def seat_taken_with(self, invitation: str) -> Link | None:
        with suppress(BadInput):
            return next((Link.parse(each.link) for each in bookmarks.load() if each.invitation == invitation), None)
        return None

    def keep_save(self, name: str, text: str) -> None:
        write_file(path := unused_save_path(name), text)
        self.tell(_("Saved as {path}", path=path), "good")

    def close(self) -> None:
        if hasattr(self, "screen"):
            self.screen.close()
        if self._network is not None:
            self._network.close()

    def tell(self, text: str, tone: Tone = "bad") -> None:
        """Show a notice for long enough to read it."""
        self.notice = Notice(text, tone, 3 + len(text) / 20)

    def sound(self, sounds: Iterable[Sound]) -> None:
        """Play each of them once."""
        for sound in dict.fromkeys(sounds) if self.settings.gain else ():
            self.speaker.play(sound, self.settings.gain)

    @property
    def reduces_motion(self) -> bool:
        chosen = self.settings.reduced_motion
        return self.prefers_reduced_motion if chosen is None else chosen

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
