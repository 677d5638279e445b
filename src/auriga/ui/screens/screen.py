"""One thing that the window can be showing: the menu, a game, a replay, an editor."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Protocol

from auriga.core.i18n import _
from auriga.scene.colours import Tone
from auriga.scene.gestures import Click, Gesture, Hover
from auriga.scene.page import Button, Label
from auriga.ui.frame import Dialog, Do, Frame, Title, do
from auriga.ui.settings import Settings


class Shell(Protocol):
    """What a screen may ask of the program that shows it."""

    settings: Settings
    editor: "Screen | None"
    """The editor that is waiting, with its unsaved work, while its board is raced on."""

    def show(self, screen: "Screen") -> None: ...

    def show_menu(self) -> None: ...

    def go_back(self) -> None: ...

    def choose_board(self, game: str, path: Path) -> None: ...

    def tell(self, text: str, tone: Tone = "bad") -> None: ...

    def quit(self) -> None: ...


class Screen(ABC):
    def __init__(self, app: Shell) -> None:
        self.app = app
        self.dialog: Callable[[], Dialog] | None = None
        """What makes the dialog that is open over this screen."""

    @abstractmethod
    def frame(self) -> Frame: ...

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

    def framed(self) -> Frame:
        return replace(self.frame(), dialog=self.dialog()) if self.dialog else self.frame()

    def handle(self, gesture: Gesture) -> bool:
        match gesture:
            case Click(Do(method, arguments)):
                method(*arguments)
            case Click((Do(method, arguments), value)):
                method(*arguments, value)
            case _ if self.dialog:
                return False
            case Hover(Do() | (Do(), _)):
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
