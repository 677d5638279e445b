"""Setting a table up in a browser."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from auriga.core.files.formats import Source
from auriga.core.files.parsers import MOST_LETTERS
from auriga.core.i18n import _
from auriga.host.setup import Setup, Terms
from auriga.scene.page import Button, Heading, Label
from auriga.server.tables import Tables
from auriga.ui.frame import Bar, Part, PickFile, do
from auriga.ui.online.dialogs import who_may_sit
from auriga.ui.online.terms import TermsForm
from auriga.ui.screens.form import Form
from auriga.ui.screens.screen import Shell
from auriga.ui.screens.setup import SetupScreen

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class TableMaker:
    """What the screen, on its thread, may ask of the server's loop."""

    tables: Tables
    key: str
    """As the guest gave it: empty on an open server."""
    allow: Callable[[], None]
    """Raises `TooMany` if this guest has asked too often."""
    loop: asyncio.AbstractEventLoop

    def open_lobby(self, setup: Setup, terms: Terms) -> Future[str]:
        return self._run(lambda: self.tables.open_lobby(setup, terms))

    def read_board(self, game: str, name: str, data: bytes) -> Future[tuple[Source, Any, list[str]]]:
        return self._run(lambda: self.tables.services.read_board(game, name, data, None))

    def _run(self, work: Callable[[], Coroutine[Any, Any, T]]) -> Future[T]:
        async def run() -> T:
            self.allow()
            return await work()

        return asyncio.run_coroutine_threadsafe(run(), self.loop)


class NewTableScreen(SetupScreen):
    has_own_boards = False

    def __init__(self, app: Shell, maker: TableMaker, open_token: Callable[[str], None]) -> None:
        super().__init__(app)
        self._maker, self._open_token = maker, open_token
        self._terms = TermsForm()
        self._waiting: tuple[Future[Any], Callable[[Any], None]] | None = None
        """What the server is doing, and what comes of it."""
        for forms in self._forms.values():
            forms["race"].lineup.rename(0, app.settings.name)

    def tick(self, seconds: float) -> bool:
        if self._waiting is None:
            return False
        work, then = self._waiting
        if work.done():
            self._waiting = None
            then(work.result())
        return True

    def _tools(self) -> tuple[Button, ...]:
        return self.language_buttons()

    def _controls(self, fault: str, unread: str) -> tuple[Part, ...]:
        busy = _("One moment…") if self._waiting else ""
        tip = _("Race on a board that you have made.")
        own = Button(_("Your own file…"), PickFile(do(self._read), ".toml,.json,.txt"), tip=tip, why_not=busy)
        go = Button(busy or _("Open the table"), do(self._open), "enter", why_not=fault or busy, primary=True)
        return self._board_row(own, self._help_button(unread)), Bar((go,))

    def _choices(self) -> tuple[Part, ...]:
        seating = Label(who_may_sit(self.form.people), "muted")
        return (*super()._choices(), Heading(_("The table")), seating, *self._terms.steppers())

    def _read(self, name: str, data: bytes) -> None:
        form = self.form
        name = "".join(letter for letter in name if letter.isprintable() and letter not in "/\\")[-MOST_LETTERS:]
        reading = self._maker.read_board(form.lineup.box.rules.name, name or "board", data)
        self._waiting = reading, lambda found: self._choose_own(form, found[0], found[2])

    def _choose_own(self, form: Form, source: Source, warnings: list[str]) -> None:
        form.lineup.uploads = {Path(source.where): source}
        form.choose_board(Path(source.where))
        if warnings:
            self.app.tell("\n".join(warnings[:3]), "accent")

    def _open(self) -> None:
        self.app.settings.name = self.lineup.names[0].strip()
        self._waiting = self._maker.open_lobby(self.form.setup(), self._terms.terms), self._open_token
