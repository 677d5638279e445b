"""The list of saved games."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from auriga.core.commentary import verdict
from auriga.core.errors import BadInput
from auriga.core.files.folders import saves_folder
from auriga.core.i18n import _
from auriga.core.match import Match
from auriga.games.registry import load_match
from auriga.host.local import LocalConnection
from auriga.scene.page import Button, Heading, Label, Row
from auriga.ui.frame import Columns, Dialog, Part, Title, do
from auriga.ui.screens.play import PlayScreen
from auriga.ui.screens.replay import ReplayScreen
from auriga.ui.screens.screen import Screen

_ON_A_PAGE = 6


class SavedGames:
    """The newest come first. Only those on the page in sight are read."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._first = 0
        self._read: dict[Path, Match | str] = {}
        self._files: list[tuple[float, Path]] = []
        for path in saves_folder().glob("*.json"):
            with suppress(OSError):
                self._files.append((path.stat().st_mtime, path))
        self._files.sort(reverse=True)

    def dialog(self) -> Dialog:
        rows = [self._row(*file) for file in self._files[self._first : self._first + _ON_A_PAGE]]
        where = Label(_("Every game is saved as you play, in {folder}", folder=saves_folder()), "muted")
        buttons = [self._screen.close_button()]
        if self._first > 0:
            buttons.append(Button(_("Newer"), do(self._turn, -1), "n"))
        if self._first + _ON_A_PAGE < len(self._files):
            buttons.append(Button(_("Older"), do(self._turn, 1), "o"))
        parts = (*(rows or [Label(_("There are none yet."))]), where)
        return Dialog(Title(_("Saved games")), parts, tuple(buttons), width=900)

    def _row(self, time: float, path: Path) -> Part:
        match = self._match(path)
        if isinstance(match, str):
            return Label(match, "bad")
        game, outcome = match.game, match.outcome
        stand = verdict(game, outcome) if outcome else _("Round {number}", number=max(game.round(match.state), 1))
        names = ", ".join(seat.name for seat in game.seats)
        about = (
            Heading(f"{_(game.title)} · {game.board_name} · {stand}"),
            Label(f"{datetime.fromtimestamp(time):%Y-%m-%d %H:%M} · {names}", "muted"),
        )
        resume = Button(_("Resume"), do(self._resume, match, path), why_not=_("The game is over.") if outcome else "")
        watch = Button(_("Watch"), do(self._watch, match))
        return Columns((about, (Row((resume, watch)),)), (3, 1))

    def _match(self, path: Path) -> Match | str:
        """The match in a file, or why there is none."""
        if path not in self._read:
            try:
                self._read[path] = load_match(path)
            except BadInput as error:
                self._read[path] = str(error)
        return self._read[path]

    def _turn(self, pages: int) -> None:
        self._first += pages * _ON_A_PAGE

    def _resume(self, match: Match, path: Path) -> None:
        self._screen.app.show(PlayScreen(self._screen.app, LocalConnection(match, path)))

    def _watch(self, match: Match) -> None:
        self._screen.app.show(ReplayScreen.of(self._screen.app, match))
