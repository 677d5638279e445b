"""What has been chosen in the menu for one game: the board, the seats and the house rules."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from auriga.core.errors import BadInput
from auriga.core.files import parsers
from auriga.core.files.disk import read_text
from auriga.core.files.folders import boards_folder
from auriga.core.files.formats import Source
from auriga.core.game import HUMAN, TEAM_NAMES, AnyGame, Seat
from auriga.core.i18n import _
from auriga.core.options import EDITION, Setting, settle
from auriga.games.box import Box
from auriga.games.library import GameFile

T = TypeVar("T")

_USUAL_SEATS = 4


class Lineup:
    def __init__(self, box: Box, has_own_boards: bool = True) -> None:
        """A browser's guest is not shown the boards in the folder of whoever runs the server."""
        self.box = box
        self.uploads: dict[Path, Source] = {}
        self._has_own_boards = has_own_boards
        self.path = box.rules.board_format.best_path()
        most = box.rules.seat_counts[-1]
        self.count = min(_USUAL_SEATS, most)
        self.kinds = [HUMAN, *["bot"] * (most - 1)]
        self.names = [""] * most
        """Empty for the team's own name."""
        self._chosen: dict[str, Setting] = {}
        """The options that have been set by hand. The rest follow the board and the edition."""

    def paths(self) -> list[Path]:
        """The shipped boards, and then the user's own."""
        kind = self.box.rules.board_format
        paths = [kind.shipped_path(name) for name in kind.shipped()]
        with suppress(OSError):
            own = boards_folder(self.box.rules.name).iterdir() if self._has_own_boards else ()
            paths += sorted(path for path in own if path.suffix.lower() in (".toml", ".json"))
        return [*paths, *self.uploads]

    def board_file(self) -> GameFile:
        source = self.uploads.get(self.path) or Source(read_text(self.path), str(self.path))
        return GameFile(source, self.box, self.box.rules.board_format)

    def options(self, board: object) -> dict[str, Setting]:
        return settle(self.box.rules.option_list, self.box.for_people(board, self._chosen))

    def game(self, board: object) -> AnyGame:
        """Raises `BadInput` if these choices cannot be played on this board."""
        seats = [
            Seat(parsers.name(name) if name.strip() else team, kind)
            for name, team, kind in zip(self.names[: self.count], TEAM_NAMES, self.kinds, strict=False)
        ]
        if len({parsers.folded(seat.name) for seat in seats}) < len(seats):
            raise BadInput(_("Two players have the same name. Change one, so that the log can tell them apart."))
        return self.box.rules(board, seats, self.options(board))

    def step_board(self, steps: int) -> None:
        self.choose_board(stepped(self.paths(), self.path, steps))

    def choose_board(self, path: Path) -> None:
        """If its file names a field, that many play."""
        self.path = path
        with suppress(BadInput):
            self.count = self.box.rules.players_of(self.board_file().reading().checked()) or self.count

    def step_count(self, steps: int) -> None:
        self.count = stepped(self.box.rules.seat_counts, self.count, steps)

    def step_kind(self, seat: int, steps: int) -> None:
        self.kinds[seat] = stepped([HUMAN, *self.box.bots], self.kinds[seat], steps)

    def step_option(self, key: str, now: Setting, steps: int) -> None:
        option = next(option for option in self.box.rules.option_list if option.key == key)
        if key == EDITION:  # It is a whole set of rules, so show it as it is.
            self._chosen.clear()
        self._chosen[key] = stepped(option.settings(), now, steps)

    def rename(self, seat: int, name: str) -> None:
        self.names[seat] = name


def stepped(values: Sequence[T], value: T, steps: int) -> T:
    return values[(values.index(value) + steps) % len(values)] if value in values else values[0]
