"""Keeping a match on disk as it is played."""

from datetime import datetime
from itertools import count
from pathlib import Path

from auriga.core.errors import BadFile
from auriga.core.files.disk import unused, write_file
from auriga.core.files.folders import saves_folder
from auriga.core.game import AnyGame
from auriga.core.match import Match
from auriga.core.record import Recorder


class Autosave:
    def __init__(self, match: Match, path: Path | None) -> None:
        self.path = path or unused_save_path(save_name(match.game))
        self.failure = ""
        """Why the match as it stands is not on disk. The last good save is still there."""
        self._recorder = Recorder(match)

    def write(self) -> None:
        try:
            write_file(self.path, self._recorder.encode())
            self.failure = ""
        except BadFile as error:
            self.failure = str(error)


def save_name(game: AnyGame) -> str:
    return f"{game.name}-{datetime.now():%Y-%m-%d-%H%M%S}"


def unused_save_path(stem: str) -> Path:
    paths = (saves_folder() / f"{stem}{f'-{n}' if n else ''}.json" for n in count())
    return unused(paths)
