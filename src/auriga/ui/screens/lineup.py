"""What has been chosen in the menu for one game: the board, the seats and the house rules."""

import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from auriga.core.errors import BadFile, BadInput
from auriga.core.files import parsers
from auriga.core.files.disk import read_text
from auriga.core.files.folders import boards_folder
from auriga.core.files.formats import Source
from auriga.core.game import HUMAN, TEAM_NAMES, AnyGame, Seat
from auriga.core.i18n import _, cached_by_language
from auriga.games.box import Box
from auriga.games.library import GameFile
from auriga.host.protocol import MOST_NAME
from auriga.ui.frame import stepped
from auriga.ui.memory import RaceChoices
from auriga.ui.screens.house_rules import HouseRules


class Lineup:
    def __init__(self, box: Box, has_own_boards: bool = True) -> None:
        """A browser's guest is not shown the boards in the folder of whoever runs the server."""
        self.box = box
        self.uploads: dict[Path, Source] = {}
        self._has_own_boards = has_own_boards
        self.path = box.rules.board_format.best_path()
        most = box.rules.seat_counts[-1]
        self.kinds = [HUMAN, *[box.first_rival] * (most - 1)]
        self.names = [""] * most
        """Empty for the team's own name."""
        self.rules = HouseRules(box)
        self._count: int | None = None
        """Unless it has been set by hand, it follows the board."""

    @property
    def count(self) -> int:
        return self._count or self.box.players(self.board_or_none())

    def paths(self) -> list[Path]:
        """The shipped boards that are offered, and then the user's own."""
        kind = self.box.rules.board_format
        paths = [kind.shipped_path(name) for name in kind.offered()]
        with suppress(OSError):
            own = boards_folder(self.box.rules.name).iterdir() if self._has_own_boards else ()
            paths += sorted(path for path in own if path.suffix.lower() in (".toml", ".json"))
        return [*paths, *self.uploads]

    def board_file(self, path: Path | None = None) -> GameFile:
        """By default the one that is chosen."""
        path = path or self.path
        if not self._has_own_boards and path not in self.paths():  # An upload that another has replaced.
            raise BadFile(_("{path}: there is no such file.", path=path))
        source = self.uploads.get(path) or Source(read_text(path), str(path))
        return GameFile(source, self.box, self.box.rules.board_format)

    def board_or_none(self, path: Path | None = None) -> Any:
        with suppress(BadInput):
            return board_in(self.board_file(path))
        return None

    def seats(self, kinds: Sequence[str]) -> list[Seat]:
        """Raises `BadInput` if their names will not do."""
        seats = [
            Seat(parsers.name(name) if name.strip() else team, kind)
            for name, team, kind in zip(self.names, TEAM_NAMES, kinds, strict=False)
        ]
        if len({parsers.folded(seat.name) for seat in seats}) < len(seats):
            raise BadInput(_("Two players have the same name. Change one, so that the log can tell them apart."))
        return seats

    def game(self, kinds: Sequence[str] = ()) -> AnyGame:
        """By default with the seats that are chosen. Raises `BadInput` if these choices cannot be played."""
        board = board_in(self.board_file())
        return self.box.rules(board, self.seats(kinds or self.kinds[: self.count]), self.rules.on(board))

    def choose_board(self, path: Path) -> None:
        """The field and the rules that its file names take the place of those set by hand."""
        self.path = path
        if (board := self.board_or_none()) is not None:
            self.rules.give_way_to(board)
            self._count = None if self.box.rules.players_of(board) else self._count

    def step_board(self, steps: int) -> None:
        self.choose_board(stepped(self.paths(), self.path, steps))

    def step_count(self, steps: int) -> None:
        self._count = stepped(self.box.rules.seat_counts, self.count, steps)

    def step_kind(self, seat: int, steps: int) -> None:
        self.kinds[seat] = stepped([HUMAN, *self.box.bots], self.kinds[seat], steps)

    def rename(self, seat: int, name: str) -> None:
        self.names[seat] = name

    def name_of(self, path: Path) -> str:
        """A shipped board goes by its name, since the program may be moved."""
        return path.stem if path == self.box.rules.board_format.shipped_path(path.stem) else str(path)

    def path_named(self, name: str) -> Path | None:
        name = self.box.rules.board_format.twins.get(name, name)
        return next((path for path in self.paths() if self.name_of(path) == name), None)

    def choices(self) -> RaceChoices:
        board, rules = self.name_of(self.path), dict(self.rules.chosen)
        return RaceChoices(board, self._count, tuple(self.kinds), tuple(self.names), rules)

    def recall(self, choices: RaceChoices) -> None:
        """As far as they can still be had."""
        self.path = self.path_named(choices.board) or self.path
        self._count = choices.count if choices.count in self.box.rules.seat_counts else None
        for seat, kind in enumerate(choices.kinds[: len(self.kinds)]):
            self.kinds[seat] = kind if kind in (HUMAN, *self.box.bots) else self.kinds[seat]
        for seat, name in enumerate(choices.names[: len(self.names)]):
            self.names[seat] = "".join(filter(parsers.is_printable, unicodedata.normalize("NFC", name)[:MOST_NAME]))
        self.rules.recall(choices.rules)


@cached_by_language(16)
def board_in(found: GameFile) -> Any:
    """Raises `BadFile`."""
    return found.reading().checked()
