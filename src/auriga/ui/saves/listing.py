"""The list of saved games, in which one is resumed, watched, renamed or deleted."""

from collections.abc import Callable
from datetime import datetime

from auriga.core.files.folders import data_folder
from auriga.core.i18n import _
from auriga.core.match import Match
from auriga.host import saves
from auriga.host.autosave import is_dated
from auriga.host.saves import Saved
from auriga.scene.page import Button, Entry, Label
from auriga.ui.frame import Bar, Columns, Dialog, Divider, Part, Title, do
from auriga.ui.saves.opening import screen_for, summary
from auriga.ui.screens.replay import ReplayScreen
from auriga.ui.screens.screen import Screen

_ON_A_PAGE = 6
_MOST_NAME = 40
_HEIGHT = 34


class SavedGames:
    """The newest come first. Only those on the page in sight are read."""

    def __init__(self, screen: Screen, on_change: Callable[[], None]) -> None:
        self._screen, self._on_change = screen, on_change
        self._saves = saves.listed()
        self._first = 0
        self._name = ""

    def dialog(self) -> Dialog:
        in_sight = self._saves[self._first : self._first + _ON_A_PAGE]
        rows = [part for saved in in_sight for part in (self._row(saved), Divider())]
        where = Label(_("Every game is saved as you play, in {folder}", folder=data_folder()), "muted")
        buttons = [self._screen.close_button()]
        if self._first > 0:
            buttons.append(Button(_("Newer"), do(self._turn, -1), "n"))
        if self._first + _ON_A_PAGE < len(self._saves):
            buttons.append(Button(_("Older"), do(self._turn, 1), "o"))
        parts = (*(rows or [Label(_("There are none yet."))]), where)
        return Dialog(Title(_("Saved games")), parts, tuple(buttons), width=1100)

    def _row(self, saved: Saved) -> Part:
        content, over = saved.content, "" if saved.can_resume else _("The game is over.")
        tidying = Button(_("Rename"), do(self._ask_name, saved)), Button(_("Delete"), do(self._ask_to_delete, saved))
        if isinstance(content, str):
            return Columns(((Label(content, "bad"),), (Bar(tidying, _HEIGHT),) if saved.path.exists() else ()), (31, 9))
        if isinstance(content, Match):
            seats, look = content.game.seats, Button(_("Watch"), do(self._watch, saved))
        else:
            seats, look = content.season.seats, Button(_("Standings"), do(self._look, saved))
        facts = [f"{datetime.fromtimestamp(saved.time):%Y-%m-%d %H:%M}", ", ".join(seat.name for seat in seats)]
        title, rest = (
            (summary(saved), facts) if is_dated(saved.path.stem) else (saved.path.stem, [summary(saved), *facts])
        )
        resume = Button(_("Resume"), do(self._resume, saved), why_not=over)
        return Columns(
            ((Title(title, 17), Label(" · ".join(rest), "muted")), (Bar((resume, look, *tidying), _HEIGHT),)), (11, 9)
        )

    def _turn(self, pages: int) -> None:
        self._first += pages * _ON_A_PAGE

    def _resume(self, saved: Saved) -> None:
        self._screen.app.show(screen_for(self._screen.app, saved))

    def _look(self, saved: Saved) -> None:
        self._screen.app.show(screen_for(self._screen.app, saved, to_the_race=False))

    def _watch(self, saved: Saved) -> None:
        assert isinstance(saved.content, Match)
        self._screen.app.show(ReplayScreen.of(self._screen.app, saved.content))

    def _ask_name(self, saved: Saved) -> None:
        self._name = "" if is_dated(saved.path.stem) else saved.path.stem

        def dialog() -> Dialog:
            entry = Entry(self._name, do(self._set_name), _MOST_NAME, saved.path.stem, autofocus=True)
            rename = Button(_("Rename"), do(self._rename, saved), "enter", primary=True)
            parts = Label(summary(saved), "muted"), entry
            return Dialog(Title(_("Rename")), parts, (self._cancel_button(), rename))

        self._screen.open_dialog(dialog)

    def _ask_to_delete(self, saved: Saved) -> None:
        parts = Label(summary(saved), "muted"), Label(_("{name} will be deleted for good.", name=saved.path.name))
        buttons = self._cancel_button(), Button(_("Delete"), do(self._delete, saved), "d")
        self._screen.open_dialog(lambda: Dialog(Title(_("Delete this save?")), parts, buttons))

    def _cancel_button(self) -> Button:
        return Button(_("Cancel"), do(self._screen.open_dialog, self.dialog), "escape")

    def _set_name(self, name: str) -> None:
        self._name = name

    def _rename(self, saved: Saved) -> None:
        saved.rename(self._name)
        self._list_again()

    def _delete(self, saved: Saved) -> None:
        saved.delete()
        self._list_again()

    def _list_again(self) -> None:
        self._saves = saves.listed()
        if self._first >= len(self._saves):
            self._first = max(self._first - _ON_A_PAGE, 0)
        self._on_change()
        self._screen.open_dialog(self.dialog)
