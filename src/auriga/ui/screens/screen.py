"""One thing that the window can be showing: the menu, a game, a replay, an editor."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Protocol

from auriga.core.i18n import LANGUAGES, _, language, set_language
from auriga.host.connection import Connection
from auriga.host.links import Link
from auriga.host.online import OnlineConnection
from auriga.scene.colours import Tone
from auriga.scene.gestures import Click, Gesture, Hover
from auriga.scene.page import Button, Label
from auriga.scene.sound.cues import Sound
from auriga.ui.frame import Copy, Dialog, Do, Frame, Title, do
from auriga.ui.online.network import Network
from auriga.ui.settings import Settings


class Clipboard:
    """This one keeps its text to itself. The window puts the system's in its place."""

    _text = ""

    def read(self) -> str:
        return self._text

    def write(self, text: str) -> None:
        self._text = text


class Speaker:
    """This one is silent. The window and the browser put their own in its place."""

    def play(self, sound: Sound, gain: float) -> None:
        pass


class Shell(Protocol):
    """What a screen may ask of the program that shows it."""

    settings: Settings
    clipboard: Clipboard
    has_menu: bool
    editor: "Screen | None"
    """The editor that is waiting, with its unsaved work, while its board is raced on."""

    def show(self, screen: "Screen") -> None: ...

    def show_menu(self) -> None: ...

    def take_over(self, connection: Connection) -> None: ...

    def go_back(self) -> None: ...

    def choose_board(self, game: str, path: Path) -> None: ...

    def tell(self, text: str, tone: Tone = "bad") -> None: ...

    def sound(self, sounds: Iterable[Sound]) -> None: ...

    @property
    def reduces_motion(self) -> bool: ...

    def quit(self) -> None: ...

    @property
    def network(self) -> Network: ...

    @property
    def own_server(self) -> str | None: ...

    def open_link(self, link: Link) -> None: ...

    def remember(self, table: OnlineConnection) -> None: ...

    def seat_taken_with(self, invitation: str) -> Link | None: ...

    def keep_save(self, name: str, text: str) -> None: ...


class Screen(ABC):
    def __init__(self, app: Shell) -> None:
        self.app = app
        self.dialog: Callable[[], Dialog] | None = None
        """What makes the dialog that is open over this screen."""

    @abstractmethod
    def frame(self) -> Frame: ...

    @property
    def question(self) -> Hashable:
        """It changes when something else is asked. The rest of a double click, or a held key, does not answer that."""
        return self, self.dialog

    def paste(self, text: str) -> None:  # noqa: B027 (most screens have no use for it)
        """Take text that is pasted outside any entry."""

    def react(self, gesture: Gesture) -> bool:
        """Take a gesture that is not for one of the window's own controls; say whether it was of use."""
        return False

    def tick(self, seconds: float) -> bool:
        """Let time pass; say whether the frame has changed."""
        return False

    def hurry(self) -> bool:
        """Finish an animation early, so that an arrow key is not lost. Say whether the frame has changed."""
        return False

    def leave(self, onward: Callable[[], object]) -> None:
        """Go on to something else, or first ask about what would be lost."""
        onward()

    def close(self) -> None:  # noqa: B027
        """Another screen takes its place, or the window closes. Let go of any file; it may yet be shown again."""

    def framed(self) -> Frame:
        return replace(self.frame(), dialog=self.dialog()) if self.dialog else self.frame()

    def handle(self, gesture: Gesture) -> bool:
        match gesture:
            case Click(Do(method, arguments)):
                method(*arguments)
            case Click((Do(method, arguments), value)):
                method(*arguments, value)
            case Click(Copy(text)):
                self.app.clipboard.write(text)
                self.app.tell(_("Copied."), "good")
            case _ if self.dialog:
                return False
            case Hover(Do() | Copy() | (Do(), _)):
                return self.react(Hover(None))
            case _:
                return self.react(gesture)
        return True

    def escape(self) -> None:
        if self.dialog:
            self.close_dialog()
        else:
            self.open_dialog(self._leave_dialog)

    def open_dialog(self, dialog: Callable[[], Dialog]) -> None:
        self.dialog = dialog

    def close_dialog(self) -> None:
        self.dialog = None

    def close_button(self, label: str = "") -> Button:
        return Button(label or _("Close"), do(self.close_dialog), "escape")

    def menu_button(self) -> Button:
        return Button(_("Editor") if self.app.editor else _("Menu"), do(self.go_back), "f10")

    def menu_buttons(self) -> tuple[Button, ...]:
        """None for a browser's guest who cannot set tables up."""
        return (self.menu_button(),) if self.app.has_menu else ()

    def language_buttons(self) -> tuple[Button, ...]:
        return tuple(
            Button(name, do(self._set_language, code), selected=code == language()) for code, name in LANGUAGES.items()
        )

    def _set_language(self, code: str) -> None:
        set_language(code)
        self.app.settings.language = code
        self.app.settings.store()

    def go_back(self) -> None:
        self.leave(self.app.go_back)

    def ask(self, title: str, text: str, *answers: Button) -> None:
        """Open a question, which may also be cancelled."""
        self.open_dialog(lambda: Dialog(Title(title), (Label(text),), (*answers, self.close_button(_("Cancel")))))

    def _leave_dialog(self) -> Dialog:
        leave = Button(_("Back to the editor") if self.app.editor else _("Go to the menu"), do(self.go_back), "m")
        return Dialog(
            Title(_("Paused")), (), (Button(_("Carry on"), do(self.close_dialog), "enter", primary=True), leave)
        )
