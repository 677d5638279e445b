"""The menu's Continue, which leads to the latest unfinished race, season or time trial."""

from concurrent.futures import Future
from functools import partial

from auriga.core.background import in_background
from auriga.core.i18n import _, pgettext
from auriga.host import saves
from auriga.host.saves import Saved
from auriga.scene.page import Button, Label
from auriga.ui.frame import Bar, Part, do
from auriga.ui.saves.opening import screen_for, summary
from auriga.ui.screens.screen import Shell


class Latest:
    """The saves are read in the background. The button is there as soon as there are any, so that nothing jumps."""

    def __init__(self, app: Shell) -> None:
        self._app = app
        self._troubles: list[str] = []
        self.forget()

    def forget(self) -> None:
        """The saves may have changed."""
        self._listed: list[Saved] | None = None
        self._search: Future[Saved | None] | None = None
        self._found: Saved | None = None

    def tick(self) -> bool:
        if self._search is None or not self._search.done():
            return False
        self._take_result()
        return True

    def parts(self) -> tuple[Part, ...]:
        if self._listed is None:
            self._listed = listed = saves.listed()
            search = partial(saves.latest_unfinished, listed, self._troubles.append)
            self._search = in_background(search) if listed else None
        if not self._listed:
            return ()
        why_not = "" if self._search or self._found else _("No recent game is unfinished.")
        button = Button(pgettext("menu", "Continue"), do(self._continue), "c", why_not=why_not)
        return Bar((button,)), Label(summary(self._found) if self._found else why_not or "…", "muted")

    def _take_result(self) -> None:
        if search := self._search:
            self._search = None
            self._found = search.result()
        if self._troubles:
            self._app.tell("\n".join(self._troubles))
            self._troubles.clear()

    def _continue(self) -> None:
        self._take_result()
        if self._found:
            self._app.show(screen_for(self._app, self._found))
