"""Keeping a match on disk as it is played."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import count
from pathlib import Path

from auriga.core.errors import BadFile
from auriga.core.files.claims import Claim, key_of
from auriga.core.files.disk import unused
from auriga.core.files.folders import saves_folder
from auriga.core.files.growing import GrowingFile
from auriga.core.game import AnyGame
from auriga.core.i18n import _
from auriga.core.match import Match
from auriga.core.record import save

_MOST_STEM = 200
"""Bytes of a name that its copy's name keeps: most systems allow 255."""


class Autosave:
    """A file that this window alone writes. If another has it, or writes it meanwhile, this one goes on in a copy."""

    def __init__(self, path: Path, is_new: bool = False) -> None:
        """If it `is_new` and the name is taken, it is numbered."""
        self.failure = ""
        """Why the match as it stands is not on disk. The last good save is still there."""
        self._original: Path | None = None
        self._parts: Sequence[bytes] = ()
        if is_new:
            self._take_first_free(numbered(path))
        elif not self._take(path):
            self._turn_to_copy()

    @classmethod
    def new(cls, folder: Path, game: AnyGame) -> "Autosave":
        return cls(folder / f"{save_name(game)}.json", is_new=True)

    @property
    def remark(self) -> str:
        """What to tell the players, if they are playing on a copy."""
        if self._original is None:
            return ""
        names = {"name": self._original.name, "copy": self.path.name}
        return _("{name} is in use in another window, so this one plays on a copy: {copy}", **names)

    def write(self, parts: Sequence[bytes]) -> None:
        self._parts = parts
        if not self._claim.take() or self._file.was_replaced:
            self._turn_to_copy()
        try:
            self._file.write(parts)
            self.failure = ""
        except BadFile as error:
            self.failure = str(error)

    def retry(self) -> None:
        if self.failure:
            self.write(self._parts)

    def tidy(self) -> None:
        """No more is likely to be written."""
        if self._claim.is_held:
            self._file.close()

    def close(self) -> None:
        """Let other windows have the file. A later write claims it again."""
        self.tidy()
        self._claim.release()

    def _take(self, path: Path) -> bool:
        self.path, self._claim = path, Claim(key_of(path))
        is_ours = self._claim.take()
        self._file = GrowingFile(path)
        return is_ours

    def _take_first_free(self, paths: Iterator[Path]) -> None:
        while not self._take(unused(paths)):
            pass

    def _turn_to_copy(self) -> None:
        self.close()
        self._original = self.path
        stem = self.path.stem.encode(errors="replace")[:_MOST_STEM].decode(errors="ignore")
        self._take_first_free(numbered(self.path.with_name(f"{stem}-copy{self.path.suffix}")))


def numbered(path: Path) -> Iterator[Path]:
    """The path, and then the same with -1, -2 and so on."""
    return (path.with_stem(f"{path.stem}-{n}") if n else path for n in count())


def save_name(game: AnyGame) -> str:
    return dated(game.name)


def dated(stem: str) -> str:
    return f"{stem}-{datetime.now():%Y-%m-%d-%H%M%S}"


def is_dated(stem: str) -> bool:
    """Whether a save still has the name that it was given.

    >>> is_dated(dated("karts") + "-copy-1"), is_dated("The final")
    (True, False)
    """
    return re.fullmatch(r"\w+-\d{4}-\d\d-\d\d-\d{6}(-copy|-\d+)*", stem) is not None


def keep_among_saves(match: Match) -> None:
    """Raises `BadFile`."""
    save(match, unused_save_path(save_name(match.game)))


def unused_save_path(stem: str) -> Path:
    return unused(numbered(saves_folder() / f"{stem}.json"))
