"""The user's stored races, seasons and unfinished time trials: listing, renaming and deleting them."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from auriga.core.errors import BadFile, BadInput, quoted
from auriga.core.files import parsers
from auriga.core.files.claims import claimed
from auriga.core.files.disk import Stamp, check_not_protected, reason_for, stamp_of
from auriga.core.files.folders import runs_folder, saves_folder, seasons_folder
from auriga.core.i18n import _
from auriga.core.match import Match
from auriga.games.registry import load_match
from auriga.host.season import file as season_file
from auriga.host.season.file import SeasonSave
from auriga.host.stored import read_or_set_aside

Kind = Literal["race", "season", "run"]

_NOT_IN_NAMES = '/\\:*?"<>|'
"""What one system or another forbids."""
_MOST_SEARCHED = 20


@dataclass(frozen=True)
class Saved:
    path: Path
    kind: Kind
    stamp: Stamp

    @property
    def time(self) -> float:
        return self.stamp[2] / 1e9

    @cached_property
    def content(self) -> Match | SeasonSave | str:
        """What it holds, or why it cannot be opened. It is read when first asked for."""
        try:
            return read_or_set_aside(self.path, season_file.read) if self.kind == "season" else load_match(self.path)
        except BadInput as error:
            return str(error)

    @property
    def can_resume(self) -> bool:
        if isinstance(content := self.content, SeasonSave):
            return not content.counted().is_over
        return isinstance(content, Match) and content.outcome is None

    def refreshed(self) -> "Saved":
        """Another window may have played on since it was listed."""
        stamp = stamp_of(self.path)
        return self if stamp == self.stamp else Saved(self.path, self.kind, stamp or self.stamp)

    def rename(self, name: str) -> None:
        """Raises `BadInput`, and then nothing has changed."""
        if not name.strip() or set(name) & set(_NOT_IN_NAMES) or name.strip() != name.strip(". "):
            signs = " ".join(_NOT_IN_NAMES)
            raise BadInput(_("Give a name with none of {signs} in it, and no full stop at either end.", signs=signs))
        target = self.path.with_name(f"{parsers.name(name)}.json")
        with self._changing():
            if os.path.lexists(target) and not target.samefile(self.path):
                raise BadInput(_("There is already a save called {name}.", name=quoted(target.stem, 60)))
            self.path.rename(target)

    def delete(self) -> None:
        """Raises `BadFile`."""
        with self._changing():
            check_not_protected(self.path)
            self.path.unlink(missing_ok=True)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        try:
            with claimed(self.path):
                yield
        except OSError as error:
            raise BadFile(f"{self.path}: {reason_for(error)}.") from None


def listed() -> list[Saved]:
    """The newest first. None of them is read."""
    folders: dict[Kind, Path] = {"race": saves_folder(), "season": seasons_folder(), "run": runs_folder()}
    found = []
    for kind, folder in folders.items():
        with suppress(OSError):
            found += [Saved(path, kind, stamp) for path in folder.glob("*.json") if (stamp := stamp_of(path))]
    return sorted(found, key=lambda saved: saved.stamp[2], reverse=True)


def latest_unfinished(saves: list[Saved], report: Callable[[str], object]) -> Saved | None:
    """Among the recent ones. What is wrong with a season that it meets on the way is reported."""
    for saved in saves[:_MOST_SEARCHED]:
        if saved.can_resume:
            return saved
        if saved.kind == "season" and isinstance(saved.content, str):
            report(saved.content)
    return None
