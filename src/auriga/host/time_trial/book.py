"""Finding one design's records in the user's folder, and adding to them."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from auriga.core.errors import BadFile
from auriga.core.files.claims import claimed
from auriga.core.files.disk import unused, write_file
from auriga.core.files.folders import records_folder
from auriga.core.files.parsers import folded
from auriga.core.game import AnyGame
from auriga.host.autosave import numbered
from auriga.host.design import Design
from auriga.host.stored import read_or_set_aside
from auriga.host.time_trial.records import Records, read_if_of

_WAIT_SECONDS = 5


class RecordBook:
    """A file is named after its board, and numbered: its own `design` says whose it is."""

    def __init__(self, game: AnyGame) -> None:
        self._game, self._folder = game, records_folder()
        self._stem = "-".join((game.name, *re.findall("[a-z0-9]+", folded(game.board_name))))
        self._troubles: list[str] = []
        self.records = self._find()[1]

    def change(self, change: Callable[[Records], Records]) -> None:
        """The file is read again first, since another window may have added to it."""
        try:
            with claimed(self._folder, _WAIT_SECONDS):
                path, found = self._find()
                write_file(path, (changed := change(found)).encode())
                self.records = changed
        except BadFile as error:
            self.records = change(self.records)
            self._troubles.append(str(error))

    def take_troubles(self) -> str:
        """What the user has yet to be told, such as that a file was set aside."""
        troubles, self._troubles = self._troubles, []
        return "\n".join(dict.fromkeys(troubles))

    def _find(self) -> tuple[Path, Records]:
        for path in sorted(self._folder.glob(f"{self._stem}*.json")):
            try:
                if records := read_or_set_aside(path, partial(read_if_of, self._game)):
                    return path, records
            except BadFile as error:
                self._troubles.append(str(error))
        return unused(numbered(self._folder / f"{self._stem}.json")), Records(Design.of(self._game))
